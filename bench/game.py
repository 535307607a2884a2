"""A full game's tick, memory over a million ticks, and the time to start."""

import compileall
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

import thumbstick
import ticks
from timing import best_of, report

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "fire": {"mouse": "left", "pad": "right_trigger"},
    "special": {"keys": "shift+space", "pad": "left_shoulder+south"},
    "save": {"keys": "ctrl+s", "play": False},
    "scroll": {"kind": "axis", "keys": "page_up/page_down", "play": False},
}
LAYERS = {
    "hud": {"actions": ["save"], "priority": "hud", "pointer": True},
    "log": {"actions": ["scroll"]},
}
READ = "jump", "fire", "special"


def full_game(replay):
    """Three players steer two sticks each, one moves the mouse, and all press now and then."""
    controls = thumbstick.Controls({"actions": ACTIONS, "layers": LAYERS}, players=4, menu=True)
    feed = controls.feed
    feed.resize((1280, 720), (640, 360))
    controls.open("hud").region = 0, 0, 640, 40
    controls.open("log")
    controls.players[3].aim_from = 320, 180
    for pad in range(3):
        feed.pad_added(pad)
        controls.assign(pad, pad)
    script = list(enumerate(moves for _, moves in ticks.script(0, 2)))
    recording = controls.record(replay)

    def run():
        for tick, moves in script:
            for pad, (side, tilt) in itertools.product(range(3), moves):
                feed.pad_axis(pad, f"{side}_x", tilt.real)
                feed.pad_axis(pad, f"{side}_y", tilt.imag)
            feed.mouse_move(400 + tick, 300)
            if tick % 10 == 0:
                down, chord = tick % 20 == 0, tick % 80 < 40
                for pad in range(3):
                    feed.pad_button(pad, "left_shoulder", chord)
                    feed.pad_button(pad, "south", down)
                feed.key("left_shift", chord)
                feed.key("space", down)
                feed.mouse_button("left", down)
            controls.tick(ticks.DTS[tick])
            for frame in controls.play.frames:
                frame.vector("move"), frame.vector("aim"), frame.pointer
                for name in READ:
                    frame.pressed(name)

    return run, recording


def document_of(count):
    actions = {
        f"action_{n}": {"keys": f"key_{256 + n % 250}", "pad": "south"} for n in range(count)
    }
    return lambda: thumbstick.Controls({"actions": actions}).tick(0)


def start(*codes):
    """The least milliseconds that each piece of code took in a new interpreter, taking turns."""
    best = dict.fromkeys(codes, float("inf"))
    for code in codes * 20:
        timed = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
        output = subprocess.check_output([sys.executable, "-c", timed])
        best[code] = min(best[code], float(output.split()[-1]) * 1000)
    return best.values()


def run():
    with tempfile.TemporaryDirectory() as folder:
        game, recording = full_game(Path(folder) / "run.replay")
        with recording:
            best = best_of({"full": game, "arcade": ticks.arcades(ticks.LOADS["typical"])})
            micros, ratio = best["full"] / ticks.TICKS * 1e6, best["full"] / best["arcade"]
            figure = f"{ratio:.1f} ({micros:.0f} µs)"
            report("one tick, in typical ticks of arcade", figure, "at most 10", ratio <= 10)
            blocks = []
            for rounds in (100_000 // ticks.TICKS, 900_000 // ticks.TICKS + 1):
                for _ in range(rounds):
                    game()
                blocks.append(sys.getallocatedblocks())
    growth = blocks[1] / blocks[0]
    what = "memory after 1,000,000 ticks, compared with 100,000"
    report(what, f"{growth:.3f}", "under 1.01", growth < 1.01)

    best = best_of({count: document_of(count) for count in (100, 1000)}, rounds=10)
    ratio = best[1000] / best[100]
    figure = f"{ratio:.1f} ({best[1000] * 1000:.0f} ms and {best[100] * 1000:.1f} ms)"
    report("loading 1,000 actions, compared with 100", figure, "at most 12", ratio <= 12)

    compileall.compile_dir(Path(thumbstick.__file__).parent, quiet=1)  # as pip would
    arena = Path(thumbstick.__file__).with_name("demos") / "arena/controls.toml"
    load = f"import thumbstick; thumbstick.Controls({str(arena)!r}, menu=True).tick(0)"
    imported, engine, loaded = start("import thumbstick", "import pygame", load)
    figure = f"{imported / engine:.2f} ({imported:.0f} ms)"
    report("`import thumbstick`, compared with `import pygame`", figure)
    report("importing, loading the arena's controls, and a first tick", f"{loaded:.0f} ms")
