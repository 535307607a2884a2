"""Changing bindings, and the conflicts that layers and players make."""

import random

import pytest

from support.helpers import DT, game, key, tap
from thumbstick import RebindError, UnknownActionError, UsageError

ACTIONS = {
    "move": {"kind": "stick", "keys": ["wasd", "arrows"], "pad": "left_stick"},
    "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"},
    "zoom": {"kind": "axis", "keys": "q/e", "mouse": "wheel"},
    "jump": {"keys": ["space", "j"], "pad": "south"},
    "dash": {"keys": "shift", "pad": "east"},
    "use": {"keys": "f", "pad": "west", "required": True},
    "back": {"keys": "backspace", "pad": "north", "play": False},
}
COUCH = {
    "players": [{"move": {"keys": "wasd"}}, {"move": {"keys": "arrows"}, "jump": {"keys": "m"}}]
}


@pytest.fixture
def settings():
    return game(ACTIONS).settings


def everything(settings):
    devices = ("keys", "mouse", "pad")
    return {(name, on): settings.bindings(name, on) for name in ACTIONS for on in devices}


def test_a_rebind_moves_the_action_to_the_new_key_on_the_next_tick():
    controls = game(ACTIONS)
    controls.settings.rebind("jump", "keys", "Return")
    assert controls.settings.bindings("jump", "keys") == ("enter", "j")
    assert not tap(controls, "space").pressed("jump")
    assert tap(controls, "enter").pressed("jump")
    assert controls.hint("jump").text == "Enter"


def test_a_rebind_cancels_the_hold_that_it_takes_away_and_no_other():
    controls = game(ACTIONS)
    key(controls, "space")
    key(controls, "w")
    controls.settings.rebind("dash", "keys", "space")
    frame = controls.tick(DT)
    assert frame.cancelled("jump")
    assert not frame.held("dash")
    assert frame.vector("move") == (0, -1)


def test_a_slot_chooses_the_binding_and_one_past_the_end_adds(settings):
    settings.rebind("jump", "keys", "k", slot=1)
    settings.rebind("jump", "keys", "l", slot=9)
    settings.unbind("jump", "keys", slot=0)
    assert settings.bindings("jump", "keys") == ("k", "l")


def test_an_actions_other_slot_is_no_conflict_and_the_two_change_places(settings):
    assert settings.conflicts("jump", "keys", "j") == ()
    settings.rebind("jump", "keys", "j")
    assert settings.bindings("jump", "keys") == ("j", "space")


@pytest.mark.parametrize(
    ("on_conflict", "dash"), [("swap", ("south",)), ("take", ()), ("keep", ("east",))]
)
def test_a_conflict_is_settled_as_asked(settings, on_conflict, dash):
    assert settings.conflicts("jump", "pad", "east") == ("dash",)
    settings.rebind("jump", "pad", "east", on_conflict=on_conflict)
    assert (settings.bindings("jump", "pad"), settings.bindings("dash", "pad")) == (("east",), dash)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: s.rebind("jump", "pad", "east", on_conflict="refuse"), "in use by 'dash'"),
        (lambda s: s.rebind("jump", "pad", "west", on_conflict="take"), "'use' must keep"),
        (lambda s: s.rebind("jump", "pad", "west", slot=1), "'use' must keep"),
        (lambda s: s.rebind("move", "keys", "q/f/j/k", on_conflict="take"), "'use' must keep"),
        (lambda s: s.unbind("use", "keys"), "'use' must keep"),
    ],
)
def test_a_refused_rebind_changes_nothing(settings, change, message):
    before = everything(settings)
    with pytest.raises(RebindError, match=message):
        change(settings)
    assert everything(settings) == before


def test_a_required_action_may_lose_a_spare_or_a_device_that_it_never_had(settings):
    settings.rebind("use", "keys", "g", slot=1)
    settings.rebind("use", "mouse", "right")
    settings.unbind("use", "keys", slot=0)
    settings.unbind("use", "mouse")
    assert (settings.bindings("use", "keys"), settings.bindings("use", "mouse")) == (("g",), ())


def test_one_direction_is_read_rebound_and_unbound(settings):
    assert settings.bindings("move.up", "keys") == ("w", "up")
    settings.rebind("move.up", "keys", "i")
    settings.unbind("move.left", "keys")
    settings.rebind("zoom.plus", "keys", "ctrl+e")
    assert settings.bindings("move", "keys") == ("i//s/d", "up//down/right")
    assert settings.bindings("zoom", "keys") == ("q/ctrl+e",)


