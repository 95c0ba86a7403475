import pytest

from quintile.coach.people import typical
from quintile.coach.review import Coach
from quintile.game import Game
from quintile.history.stats import stats
from quintile.history.store import save
from quintile.puzzles.days import todays_number
from quintile.support.watch import Watch
from quintile.words.wordlist import WordList
from tests.history.games import grid, played

pytestmark = pytest.mark.usefixtures("home")

ATCH = ["batch", "catch", "hatch", "match", "patch", "watch"]
WORDS = WordList(ATCH, ["climb", "trace", "vivid", "whomp"])
GAMES = [
    played(10, "trace batch match"),
    played(11, "trace batch catch hatch match"),
    grid(played(12, "trace match")),
    played(13, "vivid batch catch hatch match patch", "watch", "hard"),
    played(14, "crane hotel"),
    played(16, "whomp match"),
    played(17, "match"),
    played(18, "trace", "match"),
]


class Counting(Coach):
    reviews = 0

    def review(self, *args, **options):
        self.reviews += 1
        return super().review(*args, **options)


def counted(words=WORDS, watch=None, **options):
    coach = Counting(Game(words), **options)
    return stats(coach, watch), coach.reviews


def test_no_games():
    result, _ = counted()
    assert (result.games, result.mean, result.current_streak, result.skill) == (0, None, 0, None)


def test_scores_streaks_and_trends():
    save(GAMES)
    result, _ = counted()
    assert (result.games, result.losses, result.mean) == (7, 1, pytest.approx(22 / 7))
    assert result.distribution == {1: 1, 2: 3, 3: 1, 5: 1, 7: 1}
    assert result.longest_streak == 3
    assert [(one.name, one.games) for one in result.months] == [("2021-06", 2), ("2021-07", 5)]
    assert (result.openers[0].name, result.openers[0].mean) == ("trace", 4)
    assert result.graded == 5 and "1 of the games" in result.notices[0]

    reviews = [Coach(Game(WORDS)).review(GAMES[at], 6) for at in (0, 1, 3, 5, 6)]
    assert result.skill == pytest.approx(sum(one.skill for one in reviews[:4]) / 4)
    assert result.luck == pytest.approx(sum(one.luck for one in reviews) / 5)
    costs = [habit.cost for habit in result.habits]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(sum(one.regret for one in reviews) / 5)


def test_grades_are_computed_once_and_again_when_their_inputs_change(home):
    save(GAMES)
    first, reviews = counted()
    assert (reviews, counted()) == (6, (first, 0))
    assert counted(WordList(ATCH, WORDS.guesses, [9, 1, 1, 1, 1, 1]))[1] == 6
    assert counted(effort="deep")[1] == 6
    assert counted(past=lambda number, _: ["match"] * (number > 14))[1] == 2
    cache = home / "cache" / "grades.cache"
    cache.write_bytes(cache.read_bytes()[:-9])
    assert counted() == (first, 6)


def test_stopping_keeps_what_was_graded():
    save(GAMES)
    watch = Watch(lambda progress: progress.done >= 0.5 and watch.stop())
    with pytest.raises(KeyboardInterrupt):
        counted(watch=watch)
    assert counted()[1] == 3


@pytest.mark.parametrize(("days_ago", "current"), [(0, 2), (1, 2), (2, 0)])
def test_a_streak_is_current_until_a_day_is_missed(days_ago, current):
    last = todays_number() - days_ago
    save([played(last - 1, "match"), played(last, "match")])
    result = stats(Coach(Game(WORDS)), grade=False)
    assert (result.longest_streak, result.current_streak, result.graded) == (2, current, 0)


@pytest.mark.parametrize(
    ("hasty", "trend"),
    [("111000", "falling"), ("000111", "rising"), ("101101", "steady"), ("11100", None)],
)
def test_a_habits_cost_is_compared_between_the_halves_of_the_history(hasty, trend):
    words = {"1": "trace batch match", "0": "trace climb match"}
    save([played(number, words[one]) for number, one in enumerate(hasty, 1)])
    (habit,) = (one for one in counted()[0].habits if one.name == "guessing-early")
    assert habit.trend == trend
    if trend == "falling":
        assert (habit.earlier, habit.lately) == (pytest.approx(2 * habit.cost), 0)


def test_the_player_is_set_beside_people_on_the_puzzles_whose_answer_is_known():
    lost = played(3, "batch catch hatch match patch vivid", "watch")
    save([played(1, "trace match"), grid(played(2, "trace batch match")), lost])
    result = counted()[0]
    match, watch = (typical(WORDS, answer) for answer in ("match", "watch"))
    assert [day.typical for day in result.days] == [match, None, watch]
    assert (result.people.games, result.people.mean) == (2, 4.5)
    assert result.people.typical == pytest.approx((match + watch) / 2)
