"""Played games: reading them from words, a paste or an image, grading them and keeping them."""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from pathlib import Path
from typing import Annotated

from quintile.app.parameters import Answer, Date, Number, Player, Replace, typed_words
from quintile.app.request import Request
from quintile.coach.grades import share_text
from quintile.coach.results import Review
from quintile.formats.reading import is_text, read_file, read_games
from quintile.history import store
from quintile.history.results import Saving
from quintile.played.entry import entered, normalized, typed_game
from quintile.played.players import of_player
from quintile.played.records import PlayedGame, Reading, as_played, doubts
from quintile.puzzles.days import is_out, named_day, puzzle_date, todays_number
from quintile.rules.clues import split_clues
from quintile.support.declarations import Option, file_option
from quintile.support.errors import FileError, InputError, NoFitError
from quintile.support.files import Source, decode
from quintile.support.watch import one_by_one

_SOURCE = file_option("A paste, a chat, a screenshot, or - for standard input.")
File = Annotated[Source, _SOURCE]
Guesses = Annotated[
    Sequence[str],
    Option("Words, or clues such as crane=bygbg. They also fill a grid that has no letters."),
]

_LONGEST_TYPED_GAME = 1000


@dataclass(frozen=True)
class EntryReading(Reading):
    """`bare_rows` (from 1) were typed without colors, so theirs follow from the answer."""

    bare_rows: tuple[int, ...] = ()


def read(request: Request, file: File, player: Player = None) -> Reading:
    """The games in a pasted text, a chat or a screenshot, ungraded."""
    reading = read_games(read_file(file), request.words)
    reading = of_player(reading, player) if player else reading
    unsure = (doubt for one in reading.games for doubt in doubts(one))
    return changed(reading, notices=(*reading.notices, *unsure))


def read_entry(request: Request, file: File, answer: Answer = None) -> EntryReading:
    """The games in a screenshot or a text, ungraded. Bare words are colored against `answer`."""
    data, words = read_file(file), request.words
    if not data.strip():
        raise InputError("That is empty. Give a game's words, its grid or a screenshot.")
    try:
        return EntryReading(**vars(read_games(data, words)))
    except FileError:
        if len(data) > _LONGEST_TYPED_GAME or not is_text(data):
            raise
    typed = typed_words([decode(data)])
    bare = (place for place, (_, colors) in enumerate(split_clues(typed), 1) if colors is None)
    return EntryReading(**vars(typed_game(words, typed, answer)), bare_rows=tuple(bare))


@dataclass(frozen=True)
class Reviews:
    """The games of one request. If it was about one `alone`, that one's notices are the same."""

    games: tuple[Review, ...]
    senders: tuple[str | None, ...]
    alone: bool
    notices: tuple[str, ...]
    saved: Saving | None


def review(
    request: Request,
    guesses: Guesses = (),
    answer: Answer = None,
    file: Annotated[str | Path | None, _SOURCE] = None,
    date: Date = None,
    number: Number = None,
    player: Player = None,
    save: Annotated[bool, Option("Keep the game in your history.")] = False,
    replace: Replace = False,
    played: PlayedGame | None = None,
) -> Reviews:
    """Grade a game against best play: guesses = par + regret - luck.

    A date or number picks one game of a file that has many. By itself, it picks a saved game.
    """
    settings, words = request.settings, request.words
    day, turns = named_day(number, date), settings.turns
    if file is not None:
        found = read_games(read_file(file), words)
        found = of_player(found, player) if save or player else found
    elif day is not None and not (guesses or played):
        found, turns = _saved(day)
    else:
        found = normalized(played, words)
    reading = entered(found, words, guesses, answer, day, turns, to_save=save)
    graded, skipped = _graded(request, reading.games, turns)
    # A lost game is kept with the answer that its review shows.
    shown = [changed(one, answer=its.answer) if its.finished else one for one, its in graded]
    kept = store.save(shown, mode=settings.mode, turns=turns, replace=replace) if save else None
    reviews = [changed(one, share=share_text(one, settings.high_contrast)) for _, one in graded]
    notices, alone = (*reading.notices, *skipped), len(reading.games) == 1
    if settings.past:
        notices += ("These grades count earlier answers as unlikely.",)
    if alone:
        notices += reviews[0].notices
        reviews = [changed(reviews[0], notices=notices)]
    return Reviews(tuple(reviews), tuple(one.sender for one, _ in graded), alone, notices, kept)


def review_one(
    request: Request,
    guesses: Guesses = (),
    answer: Answer = None,
    number: Number = None,
    played: PlayedGame | None = None,
    date: Date = None,
) -> Review:
    """Grade one game against best play."""
    number = named_day(number, date)
    if date is not None and number is not None and not is_out(number):
        raise InputError(
            f"Puzzle {number:,} is not out until {puzzle_date(number)}. "
            f"Today's is {todays_number():,}."
        )
    return review(request, guesses, answer, number=number, played=played).games[0]


def save(
    request: Request,
    guesses: Guesses = (),
    answer: Answer = None,
    number: Number = None,
    replace: Replace = False,
    played: PlayedGame | None = None,
    exactly: Annotated[bool, Option("Keep no row, word or mode of an earlier record.")] = False,
    moved_from: Annotated[int | None, Option("The puzzle that it was saved as before.")] = None,
) -> Saving:
    """Save a game under its puzzle's number, or today's."""
    words, day, turns = request.words, named_day(number, None), request.settings.turns
    found = normalized(played, words)
    reading = entered(found, words, guesses, answer, day, turns, to_save=True)
    saved = store.save(
        reading.games,
        mode=request.settings.mode,
        turns=turns,
        replace=replace,
        exactly=exactly,
        moved_from=moved_from,
    )
    return changed(saved, notices=reading.notices + saved.notices)


def _saved(day: int) -> tuple[Reading, int]:
    """A saved game, and the limit on turns that it was played under."""
    for game in store.saved_games():
        if game.number == day:
            return Reading((as_played(game),)), game.turns
    raise InputError(f"No game is saved for puzzle {day:,}.", "Give its guesses. Or give {file}.")


def _graded(
    request: Request, games: Sequence[PlayedGame], turns: int
) -> tuple[list[tuple[PlayedGame, Review]], list[str]]:
    """A game that cannot be graded is an error if alone, and a notice among others."""
    coach, watch = request.coach, request.watch
    if len(games) == 1:
        return [(games[0], coach.review(request.in_mode(games[0]), turns, watch))], []
    graded, skipped = [], []
    try:
        for place, (played, its_watch) in enumerate(one_by_one(games, watch, "Grading"), 1):
            try:
                its_review = coach.review(request.in_mode(played), turns, its_watch)
                graded.append((played, its_review))
            except (InputError, NoFitError) as error:
                name = f"game {place}" if played.number is None else f"Wordle {played.number:,}"
                skipped.append(error.within(f"Skipped {name}. ").message)
    except KeyboardInterrupt:  # The games graded so far are still worth showing.
        if not graded:
            raise
        watch.stop()
    if not graded:
        last = skipped[-1]
        raise InputError(
            f"None of the {len(games):,} games can be graded. {last.cause}", last.remedy
        )
    return graded, [*skipped]
