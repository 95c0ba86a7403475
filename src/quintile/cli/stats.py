"""`quintile stats`."""

from collections.abc import Sequence

from quintile.cli import flags
from quintile.cli.drawing import facts, histogram, percent
from quintile.cli.options import Options
from quintile.cli.reviews import NO_GAMES, grade
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.history.results import Stats, Tally

MONTHS_SHOWN, OPENERS_SHOWN = 12, 8


@flags.command((*flags.WEIGHTED, "effort", "threads"), "stats", "stats --past history")
def stats(options: Options, screen: Screen) -> None:
    """Scores, streaks, skill and luck over time, openers, and your costliest habit.

    Each game is graded the first time that it is counted, which takes a while for many.
    """
    coach = options.coach(screen, options.word_list(screen, past=False))
    from quintile.history.stats import stats as stats_of

    with screen.watching() as watch:
        result = stats_of(coach, watch)
    screen.show(result, lambda: _draw_stats(screen, result))
    for notice in result.notices:
        screen.notice(notice)


def _draw_stats(screen: Screen, result: Stats) -> None:
    if not result.games:
        screen.say(NO_GAMES)
        return
    figures = {
        "Games": f"{result.games:,}, {percent(1 - result.losses / result.games)} won",
        "Mean": f"{result.mean:.2f} guesses",
        "Streak": f"{result.streak:,}, as of {result.days[-1].date}",
        "Longest streak": f"{result.longest_streak:,}",
        "Skill": grade(result.skill),
        "Luck": grade(result.luck),
        "Graded": f"{result.graded:,}"
        + " (grading needs the letters)" * (result.graded < result.games),
    }
    # Losses get a bar of their own when it would hold no won game, as under one limit it does.
    most_won = max((day.guesses for day in result.days if day.solved), default=0)
    least_lost = min((day.guesses for day in result.days if not day.solved), default=0)
    turns = least_lost - 1 if least_lost > most_won else 0
    screen.print(facts(figures), "", histogram(screen, result.distribution, turns))
    _draw_tallies(screen, "Month", result.months[-MONTHS_SHOWN:])
    _draw_tallies(screen, "Opener", result.openers[:OPENERS_SHOWN])
    if result.habits:
        rows = [
            (f"{habit.cost:.2f}", f"{habit.rows:,}", habit.description) for habit in result.habits
        ]
        screen.print("", Table((">Guesses a game", ">Rows", "Habits, costliest first"), rows))


def _draw_tallies(screen: Screen, title: str, tallies: Sequence[Tally]) -> None:
    rows = [
        (
            screen.word(tally.name),
            f"{tally.games:,}",
            f"{tally.mean:.2f}",
            f"{tally.losses:,}",
            grade(tally.skill),
            grade(tally.luck),
        )
        for tally in tallies
    ]
    if rows:
        screen.print("", Table((title, ">Games", ">Mean", ">Lost", ">Skill", ">Luck"), rows))
