import math
import random
from functools import cache
from itertools import pairwise

import pytest

from quintile import review
from quintile.coach.grades import luck_of, skill_of, verdict_of
from quintile.coach.review import Coach
from quintile.formats.reading import read_games
from quintile.formats.serialize import plain
from quintile.game import Game
from quintile.played.entry import entered, filled, typed_game
from quintile.played.records import PlayedGame, PlayedRow, Reading
from quintile.puzzles.days import named_day
from quintile.rules.coloring import pattern_of
from quintile.solver.evaluator import Evaluator
from quintile.support.errors import InputError, NoFitError
from quintile.support.watch import Watch
from quintile.words.wordlist import WordList
from tests import cases, twins
from tests.history.games import grid, played

ATCH = ["batch", "catch", "hatch", "match", "patch", "watch"]
PROBES = ["climb", "crane", "fuzzy", "latch", "trace", "vivid", "whomp"]


@cache
def small(mode="normal", turns=6):
    answers = sorted({*cases.POOL, *ATCH})
    weights = [random.Random(word).choice([1, 3, 15, 60]) for word in answers]
    return Game(WordList(answers, PROBES, weights), mode=mode, turns=turns)


@cache
def trap(mode="normal", turns=6):
    return Game(WordList(ATCH, PROBES), mode=mode, turns=turns)


@cache
def built_in(name, mode="normal"):
    return Game(name, mode=mode)


