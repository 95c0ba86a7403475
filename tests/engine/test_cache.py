"""Compiled kernels across processes: a warm start, a damaged cache, and nowhere to write."""

import os
import subprocess
import sys

import pytest

from quintile.solver.warm import warm_up

REPORT = """
from quintile.engine import jit
jit.on_first_compile(lambda: print("compiling"))
"""
TABLE = f"""{REPORT}
import numpy as np
from quintile.engine.table import pattern_table
words = np.array([[0, 1, 2], [2, 1, 0]], np.uint16)
print(pattern_table(words, words)[0, :2].tolist())
"""


def output(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True).splitlines()


def test_a_fresh_process_searches_without_compiling():
    warm_up()
    code = f"{REPORT}import quintile\nprint(quintile.Game('common').start().optimal('trace').total)"
    assert output(code) == ["3144"]


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    ("files", "damage"), [("*.nb?", lambda data: data[:99]), ("*.nbc", flipped)]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, files, damage):
    cache = {"NUMBA_CACHE_DIR": str(tmp_path)}
    assert output(TABLE, **cache) == ["compiling", "[26, 16]"]
    for path in tmp_path.rglob(files):
        path.write_bytes(damage(path.read_bytes()))
    assert output(TABLE, **cache) == ["compiling", "[26, 16]"]
    assert output(TABLE, **cache) == ["[26, 16]"]


def test_with_nowhere_to_write_and_no_vector_unit_kernels_still_run(tmp_path):
    (tmp_path / "file").touch()
    nowhere = str(tmp_path / "file" / "below")
    found = output(TABLE, NUMBA_CACHE_DIR=nowhere, QUINTILE_HOME=nowhere, NUMBA_CPU_NAME="generic")
    assert found[-1] == "[26, 16]"
