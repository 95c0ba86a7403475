"""`quintile verify`."""

from quintile.app import trees
from quintile.app.parameters import Outcome
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import draw_cost
from quintile.formats import verifier
from quintile.support.files import file_name
from quintile.support.text import count


@command(trees.verify, "Prove", flags.GAME, arguments="tree")
def verify(screen: Screen, call: Call[Outcome[verifier.Puzzle, verifier.Verdict]]) -> int:
    """Check a tree with the plain rules alone.

    quintile verify salet.txt --words original
    quintile verify rest.txt --after crane=bygbg
    quintile verify tree.json
    """
    puzzle, verdict = call()
    game = f"the {puzzle.name} list in {puzzle.mode} mode"
    if verdict.valid:
        screen.show(verdict, lambda: _draw(screen, verdict, puzzle, game))
        return 0
    message = (
        f"{file_name(call.arguments['tree'])} is not a valid tree for {game}. {verdict.fault} If "
        "it is for another game or position, give its --words, --mode and --after."
    )
    screen.notice(message, style="red")
    screen.show(vars(verdict) | {"error": "invalid_tree", "message": message}, lambda: None)
    return 1


def _draw(screen: Screen, verdict: verifier.Verdict, puzzle: verifier.Puzzle, game: str) -> None:
    left = max(0, puzzle.turns - len(puzzle.clues)) if puzzle.turns else None
    reached = count(len(puzzle.candidates), "answer")
    screen.say(f"Valid: the tree reaches all {reached} of {game}.\n", style="bold")
    draw_cost(screen, verdict, left)
