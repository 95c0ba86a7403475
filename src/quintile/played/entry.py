"""From what a player types to a played game: guesses, an answer, a date."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from quintile.played.records import PlayedGame, PlayedRow, Reading, check, doubts
from quintile.puzzles.past import stored_answers
from quintile.rules.clues import make_clue, split_clues
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.support.errors import FileError, InputError, LengthError, QuintileError
from quintile.words.load import with_accents
from quintile.words.wordlist import WordList

TypedRow = tuple[Word, str | None]


def entered(
    found: Reading,
    words: WordList,
    guesses: Sequence[str],
    answer: str | None,
    day: int | None,
    turns: int,
    *,
    to_save: bool,
) -> Reading:
    """The games that were found, with what the player typed filled in. `day` picks one of many.

    A game with no rows is only a header, and the guesses are all of it. One that is `to_save` is
    not taken for a win if it may have been lost.
    """
    games, notices = found.games, found.notices
    if day is not None and len(games) > 1:
        games = tuple(played for played in games if played.number == day)
        if not games:
            raise InputError(f"The file has no game of puzzle {day:,}.")
    if len(games) > 1 and (guesses or answer):
        raise InputError(
            f"The file has {len(games):,} games, and the words given fit only one.",
            "Pick it with {number}, {date} or {player}.",
        )
    # Another Wordle's number is no day of the Times'.
    games = tuple(replace(one, number=None) if one.title else _dated(one, day) for one in games)
    if not answer:
        games, looked_up = with_stored_answers(games, words, guesses, turns)
        notices += looked_up
    if len(games) != 1:
        return Reading(games, notices)
    (played,) = games
    if played.rows:
        return Reading((filled(played, words, guesses, answer),), notices)
    typed = typed_game(words, guesses, answer or played.answer, turns if to_save else 0)
    whole = replace(played, rows=typed.games[0].rows, answer=typed.games[0].answer)
    return Reading((whole,), typed.notices + notices)


def normalized(played: PlayedGame | None, words: WordList) -> Reading:
    """A game whose rows may come from anywhere, in their usual form. None has no rows."""

    def usual(row: PlayedRow) -> PlayedRow:
        pattern = Pattern.parse(row.pattern)
        if len(pattern) != words.length:
            raise LengthError(f"A row has {len(pattern)} tiles, but the words have {words.length}.")
        return replace(row, guess=words.word(row.guess) if row.guess else None, pattern=pattern)

    played = played or PlayedGame(None, "normal", ())
    words = list_for(played, words)
    return Reading((replace(played, rows=tuple(map(usual, played.rows))),))


def list_for(played: PlayedGame, words: WordList) -> WordList:
    """`words`, unless it folds accents that this game's colors tell apart.

    Releases 1.0 and 1.1 kept the accents of every language, and so do the games that they saved.
    """
    guesses = [row.guess for row in played.rows if row.guess]
    accented = (word for word in (*guesses, played.answer or "") if not word.isascii())
    if not guesses or all(words.spelling.normalize(word) == word for word in accented):
        return words
    try:
        check(played)
    except InputError:
        return words
    return with_accents(words)


def with_stored_answers(
    games: Sequence[PlayedGame], words: WordList, guesses: Sequence[str], turns: int
) -> tuple[tuple[PlayedGame, ...], tuple[str, ...]]:
    """The games, each finished one with its puzzle's answer if it shows none; and the notices."""
    numbers = {
        at: played.number
        for at, played in enumerate(games)
        if played.number is not None and not (played.known_answer or played.title)
    }
    try:
        answers = stored_answers() if numbers and words.spelling.language == "en" else {}
    except FileError as error:  # A game can be graded without its answer.
        return tuple(games), (error.message,)
    answered, notices = list(games), []
    for at, number in numbers.items():
        if (answer := answers.get(number, "")) not in words.nameable:
            continue
        played = games[at]
        try:
            if played.rows:
                whole = filled(played, words, guesses, answer)
            else:
                (whole,) = typed_game(words, guesses, answer).games
        except InputError:
            notices.append(f"The game does not fit the stored answer of puzzle {number:,}.")
            continue
        if whole.finished(turns):
            answered[at] = replace(played, answer=answer)
            if len(games) == 1:
                notices.append(f"The answer of puzzle {number:,} was {answer.upper()}.")
    return tuple(answered), tuple(notices)


def typed_game(
    words: WordList, guesses: Iterable[str], answer: str | None = None, last_turn: int = 0
) -> Reading:
    """One game from bare words, clues or both.

    With no answer, a last bare word is taken for it, unless that was played on `last_turn`.
    """
    typed = _typed_rows(words, guesses)
    if not typed:
        raise InputError("There is no game to review. Give its guesses, such as: crane moist hotel")
    named = None if answer is None else words.word(answer)
    last, last_pattern = typed[-1]
    notices = []
    if named is None and last_pattern is None:
        if len(typed) == last_turn:
            raise InputError(
                "The words fill every turn, so they do not show whether "
                f"{words.spelling.upper(last)} won. Nothing was saved.",
                "Name the answer with {answer}.",
            )
        notices.append(
            f"Taking the last guess, {words.spelling.upper(last)}, as the answer. If it was not, "
            "give the answer or each row's colors."
        )
    hidden = named or (last if last_pattern in (None, pattern_of(last, last)) else None)
    rows = tuple(
        PlayedRow(guess, pattern or pattern_of(guess, hidden or _inferred(words, typed)))
        for guess, pattern in typed
    )
    played = PlayedGame(None, "normal", rows, named)
    check(played)
    return Reading((played,), tuple(notices))


