"""Writes the headers and the ninja file for one module of pygame with all of SDL, cffi and Pillow.

build.sh runs this in its work folder, with Pyodide's folder as the argument.
"""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

CYTHON_MODULES = ("audio", "mixer", "sdl2", "video")
IMAGE_FORMATS = "BMP GIF JPG LBM PCX PNG PNM QOI SVG TGA XCF XPM XV"
FREETYPE_BASE = "system init debug base bbox glyph bitmap stroke synth mm"
FREETYPE_MODULES = {
    "truetype": "FT_Driver_ClassRec, tt_driver_class",
    "cff": "FT_Driver_ClassRec, cff_driver_class",
    "autofit": "FT_Module_Class, autofit_module_class",
    "psaux": "FT_Module_Class, psaux_module_class",
    "psnames": "FT_Module_Class, psnames_module_class",
    "pshinter": "FT_Module_Class, pshinter_module_class",
    "sfnt": "FT_Module_Class, sfnt_module_class",
    "smooth": "FT_Renderer_Class, ft_smooth_renderer_class",
    "raster": "FT_Renderer_Class, ft_raster1_renderer_class",
}
MPG123 = (
    "dct64 equalizer feature format frame icy icy2utf8 id3 index layer1 layer2 layer3 lfs_wrap"
    " libmpg123 ntom optimize parse readers stringbuf synth synth_8bit synth_real synth_s32 tabinit"
)
# The other C files of these libraries are programs, or parts that these include.
ZLIB = "adler32 crc32 deflate inffast inflate inftrees trees zutil"
JPEG = (
    "capimin capistd ccoefct ccolor cdctmgr chuff cinit cmainct cmarker cmaster comapi cparam"
    " cphuff cprepct csample ctrans dapimin dapistd dcoefct dcolor ddctmgr dhuff dinput dmainct"
    " dmarker dmaster dmerge dphuff dpostct dsample error fdctflt fdctfst fdctint idctflt idctfst"
    " idctint idctred memmgr memnobs quant1 quant2 simd_none utils"
)
EXCEPTIONS = "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm"


def newest(pattern):
    return max(Path().glob(pattern))


def write(name, text):
    """An unchanged file keeps its date, so ninja builds nothing again."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def write_python_headers(pyodide):
    """Those of the desktop's Python, with the configuration that Pyodide was built with."""
    shutil.copytree("py314/include/python3.14", "inc/python")
    module = {}
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), module)
    values = {**module["build_time_vars"], "_GNU_SOURCE": 1}
    desktop = Path("inc/python/pyconfig.h").read_text()
    names = re.findall(r"^(?:#\s*define|/\* #\s*undef) (\w+)", desktop, re.MULTILINE)
    wanted = filter(values.get, dict.fromkeys(["_GNU_SOURCE", *names]))
    defines = "".join(f"#define {name} {values[name]}\n" for name in wanted)
    write("inc/python/pyconfig.h", "#pragma once\n" + defines)


def write_ffi_headers():
    """cffi calls the libffi that is in Pyodide itself, so it needs only the headers."""
    libffi = newest("src/libffi-*")
    header = (libffi / "include/ffi.h.in").read_text().replace("@TARGET@", "wasm32")
    write("inc/ffi/ffi.h", re.sub(r"@\w+@", "0", header.replace("@HAVE_LONG_DOUBLE@", "1")))
    write("inc/ffi/ffitarget.h", (libffi / "src/wasm32/ffitarget.h").read_text())


def write_jpeg_headers():
    facts = {"VERSION": "2", "JPEG_LIB_VERSION": "62", "BITS_IN_JSAMPLE": "8", "INLINE": "inline"}
    facts |= {"SIZE_T": "4", "THREAD_LOCAL": ""}
    for name in ("jconfig.h", "jconfigint.h", "jversion.h"):
        text = (newest("src/libjpeg-turbo-*") / f"{name}.in").read_text()
        text = re.sub(r"#cmakedefine.*", "", text)
        write(f"inc/jpeg/{name}", re.sub(r"@(\w+)@", lambda at: facts.get(at[1], "0"), text))


