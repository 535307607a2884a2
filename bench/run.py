"""Run the benchmarks that are named, or all of them."""

import argparse
import importlib
import platform

import timing

BENCHMARKS = ("ticks", "slowest_ticks", "game", "painting", "replays", "wrapped", "phones")
BENCHMARKS += ("page", "blits")  # these need a browser


def main():
    parser = argparse.ArgumentParser(prog="python dev.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--save", action="store_true", help="write the figures into the manual")
    arguments = parser.parse_args()
    names = arguments.names or BENCHMARKS
    for name in set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {name!r}")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name in names:
        module = importlib.import_module(name)
        print(f"\n{module.__doc__.splitlines()[0]}")
        module.run()
        if arguments.save:
            timing.save()


if __name__ == "__main__":  # a benchmark may start another process, which imports this file
    main()
