import pytest

from quintile import Game, Options, WordList
from quintile.app import advising
from quintile.app.request import Request
from quintile.solver import book
from quintile.solver.evaluator import Evaluator
from quintile.words.load import with_past
from quintile.words.shipped import BUILT_IN, shipped

# Absurdle's host needs no book.
GAMES = [(name, mode) for name in BUILT_IN if name != "absurdle" for mode in ("normal", "hard")]


def known(game):
    return Evaluator().known_openers(game.start())


def todays_game(mode, vocabulary, newer=()):
    words = Game("nyt").words
    past = [*shipped("past-nyt"), *newer]
    return Game(with_past(words, past), mode=mode, vocabulary=vocabulary)


@pytest.mark.parametrize("vocabulary", ["all", "everyday"])
@pytest.mark.parametrize(("name", "mode"), GAMES)
def test_an_empty_board_answers_from_the_book(name, mode, vocabulary, monkeypatch):
    monkeypatch.setattr("quintile.solver.search.Workers", None)
    game = Game(name, mode=mode, vocabulary=vocabulary)
    ranking, first = known(game), game.start().hint().suggestions[0]
    assert (first.mean, first.proven) == (ranking.openers[0].mean, ranking.first_proven)


@pytest.mark.parametrize(
    ("name", "mode", "place"),
    [
        ("nyt", "normal", 0),
        ("nyt", "normal", 6),
        ("original", "hard", 3),
        ("nyt-2022", "normal", 9),
    ],
)
def test_a_sample_of_the_book_is_recomputed(name, mode, place):
    game = Game(name, mode=mode)
    opener = known(game).openers[place]
    found = game.start().optimal(opener.guess)
    assert (found.lost, found.total, found.proven) == (opener.lost, opener.total, opener.proven)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_whole_page_is_recomputed(mode):
    game = Game("common", mode=mode)
    booked = known(game).openers[:10]
    assert [one.total for one in game.openers().openers] == [one.total for one in booked]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_everyday_pages_hold_what_everyday_words_reach(mode):
    game = Game("nyt", mode=mode, vocabulary="everyday")
    openers, start = known(game).openers, game.start()
    assert all(start.playable[game.words.index[one.guess]] for one in openers)
    found = start.optimal(openers[0].guess)
    assert (found.lost, found.total) == (openers[0].lost, openers[0].total)
    assert 0 < found.mean - known(Game("nyt", mode=mode)).openers[0].mean < 0.05


@pytest.mark.parametrize("vocabulary", ["all", "everyday"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_todays_first_hint_is_proven_with_no_search(mode, vocabulary, monkeypatch):
    monkeypatch.setattr("quintile.solver.search.Workers", None)
    options = Options(past=("nyt",), mode=mode, vocabulary=vocabulary)
    hint = advising.hint(Request(options)).result
    assert hint.guaranteed
    assert all(one.proven for one in hint.suggestions)


@pytest.mark.parametrize(
    ("mode", "vocabulary"),
    [
        ("normal", "all"),
        *(
            pytest.param(*game, marks=pytest.mark.slow)
            for game in (("normal", "everyday"), ("hard", "all"), ("hard", "everyday"))
        ),
    ],
)
def test_todays_best_opener_is_recomputed(mode, vocabulary):
    game = todays_game(mode, vocabulary)
    best = known(game).openers[0]
    found = game.start().optimal(best.guess)
    assert (found.lost, found.total, found.proven) == (0, best.total, True)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_newer_past_answer_keeps_the_opener_and_its_guarantee_but_not_its_proof(mode):
    booked = known(todays_game(mode, "everyday")).openers[0]
    game = todays_game(mode, "everyday", newer=["kefir", "gofer", "mulch", "wreck", "waltz"])
    hint = game.start().hint(effort="quick")
    assert (hint.lead, hint.guaranteed, hint.warnings) == (booked.guess, True, ())
    assert hint.suggestions[0].mean == pytest.approx(booked.mean, abs=0.01)
    assert not hint.suggestions[0].proven


def test_a_changed_game_misses_the_book():
    words = Game("common").words
    assert book.page_for(Game(WordList(words.answers[1:], words.guesses))) is None
    assert book.page_for(Game(words, turns=5)) is None
    assert book.page_for(Game(words, mode="strict")) is None


def test_changed_weights_reuse_the_openers_and_prove_nothing():
    words = Game("common").words
    game = Game(with_past(words, shipped("past-nyt")))
    first = game.start().hint().suggestions[0]
    assert not first.proven
    assert first.guess in [one.guess for one in known(Game(words)).openers]
    assert 0 <= first.mean - game.start().optimal(first.guess).mean < 0.05
    assert known(game) is None
