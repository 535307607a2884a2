"""Writes a site as a folder or as one zip file, without harming what else is there."""

import hashlib
import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.files import replace_file

STAMP = ".thumbstick-site"  # marks a folder as one of our sites, and begins our zip's comment


def write(site: Mapping[str, bytes], out: Path) -> None:
    if is_zip(out):
        _write_zip(site, out)
    else:
        _write_folder(site, out)


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip" and not out.is_dir()


def zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment
        for name, content in sorted(files.items()):
            # Any kind of space is fine. The others are control codes, and bytes that are no text.
            if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
                raise UsageError(f"cannot pack {name!r}; rename it")
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # or a web server may not read it once unpacked
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _write_zip(site: Mapping[str, bytes], out: Path) -> None:
    """The zip's comment sums up its files, so we know whether it may be replaced."""
    if os.path.lexists(out) and not _is_our_zip(out):
        raise _not_ours(out, "name")
    replace_file(out, zipped(site, _summary(site)))


def _is_our_zip(path: Path) -> bool:
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment.startswith(STAMP.encode()) and archive.comment == _summary(
                {name: archive.read(name) for name in archive.namelist()}
            )
    except (zipfile.BadZipFile, zlib.error):
        return False


def _summary(site: Mapping[str, bytes]) -> bytes:
    digests = b"".join(name.encode() + _digest(site[name]) for name in sorted(site))
    return STAMP.encode() + b" " + _digest(digests)


def _write_folder(site: Mapping[str, bytes], out: Path) -> None:
    """The stamp lists all that we ever wrote here, so we know what may be replaced."""
    stamp = out / STAMP
    ours = set(stamp.read_bytes().split()) if stamp.exists() else set()
    ours |= {_digest(content) for content in site.values()}
    for path in (out / name for name in site):
        if os.path.lexists(path) and not (path.is_file() and _digest(path.read_bytes()) in ours):
            raise _not_ours(path, "folder")
    for name, content in {STAMP: b"\n".join(sorted(ours)), **site}.items():
        replace_file(out / name, content)


def _not_ours(path: Path, kind: str) -> UsageError:
    return UsageError(
        f"{path} was not written by this command, or has been changed since;"
        f" move it, or give --out another {kind}"
    )


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
