"""What is known of a game once its code is read. None of it holds a syntax tree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

ANY = "\0"
"""Stands for an unknown part of a text or a name. No path can hold this character."""


class Symbol(NamedTuple):
    """Something from outside the game, by the way to it, as in "pygame.mouse.get_pressed()[2]".

    A way that starts with "?" has an unknown start. `file` is the text that it was made from.
    """

    name: str
    file: str | None = None


UNKNOWN = Symbol("?")
Constant = str | int | float | None


class Value(NamedTuple):
    """The `code` of an expression, and all that it may be. A list or a dict gives its members."""

    code: str = ""
    options: tuple[Constant | Symbol, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(each for each in self.options if isinstance(each, str))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.options if isinstance(each, Symbol))


class Step(NamedTuple):
    """One simple statement, in pieces of its code.

    `operator` is "=", "+=" or the like, "call", or a keyword such as "return". The `target` is what
    is set or called, and the `value` is the right side or the arguments.
    """

    target: str
    operator: str
    value: str

    @property
    def code(self) -> str:
        return f"{self.target}({self.value})" if self.operator == "call" else " ".join(self)


@dataclass(eq=False, slots=True)
class Block:
    """The body of a module, a class, a function, or one branch of an `if`, `while` or `match`.

    `scope` names its module, classes and functions. The branches of one statement share a `chain`.
    """

    scope: tuple[str, ...]
    parent: "Block | None" = field(default=None, repr=False)
    condition: str = ""
    chain: str = ""
    loops: bool = False
    steps: list[Step] = field(default_factory=list)
    branches: list["Block"] = field(default_factory=list, repr=False)


class Spot(NamedTuple):
    """Where an expression stands: in a `step` of a block, or else in the block's condition."""

    block: Block
    step: Step | None


class Test(NamedTuple):
    """A comparison, a `case`, a lookup with the operator "[]", or a bare condition with "if"."""

    subject: Value
    operator: str
    other: Value
    place: str
    spot: Spot


class Mention(NamedTuple):
    """A use of a name from outside the game, such as "pygame.K_UP".

    `labels` are what the code files it under, nearest first: a keyword, or the other half of an
    entry of a dict. The members of one list, dict or call share a `group`.
    """

    name: str
    place: str
    spot: Spot
    labels: tuple[str, ...]
    group: str


class Call(NamedTuple):
    """A call, or a base class. `name` is as in "pygame.image.load", or "?.blit" for any object's.

    It is `certain` if the game cannot start without it, and `guarded` inside a `try` or an `if`.
    `receiver` is the object whose method it is.
    """

    name: str
    args: tuple[Value, ...]
    keywords: Mapping[str, Value]
    place: str
    certain: bool
    guarded: bool
    receiver: Value
    spot: Spot

    def argument(self, position: int, keyword: str = "") -> Value:
        given = self.args[position : position + 1]
        return given[0] if given else self.keywords.get(keyword, Value())

    def texts(self, position: int, keyword: str = "") -> tuple[str, ...]:
        return self.argument(position, keyword).texts


class Text(NamedTuple):
    """A string or a path. One that `is_part` stands in an expression that builds a longer one."""

    text: str
    place: str
    is_part: bool = False


class Module(NamedTuple):
    """One of the game's own Python files. `name` is its path from the script's folder."""

    name: str
    path: Path


class Import(NamedTuple):
    """An import of something that is not the game's own. `from a import b` has the name "a.b".

    It is `certain` if the game cannot start without it: no `if`, `try` or function holds it.
    """

    name: str
    place: str
    certain: bool

    @property
    def package(self) -> str:
        return self.name.partition(".")[0]

    def is_within(self, module: str) -> bool:
        return f"{self.name}.".startswith(f"{module}.")


