"""Paths in a page forgive what Windows does, and no more."""

import glob
import os
import shutil
import sqlite3
from pathlib import Path

import pygame
import pytest

SPELLINGS = [
    "art\\tiles\\rock.png",
    "Art/TILES/Rock.PNG",
    ".\\art\\..\\ART\\tiles/rock.png",
    "art/tiles/rock.png/../rock.png",
    "C:\\Users\\ann\\My game\\art\\tiles\\rock.png",
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_way_of_opening_a_file_finds_it(in_page, spelling):
    def opening(name):
        Path("art/tiles").mkdir(parents=True)
        pygame.image.save(pygame.Surface((8, 4)), "art/tiles/rock.png")
        shutil.copy(name, "copy.png")
        with open(name, "rb") as file:  # noqa: PTH123
            content = file.read()
        found = [
            pygame.image.load(name).get_size() == (8, 4),
            content == Path(name).read_bytes() == Path("copy.png").read_bytes(),
            os.access(name, os.R_OK),
            Path(name).is_file(),
            Path(name).stem.lower() == "rock",
            os.path.basename(name).lower() == "rock.png",  # noqa: PTH119
        ]
        Path(name).unlink()
        return [*found, not any(Path("art/tiles").iterdir())]

    assert in_page(opening, spelling) == [True] * 7


def test_every_way_of_listing_finds_the_files_in_the_order_of_windows(in_page):
    def listing():
        Path("art/run").mkdir(parents=True)
        for name in ("c.png", "2.png", "B.PNG", "10.png", "a.png"):
            Path("art/run", name).touch()
        return [
            os.listdir("Art\\Run"),  # noqa: PTH208
            [entry.name for entry in os.scandir("ART/run\\")],
            next(os.walk("art\\RUN"))[2],
            [Path(name).name for name in glob.glob("Art\\run\\*.png")],  # noqa: PTH207
            [path.name for path in Path("ART").glob("Run\\*.png")],
            [path.name for path in Path().rglob("*.png")],
        ]

    assert in_page(listing) == [["10.png", "2.png", "a.png", "B.PNG", "c.png"]] * 6


def test_a_file_is_written_where_another_spelling_reads_it(in_page):
    def writing():
        os.makedirs("saves\\slot")  # noqa: PTH103
        Path("saves/slot/score.txt").write_text("1")
        Path("draft").write_text("2")
        os.replace("DRAFT", "Saves\\Slot\\Score.TXT")  # noqa: PTH105
        with sqlite3.connect("SAVES\\best.db") as database:
            database.execute("create table best (score)")
        database.close()
        return {str(path): path.stat().st_size > 0 for path in Path().rglob("*.*")}, Path(
            "saves/slot/score.txt"
        ).read_text()

    assert in_page(writing) == ({"saves/best.db": True, "saves/slot/score.txt": True}, "2")


def test_a_missing_file_is_an_error_and_so_is_one_that_could_be_two(desk, in_page):
    def opening(name):
        for twin in ("rock.txt", "Rock.txt"):
            Path(f"../{twin}".replace("..", "twins")).parent.mkdir(exist_ok=True)
            # The game itself could not make the second, so it comes as the build's files do.
            folder = __import__("pyodide_js").FS.lookupPath("twins").node
            folder.node_ops.mknod(folder, twin, 0o100666, 0)
            Path("twins", twin).write_text(twin)
        try:
            return Path(name).read_text()
        except FileNotFoundError as error:
            return error.filename

    printed = []
    desk.page.on("console", lambda line: printed.append(line.text))

    assert in_page(opening, "Twins\\Rock.txt") == "Rock.txt"
    assert in_page(opening, "twins/rock.txt") == "rock.txt"
    assert in_page(opening, "twins/stone.txt") == "twins/stone.txt"
    assert in_page(opening, "C:/game/twins/stone.txt") == "C:/game/twins/stone.txt"
    assert not printed
    assert in_page(opening, "twins/ROCK.txt") == "twins/ROCK.txt"
    assert "'ROCK.txt' could be 'Rock.txt' or 'rock.txt'" in printed[0]
    desk.errors.clear()
