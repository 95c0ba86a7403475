"""The command line: parse, call one function of `app`, and draw the result."""

import atexit
import gc
import os
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    # Imports are most of a run. They make many objects and little garbage, and no command needs
    # the threads that NumPy's linear algebra would start.
    gc.set_threshold(1_000_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    code = 1
    # Registered first, this runs last. It spares freeing every object, one by one.
    atexit.register(lambda: os._exit(code))
    try:
        from quintile.cli.dispatch import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = 128 + signal.SIGINT
    sys.exit(code)
