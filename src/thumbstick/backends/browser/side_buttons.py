"""The mouse's back and forward buttons in Firefox, which keeps them from the page."""

from thumbstick import Controls, Feed
from thumbstick.backends.browser import dom

BUTTONS = ("back", "forward")
# We mark three entries of the tab's history, which all show the game, and rest on the middle one.
BEHIND, MIDDLE, AHEAD = (f"thumbstick {place}" for place in ("behind", "middle", "ahead"))


class SideButtons:
    """Firefox sends no event for these buttons on Linux: it just goes back or forward a page.

    So while one is bound, the history has a step each way that leads nowhere. Such a step is a
    tap of that button, and we undo it at once.
    """

    def __init__(
        self, controls: Controls, feed: Feed, stage: dom.Js, listeners: dom.Listeners
    ) -> None:
        self._controls = controls
        self._feed = feed
        self._stage = stage
        self._ready = False
        self._sends_events = False
        listeners.on(dom.window(), "popstate", self._step)
        listeners.on(dom.window(), "pagehide", self._leave)
        listeners.on(stage, "mousedown", self._note_button)

    def poll(self) -> None:
        if self._ready or not any(map(self._is_wanted, BUTTONS)):
            return
        # Firefox skips the entries that a page adds before the first click or key.
        activation = getattr(dom.window().navigator, "userActivation", None)
        if not activation or activation.hasBeenActive:
            self._ready, history = True, dom.window().history
            if history.state != MIDDLE:  # as it already is after a reload
                history.replaceState(BEHIND, "")
                history.pushState(MIDDLE, "")
            history.pushState(AHEAD, "")
            history.back()

    def _is_wanted(self, button: str) -> bool:
        bound = self._controls.bound_inputs("mouse")
        return self._controls.is_capturing or any(button in names for names in bound)

    def _leave(self, _: dom.Js) -> None:
        self._ready = False  # a player who comes back to the page lands on an outer entry

    def _note_button(self, event: dom.Js) -> None:
        # Where Firefox both sends an event and takes the step, the press must not count twice.
        self._sends_events |= event.button > 2

    def _step(self, event: dom.Js) -> None:
        if event.state not in (BEHIND, AHEAD):
            return
        button, way = ("back", -1) if event.state == BEHIND else ("forward", 1)
        # With the mouse anywhere else, the player has used the browser's own Back button.
        if self._is_wanted(button) and self._stage.matches(":hover"):
            dom.window().history.go(-way)
            if not self._sends_events:
                self._feed.mouse_button(button, True)
                self._feed.mouse_button(button, False)
        else:
            dom.window().history.go(way)
