"""Words of a language's running text that are not the language's own: English, and misspellings."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile

from quintile.rules.letters import Spelling, Word
from quintile.words.frequency import USUAL, usual_english, vocabulary
from quintile.words.languages import LANGUAGES
from quintile.words.spellings import SourceSpelling

# Twice as frequent. That keeps HOTEL and PIZZA in Spanish, and drops TRUMP.
FAR_COMMONER = 30
# Writers leave these strokes out as they do accents, but Unicode does not take them apart.
_STROKES = str.maketrans({"ł": "l\u0335", "đ": "d\u0335", "ø": "o\u0335", "ı": "i\u0335"})


@lru_cache(maxsize=8)
def strays(spelling: Spelling, length: int) -> frozenset[Word]:
    """The usual words that are far commoner in English, or that lack a commoner word's accents."""
    if spelling.language == "en" or spelling.language not in LANGUAGES:
        return frozenset()
    language = LANGUAGES[spelling.language]
    # Words are judged with their accents: ÁREA is Spanish, even where it folds to AREA.
    known = vocabulary(SourceSpelling(spelling.language), length)
    usual = dict(takewhile(lambda entry: entry[1] >= USUAL, known.items()))
    english = usual_english() if "Latin" in language.scripts else {}
    found = {word for word, own in usual.items() if english.get(word, 0) > own + FAR_COMMONER}
    if language.omits_accents:
        found.update(_short_of_accents(usual))
    own_words = {spelling.normalize(word) for word in usual if word not in found}
    return frozenset(map(spelling.normalize, found)) - own_words


def _short_of_accents(words: Mapping[Word, int]) -> Iterator[Word]:
    """`words` has the most common first."""
    commoner: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        marked = unicodedata.normalize("NFD", word).translate(_STROKES)
        twins = commoner["".join(char for char in marked if not unicodedata.combining(char))]
        if any(_is_subsequence(marked, twin) for twin in twins):
            yield word
        twins.append(marked)


def _is_subsequence(short: str, long: str) -> bool:
    rest = iter(long)
    return all(char in rest for char in short)
