"""Tells a key that ends the game from one that closes a screen of it."""

import re

from thumbstick.guess.meaning import Effect, conditions, outwards, word_set, words
from thumbstick.source.facts import Program, Step

_EXIT = re.compile(r"(^|[._])(quit|exit|terminate)(_?(game|app|program))?$", re.IGNORECASE)
_SAYS_QUIT = re.compile(r"SystemExit|\bQUIT\b|^[\"'](quit|exit)[\"']$")
_GOES_ON = re.compile(r"run|going|play(ing)?$|carry|loop|continu|game_?on", re.IGNORECASE)
_IS_OVER = re.compile(r"done|exit|quit|stop|crashed|clos|finish|over", re.IGNORECASE)
_SCREENS = word_set(
    "pause paused option options setting settings help instruction instructions credits about rules"
    " score scores highscore highscores leaderboard shop store inventory tutorial controls story"
    " dialog dialogue popup info"
)


class Quitting:
    """Knows what a game does when its window is closed, and which functions are its screens."""

    def __init__(self, program: Program) -> None:
        spots = [each.spot for each in program.names if each.name == "pygame.QUIT"]
        self._closed_by = {block.scope[:2] for block, _ in spots}
        self._on_closing = {step for block, own in spots if not own for step in block.steps}
        # The main loop is called once. A screen is called when something is chosen, or in a loop.
        self._screens = {
            call.name.removeprefix("?.")
            for call in program.calls
            if any(each and "__name__" not in each for each in conditions(call.spot.block))
        }

    def surely_quits(self, effect: Effect) -> bool:
        """Whether it ends the program, and can do nothing else."""
        if effect.spot.step or {"quit", "exit"}.intersection(words(*effect.labels[:1])):
            return bool(effect.words & {"quit", "exit"})
        steps = [step for step in effect.steps if not (_leaves(step) or "save" in step.target)]
        # A branch that only leaves a menu is the choice to play.
        choices = (each.steps for each in effect.spot.block.branches)
        goes_on = any(own and all(map(_leaves, own)) for own in choices)
        return bool(steps) and all(map(_exits, steps)) and not goes_on

    def may_quit(self, effect: Effect) -> bool:
        """Whether it ends the program or its main loop, which for Escape or Q means to quit."""
        block, step = effect.spot
        if step:  # as in `done = keys[K_ESCAPE]`
            is_flag = _GOES_ON.search(step.target) or _IS_OVER.search(step.target)
            is_read = "[" in step.value or "==" in step.value
            return "QUIT" in step.value or bool(is_flag and is_read and not effect.labels)
        flags = words(*(each.target for each in block.steps if each.value == "True"))
        if "QUIT" in block.condition or any(map(_exits, block.steps)) or "quit" in flags:
            return True
        has_own_loop = any(each.loops for each in outwards(block))
        is_a_screen = has_own_loop and block.scope[-1] in self._screens
        # A scene that is done hands over to the next, while another class watches the window.
        is_done = any(re.fullmatch(r"self\.(done|finished)", each.target) for each in block.steps)
        is_a_screen |= is_done and block.scope[:2] not in self._closed_by
        if is_a_screen or (effect.surroundings | effect.words) & _SCREENS:
            return False
        return all(_leaves(each) or each in self._on_closing for each in effect.steps)


def _exits(step: Step) -> bool:
    is_call = step.operator == "call" and _EXIT.search(step.target)
    return bool(is_call or _SAYS_QUIT.search(step.value))


def _leaves(step: Step) -> bool:
    if step.operator in ("break", "return"):
        return step.value in ("", "True", "False", "None", "0", "1", "-1")
    flags = {"False": _GOES_ON, "0": _GOES_ON, "True": _IS_OVER, "1": _IS_OVER}.get(step.value)
    return bool(step.operator == "=" and flags and flags.search(step.target.rpartition(".")[2]))
