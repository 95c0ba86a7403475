"""Serving the app on the loopback address."""

import errno
import gc
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from quintile.api.setups import Defaults
from quintile.support.errors import InputError
from quintile.web.application import create_app

HOST = "127.0.0.1"
_PORTS_TRIED = 20
_SHUTDOWN_SECONDS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 700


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
