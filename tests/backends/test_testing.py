"""The public scenarios find the mistakes that a backend's author makes."""

import pytest

from thumbstick.testing import SCENARIOS, Driver, check, make_controls


class Keys(Driver):
    def key(self, name, down):
        self.controls.feed.key(name, down)


class LosesReleases(Keys):
    def key(self, name, down):
        if down:
            super().key(name, down)


class AlsoPressesShift(Keys):
    """The scenario's own assertions pass, and only the comparison of frames shows it."""

    def key(self, name, down):
        super().key(name, down)
        super().key("left_shift", down)


def play_every_scenario_of_keys(kind):
    scenarios = [scenario for scenario, needs in SCENARIOS.items() if needs == {"keys"}]
    for scenario in scenarios:
        check(kind(make_controls()), scenario)
    return len(scenarios)


def test_a_sound_backend_passes():
    assert play_every_scenario_of_keys(Keys) > 0


@pytest.mark.parametrize(("kind", "message"), [(LosesReleases, None), (AlsoPressesShift, "tick 1")])
def test_a_faulty_backend_fails(kind, message):
    with pytest.raises(AssertionError, match=message):
        play_every_scenario_of_keys(kind)
