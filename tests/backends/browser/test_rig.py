"""The rig itself: a browser that breaks must fail a test, and not make the run wait for ever."""

import pytest
from playwright.sync_api import Error

from rigs import browser


def test_a_call_to_a_page_that_crashes_raises_an_error(request, capsys):
    with browser.blank(request) as visitor, pytest.raises(Error, match="closed"):
        visitor.cdp.send("Page.crash")

    assert "The page crashed." in capsys.readouterr().out
