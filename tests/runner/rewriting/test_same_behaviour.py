"""A rewritten program gives way at each wait, and prints and fails just as the plain one does."""

import subprocess
import sys
import textwrap

import pytest

from support import ROOT

PROGRAMS = {
    "closures": """
        def counter(step, *, start=0):
            total = start
            def count(times=2):
                nonlocal total
                for _ in range(times):
                    total += step
                    wait()
                return total
            return count
        a, b = counter(1), counter(10, start=5)
        print(a(), b(), a(times=1), a.__qualname__, a.__closure__[1].cell_contents)
        def setup():
            global again
            def again(n):
                wait()
                return n and again(n - 1)
        setup()
        print(again(2))
    """,
    "decorators": """
        import functools
        def logged(function):
            @functools.wraps(function)
            def wrapper(*args, **kwargs):
                print("before", function.__name__)
                return function(*args, **kwargs)
            return wrapper
        @logged
        @logged
        def play(level):
            wait()
            return level
        class Scenes:
            @staticmethod
            def menu(): wait()
            @classmethod
            def game(cls): wait(); return cls.__name__
        print(play(3), vars(play).keys(), Scenes.menu(), Scenes().game())
        functools.partial(play, 4)()
    """,
    "classes": """
        from dataclasses import dataclass
        class Scene:
            def __init__(self, name):
                self.__name = name
                self.__show()
            def __show(self):
                wait()
                class Local: pass
                print(self.__name, __class__.__name__, Local.__qualname__)
            def run(self): wait(); return "scene"
            def __call__(self): return self.run()
        class Menu(Scene):
            def __init__(self):
                super().__init__("menu")
            def run(self): return super().run() + " and menu"
        class Level(Scene): pass
        scenes = {"menu": Menu, "level": lambda: Level("one")}
        for make in scenes.values():
            print(make()())
    """,
    "callbacks": """
        class Button:
            def __init__(self, action): self.action = action
            def press(self): return self.action()
        def start(n): wait(); return n
        buttons = [Button(lambda: start(1)), Button(lambda: start(2)), Button(lambda n=3: start(n))]
        print([button.press() for button in buttons], [(lambda: start(n))() for n in (4, 5)])
        nested = lambda: lambda: start(6)
        print(nested()())
        class States:
            def do_title(self): wait()
        getattr(States(), "do_" + "title")()
    """,
    "order of effects": """
        def say(word): print(word); wait(); return word
        class Noisy:
            def __del__(self): print("gone")
        def use(thing): wait()
        def play():
            table = {say("key"): say("value")}
            table[say("index")] = say("stored")
            print(say("a") < say("b") > say("c"), f"{say('d')!r}", *say("ef"), sep=say("-"))
            use(Noisy())
            print("after", sorted(locals()))
            print({say(n): [say(m) for m in "xy"] for n in "12"}, (found := say("z")), found)
        play()
        print(sorted(name for name in globals() if not name.startswith("__")))
    """,
    "generators": """
        def step(n): wait(); return n
        def numbers():
            yield from range(2)
        for n in numbers():
            step(n)
        lazy = (n * 2 for n in numbers())
        print(type(lazy).__name__, step(sum(lazy)))
        def take(source): wait(); return next(source)
        class Taker:
            def __init__(self): take(iter(()))
        for function in (lambda: take(iter(())), Taker):
            try:
                function()
            except StopIteration as stop:
                print("stopped", stop.__context__)
        def fail(): take(iter(()))
        try:
            fail()
        except StopIteration as stop:
            raise ValueError("no more") from stop
    """,
    "try and finally": """
        import contextlib, sys
        def risky(n):
            try:
                wait()
                return 1 / n
            except ZeroDivisionError:
                wait()
                print(repr(sys.exception()))
                raise
            finally:
                wait()
                print("finally", n)
        print(risky(1))
        with contextlib.suppress(ZeroDivisionError):
            risky(0)
        def leave(): wait(); sys.exit(3)
        try:
            leave()
        except SystemExit as stop:
            print(stop.code)
        class Game:
            def __init__(self):
                (self
                    .play())
            def play(self): risky(0)
        Game()
    """,
    "wrong arguments": """
        class Game:
            def play(self, level, /, *, hard): wait()
        Game().play(1, 2)
    """,
    "asyncio": """
        import asyncio, sys
        def pause(): wait()
        async def frame(n):
            pause()
            await asyncio.sleep(0)
            return n
        async def main():
            print(await frame(1), await asyncio.create_task(frame(2)))
        def go():
            asyncio.run(main())
            print("after")
        go()
    """,
    "exec": """
        def play():
            exec("def loop():\\n wait()\\nloop()\\nprint(level)", {"level": 1})
        play()
        exec("wait(); made = 5")
        print(made)
    """,
    "a long chain of elif": "n = 999\nif n == 0: pass\n"
    + "".join(f"elif n == {n}: wait()\n" for n in range(1, 1000)),
}
IMPORTS = {
    "game.py": """
        import importlib, sys
        def start():
            import json, menu
            from levels import first
            import levels.second as second
            print(first.name, second.name, menu.seen)
        start()
        importlib.import_module("end")
        importlib.reload(sys.modules["end"])
        try:
            import missing.menu
        except ImportError as error:
            print(error)
        try:
            import broken
        finally:
            print("broken" in sys.modules)
    """,
    "menu.py": "import options\nfor _ in range(2): wait()\nseen = options.seen",
    "options.py": """
        import menu
        wait()
        try:
            seen = menu.seen
        except AttributeError as error:
            seen = "circular" in str(error)
    """,
    "levels/__init__.py": "wait()",
    "levels/first.py": "from . import second\nwait()\nname = __name__",
    "levels/second.py": "from __future__ import annotations\nwait()\nname: Unknown = __package__",
    "end.py": "print('end')\nwait()",
    "broken.py": "wait()\nraise KeyError('level')",
}


def output(folder, way, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text))
    command = [sys.executable, ROOT / "tests/support/rewritten.py", way, folder / "game.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert not done.stderr
    return done.stdout


@pytest.mark.parametrize("name", [*PROGRAMS, "imports that loop"])
def test_a_program_does_the_same_rewritten(tmp_path, name):
    files = {"game.py": PROGRAMS[name]} if name in PROGRAMS else IMPORTS
    plain = output(tmp_path, "plain", files)

    assert "wait\n" in plain or "TypeError" in plain
    assert output(tmp_path, "rewritten", files) == plain


def test_a_wait_where_there_is_no_twin_is_paid_at_the_next_call_or_turn_of_a_loop(tmp_path):
    source = """
        def frames():
            for n in range(2):
                wait()
                yield n
        for n in frames():
            print(n)
        class Clock:
            @property
            def now(self): wait()
        Clock().now
        frames()
    """
    printed = output(tmp_path, "rewritten", {"game.py": source}).split()

    assert printed == ["owed", "paid", "0", "owed", "paid", "1", "owed", "paid"]
