"""The command line: parse, call one function of a lower layer, show the result."""

import gc
import os
import sys
from typing import NoReturn

INTERRUPTED = 130


def main() -> NoReturn:
    # Imports are most of a run. They make many objects and little garbage, and no command needs
    # the threads that NumPy's linear algebra would start.
    gc.set_threshold(200_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from quintile.cli.app import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = INTERRUPTED
    gc.freeze()  # spares the last collection, which would walk every object
    sys.exit(code)
