"""Our own settings. To add one, describe it in `FIELDS` and annotate it in `Settings`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from thumbstick.binding.model import Binding, BindingTable
from thumbstick.document.field import ChoiceField, Field, SliderField, SwitchField
from thumbstick.document.model import Action, Document, TouchLayout
from thumbstick.document.platforms import Platform
from thumbstick.input.names import RAW_HALVES, STICK_HALVES
from thumbstick.settings.collection_fields import ActionListField, KeyListField, PlacesField

TOUCH_PAGE = "Touch"


class Situation(NamedTuple):
    """What decides whether a field has an effect for one player."""

    document: Document
    platform: Platform
    bindings: BindingTable
    values: Mapping[str, Any]  # that player's fields
    game_area_is_fixed: bool = False  # so the widgets can only lie over it
    has_game_area: bool = True  # a phone that is used as a gamepad has none
    has_only_touch: bool = False

    def pad_bindings(self) -> Iterator[Binding]:
        for (_, device), bindings in self.bindings.items():
            if device == "pad" and not self.has_only_touch:
                yield from filter(self.platform.supports, bindings)


def touch_layout(document: Document, setting: str) -> TouchLayout:
    """The layout that is in force for a player whose `touch_layout` is `setting`."""
    chosen = document.touch.layout if setting == "auto" else setting
    return "over" if chosen == "over" else "beside"


def ways_of(action: Action, setting: str) -> int | None:
    """How many directions a stick has for a player whose `ways` is `setting`. None is any."""
    if setting == "four" and (action.ways or action.touch.dpad):
        return 4
    return 8 if setting == "eight" and action.ways else action.ways


def _has_ways(now: Situation) -> bool:
    return any(action.ways or action.touch.dpad for action in now.document.actions.values())


def _has_camera(now: Situation) -> bool:
    return any(action.camera for action in now.document.actions.values())


def _has_camera_on_mouse(now: Situation) -> bool:
    cameras = (name for name, action in now.document.actions.items() if action.camera)
    bindings = (each for name in cameras for each in now.bindings.get((name, "mouse"), ()))
    by_motion = any(each.whole == "motion" and now.platform.supports(each) for each in bindings)
    return by_motion and not now.has_only_touch


def _has_camera_with_y(now: Situation) -> bool:
    cameras = (action for action in now.document.actions.values() if action.camera)
    return any(action.kind == "stick" or action.plus_points for action in cameras)


def _may_have_pad(now: Situation) -> bool:
    return not now.has_only_touch


def _can_turn_pad_off(now: Situation) -> bool:
    # The row stays while the pad is off, or a player could never turn it on again.
    return not now.values["pad_enabled"] or any(now.pad_bindings())


def _uses_a_stick(now: Situation) -> bool:
    chords = (chord for binding in now.pad_bindings() for chord in binding.chords if chord)
    return any(chord.input.name in (*STICK_HALVES, *RAW_HALVES) for chord in chords)


def _has_widgets(now: Situation) -> bool:
    actions = now.document.actions.values()
    is_console = now.platform.family is not None
    any_widget = any(a.touch.show != "never" and not a.menu for a in actions)
    return not is_console and (any_widget or now.document.wrapped)


def _offers_layouts(now: Situation) -> bool:
    return _has_widgets(now) and now.has_game_area and not now.game_area_is_fixed


def _widgets_lie_over(now: Situation) -> bool:
    if now.game_area_is_fixed:
        return _has_widgets(now)
    return _offers_layouts(now) and touch_layout(now.document, now.values["touch_layout"]) == "over"


# In the order of the menu's rows.
FIELDS: tuple[Field, ...] = (
    SliderField(
        name="sensitivity",
        default=1.0,
        low=0.2,
        high=2.0,
        step=0.1,
        label="Sensitivity",
        heading="Camera",
        has_effect=_has_camera,
    ),
    SliderField(
        name="mouse_sensitivity",
        default=1.0,
        low=0.1,
        high=10.0,
        step=0.1,
        label="Mouse sensitivity",
        heading="Camera",
        has_effect=_has_camera_on_mouse,
    ),
    SwitchField(
        name="invert_y", label="Invert up and down", heading="Camera", has_effect=_has_camera_with_y
    ),
    ChoiceField(
        name="ways",
        default="auto",
        choices={"auto": "Automatic", "four": "4 directions", "eight": "8 directions"},
        label="Stick and d-pad",
        heading="Movement",
        has_effect=_has_ways,
    ),
    SwitchField(
        name="pad_enabled",
        default=True,
        label="Use gamepad",
        heading="Gamepad",
        detail="It still works in this menu",
        has_effect=_can_turn_pad_off,
    ),
    SliderField(
        name="deadzone",
        default=0.2,
        high=0.6,
        step=0.02,
        label="Stick deadzone",
        heading="Gamepad",
        has_effect=_uses_a_stick,
    ),
    ChoiceField(
        name="hint_style",
        default="auto",
        choices={
            "auto": "Automatic",
            "keys": "Keyboard",
            "xbox": "Xbox",
            "playstation": "PlayStation",
            "nintendo": "Nintendo",
            "steam_deck": "Steam Deck",
            "gamecube": "GameCube",
            "psp": "PSP",
        },
        label="Button prompts",
        heading="Gamepad",
        has_effect=_may_have_pad,
    ),
    SwitchField(
        name="swap_confirm",
        label="Swap OK and Back",
        heading="Gamepad",
        detail="Only in this menu",
        has_effect=_may_have_pad,
    ),
    SwitchField(name="haptics", default=True, label="Vibration", heading="Feedback", shared=True),
    SliderField(
        name="haptics_strength",
        default=1.0,
        step=0.1,
        label="Vibration strength",
        heading="Feedback",
    ),
    ActionListField(name="toggles", default=frozenset(), buttons_only=True),
    ChoiceField(
        name="touch_layout",
        default="auto",
        choices={"auto": "Automatic", "beside": "Beside the game", "over": "Over the game"},
        label="Layout",
        page=TOUCH_PAGE,
        has_effect=_offers_layouts,
    ),
    SliderField(
        name="touch_scale",
        default=1.0,
        low=0.75,
        high=1.5,
        label="Size",
        page=TOUCH_PAGE,
        has_effect=_has_widgets,
    ),
    SliderField(
        name="touch_opacity",
        default=0.6,
        low=0.2,
        label="Opacity",
        page=TOUCH_PAGE,
        has_effect=_widgets_lie_over,
    ),
    SwitchField(
        name="touch_mirror",
        label="Swap sides",
        page=TOUCH_PAGE,
        detail="For left-handed play",
        has_effect=_has_widgets,
    ),
    ActionListField(name="touch_order", default=(), with_parts=True),
    ActionListField(name="touch_hidden", default=frozenset()),
    KeyListField(name="touch_keys"),
    PlacesField(name="touch_places"),
)


def fields_for(document: Document) -> list[Field]:
    """`FIELDS`, in which the lists of actions know this document's actions."""
    return [
        replace(field, actions=document.actions) if isinstance(field, ActionListField) else field
        for field in FIELDS
    ]
