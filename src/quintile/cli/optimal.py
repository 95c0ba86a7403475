"""`quintile optimal`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from quintile.cli import flags, outfile
from quintile.cli.advice import WIDENED, draw_clues
from quintile.cli.drawing import duration
from quintile.cli.games import draw_cost
from quintile.cli.options import Options, typed_clues
from quintile.cli.screen import Screen
from quintile.formats.trees import SUFFIXES, TreeGame, write_tree
from quintile.rules.errors import FileError
from quintile.rules.patterns import GREEN
from quintile.solver.results import Optimum
from quintile.words.files import file_name, write_bytes


@flags.command(
    flags.SEARCH,
    "optimal crane=bygbg",
    "optimal --words original --guess salet --tree salet.txt",
)
def optimal(
    options: Options,
    screen: Screen,
    clues: flags.Clues = None,
    guess: Annotated[
        str | None, typer.Option(help="The best play that starts with this.", metavar="WORD")
    ] = None,
    tree: Annotated[
        str | None,
        typer.Option(help="Write the whole strategy, as .txt, .json or .dot.", metavar="FILE"),
    ] = None,
) -> None:
    """Search for best play: the least weight lost, and then the fewest guesses.

    The search is exact unless --effort limits it. From an empty board with no --guess it tries
    every opener, which takes minutes; Ctrl-C gives the best so far.
    """
    path = None if tree is None else _tree_path(tree, options)
    words = options.word_list(screen)
    played = typed_clues(clues, words)
    game = options.game(screen, words)
    position = game.position(played)
    with screen.watching() as watch:
        optimum = position.optimal(guess, effort=options.proof_effort, watch=watch)
    if path:
        its_game = TreeGame.of(words, game.mode, game.turns, played)
        write_bytes(path, write_tree(optimum.tree, its_game, path.suffix.lower()).encode())
        screen.notice(f"Wrote the tree to {file_name(path)}")

    def draw() -> None:
        draw_clues(screen, played)
        if position.widened:
            screen.say(WIDENED, style="yellow")
        _draw_verdict(screen, optimum, forced=guess is not None)
        draw_cost(screen, optimum, position.turns_left)

    screen.show(optimum, draw)


def _tree_path(name: str, options: Options) -> Path:
    if Path(name).suffix.lower() not in SUFFIXES:
        raise FileError(
            f"The name of a tree file tells its form, so end {file_name(name)} in one of "
            f"{', '.join(SUFFIXES)}."
        )
    return outfile.writable(name, options)


def _draw_verdict(screen: Screen, optimum: Optimum, *, forced: bool) -> None:
    guess = Text(screen.word(optimum.guess), f"bold {screen.ink(GREEN)}")
    status = f"{'proven' if optimum.proven else 'best found'} in {duration(optimum.seconds)}"
    screen.say("Best play ", "after " if forced else "starts with ", guess, f": {status}.")
    if not optimum.proven:
        lost, total = optimum.lower_bound
        bound = f"lose a weight under {lost:,}, or as little with" if lost else "win them all with"
        play = "No play after it" if forced else "No play"
        more = "A longer run" if screen.stopped else "More --effort"
        screen.say(f"{play} can {bound} a total under {total:,}. {more} may close the gap.")
    screen.print("")
