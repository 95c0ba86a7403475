"""Checking trees, which uses the plain rules, and never the engine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from quintile.app.options import Options, Settings, names_a_list
from quintile.app.parameters import Clues, Outcome
from quintile.app.request import Request
from quintile.proofs import editions, trees, verifier
from quintile.proofs.trees import TreeFile, TreeGame
from quintile.proofs.verifier import Line, Puzzle, Verdict
from quintile.rules.clues import Clue, parse_clues
from quintile.rules.letters import Spelling, Word
from quintile.solver.results import Tree
from quintile.support.declarations import file_option
from quintile.support.errors import FileError, Message, NoFitError, QuintileError
from quintile.support.files import decode, file_name, read_bytes, within_limit
from quintile.support.text import printable
from quintile.support.watch import Watch
from quintile.words.languages import language_of_list
from quintile.words.shipped import BUILT_IN
from quintile.words.wordlist import WordList

Checked = Outcome[Puzzle, Verdict]


def verify(
    request: Request,
    tree: Annotated[
        str | Path | Tree,
        file_option("A certificate, a .txt or .json tree, or Alex Selby's indented text."),
    ],
    clues: Clues = (),
) -> Checked:
    """Check a tree or a certificate, without the engine.

    Every answer must be reached, every guess allowed and legal, and the same clues must lead to
    the same guess. A line longer than the limit is valid, and counts as lost. A .json tree is
    checked in its own game, unless options say otherwise.

    A certificate also shows that no strategy is better. It holds its game, and is refused if
    options ask for another.
    """
    from quintile.app import certificates

    if isinstance(tree, Tree):
        lines = [Line(f"the line {','.join(line)}", line) for line in tree.lines()]
        return _replayed(lines, request.words_with_past, request.settings, clues)
    data, name = read_bytes(tree, certificates.MAX_BYTES), file_name(tree)
    if certificates.is_certificate(data):
        return certificates.verify_certificate(request, data, name, clues)
    text = decode(within_limit(data, tree), name)
    found, request = _opened(request, text, name)
    words, settings = request.words_with_past, request.settings
    if found.game and not clues:
        clues = found.game.clues
    outdated = editions.is_other_edition(found.game, words)
    # The words of another edition stand as they were written, whatever is folded today.
    usual = Spelling(words.spelling.language) if outdated else words.spelling

    def check(spelling: Spelling) -> Checked:
        if spelling is words.spelling:
            return _checked(request, found, clues)
        lines = trees.read_tree(text, name, spelling).lines
        if not outdated:
            return _replayed(lines, editions.respelled(words, lines, spelling), settings, clues)
        held = editions.held_list(words, lines, parse_clues(clues, spelling), spelling)
        puzzle, verdict = _replayed(lines, held, settings, clues)
        return Outcome(puzzle, editions.qualified(verdict, puzzle))

    is_todays_edition = language_of_list(words.name) and not outdated
    if text.isascii() or is_todays_edition:
        return check(usual)
    return _or_as_first_colored(check, usual, request.watch)


def strategy_in(request: Request, file: str | Path) -> tuple[Tree, Request]:
    """The tree in a file, which must be valid from the empty board, and a request for its game."""
    from quintile.app.certificates import is_certificate

    if is_certificate(data := read_bytes(file)):
        raise FileError(f"{file_name(file)} is a certificate. Give a .txt or .json tree.")
    found, request = _opened(request, decode(data, file_name(file)), file_name(file))
    if found.game and found.game.clues:
        raise FileError(f"{file_name(file)} starts in mid-game, so it can only be verified.")
    puzzle, verdict = _checked(request, found, ())
    if not verdict.valid:
        raise FileError(
            f"{file_name(file)} is not a valid tree for the {puzzle.name} list in {puzzle.mode} "
            f"mode, from the empty board. {verdict.fault}",
            "If it is for another game, give its {words} and {mode}.",
        )
    return trees.tree_of([line.guesses for line in found.lines]), request


def _opened(request: Request, text: str, name: str) -> tuple[TreeFile, Request]:
    found = trees.read_tree(text, name, request.settings.spelling)
    for notice in found.notices:
        request.watch.notice(notice)
    own = _own_options(found.game, request.options) if found.game else None
    return found, request.resolved(own=own)


def _or_as_first_colored(
    check: Callable[[Spelling], Checked], spelling: Spelling, watch: Watch
) -> Checked:
    """The check in today's letters, unless the tree is valid only in those of release 1.0."""
    for one in (spelling, editions.FirstSpelling(**vars(spelling))):
        with suppress(QuintileError):
            if (checked := check(one)).result.valid:
                if one is not spelling:
                    watch.notice("The tree is checked in the colors that release 1.0 gave.")
                return checked
    return check(spelling)  # Today's fault is the one to tell.


def _replayed(
    lines: list[Line], words: WordList, settings: Settings, clues: Sequence[str]
) -> Checked:
    played = tuple(parse_clues(clues, words.spelling))
    for clue in played:
        words.word(clue.guess)
    candidates, allowed = _candidates(words, played), set(words.nameable)
    puzzle = Puzzle(candidates, allowed, settings.mode, settings.turns, played, words.name)
    return Outcome(puzzle, verifier.verify(lines, puzzle))


def _checked(request: Request, found: TreeFile, clues: Sequence[str]) -> Checked:
    """A file's tree on today's list, with word of any other list or weights that it names."""
    words, watch = request.words_with_past, request.watch
    puzzle, verdict = _replayed(found.lines, words, request.settings, clues)
    # Releases 1.0 and 1.1 rounded every list's weights.
    weights_hashes = words.weights_digest, words.rounded.weights_digest
    if found.game and found.game.words_hash != words.digest:
        other = f"The tree was made for another word list ({printable(found.game.words)})."
        if verdict.valid:
            watch.notice(other)
        else:  # It is the likely cause, and a caller with no watch hears no notice.
            verdict = replace(verdict, fault=f"{verdict.fault} {other}")
    elif found.game and found.game.weights_hash not in weights_hashes:
        cause = "The tree was made for other weights."
        watch.notice(Message(cause, "Give its {prior} and {past}."))
    return Outcome(puzzle, verdict)


def _own_options(game: TreeGame, options: Options) -> Options:
    """A tree knows its mode and its limit, and its list too unless that is the user's own."""
    rules = Options(mode=game.mode, turns=game.turns, without=game.without or None)
    if names_a_list(options):
        return rules
    if game.words in BUILT_IN:
        return replace(rules, words=game.words, fold_accents=False)
    if made_from := language_of_list(game.words):
        return replace(rules, language=made_from[0], length=made_from[1])
    return rules


def _candidates(words: WordList, clues: tuple[Clue, ...]) -> dict[Word, float]:
    weighted = zip(words.answers, words.weights, strict=True)
    if fit := {word: weight for word, weight in weighted if all(c.fits(word) for c in clues)}:
        return fit
    if words.widens:
        return _candidates(words.widened, clues)
    raise NoFitError("No word fits those clues. A hint for them suggests repairs.")
