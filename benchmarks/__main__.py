import argparse
import platform
from pathlib import Path

from benchmarks import commands, hints, searches, tables
from benchmarks.measure import private_home
from quintile.engine import library
from quintile.engine.threads import thread_count

PARTS = {
    "tables": lambda _: tables.measure(),
    "commands": lambda options: commands.measure(options.rival),
    "searches": lambda options: searches.measure(options.peer),
    "hints": lambda _: hints.measure(),
    "proof": lambda options: searches.measure_proof(options.peer),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--peer", type=lambda text: Path(text).resolve(), help="Selby's binary")
    parser.add_argument(
        "--rival",
        action="append",
        default=[],
        metavar="COMMAND",
        help="a command with which another solver plays all the original answers",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part named {unknown.pop()}")
    if options.peer and not options.peer.is_file():
        parser.error(f"there is no file {options.peer}")
    print(
        f"The {library.chosen().name} build, {thread_count(None)} cores, "
        f"Python {platform.python_version()}"
    )
    with private_home():
        for part in options.parts or PARTS:
            PARTS[part](options)


main()