def test_a_button_swaps_with_one_direction_of_a_stick(settings):
    assert settings.conflicts("jump", "keys", "w") == ("move",)
    settings.rebind("jump", "keys", "w")
    assert settings.bindings("move", "keys") == ("space/a/s/d", "arrows")


def test_two_directions_of_one_stick_swap(settings):
    assert settings.conflicts("move.up", "keys", "s") == ("move",)
    settings.rebind("move.up", "keys", "s")
    assert settings.bindings("move", "keys") == ("s/a/w/d", "arrows")


def test_whole_sticks_swap(settings):
    settings.rebind("move", "pad", "right_stick")
    assert settings.bindings("move", "pad") == ("right_stick",)
    assert settings.bindings("aim", "pad") == ("left_stick",)


def test_with_y_up_a_direction_names_the_half_that_really_drives_it():
    controls = game({"climb": {"kind": "axis", "pad": "left_y"}}, y_up=True)
    assert controls.settings.bindings("climb.plus", "pad") == ("left_stick_up",)
    controls.settings.rebind("climb.minus", "pad", "east")
    controls.feed.pad_axis("pad", "left_y", -1)
    assert controls.tick(DT).value("climb") == 1


@pytest.mark.parametrize(
    ("action", "device", "binding", "conflicts"),
    [
        ("jump", "keys", "left_shift", ("dash",)),
        ("jump", "keys", "'f'", ("use",)),
        ("jump", "keys", "ctrl+f", ()),
        ("jump", "mouse", "left", ()),
        ("jump", "mouse", "wheel_up", ("zoom",)),
        ("jump", "pad", "right_stick_up", ("aim",)),
        ("move", "mouse", "aim", ("aim",)),
        ("move", "keys", "q/f/e/k", ("zoom", "use")),
    ],
)
def test_conflicts_go_by_the_physical_input(settings, action, device, binding, conflicts):
    assert settings.conflicts(action, device, binding) == conflicts


@pytest.mark.parametrize(
    ("layer", "button", "stick"),
    [
        ({"block": "none"}, ("jump",), ("move",)),
        ({"block": "buttons"}, (), ("move",)),
        ({"block": "all"}, (), ()),
        ({"pause": True}, (), ()),
        ({"block": "all", "priority": -1}, ("jump",), ("move",)),
    ],
)
def test_a_layer_conflicts_with_what_it_does_not_block(layer, button, stick):
    settings = game(ACTIONS, {"screen": layer | {"block": layer.get("block", "none")}}).settings
    assert settings.conflicts("back", "pad", "south") == button
    assert settings.conflicts("back", "pad", "left_stick_up") == stick
    assert settings.conflicts("jump", "pad", "north") == (("back",) if button else ())


def test_pause_conflicts_with_a_layer_that_lets_it_through():
    actions = ACTIONS | {"pause": {"pad": "start"}}
    assert game(actions).settings.conflicts("back", "pad", "start") == ()
    pausable = game(actions, {"screen": {"pausable": True}}).settings
    assert pausable.conflicts("back", "pad", "start") == ("pause",)


def test_a_swap_that_would_make_a_new_conflict_is_refused():
    actions = {"jump": {"keys": "a"}, "map": {"keys": "m"}, "back": {"keys": "a", "play": False}}
    settings = game(actions, {"screen": {"actions": ["map", "back"]}}).settings
    with pytest.raises(RebindError, match="would put 'map' on 'a', which 'back' uses"):
        settings.rebind("jump", "keys", "m")


def test_players_with_devices_of_their_own_never_conflict():
    one, two = (player.settings for player in game(ACTIONS, players=2).players)
    one.rebind("jump", "keys", "k")
    assert two.conflicts("dash", "keys", "k") == ()
    assert two.bindings("jump", "keys") == ("space", "j")


def test_on_a_shared_keyboard_keys_conflict_across_players_and_pads_do_not():
    one, two = (player.settings for player in game(ACTIONS, tables=COUCH).players)
    assert two.conflicts("jump", "keys", "space") == ("jump",)
    assert two.conflicts("jump", "pad", "south") == ()
    with pytest.raises(RebindError, match="player 1's 'jump'"):
        two.rebind("jump", "keys", "space", on_conflict="refuse")
    two.rebind("jump", "keys", "space")
    assert (one.bindings("jump", "keys"), two.bindings("jump", "keys")) == (("m", "j"), ("space",))
    with pytest.raises(RebindError, match="player 2 has no mouse"):
        two.rebind("jump", "mouse", "left")


