"""Every opener's place: the script that finds it, and the results that show it."""

import random

import pytest

from quintile import Game, WordList, review
from quintile.openers import ranks
from quintile.words.load import with_past
from scripts.build_book import rank_all


@pytest.fixture
def game(tmp_path, monkeypatch):
    """A game with traps, and an empty file of ranks."""
    monkeypatch.setattr(ranks, "PATH", tmp_path / "ranks.json")
    ranks.PATH.write_text('{"version": 3, "pages": []}')
    ranks.pages.cache_clear()
    words = Game("common").words.answers
    rhymes = [word for word in words if word.endswith(("ight", "ound", "er"))]
    yield Game(WordList(rhymes[:60], words[::25]), mode="hard", turns=4)
    ranks.pages.cache_clear()


def costs_of(game):
    page = ranks.page_for(game)
    return list(zip(page["lost"], page["total"], strict=True))


def test_ranks_are_exact_and_reach_sheets_and_reviews(game):
    opener, answer = game.words.guesses[7], game.words.answers[0]
    assert (game.sheet(opener).rank, game.sheet(opener).of) == (None, None)
    assert rank_all(game, 1) == 0

    costs = costs_of(game)
    for exact in game.openers(game.words.guesses).openers:
        assert costs[game.words.index[exact.guess]] == (exact.lost, exact.total)
    place = sorted(costs).index(costs[7]) + 1, len(game.words.guesses)
    sheet, graded = game.sheet(opener), review(game, [opener, answer])
    assert (sheet.rank, sheet.of) == (graded.rank, graded.of) == place

    settings = game.settings(words=with_past(game.words, [answer]), vocabulary="everyday")
    assert ranks.place_of(Game(**settings), opener) == place
    assert ranks.place_of(Game(**game.settings(mode="normal")), opener) is None


def test_in_hard_mode_an_opener_that_must_lose_ranks_after_every_safe_one():
    hard = Game("nyt", mode="hard")
    assert ranks.place_of(hard, "tarse") == (1, 14_855)
    assert ranks.page_for(hard)["lost"].count(0) == 7453  # as in Alex Selby's table
    assert ranks.place_of(hard, "slate")[0] > 7453
    assert ranks.place_of(Game("nyt"), "fuzzy")[0] > 10_000


def test_a_sheet_that_can_lose_says_so_and_why_that_ranks_it_down(cli):
    shown = " ".join(cli("sheet trace --words common --mode hard").out.split())
    assert "averages 3.1760 guesses, and loses 0.1" in shown
    assert "ranks after every opener that loses less" in shown


def test_a_ranking_that_runs_out_of_time_gives_no_place_and_resumes(game):
    count, opener = len(game.words.guesses), game.words.guesses[7]
    assert rank_all(game, 0) == count
    assert ranks.place_of(game, opener) is None
    assert rank_all(game, 1) == rank_all(game, 0) == 0


@pytest.mark.parametrize("count", [1, pytest.param(8, marks=pytest.mark.slow)])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_seeded_sample_of_the_shipped_ranks_is_recomputed(mode, count):
    game = Game("nyt", mode=mode)
    entries = sorted(zip(costs_of(game), game.words.guesses, strict=True))
    # The poor openers take long, so only the slow test draws from them all.
    for cost, opener in random.Random(1).sample(entries[: 200 if count == 1 else None], count):
        exact = game.start().optimal(opener)
        assert (exact.lost, exact.total) == cost
