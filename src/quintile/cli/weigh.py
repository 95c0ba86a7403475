"""`quintile weigh`."""

from collections.abc import Sequence
from typing import Annotated

import typer
from rich.text import Text

from quintile.cli import flags
from quintile.cli.advice import WIDENED, draw_clues, draw_warnings
from quintile.cli.drawing import bar, count, percent
from quintile.cli.options import Options, typed_clues, typed_words
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.rules.errors import InputError
from quintile.rules.patterns import GREEN
from quintile.solver.results import Score, Split, Weighing

_BAR_WIDTH = 20
_WORDS_OF_A_GROUP = 4


@flags.command(
    (*flags.GAME, "threads"),
    "weigh crane adieu",
    "weigh --after crane=bygbg --top 5",
    "weigh --worst",
)
def weigh(
    options: Options,
    screen: Screen,
    guesses: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GUESS]...", help="With none, rank every allowed guess."),
    ] = None,
    after: flags.After = None,
    top: flags.Top = 10,
    worst: Annotated[bool, typer.Option("--worst", help="Rank from the fewest bits.")] = False,
) -> None:
    """What a guess tells, in bits, and the groups that it splits the candidates into.

    Each bit halves the candidates.
    """
    words = options.word_list(screen)
    clues = typed_clues(after, words)
    for guess in guesses or ():
        if "=" in guess or ":" in guess:
            raise InputError("Give a row that was played with --after, as in --after crane=bygbg.")
    named = [words.word(guess) for guess in typed_words(guesses)]
    position = options.game(screen, words).position(clues)
    with screen.watching():
        weighing = position.weighing(named, top=top, worst=worst)

    def draw() -> None:
        draw_clues(screen, clues)
        if position.widened:
            screen.say(WIDENED, style="yellow")
        _draw_scores(screen, weighing)
        for split in weighing.guesses:
            if isinstance(split, Split):
                _draw_groups(screen, split, top)
        illegal = ((guess, position.violation(guess)) for guess in named)
        draw_warnings(
            screen,
            (
                f"{screen.word(one)} is not legal in {options.mode} mode: {why}."
                for one, why in illegal
                if why
            ),
        )

    screen.show(weighing, draw)


def _draw_scores(screen: Screen, weighing: Weighing) -> None:
    def row(score: Score) -> Sequence[str | Text]:
        share = score.bits / weighing.max_bits if weighing.max_bits else 0
        return (
            Text(screen.word(score.guess), "bold"),
            f"{score.bits:.2f}",
            bar(share, _BAR_WIDTH, screen.ink(GREEN), track=True),
            f"{score.groups:,}",
            f"{score.largest:,}",
            f"{score.expected_remaining:,.1f}",
            percent(score.win_probability),
        )

    left = count(weighing.remaining, "word")
    screen.say(f"{left} left: finding the answer takes {weighing.max_bits:.2f} bits.\n")
    headers = ("Guess", ">Bits", "", ">Groups", ">Largest", ">Expected left", ">Wins")
    screen.print(Table(headers, map(row, weighing.guesses), spare=("", ">Groups")))


def _draw_groups(screen: Screen, split: Split, top: int) -> None:
    rows = [
        (
            screen.tiles(split.guess, group.pattern),
            f"{group.count:,}",
            percent(group.probability),
            screen.some(group.words, _WORDS_OF_A_GROUP),
        )
        for group in split.split[:top]
    ]
    screen.print("", Table(("Group", ">Words", ">Chance", "Such as"), rows))
    if rest := split.split[top:]:
        words = count(sum(group.count for group in rest), "word")
        screen.say(f"and {count(len(rest), 'more group')} with {words} (see --top)", style="dim")
