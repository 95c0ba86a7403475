"""What can be played: the choices, uploaded lists, and the facts of one game."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from quintile.rules.letters import Letters, is_right_to_left
from quintile.rules.modes import MODES, Mode
from quintile.solver.watch import Watch
from quintile.variants.clues import MAX_BOARDS
from quintile.web.asks import RAW_BODY, GameAsk, Setup
from quintile.web.games import boards_game_of, keep_upload
from quintile.web.keyboard import keyboard
from quintile.web.lanes import Run
from quintile.words.files import decode
from quintile.words.limits import LONGEST, SHORTEST
from quintile.words.load import BUILT_IN, from_text, languages

router = APIRouter(tags=["lists"])


@dataclass(frozen=True)
class Defaults:
    """The user's saved defaults."""

    game: Setup = field(default_factory=Setup)
    high_contrast: bool = False


@dataclass(frozen=True)
class Choices:
    """What a setup may hold. `lists` maps names to descriptions, and `languages` codes to names."""

    lists: dict[str, str]
    languages: dict[str, str]
    modes: tuple[Mode, ...]
    shortest: int
    longest: int
    max_boards: int
    defaults: Defaults


@dataclass(frozen=True)
class Status:
    """`compiling` is always false, since the engine is built before it is installed."""

    compiling: bool


@dataclass(frozen=True)
class Upload:
    """The fields of a setup that plays the list."""

    upload: str
    length: int


@dataclass(frozen=True)
class About:
    """A game's size and script. `weight` is the sum over its answers; `turns` is 0 for no limit."""

    name: str
    description: str
    language: str
    length: int
    boards: int
    turns: int
    answers: int
    guesses: int
    weight: int
    right_to_left: bool
    keyboard: tuple[Letters, ...]
    capitals: dict[str, str]
    notices: tuple[str, ...]


@router.get("/options")
async def options(request: Request) -> Choices:
    """The lists, languages and modes on offer, and the user's defaults."""
    defaults = request.app.state.defaults
    return Choices(BUILT_IN, languages(), MODES, SHORTEST, LONGEST, MAX_BOARDS, defaults)


@router.get("/status")
async def status() -> Status:
    """Whether the server is up."""
    return Status(compiling=False)


@router.post("/lists", response_model=Upload, openapi_extra=RAW_BODY)
async def upload_list(request: Request, setup: Annotated[Setup, Query()], run: Run) -> Response:
    """Read a file of answers. The server holds it in memory, under the name that it returns."""
    data = await request.body()

    def kept(_: Watch) -> Upload:
        spelling = setup.list_options().spelling
        words = from_text(decode(data), length=setup.length, spelling=spelling)
        return Upload(keep_upload(words), words.length)

    return await run(kept, "normal")


@router.post("/game", response_model=About)
async def about_game(ask: GameAsk, run: Run) -> Response:
    """A game's length, limit and keyboard."""

    def about(_: Watch) -> About:
        game = boards_game_of(ask.game)
        words = game.words
        return About(
            name=words.name,
            description=BUILT_IN.get(words.name, ""),
            language=words.spelling.language,
            length=words.length,
            boards=game.boards,
            turns=game.turns,
            answers=len(words.answers),
            guesses=len(words.guesses),
            weight=sum(words.weights),
            right_to_left=is_right_to_left(words.answers[0]),
            keyboard=keyboard(words.alphabet, words.spelling.language),
            capitals={letter: words.spelling.upper(letter) for letter in words.alphabet},
            notices=words.notices,
        )

    return await run(about)
