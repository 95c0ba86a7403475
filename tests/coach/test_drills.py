import random
import re

import pytest

from quintile import Game, History, InputError, Options, Watch
from quintile.coach.results import HABITS
from quintile.puzzles.days import todays_number
from tests import twins
from tests.history.games import grid, played

pytestmark = pytest.mark.usefixtures("home")

COMMON = Game("common")
GAMES = [
    played(10, "trace batch match"),
    played(11, "trace climb match"),
    played(12, "trace batch climb match"),
    played(13, "crane moist hotel"),
    played(14, "crane hello hotel", mode="hard"),
    played(15, "trace batch", "match"),
    grid(played(16, "trace batch match")),
]


@pytest.fixture
def history():
    history = History(COMMON)
    for game in GAMES:
        history.save(game)
    return history


def shortfall(game, drill, guess):
    """What a hint says that a guess costs, next to the drill's answer."""
    ours, theirs = game.position(drill.clues).hint(tried=[guess, drill.answer]).tried
    return ours.mean - theirs.mean, ours.loss_probability - theirs.loss_probability


def test_your_own_come_first_by_regret_and_each_once(history):
    found = history.drills(seed=1)
    own, made_up = found.positions[:-5], found.positions[-5:]
    assert [(one.number, one.played, one.habit) for one in own] == [
        (10, "match", "guessing-early"),
        (12, "batch", "guessing-early"),
        (14, "hello", "weak-splits"),
        (13, "moist", "ignoring-clues"),
    ]
    assert [one.regret for one in own] == sorted((one.regret for one in own), reverse=True)
    assert not any(history.attempt(one, one.played).passed for one in own)
    assert {(one.played, one.regret, one.number) for one in made_up} == {(None, None, None)}
    first = history.drills(seed=1, top=1)
    assert (first.positions, first.more, found.more) == ((own[0], *made_up), True, False)


def test_a_habit_picks_your_own_and_nothing_is_stored(history):
    before = history.export()
    found = history.drills(habit="ignoring-clues").positions
    assert found[0].played == "moist" and {one.habit for one in found} == {"ignoring-clues"}
    history.attempt(found[0], found[0].answer)
    assert history.export() == before


@pytest.mark.parametrize("habit", [None, *list(HABITS)[1:]])
@pytest.mark.parametrize("mode", ["normal", pytest.param("hard", marks=pytest.mark.slow)])
def test_in_a_made_up_position_the_natural_guess_is_clearly_worse(habit, mode):
    game = Game(mode=mode) if habit == "unlikely-words" else Game("common", mode=mode)
    found = History(game).drills(habit=habit, seed=7).positions
    is_rare = (mode, habit) == ("hard", "guessing-early")  # hard mode forbids most probes
    assert len({one.clues for one in found}) == len(found) >= (1 if is_rare else 5)
    for drill in found:
        cost, risk = shortfall(game, drill, drill.tempting)
        assert cost > 0.15 or risk > 0
        assert habit in (None, drill.habit) and game.words.everyday[game.words.index[drill.answer]]
        assert not any(drill.answer.upper() in nudge for nudge in drill.nudges)


def test_the_days_five_are_the_same_for_everyone():
    def clues(seed=None, **options):
        found = History(Options("common", **options)).drills(seed=seed)
        return [one.clues for one in found.positions]

    assert clues() == clues(todays_number()) != clues(todays_number() + 1)
    assert clues() == clues(vocabulary="everyday", effort="quick", past="nyt")


@pytest.mark.parametrize(("mode", "turns"), [("normal", 6), ("hard", 3)])
def test_a_try_passes_if_brute_force_finds_it_close_and_as_safe(mode, turns):
    results = set()
    for seed in range(3):
        game = twins.small_game(seed, mode=mode, turns=turns)
        position = game.start().play(game.words.guesses[0], game.words.answers[-1])
        history, costs = History(game), twins.BruteForce(game).values(position)
        (drill,) = history.drills(position.clues).positions
        everyday = [word for word in costs if game.words.everyday[game.words.index[word]]]
        lost, total = min(costs[word] for word in everyday or costs)
        for guess in random.Random(seed).sample(sorted(costs), min(len(costs), 12)):
            its_lost, its_total = costs[guess]
            close = 20 * (its_total - total) <= position.weight
            attempt = history.attempt(drill, guess)
            assert attempt.passed == (its_lost < lost or (its_lost == lost and close))
            assert attempt.cost == pytest.approx((its_total - total) / position.weight)
            results.add(attempt.passed)
    assert results == {True, False}


