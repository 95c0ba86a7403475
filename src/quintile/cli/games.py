"""What the commands that play whole games have in common."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from quintile.cli.drawing import count, duration, facts, histogram, percent
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.formats.verifier import Verdict
from quintile.rules.errors import FileError, InputError
from quintile.rules.letters import Word
from quintile.solver.results import Bench, Optimum, Row
from quintile.words.files import file_name, read_text
from quintile.words.wordlist import WordList


def draw_rows(screen: Screen, rows: Iterable[Row]) -> None:
    """A game's rows, each with the number of words that it left."""
    cells = [
        (
            str(turn),
            screen.tiles(row.guess, row.pattern),
            "" if set(row.pattern) == {"g"} else f"{count(row.remaining, 'word')} left",
        )
        for turn, row in enumerate(rows, 1)
    ]
    screen.print(Table((">", "", ""), cells))


def draw_bench(screen: Screen, bench: Bench, turns: int) -> None:
    mean = f"{bench.mean:.4f} guesses"
    if f"{bench.weighted_mean:.4f}" != f"{bench.mean:.4f}":
        mean += f" ({bench.weighted_mean:.4f} weighted by each answer's chance)"
    summary = {
        "Games": f"{bench.games:,} in {duration(bench.seconds)}",
        "Mean": mean,
        "Total": f"{bench.total:,}",
        "Lost": f"{bench.losses:,}, counted as {turns + 1} guesses each"
        if bench.losses
        else "none",
    }
    screen.print(facts(summary), "", histogram(screen, bench.distribution, turns))


def draw_cost(screen: Screen, cost: Optimum | Verdict, turns_left: int | None) -> None:
    """What a tree costs, whether a search found it or the verifier replayed it."""
    lost, weight = cost.lost or 0, cost.weight or 1
    summary = {
        "Mean": f"{cost.mean:.4f} guesses",
        "Total": f"{cost.total:,} over a weight of {weight:,}",
        "Lost": f"a weight of {lost:,} ({percent(lost / weight)})" if lost else "none",
        "Worst case": "a loss" if lost else count(cost.worst_case or 0, "guess"),
    }
    screen.print(facts(summary), "", histogram(screen, cost.distribution, turns_left))


def read_games(screen: Screen, path: str, words: WordList, boards: int) -> list[Sequence[Word]]:
    """The answers of each game in a file for `--on`. With several boards, a line is a game."""
    from quintile.words.reading import read_words

    name = file_name(path)
    listed = read_words(read_text(path), name, words.spelling)
    for notice in listed.notices:
        screen.notice(notice)
    games: list[Sequence[Word]] = []
    by_place = groupby(zip(listed.places, listed.words, strict=True), key=lambda pair: pair[0])
    for place, pairs in by_place:
        try:
            answers = [words.word(word) for _, word in pairs]
        except InputError as error:
            raise type(error)(f"{name}, {place}: {error}") from None
        if boards > 1 and len(answers) != boards:
            raise FileError(
                f"{name}, {place} has {count(len(answers), 'answer')}. Give one for each of the "
                f"{boards} boards."
            )
        games += [answers] if boards > 1 else [(answer,) for answer in answers]
    if not games:
        raise FileError(f"{name} has no answers. Give one game on each line.")
    return games
