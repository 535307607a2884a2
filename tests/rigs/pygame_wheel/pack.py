"""Makes the wheels, and a copy of Pyodide whose lock file has their hashes.

build.sh runs this in its work folder, with Pyodide's folder and the copy's as the arguments.
"""

import base64
import hashlib
import json
import shutil
import sys
import zipfile
from pathlib import Path

EXTENSION = ".cpython-314-wasm32-emscripten.so"


def files_in(folder, package):
    return {
        f"{package}/{path.relative_to(folder)}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".ttf", ".bmp") and "mac.bmp" not in path.name
    }


def write_wheel(folder, entry, files):
    name, version, tag = Path(entry["file_name"]).stem.split("-", 2)
    info = f"{name}-{version}.dist-info"
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {entry['name']}\nVersion: {version}\n"
        "Summary: A stand-in for tests, not Pyodide's own build\n"
    ).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = [f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(folder / entry["file_name"], "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def digest(data):
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def pack(pyodide, out):
    """`out` appears only when it is whole."""
    draft = out.with_name(out.name + ".draft")
    shutil.copytree(pyodide, draft, dirs_exist_ok=True)
    shutil.copytree("pypi", draft / "pypi", dirs_exist_ok=True)
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    pygame, cffi = lock["packages"]["pygame-ce"], lock["packages"]["cffi"]

    files = files_in(Path(f"src/pygame_ce-{pygame['version']}/src_py"), "pygame")
    files["pygame/base" + EXTENSION] = Path("obj/base.so").read_bytes()
    write_wheel(draft, pygame, files)

    files = files_in(Path(f"src/cffi-{cffi['version']}/src/cffi"), "cffi")
    files["_cffi_backend" + EXTENSION] = Path("obj/cffi.so").read_bytes()
    write_wheel(draft, cffi, files)

    pillow = lock["packages"]["pillow"]
    files = files_in(Path(f"src/pillow-{pillow['version']}/src/PIL"), "PIL")
    for module in Path("obj").glob("_imaging*.so"):
        files[f"PIL/{module.stem}{EXTENSION}"] = module.read_bytes()
    write_wheel(draft, pillow, files)

    for wheel in Path("wheels").iterdir():
        name, version, _ = wheel.name.split("-", 2)
        lock["packages"][name].update(file_name=wheel.name, version=version)
        shutil.copy(wheel, draft)

    for entry in lock["packages"].values():
        if (wheel := draft / entry["file_name"]).exists():
            entry["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (draft / "pyodide-lock.json").write_text(json.dumps(lock))
    draft.rename(out)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
