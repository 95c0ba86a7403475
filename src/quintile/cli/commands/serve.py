"""`quintile serve`."""

import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

from quintile.app.request import Request
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.support.declarations import Option

if TYPE_CHECKING:
    from fastapi import FastAPI

_DEFAULT_PORT = 8555
Port = Annotated[
    int | None,
    Option(f"0 for any. Default: {_DEFAULT_PORT}, or the next that is free.", least=0, most=65535),
]


def _prepared(request: Request) -> "FastAPI":
    """Start the web app: hints, games, reviews, openers and a lesson.

    It answers only this computer, and its pages start with your saved defaults.
    """
    from quintile.web.server import prepared

    return prepared(request)


@command(_prepared, (*flags.WORDS, "weights", "mode", "vocabulary", "offensive", "opener"))
def serve(
    screen: Screen,
    call: "Call[FastAPI]",
    port: Port = None,
    no_open: Annotated[bool, Option("Do not open the browser.")] = False,
) -> None:
    """quintile serve
    quintile serve --port 9000 --no-open
    """
    from quintile.web.server import HOST, Server, listen

    with listen(_DEFAULT_PORT if port is None else port, or_next=port is None) as listener:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"

        def ready() -> None:
            screen.show({"url": url}, lambda: screen.say(f"Quintile is at {url} (Ctrl-C stops it)"))
            if not no_open:
                # A text browser would not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        Server(call(), ready).run([listener])
