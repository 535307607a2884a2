"""Safari, iOS, Firefox and Android lack features, and Pyodide raises an error on reading one."""

import re

import pytest

from rigs import browser, compat, pygame_page
from support import ROOT
from thumbstick import testing

SOURCE = ROOT / "src/thumbstick"
FOLDERS = ("backends/browser", "runner/page", "site/page")
# Some browser lacks each of these. Add one only when its every use allows for that.
GUARDED = {
    *("pointerLockElement", "exitPointerLock", "requestPointerLock", "movementX", "movementY"),
    *("keyboard", "getLayoutMap", "userActivation", "hasBeenActive", "vibrate"),
    *("vibrationActuator", "playEffect", "reset"),
    *("fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen"),
    *("audioSession", "featurePolicy", "wakeLock"),
}
# Our own objects, or other objects of the page, have these names too.
NAMESAKES = {"bytes", "filter", "install", "restore", "touched", "type", "viewport"}
# Where a browser lacks one of these, it has nothing to turn off or a prefixed twin beside it.
OPTIONAL_STYLES = {"user-select"}


def texts(*suffixes):
    paths = (path for folder in FOLDERS for path in (SOURCE / folder).glob("*"))
    return "\n".join(path.read_text("utf-8") for path in paths if path.suffix in suffixes)


def test_each_feature_that_we_use_is_in_every_browser_or_is_known_to_need_a_guard():
    code = texts(".py", ".js", ".html")
    used = {*re.findall(r"\.(\w+)", code), *re.findall(r'attr\(.*, "(\w+)"', code)}
    absent = {name for _, name in compat.absent_members()}
    assert "pointerLockElement" in used & absent
    assert sorted(used & absent - GUARDED - NAMESAKES) == []


def test_each_style_that_the_backend_needs_is_in_every_browser():
    known = compat.data()["css"]["properties"]
    used = set(re.findall(r"[{;\n]\s*([a-z][a-z-]+):", texts(".css")))
    assert {name for name in used if not compat.is_everywhere(known[name])} <= OPTIONAL_STYLES


@pytest.fixture(scope="module")
def lacking(request):
    viewport = dict(zip(("width", "height"), testing.SIZE, strict=True))
    with browser.blank(request, viewport=viewport) as visitor:
        visitor.page.add_init_script(compat.script_that_deletes_them())
        visitor.load()
        assert visitor.js("'pointerLockElement' in document || 'vibrate' in navigator") is False
        yield visitor


@pytest.fixture
def player(lacking):
    lacking.start(menu=True)
    yield lacking
    lacking.let_go()
    assert not lacking.errors


@pytest.mark.parametrize("scenario", testing.SCENARIOS, ids=lambda scenario: scenario.__name__)
def test_with_all_such_features_deleted_each_scenario_still_plays(player, scenario):
    scenario(player)


def test_with_them_deleted_the_menu_opens_and_closes_and_a_phone_asked_to_vibrate_goes_on(player):
    player.run("controls.feed.prefer('touch'); controls.haptics.play('hit'); controls.menu.open()")
    assert player.tick().paused
    player.run("controls.menu.close()")
    player.tick()
    assert not player.tick().paused


def test_with_them_deleted_a_pygame_game_plays_by_touch_and_opens_its_menu(request, tmp_path):
    game = pygame_page.write_readme_game(tmp_path)
    with pygame_page.visit(request, game, **browser.PHONE) as phone:
        phone.page.add_init_script(compat.script_that_deletes_them())
        phone.load()
        assert phone.js("'requestFullscreen' in document.body") is False
        phone.touch(100, 400)
        phone.until("'frame' in globals() and controls.touch.widgets")
        phone.touch(*phone.widgets()["jump"].center)
        phone.until("hero.y == 140")
        phone.touch(*phone.widgets()["@menu"].center)
        phone.until("frame.paused")
        phone.pictures()
        assert not phone.errors and phone.js("notice.hidden")
