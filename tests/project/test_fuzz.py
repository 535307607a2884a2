"""Whatever the grammar and the readers are given, only our own errors come out.

Set FUZZ_ROUNDS to run for longer.
"""

import contextlib
import json
import os
import random

import pytest

import thumbstick
from support import SAMPLES
from support.helpers import DT, game
from thumbstick.cli import main

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
DOCUMENT = thumbstick.load(SAMPLES / "controls-1.toml")
NAMES = {
    "keys": [
        "w",
        "A",
        "1",
        "ctrl",
        "LShift",
        "shift",
        "'?'",
        "'/'",
        "'''",
        "+",
        "-",
        "wasd",
        "Esc",
    ],
    "mouse": ["left", "right", "shift", "w", "wheel_up", "wheel_down", "wheel", "aim", "motion"],
    "pad": ["south", "LT", "RT", "left_stick_up", "left_x", "left_stick", "dpad", "button_255"],
}
JUNK = ["", " ", "/", "+", "'", ",", "\n", "\0", "é", "İ", "\ud800", "\U0001f3ae", "\\", "%s", "{}"]
VALUES = [
    *(None, True, False, 0, 1, 2.0, -1, 1e-320, 1e308, 2**63, 10**30, float("nan"), float("inf")),
    *([], {}, [[]], [None], [{}], "x" * 99, "pause", "play", "@menu", "up", "move.up", *JUNK),
]


def nodes(value):
    """Every place in nested data, as its container and its key."""
    for step in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, step
        if isinstance(value[step], dict | list):
            yield from nodes(value[step])


def mutated_data(rng, content):
    data = json.loads(content)
    for _ in range(rng.randint(1, 3)):
        places = list(nodes(data)) or [(data, "")]
        (outer, step), (other, its_step) = rng.choice(places), rng.choice(places)
        dice = rng.random()
        if dice < 0.2:
            del outer[step]
        elif dice < 0.4 and isinstance(outer, dict):
            outer[str(rng.choice([its_step, rng.choice(VALUES)]))] = outer.pop(step)
        else:
            source = other[its_step] if dice < 0.7 else rng.choice(VALUES)
            outer[step] = json.loads(json.dumps(source))
        if not data:
            break
    return json.dumps(data).encode()


def mutated_bytes(rng, content):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        patch = rng.choice([b"", rng.randbytes(1), content[source : source + rng.randrange(30)]])
        content = content[:at] + patch + content[at + rng.choice([0, 1, 9, 9999]) :]
    return content


def play(controls):
    """What was accepted must also work."""
    controls.feed.resize((844, 390), (640, 360))
    controls.feed.prefer("touch")
    controls.shapes()
    controls.feed.pad_added("pad")
    for down in (True, False):
        for name in ("left_ctrl", "w", "space", "m", "e"):
            controls.feed.key(name, down)
        controls.feed.pad_button("pad", "south", down)
        controls.feed.pad_axis("pad", "right_y", down)
        frame = controls.tick(DT)
        for name in controls.document.actions:
            frame.repeated(name)
            controls.hint(name)


@pytest.mark.parametrize("device", NAMES)
@pytest.mark.parametrize(("kind", "parts"), [("button", 1), ("axis", 2), ("stick", 4)])
def test_a_binding_is_refused_or_reads_back_as_itself(device, kind, parts):
    rng, accepted = random.Random(device + kind), 0
    for _ in range(ROUNDS):
        chords = (rng.choices(NAMES[device], k=rng.choice([0, 1, 1, 1, 2])) for _ in range(parts))
        text = "/".join(map("+".join, chords))
        for _ in range(rng.choice([0, 0, 1, 3])):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(JUNK) + text[at:]
        with contextlib.suppress(thumbstick.DocumentError):
            controls = game({"act": {"kind": kind, device: text}})
            (spelling,) = controls.settings.bindings("act", device)
            controls.settings.rebind("act", device, spelling, on_conflict="keep")
            assert controls.settings.bindings("act", device) == (spelling,), text
            assert controls.hint("act").text or device == "pad", text
            accepted += 1
    assert 0 < accepted < ROUNDS


@pytest.mark.parametrize(
    ("name", "mutate"),
    [
        ("controls-1.json", mutated_data),
        ("controls-1.json", mutated_bytes),
        ("controls-1.toml", mutated_bytes),
    ],
)
def test_a_damaged_document_is_refused_or_plays(tmp_path, name, mutate):
    rng, path, accepted = random.Random(name), tmp_path / name, 0
    for _ in range(ROUNDS):
        path.write_bytes(mutate(rng, (SAMPLES / name).read_bytes()))
        try:
            document = thumbstick.load(path)
        except thumbstick.DocumentError as error:
            assert error.faults
            assert all(fault.startswith(f"{path}: ") for fault in error.faults)
            str(error).encode()  # it can be printed
        else:
            play(thumbstick.Controls(document, menu=True))
            assert main(["check", str(path)]) in (0, 1)
            accepted += 1
    assert 0 < accepted < ROUNDS


@pytest.mark.parametrize("mutate", [mutated_data, mutated_bytes])
def test_damaged_settings_never_raise_and_are_sound_once_saved(tmp_path, caplog, mutate):
    rng, path, warned = random.Random(1), tmp_path / "settings.json", 0

    def start():
        caplog.clear()
        return thumbstick.Controls(DOCUMENT, menu=True, settings_path=path)

    def complaints():
        # A sound file can leave an action with no binding, which is told at every start.
        return [message for message in caplog.messages if " has lost " not in message]

    def state(controls):
        return [
            (
                repr(settings),
                [settings.bindings(name, on) for name in DOCUMENT.actions for on in NAMES],
            )
            for settings in (player.settings for player in controls.players)
        ]

    for _ in range(ROUNDS):
        content = mutate(rng, (SAMPLES / "settings-1.json").read_bytes())
        path.write_bytes(content)
        controls = start()
        play(controls)
        controls.save_settings()
        if complaints():
            backup = path.with_suffix(".json.bak")
            assert backup.read_bytes() == content
            backup.unlink()
            warned += 1
        assert state(start()) == state(controls), content
        assert complaints() == [], content
    assert 0 < warned < ROUNDS
