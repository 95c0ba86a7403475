"""Having a certificate checked, in the game that was asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from quintile import checker
from quintile.app.options import SHARED, Options, names_a_list
from quintile.app.parameters import Outcome
from quintile.app.request import Request
from quintile.engine.threads import thread_count
from quintile.proofs import verifier
from quintile.proofs.verifier import Puzzle, Verdict
from quintile.rules.clues import Clue, parse_clues
from quintile.rules.letters import Word, spaced
from quintile.rules.patterns import Pattern
from quintile.support.errors import FileError
from quintile.support.text import count, printable
from quintile.support.watch import Progress, unless_stopped
from quintile.words.shipped import BUILT_IN
from quintile.words.vocabulary import ALL, EVERYDAY, Vocabulary, vocabulary_of
from quintile.words.wordlist import WordList

MAX_BYTES = checker.MAX_BYTES
_LONGEST_SENTENCE = 2000


def is_certificate(data: bytes) -> bool:
    return data.startswith(checker.GZIP_MAGIC) or f'"{checker.FORMAT}"'.encode() in data


def verify_certificate(
    request: Request, data: bytes, name: str, clues: Sequence[str]
) -> Outcome[Puzzle, Verdict]:
    """Check a certificate, which must be for the game that any options and clues ask for."""

    def report(done: float) -> None:
        request.watch.report(Progress("Checking claims", unless_stopped(done, request.watch)))

    try:
        certificate = checker.Certificate(data)
        game, puzzle = certificate.game, _puzzle(certificate.game)
        _check_rules(game, request, clues)
        listing = _describe_list(game, certificate.header.get("name"), request)
        cost, depths = certificate.check(thread_count(request.settings.threads), report)
    except checker.UnprovenError as error:
        fault = printable(f"{error}.", _LONGEST_SENTENCE)
        return Outcome(puzzle, Verdict(False, fault, certificate=True))
    except checker.UnreadableError as error:
        raise FileError(f"{name} {printable(str(error), _LONGEST_SENTENCE)}.") from None
    except OtherGameError as error:
        raise FileError(
            f"{name} is for another game: {printable(str(error), _LONGEST_SENTENCE)}. Leave out "
            "the options, to check it in its own game."
        ) from None
    verdict = verifier.cost_of({game.words[row]: depth for row, depth in depths.items()}, puzzle)
    statement = printable(checker.statement(game, cost, listing), _LONGEST_SENTENCE)
    return Outcome(puzzle, replace(verdict, certificate=True, optimal=True, statement=statement))


def _puzzle(game: checker.Game) -> Puzzle:
    candidates = dict(zip(game.words, game.weights.tolist(), strict=False))
    parts = (clue.partition("=") for clue in game.clues)
    clues = tuple(Clue(guess, Pattern(pattern)) for guess, _, pattern in parts)
    return Puzzle(candidates, game.guesses, game.mode, game.limit, clues)


class OtherGameError(Exception):
    """How the certificate's game differs from the one that was asked for."""


def _check_rules(game: checker.Game, request: Request, clues: Sequence[str]) -> None:
    options, spelling = request.options, request.settings.spelling
    if options.mode not in (None, game.mode):
        raise OtherGameError(f"its mode is {game.mode}, not {options.mode}")
    if options.turns not in (None, game.limit):
        raise OtherGameError(f"its limit on guesses is {game.limit or 'none'}")
    played = [f"{spaced(one.guess)}={one.pattern}" for one in parse_clues(clues, spelling)]
    if played and played != game.clues:
        raise OtherGameError(f"it starts after {' '.join(game.clues) or 'no clue'}")


def _describe_list(game: checker.Game, label: object, request: Request) -> str:
    """A list is named only if the certificate holds its very words. The `label` is just a lead."""
    options, watch = request.options, request.watch
    scopes = {SHARED[name].option.scope for name in options.asked}
    chosen = names_a_list(options)
    built_in = isinstance(label, str) and label in BUILT_IN
    if not (chosen or built_in or scopes & {"weights", "vocabulary"}):
        return checker.listing(game)
    # Saved defaults play no part, since the certificate has a game of its own.
    own = Options(str(label) if built_in and not chosen else None)
    listed = words = Request(replace(options, saved=None), watch).resolved(own=own).words_with_past
    if game.clues and words.widens and len(game.answers) != len(words.answers):
        words = words.widened
    weights = dict(zip(map(spaced, words.answers), words.rounded.weights, strict=True))

    if weights.keys() != game.answers.keys() or not game.guesses <= _spaced(words.guesses):
        if chosen or options.without or not built_in:
            raise OtherGameError(f"its words are not those of the {listed.name} list")
        watch.notice(f"The certificate calls its list {label}, but has other words.")
        return checker.listing(game)
    if weights != game.answers and (chosen or "weights" in scopes):
        raise OtherGameError("it has other weights")
    if options.vocabulary is not None:
        wanted = vocabulary_of(options.vocabulary, listed, watch.notice)
        if not _has_vocabulary(game, wanted, listed, words):
            raise OtherGameError("it has another vocabulary")

    widened = "" if words is listed else ", widened to every allowed word,"
    weighting = _weighting(game, weights, "weights" in scopes)
    return f"the {listed.name} list{widened} with {weighting} and {_guesses(game, listed, words)}"


def _weighting(game: checker.Game, weights: Mapping[str, float], asked: bool) -> str:
    if len(set(game.answers.values())) == 1:
        return f"{count(len(weights), 'answer')} of equal weight"
    if weights == game.answers:
        return "the weights given" if asked else "its own weights"
    return f"weights other than its own (SHA-256 {checker.fingerprints(game)[0]})"


def _guesses(game: checker.Game, listed: WordList, words: WordList) -> str:
    if _has_vocabulary(game, ALL, listed, words):
        return f"all {count(len(game.guesses), 'guess')}"
    if _has_vocabulary(game, EVERYDAY, listed, words):
        return f"only its {len(game.guesses):,} everyday words and answers as guesses"
    return f"only {len(game.guesses):,} of its guesses (SHA-256 {checker.fingerprints(game)[1]})"


def _has_vocabulary(
    game: checker.Game, vocabulary: Vocabulary, listed: WordList, words: WordList
) -> bool:
    chosen: Sequence[Word] = listed.guesses
    if vocabulary == EVERYDAY:
        chosen = [words.guesses[index] for index in (words.everyday & ~words.shunned).nonzero()[0]]
    elif vocabulary != ALL:
        chosen = list(vocabulary)
    candidates = game.words[: len(game.weights)]
    return game.guesses == _spaced([*chosen, *listed.answers]).union(candidates)


def _spaced(words: Sequence[Word]) -> set[str]:
    return set(map(spaced, words))
