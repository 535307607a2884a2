"""Programs frozen by PyInstaller with no flags for us, then started from another folder."""

from rigs import onlooker, pythons
from rigs.freezing import freeze
from rigs.pygame_page import write_readme_game


def test_a_program_of_one_line_runs(pyinstaller, tmp_path):
    script = tmp_path / "source/line.py"
    script.parent.mkdir()
    script.write_text(
        "import thumbstick; "
        "print(thumbstick.Controls({'actions': {'jump': {'keys': 'space'}}}).hint('jump').text)"
    )

    assert pythons.run(freeze(pyinstaller, script, tmp_path), cwd=tmp_path) == "Space\n"


def test_the_game_of_the_readme_plays_with_its_controls_file_packed(pyinstaller, x11, tmp_path):
    program = freeze(pyinstaller, write_readme_game(tmp_path / "source"), tmp_path)

    onlooker.play(x11, [program], tmp_path)


def test_a_wrapped_game_finds_a_controls_file_that_was_added_by_hand(pyinstaller, x11, tmp_path):
    script = tmp_path / "source/game.py"
    (script.parent / "data").mkdir(parents=True)
    (script.parent / "data/input.toml").write_text(onlooker.OLD_GAME_S_DOCUMENT)
    first_line = "from thumbstick.backends.pygame import wrap; wrap('data/input.toml')"
    script.write_text(first_line + onlooker.OLD_GAME)

    program = freeze(pyinstaller, script, tmp_path, "--add-data", "data/input.toml:data")

    onlooker.play(x11, [program], tmp_path, XDG_CONFIG_HOME=str(tmp_path))
