"""`[options]`: the game's own sliders, switches and choices."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from types import MappingProxyType

from thumbstick.binding.wording import UnknownNameError, show
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.field import SETTINGS_PAGE, ChoiceField, Field, SliderField, SwitchField
from thumbstick.document.tables import Table, label_from
from thumbstick.errors import UsageError

_ONLY_FOR = {"range": "slider", "step": "slider", "choices": "choice"}


def read_options(tables: dict[str, Table], faults: Faults) -> Mapping[str, Field]:
    options = {}
    pages = {SETTINGS_PAGE.casefold(): SETTINGS_PAGE}
    for name, table in tables.items():
        path = ("options", name)
        if "kind" not in table or any(map(_is_faulty, table.values())):
            continue  # That has been reported, and further faults would only follow from it.
        for key, kind in _ONLY_FOR.items():
            if key in table and table["kind"] != kind:
                faults.add((*path, key), f"is only for kind = {kind!r}")
        page = _page(table.get("page", SETTINGS_PAGE), pages, (*path, "page"), faults)
        if field := _KINDS[table["kind"]](name, table, path, faults):
            label, default = table.get("label", label_from(name)), field.default
            try:
                default = exact_value(field, table.get("default", default))
            except UsageError as error:
                faults.add((*path, "default"), str(error).removeprefix(f"{name} "))
            options[name] = replace(field, default=default, label=label, page=page, shared=True)
    return MappingProxyType(options)


def exact_value(option: Field, value: object) -> object:
    """As `option.checked`, except that a number outside a slider's range is an error."""
    checked = option.checked(value)
    if isinstance(option, SliderField) and checked != value:
        wanted = f"a number from {option.low} to {option.high}"
        raise UsageError(f"{option.name} must be {wanted}, not {show(value)}")
    return checked


def _is_faulty(value: object) -> bool:
    return value is None or (isinstance(value, list) and None in value)


def _page(page: str, pages: dict[str, str], path: KeyPath, faults: Faults) -> str:
    """Pages that differ only in letter case are one page, spelled as it first was."""
    page = page.strip()
    if not page:
        faults.add(path, "must have a name; leave it out for the Settings page")
    elif page.casefold() == "controls":
        faults.add(path, f"{page!r} is the menu's page of bindings; choose another name")
    return pages.setdefault(page.casefold(), page)


def _switch(name: str, table: Table, path: KeyPath, faults: Faults) -> Field:
    return SwitchField(name=name)


def _slider(name: str, table: Table, path: KeyPath, faults: Faults) -> Field | None:
    (low, high), step = table.get("range", (0, 1)), table.get("step", SliderField.step)
    if low >= high:
        faults.add((*path, "range"), f"must go from low to high, not from {low} to {high}")
        return None
    if step > round(high - low, 9):
        faults.add((*path, "step"), f"is {step}, which is more than the range {low} to {high}")
    percent = (low, high) == (0, 1) and step < 1
    return SliderField(name=name, default=low, low=low, high=high, step=step, percent=percent)


def _choice(name: str, table: Table, path: KeyPath, faults: Faults) -> Field | None:
    choices = table.get("choices")
    if choices is None:
        faults.add((*path, "choices"), "is missing")
        return None
    for index, choice in enumerate(choices):
        if choice in choices[:index]:
            faults.add((*path, "choices", index), f"{show(choice)} is given twice")
    if isinstance(default := table.get("default"), str) and default not in choices:
        faults.add((*path, "default"), UnknownNameError("choice", default, choices))
        return None
    # A choice keeps its hyphens, since it may be "16-bit" or "-1".
    labels = {each: each[:1].upper() + each[1:].replace("_", " ") for each in choices}
    return ChoiceField(name=name, default=choices[0], choices=MappingProxyType(labels))


_KINDS: Mapping[str, Callable[[str, Table, KeyPath, Faults], Field | None]] = {
    "slider": _slider,
    "switch": _switch,
    "choice": _choice,
}
