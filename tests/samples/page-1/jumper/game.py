import os
from pathlib import Path

import pygame

pygame.init()
pygame.display.set_mode((64, 48))
folders = {"game": Path(), "home": Path.home()}
folders["prefs"] = Path(pygame.system.get_pref_path("Us", "Jumper"))


def save():
    Path("slots/empty").mkdir(parents=True)
    Path("slots/één.bin").write_bytes(bytes(range(256)))
    Path("nothing.txt").touch()
    Path("level.txt").write_text("20")
    os.unlink("hint.txt")  # noqa: PTH108
    (folders["home"] / ".name").write_text("Ada")
    (folders["prefs"] / "volume").write_text("3")


def files():
    paths = {
        f"{name}/{p.relative_to(top)}": p for name, top in folders.items() for p in top.rglob("*")
    }
    own = {name: p for name, p in paths.items() if p.suffix not in (".py", ".toml")}
    return {name: p.read_bytes().hex() if p.is_file() else None for name, p in own.items()}


while True:
    if pygame.event.wait().dict.get("key") == pygame.K_SPACE:
        save()