@dataclass(frozen=True, repr=False)
class Program:
    """The facts of a game's script and of the modules of its own that it imports.

    `modules` has the script first. `folders` are those besides the script's that modules were found
    in. `unreadable` has an error for each module that this Python cannot parse. That stops nothing,
    since the module may never be imported, and a page runs a newer Python. `functions` has the
    body of each function.
    """

    script: Path
    modules: list[Module]
    folders: list[Path]
    imports: list[Import]
    unreadable: list[str]
    calls: list[Call]
    names: list[Mention]
    tests: list[Test]
    strings: list[Text]
    functions: list[Block]
    settings: Mapping[str, Value]  # the script's TITLE and ICON, which Pygame Zero reads

    def uses(self, *modules: str) -> bool:
        return any(each.is_within(module) for each in self.imports for module in modules)

    def calls_to(self, *names: str) -> list[Call]:
        return [call for call in self.calls if call.name in names]

    @property
    def is_pygame(self) -> bool:
        return self.uses("pygame", "pygame_gui", "pygame_menu") or self.is_pygame_zero

    @property
    def is_pygame_zero(self) -> bool:
        """Such a script may import nothing: it defines `draw`, and is given `screen` or `Actor`."""
        return self.uses("pgzrun", "pgzero") or (
            any(body.scope == (self.modules[0].name, "draw") for body in self.functions)
            and any(each.name.partition(".")[0] in ("screen", "Actor") for each in self.names)
            and not any(call.name.endswith(".set_mode") for call in self.calls)
            and not self.uses("js", "thumbstick")
        )

    @property
    def needs_pgzrun(self) -> bool:
        """Whether the script is one for Pygame Zero that does not start its own loop."""
        return self.is_pygame_zero and not self.uses("pgzrun")

    @property
    def written(self) -> list[Text]:
        """The files that the game may write to."""
        return [Text(text, call.place) for call in self.calls for text in _written_by(call)]

    @property
    def made_folders(self) -> list[str]:
        named = (call.argument(0) for call in self.calls_to("os.makedirs", "os.mkdir"))
        values = (*named, *(call.receiver for call in self.calls_to("?.mkdir")))
        return [text for value in values for text in value.texts]

    @property
    def chdirs(self) -> list[Text]:
        calls = self.calls_to("os.chdir")
        return [Text(text, call.place) for call in calls for text in call.texts(0, "path")]

    @property
    def caption(self) -> str | None:
        """The first title that the game gives its window, of those that are known in full."""
        calls = self.calls_to("pygame.display.set_caption", "pygame.Window")
        titles = [text for call in calls for text in call.texts(0, "title")]
        return next((text for text in titles + self._zero("TITLE") if _is_known(text)), None)

    @property
    def icon(self) -> str | None:
        """The path of the picture that the game gives its window."""
        calls = self.calls_to("pygame.display.set_icon", "pygame.Window().set_icon")
        pictures = [each for call in calls for each in call.argument(0).options]
        files = [each.file or "" for each in pictures if isinstance(each, Symbol)]
        return next(filter(_is_known, files + self._zero("ICON")), None)

    def _zero(self, setting: str) -> list[str]:
        return [*self.settings.get(setting, Value()).texts] if self.is_pygame_zero else []


_OPENERS = {"open", "io.open", "codecs.open", "gzip.open", "bz2.open", "lzma.open"}
# Each with the position and the keyword of the file that it writes.
_WRITERS = {
    "pygame.image.save": (1, "file"),
    "shelve.open": (0, "filename"),
    "dbm.open": (0, "file"),
    "sqlite3.connect": (0, "database"),
    "numpy.save": (0, "file"),
    "numpy.savetxt": (0, "fname"),
    "logging.FileHandler": (0, "filename"),
    "logging.basicConfig": (0, "filename"),
    "os.replace": (1, "dst"),
    "os.rename": (1, "dst"),
    "shutil.copy": (1, "dst"),
    "shutil.copyfile": (1, "dst"),
    "shutil.move": (1, "dst"),
}


def _written_by(call: Call) -> Iterator[str]:
    if call.name in _WRITERS:
        yield from call.texts(*_WRITERS[call.name])
    elif call.name in _OPENERS and _writes(call.texts(1, "mode")):
        yield from call.texts(0, "file")
    elif call.name in ("?.write_text", "?.write_bytes", "?.touch") or (
        call.name == "?.open" and _writes(call.texts(0, "mode"))
    ):
        yield from call.receiver.texts


def _writes(modes: tuple[str, ...]) -> bool:
    return any(letter in mode for mode in modes for letter in "wax+")


def _is_known(text: str) -> bool:
    return bool(text.strip()) and ANY not in text
