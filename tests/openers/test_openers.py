"""The proof over all openers: on threads, from a checkpoint, and on a cluster."""

import json
import logging
import os
import shutil
import subprocess
import sys
import time
from itertools import chain, permutations, repeat
from pathlib import Path

import pytest

from quintile import Game, InputError, Watch, WordList
from quintile.openers import cluster
from quintile.openers.checkpoint import Checkpoint
from quintile.solver.results import Opener
from quintile.solver.search import Search
from tests import twins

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
import quintile.openers.checkpoint as checkpoint, quintile.solver.search as searching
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


def test_a_save_parses_only_a_file_that_something_else_wrote(tmp_path, monkeypatch):
    path, parsed, loads, game = tmp_path / "run.json", [], json.loads, Game("common")
    checkpoint = Checkpoint(path, game)
    checkpoint.attach(Search(game.start(), "quick", Watch()).bounds())
    monkeypatch.setattr(json, "loads", lambda text: parsed.append(text) or loads(text))
    checkpoint.save()
    path.write_text("my notes")
    with pytest.raises(InputError, match="left as it is"):
        checkpoint.save()
    assert parsed == [b"my notes"] == [path.read_bytes()]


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


@pytest.mark.ci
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


@pytest.fixture
def scheduler():
    from distributed import LocalCluster

    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "silence_logs": logging.CRITICAL,
    }
    with LocalCluster(n_workers=0, processes=False, protocol="tcp://", **options) as started:
        yield started


def refusal(scheduler, path, notices=None):
    """What a search on this scheduler fails with. Its checkpoint must then hold its first work."""
    watch = Watch(on_notice=notices)
    with pytest.raises(InputError, match="checkpoint is kept") as caught:
        Game("common").openers(cluster=scheduler.scheduler_address, checkpoint=path, watch=watch)
    assert len(saved(path)["upper"]) >= 10
    return caught.value.message


def test_a_scheduler_with_no_workers_is_named(scheduler, monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "_IDLE_NOTICE_SECONDS", 0)
    monkeypatch.setattr(cluster, "_IDLE_SECONDS", 0.3)
    notices = []
    assert "dask worker tcp://" in refusal(scheduler, tmp_path / "run.json", notices.append)
    assert ["has no workers" in notice for notice in notices] == [True]


def test_a_worker_of_another_version_is_refused(scheduler, monkeypatch, tmp_path):
    versions = chain(["1.0"], repeat("0.9"))  # the client asks first
    monkeypatch.setattr(cluster, "_version", lambda: next(versions))
    scheduler.scale(1)
    assert "runs Quintile 0.9" in refusal(scheduler, tmp_path / "run.json")


@pytest.mark.slow
def test_a_scheduler_that_dies_gives_a_message_and_no_traceback(tmp_path):
    path, contact = tmp_path / "run.json", tmp_path / "scheduler.json"
    command = ["scheduler", "--host", "127.0.0.1", "--port", "0", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", contact]
    with subprocess.Popen([sys.executable, "-m", "dask", *command]) as scheduler:
        try:
            while not (contact.exists() and contact.read_text().endswith("}")):
                assert scheduler.poll() is None
                time.sleep(0.1)
            address = json.loads(contact.read_text())["address"]
            command = ["openers", "--words", "common", "--cluster", address, "--checkpoint", path]
            run = subprocess.Popen(
                [sys.executable, "-m", "quintile", *command], stderr=subprocess.PIPE, text=True
            )
            assert any("no workers" in line for line in run.stderr)
        finally:
            scheduler.kill()
    errors = " ".join(run.communicate()[1].split())
    assert "stopped answering" in errors
    assert "Traceback" not in errors
    assert len(saved(path)["upper"]) >= 10


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(4))
def test_must_win_values_just_the_openers_that_lose_nothing(mode, seed):
    game = twins.small_game(seed, mode=mode, turns=3)
    plain = twins.BruteForce(game).values(game.start())
    winning = {word: total for word, (lost, total) in plain.items() if not lost}
    named = game.openers(plain, must_win=True)
    assert named.proven
    assert {one.guess: one.total for one in named.openers} == dict.fromkeys(plain) | winning
    assert {one.guess for one in named.openers[: len(winning)] if one.guaranteed} == set(winning)
    best = game.openers(top=len(plain), must_win=True)
    assert best.proven
    assert [one.total for one in best.openers] == sorted(winning.values())


def test_must_win_settles_pairs_and_a_guess_that_tells_nothing():
    words = WordList([first + "atch" for first in "bmpw"], ["whomp", "fuzzy", "vinyl"])
    ranking = Game(words, turns=3).openers(["fuzzy+vinyl", "fuzzy", "batch+match"], must_win=True)
    assert ranking.proven
    assert [(one.guess, one.total) for one in ranking.openers[:1]] == [("fuzzy", 12)]
    assert set(ranking.openers[1:]) == {
        Opener(name, None, None, None, proven=True) for name in ("fuzzy+vinyl", "batch+match")
    }


@pytest.mark.parametrize(("mode", "turns"), [("normal", 3), ("normal", 6), ("hard", 4)])
def test_the_best_pairs_of_a_small_game_are_proven(mode, turns):
    game = twins.small_game(2, answers=10, others=4, mode=mode, turns=turns)
    every = game.openers(map("+".join, permutations(game.words.guesses, 2))).openers
    best = game.openers(top=5, pairs=True)
    assert best.proven
    assert [(one.lost, one.total) for one in best.openers] == [(o.lost, o.total) for o in every[:5]]
    assert set(best.openers) <= set(every)


def test_the_best_pairs_of_a_real_list_are_only_the_best_found():
    words = Game("common").words.answers
    game = Game(WordList(words[::8], words))
    best = game.openers(top=2, pairs=True, effort="quick")
    assert not best.proven
    assert best.openers == game.openers([one.guess for one in best.openers]).openers


@pytest.mark.parametrize("options", [{"words": ["crane"]}, {"cluster": "local"}])
def test_a_search_for_pairs_refuses_what_it_cannot_use(options):
    with pytest.raises(InputError, match="A search for pairs"):
        Game("common").openers(pairs=True, **options)


def test_an_address_that_is_not_one_is_named():
    with pytest.raises(InputError, match="No Dask scheduler answers at nonsense://"):
        Game("common").openers(cluster="nonsense://")


def test_named_openers_that_miss_the_top_are_refuted_and_not_valued(tmp_path):
    game, path = Game("common", threads=1), tmp_path / "run.json"
    ranking = game.openers(["funny", "trace", "funny+trace"], top=1, checkpoint=path)
    assert ([one.guess for one in ranking.openers], ranking.proven) == (["trace"], True)
    saved = json.loads(path.read_text())
    assert saved["lower"]["funny"] > saved["upper"]["trace"]
    assert saved["lower"]["funny"] < [0, game.start().optimal("funny").total]
