"""`quintile serve`."""

import threading
import webbrowser
from typing import Annotated

from quintile.api.setups import Defaults, prepare_pages
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.support.declarations import Option

_DEFAULT_PORT = 8555
Port = Annotated[
    int | None,
    Option(f"0 for any. Default: {_DEFAULT_PORT}, or the next that is free.", least=0, most=65535),
]


@command(prepare_pages, (*flags.WORDS, "weights", "mode", "vocabulary", "offensive", "opener"))
def serve(
    screen: Screen,
    call: Call[Defaults],
    port: Port = None,
    no_open: Annotated[bool, Option("Do not open the browser.")] = False,
) -> None:
    """quintile serve
    quintile serve --port 9000 --no-open
    """
    from quintile.web.application import HOST, listen, serve_pages

    with listen(_DEFAULT_PORT if port is None else port, or_next=port is None) as listener:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"

        def ready() -> None:
            screen.show({"url": url}, lambda: screen.say(f"Quintile is at {url} (Ctrl-C stops it)"))
            if not no_open:
                # A text browser would not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        serve_pages(call(), listener, ready)
