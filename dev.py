"""Set up whatever is needed, then run one of the project's commands.

python dev.py demo [ARGS]          play a demo; the arguments go to `thumbstick demo`
python dev.py test [PYTEST ARGS]   lint, check types and imports, and run the tests
python dev.py platforms [ARGS]     test on other systems and versions, frozen and installed
python dev.py bench [ARGS]         run the benchmarks
python dev.py games FOLDER [ARGS]  play the real games in a folder: alone, under `run` and in a page
"""

# An old Python 3 must be able to parse this file, to be told that it is too old.
import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tempfile

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Thumbstick needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYODIDE_PIN = ROOT / "src/thumbstick/site/pyodide_pin.py"
COMPAT_VERSION = "8.1.9"  # of MDN's data on what each browser has
COMPAT_DATA = VENV / ("browser-compat-data-" + COMPAT_VERSION)
WHEEL_SCRIPT = ROOT / "tests/rigs/pygame_wheel/build.sh"

# What the test rigs need, as Debian packages. Those with a program may have come from anywhere.
PROGRAMS = {
    "Xorg": "xserver-xorg-core",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
    "fc-list": "fontconfig",
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "npm": "npm",
}
LIBRARIES = (
    "xserver-xorg-video-dummy",
    "libxi6",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libglu1-mesa",
    "libegl1",
    "fonts-dejavu-core",
)
PLATFORM_PACKAGES = ("wine", "wine64", "weston", "binutils", "git")


def say(*words):
    sys.stderr.write("dev.py: " + " ".join(words) + "\n")


def run(command, **options):
    """Whether the command succeeded."""
    return subprocess.call([str(word) for word in command], **options) == 0


def install(extra):
    """Install the project and one extra in .venv, unless that was done for this pyproject.toml."""
    stamp = VENV / (extra + ".stamp")
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    say("installing into", str(VENV))
    has_pip = shutil.which("pip", path=SCRIPTS)
    if not has_pip and not run([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [SCRIPTS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = [["--editable", ".[" + extra + "]"]]
    if extra == "dev":  # Pygame Zero asks for the original pygame, which would overwrite pygame-ce.
        wanted.append(["--no-deps", "pgzero"])
    if not all(run([*pip, *words], cwd=ROOT) for words in wanted):
        sys.exit("Could not install the project; pip's message is above.")
    stamp.write_text(digest)


def missing_packages(libraries):
    missing = [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    if shutil.which("dpkg-query"):
        query = ["dpkg-query", "--show", "--showformat", "${Package} ${db:Status-Status}\n"]
        states = subprocess.check_output(query, text=True).splitlines()
        missing += [package for package in libraries if package + " installed" not in states]
    return missing


def install_rigs(libraries=LIBRARIES):
    missing = missing_packages(libraries)
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        say("installing", *missing)
        unattended = dict(os.environ, DEBIAN_FRONTEND="noninteractive")
        run(["apt-get", "update", "-qq"])
        run(["apt-get", "install", "-qq", "--no-install-recommends", *missing], env=unattended)
        missing = missing_packages(libraries)
    if missing:
        say("tests that need these Debian packages will be skipped:", *missing)


def install_from_npm(package, version, folder):
    """Whether the package is now in the folder's node_modules."""
    path, npm = folder / "node_modules" / package, shutil.which("npm")
    if npm and not path.exists():
        say("installing", package, version)
        folder.mkdir(exist_ok=True)
        options = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        if not run([npm, "install", "--prefix", folder, package + "@" + version, *options]):
            say("tests that need", package, "will be skipped")
    return path.exists()


def install_pyodide():
    version = runpy.run_path(str(PYODIDE_PIN))["PYODIDE_VERSION"]
    folder = VENV / ("pyodide-" + version)
    if install_from_npm("pyodide", version, folder):
        build_pygame_wheel(folder / "node_modules/pyodide", folder / "with-pygame")


def build_pygame_wheel(pyodide, out):
    """npm's Pyodide has no pygame-ce, so build a stand-in, unless the user has the real one."""
    scripts = sorted(path for path in WHEEL_SCRIPT.parent.iterdir() if path.is_file())
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in scripts)).hexdigest()
    stamp = out.with_suffix(".stamp")
    if os.environ.get("THUMBSTICK_PYODIDE") or (stamp.exists() and stamp.read_text() == digest):
        return
    shutil.rmtree(out, ignore_errors=True)
    if shutil.which("micromamba") and shutil.which("apt-get"):
        say("building pygame-ce for Pyodide, once; this takes a few minutes")
        with tempfile.TemporaryDirectory(prefix="thumbstick-") as work:
            if run(["bash", WHEEL_SCRIPT, work, pyodide, out]):
                stamp.write_text(digest)
    if not out.exists():
        say("tests of pygame in a page will be skipped; their build needs micromamba and apt-get")


def demo(arguments):
    install("pygame")
    return subprocess.call([str(SCRIPTS / "thumbstick"), "demo", *arguments])


def test(arguments):
    install("dev")
    install_rigs()
    install_pyodide()
    install_from_npm("@mdn/browser-compat-data", COMPAT_VERSION, COMPAT_DATA)
    # Hundreds of tests start a Python of their own, which may be told to keep no bytecode.
    run([SCRIPTS / "python", "-m", "compileall", "-q", "src"], cwd=ROOT)
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        # A file's tests share what is slow to start, such as a page.
        ["pytest", "--numprocesses=2", "--dist=loadfile", "--durations=20", *arguments],
    )
    failed = []
    for tool, *words in checks:
        say(tool, *words)
        if not run([SCRIPTS / tool, *words], cwd=ROOT):
            failed.append(" ".join([tool, *words]))
    say("failed: " + "; ".join(failed) if failed else "all checks passed")
    return 1 if failed else 0


def platforms(arguments):
    install("dev")
    install_rigs(LIBRARIES + PLATFORM_PACKAGES)
    install_pyodide()
    return subprocess.call([str(SCRIPTS / "pytest"), "tests/platforms", *arguments], cwd=ROOT)


def bench(arguments):
    install("dev")
    return subprocess.call([str(SCRIPTS / "python"), "bench/run.py", *arguments], cwd=ROOT)


def games(arguments):
    install("dev")
    install_rigs()
    install_pyodide()
    return subprocess.call([str(SCRIPTS / "python"), str(ROOT / "tools/games"), *arguments])


def main(name="", *arguments):
    commands = {"demo": demo, "test": test, "platforms": platforms, "bench": bench, "games": games}
    if name not in commands:
        sys.stdout.write(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return commands[name](arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
