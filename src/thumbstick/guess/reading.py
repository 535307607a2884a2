"""Finds the keys and mouse buttons that a game's source reads, and the names around them."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from thumbstick.binding.aliases import BUTTONS, canonical
from thumbstick.input.names import US_CHARACTERS, quoted
from thumbstick.source.program import Module, Program, last_name

# Players do not reach a module, class or function with such a name.
_TOOLS = re.compile(r"(^|[^r])edit|debug|cheat", re.IGNORECASE)
_BY_CHARACTER = {char: name for name, char in reversed(US_CHARACTERS.items())}
_BY_CHARACTER |= {"\r": "enter", "\x1b": "escape", "\t": "tab", "\b": "backspace"}
# pygame's names for characters that have no key of their own on a US keyboard.
_SYMBOLS = {"plus": "+", "asterisk": "*", "less": "<", "greater": ">", "question": "?", "hash": "#"}
# A key that sets one of these to True or False ends the game's loop.
_LOOP_FLAGS = ("run", "running", "done", "going", "playing", "game_exit", "carry_on")
_MOUSE_HANDLERS = ("on_mouse_down", "on_mouse_up", "on_mouse_move")
MAX_NAMES = 40


class KeyUse(NamedTuple):
    """One place where the game reads a key, which is named as in `sends`.

    `names` are those of the code that the key controls, nearest first. A key is `polled` if the
    game asks whether it is held.
    """

    key: str
    place: str
    names: tuple[str, ...]
    polled: bool
    in_tool: bool


class MouseUse(NamedTuple):
    """Where the game reads the mouse's position, and where its right button, if it does."""

    place: str
    right_place: str | None


def find_keys(program: Program) -> list[KeyUse]:
    uses, zero = [], program.is_pygame_zero
    for module in program.modules:
        for node, parents in _walk(module):
            if (key := _key(node, parents[-1], zero)) and not _spells_text(parents):
                polled = isinstance(parents[-1], ast.Subscript) or _owner(node) == "keyboard"
                names = tuple(_names_near(node, parents))[:MAX_NAMES]
                uses.append(
                    KeyUse(key, module.place(node), names, polled, _in_tool(module, parents))
                )
    return uses


def find_any_key(program: Program) -> list[KeyUse]:
    """For a game that takes every key alike, Space will do."""
    return [
        KeyUse("space", module.place(node), (), False, False)
        for module in program.modules
        for node, _ in _walk(module)
        if last_name(node) == "on_key_down" or (last_name(node) == "KEYDOWN" and not _asks(module))
    ]


def _asks(module: Module) -> bool:
    """Whether the module asks which key it was, of anything but Escape."""
    compared = (node for node in ast.walk(module.tree) if isinstance(node, ast.Compare))
    return any(
        last_name(node.left) == "key" and last_name(node.comparators[0]) != "K_ESCAPE"
        for node in compared
    )


def find_mouse(program: Program) -> MouseUse | None:
    """A game that never asks where the mouse is only waits for "any key or click"."""
    positions, rights = [], []
    for module in program.modules:
        nodes = [pair for pair in _walk(module) if not _in_tool(module, pair[1])]
        has_events = any(last_name(node).startswith("MOUSE") for node, _ in nodes)
        for node, parents in nodes:
            owner, name = _owner(node), last_name(node)
            if (
                (owner == "mouse" and name in ("get_pos", "get_rel"))
                or (has_events and name == "pos" and re.fullmatch(r"e|ev|evt|event", owner))
                or getattr(parents[-1], "name", "") in _MOUSE_HANDLERS
            ):
                positions.append(module.place(node))
            if _is_right_button(node, parents[-1]):
                rights.append(module.place(node))
    return MouseUse(positions[0], next(iter(rights), None)) if positions else None


def _walk(module: Module) -> Iterator[tuple[ast.expr, tuple[ast.AST, ...]]]:
    """Each expression in the order of the source, with all that holds it, outermost first."""
    waiting: list[tuple[ast.AST, tuple[ast.AST, ...]]] = [(module.tree, ())]
    while waiting:
        node, parents = waiting.pop()
        if isinstance(node, ast.expr):
            yield node, parents
        elif isinstance(node, ast.FunctionDef) and node.name.startswith("on_"):
            # Pygame Zero calls such a function by its name, so the name is a use of input too.
            yield ast.copy_location(ast.Name(node.name), node), (*parents, node)
        inner = (*parents, node)
        waiting += [(child, inner) for child in reversed([*ast.iter_child_nodes(node)])]


def _owner(node: ast.AST) -> str:
    return last_name(node.value) if isinstance(node, ast.Attribute) else ""


def _in_tool(module: Module, parents: tuple[ast.AST, ...]) -> bool:
    return any(_TOOLS.search(name or "") for name in (module.name, *map(_defined_name, parents)))


def _defined_name(node: ast.AST) -> str | None:
    return node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else None


