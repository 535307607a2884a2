"""What the words in a game's code tell of the purpose of a key or a click."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from thumbstick.source.facts import Block, Spot, Step

MAX_STEPS = 40
MAX_SURE_STEPS = 6  # a verb further down is more likely to be about something else

# What a player does, the most urgent first, with the ways in which code spells it.
_PLAY_VERBS = {
    "jump": "jumps?|jumping|jumped|isjump|isjumping|saltar|salto|saltando|pular|pulo|pulando",
    "flap": "flap|flapped|flapping",
    "fire": "fire|firing|bullets?|lasers?|projectiles?|shoot|shooting|shots?|disparar|atirar",
    "attack": "attack|attacking", "run": "sprint|sprinting", "punch": "punch|punching",
    "kick": "kick|kicking", "thrust": "thrust|thrusting", "rotate": "rotate|rotation",
    "drop": "drop|harddrop", "dash": "dash|dashing", "bomb": "bombs?", "boost": "boost|nitro",
    "use": "interact", "throw": "throw|grenades?", "shield": "shield", "duck": "duck|ducking",
    "crouch": "crouch|crouching", "reload": "reload|reloading", "brake": "brake", "dodge": "dodge",
    "magic": "magic", "heal": "heal", "dig": "dig", "grab": "grab", "talk": "talk", "hold": "hold",
    "launch": "launch", "serve": "serve", "swap": "swap", "buy": "buy", "undo": "undo",
    "hint": "hint", "solve": "solve", "flag": "flag|flagged", "items": "inventory", "shop": "shop",
}  # fmt: skip
_ROUND_VERBS = {"confirm": "confirm", "start": "start", "restart": "restart|retry|replay"}
VERBS = [*_PLAY_VERBS, *_ROUND_VERBS]
_VERB_OF = {
    form: verb
    for verb, forms in (_PLAY_VERBS | _ROUND_VERBS).items()
    for each in forms.split("|")
    for form in ([each[:-2], each[:-1]] if each.endswith("s?") else [each])
}
# As a part of a variable's name these are mostly nouns, as in `start_time` or `used_hold`.
_ONLY_WHEN_CALLED = {"start", "hold", "drop", "flag", "swap", "launch", "serve", "confirm", "hint"}
# Beside these a verb is not what the hero does, as in `switch_magic` or `jump_to_level`.
_CHOOSES = {"switch", "change", "cycle", "next", "previous", "level", "nivel", "fase"}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Settings and tools, which a thumb should not hit in the middle of play.
_SETTINGS = word_set(
    "fullscreen screenshot debug debugging cheat cheats god godmode fps music mute muted unmute"
    " volume sfx sound sounds audio bgm mixer hitbox hitboxes gizmos editor vsync"
)
TOOLS = word_set("editor debug debugging cheat cheats dev developer")
_PAUSE = word_set("pause paused unpause pausing pausa resume")
_MENUS = word_set(
    "menu menus mainmenu title intro splash welcome gameover over pause paused option options"
    " settings select selection lobby credits instructions victory lost dead won ending highscore"
)
_MENU_STEPS = word_set("menu selected selection option options choice")
_PLAYS = re.compile(r"(?<!music)[._]play$|\bplay_?s")
_TOGGLES = re.compile(r"= not |toggle", re.IGNORECASE)
_EITHER = re.compile(r"[\w.]+(?= or\b)|(?<=\bor )[\w.]+")
_DENIED = re.compile(
    r"\bnot(\s+[\w.]+|\s*\([^()]*\))|[\w.]+\s*(==|is)\s*(False|0)\b|(!=|is not|not in)\s*\S+"
)


def words(*codes: str) -> list[str]:
    """The words and numbers in some code, as "player", "1" and "jump" in `player1.Jump()`."""
    return [word for code in codes for word in _words(code)]


@lru_cache(maxsize=1024)
def _words(code: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code).lower())


def steps_of(block: Block) -> Iterator[Step]:
    """The steps of a block, and then those of its branches."""
    blocks = [block]
    for each in blocks:
        yield from each.steps
        blocks += each.branches


def outwards(block: Block | None) -> Iterator[Block]:
    """A block, and each that holds it within its function."""
    while block:
        yield block
        block = block.parent


def conditions(block: Block | None) -> list[str]:
    """Those that must hold for a block to run, the nearest first."""
    return [each.condition for each in outwards(block)]


def verb_in(*names: str) -> str | None:
    """The first, but one that is clear goes before one that is not, as in `start_jump`."""
    for said in map(words, names):
        verbs = [_VERB_OF[word] for word in said if word in _VERB_OF]
        verbs = [verb for verb in verbs if verb in _ROUND_VERBS or _CHOOSES.isdisjoint(said)]
        if verbs:
            return min(verbs, key=_ONLY_WHEN_CALLED.__contains__)
    return None


@dataclass(frozen=True)
class Effect:
    """What the code at a spot does. `labels` are the names that it gives to the input."""

    spot: Spot
    labels: tuple[str, ...] = ()

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        block, step = self.spot
        found = [step] if step else islice(steps_of(block), MAX_STEPS)
        return tuple(each for each in found if each.target != "print")

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of its labels and its steps. A table's other entries are not among them."""
        if self.spot.step:
            return frozenset(words(*self.labels, self.spot.step.target))
        return frozenset(words(*self.labels, *(step.code for step in self.steps)))

    @cached_property
    def surroundings(self) -> frozenset[str]:
        """The words of the functions and conditions around it, but for those that are denied."""
        held = map(_affirmed, conditions(self.spot.block))
        return frozenset(words(*self.spot.block.scope[1:], *held))

    @cached_property
    def verbs(self) -> frozenset[str]:
        block, step = self.spot
        function = block.scope[-1] if step and step.operator == "return" else ""
        if verb := verb_in(*self.labels[:1], function):
            return frozenset([verb])
        direct = () if step else block.steps[:MAX_STEPS]
        return frozenset(filter(None, map(_verb_of, direct))) or frozenset(
            filter(None, map(_verb_of, self.steps[:MAX_SURE_STEPS]))
        )

    @cached_property
    def is_in_menu(self) -> bool:
        if self.verbs:
            return self.verbs <= _ROUND_VERBS.keys()
        around = self.surroundings.union(words(self.spot.block.scope[0]))
        return bool(around & _MENUS or self.words & _MENU_STEPS)

    @property
    def is_for_the_author(self) -> bool:
        if not TOOLS & (self.surroundings | self.words):
            return False
        needed = (_EITHER.sub("", _affirmed(each)) for each in conditions(self.spot.block))
        around = words(*self.spot.block.scope[1:], *needed)
        return bool(TOOLS.intersection(around)) or self._is_only(TOOLS, self.steps)

    @cached_property
    def is_tool(self) -> bool:
        """Whether it changes a setting, or only the game's author is meant to reach it."""
        # A key whose only effect is to play a sound may be a piano's.
        steps = [each for each in self.steps if not _PLAYS.search(each.target)]
        topic = _SETTINGS - {"sounds"} if self.spot.step else _SETTINGS
        return self.is_for_the_author or (self._is_only(topic, steps) and not self.verbs)

    @property
    def pauses(self) -> bool:
        is_beside_pause = "K_PAUSE" in self.spot.block.condition
        is_only = self._is_only(_PAUSE | _SETTINGS, self.steps)
        return is_beside_pause or (is_only and bool(self.words & _PAUSE))

    def _is_only(self, topic: frozenset[str], steps: Iterable[Step]) -> bool:
        if self.spot.step or topic.intersection(words(*self.labels[:1])):
            return bool(self.words & topic)
        about = {
            step: topic.intersection(words(step.code.replace("image.save", "screenshot")))
            for step in steps
        }
        # What comes with a toggle is its housekeeping.
        toggles = (step for step in self.spot.block.steps if _TOGGLES.search(step.code))
        return bool(about) and (all(about.values()) or any(map(about.get, toggles)))


@lru_cache(maxsize=1024)
def _affirmed(condition: str) -> str:
    """A condition without what it denies, and without the names of keys."""
    return re.sub(r"\bK_\w+", "", _DENIED.sub("", condition))


@lru_cache(maxsize=1024)
def _verb_of(step: Step) -> str | None:
    if step.operator == "=" and step.value in ("False", "0", "None", "[]"):
        return None
    # In `bullets.append(x)` the owner tells more, and in `bullet.kill()` it misleads.
    name = re.sub(r"\.(append|add|play)$", "", step.target).rpartition(".")[2]
    made = re.findall(r"^[\"'A-Z][\w\"']*(?=\(|$)", step.value)  # as in `shot = Bullet(x, y)`
    lifts = re.findall(r"(?i)^-?[\w.]*(jump)_?(?:speed|vel|force|power|strength)\w*$", step.value)
    verb = verb_in(name, *made, *lifts)
    return verb if step.operator == "call" or verb not in _ONLY_WHEN_CALLED else None
