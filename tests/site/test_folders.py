"""A page has the game's tree and its working folder, and nothing else from above the script."""

import pytest

from rigs.browser import site_facts
from rigs.sites import packed, web, write

SCRIPT = "hop/src/main.py"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("hop/assets/hero.png", "hop/assets/levels/1.txt", "hop/docs/me.png", "hop/me.png")
    write("hop/todo.txt", "diary.txt", "photos/me.png", SCRIPT)


def places():
    facts = site_facts("site")
    return facts["script"], facts["workingFolder"]


@pytest.mark.parametrize(
    ("code", "working_folder"),
    [
        ("open('assets/hero.png')", ""),
        (r"open('Assets\\hero.png')", ""),
        ("open(f'assets/{name}.png')", ""),
        ("open('../assets/hero.png')", "src"),
        ("open(Path(__file__).resolve().parent.parent / 'assets' / 'hero.png')", "src"),
        ("open(os.path.join(os.path.dirname(__file__), '..', 'assets', 'hero.png'))", "src"),
        ("os.chdir('..')\nopen('assets/hero.png')", "src"),
        ("open(os.path.join(sys._MEIPASS, 'assets/hero.png'))", "src"),
    ],
)
def test_assets_beside_src_are_packed_if_the_code_names_them(code, working_folder):
    assert packed(code, game=SCRIPT) == {"assets/hero.png"}
    assert places() == ("src/main.py", working_folder)


@pytest.mark.parametrize("join", ["os.path.join(*parts)", "os.sep.join(parts)", "Path(*parts)"])
def test_a_path_is_followed_through_functions_that_take_it_in_parts(join):
    code = f"""
def picture(*parts): pygame.image.load(str({join}) + ".png")
def sheet(columns, *parts): picture(*parts)
def level(*parts): open(os.path.join(*parts, "1.txt"))
picture("..", "me"), sheet(4, "..", "assets", "hero"), level("..", "assets", "levels")
"""
    assert packed(code, game=SCRIPT) == {"me.png", "assets/hero.png", "assets/levels/1.txt"}


def test_a_listed_folder_above_the_script_is_packed_whole():
    code = "for _, _, names in os.walk('../assets'): pass"
    assert packed(code, game=SCRIPT) == {"assets/hero.png", "assets/levels/1.txt"}


def test_nothing_above_the_script_is_packed_or_listed_for_a_mere_word_or_a_wide_pattern(capsys):
    code = """
open("assets/hero.png"), open(f"{name}.png"), open(f"../{name}"), os.listdir("..")
ROOT = Path(__file__).parents[2]
open(ROOT / name), print("docs", "photos")
"""
    assert packed(code, game=SCRIPT) == {"hop/assets/hero.png"}
    assert "diary" not in capsys.readouterr().out


def test_the_author_s_own_pictures_are_not_packed_because_a_game_names_their_folder(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    write("Pictures/me.png", "hop/music/a.ogg")
    code = (
        f"START = {str(tmp_path / 'Pictures')!r}\nopen(START + '/' + name), os.listdir('../music')"
    )
    assert packed(code, game=SCRIPT) == {"music/a.ogg"}


def test_a_stranger_s_file_above_the_game_is_not_taken_for_its_scores():
    write("scores.txt")
    assert packed("open('scores.txt')", game="pong/pong.py") == set()
    assert places() == ("pong.py", "")


@pytest.mark.parametrize(
    "code",
    [
        "os.makedirs('../saves/', exist_ok=True)",
        "os.mkdir('saves')\nopen(f'saves/{slot}.txt')",
        "Path('saves').mkdir()\nglob.glob('saves/*.txt')",
    ],
)
def test_a_stranger_s_folder_is_not_taken_for_one_that_the_game_makes(code):
    write("saves/taxes.txt")
    assert packed(code, game=SCRIPT) == set()


def test_pictures_tell_the_working_folder_even_if_the_game_would_make_their_folder():
    code = "os.makedirs('assets', exist_ok=True)\nopen(f'assets/{name}.png')"
    assert "assets/hero.png" in packed(code, game=SCRIPT)


def test_a_path_that_goes_up_and_comes_down_again_finds_the_script_s_folder_by_its_name():
    write("hop/src/a.txt")
    assert packed("open('../src/a.txt')", game=SCRIPT) == {"src/a.txt"}
    assert packed("open(Path(__file__).parents[1] / 'src/a.txt')", game=SCRIPT) == {"src/a.txt"}
    code = "TOP = os.path.dirname(os.path.dirname(__file__))\nopen(TOP + '/src/a.txt')"
    assert packed(code, game=SCRIPT) == {"src/a.txt"}


def test_the_folders_that_a_game_merely_lies_in_are_not_named_in_its_site(tmp_path):
    script = f"{tmp_path.parts[1]}/hop/main.py"  # as in /home/ann/hop, where a path starts "/home"
    write(f"{tmp_path.parts[1]}/hop/a.txt")
    code = "open(os.path.abspath(os.path.join(os.path.dirname(__file__), 'a.txt')))"
    assert packed(code, game=script) == {"a.txt"}


def test_a_game_that_saves_above_its_folder_has_that_folder():
    write("hop/saves/.keep")
    assert packed("open('../saves/1.json', 'w')", game=SCRIPT) == {"saves/"}
    assert places() == ("src/main.py", "src")


def test_modules_from_above_the_script_can_be_imported():
    write("hop/src/rules.py", "hop/lib/tiles.py", "hop/lib/deploy.py")
    code = "sys.path.append('../lib')\nimport tiles\nfrom src import rules"
    assert packed(code, game=SCRIPT) == {"src/rules.py", "lib/tiles.py"}
    assert sorted(site_facts("site")["importFolders"]) == ["", "lib", "src"]


def test_root_and_cwd_overrule_the_guess(capsys):
    code = "open('../../diary.txt'), open(name)"
    assert packed(code, "--root", "hop", game=SCRIPT) == {"assets/hero.png", "docs/me.png"}
    assert "'../diary.txt' was left out (outside --root)" in capsys.readouterr().err
    assert packed("open('1.txt')", "--cwd", "hop/assets/levels", game=SCRIPT) == {
        "assets/levels/1.txt"
    }
    assert places() == ("src/main.py", "assets/levels")
    assert packed("", "--include", "../todo.txt", game=SCRIPT) == {"todo.txt"}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--root typo", "is not a folder"),
        ("--cwd diary.txt", "is not a folder"),
        ("--root photos", "main.py is not within --root"),
        ("--root hop --cwd photos", "photos is not within --root"),
        ("--root hop --include ../diary.txt", "outside --root"),
    ],
)
def test_a_senseless_root_or_cwd_is_refused(options, complaint, capsys):
    assert web(*options.split(), game=SCRIPT) == 1 and complaint in capsys.readouterr().err
