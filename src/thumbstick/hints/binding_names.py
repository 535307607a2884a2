"""One binding in words."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from thumbstick.binding.model import Binding, resolved
from thumbstick.drawing.symbols import ARROWS
from thumbstick.hints.families import pad_cap
from thumbstick.hints.hint import Hint
from thumbstick.input.names import (
    DEVICE_NAME,
    HATS,
    PRIMARY,
    US_CHARACTERS,
    Device,
    Input,
    capital,
    unquoted,
)

_KEY_WORDS = {
    "space": "Space",
    "escape": "Esc",
    "context_menu": "Menu",
    "numpad_add": "Num +",
    "numpad_subtract": "Num -",
    "numpad_multiply": "Num *",
    "numpad_divide": "Num /",
    "numpad_decimal": "Num .",
    "numpad_equal": "Num =",
}
_MOUSE_WORDS = {
    **{name: f"{name.title()} click" for name in ("left", "right", "middle")},
    **{"back": "Mouse back", "forward": "Mouse forward", "aim": "Mouse", "motion": "Mouse"},
    "wheel_x": "Wheel sideways",
}


def joined(caps: Sequence[str]) -> str:
    """Arrows run together, as do the four letters of WASD. Others need a stroke between them."""
    arrows = all(char in ARROWS.values() for cap in caps for char in cap)
    letters = len(caps) == 4 and all(len(cap) == 1 for cap in caps)
    return ("" if arrows or letters else "/").join(caps)


def _pressed(modifiers: Iterable[Input]) -> list[Input]:
    """A device's name in a chord is nothing that the player presses."""
    return [input for input in modifiers if not DEVICE_NAME.fullmatch(input.name)]


class BindingNames:
    """Puts bindings into words, for one keyboard layout, gamepad family and language."""

    def __init__(
        self, labels: Mapping[str, str], family: str, translate: Callable[[str], str], primary: str
    ) -> None:
        self._labels = labels
        self._family = family
        self._translate = translate
        self._primary = primary

    def hint(self, binding: Binding, device: Device) -> Hint:
        """The hint for one binding, such as Ctrl+S or WASD."""
        family = self._family if device == "pad" else None
        if binding.modifiers:
            word = self.hint(binding.unmodified(), device)
            held = _pressed(binding.modifiers)
            text = "+".join((*map(self._cap, held), word.text))
            return Hint(text, device, family, (*self._names(held), *word.inputs))
        if binding.whole or binding.text in HATS:
            return Hint(self._cap(Input(device, binding.text)), device, family, (binding.text,))
        chords = [(*_pressed(chord.modifiers), chord.input) for chord in binding.chords if chord]
        text = joined(["+".join(map(self._cap, inputs)) for inputs in chords])
        return Hint(text, device, family, self._names(one for each in chords for one in each))

    def _names(self, inputs: Iterable[Input]) -> tuple[str, ...]:
        return tuple(resolved(input, self._primary).name for input in inputs)

    def _cap(self, input: Input) -> str:
        device, name = input
        if device == "pad":
            return pad_cap(name, self._family)
        if device == "mouse":
            return self._translate(_MOUSE_WORDS.get(name) or name.replace("_", " ").capitalize())
        if input == PRIMARY:
            return self._translate("Cmd" if self._primary == "meta" else "Ctrl")
        if name in ARROWS:
            return ARROWS[name]
        if char := unquoted(name):
            # Caps print 'q' as Q, so 'Q' has to say more.
            return f"{self._translate('Shift')}+{char}" if char.isupper() else capital(char)
        if printed := self._labels.get(name, "").strip() or US_CHARACTERS.get(name, "").strip():
            return capital(printed)
        words = name.replace("numpad", "num").replace("_", " ").title()
        return self._translate(_KEY_WORDS.get(name, words))
