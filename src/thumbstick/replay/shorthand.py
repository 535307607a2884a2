"""Most ticks only move what the last one moved, and are written as a bare list of numbers."""

from thumbstick.replay.format import Line

Place = tuple[int, int, str]  # layer, player and action


class Shorthand:
    """The writer and the reader each have one, and show it every line in order."""

    def __init__(self) -> None:
        self._places: list[Place] = []

    def shorten(self, line: Line) -> Line | list[int]:
        last, self._places = self._places, _places(line)
        if last != self._places or not last or not line.keys() <= {"dt", "frames"}:
            return line
        numbers = [line["dt"]] if "dt" in line else []
        for _, _, change in line["frames"]:
            if change.keys() != {"move"}:
                return line
            for step in change["move"].values():
                numbers += step
        return numbers

    def expand(self, line: Line | list[int]) -> Line:
        if isinstance(line, dict):
            self._places = _places(line)
            return line
        has_dt = len(line) % 2
        steps = zip(self._places, line[has_dt::2], line[has_dt + 1 :: 2], strict=True)
        frames = [
            (index, player, {"move": {name: (x, y)}}) for (index, player, name), x, y in steps
        ]
        return {"frames": frames} | ({"dt": line[0]} if has_dt else {})


def _places(line: Line) -> list[Place]:
    frames = line.get("frames", ())
    return [
        (index, player, name)
        for index, player, new in frames
        if "move" in new
        for name in new["move"]
    ]
