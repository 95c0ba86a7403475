"""Saved games and their statistics."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from quintile.history import exchange, saving, store
from quintile.history.results import SavedGame, Saving, Stats
from quintile.history.stats import stats
from quintile.web.api.reviewing import PlayedAsk
from quintile.web.asks import RAW_BODY, GameAsk, Setup, Text
from quintile.web.games import coach_of, word_list
from quintile.web.lanes import Run

router = APIRouter(tags=["history"])

_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}


class SaveAsk(PlayedAsk):
    replace: bool = False


class ImportQuery(Setup):
    player: Text | None = None
    replace: bool = False


@dataclass(frozen=True)
class Saved:
    games: tuple[SavedGame, ...]


@dataclass(frozen=True)
class Deleted:
    deleted: int


@router.get("/history", response_model=Saved)
async def saved_games(run: Run) -> Response:
    """Every saved game, oldest first."""
    return await run(lambda _: Saved(store.saved_games()))


@router.post("/history", response_model=Saving)
async def save_game(ask: SaveAsk, run: Run) -> Response:
    """Save a game under its puzzle's number, or today's."""
    return await run(
        lambda _: saving.save(ask.reading().games, turns=ask.game.limit, replace=ask.replace)
    )


@router.delete("/history/{number}", response_model=Deleted)
async def delete_game(number: int, run: Run) -> Response:
    """Delete one puzzle's game."""
    return await run(lambda _: Deleted(store.delete([number])))


@router.post("/history/import", response_model=Saving, openapi_extra=RAW_BODY)
async def import_games(
    request: Request, query: Annotated[ImportQuery, Query()], run: Run
) -> Response:
    """Save the games in an export, a chat or an image. `player` picks one sender of a chat."""
    data = await request.body()
    return await run(
        lambda _: exchange.import_data(
            data, word_list(query), player=query.player, turns=query.limit, replace=query.replace
        ),
        "normal",
    )


@router.get("/history/export", response_class=Response)
def export_games(format: exchange.Format = "json") -> Response:
    """The history as a file to download."""
    return Response(
        exchange.export_text(store.saved_games(), format),
        media_type=_MEDIA_TYPES[format],
        headers={"Content-Disposition": f'attachment; filename="quintile-history.{format}"'},
    )


@router.post("/stats", response_model=Stats)
async def history_stats(ask: GameAsk, run: Run) -> Response:
    """Scores, streaks, trends and habits. Grades are kept, so a call cut short loses no work."""
    return await run(lambda watch: stats(coach_of(ask.game, "normal"), watch), "normal")
