"""The tests that come with pygame-ce pass under `wrap`. tests/platforms has the original pygame."""

import sys

from rigs.pygames_own_tests import compare

KNOWN = {
    # A game draws on a surface of its own, which is scaled into the real window's.
    "window_test.WindowTypeTest.test_from_display_module",
    "window_test.WindowTypeTest.test_window_surface_with_display_module",
    # We do the scaling of pygame.SCALED, so that window has no renderer to borrow.
    "render_test.RendererTest.test_refcount_from_window",
}


def test_all_that_pass_alone_pass_when_wrapped_but_for_the_known_three(tmp_path):
    passing, errors = compare([sys.executable], tmp_path)

    assert passing > 450
    assert errors.keys() == KNOWN, errors
