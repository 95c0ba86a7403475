"""What the site is made of besides its own source: packages from npm and PyPI, and the engine."""

import json
import sys
from pathlib import Path

from tools import programs
from tools.programs import CLONE, run
from tools.site.files import WORK, made_once

_FROM_NPM = json.loads((CLONE / "package.json").read_bytes())["devDependencies"]
PYODIDE, ESBUILD = _FROM_NPM["pyodide"], _FROM_NPM["esbuild"]
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# These take their versions from constraints.txt. No earlier NumPy has a wheel for browsers.
_FROM_PYPI = ("cachetools", "chardet", "lazy-loader", "python-dateutil", "wcwidth")
_NUMPY = "numpy==2.6.0rc1"


def node(step: str, script: str, *arguments: str | Path) -> None:
    """Run one of the builder's scripts."""
    run(step, *programs.node(Path(__file__).with_name(script)), *arguments)


def python_packages() -> Path:
    pins = CLONE / "constraints.txt"

    def install(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--no-compile", f"--target={folder}"]
        pip += ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
        pip.append("--ignore-requires-python")  # it would ask that of this machine's Python
        run("Installing NumPy for browsers", *pip, _NUMPY)
        run("Installing libraries for browsers", *pip, "--constraint", pins, *_FROM_PYPI)

    return made_once("pypi", (PLATFORM, _FROM_PYPI, _NUMPY, pins.read_bytes()), install)


def engine() -> Path:
    build = (sys.executable, "-m", "quintile.engine.native.build")
    run("Building the engine for browsers", *build, "browser", WORK / "engine")
    return WORK / "engine"
