"""Makes a site of a game: reads it, picks its files and packages, and says what it did."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from thumbstick import guess
from thumbstick.errors import UsageError
from thumbstick.files import name_digest
from thumbstick.runner.page import UNUSED_PACKAGES
from thumbstick.site import (
    building,
    checking,
    dependencies,
    formats,
    icons,
    identity,
    kinds,
    libraries,
    utf8,
)
from thumbstick.site.game import Game, Wrapping
from thumbstick.site.gathering import Choices, Files, gather
from thumbstick.site.pyodide_folder import bundled_files
from thumbstick.source import ANY, Program, read_program
from thumbstick.source.walk import with_plain_comments

_LARGE = 10 * 2**20


@dataclass(frozen=True)
class Options(Choices):
    """All that the author said."""

    pyodide: Path | None = None
    title: str | None = None
    icon: Path | None = None


class Site(NamedTuple):
    """The content of each file, and what to tell the author: of the files, and of likely errors."""

    content: dict[str, bytes]
    listing: list[str]
    warnings: list[str]


def make(script: Path, options: Options) -> Site:
    program, files = _read(script, options)
    script = files.disk.script
    if options.pyodide:
        bundled_files(options.pyodide, [])  # this refuses a folder that is no Pyodide
    needed = dependencies.find(program, options.pyodide)
    checking.check_documents(program, files)
    warnings = needed.warnings + checking.warnings(program, files)
    contents, notes = _contents(program, files, warnings)
    listing = list(_listing(files, notes, needed))

    wrapping = None
    if program.is_pygame and not program.uses("thumbstick"):
        controls = guess.controls_for(program)
        wrapping = Wrapping(files.in_page(guess.document_beside(script)), program.needs_pgzrun)
        contents[wrapping.document] = controls.text.encode()
        listing.append(f"controls  {controls.origin}")
    title = identity.title_of(script, program.caption) if options.title is None else options.title
    pictures = _icons(options.icon, program, files) or icons.from_name(title)
    copied = libraries.our_files(program, "pygame-ce" in needed.packages) | needed.files
    made = _fonts(program) | {UNUSED_PACKAGES: " ".join(needed.unused).encode()}
    import_folders = (each for each in program.folders if each.is_relative_to(files.root))
    key = identity.game_id(script)  # last, since it may write a file
    game = Game(
        files=contents,
        script=files.in_page(script),
        working_folder=files.in_page(files.working_folder),
        import_folders=[files.in_page(each) for each in (script.parent, *import_folders)],
        left_out=sorted(
            name_digest(files.in_page(path))
            for path in files.left_out
            if path.is_relative_to(files.root)
        ),
        wrapping=wrapping,
        id=key.text,
        name=f"{identity.name_of(script)}/{script.stem}",
        old_name=identity.old_name_of(script),
        title=title,
        icons=pictures,
        packages=needed.packages,
        wheels={wheel.name: wheel.read_bytes() for wheel in needed.wheels},
        libraries={name: path.read_bytes() for name, path in copied.items()} | made,
    )
    listing += _advice(program, files) + ([key.news] if key.news else [])
    warnings += [key.warning] if key.warning else []
    return Site(building.site_files(game, options.pyodide), listing, warnings)


def _read(script: Path, options: Options) -> tuple[Program, Files]:
    """A plug-in that is packed has imports and files of its own, so it is read too."""
    plug_ins: set[Path] = set()
    while True:
        program = read_program(script, sorted(plug_ins))
        files = gather(program, options)
        if not (new := files.runnable - plug_ins - {each.path for each in program.modules}):
            return program, files
        plug_ins |= new


def _contents(
    program: Program, files: Files, warnings: list[str]
) -> tuple[dict[str, bytes], dict[Path, str]]:
    """The game's files as the page gets them, and a note on each that was converted."""
    contents = {files.in_page(path): path.read_bytes() for path in files.packed}
    notes = {}
    texts = utf8.read_with_no_encoding(program, files.lookup)
    for path in files.packed:
        name = files.in_page(path)
        if kinds.suffix(path) in kinds.CODE:
            contents[name] = with_plain_comments(contents[name])
        elif path in texts:
            contents[name] = utf8.converted(contents[name])
    for path in files.packed if program.is_pygame else ():
        name, content = files.disk.name(path), contents[files.in_page(path)]
        if not (kind := formats.foreign_format(content)):
            continue
        if new := formats.converted(content):
            contents[files.in_page(path)], notes[path] = new, f" (converted from {kind})"
            if len(new) > max(_LARGE, 2 * len(content)):
                warnings.append(
                    f"{name} grew to {len(new) // 2**20} MB, since a page cannot open {kind};"
                    " players wait less if you save a sound as ogg, or a photo as jpeg"
                )
        elif path in files.reach.named:
            warnings.append(f"{name} is {kind}, which neither a page nor your pygame can open")
    return contents | {f"{files.in_page(path)}/": b"" for path in files.empty_folders}, notes


def _icons(given: Path | None, program: Program, files: Files) -> dict[int, bytes] | None:
    if given:
        return icons.from_picture(given)
    for path in files.lookup.find(program.icon) if program.icon else ():
        if path in files.packed:
            with suppress(UsageError, ModuleNotFoundError):  # a game can do without its own icon
                return icons.from_picture(path)
    return None


def _fonts(program: Program) -> dict[str, bytes]:
    """The sizes of the system fonts that the game asks for, if pygame is here to measure them."""
    calls = (call for call in program.calls if call.name.endswith((".SysFont", ".match_font")))
    if names := [text for call in calls for text in call.texts(0, "name") if ANY not in text]:
        with suppress(ModuleNotFoundError):
            from thumbstick.runner.page.mending import font_sizes

            return {font_sizes.FILE: font_sizes.measure(names)}
    return {}


def _listing(
    files: Files, notes: dict[Path, str], needed: dependencies.Dependencies
) -> Iterator[str]:
    name = files.disk.name
    yield from (f"packed    {name(path)}{notes.get(path, '')}" for path in files.packed)
    yield from (f"package   {each} (from this computer)" for each in needed.installed)
    yield from (f"package   {each} (from Pyodide)" for each in needed.packages)
    yield from (f"package   {wheel.name} (fetched by pip)" for wheel in needed.wheels)
    yield from (f"left out  {each} (imported, but never used)" for each in needed.unused)
    yield from (f"left out  {name(path)} ({reason})" for path, reason in files.left_out.items())
    if files.working_folder != files.disk.script.parent:
        yield f"starts in {files.working_folder}"


def _advice(program: Program, files: Files) -> list[str]:
    lines = [
        f"The game writes to {files.disk.name(path)}, so new players start from your copy of it."
        for path in sorted(checking.written_files(program, files).intersection(files.packed))
    ]
    if files.left_out:
        lines.append("If the game needs any file that was left out, name it with --include.")
    return lines
