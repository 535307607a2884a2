"""Makes the wheel, and a copy of Pyodide whose lock file has that wheel's hash.

build.sh runs this in its work folder, with Pyodide's folder and the copy's as the arguments.
"""

import base64
import hashlib
import json
import shutil
import sys
import zipfile
from pathlib import Path


def wheel_files(version, tag):
    source, info = Path(f"src/pygame_ce-{version}/src_py"), f"pygame_ce-{version}.dist-info"
    files = {
        f"pygame/{path.relative_to(source)}": path.read_bytes()
        for path in sorted(source.rglob("*"))
        if path.suffix in (".py", ".ttf", ".bmp") and "mac.bmp" not in path.name
    }
    files["pygame/base.cpython-314-wasm32-emscripten.so"] = Path("obj/base.so").read_bytes()
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {version}\n"
        "Summary: A stand-in for tests, not Pyodide's own build\n"
    ).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = [f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items()]
    return {**files, f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()}


def digest(data):
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def pack(pyodide, out):
    """`out` appears only when it is whole."""
    draft = out.with_name(out.name + ".draft")
    shutil.copytree(pyodide, draft, dirs_exist_ok=True)
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    entry = lock["packages"]["pygame-ce"]
    wheel = draft / entry["file_name"]
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in wheel_files(entry["version"], wheel.stem.split("-", 2)[2]).items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    entry["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (draft / "pyodide-lock.json").write_text(json.dumps(lock))
    draft.rename(out)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
