"""Sites for the tests, built as `make site` does but with few languages."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from quintile.puzzles.past import store_of

FEW_LANGUAGES = ("el", "es", "he", "hi")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built(tmp_path_factory.mktemp("site"), {1564: "hotel"})


def built(folder, puzzles=None, languages=FEW_LANGUAGES):
    """`puzzles` are the answers that the building machine has stored, by their numbers."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "puzzles.json").write_bytes(store_of(puzzles or {}))
        command = [sys.executable, "-m", "tools.site", folder, "--languages", *languages]
        subprocess.run(command, env=os.environ | {"QUINTILE_HOME": home}, check=True)
    return folder