def compile_lines(library, files, flags):
    """The lines that make obj/libNAME.a."""
    objects = [f"obj/{library}/{path.parent.name}_{path.stem}.o" for path in files]
    for path, compiled in zip(files, objects, strict=True):
        yield f"build {compiled}: cc {path}\n flags = {flags}"
    yield f"build obj/lib{library}.a: ar {' '.join(objects)}"


def pillow_lines():
    pillow, zlib, jpeg = (newest(f"src/{name}-*") for name in ("pillow", "zlib", "libjpeg-turbo"))
    version = pillow.name.partition("-")[2]
    flags = (
        f"-Iinc/python -Iinc/jpeg -I{jpeg} -I{zlib} -I{newest('src/freetype-*')}/include -Oz"
        f" -DHAVE_LIBZ -DHAVE_LIBJPEG '-DPILLOW_VERSION=\"{version}\"'"
    )
    modules = ("_imaging", "_imagingft", "_imagingmath")
    parts = ("decode", "encode", "map", "display", "outline", "path")
    files = [pillow / f"src/{name}.c" for name in modules + parts]
    files += pillow.glob("src/libImaging/*.c")
    files += [zlib / f"{name}.c" for name in ZLIB.split()]
    files += [jpeg / f"j{name}.c" for name in JPEG.split()]
    yield from compile_lines("pil", files, flags)
    for name in modules:
        yield f"build obj/{name}.so: ld obj/libpil.a obj/libft.a\n name = {name}"


def libraries(pygame):
    """The C files and the flags of each library, in the order in which they are linked."""
    sdl, image, mixer, ttf, freetype = (
        newest(f"src/{name}-*")
        for name in ("SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf", "freetype")
    )
    mpg123, modplug = newest("src/mpg123-*") / "src", newest("src/libmodplug-*") / "src"
    emscripten = newest("env/lib/emscripten-*")
    with_sdl, with_freetype = f"-I{sdl}/include", f"-I{freetype}/include"

    # SDL has the same files and configuration as in emscripten's own port.
    port = (emscripten / "tools/ports/sdl2.py").read_text()
    sdl_files = re.search(r"srcs = '''(.*?)'''", port, re.DOTALL)[1].split()
    threads = ("cond", "mutex", "sem", "thread", "tls")
    sdl_files += [f"thread/generic/SDL_sys{name}.c" for name in threads]

    freetype_files = [f"{name}/{name}.c" for name in FREETYPE_MODULES]
    freetype_files += ["cache/ftcache.c", "gzip/ftgzip.c"]
    freetype_files += [f"base/ft{name}.c" for name in FREETYPE_BASE.split()]

    pygame_files = ("base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c")
    ask_version = [sys.executable, "buildconfig/get_version.py", "--macros"]
    macros = subprocess.check_output(ask_version, cwd=pygame, text=True).split()
    return {
        "pg": (
            [pygame / "src_c" / name for name in pygame_files]
            + [Path(f"obj/cy/{name}.c") for name in CYTHON_MODULES],
            f"{with_sdl} {with_freetype} -I{image}/include -I{mixer}/include -I{ttf} -Iinc/python"
            f" -I{pygame}/src_c -I{pygame}/src_c/include -DBUILD_STATIC=1 -DNDEBUG -Oz "
            + " ".join(f"'{macro}'" for macro in macros),
        ),
        "mix": (
            [*mixer.glob("src/*.c"), *mixer.glob("src/codecs/*.c"), *mixer.glob("**/timidity/*.c")],
            f"{with_sdl} -I{mixer}/include -I{mixer}/src -I{mixer}/src/codecs"
            f" -I{mpg123}/include -I{modplug} '-DMODPLUG_HEADER=<modplug.h>' -DMUSIC_WAV"
            " -DMUSIC_OGG -DOGG_USE_STB -DMUSIC_MP3_MPG123 -DMUSIC_MOD_MODPLUG"
            " -DMUSIC_MID_TIMIDITY",
        ),
        "mp3": (
            [mpg123 / f"libmpg123/{name}.c" for name in MPG123.split()]
            + [mpg123 / "compat/compat.c", mpg123 / "compat/compat_str.c"],
            f"-I{mpg123}/include -I{mpg123}/compat -I{mpg123} -I{emscripten}/tools/ports/mpg123"
            " -DOPT_GENERIC -DREAL_IS_FLOAT -ffast-math",
        ),
        "mod": (
            sorted(modplug.glob("*.cpp")),
            f"-I{modplug}/libmodplug -I{emscripten}/tools/ports/libmodplug -DHAVE_CONFIG_H"
            " -std=gnu++14 -fno-exceptions -ffast-math",
        ),
        "img": (
            [path for path in image.glob("src/*.c") if "WIC" not in path.name],
            f"{with_sdl} -I{image}/include -DUSE_STBIMAGE"
            " -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=1 "
            + " ".join(f"-DLOAD_{name}" for name in IMAGE_FORMATS.split()),
        ),
        "ttf": ([ttf / "SDL_ttf.c"], f"{with_sdl} {with_freetype}"),
        "ft": (
            [freetype / "src" / name for name in freetype_files],
            f"-Iinc/ft {with_freetype} -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<ftmodules.h>'",
        ),
        "sdl": (
            [path for name in sdl_files if (path := sdl / "src" / name).exists()],
            f"{with_sdl} -fwrapv-pointer",
        ),
        "html5": (
            sorted(emscripten.glob("system/lib/html5/*.c")),
            f"-I{emscripten}/system/lib/libc",
        ),
    }


