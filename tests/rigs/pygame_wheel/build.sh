#!/bin/bash
# Builds stand-ins for Pyodide's wheels of pygame-ce, cffi, numpy and Pillow, which npm's Pyodide
# lacks, from packages of PyPI, Debian and conda-forge alone. This pygame opens the same formats as
# Pyodide's and is optimised alike. It differs in having stb's decoders for png, jpg and ogg, and no
# HarfBuzz. This Pillow has no webp or compressed tiff.
#
# Usage: build.sh WORK_DIR PYODIDE_DIR OUT_DIR
#
# OUT_DIR becomes a copy of PYODIDE_DIR that has the wheels. This needs micromamba, apt-get, python3,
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

fetch_libraries() {
  local mirror
  local packages=(libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer freetype mpg123 libmodplug libffi)
  packages+=(zlib libjpeg-turbo)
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

locked_version() {  # PACKAGE
  local read='import json, sys; print(json.load(sys.stdin)["packages"][sys.argv[1]]["version"])'
  python3 -c "$read" "$1" < "$pyodide/pyodide-lock.json"
}

fetch_source() {  # PACKAGE
  local version folder
  version=$(locked_version "$1") folder=${1//-/_}-$version
  [ -d "src/$folder" ] && return
  # pip would try to build the source that it downloads; unearth only fetches it.
  tools/bin/unearth "$1==$version" --no-binary --download dl > /dev/null
  tar xf "dl/$folder.tar.gz" -C src
}

fetch_wheels() {  # FOLDER REQUIREMENT...
  [ -d "$1" ] || tools/bin/pip download -q --disable-pip-version-check --no-deps --dest "$@" \
    --only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32
}

conda_environment env emcc emscripten=4.0.9 ninja
conda_environment py314 cython python=3.14.2 cython
export PATH=$work/env/bin:$PATH

compgen -G 'src/libffi-*' > /dev/null || fetch_libraries
if [ ! -x tools/bin/unearth ]; then
  python3 -m venv tools
  tools/bin/pip install -q --disable-pip-version-check unearth
fi
fetch_source pygame-ce
fetch_source cffi
fetch_source pillow
# PyPI has no WebAssembly wheel of the numpy that Pyodide ships, so this is the first that it has.
fetch_wheels wheels numpy==2.6.0 "pycparser==$(locked_version pycparser)"
fetch_wheels pypi pymunk==7.4.0  # so that a test can build a site with no network

py314/bin/python "$here/write_ninja_file.py" "$pyodide"
ninja --quiet
py314/bin/python "$here/pack.py" "$pyodide" "$out"
