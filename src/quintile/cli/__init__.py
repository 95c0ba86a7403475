"""The command line: parse, call one function of `app`, and draw the result."""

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
    try:
        from quintile.cli.dispatch import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = 128 + signal.SIGINT
    gc.freeze()  # spares the last collection, which would walk every object
    sys.exit(code)
