"""`python -m quintile.engine.native.build` builds the library, unless it is current."""

import argparse
import gc
import json
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from quintile.engine import library
from quintile.engine.layout import PATTERN_TYPES
from quintile.engine.native.platforms import PLATFORMS, this_platform
from quintile.support.errors import EngineError


def is_current(platform: str, folder: Path) -> bool:
    try:
        builds = library.builds(folder).values()
    except EngineError:
        return False
    whole = {build.path.name for build in builds if build.is_whole()}
    return whole == set(_file_names(platform).values())


def build(platform: str, folder: Path) -> None:
    """Write a library for each of the platform's instruction sets, and then their manifest."""
    from quintile.engine.native.lower import link

    source = library.source_digest()
    with ProcessPoolExecutor(len(PATTERN_TYPES), multiprocessing.get_context("spawn")) as pool:
        parts = list(pool.map(_objects, PATTERN_TYPES, repeat(platform)))
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():  # not overwritten, since a running process may have one mapped
        old.unlink()
    builds = {}
    with tempfile.TemporaryDirectory() as cache:
        for name, file in _file_names(platform).items():
            objects = [part[name] for part in parts]
            (folder / file).write_bytes(link(objects, PLATFORMS[platform], name, cache))
            builds[name] = file, library.digest_of(folder / file)
    manifest = json.dumps({"source": source, "builds": builds}, indent=1)
    (folder / library.MANIFEST).write_text(manifest, encoding="ascii")


def _objects(pattern_type: str, platform: str) -> dict[str, bytes]:
    gc.disable()  # the process is short, and Numba makes many objects and little garbage
    from quintile.engine.native.emit import emit
    from quintile.engine.native.lower import lower

    bitcode, target = emit(pattern_type), PLATFORMS[platform]
    return {name: lower(bitcode, target, cpu) for name, cpu in target.processors.items()}


def _file_names(platform: str) -> dict[str, str]:
    target = PLATFORMS[platform]
    return {name: f"{platform}-{name}{target.suffix}" for name in target.processors}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m quintile.engine.native.build")
    parser.add_argument("platform", nargs="?", choices=PLATFORMS, default=this_platform())
    parser.add_argument("folder", nargs="?", type=Path, default=library.FOLDER)
    options = parser.parse_args()
    if not is_current(options.platform, options.folder):
        print(f"Building the engine for {options.platform}.", file=sys.stderr)
        build(options.platform, options.folder)


if __name__ == "__main__":
    main()