def ninja_lines():
    pygame = newest("src/pygame_ce-*")
    # clang gets emcc's flags, since emcc takes longer to start than most files take to compile.
    ask_flags = ["emcc", "-fPIC", *EXCEPTIONS.split(), "--cflags"]
    common = subprocess.check_output(ask_flags, text=True).strip()
    commands = {
        "cc": f"clang {common} -fPIC -fwasm-exceptions -O2 -w $flags -c $in -o $out",
        "ar": "rm -f $out && llvm-ar rcs $out $in",
        "cy": f"py314/bin/cython -3 -I {pygame}/src_c/cython $in -o $out",
        # -O0 only skips wasm-opt: conda-forge's binaryen 117 is too old for emscripten 4.0.9.
        "ld": f"emcc -O0 {EXCEPTIONS} -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_$name"
        " $in -o $out",
    }
    for rule, command in commands.items():
        yield f"rule {rule}\n command = {command}"
    for name in CYTHON_MODULES:
        yield f"build obj/cy/{name}.c: cy {pygame}/src_c/cython/pygame/_sdl2/{name}.pyx"
    linked = []
    for library, (files, flags) in libraries(pygame).items():
        yield from compile_lines(library, files, flags)
        linked.append(f"obj/lib{library}.a")
    yield f"build obj/base.so: ld {' '.join(linked)}\n name = base"
    cffi = newest("src/cffi-*") / "src/c/_cffi_backend.c"
    yield f"build obj/cffi.o: cc {cffi}\n flags = -Iinc/python -Iinc/ffi -DFFI_BUILDING=1 -Oz"
    yield "build obj/cffi.so: ld obj/cffi.o\n name = _cffi_backend"
    yield from pillow_lines()


if __name__ == "__main__":
    if not Path("inc/python").exists():
        write_python_headers(Path(sys.argv[1]))
    modules = "".join(f"FT_USE_MODULE({module})\n" for module in FREETYPE_MODULES.values())
    write("inc/ft/ftmodules.h", modules)
    write_ffi_headers()
    write_jpeg_headers()
    write("build.ninja", "\n".join(ninja_lines()) + "\n")
