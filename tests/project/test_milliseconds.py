"""A game that gives `tick` milliseconds in place of seconds."""

import pytest

from support.helpers import DT, game


@pytest.mark.parametrize(
    ("times", "warnings"), [([16] * 99, 1), ([16, 17, 0] + [16, 17] * 50, 1), ([30, DT] * 50, 0)]
)
def test_milliseconds_again_and_again_get_one_warning(times, warnings, caplog):
    controls = game({"jump": {}})
    assert [controls.tick(dt).dt for dt in times] == pytest.approx(times, abs=1e-6)
    assert sum("milliseconds" in record.message for record in caplog.records) == warnings
