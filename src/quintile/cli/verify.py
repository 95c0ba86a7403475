"""`quintile verify`."""

from dataclasses import replace
from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.drawing import count
from quintile.cli.games import draw_cost
from quintile.cli.options import Options, typed_clues
from quintile.cli.screen import Screen
from quintile.formats import verifier
from quintile.formats.serialize import plain
from quintile.formats.trees import TreeGame, read_tree
from quintile.rules.clues import Clue
from quintile.rules.errors import NoFitError
from quintile.rules.letters import Word, printable
from quintile.words.files import file_name, read_text
from quintile.words.load import BUILT_IN, ListOptions
from quintile.words.wordlist import WordList


@flags.command(
    flags.GAME,
    "verify salet.txt --words original",
    "verify rest.txt --after crane=bygbg",
    "verify tree.json",
)
def verify(
    options: Options,
    screen: Screen,
    tree: Annotated[
        str,
        typer.Argument(metavar="TREE", help="A .txt or .json tree, or Alex Selby's indented text."),
    ],
    after: flags.After = None,
) -> None:
    """Check a tree by replaying it with the plain rules alone.

    Every answer must be reached, every guess allowed and legal, and the same clues must lead to
    the same guess. A line longer than the limit is valid, and counts as lost. A .json tree is
    checked in its own game, unless options say otherwise.
    """
    name = file_name(tree)
    found = read_tree(read_text(tree), name, screen.spelling)
    for notice in found.notices:
        screen.notice(notice)
    if found.game:
        options, after = _in_game(found.game, options), after or list(found.game.clues)
    words = options.word_list(screen)
    clues = tuple(typed_clues(after, words))
    if found.game:
        _compare(screen, name, found.game, TreeGame.of(words, options.mode, options.limit(), clues))
    candidates = _candidates(words, clues)
    puzzle = verifier.Puzzle(candidates, set(words.nameable), options.mode, options.limit(), clues)
    verdict = verifier.verify(found.lines, puzzle)
    game = f"the {words.name} list in {options.mode} mode"
    if verdict.valid:
        screen.show(verdict, lambda: _draw(screen, verdict, puzzle, game))
        return
    message = (
        f"{name} is not a valid tree for {game}. {verdict.fault} If it is for another game or "
        "position, give its --words, --mode and --after."
    )
    screen.notice(message, style="red")
    screen.show(plain(verdict) | {"error": "invalid_tree", "message": message}, lambda: None)
    raise typer.Exit(1)


def _in_game(game: TreeGame, options: Options) -> Options:
    """The tree's own game takes the place of saved defaults, but not of flags."""
    if game.words in BUILT_IN and options.flags.keys().isdisjoint(flags.WORDS):
        prior = options.list_options.prior
        options = replace(options, list_options=ListOptions(game.words, prior=prior))
    return replace(
        options,
        mode=options.mode if "mode" in options.flags else game.mode,
        turns=options.turns if "turns" in options.flags else game.turns,
    )


def _compare(screen: Screen, name: str, made_for: TreeGame, checked_in: TreeGame) -> None:
    if made_for.words_hash != checked_in.words_hash:
        screen.notice(f"{name} was made for another word list ({printable(made_for.words)}).")
    elif made_for.weights_hash != checked_in.weights_hash:
        screen.notice(f"{name} was made for other weights. Give its --prior and --past to match.")


def _candidates(words: WordList, clues: tuple[Clue, ...]) -> dict[Word, int]:
    weighted = zip(words.answers, words.weights, strict=True)
    if fit := {word: weight for word, weight in weighted if all(c.fits(word) for c in clues)}:
        return fit
    if words.widens:
        return _candidates(words.widened(), clues)
    raise NoFitError("No word fits those clues. 'quintile hint' with them suggests repairs.")


def _draw(screen: Screen, verdict: verifier.Verdict, puzzle: verifier.Puzzle, game: str) -> None:
    left = max(0, puzzle.turns - len(puzzle.clues)) if puzzle.turns else None
    reached = count(len(puzzle.candidates), "answer")
    screen.say(f"Valid: the tree reaches all {reached} of {game}.\n", style="bold")
    draw_cost(screen, verdict, left)