def record_beside(
    words: WordList, rows: Sequence[str], other: Sequence[str], answer: str | None, day: int | None
) -> PlayedGame:
    """A game from rows such as `crane=bygbg`, `=bygbg` and `crane`.

    A bare word has the colors that the `other` record of as many rows shows, if it does.
    """
    lent = [row.partition("=")[2] for row in other] if len(other) == len(rows) else [""] * len(rows)
    clues = [
        row if "=" in row or not its else f"{row}={its}"
        for row, its in zip(rows, lent, strict=True)
    ]
    if not all("=" in clue for clue in clues):
        return replace(typed_game(words, clues, answer).games[0], number=day)
    parts = (clue.partition("=") for clue in clues)
    given = tuple(PlayedRow(guess, colors) for guess, _, colors in parts)
    named = words.word(answer) if answer else None
    return normalized(PlayedGame(day, "normal", given, named), words).games[0]


def has_an_answer(played: PlayedGame, words: WordList) -> bool:
    """Whether some word shows the colors of every row that has letters."""
    clues = [make_clue(row.guess, row.pattern) for row in played.rows if row.guess]
    answers = [played.known_answer] if played.known_answer else words.guesses
    return any(all(clue.fits(word) for clue in clues) for word in answers)


def filled(
    played: PlayedGame, words: WordList, guesses: Iterable[str] = (), answer: str | None = None
) -> PlayedGame:
    """The game with its answer named, and with typed words in every row or in the open ones.

    A row is open if it has no letters or was hard to read. The answer fills a winning row.
    """
    words = list_for(replace(played, answer=answer or played.answer), words)
    named = played.answer if answer is None else words.word(answer)
    typed = _typed_rows(words, guesses)
    rows = list(played.rows)
    if named and played.solved and _is_open(rows[-1]):
        rows[-1] = PlayedRow(named, rows[-1].pattern)
    if typed:
        for at, (guess, pattern) in zip(_places(len(typed), played.rows, rows), typed, strict=True):
            if pattern and pattern != rows[at].pattern and not played.rows[at].doubtful:
                raise InputError(
                    f"Row {at + 1} of the grid is {rows[at].pattern}, but {guess}={pattern} was "
                    "given for it. Leave the colors out, or check that row."
                )
            rows[at] = PlayedRow(guess, pattern or rows[at].pattern)
    played = replace(played, rows=tuple(rows), answer=named)
    with naming_doubts(played):
        check(played)
    return played


@contextmanager
def naming_doubts(played: PlayedGame) -> Iterator[None]:
    """Add the rows that were hard to read to any error, since they are its likeliest cause."""
    try:
        yield
    except QuintileError as error:
        if unsure := doubts(played):
            raise error.within("", f" {' '.join(unsure)} Type the guesses as well.") from None
        raise


def _dated(played: PlayedGame, day: int | None) -> PlayedGame:
    """The game under the puzzle that the player names, which must not contradict its header."""
    if day is None:
        return played
    if played.number not in (None, day):
        raise InputError(
            f"The game's header says puzzle {played.number:,}, not {day:,}. "
            "Leave out the date or number."
        )
    return replace(played, number=day)


def _typed_rows(words: WordList, guesses: Iterable[str]) -> list[TypedRow]:
    rows: list[TypedRow] = []
    for text, colors in split_clues([guesses] if isinstance(guesses, str) else map(str, guesses)):
        guess = words.word(text)
        pattern = None if colors is None else make_clue(guess, colors.rstrip(",")).pattern
        rows.append((guess, pattern))
    return rows


def _inferred(words: WordList, typed: Sequence[TypedRow]) -> Word:
    """The only answer that fits the rows with colors, which then colors the other rows."""
    clues = [make_clue(guess, pattern) for guess, pattern in typed if pattern]
    fitting = [word for word in words.answers if all(clue.fits(word) for clue in clues)]
    if len(fitting) == 1:
        return fitting[0]
    bare = next(place for place, (_, pattern) in enumerate(typed, 1) if pattern is None)
    raise InputError(
        f"Row {bare} has no colors, and the other rows do not settle the answer. "
        f"Give the answer, or that row's colors, as in {typed[bare - 1][0]}={'b' * words.length}."
    )


def _is_open(row: PlayedRow) -> bool:
    return row.guess is None or row.doubtful


def _places(count: int, *grids: Sequence[PlayedRow]) -> Sequence[int]:
    """The rows that `count` typed words stand for: all of them, or the open ones of a grid."""
    every = range(len(grids[0]))
    choices = [every, *([at for at in every if _is_open(rows[at])] for rows in grids)]
    for places in choices:
        if len(places) == count:
            return places
    raise InputError(
        f"The grid has {len(every)} rows, but the guesses given number {count}. "
        "Give one word for each row, in order."
    )
