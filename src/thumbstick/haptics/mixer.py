"""Mixes each player's patterns into commands for what they hold."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple, Protocol

from thumbstick.document.haptics import BUILT_IN
from thumbstick.document.model import Pattern
from thumbstick.frame import SECOND, microseconds
from thumbstick.input.pad import Pad
from thumbstick.input.queue import Inbox
from thumbstick.players import Phone, Seat, Seats

# No command outlasts this, so a game that hangs goes quiet.
LONGEST_COMMAND = SECOND
MAX_VOICES = 64

Motors = Pad | Phone | Literal["own"]  # the last is the phone that the game itself runs on


class Output(Protocol):
    """What a backend provides. Strengths are 0..1, and zero stops."""

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None: ...
    def vibrate(self, strength: float, seconds: float) -> None: ...


class Voice:
    """One playing of a pattern."""

    def __init__(self, pattern: Pattern, strength: float, now: int, motors: Motors) -> None:
        self.motors = motors
        self.strong, self.weak = pattern.strong * strength, pattern.weak * strength
        self.length = microseconds(pattern.duration - pattern.stretch * (1 - strength))
        self.gap = microseconds(pattern.gap)
        self.pulses_left = pattern.count
        self.next_pulse = self.until = now

    def advance(self, now: int) -> bool:
        """False once it is over. A pulse that fell between two ticks starts late, not never."""
        if self.pulses_left and now >= self.next_pulse:
            self.pulses_left -= 1
            self.next_pulse += self.gap
            self.until = now + self.length
        return bool(self.pulses_left) or now < self.until


class Command(NamedTuple):
    """What some motors were told to do, and the time at which they stop by themselves."""

    motors: Motors
    strong: float
    weak: float
    until: int


class Mixer:
    """Keeps the patterns that are playing, and tells the output only when their mix changes."""

    def __init__(self, patterns: Mapping[str, Pattern], seats: Seats, inbox: Inbox) -> None:
        self.patterns = {**BUILT_IN, **patterns}
        self.output: Output | None = None
        self.busy = False  # `tick` has work to do
        self._seats = seats
        self._inbox = inbox
        self._now = 0  # stands still while nothing plays or cools down
        self._voices: dict[Seat, list[Voice]] = {}
        self._cooling: dict[tuple[Seat, str], int] = {}
        self._commands: dict[Seat, Command] = {}

    def play(self, name: str, seat: Seat, strength: float) -> None:
        """Start at once, pause or no pause."""
        pattern, motors = self.patterns[name], self._motors(seat)
        # A phone belongs to this game alone, whichever window has the focus.
        ours = self._inbox.focused or isinstance(motors, Phone)
        audible = seat.settings.haptics and ours and strength > 0
        if not (motors and audible) or (seat, name) in self._cooling:
            return
        if pattern.cooldown:
            self._cooling[seat, name] = self._now + microseconds(pattern.cooldown)
        voice = Voice(pattern, min(strength, 1.0), self._now, motors)
        voice.advance(self._now)
        self._voices[seat] = [*self._voices.get(seat, ())[1 - MAX_VOICES :], voice]
        self.busy = True
        self._mix(seat)

    def tick(self, dt: int) -> None:
        now = self._now = self._now + dt
        self._cooling = {key: until for key, until in self._cooling.items() if until > now}
        for seat, voices in tuple(self._voices.items()):
            voices[:] = [each for each in voices if each.advance(now) and self._there(each.motors)]
            self._mix(seat)
            if not voices:
                del self._voices[seat]
        self.busy = bool(self._voices or self._cooling)

    def stop(self) -> None:
        self._voices.clear()
        for seat in tuple(self._commands):
            self._mix(seat)

    def _motors(self, seat: Seat) -> Motors | None:
        if seat is self._seats.at_keyboard and self._seats.window_in_hand:
            return "own"
        held = seat.handheld
        switched_off = isinstance(held, Pad) and not seat.settings.pad_enabled
        return held if held and self._there(held) and not switched_off else None

    def _there(self, motors: Motors) -> bool:
        if isinstance(motors, Phone):
            return bool(motors.players)
        return motors == "own" or self._inbox.pads.get(motors.id) is motors

    def _wanted(self, seat: Seat) -> Command | None:
        """The strongest of each motor, until a voice that ends changes that."""
        motors, scale = self._motors(seat), seat.settings.haptics_strength
        voices = [voice for voice in self._voices.get(seat, ()) if self._now < voice.until]
        strong = max((voice.strong for voice in voices), default=0)
        weak = max((voice.weak for voice in voices), default=0)
        if not (motors and scale and (strong or weak)):
            return None
        until = min(
            max(voice.until for voice in voices if voice.strong == strong),
            max(voice.until for voice in voices if voice.weak == weak),
        )
        return Command(motors, strong * scale, weak * scale, until)

    def _mix(self, seat: Seat) -> None:
        now, wanted, running = self._now, self._wanted(seat), self._commands.pop(seat, None)
        if running and running.until <= now:
            running = None  # it has stopped by itself
        if running and (not wanted or wanted.motors != running.motors):
            self._send(Command(running.motors, 0.0, 0.0, now))
        if wanted is None:
            return
        enough = min(wanted.until, now + LONGEST_COMMAND // 2)
        if running and running[:3] == wanted[:3] and running.until >= enough:
            self._commands[seat] = running
        else:
            self._commands[seat] = wanted._replace(until=min(wanted.until, now + LONGEST_COMMAND))
            self._send(self._commands[seat])

    def _send(self, command: Command) -> None:
        motors, strong, weak, until = command
        seconds = (until - self._now) / SECOND
        if isinstance(motors, Phone):
            motors.vibrate(max(strong, weak), seconds)
        elif self.output is None or not self._there(motors):
            return
        elif motors == "own":
            self.output.vibrate(max(strong, weak), seconds)
        else:
            self.output.rumble(motors.id, strong, weak, seconds)
