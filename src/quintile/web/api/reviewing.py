"""Reading a game from a text or an image, and grading it."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from quintile.coach.entry import dated, filled, typed_game
from quintile.coach.results import Review
from quintile.formats.reading import read_games
from quintile.formats.records import PlayedGame, PlayedRow, Reading
from quintile.formats.screenshot import is_image
from quintile.rules.errors import FileError, InputError, LengthError
from quintile.rules.modes import Mode
from quintile.rules.patterns import Pattern
from quintile.solver.watch import Watch
from quintile.web.asks import MAX_ROWS, RAW_BODY, Ask, BoundedEffort, GameAsk, Setup, Text, Texts
from quintile.web.games import coach_of, word_list
from quintile.web.lanes import Run
from quintile.words.files import decode
from quintile.words.wordlist import WordList

router = APIRouter(tags=["reviewing"])

_LONGEST_TYPED_GAME = 1000


class RowAsPlayed(Ask):
    guess: Text | None = None
    pattern: Text


class PlayedAsk(GameAsk):
    """A game as `guesses` (words or clues), or as `rows`, whose missing words `guesses` fill.

    `mode` is the one that the game's own header names; the setup's wins unless it is normal.
    """

    guesses: Texts = ()
    rows: tuple[RowAsPlayed, ...] = Field(default=(), max_length=MAX_ROWS)
    answer: Text | None = None
    number: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    mode: Mode = "normal"

    def reading(self) -> Reading:
        words = word_list(self.game)
        if self.rows:
            grid = PlayedGame(None, "normal", tuple(_row(row, words) for row in self.rows))
            found = Reading((filled(grid, words, self.guesses, self.answer),))
        else:
            found = typed_game(words, self.guesses, self.answer)
        played = replace(found.games[0], mode=self.mode).in_mode(self.game.mode)
        return Reading((dated(played, self.number),), found.notices)


class ReviewAsk(PlayedAsk):
    effort: BoundedEffort = "normal"


class ReadQuery(Setup):
    answer: Text | None = None


def _row(row: RowAsPlayed, words: WordList) -> PlayedRow:
    pattern = Pattern.parse(row.pattern)
    if len(pattern) != words.length:
        raise LengthError(f"A row has {len(pattern)} tiles, but the words have {words.length}.")
    return PlayedRow(words.word(row.guess) if row.guess else None, pattern)


@router.post("/read", response_model=Reading, openapi_extra=RAW_BODY)
async def read(request: Request, query: Annotated[ReadQuery, Query()], run: Run) -> Response:
    """The games in a screenshot or a text, ungraded. Bare words are colored against `answer`."""
    if query.boards > 1:
        raise InputError("Only a game of one board can be read. Type these rows in instead.")
    data = await request.body()
    return await run(lambda _: _read(data, word_list(query), query.answer), "normal")


def _read(data: bytes, words: WordList, answer: str | None) -> Reading:
    if not data.strip():
        raise InputError("That is empty. Give a game's words, its grid or a screenshot.")
    try:
        return read_games(data, words)
    except FileError:
        if len(data) > _LONGEST_TYPED_GAME or is_image(data):
            raise
        return typed_game(words, decode(data).replace(",", " ").split(), answer)


@router.post("/review", response_model=Review)
async def review(ask: ReviewAsk, run: Run) -> Response:
    """Grade a game against best play."""

    def graded(watch: Watch) -> Review:
        found = ask.reading()
        result = coach_of(ask.game, ask.effort).review(found.games[0], watch)
        return replace(result, notices=found.notices + result.notices)

    return await run(graded, ask.effort)
