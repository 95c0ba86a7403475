"""What the site knows of words beyond the shipped lists: their frequencies, and past answers."""

import datetime
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path

from quintile.puzzles import past as puzzles
from quintile.puzzles.days import puzzle_number
from quintile.support.cache import entries
from quintile.words import frequency
from quintile.words.dictionary import known_words
from quintile.words.languages import uses_dictionary
from quintile.words.limits import LONGEST, SHORTEST
from quintile.words.spellings import SourceSpelling
from tools.site import files
from tools.site.files import PACKAGE, Files

_LAST_TIME_ZONE = datetime.timezone(-datetime.timedelta(hours=12))


def past_puzzles(now: datetime.datetime) -> bytes:
    """This machine's store of puzzles, less any that someone, somewhere, may still be playing."""
    playing = puzzle_number(now.astimezone(_LAST_TIME_ZONE).date())
    return puzzles.store_of(
        {day: word for day, word in puzzles.stored_answers().items() if day < playing}
    )


def cache_entries(languages: Collection[str]) -> Files:
    """All that Quintile derives for these languages from packages that are too large to ship."""
    # A process for each, since wordfreq keeps every language that it has read.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=spawn, max_tasks_per_child=1) as pool:
        folders = list(pool.map(_folder_of, languages))
    return {name: data for folder in folders for name, data in files.read(folder).items()}


def _folder_of(language: str) -> Path:
    names = ("dictionary.py", "frequency.py", "spellings.py")
    code = {name: (PACKAGE / "words" / name).read_bytes() for name in names}
    inputs = version("wordfreq"), version("simplemma"), files.digest(code), SHORTEST, LONGEST
    return files.made_once(f"words/{language}", inputs, partial(_derive, language))


def _derive(language: str, folder: Path) -> None:
    print(f"Deriving the words of '{language}'.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as home:
        os.environ["QUINTILE_HOME"] = home
        for length in range(SHORTEST, LONGEST + 1):
            frequency.bands_of(language, length)
            if uses_dictionary(language):
                known_words(language, length)
        SourceSpelling(language).normalize("é")  # reads the language's table, if it has one
        if language == "en":
            frequency.usual_english()
        files.write(folder, entries())
