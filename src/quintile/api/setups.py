"""A request's `game`, the options that it stands for, and the choices on offer."""

import datetime
import hashlib
import threading
from dataclasses import asdict, dataclass, replace
from typing import Any, get_args

from cachetools import LRUCache

from quintile.api.fields import TEXT, fields_of, or_null, record
from quintile.app import advising
from quintile.app.options import SHARED, Options
from quintile.app.parameters import Boards
from quintile.app.request import Request
from quintile.puzzles.days import puzzle_date
from quintile.puzzles.past import stored_answers
from quintile.rules.modes import MODES, Mode
from quintile.support.declarations import Parameter
from quintile.support.errors import FileError, InputError
from quintile.variants.clues import MAX_BOARDS
from quintile.words.languages import LANGUAGES
from quintile.words.limits import LONGEST, SHORTEST
from quintile.words.load import load
from quintile.words.options import ListOptions
from quintile.words.shipped import BUILT_IN, TITLES
from quintile.words.vocabulary import EVERYDAY
from quintile.words.wordlist import WordList

_OF_A_GAME = ("spelling", "words", "weights", "mode", "turns", "vocabulary", "offensive")
_BOARDS = Parameter("boards", int, False, True, None, get_args(Boards)[1])
GAME_OPTIONS = fields_of(
    one._replace(nullable=True) for one in SHARED.values() if one.option.scope in _OF_A_GAME
)
SETUP = record({"upload": or_null(TEXT)} | fields_of([_BOARDS]) | GAME_OPTIONS)

_MOST_UPLOADS, _MOST_WORDS = 16, 1_000_000
_uploads: LRUCache[str, WordList] = LRUCache(
    _MOST_WORDS, lambda words: max(len(words.guesses), _MOST_WORDS // _MOST_UPLOADS)
)
_lock = threading.Lock()


@dataclass(frozen=True)
class Upload:
    """The fields of a setup that plays the list."""

    upload: str
    length: int


def upload_list(request: Request, file: bytes) -> Upload:
    """Read a file of answers. It is held in memory, under the name that is returned."""
    spelling = asdict(request.settings.asked_spelling)
    if spelling["language"] == "en":  # which keeps the guesses of the usual list
        del spelling["language"]
    words = load(ListOptions(answers=file, length=request.options.length, **spelling))
    name = hashlib.sha256(f"{words.digest} {words.spelling}".encode()).hexdigest()[:16]
    with _lock:
        _uploads[name] = words
    return Upload(name, words.length)


def options_of(setup: dict[str, Any], **others: Any) -> Options:
    """A field that is left out, or null, is unset."""
    values = {name: setup.get(name) for name in GAME_OPTIONS} | others
    if setup.get("upload") is not None:
        with _lock:
            values["words"] = _uploads.get(setup["upload"])
        if values["words"] is None:
            raise InputError(
                "The server no longer holds that list. Upload it again, or choose another."
            )
    return Options(**values)


@dataclass(frozen=True)
class Defaults:
    """In `game`, null is unset. The pages start on `vocabulary`."""

    game: dict[str, Any]
    high_contrast: bool
    opener: str | None
    vocabulary: str


@dataclass(frozen=True)
class Choices:
    """What a setup may hold. `lists` maps names to descriptions, and `languages` codes to names.

    `titles` are the lists in a player's words. The stored past puzzles, if any, run from the day
    `past_from` to `past_until`.
    """

    lists: dict[str, str]
    languages: dict[str, str]
    modes: tuple[Mode, ...]
    shortest: int
    longest: int
    max_boards: int
    defaults: Defaults
    titles: dict[str, str]
    past_from: datetime.date | None
    past_until: datetime.date | None


def choices(defaults: Defaults) -> Choices:
    """The lists, languages and modes on offer, and the user's defaults."""
    try:
        stored = stored_answers()
    except FileError:  # Whatever needs a damaged store says so; nothing else should stop.
        stored = {}
    days = (puzzle_date(min(stored)), puzzle_date(max(stored))) if stored else (None, None)
    shapes = (MODES, SHORTEST, LONGEST, MAX_BOARDS)
    return Choices(BUILT_IN, LANGUAGES, *shapes, defaults, TITLES, *days)


def defaults_of(request: Request) -> Defaults:
    """The nearest to the command line's options. The watch hears what is left out."""
    options, settings, watch = request.options, request.settings, request.watch
    spelling = settings.asked_spelling
    language = settings.language and spelling.language
    folds = spelling.fold_accents or settings.fold_accents
    values = vars(replace(settings, language=language, fold_accents=folds))
    left_out = []
    for name, parameter in SHARED.items():
        if parameter.option.file:
            served = parameter.option.served
            named = values[name] if parameter.many else [values[name]]
            left_out += [str(one) for one in named if one not in (None, *served)]
            kept = tuple(one for one in served if one in named)
            values[name] = kept if parameter.many else next(iter(kept), parameter.default)
    if left_out:
        watch.notice(f"The pages read no files, so they start without: {', '.join(left_out)}.")
    game = {name: values[name] for name in GAME_OPTIONS}
    game |= {"upload": None, "boards": 1, "turns": None}
    if "words" not in (options.saved or options).asked | options.asked:
        game["words"] = None  # each kind of game has its own usual list
    vocabulary = values["vocabulary"] if options.vocabulary else EVERYDAY
    return Defaults(game, settings.high_contrast, settings.opener, vocabulary)


def prepare_pages(request: Request) -> Defaults:
    """Start the web app: hints, games, reviews, openers and a lesson.

    It answers only this computer, and its pages start with your saved defaults.
    """
    defaults = defaults_of(request)
    first = options_of(defaults.game, effort="quick", vocabulary=defaults.vocabulary)
    advising.hint(Request(first))  # loads the first game, so that no hint waits
    return defaults
