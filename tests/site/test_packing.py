"""A site publishes what the game can reach, and nothing that merely lies beside it."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from rigs import require
from rigs.browser import site_facts
from rigs.sites import IMPORTS, packed, unzipped, web, write
from thumbstick.cli import main
from thumbstick.files import name_digest
from thumbstick.site import disk, gathering

BESIDE = ("deploy.py", "keys.txt", "testers.csv", "passport.jpg", "notes/plans.txt", "tools/up.py")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("game/play.py", *(f"game/{name}" for name in BESIDE))


def add(*names, **options):
    write(*(f"game/{name}" for name in names), **options)
    return set(names)


def opening(names):
    return "\n".join(f"open({name!r})" for name in names)


def test_what_lies_beside_a_game_is_listed_and_not_even_its_name_is_published(capsys):
    files = add("rules.py", "hero.png", "art/Hero.PNG", "sound/a/b.ogg", "é 1.json")
    assert packed("import rules\npygame.image.load('hero.png')\nopen('é 1.json')") == files

    out = capsys.readouterr().out
    assert set(re.findall(r"^packed +(.*)", out, re.M)) == {"play.py", *files}
    left_out = {name.partition("/")[0] for name in BESIDE}
    assert set(re.findall(r"^left out +(.*) \(", out, re.M)) == left_out
    assert set(site_facts("site")["leftOut"]) == set(map(name_digest, left_out))
    assert "passport" not in Path("site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "files"),
    [
        ("def load(name): return pygame.image.load(f'{name}.png')", ["hero.png", "foe.png"]),
        ("open('level%d.dat' % number)", ["level1.dat", "level22.dat"]),
        ("open('level' + str(number))", ["level1", "level2"]),
        ("open(os.path.join('maps', name))", ["maps/first", "maps/cave/2.lvl"]),
        ("for name in os.listdir('maps'): pass", ["maps/first"]),
        ("glob.glob('*.lvl'), Path('maps').rglob('*.map')", ["1.lvl", "maps/a/b.map"]),
        ("[f for f in os.listdir() if f.endswith('.lvl')]", ["1.lvl"]),
        ("(Path(__file__).parent / 'data' / 'a.bin').read_bytes()", ["data/a.bin"]),
        ("open(os.path.join(sys._MEIPASS, 'data/a.bin'))", ["data/a.bin"]),
        ("FOLDER, LEVELS = 'maps', ['one.lvl']", ["maps/one.lvl"]),
        (r"open('Data\\LEVEL.txt')", ["data/level.TXT"]),
        (r"open(f'Maps\\{number}.LVL')", ["maps/1.lvl"]),
        (r"open(r'C:\Users\ann\my game\data\a.bin')", ["data/a.bin"]),
        ("import gettext\ngettext.translation('a', 'locale')", ["locale/de/LC_MESSAGES/a.mo"]),
        ("import importlib\nimportlib.import_module(f'rooms.{name}')", ["rooms/hall.py"]),
        ("FIRST = 'maps/1'\nopen(f'{name}.lvl')", ["maps/1.lvl", "maps/2.lvl"]),
        ("[open(f'{name}.lvl') for _ in os.walk('.')]", ["maps/1.lvl"]),
        ("[__import__(name) for name in os.listdir('mods')]", ["mods/fog.py"]),
        ("import shelve\nshelve.open('score')", ["score.dat", "score.dir"]),
        ("import sqlite3\nsqlite3.connect('words.db')", ["words.db"]),
        ("open('caf\u00e9.txt')", ["cafe\u0301.txt"]),
        ("", ["art/Screenshot at 9.41\u202fAM.png", "art/a\u3000b.png"]),
    ],
)
def test_each_way_to_name_a_file_packs_it_and_nothing_else(code, files):
    assert add(*files) == packed(code)


def test_words_and_paths_that_say_nothing_of_a_file_publish_nothing():
    add("maps/users.db", "maps/convert.py", "backup/options.txt")
    code = """
