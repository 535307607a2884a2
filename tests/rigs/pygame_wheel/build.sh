#!/bin/bash
# Builds a stand-in for Pyodide's pygame-ce wheel, which npm's Pyodide lacks, from packages of PyPI,
# Debian and conda-forge alone. It has SDL 2.32, stb's decoders, wav and ogg only, and no HarfBuzz.
#
# Usage: build.sh WORK_DIR PYODIDE_DIR OUT_DIR
#
# OUT_DIR becomes a copy of PYODIDE_DIR that has the wheel. This needs micromamba, apt-get, python3,
# a few minutes and 2.2 GB in WORK_DIR. A step is skipped when its result is there already.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
work=$(realpath -m "$1") pyodide=$(realpath "$2") out=$(realpath -m "$3")
mkdir -p "$work"/{dl,src}
cd "$work"

conda_environment() {  # FOLDER A_PROGRAM_IN_IT PACKAGE...
  [ -x "$1/bin/$2" ] ||
    micromamba create -y -q -r "$work/mamba" -p "$work/$1" -c conda-forge --override-channels "${@:3}"
}

fetch_sdl() {
  local packages=(libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer freetype) mirror
  mirror=$(awk '/^URIs:/ { print $2; exit }' /etc/apt/sources.list.d/debian.sources)
  mkdir -p apt/{lists/partial,cache,parts}
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
    > apt/sources.list
  # With lists of its own, so that the system's apt is left as it was.
  local apt=(apt-get -qq -o Dir::Etc::sourcelist="$work/apt/sources.list"
    -o Dir::Etc::sourceparts="$work/apt/parts" -o Dir::State::lists="$work/apt/lists"
    -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  # Only the .orig archives are used, so a missing file of Debian's patches does not matter.
  (cd dl && "${apt[@]}" source --tar-only --download-only "${packages[@]}") || true
  for package in "${packages[@]}"; do tar xf dl/"$package"_*.orig.tar.?z -C src; done
}

fetch_pygame() {
  # pip would try to build the source that it downloads; unearth only fetches it.
  python3 -m venv tools
  tools/bin/pip install -q --disable-pip-version-check unearth
  tools/bin/unearth "pygame-ce==$1" --no-binary --download dl > /dev/null
  tar xf "dl/pygame_ce-$1.tar.gz" -C src
}

conda_environment env emcc emscripten=4.0.9 ninja
conda_environment py314 cython python=3.14.2 cython
export PATH=$work/env/bin:$PATH

read_version='import json, sys; print(json.load(sys.stdin)["packages"]["pygame-ce"]["version"])'
version=$(python3 -c "$read_version" < "$pyodide/pyodide-lock.json")
compgen -G 'src/freetype-*' > /dev/null || fetch_sdl
[ -d "src/pygame_ce-$version" ] || fetch_pygame "$version"

py314/bin/python "$here/write_ninja_file.py" "$pyodide"
ninja --quiet obj/base.so
py314/bin/python "$here/pack.py" "$pyodide" "$out"
