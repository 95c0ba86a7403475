"""The commands that search for best play, and the one that checks it."""

from typing import Any

from rich.text import Text

from quintile.app import proving, trees
from quintile.app.options import asked_opener
from quintile.app.parameters import OnePosition, Outcome
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import Cell, TextTable, duration, facts, status
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.hints import draw_board
from quintile.cli.views.scores import histogram
from quintile.proofs.verifier import Puzzle, Verdict
from quintile.rules.patterns import GREEN
from quintile.solver.results import Opener, Optimum, Ranking
from quintile.support.files import file_name
from quintile.support.text import count, loss_note, percent


@command(proving.optimal, flags.SEARCH, arguments="clues")
def optimal(
    screen: Screen, position: OnePosition, result: Optimum, guess: str | None, certificate: object
) -> None:
    """quintile optimal crane=bygbg
    quintile optimal --words original --guess salet --tree salet.txt
    quintile optimal --guess tarse --certificate tarse.cert
    """
    draw_board(screen, position)
    word = Text(screen.word(result.guess), f"bold {screen.ink(GREEN)}")
    claim = f"{'proven' if result.proven else 'best found'} in {duration(result.seconds)}"
    screen.say("Best play ", "after " if guess else "starts with ", word, f": {claim}.")
    if result.rounded:
        weights = "rounded ones" if certificate else "weights as given"
        screen.say(f"The search rounded the weights. These figures are for the {weights}.")
    if not result.proven and (certificate or not result.rounded):  # the bound is on those weights
        lost, total = result.lower_bound
        bound = f"lose a weight under {lost:,}, or as little with" if lost else "win them all with"
        play = "No play after it" if guess else "No play"
        more = "A longer run" if screen.stopped else "More --effort"
        screen.say(f"{play} can {bound} a total under {total:,}. {more} may close the gap.")
    screen.print("")
    _draw_cost(screen, result, position.turns_left)


@command(proving.openers, (*flags.SEARCH, "opener"), arguments="guesses")
def openers(screen: Screen, call: Call[Any], position: OnePosition, result: Ranking) -> None:
    """quintile openers crane adieu salet parse+clint
    quintile openers --top 6 --words original --checkpoint run.checkpoint --csv best.csv
    quintile openers --top 3 --cluster local
    quintile openers fyked tarse --mode hard --must-win
    quintile openers --pairs --words nyt-2022
    """
    weight = sum(position.weights)
    rows = [_opener_row(screen, rank, one, weight) for rank, one in enumerate(result.openers, 1)]
    if rows:
        screen.print(TextTable((">", "Opener", ">Mean", ">Total", ">Loses", "Value"), rows), "")
    if any(one.lost for one in result.openers):
        screen.say(loss_note(position.game.turns), style="dim")
    of_all = not (call.arguments["guesses"] or asked_opener(call.options, position.words))
    rival = "pair" if call.arguments["pairs"] else "opener"
    if not result.proven and of_all and rival == "pair":
        claim = "Best found: only the likeliest pairs were searched"
    elif not result.proven:
        claim = "Best found: the search did not finish"
    elif not rows:
        claim = f"Proven: no {rival} guarantees a win"
    else:
        claim = f"Proven: no other {rival} does better" if of_all else "Proven: each value is exact"
    screen.say(f"{claim} ({duration(result.seconds)}).")


def _opener_row(screen: Screen, rank: int, opener: Opener, weight: float) -> tuple[Cell, ...]:
    word, proven = Text(screen.word(opener.guess), "bold"), status(opener.proven)
    if opener.lost is None:
        return "", word, "", "", "some", proven
    mean, total = f"{opener.mean:.4f}", f"{opener.total:,}"
    return str(rank), word, mean, total, percent(opener.lost / weight), proven


@command(trees.verify, (*flags.GAME, "vocabulary", "threads"), arguments="tree")
def verify(screen: Screen, call: Call[Outcome[Puzzle, Verdict]]) -> int:
    """quintile verify salet.txt --words original
    quintile verify rest.txt --after crane=bygbg
    quintile verify tree.json
    quintile verify tarse.cert
    """
    puzzle, verdict = call()
    game = f"the {puzzle.name} list in {puzzle.mode} mode"
    if verdict.valid:
        screen.show(verdict, lambda: _draw_valid(screen, verdict, puzzle, game))
        return 0
    name = file_name(call.arguments["tree"])
    if verdict.certificate:
        error, message = "invalid_certificate", f"{name} proves nothing. {verdict.fault}"
    else:
        error = "invalid_tree"
        message = (
            f"{name} is not a valid tree for {game}. {verdict.fault} If it is for another game or "
            "position, give its --words, --mode and --after."
        )
    screen.notice(message, style="red")
    screen.show(vars(verdict) | {"error": error, "message": message}, lambda: None)
    return 1


def _draw_valid(screen: Screen, verdict: Verdict, puzzle: Puzzle, game: str) -> None:
    left = max(0, puzzle.turns - len(puzzle.clues)) if puzzle.turns else None
    if verdict.statement:
        shown = f"{'Proven' if verdict.optimal else 'Valid'}. {verdict.statement}"
    else:
        shown = f"Valid: the tree reaches all {count(len(puzzle.candidates), 'answer')} of {game}."
    screen.say(shown, "\n", style="bold")
    _draw_cost(screen, verdict, left)


def _draw_cost(screen: Screen, cost: Optimum | Verdict, turns_left: int | None) -> None:
    """What a tree costs, whether a search found it or the verifier replayed it."""
    lost, weight = cost.lost or 0, cost.weight or 1
    mean, worst = f"{cost.mean:.4f} guesses", count(cost.worst_case or 0, "guess")
    summary = {
        "Mean": f"{mean}. {loss_note(turns_left or 0)}" if lost else mean,
        "Total": f"{cost.total:,.12g} over a weight of {weight:,.12g}",
        "Lost": f"a weight of {lost:,.12g} ({percent(lost / weight)})" if lost else "none",
        "Worst case": f"{worst}, which is past the limit" if lost else worst,
    }
    screen.print(facts(summary), "", histogram(screen, cost.distribution, turns_left))
