"""`quintile serve`."""

from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.options import Options
from quintile.cli.screen import Screen

DEFAULT_PORT = 8555
_OBJECTS_BETWEEN_COLLECTIONS = 700


@flags.command((), "serve", "serve --port 9000 --no-open")
def serve(
    options: Options,
    screen: Screen,
    port: Annotated[
        int | None,
        typer.Option(
            help=f"The port; 0 for any. By default {DEFAULT_PORT}, or the next that is free.",
            metavar="N",
            min=0,
            max=65535,
            show_default=False,
        ),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
) -> None:
    """Start the web app: hints, games, reviews, openers and a lesson.

    It answers only this computer, and its pages start with your saved defaults.
    """
    import gc
    import threading
    import webbrowser

    from quintile.web.api.lists import Defaults
    from quintile.web.app import create_app
    from quintile.web.asks import Setup
    from quintile.web.server import HOST, Server, listen, warm

    setup, left_out = Setup.of_options(options.list_options, options.past, options.mode)
    if left_out:
        screen.notice(f"The pages read no files, so they start without: {', '.join(left_out)}.")
    with listen(DEFAULT_PORT if port is None else port, or_next=port is None) as listener:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        warm(setup)
        # Unlike a short command, a server must collect often: its garbage holds large arrays.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

        def ready() -> None:
            screen.show({"url": url}, lambda: screen.say(f"Quintile is at {url} (Ctrl-C stops it)"))
            if not no_open:
                # A text browser would not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        Server(create_app(Defaults(setup, options.high_contrast)), ready).run([listener])
