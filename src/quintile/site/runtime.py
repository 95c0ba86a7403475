"""The Python that runs only in a browser: the routes, with the browser in the place of a server."""

import gc
import importlib
import json
import random
import sys
import time
import traceback
from contextvars import copy_context
from functools import cache
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, Protocol
from urllib.parse import unquote

import numpy as np

from quintile.api import calls
from quintile.api.replies import JSON, Refusal, Reply, refuse, reply
from quintile.api.routes import routes
from quintile.engine import pulse
from quintile.engine.self_check import check_engine
from quintile.support.errors import FileError, QuintileError
from quintile.support.hosts import HOST, Host
from quintile.support.watch import Watch

HOME = Path("/home/quintile")
INDEX = HOME / "packs.json"
SUPPLIED = HOME / "supplied"  # entries of the cache that only the builder can make
# Longer than a server allows: a phone is slow, and no other user is waiting.
SECONDS = 120.0
SECONDS_BETWEEN_QUESTIONS = 0.1

_GAME, _CLUES = {"vocabulary": "everyday"}, ["crane=bygbg"]
_WARM_UP = {
    "hint": {"game": _GAME, "clues": _CLUES, "effort": "quick"},
    "weigh": {"game": _GAME | {"past": ["nyt"]}, "clues": _CLUES, "guesses": ["share"]},
}

_NO_MEMORY = Refusal(
    "memory",
    "This browser ran out of memory. Close other tabs and reload, or choose a smaller word list.",
)
_NO_LANGUAGE = Refusal("bad_input", "This site was built without that language. Choose another.")
_BUG = Refusal("bug", "Quintile hit a bug. The browser's console has the details.")


class PageRequest(Protocol):
    """Made in worker.js. If the body is an image, the browser has decoded it into `rgba`."""

    method: str
    target: str
    type: str
    body: Any  # like `rgba`, a JavaScript array
    rgba: Any
    width: int  # 0 if it has not
    stored: bool  # whether the browser's storage could be read

    # The page can be asked these while Python runs. A question takes a few milliseconds.
    def gave_up(self) -> bool: ...

    def has_newer(self) -> bool: ...


class PackNeeded(BaseException):
    """Python cannot wait for the network, so the request ends, and is made again with the pack.

    This is no `Exception`, which a library would take for a failure and work around.
    """


class Packs:
    """Knows the pack of each module and cache entry. As the last finder, it hears of a miss."""

    def __init__(self) -> None:
        self.index = json.loads(INDEX.read_bytes())
        self._loaded: set[str] = set()
        sys.meta_path.append(self)

    def loaded(self, pack: str) -> None:
        self._loaded.add(pack)
        sys.path_importer_cache.clear()  # each finder remembers what its folder held

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        self._require(self.index["modules"].get(name))

    def entry(self, name: str) -> bytes | None:
        self._require(self.index["supplied"].get(name))
        return (SUPPLIED / name).read_bytes() if (SUPPLIED / name).exists() else None

    def _require(self, pack: str | None) -> None:
        if pack and pack not in self._loaded:
            raise PackNeeded(pack)


class Browser(Host):
    """The host of one request."""

    def __init__(self, request: PageRequest, packs: Packs) -> None:
        self._request, self._packs = request, packs

    def pixels(self) -> Any:
        if not self._request.width:
            raise FileError(
                "This browser cannot read that image, which may be damaged. Save the screenshot as "
                "PNG or JPEG."
            )
        rgba = np.frombuffer(self._request.rgba.to_bytes(), np.uint8)
        return rgba.reshape(-1, self._request.width, 4)[..., :3]

    def supplied(self, name: str) -> bytes | None:
        return self._packs.entry(name)

    def check_storage(self) -> None:
        if not self._request.stored:
            raise FileError(
                "This browser does not let Quintile use its storage, so no game can be saved or "
                "shown. Allow this site to keep data, and reload."
            )


class TakingTurns(Watch):
    """With one thread, requests take turns. No other can stop this, so it asks the page.

    Any work ends when the page no longer wants it. A search also gives way to a newer request,
    which a server would have run beside it, and the page then sends it again.
    """

    def __init__(self, page: PageRequest) -> None:
        super().__init__()
        self._page, self._deadline = page, time.monotonic() + SECONDS
        self.gives_way = False
        # A step of the work watches through a copy, which must share what has been learned.
        self.heard = SimpleNamespace(at=time.monotonic(), is_over=False)

    @property
    def stopped(self) -> bool:
        page, heard = self._page, self.heard
        if not super().stopped and time.monotonic() - heard.at >= SECONDS_BETWEEN_QUESTIONS:
            heard.is_over = page.gave_up() or (self.gives_way and page.has_newer())
            heard.at = time.monotonic()
            if heard.is_over or heard.at > self._deadline:
                self.stop()
        return super().stopped


class Answerer:
    """What the worker calls."""

    def __init__(self, packs: Packs) -> None:
        self.packs = packs
        self.routes = routes()

    def answer(self, request: PageRequest) -> dict[str, Any]:
        """A `Reply`'s fields; or the pack that it `needs`; or that it was `cut_short`."""
        turn = TakingTurns(request)
        try:
            found = copy_context().run(self._reply, request, turn)
        except PackNeeded as pack:
            return {"needs": str(pack)}
        return {"cut_short": True} if turn.heard.is_over else found._asdict()

    def _reply(self, request: PageRequest, turn: TakingTurns) -> Reply:
        HOST.set(Browser(request, self.packs))
        path, _, query = request.target.partition("?")
        try:
            body = request.body.to_bytes()
            asked = calls.HttpRequest(request.method, unquote(path), query, request.type, body)
            work, turn.gives_way = calls.accept(self.routes, asked)
            return work(turn)
        except QuintileError as error:
            return refuse(error)
        except MemoryError:
            return reply(_NO_MEMORY, 500)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name == "wordfreq":
                return reply(_NO_LANGUAGE, 400)  # only the builder can derive its words
            traceback.print_exc()
            return reply(_BUG, 500)


@cache
def start_answerer() -> Answerer:
    return Answerer(Packs())


def prepare_snapshot() -> None:
    """Advise on a made-up game, so that all that Python sets up on the way is there already."""
    answerer = start_answerer()
    for name in answerer.packs.index["first"]:
        importlib.import_module(name)
    for path, fields in _WARM_UP.items():
        body = json.dumps(fields).encode()
        work, _ = calls.accept(answerer.routes, calls.HttpRequest("POST", path, "", JSON, body))
        work(Watch())
    pulse.callback.cache_clear()  # it is a function of JavaScript's, which is not in the memory
    gc.collect()
    gc.freeze()


def imported_files() -> list[str | None]:
    modules = (one for one in sys.modules.values() if isinstance(one, ModuleType))
    return [vars(module).get("__file__") for module in modules]


def resume_snapshot() -> None:
    """Renew what must not be carried from one visit to the next."""
    random.seed()
    check_engine.cache_clear()
    check_engine()
