import argparse
import platform
from pathlib import Path

from benchmarks import (
    certificates,
    chats,
    coach,
    commands,
    hints,
    install,
    languages,
    openers,
    searches,
    site,
    stats,
    tables,
)
from benchmarks.measure import private_home
from quintile.engine import library
from quintile.engine.threads import thread_count

PARTS = {
    "tables": lambda _: tables.measure(),
    "install": lambda options: install.measure(options.rival, options.wheel),
    "commands": lambda _: commands.measure(),
    "searches": lambda options: searches.measure(options.peer),
    "hints": lambda _: hints.measure(),
    "languages": lambda _: languages.measure(),
    "chats": lambda _: chats.measure(),
    "site": lambda options: site.measure(options.baseline_site),
    "proof": lambda options: searches.measure_proof(options.peer),
    "certificates": lambda _: certificates.measure(),
    "certified-proof": lambda _: certificates.measure_proof(),
    "baseline": lambda options: openers.measure_beside(options.baseline),
    "must-win": lambda options: openers.measure_must_win(options.peer),
    "hard-proof": lambda _: openers.measure_hard_proof(),
    "four-turns": lambda _: openers.measure_four_turns(),
    "every-word": lambda _: openers.measure_every_word(),
    "pairs": lambda _: openers.measure_pairs(),
    "stats": lambda options: stats.measure(options.baseline),
    "coach": lambda options: coach.measure(options.baseline),
}
PATHS = {
    "peer": "Selby's binary",
    "baseline": "the quintile command of another version",
    "baseline_site": "the folder of another version's site",
    "wheel": "a wheel to install, in place of building one",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
    for name, about in PATHS.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}", type=lambda text: Path(text).absolute(), help=about
        )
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
    for path in filter(None, map(vars(options).get, PATHS)):
        if not path.exists():
            parser.error(f"there is no file {path}")
    print(
        f"The {library.chosen().name} build, {thread_count(None)} cores, "
        f"Python {platform.python_version()}"
    )
    with private_home():
        for part in options.parts or PARTS:
            PARTS[part](options)


main()
