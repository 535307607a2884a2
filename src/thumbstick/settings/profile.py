"""All players' settings, loaded from a store and saved to it."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from thumbstick.binding.model import BindingTable
from thumbstick.document.faults import Faults
from thumbstick.document.model import Document
from thumbstick.document.tables import Table
from thumbstick.errors import SettingsError
from thumbstick.settings import file
from thumbstick.settings.bindings import AllBindings
from thumbstick.settings.player import Settings
from thumbstick.settings.store import Store

log = logging.getLogger("thumbstick")
_MAX_WARNINGS = 20


class Profile:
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
        self.all_bindings = self.keymap = AllBindings(
            document, platform, players, menu=menu, y_up=y_up
        )
        self.players = tuple(Settings(n, self.all_bindings, self._assign) for n in range(players))
        self.save_failed = False
        self._store = store
        self._unknown: Table = {}
        self._needs_backup = False
        self._changed: Callable[[], None] = lambda: None
        if store is not None:
            self.use(store)
        self._changed = changed

    def bindings(self, player: int) -> BindingTable:
        """One player's bindings with every overlay applied; the same table until they change."""
        return self.all_bindings.tables[player]

    def use(self, store: Store) -> None:
        """Load from `store`, and save to it from now on. What cannot be used is logged."""
        self._store, self._unknown = store, {}
        faults = Faults(str(store))
        try:
            text = store.read()
            data = {} if text is None else file.parse(text)
        except (OSError, ValueError) as error:
            faults.add((), str(error))
        else:
            self._load(data, faults)
        for line in faults.lines[:_MAX_WARNINGS]:
            log.warning("%s (defaults stand in for settings that cannot be read)", line)
        self._needs_backup = bool(faults.lines)

    def save(self) -> None:
        if self._store is None:
            return
        self.save_failed = False
        try:
            text = file.dump([vars(own) for own in self.players], self.all_bindings, self._unknown)
            if self._needs_backup:
                self._store.back_up()
                self._needs_backup = False
            self._store.write(text)
        except (OSError, ValueError) as error:
            self.save_failed = True
            raise SettingsError(f"cannot save the settings to {self._store}: {error}") from error

    def save_or_warn(self) -> None:
        try:
            self.save()
        except SettingsError as error:
            log.warning("%s", error)

    def _load(self, data: Table, faults: Faults) -> None:
        all_bindings = self.all_bindings
        found = file.Reader(data, all_bindings, len(self.players), faults)
        self._unknown = data
        all_bindings.adopt(
            {**all_bindings.chosen, **found.chosen}, {**all_bindings.kept, **found.kept}
        )
        while crowding := all_bindings.crowding(all_bindings.current):
            undone = {rival if rival in all_bindings.chosen else pause for pause, rival in crowding}
            for player, action, device in sorted(undone):
                path = ("players", player, "bindings", action, device)
                faults.add(path, "'pause' opens the menu, so it cannot share its input")
            all_bindings.adopt(
                {e: b for e, b in all_bindings.chosen.items() if e not in undone}, all_bindings.kept
            )
        for player, values in enumerate(found.values):
            self._assign(player, values)

    def _assign(self, player: int, values: Mapping[str, Any]) -> None:
        """Store checked values, and say that something has changed."""
        vars(self.players[player]).update(values)
        for other in self.players:
            vars(other)["haptics"] = self.players[player].haptics
        self._changed()
