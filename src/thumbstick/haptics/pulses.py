"""A vibration as a browser takes it."""

_PULSE, _SHORTEST_PULSE = 40, 10  # milliseconds


def pulses(strength: float, seconds: float) -> list[int]:
    """Milliseconds on and off in turn, for a vibration that lasts `seconds`.

    A page cannot set a phone's strength, so a `strength` under 1 is pulsed.
    """
    if not strength:
        return [0]
    duration, on = round(seconds * 1000), max(round(_PULSE * strength), _SHORTEST_PULSE)
    if on >= _PULSE:
        return [duration]
    starts = range(0, duration, _PULSE)
    return [time for start in starts for time in (min(on, duration - start), _PULSE - on)][:-1]
