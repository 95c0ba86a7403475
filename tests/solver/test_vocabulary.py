"""The words that Quintile may choose, and those that it passes over."""

import json
import random

import pytest

from quintile import AbsurdleGame, BoardsGame, Game, InputError, WordList, color, review
from quintile.formats.serialize import plain
from tests import twins

NYT = Game("nyt")
OFFENSIVE = {
    word for word, is_it in zip(NYT.words.guesses, NYT.words.offensive, strict=True) if is_it
}
OFFENSIVE -= set(NYT.words.answers)
OPENERS = """crane slate adieu stare audio raise arise irate house train trace least later arose
    heart saint great steam tears share alone media learn dream ocean roast plant about store rates
    snare aisle stone louse canoe route salet soare roate tales stern spare earth react alert loner
    mouse sound table crate"""


def restricted(seed, mode, turns=4):
    words = twins.small_game(seed).words
    others = sorted(set(words.guesses) - set(words.answers))
    return Game(
        words, mode=mode, turns=turns, vocabulary=random.Random(seed).sample(others, 4)
    ), others


def words_in(result):
    return set(
        json.dumps(plain(result))
        .lower()
        .replace('"', " ")
        .replace(",", " ")
        .replace(".", " ")
        .split()
    )


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(6))
def test_a_vocabulary_restricts_every_depth_of_the_search(mode, seed):
    game, others = restricted(seed, mode, turns=3 + seed % 2)
    brute, known = twins.BruteForce(game), {*game.vocabulary, *game.words.answers}
    plain_values, best = brute.values(game.start()), game.start().optimal()
    assert (best.lost, best.total, best.proven) == (*min(plain_values.values()), True)
    assert {word for line in best.tree.lines() for word in line} <= known
    assert {
        one.guess: (one.lost, one.total) for one in game.openers(top=99).openers
    }.items() >= plain_values.items()
    assert {one.guess for one in game.start().weighing(top=99).guesses} == known
    # The player may open with any word, and only what follows is restricted.
    outside = next(word for word in others if word not in known)
    (named,) = game.openers([outside]).openers
    assert named.total == game.start().optimal(outside).total
    assert named.mean == game.start().hint(tried=[outside]).tried[0].mean


def test_a_better_word_from_outside_gets_full_marks_and_an_exact_ledger():
    answers = [f"{first}atch" for first in "bchmpw"]
    game = Game(WordList(answers, ["climb", "whomp"]), vocabulary=[])
    graded = review(game, ["whomp", "batch", "catch"])
    first = graded.rows[0]
    assert (first.best in answers, first.best_mean, first.mean) == (
        True,
        3.5,
        2.5,
    )
    assert (first.skill, first.verdict, "even better" in first.sentence) == (99, "best", True)
    assert graded.par + graded.regret - graded.luck_guesses == pytest.approx(3)


def test_the_other_kinds_of_game_keep_to_it_too():
    known = {
        word for word, is_it in zip(NYT.words.guesses, NYT.words.everyday, strict=True) if is_it
    }
    known |= set(NYT.words.answers)
    boards = BoardsGame("nyt", 2, vocabulary="everyday")
    for clues in (["crane=bbbby,ybybb"], ["crane=bygbg,bbbbb", "moist=bbbyb,bgbbb"]):
        assert {
            one.guess for one in boards.position(clues).hint(effort="quick").suggestions
        } <= known
    win = AbsurdleGame("nyt", vocabulary="everyday").position(["crane=bbbbb"]).hint(effort="quick")
    assert {row.guess for row in win.rows} <= known


def test_a_checkpoint_belongs_to_its_vocabulary(tmp_path):
    game, _ = restricted(1, "normal")
    first = game.openers(top=3, checkpoint=tmp_path / "run.json").openers
    assert game.openers(top=3, checkpoint=tmp_path / "run.json").openers == first
    with pytest.raises(InputError, match="another game"):
        Game(game.words, turns=4).openers(checkpoint=tmp_path / "run.json")


def test_an_everyday_word_leads_when_it_costs_next_to_nothing():
    position = NYT.position(["loner=bbybb"])
    hint = position.hint()
    assert hint.lead == hint.everyday.guess != hint.suggestions[0].guess
    assert hint.everyday_cost < 0.1
    assert any("everyday word" in nudge for nudge in position.nudges().nudges)
    row = review(NYT, ["loner", "fuzzy", "think"]).rows[1]
    assert row.sentence.index(hint.lead.upper()) < row.sentence.index(row.best.upper())
    own = Game("nyt", vocabulary="everyday").position(["loner=bbybb"]).hint()
    assert own.lead == own.suggestions[0].guess


def test_a_dear_everyday_word_does_not_lead():
    hints = (
        NYT.position([f"crane={group.pattern}"]).hint(top=1)
        for group in NYT.start().weigh("crane").split[20:70]
    )
    dear = [hint for hint in hints if hint.everyday and hint.everyday_cost >= 0.1]
    assert dear
    assert all(hint.lead == hint.suggestions[0].guess for hint in dear)


def test_the_next_best_word_takes_the_place_of_a_slur_and_no_value_changes():
    allowed, clean = (Game("nyt", offensive=it).position(["loner=bbybb"]) for it in (True, False))
    assert allowed != clean  # or what is cached for the one would be told to the other
    every, named = allowed.hint(top=8).suggestions, clean.hint().suggestions
    assert every[0].guess in OFFENSIVE
    assert list(named) == [one for one in every if one.guess not in OFFENSIVE][:5]
    assert (clean.choose(), clean.optimal().guess) == (named[0].guess, every[0].guess)
    rough, polite = (review(one.game, ["loner", "fuzzy", "think"]) for one in (allowed, clean))
    assert [(row.skill, row.best_mean, row.proven) for row in rough.rows[1:]] == [
        (row.skill, row.best_mean, row.proven) for row in polite.rows[1:]
    ]
    assert not words_in(polite) & OFFENSIVE
    assert clean.hint(tried=[every[0].guess]).tried[0].cost <= 0
    assert NYT.bench(opener="loner", on=["think"]).played[0].line[1] == every[0].guess


@pytest.mark.parametrize("answer", random.Random(1).sample(sorted(OFFENSIVE), 4))
def test_an_offensive_answer_is_played_only_once_no_other_word_fits(answer):
    game = Game("nyt", turns=0)
    position = game.start().after("crane", color("crane", answer))
    for row in game.solve(answer, "entropy", opener="crane").rows[1:]:
        if not set(position.candidates) <= OFFENSIVE:
            assert not (words_in(position.hint(effort="quick")) | {row.guess}) & OFFENSIVE
        position = position.after(row.guess, row.pattern)
    assert position.won


@pytest.mark.slow
@pytest.mark.parametrize("opener", OPENERS.split())
def test_no_second_turn_names_an_offensive_word(opener):
    for group in NYT.start().weigh(opener).split:
        assert not words_in(NYT.start().after(opener, group.pattern).hint()) & OFFENSIVE


@pytest.mark.slow
def test_everyday_words_lose_no_game():
    assert Game("nyt", vocabulary="everyday").bench().losses == 0


def test_a_vocabulary_with_no_allowed_word_is_refused():
    with pytest.raises(InputError, match="no word that the nyt list allows"):
        Game("nyt", vocabulary=["zzzzz"])
