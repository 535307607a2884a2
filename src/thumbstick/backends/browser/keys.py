"""Keys by position, what the layout prints on them, and typed text."""

import json
import re
import unicodedata
from string import digits

from thumbstick import Controls, Feed
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.hooks import Hooks
from thumbstick.backends.common import US_CHARACTERS, HeldKeys, capital, key_names, remapped_key

MODIFIERS = ("Shift", "Control", "Alt", "Meta")
ZOOM = ("+", "=", "-", "_", "0")  # with Ctrl or Command
# The top row is known by its digits, even on layouts where they need Shift.
LABELLED = US_CHARACTERS.keys() - {"space", *digits}

NAMES = key_names("browser")


class Keyboard:
    """Feeds the page's keys and text, and decides which shortcuts stay the browser's."""

    def __init__(
        self, controls: Controls, feed: Feed, hooks: Hooks, stage: dom.Js, listeners: dom.Listeners
    ) -> None:
        self._controls = controls
        self._feed = feed
        self._hooks = hooks
        self._keys = HeldKeys(feed, mac=dom.is_apple())
        self._modifiers: dict[str, str] = {}  # the keys that have turned one on, with its name
        self._layout: dict[str, str] = {}  # what the browser says, where it does
        self._seen: dict[str, str] = {}  # what keys have typed since
        self._wants_text = False
        self._after_dead_key = False
        # Dead keys, input methods, pasting and a phone's keyboard all need a real field.
        self._field = field = dom.add(stage, "input", "thumbstick-field")
        field.disabled = True
        for help in ("autocomplete", "autocorrect", "autocapitalize"):
            field.setAttribute(help, "off")
        field.spellcheck = False
        listeners.on(dom.window(), "keydown", self._press)
        listeners.on(dom.window(), "keydown", self._type_with_no_field)
        listeners.on(dom.window(), "keyup", self._release)
        listeners.on(dom.window(), "focus", lambda _: self._read_layout())
        listeners.on(field, "input compositionend", self._type)
        # A phone shows its keyboard only from within a tap.
        listeners.on(stage, "pointerup", lambda _: self._focus_field())
        self._read_layout()

    def want_text(self, wanted: bool) -> None:
        if wanted != self._wants_text:
            self._wants_text = wanted
            self._field.blur()
            self._field.disabled = not wanted
            self._focus_field()

    def check_modifiers(self, event: dom.Js) -> None:
        """Let go of modifiers whose key-up went elsewhere, as to a context menu."""
        for name, modifier in tuple(self._modifiers.items()):
            if not event.getModifierState(modifier):
                self._let_go(name)

    def release_all(self) -> None:
        """Let go of every key, because a menu of the browser's will swallow their key-ups."""
        for name in sorted(self._keys.down):
            self._let_go(name)

    def leave_forms(self) -> None:
        if form := self._form():
            form.blur()

    def forget(self) -> None:
        self._keys.forget()
        self._modifiers.clear()

    def _press(self, event: dom.Js) -> None:
        name, key, accented = _name(event), getattr(event, "key", ""), self._after_dead_key
        if key not in (*MODIFIERS, "AltGraph", "CapsLock"):
            self._after_dead_key = key == "Dead"
        # 229 is a key that an input method has taken.
        if name is None or event.isComposing or event.keyCode == 229 or self._form():
            return
        if self._is_soft(event, name) and self._hooks.soft_key(name):
            event.preventDefault()
            return
        char = key if len(key) == 1 else None
        if char and accented:
            # A dead key and then A gives "â". The key is still A, in bindings and in hints.
            char = " " if name == "space" else unicodedata.normalize("NFD", char)[0]
        if not self._is_the_browsers(event, name, char):
            event.preventDefault()
        if event.repeat:
            return
        if key != "AltGraph":  # the feed knows its false Ctrl only if nothing comes between them
            self.check_modifiers(event)
        if name in self._keys.down:  # its key-up was lost
            self._let_go(name)
        changed = accented or event.shiftKey or event.altKey or event.getModifierState("AltGraph")
        if char and not changed:
            self._learn(name, char)
        if key in MODIFIERS and event.getModifierState(key):
            self._modifiers[name] = key
        self._keys.press(name, char)

    def _is_soft(self, event: dom.Js, name: str) -> bool:
        from_phone = not getattr(event, "code", "") and name in ("enter", "backspace")
        return from_phone and not self._controls.wants_text

    def _type_with_no_field(self, event: dom.Js) -> None:
        key = getattr(event, "key", "")  # autofill sends events with no key
        if len(key) == 1 and not (self._wants_text or self._form()):
            command = (event.ctrlKey or event.metaKey) and not event.getModifierState("AltGraph")
            if not command:
                self._hooks.typed(key)

    def _release(self, event: dom.Js) -> None:
        name = _name(event)
        if name is None:
            return
        if name in self._keys.down and event.key == "Alt":
            event.preventDefault()  # or the browser's menu bar takes the focus
        self._let_go(name)
        self.check_modifiers(event)

    def _let_go(self, name: str) -> None:
        self._modifiers.pop(name, None)
        self._keys.release(name)

    def _form(self) -> dom.Js:
        """The field with the focus, if it is in a form that the page shows over the game."""
        active = dom.window().document.activeElement
        fields = "input, textarea, select, [contenteditable]"
        return active if active and active != self._field and active.matches(fields) else None

    def _is_the_browsers(self, event: dom.Js, name: str, char: str | None) -> bool:
        """Shortcuts such as F5 and Ctrl+R go on working, unless the game has a use for them."""
        commands = {"ctrl"} if event.ctrlKey else set()
        commands |= {"meta"} if event.metaKey else set()
        if event.getModifierState("AltGraph"):  # which Windows reports as Ctrl and Alt
            commands.clear()
        if self._wants_text and _enters_text(event, name, char, bool(commands)):
            return True
        if not (commands or re.fullmatch(r"f\d+", name)) or char in ZOOM:
            return False
        return not (self._controls.is_capturing or self._is_bound(name, char, commands))

    def _is_bound(self, name: str, char: str | None, commands: set[str]) -> bool:
        """Whether the game wants this key while Ctrl or Command, as in `commands`, is down.

        A game that crouches with Ctrl and walks with S wants Ctrl+S as much as one that saves.
        """
        names = {name, f"'{char}'"} if char else {name}
        if char and not char.isascii() and name in US_CHARACTERS:
            names.add(f"'{US_CHARACTERS[name]}'")  # Ctrl+Z on a Russian keyboard
        bound = [
            [_either_side(each) for each in chord] for chord in self._controls.bound_inputs("keys")
        ]
        actions = {chord[-1] for chord in bound}
        key = {_either_side(each) for each in names}
        return any(chord[-1] in key and commands <= {*chord, *actions} for chord in bound)

    def _type(self, event: dom.Js) -> None:
        if not getattr(event, "isComposing", False):
            self._feed.text(self._field.value)
            self._field.value = ""

    def _focus_field(self) -> None:
        if self._wants_text:
            self._field.blur()  # a field that has the focus already brings up no keyboard
            self._field.focus(preventScroll=True)

    def _read_layout(self) -> None:
        dom.script().readLayout(dom.ffi().create_once_callable(self._use_layout))

    def _use_layout(self, text: str) -> None:
        layout = {NAMES[code]: char for code, char in json.loads(text).items() if code in NAMES}
        if layout != self._layout:
            self._layout, self._seen = layout, {}
            self._relabel()

    def _learn(self, name: str, char: str) -> None:
        """Only Chromium tells the layout, and it does not say when that changes."""
        known = self._seen.get(name) or self._layout.get(name) or US_CHARACTERS.get(name)
        if known and known.lower() != char.lower():
            self._seen[name] = char
            self._relabel()
            self._read_layout()

    def _relabel(self) -> None:
        chars = self._layout | self._seen
        self._feed.key_labels({name: capital(chars[name]) for name in chars.keys() & LABELLED})


def _enters_text(event: dom.Js, name: str, char: str | None, command: bool) -> bool:
    """Whether the key types or pastes, which only the browser can do."""
    if event.key == "Paste" or (event.key == "Insert" and event.shiftKey):
        return True
    if command:  # where the layout has no V, the key in its place pastes
        return char in ("v", "V") or (name == "v" and not (char or "").isascii())
    return bool(char) or event.key in ("Dead", "Compose")


def _name(event: dom.Js) -> str | None:
    # A phone's keyboard gives Enter and Backspace no code. Autofill sends events with neither.
    key = getattr(event, "key", "")
    position = NAMES.get(getattr(event, "code", "") or key)
    return position and remapped_key(position, "left_ctrl" if key == "Control" else NAMES.get(key))


def _either_side(name: str) -> str:
    """Either Ctrl key is "ctrl", and so on."""
    return name.removeprefix("left_").removeprefix("right_")
