"""Advice for a position, splits, best play and openers."""

from dataclasses import dataclass, fields, make_dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from quintile.solver import book
from quintile.solver.results import Hint, Nudges, Opener, Optimum, Weighing
from quintile.solver.watch import Watch
from quintile.variants.absurdle import shortest_win
from quintile.variants.results import AbsurdleWin, BoardsHint
from quintile.web.asks import BoundedEffort, GameAsk, PositionAsk, SearchAsk, Text, Top
from quintile.web.games import boards_position_of, game_of, position_of
from quintile.web.lanes import Run

router = APIRouter(tags=["solving"])

MOST_NAMED = 20
Named = Annotated[tuple[Text, ...], Field(max_length=MOST_NAMED)]

_OPTIMUM_WITHOUT_TREE = make_dataclass(
    "Optimum", [(one.name, one.type) for one in fields(Optimum) if one.metadata.get("json", True)]
)


class HintAsk(SearchAsk):
    top: Top = 5


class WeighAsk(PositionAsk):
    guesses: Named = ()
    top: Top = 10
    worst: bool = False


class OptimalAsk(SearchAsk):
    guess: Text | None = None


class OpenersAsk(GameAsk):
    guesses: Named = ()
    top: Annotated[int, Field(ge=1, le=MOST_NAMED)] = 10
    effort: BoundedEffort = "normal"


@dataclass(frozen=True)
class Openers:
    """Openers, best first. The first `ranked` are proven to be the best of those asked about."""

    openers: tuple[Opener, ...]
    ranked: int


@router.post("/hint", response_model=Hint)
async def hint(ask: HintAsk, run: Run) -> Response:
    """The best next guesses, and the words left."""
    return await run(
        lambda watch: position_of(ask).hint(top=ask.top, effort=ask.effort, watch=watch), ask.effort
    )


@router.post("/boards/hint", response_model=BoardsHint)
async def boards_hint(ask: HintAsk, run: Run) -> Response:
    """The best next guesses for several boards. A clue is written `crane=bygbg,bbbbb`."""
    return await run(
        lambda watch: boards_position_of(ask).hint(top=ask.top, effort=ask.effort, watch=watch),
        ask.effort,
    )


@router.post("/nudges", response_model=Nudges)
async def nudges(ask: SearchAsk, run: Run) -> Response:
    """Help that names no word."""
    return await run(
        lambda watch: position_of(ask).nudges(effort=ask.effort, watch=watch), ask.effort
    )


@router.post("/absurdle", response_model=AbsurdleWin)
async def absurdle(ask: SearchAsk, run: Run) -> Response:
    """A shortest win against Absurdle's host, from this position on."""
    return await run(
        lambda watch: shortest_win(position_of(ask), effort=ask.effort, watch=watch), ask.effort
    )


@router.post("/weigh", response_model=Weighing)
async def weigh(ask: WeighAsk, run: Run) -> Response:
    """The splits of the named guesses, or every allowed guess ranked by bits."""
    return await run(lambda _: position_of(ask).weighing(ask.guesses, top=ask.top, worst=ask.worst))


@router.post("/optimal", response_model=_OPTIMUM_WITHOUT_TREE)
async def optimal(ask: OptimalAsk, run: Run) -> Response:
    """Best play from this position, or the best that starts with `guess`."""
    return await run(
        lambda watch: position_of(ask).optimal(ask.guess, effort=ask.effort, watch=watch),
        ask.effort,
    )


@router.post("/openers", response_model=Openers)
async def openers(ask: OpenersAsk, run: Run) -> Response:
    """The named openers, or the best of all: from the book if it has this game, else searched."""

    def ranking(watch: Watch) -> Openers:
        game = game_of(ask.game)
        page, known = book.page_for(game), book.ranking(game)
        if page and known and not ask.guesses:
            return Openers(known.openers[: ask.top], min(page.ranked, ask.top))
        found = game.openers(ask.guesses, top=ask.top, effort=ask.effort, watch=watch)
        return Openers(found.openers, len(found.openers) if found.proven else 0)

    return await run(ranking, ask.effort)
