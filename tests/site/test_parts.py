"""The parts of the site that need neither a build nor a browser."""

import datetime
import io
import json
import tarfile
from types import SimpleNamespace

import pytest

from quintile.engine.native.webassembly import mended
from quintile.puzzles.days import puzzle_number
from quintile.puzzles.past import keep_answers
from quintile.site import runtime
from quintile.support.errors import QuintileError
from quintile.support.watch import quiet
from tools.site import files, words
from tools.site.building import build
from tools.site.modules import PACKAGES, STANDARD, module_of


@pytest.mark.parametrize(
    ("now", "last"),
    [("2025-03-10T11:59Z", "2025-03-08"), ("2025-03-10T12:00Z", "2025-03-09")],
)
def test_past_answers_stop_at_the_last_day_that_has_ended_everywhere(home, now, last):
    first = puzzle_number(datetime.date(2025, 3, 5))
    keep_answers(dict.fromkeys(range(first, first + 9), "hotel"))
    days = json.loads(words.past_puzzles(datetime.datetime.fromisoformat(now)))["answers"]
    assert (min(days), max(days)) == ("2025-03-05", last)


def test_a_folder_that_is_not_the_site_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(QuintileError, match="something other than the site"):
        build(tmp_path, [])
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_pack_is_a_tar_that_depends_only_on_its_files():
    some = {"b/" + "long/" * 25 + "name": b"2", "a": b"1"}
    assert files.packed(some) == files.packed(dict(reversed(some.items())))
    with tarfile.open(fileobj=io.BytesIO(files.packed(some))) as archive:
        assert {one.name: archive.extractfile(one).read() for one in archive} == some


@pytest.mark.parametrize(
    ("path", "module"),
    [
        (f"{STANDARD}/json/__init__.pyc", "json"),
        (f"{PACKAGES}/anyio/__pycache__/abc.cpython-314.pyc", "anyio.abc"),
        (f"{PACKAGES}/numpy/_core/_simd.cpython-314-wasm32-emscripten.so", "numpy._core._simd"),
        (f"{PACKAGES}/chardet/models.bin", None),
    ],
)
def test_the_module_of_a_file(path, module):
    assert module_of(path) == module


def test_a_cast_of_flags_that_cannot_be_mended_fails_the_build():
    assert "bitcast <64 x i1> %a" not in mended("%b = bitcast <64 x i1> %a to i64")
    with pytest.raises(RuntimeError, match="cannot be trusted"):
        mended("%b = bitcast <64 x i1> %a to <2 x i32>")


@pytest.mark.parametrize(
    ("is_search", "gave_up", "has_newer", "stops"),
    [
        (False, False, True, False),
        (False, True, False, True),
        (True, False, False, False),
        (True, False, True, True),
    ],
)
def test_only_a_search_gives_way(monkeypatch, is_search, gave_up, has_newer, stops):
    monkeypatch.setattr(runtime, "SECONDS_BETWEEN_QUESTIONS", 0)
    turn = runtime.TakingTurns(
        SimpleNamespace(gave_up=lambda: gave_up, has_newer=lambda: has_newer)
    )
    turn.gives_way = is_search
    assert quiet(turn).stopped == turn.heard.is_over == stops