HERE = os.path.dirname(__file__)
open(os.path.join(HERE, name)), open(name), open(f"{folder}/{name}"), os.listdir(".")
print(f"p{number}", f"{seconds}s", "*", "keys", "/", {"notes": 1}, "/etc/passwd", "~/keys.txt")
open("options.txt"), os.listdir("maps")
"""
    assert packed(code) == {"maps/"}


def test_an_unknown_part_of_a_path_is_no_folder_that_the_game_never_mentions():
    add("tools/options.json", "tools/upload.ini")
    assert add("1.json") == packed("open(f'{name}.json'), settings.read('upload.ini')")


def test_a_tiled_map_brings_its_tilesets_and_they_bring_their_pictures():
    add("maps/1.tmx", text='<map><tileset source="../sets/R&amp;D.tsx"/></map>')
    add("sets/R&D.tsx", text='<tileset><image source="..\\..\\art\\Tiles.png"/></tileset>')
    add("maps/draft.tmx", "sets/old.tsx")
    write("art/tiles.png", "art/holiday.png")
    assert packed("open('maps/1.tmx')") == {"game/maps/1.tmx", "game/sets/R&D.tsx", "art/tiles.png"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.json", json.dumps({"levels": [{"next": "é 2.lvl"}], "by": "deploy.py"})),
        ("index.json", json.dumps(["é 2.lvl"]).encode("utf-16")),
        ("index.ini", "\ufeff[levels]\r\nnext = é 2.lvl\r\n"),
        ("index.csv", "1,é 2.lvl,../diary.txt\n"),
        ("index.yaml", "levels:\n  - é 2.lvl\n"),
    ],
)
def test_packed_data_brings_what_it_names_but_no_code_and_no_text_from_above(name, text):
    write("diary.txt")
    assert add(name, text=text) | add("é 2.lvl") == packed(opening([name]))


def test_a_game_on_the_desktop_does_not_publish_the_photos_there_but_pygame_zero_s_folders():
    write("Desktop/holiday/beach.jpg", "Desktop/images/alien.png", "Desktop/sounds/eep.wav")
    assert packed("open(f'{name}.jpg'), 'holiday'", game="Desktop/play.py") == set()
    zero = "import pgzrun\ndef draw(): Actor('alien').draw()"
    assert packed(zero, game="Desktop/play.py") == {"images/alien.png", "sounds/eep.wav"}


def test_the_build_names_each_packed_file_that_the_game_writes_to(capsys):
    add("debug.log", "save.json", "slots/1.sav", "level.json")
    code = "open('Save.json', 'w'), open(f'slots/{n}.sav', 'wb'), open('level.json'), open(x, 'w')"
    packed(f"{code}, open('debug.log', 'a')")
    out, err = capsys.readouterr()
    assert not err and re.findall(r"writes to (.*), so", out) == [
        "save.json",
        "slots/1.sav",
    ]


def test_the_folder_that_a_game_saves_in_is_there_even_if_git_ignores_it():
    add("saves/mine.json")
    add(".gitignore", text="saves/")
    assert packed("open(f'saves/{slot}.json', 'w')") == {"saves/"}


def test_secrets_environments_and_tools_are_left_out_even_if_the_game_names_them(capsys):
    names = add(
        *(".env", ".aws/config.json", "server.pem", "debug.log", "secrets.toml", "API_KEY.txt"),
        *("credentials/itch.json", "py311/pyvenv.cfg", "py311/lib/a.png", "c/conda-meta/a.json"),
        *("node_modules/a/a.png", "__pycache__/a.pyc", "dist/a.png", "token.json", "env.prod.json"),
        *("bot_token.txt", "client_secret_123456-a.json", "secret_key.py"),
    )
    names |= add("deploy.json", text='{"key": "-----BEGIN RSA PRIVATE KEY-----"}')
    fit = add("tokens.py", "secret_room.json", "secret_levels/1.json", "art/build/token.png")
    assert packed(opening(names | fit)) == fit
    out, err = capsys.readouterr()
    assert "secrets.toml (named like a secret)" in out and "py311 (a virtual environment)" in out
    assert re.search(r"play.py:\d+: 'secrets.toml' was left out .*--include", err)


@pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")
def test_links_and_pipes_are_not_followed():
    write("private/diary.txt", "private/me.png")
    Path("game/diary.txt").symlink_to("../private/diary.txt")
    Path("game/more").symlink_to("../private")
    Path("game/loop").symlink_to("loop")
    os.mkfifo("game/pipe.txt")
    assert packed(opening(["diary.txt", "more/diary.txt", "loop/a.txt", "pipe.txt"])) == set()


@pytest.mark.parametrize(
    "rules",
    ["mine.*\nraw/\n!art/mine.gif", "\ufeffMINE.*  \r\n/art/Raw\r\n!\r\n!mine.gif\r\n*.py\r\n"],
)
def test_a_gitignore_counts_with_no_git(rules, monkeypatch):
    monkeypatch.setenv("PATH", "")
    add(".gitignore", text=rules)
    add("art/more/.gitignore", text="b.png\n!mine.png")
    add("mine.txt", "art/mine.png", "art/raw/a.png", "art/more/b.png")
    assert add("art/mine.gif", "art/b.png", "art/more/mine.png") == packed("open('mine.txt')")


def test_a_gitignore_that_lists_what_to_keep_leaves_out_the_rest():
    add(".gitignore", text="*\n!*/\n!*.py\n!*.png")
    add("mine.txt", "art/photo.jpg")
    assert add("art/hero.png") == packed("open('mine.txt')")


def test_a_gitignore_that_cannot_be_read_stops_the_build(capsys):
    add(".gitignore", text="art/mine.png".encode("utf-16"))
    assert web() == 1 and ".gitignore is not UTF-8" in capsys.readouterr().err


def test_all_that_git_ignores_is_left_out_unless_that_is_the_whole_game():
    subprocess.run([require("git"), "init", "--quiet"], check=True)
    subprocess.run(["git", "config", "core.excludesFile", "personal"], check=True)
    for file, rule in {".gitignore": "a.*", ".git/info/exclude": "b.*", "personal": "c.*"}.items():
        write(file, text=f"game/\n{rule}")
    add("art/.git", "art/a.png", "art/b.png", "art/c.png")
    assert add("art/d.png") == packed("")


def test_as_for_git_a_rule_does_not_cover_a_file_that_is_in_the_repository():
    add(".gitignore", text="*.json\nraw/")
    add("mine.json", "raw/mine.png", "raw/more/mine.png")
    tracked = add("rules.json", "raw/héro.png")
    subprocess.run([require("git"), "init", "--quiet"], check=True)
    subprocess.run(["git", "add", "--force", *tracked], cwd="game", check=True)
    assert tracked == packed("open('rules.json'), open('mine.json')")


def test_include_and_exclude_have_the_last_word():
    add("secret.json", "maps/1.bin", "raw/a.png", "todo.txt", "hero.png")
    add("maps/2.bin", text='["hero.png"]')
    options = "--include secret* --include maps/*.bin --exclude Raw/ --exclude *.txt"
    expected = {"secret.json", "maps/1.bin", "maps/2.bin", "hero.png"}
    assert packed("open('todo.txt')", *options.split()) == expected


@pytest.mark.parametrize(
    ("code", "options"),
    [("", ["--include", "mods"]), ("[__import__(name) for name in os.listdir('mods')]", [])],
)
def test_a_plug_in_brings_its_own_modules_files_and_packages(code, options):
    files = add("mods/fog.py", text="import numpy, weather\nopen('fog.json')")
    assert files | add("weather.py", "fog.json") == packed(code, *options)
    assert "numpy" in site_facts("site")["packages"]


def test_including_a_folder_takes_its_files_but_a_wildcard_takes_nothing_hidden():
    add("build/a/1.bin", "build/.env", ".data")
    assert packed("", "--include", "build") == packed("", "--include", "b*/**") == {"build/a/1.bin"}
    assert packed("", "--include", ".data") == {".data"}


def test_a_site_holds_neither_itself_nor_an_earlier_one():
    add("new/banner.png")
    assert web(out="game/old") == 0
    assert packed("", out="game/new") == packed("", out="game/new") == set()


def test_the_image_that_preview_wrote_is_left_out_whatever_its_name(capsys):
    add("controls.toml", text="[actions]\njump = { sends = 'space' }")
    add("art/preview.png")
    assert main(["preview", "game/controls.toml", "--out", "game/art/phones.png"]) == 0
    assert packed("") == {"art/preview.png"}
    assert "phones.png (made by thumbstick preview)" in capsys.readouterr().out


def test_a_file_that_is_truly_missing_is_named_but_not_one_that_may_be(capsys):
    add("art/hero.png")
    packed(r"""
