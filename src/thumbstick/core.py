"""The parts of one game's input, wired together. `Controls` is their public face."""

from thumbstick.binding.model import BindingTable
from thumbstick.document import built_in
from thumbstick.document.model import Action, Document
from thumbstick.document.platforms import Platform
from thumbstick.drawing.text import Lettering
from thumbstick.drawing.theme import Theme
from thumbstick.errors import UsageError, unknown
from thumbstick.frame.action_table import ActionTable
from thumbstick.geometry import Screen
from thumbstick.haptics import Haptics, Mixer
from thumbstick.hints import Hinter
from thumbstick.input.feed import Effects, Feed
from thumbstick.input.names import DEVICES, Device, InHand
from thumbstick.input.queue import Inbox
from thumbstick.menu import AutoPause, MenuController, MenuHost
from thumbstick.players import Seats
from thumbstick.replay import ReplaySession
from thumbstick.routing.capture import CaptureSession
from thumbstick.routing.router import Router
from thumbstick.settings import Profile, Store
from thumbstick.touch import TouchScreen


class Core:
    def __init__(
        self,
        document: Document,
        platform: Platform,
        store: Store | None,
        *,
        players: int,
        menu: bool,
        app: str | None,
        y_up: bool,
    ) -> None:
        self.document = document
        self.platform = platform
        self.app = app
        self.screen: Screen | None = None
        self._focus_losses = 0
        self.revision = 0  # rises whenever settings, words or the screen change
        self.listener: CaptureSession | None = None  # the latest capture

        kinds = {name: action.kind for name, action in document.actions.items()}
        actions = {**document.actions, **built_in.ACTIONS}
        self.vocabulary = names = ActionTable(kinds, document.tuning, y_up)
        self.lettering = lettering = Lettering(theme=Theme(**document.theme))
        self.inbox = inbox = Inbox()
        self.profile = Profile(
            document,
            platform=platform.name,
            players=players,
            menu=menu,
            store=store,
            changed=self._settings_changed,
            y_up=y_up,
        )
        sharing = document.keyboard_players(players)
        self.seats = seats = Seats(self.profile.players, sharing, platform.in_hand)
        self.mixer = Mixer(document.haptics, seats, inbox)
        effects = Effects(self._resize, self._prefer, self._rebind, self._lose_focus)
        self.feed = Feed(inbox, seats, names, effects)
        self.router = router = Router(actions, self.bindings, names, inbox, seats, self._restack)
        self.deck = deck = ReplaySession(document, names, router, seats)
        self.haptics = Haptics(
            self.mixer, seats, lambda: router.stack.pausing or deck.showing_a_pause
        )
        self.touch = router.surface = touch = TouchScreen(
            document, seats, router, lettering, y_up=y_up, menu=menu, pressed=self._tap
        )
        self.hints, self.menu_hints = (
            Hinter(known, self.bindings, platform, seats, inbox, lettering, touch, y_up)
            for known in (document.actions, built_in.ACTIONS)
        )
        self.stack = router.stack
        self.play = router.stack.create(document.layers["play"], names)
        router.stack.set_open(self.play, True)
        self.menu = self._make_menu(opens_by_input=menu)

    def _make_menu(self, *, opens_by_input: bool) -> MenuController:
        host = MenuHost(
            self.document,
            self.platform,
            self.vocabulary.y_up,
            self.seats,
            self.profile,
            self.lettering,
            self.menu_hints,
            self.touch,
            screen=lambda: self.screen,
            revision=lambda: self.revision,
            replaying=lambda: self.deck.playing,
            capture=lambda device, player: self.capture(device, player, interruptible=True),
            vibrate=lambda seat: self.mixer.play("hit", seat, 1.0),
        )
        return MenuController(
            host,
            self.stack,
            opens_by_input=opens_by_input,
            auto_pause=AutoPause(self.seats, self.inbox.pads, lambda: self._focus_losses),
            press_item=self.tap,
            menu_is_replayed=lambda: self.menu_is_next,
        )

    def bindings(self, player: int) -> BindingTable:
        """All that is in force for a player: the game's bindings and the built-in menu's."""
        return self.profile.with_menu(player)

    @property
    def capturing(self) -> bool:
        return self.listener is not None and not self.listener.done

    def capture(
        self,
        device: Device,
        player: int,
        *,
        interruptible: bool = False,
    ) -> CaptureSession:
        if device not in DEVICES:
            raise UsageError(unknown("device", device, DEVICES))
        seat, top = self.seats[player], self.router.stack.open[0]
        self.end_capture()
        self.listener = CaptureSession(
            device, seat, top, self.inbox.pads.values(), interruptible=interruptible
        )
        self.router.open_gate(self.listener)
        return self.listener

    def tap(self, action: str) -> None:
        """Press and release a menu item in the next tick, in the frame that `tick` returns."""
        board = self.play.boards[0]
        self.inbox.add(("call", board, action, lambda: board.tap(action)))

    @property
    def menu_is_next(self) -> bool:
        """Whether a replay is about to show the ticks of a menu that was open when it was made."""
        return self.deck.menu_is_next

    def end_capture(self) -> None:
        if self.listener:
            self.listener.cancel()

    def tick_deck(self, dt: int, in_menu: bool) -> None:
        """The router's tick, while a replay is recorded or played."""
        self.deck.tick(dt, in_menu)
        if self.deck.showing_a_pause:
            self.mixer.stop()
        self.follow_deck(in_menu)

    def follow_deck(self, in_menu: bool) -> None:
        """Widgets stay away during a replay."""
        away = self.deck.playing and not in_menu
        if self.touch.suppressed != away:
            self.touch.suppressed = away
            self.router.invalidate()

    def restyle(self) -> None:
        """What we draw has to be worked out again."""
        self.revision += 1
        self.router.invalidate()
        self.hints.forget()
        self.menu_hints.forget()
        self.touch.restyle()

    def _rebind(self) -> None:
        self.router.rebound = True
        self.restyle()

    def _settings_changed(self, rebound: bool) -> None:
        if rebound:
            self._rebind()
        else:
            self.restyle()
        if not self.profile.players[0].haptics:
            self.mixer.stop()

    def _lose_focus(self) -> None:
        self._focus_losses += 1
        self.mixer.stop()

    def _restack(self) -> None:
        self.router.invalidate()
        if self.router.stack.pausing:
            self.mixer.stop()

    def _resize(self, screen: Screen) -> None:
        self.screen = screen
        self.revision += 1
        self.router.invalidate()
        self.touch.resize(screen)

    def _prefer(self, device: InHand) -> None:
        for seat in self.seats.all:
            seat.in_hand = device
        self.router.invalidate()

    def _tap(self, player: int, action: Action) -> None:
        if action.haptic is None:
            self.mixer.play("tap", self.seats.all[player], 1.0)
