"""The table of routes: a path, a function, and the type of its result."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Annotated

from quintile.api.calls import Route
from quintile.api.replies import JSON, Reply
from quintile.api.setups import Choices, Defaults, Upload, choices, defaults_of, upload_list
from quintile.app import (
    advising,
    drilling,
    entering,
    exploring,
    leagues,
    outlooks,
    playing,
    proving,
    reviewing,
    saved_games,
)
from quintile.app.options import Options
from quintile.app.request import Request
from quintile.coach.league import League
from quintile.coach.results import Attempt, Drills, Review
from quintile.history.results import Receipt, Saving, Stats
from quintile.lessons import information, strategies, trace
from quintile.solver.results import Hint, KnownOpeners, Nudges, Optimum, Sheet, Solution, Weighing
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.variants.results import AbsurdleWin, BoardsHint, BoardsSolution

get, post, delete = partial(Route, "GET"), partial(Route, "POST"), partial(Route, "DELETE")
one_board = partial(post, one_board=True)
EFFORT = ("effort",)
EXPORTS = {"csv": "text/csv", "json": JSON}


def routes(defaults: Defaults | None = None) -> list[Route]:
    """`defaults` are what the pages start with until the player chooses."""
    solved = AbsurdleWin | Solution | BoardsSolution
    win = partial(one_board, absurdle=True, top=1, tried=())
    return [
        get("options", choices, Choices, defaults=defaults or defaults_of(Request(Options()))),
        get("status", _status, dict),
        post("lists", upload_list, Upload, slow=True),
        post("game", entering.about, entering.About),
        post("row", entering.new_row, entering.NewRow),
        post("color", exploring.color, exploring.Explained | exploring.Colored),
        post("play", playing.replay, playing.Round),
        post("solve", playing.solve, solved, shared=("effort", "strategy", "opener")),
        post("boards/hint", advising.boards_hint, BoardsHint, shared=EFFORT),
        post("nudges", advising.nudges, Nudges, shared=EFFORT, absurdle=False),
        one_board("hint", advising.hint, Hint, shared=("effort", "opener"), absurdle=False),
        win("absurdle", advising.hint, AbsurdleWin, shared=EFFORT),
        one_board("outlook", outlooks.outlook, outlooks.Outlook, shared=EFFORT),
        one_board("sheet", advising.sheet, Sheet, shared=EFFORT),
        one_board("weigh", advising.weigh, Weighing),
        one_board("optimal", proving.optimal, Optimum, shared=EFFORT),
        one_board("openers", proving.known_openers, KnownOpeners, shared=EFFORT),
        one_board("read", reviewing.read_entry, reviewing.EntryReading, slow=True),
        one_board("merge", entering.merge, entering.Merged),
        one_board("league", leagues.league, League, slow=True),
        one_board("review", reviewing.review_one, Review, shared=EFFORT),
        one_board("stats", saved_games.stats, Stats, slow=True),
        one_board("drills", drilling.drills, Drills, slow=True),
        one_board("drills/attempt", drilling.attempt, Attempt, shared=EFFORT),
        get("history", saved_games.list_games, saved_games.Saved, last=None),
        post("history", _with_receipt(reviewing.save), Receipt),
        post("history/import", _with_receipt(saved_games.import_games), Receipt, slow=True),
        post("history/undo", saved_games.undo_import, saved_games.Undone),
        get("history/export", _export, Reply),
        delete("history/{number}", saved_games.forget_game, saved_games.Deleted),
        _lesson("coloring", trace.coloring, trace.Coloring),
        _lesson("pool", information.pool, information.PoolLesson),
        _lesson("solver", information.playthrough, information.Playthrough),
        _lesson("trap", strategies.trap, strategies.TrapLesson, slow=True),
        _lesson("floor", strategies.floor, strategies.Floor, slow=True),
        _lesson("models", strategies.models, strategies.Models, slow=True),
        _lesson("elsewhere", information.elsewhere, information.Elsewhere),
        _lesson("anagrams", trace.anagrams, trace.Anagrams),
    ]


def _status() -> object:
    """That the server is up."""
    return {}


def _export(
    request: Request, format: Annotated[str, Option("Its form.", choices=tuple(EXPORTS))] = "json"
) -> Reply:
    """The history as a file to download."""
    text = saved_games.export_games(request, format=format).text
    headers = {"Content-Disposition": f'attachment; filename="quintile-history.{format}"'}
    return Reply(text, media_type=EXPORTS[format], headers=headers)


def _with_receipt(save: Callable[..., Saving]) -> Callable[..., Receipt]:
    """The pages show what was saved, and take it back."""
    return wraps(save)(lambda **arguments: Receipt(**vars(save(**arguments))))


def _lesson(name: str, function: Callable[..., object], result: type, slow: bool = False) -> Route:
    """A stage of Learn has a list of its own, and none of the settings that a remedy names."""

    @wraps(function)
    def without_remedies(**arguments: object) -> object:
        try:
            return function(**arguments)
        except InputError as error:
            raise type(error)(error.message.cause) from None

    return get(f"learn/{name}", without_remedies, result, slow=slow)
