"""The wheels of other platforms, run under emulation: each must give the same results."""

import json
import platform
import sys
import time
from contextlib import suppress

import pytest

from quintile.engine import library
from tests.engine import machines
from tests.engine.signature import SIGNATURE
from tests.solver.test_published import TOTALS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="qemu-user and Wine are run on Linux"),
]
NATIVE = machines.HOST.where(PYTHONPATH=str(machines.ROOT / "src"))
WINDOWS_BUILDS = [f"windows-{name}" for name in library.runnable() if name != "neon"]
# Longer than the time between two saves, and then all of a save's retries.
HOLD_SECONDS = 6


@pytest.fixture(scope="module")
def arm(tmp_path_factory):
    return machines.arm(tmp_path_factory.mktemp("arm"))


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    if platform.machine() != "x86_64":
        pytest.skip("Wine needs an x86-64 processor")
    with machines.windows(tmp_path_factory.mktemp("windows")) as python:
        yield python


@pytest.fixture(scope="module", params=["arm-neon", *WINDOWS_BUILDS])
def python(request):
    machine, build = request.param.split("-")
    return request.getfixturevalue(machine).where(QUINTILE_ENGINE=build)


def test_the_wheel_holds_and_loads_its_own_platform_alone(python):
    code = (
        "from quintile.engine import library\n"
        "from quintile.engine.native.platforms import this_platform\n"
        "print(this_platform(), library.chosen().path.stem, *library.FOLDER.glob('*-*'), sep='\\n')"
    )
    name, chosen, *files = python.run("-c", code).splitlines()
    assert chosen == f"{name}-{python.variables['QUINTILE_ENGINE']}"
    assert files and all(f"{name}-" in file for file in files)


@pytest.mark.parametrize(("words", "mode"), TOTALS)
def test_a_published_total(python, words, mode):
    guess, total = TOTALS[words, mode].split()[:2]
    code = (
        "from quintile import Game\n"
        f"best = Game({words!r}, mode={mode!r}, threads=2).start().optimal({guess!r})\n"
        "print(best.proven, best.lost, best.total)"
    )
    assert python.run("-c", code).split() == ["True", "0", total]


def test_the_node_count_signature(python):
    code = "from tests.engine.signature import *; print({mode: nodes(mode) for mode in SIGNATURE})"
    assert python.run("-c", code).strip() == str(SIGNATURE)


def result(python, line):
    """A command's JSON, less its timings and the last digits of NumPy's logarithms."""
    return json.loads(
        python.quintile(f"{line} --json"),
        parse_float=lambda text: round(float(text), 9),
        object_hook=lambda fields: fields | {"seconds": None},
    )


@pytest.mark.parametrize(
    "line",
    [
        "optimal --length 6 --prior uniform --guess cadets --threads 1",
        "solve hotel match sound --words original --effort quick --threads 2",
    ],
    ids=["six letters", "several boards"],
)
def test_the_result_is_the_native_one(python, line):
    assert result(python, line) == result(NATIVE, line)


def test_a_hint_on_windows(windows):
    best = result(NATIVE, "hint crane=bygbg")["suggestions"][0]["guess"]
    assert best.upper() in windows.quintile("hint crane=bygbg")


def test_windows_pipes_get_utf8(windows):
    assert windows.run("-c", "import sys; print(sys.stdout.encoding)").startswith("cp")
    assert "SEÑOR" in windows.quintile("color señor hotel")
    assert "🟩🟩🟩🟩🟩" in windows.quintile("review crane hotel --words common")


def test_a_checkpoint_held_open_on_windows_neither_ends_the_search_nor_is_lost(windows, tmp_path):
    file, line = tmp_path / "run.json", "openers --words nyt --top 1 --threads 1 --json"
    hold = "import sys; file = open(sys.argv[1]); print(flush=True); input()"
    with windows.started("-m", "quintile", *line.split(), "--checkpoint", f"Z:{file}") as search:

        def saved():
            assert search.poll() is None, machines.output(search)
            with suppress(FileNotFoundError):
                return file.stat().st_mtime_ns

        def wait_for_a_save(last):
            deadline = time.monotonic() + 120
            while saved() == last:
                assert time.monotonic() < deadline
                time.sleep(0.1)

        wait_for_a_save(None)
        wait_for_a_save(saved())  # the first comes before the search starts
        with windows.started("-c", hold, f"Z:{file}") as holder:
            assert holder.stdout.readline()
            held = saved()
            time.sleep(HOLD_SECONDS)
            assert saved() == held, "Windows would have refused that save"
            assert json.loads(file.read_bytes())["format"] == "quintile-checkpoint"
        wait_for_a_save(held)
        assert json.loads(file.read_bytes())["format"] == "quintile-checkpoint"
