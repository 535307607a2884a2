"""Pads under pyglet: its own Controller code, on top of fake devices."""

import errno

import pytest

from rigs import drivers
from support.helpers import DT, game
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.input.names import NAMED_PAD_BUTTONS

ACTIONS = {"move": {"kind": "stick", "pad": ["left_stick", "dpad"]}, "jump": {"pad": "south"}}
BUZZ = {"haptics": {"buzz": {"strong": 0.75, "weak": 0.25, "duration": 0.5}}}


@pytest.fixture
def rig(x11):
    from rigs import fake_pyglet_pad

    return fake_pyglet_pad


def pressed_south(player, pad=0, **details):
    plugged = player.plug(pad, **details)
    plugged.button("a", True)
    player.tick()
    return plugged


def test_every_button_has_its_name(request):
    names = [name for name in NAMED_PAD_BUTTONS if not name.startswith("paddle")]
    with drivers.at_pyglet(request, game({name: {"pad": name} for name in names})) as player:
        player.plug(0)
        for name in names:
            player.pad_button(0, name, True)
            player.pad_button(0, name, False)
        assert player.tick().pressed_actions == tuple(names)


def test_the_dpad_rolls_through_a_diagonal_and_up_is_up(request):
    with drivers.at_pyglet(request, game(ACTIONS, y_up=True)) as player:
        pad = player.plug(0)
        held = []
        for direction in ((0, 1), (1, 1), (1, 0)):
            pad.hat(*direction)
            held.append(tuple(round(n) for n in player.tick().vector("move")))
        assert held == [(0, 1), (1, 1), (1, 0)]


def test_a_trigger_that_is_a_switch_works_and_an_unknown_button_is_ignored(request):
    with drivers.at_pyglet(request, game({"fire": {"pad": "left_trigger"}})) as player:
        pad = player.plug(0, remap={"x": "lefttrigger", "y": "novelty"})
        pad.button("x", True)
        pad.button("y", True)
        assert player.tick().value("fire") == 1


@pytest.mark.parametrize("rest", [0, -512])
def test_a_trigger_reads_the_same_whatever_its_raw_range(request, rest):
    with drivers.at_pyglet(request, game({"fire": {"pad": "left_trigger"}})) as player:
        pad = player.plug(0, trigger_rest=rest)
        for pull in (0.1, 0.75, 1, 0):
            pad.axis("lefttrigger", pull)
            frame = player.tick()
            assert frame.value("fire") == pytest.approx(pull, abs=0.05)
            assert frame.held("fire") == (pull > 0.5)


@pytest.mark.parametrize(
    ("vendor", "product", "hint"), [(0x054C, 0x05C4, "Cross"), (0x057E, 0x2009, "B"), (0, 0, "A")]
)
def test_hints_follow_the_maker_of_the_pad(request, vendor, product, hint):
    with drivers.at_pyglet(request, game(ACTIONS)) as player:
        pressed_south(player, vendor=vendor, product=product)
        assert player.controls.hint("jump").text == hint


def test_pads_get_their_own_seats_back_when_the_second_returns_first(request):
    with drivers.at_pyglet(request, game(ACTIONS, players=2, pads=())) as player:
        for pad in (0, 1):
            pressed_south(player, pad, uniq=f"serial {pad}")
        player.unplug(0)
        player.unplug(1)
        player.tick()
        pressed_south(player, 1, uniq="serial 1")
        assert [frame.pressed("jump") for frame in player.controls.play.frames] == [False, True]


def test_a_controller_that_pyglet_uses_again_works_again(request):
    with drivers.at_pyglet(request, game(ACTIONS)) as player:
        pad = player.plug(0)
        player.manager.unplug(pad)
        player.manager.plug(pad).button("a", True)
        assert player.tick().presses("jump") == 1


def test_a_stick_held_still_counts_again_when_the_focus_returns(request):
    with drivers.at_pyglet(request, game(ACTIONS)) as player:
        player.plug(0).axis("leftx", 1)
        player.focus(False)
        assert player.tick().vector("move") == (0, 0)
        player.focus(True)
        assert player.tick().vector("move") == (1, 0)


