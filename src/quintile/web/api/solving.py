"""Advice for a position, splits, best play and openers."""

from dataclasses import dataclass, fields, make_dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from quintile.solver import book
from quintile.solver.results import Hint, Nudges, Optimum, Ranking, Weighing
from quintile.solver.watch import Watch
from quintile.variants.absurdle import shortest_win
from quintile.variants.results import AbsurdleWin, BoardsHint
from quintile.web.asks import BoundedEffort, GameAsk, PositionAsk, SearchAsk, Text, Top
from quintile.web.games import boards_position_of, game_of, has_proven_opener, position_of
from quintile.web.lanes import Run

router = APIRouter(tags=["solving"])

MOST_NAMED = 20
MOST_RANKED = 10  # the book proves no more than this many to be the best
Named = Annotated[tuple[Text, ...], Field(max_length=MOST_NAMED)]

_OPTIMUM_WITHOUT_TREE = make_dataclass(
    "Optimum", [(one.name, one.type) for one in fields(Optimum) if one.metadata.get("json", True)]
)


@dataclass(frozen=True)
class Openers(Ranking):
    """`first_proven` if the first is the best of all openers, even where the rest are unproven."""

    first_proven: bool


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
    top: Annotated[int, Field(ge=1, le=MOST_RANKED)] = MOST_RANKED
    effort: BoundedEffort = "normal"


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
        if not ask.guesses and (known := book.ranking(game)):
            top = known.openers[: ask.top]
            return Openers(known.proven, top, known.seconds, has_proven_opener(game))
        found = game.openers(ask.guesses, top=ask.top, effort=ask.effort, watch=watch)
        return Openers(found.proven, found.openers, found.seconds, found.proven and not ask.guesses)

    return await run(ranking, ask.effort)
