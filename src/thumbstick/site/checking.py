"""Finds what would go wrong in a page though it works on the author's computer."""

from collections.abc import Iterator
from pathlib import Path

from thumbstick.document import load
from thumbstick.errors import UsageError
from thumbstick.files import plain_name
from thumbstick.runner.rewriting.pygame_waits import stuck_loops
from thumbstick.site import kinds
from thumbstick.site.disk import EXCLUDED, is_pattern
from thumbstick.site.folders import slashed
from thumbstick.site.gathering import Files
from thumbstick.site.lacks import LACKS, PROCESSES, can_be_imported, lack_of
from thumbstick.site.reaching import LOADERS
from thumbstick.source import ANY, Program

_TAKE_A_DOCUMENT = (".Controls", ".wrap", ".load")


def check_documents(program: Program, files: Files) -> None:
    """Load each controls document that the game names. A faulty or missing one is an error."""
    for call in program.calls:
        if call.name.startswith("thumbstick.") and call.name.endswith(_TAKE_A_DOCUMENT):
            texts = call.texts(0, "document")
            for text in texts:
                if kinds.suffix(text) not in (".toml", ".json") or ANY in Path(text).name:
                    continue
                found = files.lookup.find(text)
                if len(packed := [path for path in found if path in files.packed]) == 1:
                    load(packed[0])
                elif not (packed or call.guarded or len(texts) > 1):
                    problem = _left_out(found[0], files) if found else "is not in the game's folder"
                    raise UsageError(f"{call.place}: the document {_shown(text, files)} {problem}")


def warnings(program: Program, files: Files) -> list[str]:
    """Each with its file and line. The game may never reach them, so they stop nothing."""
    found = [*program.unreadable, *_lacking(program), *_missing(program, files)]
    if files.reach.is_sparing:
        found.append(
            "the game's folder holds too much for a site, so it gets only the pictures and sounds"
            " that it names; play it through, and add any that it misses with --include"
        )
    written = written_files(program, files)
    for path, place in files.reach.named.items():
        name = files.disk.name(path)
        if files.left_out.get(path) in (EXCLUDED, kinds.KEY_OR_LOG) and path in written:
            continue  # the game makes its own
        if path in files.left_out:
            subject = f"{place}: {name!r}" if place else f"the game imports {name}, which"
            found.append(f"{subject} {_left_out(path, files)}")
        elif kinds.suffix(path) in (".mid", ".midi") and program.is_pygame:
            found.append(f"{place}: {name!r} will be silent, as a page has no MIDI; save it as ogg")
    if program.is_pygame:
        found += stuck_loops({each.name: each.path.read_bytes() for each in program.modules})
    else:
        found += _misspelled(program, files)
    return list(dict.fromkeys(found))


def written_files(program: Program, files: Files) -> set[Path]:
    """The author's files that the game writes to."""
    texts = {each.text for each in program.written}
    texts |= {text + end for text in texts if ANY not in text for end in kinds.SHELVE_ENDINGS}
    return {path for text in texts for path in files.lookup.find(text)}


def _lacking(program: Program) -> Iterator[str]:
    places: dict[str, str] = {}
    for each in program.names:
        if (lack := lack_of(each.name)) and can_be_imported(each.name):
            places.setdefault(lack, each.place)
    yield from (f"{place}: {lack} {LACKS[lack]}" for lack, place in places.items())
    for call in program.calls_to("os.system"):  # most only clear the terminal
        if any(".py" in text for text in call.texts(0)):
            yield f"{call.place}: os.system {PROCESSES}"


def _missing(program: Program, files: Files) -> Iterator[str]:
    """Files that are surely loaded, and that no spelling finds."""
    written = [each.text for each in program.written]
    if any(ANY in text and kinds.suffix(text) in kinds.MEDIA for text in written):
        return
    # The game may make a file before it loads it, and pygame has a font of its own.
    given = {"freesansbold.ttf", *(plain_name(text).rpartition("/")[2] for text in written)}

    def is_absent(text: object) -> bool:
        if not isinstance(text, str) or is_pattern(text) or not kinds.suffix(text):
            return False
        return plain_name(text).rpartition("/")[2] not in given and not files.lookup.find(text)

    for call in program.calls_to(*LOADERS):
        if call.texts(0) and not call.guarded and all(map(is_absent, call.argument(0).options)):
            yield f"{call.place}: {_shown(call.texts(0)[0], files)} is not among the game's files"


def _misspelled(program: Program, files: Files) -> Iterator[str]:
    """Only a pygame game is forgiven the paths that Windows finds."""
    for each in program.strings:
        if kinds.suffix(each.text) and not (each.is_part or is_pattern(each.text)):
            for path in files.lookup.find(each.text):
                if not path.as_posix().endswith(each.text.rpartition("./")[2]):
                    yield (
                        f"{each.place}: {_shown(each.text, files)} must be spelled"
                        f" {files.disk.name(path)!r} in a page, where capitals and slashes matter"
                    )


def _left_out(path: Path, files: Files) -> str:
    return f"was left out ({files.left_out.get(path)}); name it with --include"


def _shown(text: str, files: Files) -> str:
    top = f"{files.disk.top.as_posix()}/"
    return repr(text[len(top) :] if slashed(text).startswith(top) else text.lstrip(f"{ANY}/"))