def test_a_reset_on_a_shared_keyboard_leaves_no_key_with_two_players():
    one, two = (player.settings for player in game(ACTIONS, tables=COUCH).players)
    one.rebind("dash", "keys", "x")
    two.rebind("jump", "keys", "space")
    two.reset()
    assert (one.bindings("jump", "keys"), two.bindings("jump", "keys")) == (("space", "j"), ("m",))
    assert one.bindings("dash", "keys") == ("x",)


@pytest.mark.parametrize(
    ("pause", "change"),
    [
        ({}, lambda s: s.rebind("jump", "keys", "escape")),
        ({}, lambda s: s.rebind("move.up", "pad", "start")),
        ({"pause": {"keys": "p"}}, lambda s: s.rebind("jump", "pad", "start")),
        ({"pause": {"keys": "p"}}, lambda s: s.unbind("pause", "keys")),
        ({"pause": {"keys": "p"}}, lambda s: s.rebind("jump", "keys", "p", on_conflict="take")),
        ({"pause": {"keys": "p"}}, lambda s: s.rebind("jump", "keys", "p", on_conflict="keep")),
    ],
)
def test_a_player_cannot_rebind_away_the_way_into_the_menu(pause, change):
    change(game(ACTIONS | pause).settings)
    with pytest.raises(RebindError):
        change(game(ACTIONS | pause, menu=True).settings)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        (lambda s: s.bindings("jmup", "keys"), UnknownActionError, "did you mean 'jump'"),
        (lambda s: s.bindings("move.top", "keys"), UnknownActionError, "did you mean 'move.up'"),
        (lambda s: s.bindings("@ok", "keys"), UnknownActionError, "unknown action"),
        (lambda s: s.unbind("jump", "key"), UsageError, "did you mean 'keys'"),
        (lambda s: s.rebind("jump", "keys", "spce"), UsageError, "did you mean 'space'"),
        (lambda s: s.rebind("jump", "keys", None), UsageError, "one string"),
        (lambda s: s.rebind("move", "keys", "w"), UsageError, "four parts"),
        (lambda s: s.rebind("jump", "keys", "k", slot=-1), UsageError, "slot"),
        (lambda s: s.rebind("jump", "keys", "k", on_conflict="swop"), UsageError, "'swap'"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(settings, change, error, message):
    with pytest.raises(error, match=message):
        change(settings)


@pytest.mark.parametrize("seed", range(6))
def test_random_rebinds_are_whole_make_no_conflict_and_survive_a_restart(tmp_path, seed):
    rng = random.Random(seed)
    options = {"tables": COUCH, "menu": True, "settings_path": tmp_path / "s.json"}
    controls = game(ACTIONS, **options)
    names = ["jump", "dash", "use", "back", "move.up", "move.left", "zoom.plus", "aim.down"]
    inputs = {
        "keys": ["w", "a", "up", "f", "m", "space", "shift", "left_shift", "ctrl+w", "e", "escape"],
        "mouse": ["left", "wheel_up", "wheel_down"],
        "pad": ["south", "east", "west", "north", "left_stick_up", "right_stick_down"],
    }
    ways = ["swap", "take", "refuse", *(["keep"] * (seed % 2))]

    def state(controls):
        return [everything(player.settings) for player in controls.players]

    for _ in range(60):
        settings, before = rng.choice(controls.players).settings, state(controls)
        name, device = rng.choice(names), rng.choice(list(inputs))
        binding, slot, dice = rng.choice(inputs[device]), rng.randrange(2), rng.random()
        try:
            if dice < 0.04:
                settings.reset()
            elif dice < 0.14:
                settings.unbind(name, device, slot=slot)
            else:
                settings.rebind(name, device, binding, slot=slot, on_conflict=rng.choice(ways))
                assert binding in settings.bindings(name, device)
        except RebindError:
            assert state(controls) == before
        assert controls.settings.bindings("use", "keys")
        for name in names[:4] if "keep" not in ways else ():
            for binding in settings.bindings(name, device):
                assert settings.conflicts(name, device, binding) == ()
        controls.save_settings()
        assert state(game(ACTIONS, **options)) == state(controls)
