"""All players' settings and the game's options, loaded from a store and saved to it."""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from thumbstick.binding.grammar import chord_text
from thumbstick.binding.model import BindingTable
from thumbstick.document import built_in
from thumbstick.document.faults import Faults
from thumbstick.document.model import Document
from thumbstick.document.platforms import PLATFORMS
from thumbstick.errors import SettingsError
from thumbstick.settings import file
from thumbstick.settings.bindings import AllBindings, Withheld
from thumbstick.settings.fields import Situation, fields_for
from thumbstick.settings.file import SettingsFile
from thumbstick.settings.merging import merge_bindings
from thumbstick.settings.options import Options
from thumbstick.settings.player import Settings
from thumbstick.settings.store import Store
from thumbstick.settings.values import FieldHandle, FieldValues

log = logging.getLogger("thumbstick")
_MAX_WARNINGS = 20


class Profile:
    """All that one copy of a game keeps between runs.

    `changed` is called after each change.
    """

    def __init__(
        self,
        document: Document,
        *,
        platform: str,
        players: int,
        menu: bool,
        store: Store | None,
        changed: Callable[[], None],
        y_up: bool = False,
    ) -> None:
        self.save_failed = False
        self._store = store
        self._platform = PLATFORMS[platform]
        self._defaults = partial(AllBindings, document, platform, players, menu=menu, y_up=y_up)
        self._with_menu: dict[int, tuple[object, BindingTable]] = {}  # each with its source
        # If the file is lost, its entries that we do not know are written again from this text.
        self._last_text = "{}"
        self._backed_up: list[str] = []  # the faults of a file that we kept but could not replace
        faults = Faults(str(store))
        stored = self._read(faults) or SettingsFile({}, self._defaults(), faults)
        self._fields = fields = fields_for(document)
        own = [field for field in fields if not field.shared]
        self._shared = FieldValues((f for f in fields if f.shared), stored.shared, changed)
        self._own = [FieldValues(own, values, changed) for values in stored.players]
        self._options = FieldValues(document.options.values(), stored.options(faults), changed)

        self.all_bindings = stored.bindings
        self.options = Options(self._options)
        self.players = tuple(
            Settings(player, (values, self._shared), stored.bindings, changed)
            for player, values in enumerate(self._own)
        )
        self._changed = changed
        self._warn(faults)

    def borrow_options(self, store: Store) -> None:
        """Take on just the options of a store, which is not ours to write to until `keep_in`."""
        with suppress(OSError, ValueError):  # `keep_in` tells of what is wrong.
            stored = SettingsFile(file.parse(store.read() or "{}"), self._defaults(), Faults())
            self._options.load(stored.options(Faults()))

    def keep_in(self, store: Store) -> None:
        """Begin to use a store, and take on what it holds. Changes made so far lie over that."""
        self._store, faults, ours = store, Faults(str(store)), self.all_bindings
        if stored := self._read(faults):
            merge_bindings(ours, stored.bindings)
            ours.adopt(stored.bindings.chosen, stored.bindings.kept)
            ours.unsaved = stored.bindings.unsaved
            groups = self._shared, *self._own, self._options
            found = stored.shared, *stored.players, stored.options(faults)
            for values, each in zip(groups, found, strict=True):
                values.load(each)
            self._changed()
        self._warn(faults)

    def bindings(self, player: int) -> BindingTable:
        """One player's bindings. It is the same object until that player's bindings change."""
        return self.all_bindings.tables[player]

    def with_menu(self, player: int) -> BindingTable:
        """All that a player's inputs drive: the game's actions and those of the built-in menu.

        This too is the same object until it changes.
        """
        own, settings = self.bindings(player), self.players[player]
        source = own, settings.pad_enabled, settings.swap_confirm
        if player not in self._with_menu or self._with_menu[player][0] != source:
            menu = built_in.bindings(
                self.all_bindings.document,
                own,
                keyboard=player == 0 or not self.all_bindings.sharing,
                swap_confirm=settings.swap_confirm,
            )
            live = {key: own[key] for key in own if settings.pad_enabled or key[1] != "pad"}
            self._with_menu[player] = source, {**live, **menu}
        return self._with_menu[player][1]

    def withheld(self) -> list[Withheld]:
        """Every player's defaults that are out of use, because a choice has their input."""
        return self.all_bindings.withheld

    def offered(self, player: int, **screen: bool) -> list[FieldHandle]:
        """The menu's rows for a player: the options, then our fields that have an effect now.

        `screen` has the fields of a `Situation` that tell of the player's touch screen.
        """
        own, shared = self._own[player], self._shared
        document, values = self.all_bindings.document, {**own.current, **shared.current}
        now = Situation(document, self._platform, self.bindings(player), values, **screen)
        options = [FieldHandle(field, True, self._options) for field in document.options.values()]
        return options + [
            FieldHandle(field, False, shared if field.shared else own)
            for field in self._fields
            if field.label and (field.has_effect is None or field.has_effect(now))
        ]

    def reset_everything(self) -> None:
        """Put back every player's fields and bindings, and the game's options."""
        for settings in self.players:
            settings.reset()
        self.options.reset()

    def save(self) -> None:
        """Write our changes over what is stored now. A missing or damaged file is written whole."""
        if self._store is None:
            return
        self.save_failed = False
        try:
            self._write(self._store)
        except (OSError, ValueError) as error:
            self.save_failed = True
            raise SettingsError(f"cannot save the settings to {self._store}: {error}") from error
        for part in (self._shared, self._options, *self._own):
            part.mark_saved()
        self.all_bindings.mark_saved()

    def save_changes(self) -> None:
        """Save if anything has changed. A failure is logged and sets `save_failed`."""
        values = self._shared, self._options, *self._own
        bindings = self.all_bindings
        if bindings.unsaved or bindings.unsaved_resets or any(each.unsaved for each in values):
            try:
                self.save()
            except SettingsError as error:
                log.warning("%s", error)

    def _warn(self, faults: Faults) -> None:
        for line in faults.lines[:_MAX_WARNINGS]:
            log.warning("%s (defaults stand in for settings that cannot be read)", line)
        for lost in [each for each in self.withheld() if each.left_unbound][:_MAX_WARNINGS]:
            log.warning(
                "player %d's %r has lost %r, which player %d chose for %r, and has nothing else",
                lost.entry.player + 1,
                lost.entry.action,
                chord_text(lost.chord),
                lost.taken_by.player + 1,
                lost.taken_by.action,
            )

    def _read(self, faults: Faults) -> SettingsFile | None:
        """What is stored now, or None if that is missing or cannot be read at all."""
        try:
            text = self._store.read() if self._store else None
            if text is None:
                return None
            data = file.parse(text)
        except (OSError, ValueError) as error:
            faults.add((), str(error))
            return None
        self._last_text = text
        return SettingsFile(data, self._defaults(), faults)

    def _write(self, store: Store) -> None:
        faults, ours = Faults(), self.all_bindings
        stored = self._read(faults)
        whole = stored is None
        if stored is None:
            stored = SettingsFile(json.loads(self._last_text), self._defaults(), Faults())
            stored.bindings.adopt(ours.chosen, ours.kept)
        else:
            merge_bindings(ours, stored.bindings)
        stored.put(self._shared, self._options, self._own, whole)
        text = stored.text()
        if faults.lines and faults.lines != self._backed_up:
            store.back_up()
            self._backed_up = faults.lines
        before = {"version": file.VERSION, **json.loads(self._last_text)}
        if whole or faults.lines or json.loads(text) != before:
            store.write(text)
            self._last_text, self._backed_up = text, []
