"""The commands that show how a guess splits the candidates, and what to play after it."""

from collections.abc import Sequence

from rich.text import Text

from quintile.app import advising
from quintile.app.parameters import OnePosition
from quintile.cli import flags
from quintile.cli.command import command
from quintile.cli.terminal.drawing import Cell, TextTable, bar, status
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.hints import draw_board, draw_warnings
from quintile.cli.views.scores import opener_place
from quintile.rules.patterns import GREEN
from quintile.solver.results import Score, Sheet, Split, Weighing
from quintile.support.text import count, loss_note, percent

_BAR_WIDTH = 20
_WORDS_OF_A_GROUP = 4


@command(advising.weigh, (*flags.GAME, "vocabulary", "threads"), arguments="guesses")
def weigh(screen: Screen, position: OnePosition, result: Weighing, top: int) -> None:
    """quintile weigh crane adieu
    quintile weigh --after crane=bygbg --top 5
    quintile weigh --worst
    """
    draw_board(screen, position)
    _draw_scores(screen, result)
    named = [one for one in result.guesses if isinstance(one, Split)]
    for split in named:
        _draw_groups(screen, split, top)
    for split in named:
        if why := position.violation(split.guess):
            guess, mode = screen.word(split.guess), position.game.mode
            draw_warnings(screen, [f"{guess} is not legal in {mode} mode: {why}."])


def _draw_scores(screen: Screen, weighing: Weighing) -> None:
    def row(score: Score) -> Sequence[Cell]:
        share = score.bits / weighing.max_bits if weighing.max_bits else 0
        return (
            Text(screen.word(score.guess), "bold"),
            f"{score.bits:.2f}",
            bar(share, _BAR_WIDTH, screen.ink(GREEN), track=True),
            score.groups,
            score.largest,
            f"{score.expected_remaining:,.1f}",
            percent(score.win_probability),
        )

    left = count(weighing.remaining, "word")
    screen.say(f"{left} left: finding the answer takes {weighing.max_bits:.2f} bits.\n")
    headers = ("Guess", ">Bits", "", ">Groups", ">Largest", ">Expected left", ">Wins")
    screen.print(TextTable(headers, map(row, weighing.guesses), spare=("", ">Groups")))


def _draw_groups(screen: Screen, split: Split, top: int) -> None:
    rows = [
        (
            screen.tiles(split.guess, group.pattern),
            group.count,
            percent(group.probability),
            screen.some(group.words, _WORDS_OF_A_GROUP),
        )
        for group in split.split[:top]
    ]
    screen.print("", TextTable(("Group", ">Words", ">Chance", "Such as"), rows))
    if rest := split.split[top:]:
        words = count(sum(group.count for group in rest), "word")
        screen.say(f"and {count(len(rest), 'more group')} with {words} (see --top)", style="dim")


@command(advising.sheet, (*flags.SEARCH, "offensive"), arguments="opener")
def sheet(screen: Screen, result: Sheet, out: str | None) -> None:
    """quintile sheet stare
    quintile sheet stare --vocabulary everyday --out stare.html
    """
    if out is None:
        cells = [
            (
                screen.tiles(result.opener, row.pattern),
                percent(row.probability),
                row.remaining,
                Text(screen.word(row.guess), "bold"),
                f"{row.mean:.3f}",
                percent(row.loss_probability),
            )
            for row in result.rows
        ]
        headers = ("Pattern", ">Chance", ">Words", "Play", ">Mean", ">Loses")
        screen.print(TextTable(headers, cells, spare=(">Words",)), "")
    risk = result.loss_probability
    loses = f"loses {percent(risk)} of games" if risk else "never loses"
    average = f"{screen.word(result.opener)} averages {result.mean:.4f} guesses"
    screen.say(f"{average}, and {loses}: ", status(result.proven), ".")
    if result.rank and result.of:
        screen.say(opener_place(screen, result.opener, result.rank, result.of))
    if risk:
        why = "It ranks after every opener that loses less, whatever its average."
        screen.say(f"{loss_note(result.turns)} {why}", style="dim")
