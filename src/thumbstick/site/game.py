"""All that a site is made from."""

from typing import NamedTuple


class Wrapping(NamedTuple):
    """For a game that was not written for us: which file has its controls, and how it starts."""

    document: str
    needs_pgzrun: bool


class Game(NamedTuple):
    """A game that is ready for a page. Its paths are from its top folder, which is itself ""."""

    files: dict[str, bytes]
    script: str
    working_folder: str
    import_folders: list[str]  # for sys.path, with the script's own first
    left_out: list[str]  # the `name_digest` of each file and folder, since a name may be private
    wrapping: Wrapping | None

    id: str  # keys the players' saves and settings
    name: str  # finds the saves at this address when there are none under the id
    old_name: str  # what sites with no id called the game; their top folder was the script's
    title: str
    icons: dict[int, bytes]  # square, opaque PNGs, by their side

    packages: list[str]  # that the page loads from Pyodide
    wheels: dict[str, bytes]  # compiled packages that the site holds, by their file's name
    libraries: dict[str, bytes]  # ours and other pure Python, by path within site-packages
