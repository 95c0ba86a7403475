"""The proof over all openers: on threads, from a checkpoint, and on a cluster."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from quintile import Game, InputError, Watch
from quintile.solver import cluster

SAMPLE = Path(__file__).parent / "samples" / "checkpoint-v1.json"
TOP = 150  # enough work on `common` to be caught midway


@pytest.fixture(scope="module")
def expected():
    ranking = Game("common", threads=1).openers(top=TOP)
    assert ranking.proven
    return ranking.openers


def test_several_threads(expected):
    assert Game("common", threads=4).openers(top=TOP).openers == expected


def test_named_openers_may_be_outside_the_list_and_come_ranked(expected):
    game = Game("common")
    ranking = game.openers(["ADIEU", expected[5].guess, "adieu"])
    assert ranking.proven
    assert ranking.openers[0] == expected[5]
    assert [one.total for one in ranking.openers[1:]] == [game.start().optimal("adieu").total]


KILLED_RUN = """
import sys
import quintile.solver.checkpoint as checkpoint, quintile.solver.search as searching
from quintile import Game
checkpoint._SAVE_EVERY_SECONDS, searching._POLL_SECONDS = 0, 0.01
Game("common", threads=1).openers(top=int(sys.argv[2]), checkpoint=sys.argv[1])
"""


def saved(path):
    return json.loads(path.read_text()) if path.exists() else {"lower": {}}


def test_a_run_killed_midway_resumes(expected, tmp_path):
    path = tmp_path / "run.json"
    with subprocess.Popen([sys.executable, "-c", KILLED_RUN, path, str(TOP)]) as run:
        while len(saved(path)["lower"]) < 20 and run.poll() is None:
            time.sleep(0.005)
        run.kill()
    assert 20 <= len(saved(path)["lower"]) < 900
    assert Game("common").openers(top=TOP, checkpoint=path).openers == expected


def test_a_finished_checkpoint_needs_no_search(expected, tmp_path):
    game, path, stopped = Game("common"), tmp_path / "run.json", Watch()
    game.openers(top=TOP, checkpoint=path)
    stopped.stop()
    again = game.openers(top=TOP, checkpoint=path, watch=stopped)
    assert (again.proven, again.openers) == (True, expected)


def test_the_first_format_still_opens(tmp_path):
    stopped = Watch()
    stopped.stop()
    path = shutil.copy(SAMPLE, tmp_path)
    ranking = Game("common").openers(["trace", "crane"], checkpoint=path, watch=stopped)
    assert ranking.proven
    assert ranking.openers == Game("common").openers(["trace", "crane"]).openers


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (str, {"mode": "hard"}, "another game"),
        (str, {"turns": 5}, "another game"),
        (lambda text: text.replace('"version": 1', '"version": 2'), {}, "newer"),
        (lambda text: text[:-9], {}, "damaged"),
        (lambda text: text.replace("[0, ", "[-1, "), {}, "damaged"),
        (lambda text: "crane\nslate\n", {}, "not a checkpoint"),
    ],
)
def test_any_other_file_is_refused_and_left_alone(change, options, message, tmp_path):
    path, text = tmp_path / "run.json", change(SAMPLE.read_text())
    path.write_text(text)
    with pytest.raises(InputError, match=message):
        Game("common", **options).openers(checkpoint=path)
    assert path.read_text() == text


def test_a_cluster_loses_nothing_with_a_worker(expected, monkeypatch):
    results, read = [], cluster._result

    def read_and_kill_one(future, address):
        results.append(read(future, address))
        if len(results) == 30:
            os.kill(next(iter(future.client.run(os.getpid).values())), 9)
        return results[-1]

    monkeypatch.setattr(cluster, "_result", read_and_kill_one)
    ranking = Game("common", threads=2).openers(top=TOP, cluster="local")
    assert len(results) > 40
    assert (ranking.proven, ranking.openers) == (True, expected)


def test_an_address_that_is_not_one_is_named():
    with pytest.raises(InputError, match="No Dask scheduler answers at nonsense://"):
        Game("common").openers(cluster="nonsense://")