def numbers(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [number for item in value for number in numbers(item)]
    return [value] if isinstance(value, float) else []


def assert_sound(graded):
    regret = sum(row.regret for row in graded.rows)
    luck = sum(row.luck_guesses for row in graded.rows)
    assert graded.par + regret - luck == pytest.approx(graded.projected, abs=1e-9)
    if graded.finished and not graded.ungraded:
        assert graded.projected == graded.guesses
    assert all(map(math.isfinite, numbers(plain(graded))))
    for row in graded.rows:
        assert 0 <= row.skill <= 99 and 0 <= row.luck <= 99
        assert (row.skill == 99) == (row.verdict == "best")


def seeded_game(game, chance, style, opener):
    """After the opener: best play, a random candidate each turn, or any word at all."""
    answer = chance.choice(game.words.answers)
    if style == "best":
        return answer, [row.guess for row in game.solve(answer, opener=opener).rows]
    position = game.start().after(opener, pattern_of(opener, answer))
    while not position.over:
        guess = chance.choice(position.candidates if style == "poor" else game.words.guesses)
        position = position.after(guess, pattern_of(guess, answer))
    return answer, [clue.guess for clue in position.clues]


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("name", ["small", pytest.param("nyt", marks=pytest.mark.slow)])
def test_the_ledger_balances_and_best_play_scores_99(name, mode):
    game = small(mode) if name == "small" else built_in(name, mode)
    coach, chance = Coach(game), random.Random(4)
    openers = {
        "best": [game.start().choose()],
        "poor": chance.sample(game.words.answers, 4),
        "random": chance.sample(game.words.guesses, 4),
    }
    for style in [*openers] * 51:
        answer, guesses = seeded_game(game, chance, style, chance.choice(openers[style]))
        graded = coach.review(played(None, " ".join(guesses), answer, mode), game.turns)
        assert_sound(graded)
        if style == "best":
            assert {row.skill for row in graded.rows} == {99}, guesses
            assert [row.guess for row in graded.replay.rows] == guesses


@pytest.mark.parametrize(("mode", "turns"), [("normal", 6), ("hard", 3), ("strict", 0)])
@pytest.mark.parametrize("opener", ["trace", "fuzzy", "match"])
def test_luck_averages_out(opener, mode, turns):
    game = small(mode, turns)
    coach, weight = Coach(game), sum(game.words.weights)
    guesses = percentile = 0
    for answer, its in zip(game.words.answers, game.words.weights, strict=True):
        rest = [] if answer == opener else ["vivid"]
        graded = coach.review(played(None, " ".join([opener, *rest]), answer, mode), game.turns)
        guesses += its / weight * graded.luck_guesses
        percentile += its / weight * graded.rows[0].luck
    assert guesses == pytest.approx(0, abs=1e-9)
    assert percentile == pytest.approx(49.5)


def test_values_worked_out_by_hand():
    """CLIMB singles out BATCH, CATCH and MATCH; WHOMP then tells the other three apart."""
    first, second, third = review(trap(), ["climb", "hatch", "patch"]).rows
    assert (first.before, first.after, second.after) == (6, 3, 2)
    assert (first.mean, second.mean, third.mean) == pytest.approx((2.5, 2, 1.5))
    assert first.luck_guesses == pytest.approx(2.5 - 1 - 2)
    assert first.luck == pytest.approx(99 / 4)
    assert (first.bits, first.bits_gained) == pytest.approx((0.5 + math.log2(6) / 2, 1))
    hasty = review(trap(), ["batch"]).rows[0]
    assert (hasty.best, hasty.best_mean, hasty.mean) == ("climb", 2.5, pytest.approx(17 / 6))
    assert (hasty.skill, hasty.verdict) == (pytest.approx(66), "weak")
    assert (third.verdict, third.luck) == ("best", pytest.approx(99 * 0.75))


def test_a_wasted_turn_scores_0_even_near_the_limit():
    repeat = review(trap(), ["trace", "trace", "match"]).rows[1]
    assert (repeat.verdict, repeat.skill, repeat.regret, repeat.bits) == ("wasted", 0, 1, 0)
    assert not repeat.ignored.useful
    last = review(trap(turns=2), ["trace", "vivid"], answer="match").rows[1]
    assert (last.skill, last.regret) == (0, pytest.approx(1 / 6))


def test_a_useful_probe_names_the_clue_that_it_ignores():
    probe = review(trap(), ["trace", "whomp", "match"]).rows[1]
    assert plain(probe.ignored) == {
        "row": 1,
        "clue": "trace=ybygb",
        "rule": "4th letter must be C",
        "useful": True,
    }
    assert "useful probe" in probe.sentence


def test_a_risk_of_losing_is_never_best_even_with_a_lower_mean():
    words = WordList({"batch": 200, "catch": 1, "match": 1}, ["climb"])
    greedy = review(Game(words, turns=2), ["batch"]).rows[0]
    assert greedy.regret < 0
    assert (greedy.verdict, greedy.best, greedy.threw_away_win) == ("risky", "climb", True)
    assert greedy.skill == pytest.approx(98 * (201 / 202) ** 5)
    assert "threw away" in greedy.sentence


def test_a_loss_counts_as_the_limit_plus_one():
    graded = review(trap(turns=3), ["batch", "catch", "hatch"], answer="watch")
    assert (graded.solved, graded.finished, graded.guesses) == (False, True, 4)
    assert graded.share.startswith("Wordle X/3")
    assert_sound(graded)


def test_a_win_in_one_has_no_skill():
    graded = review(trap(), ["match"])
    assert (graded.skill, graded.guesses, graded.rows[0].after) == (None, 1, 1)
    assert "Taking the last guess, MATCH" in graded.notices[0]


def test_an_unfinished_game_says_what_is_missing_or_infers_it():
    unknown = review(trap(), ["climb=ybbbb"])
    assert (unknown.answer, unknown.finished, unknown.replay) == (None, False, None)
    assert (unknown.guesses, unknown.projected) == (1, 3)
    assert "3 words fit" in unknown.notices[0]
    assert review(trap(), ["climb=ybbyb"]).answer == "match"
    assert review(trap(), ["trace", "climb=ybbyb"]).rows[0].pattern == "ybygb"


def test_an_illegal_row_is_marked_and_does_not_become_the_best_guess():
    graded = review(trap("hard"), ["trace", "whomp", "match"])
    row = graded.rows[1]
    assert (row.legal, row.verdict, row.violation) == (False, "illegal", "4th letter must be C")
    assert row.regret < 0 and row.best in ATCH
    assert_sound(graded)


def test_a_star_in_the_header_means_hard_mode():
    graded = Coach(trap()).review(played(7, "trace whomp match", mode="hard"), 6)
    assert (graded.mode, graded.rows[1].legal) == ("hard", False)


@pytest.mark.parametrize("name", ["nyt", "common"])
def test_answers_outside_the_list(name):
    game = built_in(name)
    for guesses in (["crane", "moist", "field", "kefir"], ["crane", "moist", "loris"]):
        graded = review(game, guesses, effort="quick")
        assert len(graded.rows) == graded.guesses == len(guesses)
        assert graded.rows[-1].widened and not graded.rows[0].widened
        assert graded.replay.solved
        assert_sound(graded)


def test_no_hindsight():
    """The answers are listed, unlisted, and unknown; every game is graded from scratch."""
    words = WordList(ATCH, PROBES)
    judged = set()
    for answer in ("hatch", "watch", "latch"):
        rows = review(Game(words), ["trace", "vivid", "batch", answer]).rows[:3]
        judged.add(tuple((row.best, row.skill, row.regret, row.verdict) for row in rows))
    assert len(judged) == 1


def test_past_answers_change_the_best_guess_only_for_the_games_after_them():
    coach = Coach(trap(), past=lambda number, _: ATCH[:-1] if number > 5 else ())
    bests = [coach.review(played(number, "watch"), 6).rows[0].best for number in (5, 6, 5)]
    assert bests == ["climb", "watch", "climb"]


def test_a_grid_is_graded_as_far_as_it_has_letters():
    full = played(9, "trace climb match")
    coach, words = Coach(trap()), trap().words
    bare = coach.review(grid(full), 6)
    assert (bare.rows, bare.solved, bare.guesses, bare.skill) == ((), True, 3, None)
    assert "no letters" in bare.notices[0]
    part = coach.review(PlayedGame(9, "normal", (full.rows[0], *grid(full).rows[1:])), 6)
    assert (len(part.rows), len(part.ungraded)) == (1, 2)
    assert_sound(part)
    assert filled(grid(full), words, ["TRACE", "climb", "match"]).rows == full.rows
    assert filled(grid(full), words, ["trace", "climb"], "match").rows == full.rows


def test_a_doubtful_row_is_named_until_it_is_typed():
    rows = (PlayedRow("crane", "ybygb", True, ("trace",)), PlayedRow("match", "ggggg"))
    settled = filled(PlayedGame(None, "normal", rows), trap().words, ["trace"])
    assert Coach(trap()).review(settled, 6).notices == ()
    unsure = PlayedGame(None, "normal", (PlayedRow("match", "ggggg", True, ("watch",)),))
    assert "may be WATCH" in Coach(trap()).review(unsure, 6).notices[0]


@pytest.mark.parametrize(
    ("guesses", "answer", "message"),
    [
        ([], None, "no game"),
        (["match", "watch"], "match", "won in row 1"),
        (["trace"] * 6 + ["match"], None, "limit is 6"),
        (["trace=ybygb", "climb=bbbbb", "match"], None, "row 2 disagree"),
        (["trace", "match=ggggg"], "watch", "row 2 disagree"),
        (["vivid", "trace=ybygb"], None, "Row 1 has no colors"),
        (["trace", "matcg"], None, "Nearest words: MATCH"),
    ],
)
def test_games_that_cannot_have_been_played(guesses, answer, message):
    with pytest.raises(InputError, match=message):
        review(trap(), guesses, answer=answer)


def test_clues_that_fit_no_word_come_with_repairs():
    with pytest.raises(NoFitError) as caught:
        review(trap(), ["trace=ybygg"])
    assert caught.value.repairs[0].clue == "trace=ybygb"


def test_filling_and_dating_refuse_contradictions():
    bare, words = grid(played(9, "trace climb match")), trap().words
    with pytest.raises(InputError, match="one word for each row"):
        filled(bare, words, ["trace"])
    with pytest.raises(InputError, match="row 1 disagree"):
        filled(bare, words, ["climb", "trace", "match"])
    with pytest.raises(InputError, match="header says puzzle 9"):
        entered(Reading((bare,)), words, (), None, 10, 6, to_save=False)
    typed = entered(typed_game(words, ["match"]), words, (), None, 1000, 6, to_save=False)
    assert typed.games[0].number == 1000
    assert named_day(1000, "2024-03-15") == 1000


def test_the_summary_spoils_nothing_and_reads_back_as_the_game():
    game = played(1234, "trace whomp match", mode="hard")
    graded = Coach(trap()).review(game, 6)
    assert not any(word in graded.share.lower() for word in (*ATCH, *PROBES))
    assert all(f"{row.skill:.0f} 🍀{row.luck:.0f}" in graded.share for row in graded.rows)
    assert read_games(graded.share.encode(), trap().words).games == (grid(game),)


def test_habits():
    rows = review(trap(), ["trace", "batch", "vivid", "match"]).rows
    habits = [row.habit for row in rows]
    assert habits[:3] == ["opener", "guessing-early", "ignoring-clues"]


def test_a_stopped_review_gives_no_grades_and_spoils_no_later_ones():
    coach, game, watch = Coach(small()), played(1, "fuzzy crane match"), Watch()
    watch.stop()
    with pytest.raises(KeyboardInterrupt):
        coach.review(game, 6, watch)
    assert coach.review(game, 6) == Coach(small()).review(game, 6)


def test_a_forced_last_word_counts_only_alone():
    graded = review(trap(), ["trace", "climb", "match"])
    assert graded.rows[2].before == 1
    assert graded.skill == graded.rows[1].skill
    hasty = review(trap(), ["trace", "vivid", "climb", "match"])
    assert hasty.skill == 99 / 2
    assert review(trap(), ["climb", "match"]).skill == 99


def test_skill_falls_smoothly_with_the_risk():
    skills = [skill_of(0, 1, risk / 1000, legal=True) for risk in range(1001)]
    assert all(0 < more - less < 1.5 for more, less in pairwise(skills))
    assert [round(skills[risk]) for risk in (7, 170, 1000)] == [95, 39, 0]


@pytest.mark.parametrize(
    ("regret", "shown", "verdict"),
    [
        (0, 99, "best"),
        (1e-6, 98, "great"),
        (0.054, 94, "great"),
        (0.056, 93, "good"),
        (0.175, 82, "good"),
        (0.398, 60, "weak"),
    ],
)
def test_a_verdict_agrees_with_the_skill_as_shown(regret, shown, verdict):
    skill = skill_of(regret, 1, 0, legal=True)
    assert (round(skill), verdict_of(skill, legal=True, risky=False, tells_nothing=False)) == (
        shown,
        verdict,
    )


def test_the_words_left_are_named_when_they_are_few():
    rows = review(built_in("common"), ["crane", "moist", "hotel"], effort="quick").rows
    assert [row.words_left for row in rows] == [(), ("hotel", "towel"), ()]


@pytest.mark.parametrize(("mode", "turns"), [("normal", 6), ("hard", 4), ("strict", 3)])
@pytest.mark.parametrize("seed", range(4))
def test_each_term_of_the_ledger_is_that_of_brute_force(mode, turns, seed):
    """The ledger's sum holds for any values at all, since it telescopes. Its terms do not."""
    game, draw = twins.small_game(seed, mode=mode, turns=turns), random.Random(seed)
    brute, answer, line = twins.BruteForce(game), draw.choice(game.words.answers), [game.start()]
    while not line[-1].over:
        line.append(line[-1].play(draw.choice(sorted(brute.values(line[-1]))), (answer,)))

    def mean(position, guess=None):
        if position.over:
            return 0 if position.won else 1
        costs = brute.values(position)
        return (costs[guess] if guess else min(costs.values()))[1] / sum(position.weights)

    graded = review(game, [clue.guess for clue in line[-1].clues], answer=answer)
    assert graded.par == pytest.approx(mean(line[0]))
    for row, before, after in zip(graded.rows, line[:-1], line[1:], strict=True):
        played = mean(before, row.guess)
        assert (row.regret, row.luck_guesses) == pytest.approx(
            (played - mean(before), played - 1 - mean(after))
        )


@pytest.mark.parametrize(("mode", "turns"), [("normal", 6), ("hard", 6), ("normal", 4)])
def test_an_openers_luck_from_bounds_is_that_of_exact_values(mode, turns):
    """MUMMY leaves groups large enough to be sketched, and near enough to need a closer look."""
    game = Game("common", mode=mode, turns=turns)
    coach, start = Coach(game), game.start()
    exact = Evaluator("exact").outcomes(start, "mummy")
    for pattern, outcome in exact.items():
        opened = PlayedGame(None, mode, (PlayedRow("mummy", pattern),))
        row = coach.review(opened, turns, brief=True).rows[0]
        assert row.luck == luck_of(outcome, exact.values()), pattern


@pytest.mark.parametrize("past", [(), ("about", "house")])
def test_a_brief_review_estimates_only_the_openers_regret(past):
    coach, game = Coach(built_in("common"), past=lambda *_: past), played(1, "audio moist hotel")
    brief, full = coach.review(game, 6, brief=True), coach.review(game, 6)
    assert (brief.skill, brief.luck) == (full.skill, full.luck)
    assert [row.regret for row in brief.rows[1:]] == [row.regret for row in full.rows[1:]]
    assert brief.rows[0].regret == pytest.approx(full.rows[0].regret, abs=0.03)


@pytest.mark.parametrize(("weight", "habit"), [(20, "weak-splits"), (21, "unlikely-words")])
def test_a_word_is_unlikely_when_the_best_is_over_twice_as_likely(weight, habit):
    game = Game(WordList({"batch": 10, "match": weight}, PROBES))
    assert review(game, ["trace", "batch", "match"]).rows[1].habit == habit


@pytest.mark.parametrize(("mode", "star"), [("normal", ""), ("hard", "*"), ("strict", "*")])
def test_the_summary_stars_both_harder_modes(mode, star):
    assert review(trap(mode), ["trace", "match"]).share.startswith(f"Wordle 2/6{star}\n")
