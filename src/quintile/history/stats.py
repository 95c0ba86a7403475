"""Statistics over the saved games: scores, streaks, trends, openers and habits."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, variance

from quintile.coach import people
from quintile.coach.grades import average
from quintile.coach.grading import Grade, grades_of
from quintile.coach.results import HABITS
from quintile.coach.review import Coach
from quintile.history.results import Comparison, Day, Habit, Stats, Tally, Trend
from quintile.history.store import saved_games
from quintile.played.records import SavedGame
from quintile.puzzles.days import todays_number
from quintile.rules.modes import USUAL_TURNS
from quintile.support.watch import Watch, watch_of

_UNGRADED = Grade(None, None, (), None)
# A trend needs this many games, and a change of this many guesses a game.
_LEAST_FOR_TREND, _LEAST_CHANGE = 6, 0.01


def stats(coach: Coach, watch: Watch | None = None, *, grade: bool = True) -> Stats:
    """Statistics of the finished games, each graded in its own mode on the coach's word list.

    Without `grade`, only the grades that are known already are counted.
    """
    games = [game for game in saved_games() if game.finished]
    watch = watch_of(watch)
    grades = grades_of(coach, games, watch, grade)
    graded = [one for one in grades.values() if one and one.luck is not None]
    days = tuple(_day(game, grades.get(game.number) or _UNGRADED) for game in games)
    openers = _tallies((game.rows[0].guess, day) for game, day in zip(games, days, strict=True))
    streaks = _streaks(days)
    notices = []
    if misfits := sum(one is None for one in grades.values()):
        notices.append(
            f"{misfits:,} of the games cannot be graded on the {coach.game.words.name} list, and "
            "count only toward scores and streaks."
        )
    return Stats(
        games=len(days),
        mean=average(day.guesses for day in days),
        losses=sum(not day.solved for day in days),
        distribution=dict(sorted(Counter(day.guesses for day in days).items())),
        longest_streak=max(streaks),
        graded=len(graded),
        skill=average(day.skill for day in days),
        luck=average(day.luck for day in days),
        days=days,
        months=tuple(_tallies((f"{day.date:%Y-%m}", day) for day in days)),
        openers=tuple(sorted(openers, key=lambda tally: (-tally.games, tally.name))),
        habits=_habits(graded),
        people=_beside_people(days),
        notices=tuple(notices),
        current_streak=streaks[-1] if days and days[-1].number >= todays_number() - 1 else 0,
    )


def _day(game: SavedGame, grade: Grade) -> Day:
    skill, luck, _, typical = grade
    return Day(game.number, game.date, game.solved, game.guesses, skill, luck, typical)


def _beside_people(days: Sequence[Day]) -> Comparison | None:
    """People have six turns, so a longer game counts as their loss."""
    loss = USUAL_TURNS + 1
    pairs = [
        (min(day.guesses, loss) if day.solved else loss, day.typical) for day in days if day.typical
    ]
    if not pairs:
        return None
    own, typical = zip(*pairs, strict=True)
    return Comparison(len(pairs), fmean(own), fmean(typical), people.ERROR)


def _streaks(days: Sequence[Day]) -> list[int]:
    """The streak at the start and after each game. A loss or a missed day ends it."""
    streaks, last = [0], None
    for day in days:
        before = streaks[-1] if last == day.number - 1 else 0
        streaks.append(before + 1 if day.solved else 0)
        last = day.number
    return streaks


def _tallies(named: Iterable[tuple[str | None, Day]]) -> list[Tally]:
    groups: defaultdict[str, list[Day]] = defaultdict(list)
    for name, day in named:
        if name:
            groups[name].append(day)
    return [
        Tally(
            name=name,
            games=len(days),
            mean=fmean(day.guesses for day in days),
            losses=sum(not day.solved for day in days),
            skill=average(day.skill for day in days),
            luck=average(day.luck for day in days),
        )
        for name, days in groups.items()
    ]


def _habits(grades: Sequence[Grade]) -> tuple[Habit, ...]:
    rows = Counter(one.habit for grade in grades for one in grade.mistakes if one.regret > 0)
    habits = []
    for name, count in rows.items():
        costs = [
            sum(max(one.regret, 0) for one in grade.mistakes if one.habit == name)
            for grade in grades
        ]
        habits.append(Habit(name, HABITS[name], count, fmean(costs), *_trend(costs)))
    return tuple(sorted(habits, key=lambda habit: -habit.cost))


def _trend(costs: Sequence[float]) -> tuple[float | None, float | None, Trend | None]:
    """The mean of each half, and whether they are over two standard errors apart."""
    if len(costs) < _LEAST_FOR_TREND:
        return None, None, None
    halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    earlier, lately = map(fmean, halves)
    error = math.sqrt(sum(variance(half) / len(half) for half in halves))
    if abs(lately - earlier) <= max(2 * error, _LEAST_CHANGE):
        return earlier, lately, "steady"
    return earlier, lately, "falling" if lately < earlier else "rising"