def test_the_answer_stays_a_secret_until_a_try_passes():
    history = History(COMMON)
    (drill,) = history.drills(["trace=ybygb"]).positions
    failed = history.attempt(drill, "BATCH")
    assert (drill.answer, failed.passed, failed.cost) == ("climb", False, pytest.approx(1 / 3))
    assert "climb" not in repr(failed).lower() and "a better word tests C" in failed.sentence
    for attempt in (history.attempt(drill, "batch", reveal=True), history.attempt(drill, "clamp")):
        assert "CLIMB" in attempt.sentence and attempt.groups[1].guess == "climb"


def test_a_drill_has_the_past_answers_of_its_own_day():
    history = History(Options("common", past="history"))
    for number, answer in enumerate(["batch", "catch", "hatch", "patch", "watch"], 2):
        history.save([answer], number=number)
    history.save(["trace", "batch", "match"], number=1)
    (then,) = (one for one in history.drills().positions if one.played == "batch")
    (now,) = history.drills(["trace=ybygb"]).positions
    assert (then.answer, now.number) == ("climb", todays_number())
    assert history.attempt(then, "climb").passed and not history.attempt(then, "watch").passed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"habit": "haste"}, "guessing-early"),
        ({"seed": -1}, "0 or more"),
        ({"clues": ["trace=ybygb"], "seed": 1}, "The clues name the position"),
        ({"clues": ["match=ggggg"]}, "over|won"),
    ],
)
def test_bad_requests(arguments, message):
    with pytest.raises(InputError, match=message):
        History(COMMON).drills(**arguments)


def test_a_stopped_drill_gives_no_grade():
    history, watch = History(COMMON), Watch()
    (drill,) = history.drills(["crane=bbbby"]).positions
    watch.stop()
    with pytest.raises(KeyboardInterrupt):
        history.attempt(drill, "moist", watch=watch)


def test_in_the_terminal_you_may_try_again_take_a_nudge_or_see_the_answer(cli):
    drill = "drill trace=ybygb --words common"
    done = cli(drill, stdin="batch\nzzzzz\n?\n\nclamp\n")
    assert re.findall(r"^(Not yet|A letter worth|Passed|You solved 1 of 1)", done.out, re.M) == [
        *("Not yet", "A letter worth", "Passed", "You solved 1 of 1")
    ]
    assert done.code == 0 and "ZZZZZ" in done.err
    assert "Play CLIMB" in cli(drill, stdin="batch\n!\n").out
    assert "must be C" in cli(f"{drill} --mode hard", stdin="climb\nq\n").err
    skipped = cli("drill --words common --seed 2", stdin=">\n>\n")
    assert "Position 3 of 5" in skipped.out and "You solved 0 of 2" in skipped.out


def test_the_commands_that_a_review_and_the_statistics_offer_run(cli, history):
    offers = cli("review --number 14 --words common").out + cli("stats --words common").out
    row, *habits = re.findall(r"quintile (drill .*)", offers)
    (drill,) = cli.json(f"{row} --list")["positions"]
    assert (drill["clues"][0][:5], drill["mode"]) == ("crane", "hard")
    assert len(habits) == len(history.stats().habits)
    assert cli.json(habits[0])["positions"][0]["habit"] == history.stats().habits[0].name
    assert "guessing-early" in cli("drill --list --words common").out


def test_the_answer_can_be_seen_where_the_played_word_broke_hard_mode(cli):
    History(COMMON).save(played(1, "crane fuzzy hotel", mode="hard"))
    assert "To practice" in cli("review --number 1 --words common").out
    done = cli("drill --words common", stdin="!\n")
    assert done.code == 0 and "You played FUZZY" in done.out and "Play SHEET" in done.out