pygame.image.load("art/heor.png")
pygame.image.load("Art\\HERO.png"), pygame.font.Font("freesansbold.ttf", 9)
pygame.image.save(screen, "shot.png"), pygame.image.load("Shot.png")
if os.path.exists("skin.png"): pygame.image.load("skin.png")
""")
    assert (
        capsys.readouterr().err
        == "warning: play.py:4: 'art/heor.png' is not among the game's files\n"
    )


def test_two_files_that_differ_only_in_case_need_the_very_spelling(capsys):
    add("hero.png", text="small")
    add("Hero.png", text="capital")
    if Path("game/hero.png").read_text() == "capital":
        pytest.skip("this disk cannot hold both")
    assert packed("open('Hero.png')") == {"Hero.png"} and unzipped()["Hero.png"] == b"capital"
    add("play.py", text=IMPORTS + "open('HERO.png')")
    assert web() == 1
    assert "play.py:3: 'HERO.png' may be 'Hero.png' or 'hero.png'" in capsys.readouterr().err


def test_data_may_name_a_picture_with_brackets_or_by_a_form():
    files = add("Tile (1).png", "run1.png", "run2.png", "sit07.png", "bat(3).png")
    files |= add("level.json", text='["Tile (1).png", "run{}.png", "sit%02d.png", "bat({0}).png"]')
    files |= add("notes.json", text='["{}.jpg", "%s.jpg"]')
    assert packed("open('level.json'), open('notes.json')") == files


def test_a_game_with_too_much_in_it_is_refused_but_a_large_file_beside_it_is_no_matter(
    monkeypatch, capsys
):
    with Path("game/song.wav").open("wb") as file:
        file.truncate(gathering.MAX_BYTES + 1)
    assert web() == 0
    add("play.py", text="open('song.wav')")
    assert web() == 1 and "200 MB" in capsys.readouterr().err
    add("play.py", text="open('keys.txt')")
    monkeypatch.setattr(gathering, "MAX_FILES", 1)
    assert web() == 1 and "1 files" in capsys.readouterr().err
    monkeypatch.setattr(disk, "MOST_WALKED", 2)
    assert web() == 1 and "2 files" in capsys.readouterr().err


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_BYTES"])
def test_a_game_that_uses_little_of_a_huge_set_of_art_gets_only_what_it_names(
    limit, monkeypatch, capsys
):
    used = add("art/hero/run1.png", "art/hero/run2.png", "art/tiles/a.png", "art/boss.png")
    used |= add("art/bats/fly(1).png", "art/bats/fly(2).png", "art/bats/sit07.png")
    used |= add("level.json", text='["boss.png", "bats/fly({0}).png", "bats/sit%02d.png"]')
    unused = add(*(f"art/spare/{number}.png" for number in range(20)), text="x" * 100)
    source = """
ART = "art/"
def load(name):
    return pygame.image.load(ART + name)
enemies = [load(name) for name in json.load(open("level.json"))]
frames = [load(f"hero/run{number}.png") for number in (1, 2)]
tiles = os.listdir(ART + "tiles"), os.listdir(input())
"""
    assert packed(source) == used | unused and not capsys.readouterr().err

    monkeypatch.setattr(gathering, limit, {"MAX_FILES": 10, "MAX_BYTES": 1500}[limit])

    assert packed(source) == used
    said = capsys.readouterr()
    assert "only the pictures and sounds that it names" in said.err
    assert "left out  art/spare " in said.out