def test_each_motor_gets_its_strength_for_a_finite_time_and_stops_with_the_focus(request):
    with drivers.at_pyglet(request, game(ACTIONS, tables=BUZZ)) as player:
        pad = pressed_south(player)
        player.controls.haptics.play("buzz")
        player.tick()
        assert [strength for strength, _ in pad.motors.values()] == [0.75, 0.25]
        assert all(0 < seconds <= 1 for _, seconds in pad.motors.values())
        player.focus(False)
        player.settle()
        assert player.rumbles(0) == (False, False)


def test_a_pad_pulled_out_before_pyglet_notices_cannot_break_a_tick(request):
    attempts = []

    def gone(*command):
        attempts.append(command)
        raise OSError(errno.ENODEV, "No such device")

    with drivers.at_pyglet(request, game(ACTIONS, tables=BUZZ)) as player:
        pad = pressed_south(player)
        pad.rumble_play_strong = gone
        player.controls.haptics.play("buzz")
        assert player.tick().held("jump") and attempts
        pad.close()  # as pyglet does on a failed read
        player.controls.haptics.stop()
        player.unplug(0)
        assert player.tick().cancelled("jump")


def test_pads_present_at_the_start_work_and_one_that_cannot_open_is_logged(rig, caplog):
    from pyglet.input import DeviceOpenException

    def refuse(*_):
        raise DeviceOpenException("permission denied")

    locked, usable, controls = rig.FakePad("Locked"), rig.FakePad(), game(ACTIONS)
    locked.open = refuse
    with drivers.pyglet_window() as window, rig.FakeManager(locked, usable).installed():
        PygletBackend(controls, window)
        usable.button("a", True)
        assert controls.tick(DT).pressed("jump")
        assert "'Locked' cannot be opened: permission denied" in caplog.text


def test_a_machine_with_no_support_for_pads_still_runs(x11, monkeypatch):
    def no_devices():
        raise FileNotFoundError("/dev/input")

    controls = game({"jump": {"keys": "space"}})
    with drivers.pyglet_window() as window:
        monkeypatch.setattr("pyglet.input.ControllerManager", no_devices)
        backend = PygletBackend(controls, window)
        window.dispatch_event("on_key_press", ord(" "), 0)
        assert controls.tick(DT).pressed("jump")
        backend.close()


def test_a_controller_window_shares_its_pads_and_hears_none_through_the_menu(rig, monkeypatch):
    from arcade.experimental import controller_window

    pad, controls, heard = rig.FakePad(), game(ACTIONS), []
    monkeypatch.setattr(controller_window, "ControllerManager", lambda: rig.FakeManager(pad))
    with drivers.pyglet_window("arcade", kind=controller_window.ControllerWindow) as window:
        window.push_handlers(on_button_press=lambda _, button: heard.append(button))
        PygletBackend(controls, window, pads=window.cb.cm)
        pad.button("a", True)
        assert controls.tick(DT).pressed("jump")
        controls.menu.open()
        pad.button("x", True)
        assert heard == ["a"]


@pytest.mark.filterwarnings("error")  # arcade warns of a pad that someone else has opened
def test_a_pad_plugged_into_a_controller_window_during_play_works_the_menu(rig, monkeypatch):
    from arcade.experimental import controller_window

    controls = game(ACTIONS)
    monkeypatch.setattr(controller_window, "ControllerManager", rig.FakeManager)
    with drivers.pyglet_window("arcade", kind=controller_window.ControllerWindow) as window:
        PygletBackend(controls, window, pads=window.cb.cm)
        pad = window.cb.cm.plug(rig.FakePad())
        controls.menu.open()
        controls.tick(DT)
        pad.button("a", True)
        controls.tick(DT)
        assert not controls.menu.is_open


def test_a_game_with_a_manager_of_its_own_opens_and_closes_its_pads_itself(rig):
    manager, controls = rig.FakeManager(), game(ACTIONS)
    manager.push_handlers(on_connect=lambda controller: controller.open())
    with drivers.pyglet_window() as window:
        backend = PygletBackend(controls, window, pads=manager)
        pad = manager.plug(rig.FakePad())
        pad.button("a", True)
        assert controls.tick(DT).pressed("jump")
        backend.close()
        assert pad.device.is_open


def test_a_directinput_pad_is_closed_though_it_never_says_that_it_is_open(request, rig):
    pad, calls = rig.FakePad(), []
    pad.device.open = lambda *_: calls.append("open")
    pad.device.close = lambda: calls.append("close")
    with drivers.at_pyglet(request, game(ACTIONS)) as player:
        player.manager.unplug(player.manager.plug(pad))
        assert calls == ["open", "close"]
