"""The web app on the loopback address: the routes under /api/v1, and one shell for every page."""

import errno
import gc
import mimetypes
import re
import socket
from collections.abc import Callable
from functools import cache, partial
from http import HTTPMethod
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quintile.api import calls
from quintile.api.replies import Refusal, Reply, RequestError, refuse, reply
from quintile.api.routes import routes
from quintile.api.setups import Defaults
from quintile.support.errors import InputError, QuintileError
from quintile.web.queues import WorkQueue
from quintile.web.schema import schema

PAGES = ("hint", "play", "review", "history", "explore", "learn")
_STATIC = Path(__file__).parent / "static"
_BUG = Refusal(
    "bug", "Quintile hit a bug. The terminal that runs `quintile serve` has the details."
)
MAX_BODY = 20_000_000

# Another site can point its own name at this machine, but the browser then sends that name.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?", re.IGNORECASE)
# The part that a page can also state in its HTML, as the site's do.
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

HOST = "127.0.0.1"
_PORTS_TRIED = 20
_SHUTDOWN_SECONDS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 700


def create_app(defaults: Defaults | None = None) -> FastAPI:
    """`defaults` are what the pages start with until the player chooses."""
    # FastAPI's two viewers of the schema load their scripts from the network.
    app = FastAPI(openapi_url=f"{calls.PREFIX}openapi.json", docs_url=None, redoc_url=None)
    table = routes(defaults)
    app.openapi = cache(partial(schema, table))  # type: ignore[method-assign]
    # Quick work has its own queue, so that typing never waits behind a search.
    quick, searching = app.state.queues = WorkQueue(), WorkQueue()

    @app.api_route(calls.PREFIX + "{path:path}", methods=list(HTTPMethod))
    async def answer(request: Request, path: str) -> Response:
        query, media_type = str(request.query_params), request.headers.get("content-type", "")
        asked = calls.HttpRequest(request.method, path, query, media_type, await _body_of(request))
        work, is_search = calls.accept(table, asked)
        queue = searching if is_search else quick
        return _response(await queue.run(work, partial(_departure, request)))

    @app.exception_handler(QuintileError)
    async def refusal(request: Request, error: QuintileError) -> Response:
        return _response(refuse(error, fetch="'quintile update'"))

    @app.exception_handler(HTTPException)
    async def no_page(request: Request, error: HTTPException) -> Response:
        kind = "not_found" if error.status_code == 404 else InputError.kind
        return _response(reply(Refusal(kind, f"{error.detail}."), error.status_code))

    app.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=400))
    app.add_exception_handler(Exception, lambda *_: _response(reply(_BUG, 500)))
    app.add_middleware(_guarded)
    for path in ("/", *(f"/{page}{end}" for page in PAGES for end in ("", "/"))):
        app.add_api_route(path, _shell, methods=["GET", "HEAD"])
    # Some Windows registries call scripts plain text, which browsers refuse as modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _shell() -> FileResponse:
    return FileResponse(_STATIC / "index.html")


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers, reply.media_type)


def _guarded(app: ASGIApp) -> ASGIApp:
    """Refuses a request from anywhere but these pages, and adds the security headers to a reply."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        cause = scope["type"] == "http" and _fault_of_source(Headers(scope=scope), scope["path"])
        respond = _response(reply(Refusal("forbidden", cause), 403)) if cause else app
        await respond(scope, receive, send_secured)

    return guard


def _fault_of_source(headers: Headers, path: str) -> str | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return "Quintile answers only at localhost or 127.0.0.1."
    # A link from another site may open a page. Only the pages themselves may call the API.
    site = headers.get("sec-fetch-site", "none") if path.startswith("/api/") else "none"
    own_origin = f"http://{host}"
    if headers.get("origin", own_origin) != own_origin or site not in ("none", "same-origin"):
        return "Quintile takes no requests from other sites."
    return None


async def _body_of(request: Request) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body))
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY:
        cause = f"That is over the limit of {MAX_BODY // 1_000_000} MB. Send a smaller file."
        raise RequestError(413, "limit", cause)


def listen(port: int, *, or_next: bool = False) -> socket.socket:
    """A socket on this port (0 for any), or if `or_next`, on the first free one from there."""
    for trial in range(port, port + (_PORTS_TRIED if or_next else 1)):
        try:
            return socket.create_server((HOST, trial))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
    raise InputError(f"Port {port} {cause}.", "Give {port} another, or 0 for any free one.")


def serve_pages(defaults: Defaults, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Unlike a short command, a server must collect often: its garbage holds large arrays.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    Server(create_app(defaults), on_ready).run([listener])


class Server(uvicorn.Server):
    """Calls `on_ready` once it answers, and stops every search when it is told to exit."""

    def __init__(self, app: FastAPI, on_ready: Callable[[], object]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._queues = app.state.queues
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for queue in self._queues:
            queue.stop()
        await super().shutdown(sockets)