def _key(node: ast.expr, parent: ast.AST, zero: bool) -> str | None:
    """The key that this expression stands for, if any."""
    name = last_name(node)
    if name.startswith("K_") or (zero and _owner(node) in ("keys", "keyboard")):
        return _named(name.removeprefix("K_").removeprefix("k_"))
    # The rest could be anything, so they count only where they are compared with a key.
    compared = parent.left if isinstance(parent, ast.Compare) else parent
    is_key = last_name(compared) in ("key", "unicode") and compared is not node
    if isinstance(node, ast.Call) and node.args and (text := _string(node.args[0])):
        if last_name(node.func) == "key_code":
            return _named(text)
        is_held = isinstance(parent, ast.Subscript) and re.search(
            "key|press", ast.dump(parent.value)
        )
        if last_name(node.func) == "ord" and (is_key or is_held):
            return _typed(text)
    is_equal = isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.Eq)
    if (text := _string(node)) and is_equal and last_name(compared) == "unicode":
        return _typed(text)
    if text and isinstance(compared, ast.Call) and _owner(compared.func) == "key":
        return _named(text)  # pygame.key.name(event.key) == "space"
    number = getattr(node, "value", None)
    if type(number) is int and 0 < number < 127 and is_key and _owner(compared):
        return _typed(chr(number))
    return None


def _string(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _named(name: str) -> str | None:
    if name.lower() in _SYMBOLS:
        return quoted(_SYMBOLS[name.lower()])
    key = canonical(name, "keys")
    return key if key in BUTTONS["keys"] else None


def _typed(text: str) -> str | None:
    if len(text) != 1:
        return None
    return _BY_CHARACTER.get(text.lower()) or (quoted(text) if text.isprintable() else None)


def _spells_text(parents: tuple[ast.AST, ...]) -> bool:
    """Whether this is `K_a <= key <= K_z`, or a line like `if key == ord("1"): key = ord("!")`."""
    parent, statement = parents[-1], _statement(parents)
    if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.Lt | ast.LtE | ast.GtE):
        return True
    first = statement.body[0] if isinstance(statement, ast.If) else None
    if isinstance(first, ast.Pass) and last_name(getattr(parent, "left", parent)) == "unicode":
        return True  # a character that a name may not have
    return isinstance(first, ast.Assign) and last_name(first.targets[0]) == "key"


def _statement(parents: tuple[ast.AST, ...]) -> ast.AST:
    return next(node for node in reversed(parents) if isinstance(node, ast.stmt | ast.match_case))


def _is_right_button(node: ast.expr, parent: ast.AST) -> bool:
    if last_name(node) == "BUTTON_RIGHT" or (_owner(node), last_name(node)) == ("mouse", "RIGHT"):
        return True
    if isinstance(node, ast.Compare) and last_name(node.left) == "button":
        return getattr(node.comparators[0], "value", None) == 3
    function = getattr(node, "func", node)
    if (_owner(function), last_name(function)) != ("mouse", "get_pressed") or function is node:
        return False
    # Its result is either indexed at once, or kept whole.
    return not isinstance(parent, ast.Subscript) or getattr(parent.slice, "value", None) == 2


def _names_near(node: ast.expr, parents: tuple[ast.AST, ...]) -> Iterator[str]:
    parent, statement = parents[-1], _statement(parents)
    if isinstance(statement, ast.If) and "K_PAUSE" in map(last_name, ast.walk(statement.test)):
        yield "pause"  # as for P in `if event.key in (K_PAUSE, K_p)`
    if isinstance(parent, ast.Dict):  # {K_z: JUMP} or {"jump": K_z}
        for pair in zip(parent.keys, parent.values, strict=True):
            if node in pair:
                yield from (_label(each) for each in pair if each and each is not node)
    elif isinstance(parent, ast.keyword):
        yield parent.arg or ""
    elif isinstance(statement, ast.If | ast.While | ast.match_case):
        yield from _effects(statement.body)
    elif isinstance(statement, ast.Assign):
        stored_by_key = parent in statement.targets  # actions[K_z] = JUMP
        yield _label(statement.value if stored_by_key else statement.targets[0])


def _effects(body: list[ast.stmt]) -> Iterator[str]:
    """The names of what some statements call or set."""
    for statement in body:
        if isinstance(statement, ast.If):
            yield from _effects(statement.body + statement.orelse)
        elif isinstance(statement, ast.Assign | ast.AugAssign):
            name = _label(
                statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            )
            is_flag = isinstance(getattr(statement.value, "value", None), bool)
            yield "quit" if is_flag and name.lower() in _LOOP_FLAGS else name
        elif isinstance(statement, ast.Expr | ast.Return) and statement.value:
            yield _label(statement.value)
            # What is posted tells more than the call does, as in post(Event(QUIT)).
            yield from filter(str.isupper, map(last_name, ast.walk(statement.value)))


def _label(node: ast.expr) -> str:
    """The most telling name in `player.jump()`, `inputs["JUMP"]` or `bullets.append(...)`."""
    if isinstance(node, ast.Call):
        is_general = last_name(node.func) in ("append", "add", "play", "toggle")
        return _owner(node.func) if is_general else last_name(node.func)
    if isinstance(node, ast.Subscript):
        return _string(node.slice)
    return _string(node) or last_name(node)
