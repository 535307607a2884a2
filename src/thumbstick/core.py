"""The parts of one game's input, wired together. `Controls` is their public face."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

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
from thumbstick.input.events import Call
from thumbstick.input.feed import Effects, Feed
from thumbstick.input.names import DEVICES, Device, InHand
from thumbstick.input.pad import Controller
from thumbstick.input.queue import Inbox
from thumbstick.input.touch_feed import TouchFeed, cancel_fingers
from thumbstick.menu import AutoPause, MenuController, MenuHost
from thumbstick.onscreen import GameKeys, OnScreenDrawing, OnScreenTools
from thumbstick.players import Phone, Seat, Seats
from thumbstick.replay import ReplaySession
from thumbstick.routing.capture import CaptureSession
from thumbstick.routing.combo import ComboTable
from thumbstick.routing.devices import Devices
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.layer import LayerStack
from thumbstick.routing.pointer import PointerTracker
from thumbstick.routing.router import Router
from thumbstick.routing.routes import Routes
from thumbstick.settings import Profile, Store
from thumbstick.touch import TouchScreen


class PhoneServer(Protocol):
    """What brings phones to the game. `code` is the QR code of `url`, with True for dark."""

    url: str
    code: Sequence[Sequence[bool]]

    def receive(self) -> None:
        """A tick begins: feed what the phones have sent."""

    def send(self) -> None:
        """A tick has ended: show the phones what has changed."""


class Core:
    """Makes each part in turn, and passes a change in one of them on to the others."""

    def __init__(
        self,
        document: Document,
        platform: Platform,
        store: Store | None,
        *,
        players: int,
        menu: bool,
        y_up: bool,
    ) -> None:
        self.document = document
        self.platform = platform
        self.screen: Screen | None = None
        self.has_system_keyboard = False
        self._focus_losses = 0
        self.revision = 0  # rises whenever settings, words or the screen change
        self._capture: CaptureSession | None = None  # the latest capture
        self.phones: PhoneServer | None = None
        self._phone_feeds: dict[Phone, TouchFeed] = {}

        kinds = {name: action.kind for name, action in document.actions.items()}
        actions = {**document.actions, **built_in.ACTIONS}
        times = {name: dict(each.times) for name, each in document.actions.items() if each.times}
        always = {name for name, action in document.actions.items() if action.always}
        self.action_table = table = ActionTable(kinds, document.tuning, y_up, times, always)
        self.lettering = lettering = Lettering(theme=Theme(**document.theme))
        self.phone_lettering = Lettering(theme=lettering.theme)  # a phone lacks the game's font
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
        effects = Effects(self._resize, self._prefer, self.restyle, self._lose_focus)
        self.feed = Feed(inbox, seats, table, effects)
        combos = ComboTable(document.combos, actions)
        self.stack = stack = LayerStack(actions, combos, seats, self._restack)
        self.devices = Devices(stack, seats, Routes(actions, self.bindings, players, inbox, y_up))
        self.wrapped = GameKeys(document, stack, seats) if document.wrapped else None
        self._make_screen = partial(
            TouchScreen,
            document,
            seats,
            DirectInput(self.devices, stack),
            y_up=y_up,
            menu=menu,
            pressed=self._widget_pressed,
            keys=self.wrapped,
        )
        self.touch = touch = self._make_screen(lettering)
        self._screens: dict[Controller, TouchScreen] = {seats.keyboard: touch}  # and each phone's
        pointer = PointerTracker(self.devices, seats, table)
        self.on_screen: OnScreenTools | None = None
        self.on_screen_drawing: OnScreenDrawing | None = None
        if OnScreenTools.are_used(document):
            self.on_screen = OnScreenTools(
                document,
                table,
                self.devices,
                seats,
                pointer,
                touch,
                lambda: self.has_system_keyboard,
                self.wrapped,
                self._screens,
            )
            self.on_screen_drawing = OnScreenDrawing(self.on_screen, seats, touch, lettering)
        self.router = Router(
            self.devices,
            seats,
            inbox,
            touch,
            table,
            pointer,
            self.on_screen,
            declares_layers=len(document.layers) > 2,
        )
        self.replays = replays = ReplaySession(document, table, self.router, seats)
        self.haptics = Haptics(self.mixer, seats, lambda: stack.pausing or replays.showing_a_pause)
        self.hints, self.menu_hints = (
            Hinter(
                known,
                document.combos,
                self.bindings,
                platform,
                seats,
                inbox,
                lettering,
                self.touch_of,
                y_up,
                self.on_screen.keyboard_labels if self.on_screen else None,
            )
            for known in (document.actions, built_in.ACTIONS)
        )
        self.play = stack.create(document.layers["play"], table)
        stack.set_open(self.play, True)
        self.menu = self._make_menu(opens_by_input=menu)

    def _make_menu(self, *, opens_by_input: bool) -> MenuController:
        host = MenuHost(
            self.document,
            self.platform,
            self.action_table.y_up,
            self.seats,
            self.profile,
            self.lettering,
            self.menu_hints,
            self.touch,
            screen=lambda: self.screen,
            revision=lambda: self.revision,
            replaying=lambda: self.replays.playing,
            capturing=lambda: self.capturing,
            capture=lambda device, player: self.capture(device, player, interruptible=True),
            vibrate=lambda seat: self.mixer.play("hit", seat, 1.0),
            show_keys=self.wrapped.show_keys if self.wrapped else None,
            phone_link=lambda: (self.phones.url, self.phones.code) if self.phones else None,
            touch_of=self.touch_of,
        )
        return MenuController(
            host,
            self.stack,
            opens_by_input=opens_by_input,
            auto_pause=AutoPause(self.seats, lambda: self._focus_losses),
            press_item=self.tap,
            changed=self.router.menu_changed,
            menu_is_replayed=lambda: self.menu_is_next,
        )

    def bindings(self, player: int) -> BindingTable:
        """All that is in force for a player: the game's bindings and the built-in menu's."""
        return self.profile.with_menu(player)

    def touch_of(self, seat: Seat) -> TouchScreen | None:
        """A player's touch screen: their phone, or the window. With both, the one used last."""
        has_window = seat is self.seats.at_keyboard
        if seat.phone and (seat.by_phone or not has_window):
            return self._screens[seat.phone]
        return self.touch if has_window else None

    def set_phones(self, phones: PhoneServer | None) -> None:
        self.phones = phones
        self.revision += 1  # the menu shows the link

    def add_phone(self, phone: Phone) -> tuple[TouchFeed, TouchScreen]:
        """A phone has connected. Its input goes in the feed, and the screen has its picture."""
        screen = self._screens[phone] = self._make_screen(self.phone_lettering, phone=phone)

        def resize(size: Screen) -> None:
            screen.resize(size)
            self.router.invalidate()

        feed = self._phone_feeds[phone] = TouchFeed(self.inbox, phone, resize)
        self.inbox.add(Call((phone, "add"), partial(self.router.add_phone, phone, screen)))
        return feed, screen

    def remove_phone(self, phone: Phone) -> None:
        """A phone has gone. The next tick cancels what it held."""

        def remove() -> None:
            self.router.remove_phone(phone)
            del self._screens[phone]

        cancel_fingers(self._phone_feeds.pop(phone))
        self.inbox.add(Call((phone, "remove"), remove))

    @property
    def capturing(self) -> bool:
        return self._capture is not None and not self._capture.done

    def capture(
        self,
        device: Device,
        player: int,
        *,
        interruptible: bool = False,
    ) -> CaptureSession:
        if device not in DEVICES:
            raise UsageError(unknown("device", device, DEVICES))
        seat, top = self.seats[player], self.stack.top
        self.end_capture()
        self._capture = CaptureSession(
            device, seat, top, self.inbox.pads.values(), interruptible=interruptible
        )
        self.router.intercept_in_turn(self._capture)
        return self._capture

    def tap(self, action: str) -> None:
        """Press and release a menu item in the next tick, in the frame that `tick` returns."""
        self.router.tap(self.play, action)

    @property
    def menu_is_next(self) -> bool:
        """Whether a replay is about to show the ticks of a menu that was open when it was made."""
        return self.replays.menu_is_next

    def end_capture(self) -> None:
        if self._capture:
            self._capture.cancel()

    def tick_replay(self, dt: int, in_menu: bool) -> None:
        """The router's tick, while a replay is recorded or played."""
        self.replays.tick(dt, in_menu)
        if self.replays.showing_a_pause:
            self.mixer.stop()
        self.follow_replay(in_menu)

    def follow_replay(self, in_menu: bool) -> None:
        """The touch widgets stay away during a replay, unless the viewer opens the menu."""
        for screen in self._screens.values():
            if screen.keep_away(self.replays.playing and not in_menu):
                self.router.invalidate()

    def restyle(self) -> None:
        """What we draw has to be worked out again."""
        self.revision += 1
        self.router.invalidate()
        self.hints.forget()
        self.menu_hints.forget()
        self.phone_lettering.theme = self.lettering.theme
        self.phone_lettering.translator = self.lettering.translator
        for screen in self._screens.values():
            screen.restyle()

    def _settings_changed(self) -> None:
        self.restyle()
        if not self.profile.players[0].haptics:
            self.mixer.stop()

    def _lose_focus(self) -> None:
        self._focus_losses += 1
        for feed in self._phone_feeds.values():
            cancel_fingers(feed)
        self.mixer.stop()

    def _restack(self) -> None:
        self.router.invalidate()
        if self.stack.pausing:
            self.mixer.stop()

    def _resize(self, screen: Screen) -> None:
        self.screen = screen
        self.revision += 1
        self.router.invalidate()
        self.touch.resize(screen)

    def _prefer(self, device: InHand) -> None:
        self.seats.prefer(device)
        self.router.invalidate()

    def _widget_pressed(self, player: int, action: Action) -> None:
        if action.haptic is None:
            self.mixer.play("tap", self.seats.all[player], 1.0)
