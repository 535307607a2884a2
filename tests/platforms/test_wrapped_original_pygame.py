"""The tests that come with the original pygame pass under `wrap`."""

from rigs.pygames_own_tests import compare


def test_all_that_pass_alone_pass_when_wrapped(original_pygame, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)

    passing, errors = compare(original_pygame.words, tmp_path)

    assert passing > 400
    assert not errors
