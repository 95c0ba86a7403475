"""How common words are, from `wordfreq`, which is imported only when the cache misses.

A frequency is on the Zipf scale, in hundredths: 300 is once in a million words, 400 ten times
that, and 0 stands for a word that was never seen.
"""

import hashlib
import importlib.util
from array import array
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from quintile.rules.letters import Spelling, Word, is_word, letters
from quintile.support.cache import cached
from quintile.words.languages import LANGUAGES

# From these frequencies on, a word is known to most players, usual, and in ordinary use.
EVERYDAY, USUAL, ORDINARY = 350, 300, 200

_ZIPF_OF_FIRST_BAND = 900
_BANDS_COUNTED_FOR_ALPHABET = 600
# A rarer letter than this comes only with foreign words, as é does in English.
_LEAST_LETTER_SHARE = 6e-5
_LARGEST_ALPHABET = 200
_UNICODE_SCRIPTS = {"Jpan": ["Hiragana", "Katakana", "Han"], "Kore": ["Hangul"], "Hans": ["Han"]}


def frequencies(words: Sequence[Word], spelling: Spelling, slot: str) -> Sequence[int]:
    """The frequency of each word. `slot` names the one cache file that holds the result."""

    def look_up() -> bytes:
        known = vocabulary(spelling, len(letters(words[0])))
        return array("H", [known.get(word, 0) for word in words]).tobytes()

    digest = hashlib.sha256(" ".join((repr(spelling), *words)).encode()).hexdigest()
    return array("H", cached(f"frequencies-{slot}", f"{edition_of('wordfreq')} {digest}", look_up))


def vocabulary(spelling: Spelling, length: int) -> dict[Word, int]:
    """A language's words of one length with their frequencies, most common first."""
    if spelling.language not in LANGUAGES:
        return {}
    return _by_band(bands_of(spelling.language, length), spelling)


def bands_of(language: str, length: int) -> str:
    """What `vocabulary` is made from: a line of words for each band of frequency."""
    name, edition = f"vocabulary-{language}-{length}", edition_of("wordfreq")
    return cached(name, edition, lambda: _extract(language, length).encode()).decode()


def usual_english() -> dict[Word, int]:
    """The usual English words of every length, with their frequencies."""

    def extract() -> bytes:
        import wordfreq

        return "\n".join(map(" ".join, wordfreq.get_frequency_list("en", "small"))).encode()

    return _by_band(cached("usual-english", edition_of("wordfreq"), extract).decode(), Spelling())


def _by_band(text: str, spelling: Spelling) -> dict[Word, int]:
    found: dict[Word, int] = {}
    for band, line in enumerate(text.split("\n")):
        for word in sorted(map(spelling.normalize, line.split())):
            found.setdefault(word, _ZIPF_OF_FIRST_BAND - band)
    return found


def edition_of(package: str) -> str:
    """Changes when a package is installed anew, and costs far less than asking for its version."""
    spec = importlib.util.find_spec(package)
    return str(Path(spec.origin).stat().st_mtime_ns) if spec and spec.origin else "none"


def _extract(language: str, length: int) -> str:
    """The words in the language's own letters, a line for each band of frequency."""
    import wordfreq

    # The bands are read as stored: looking words up would need a tokenizer in some languages.
    bands: list[list[str]] = wordfreq.get_frequency_list(language)
    own = _own_characters(language, bands)

    def fits(word: str) -> bool:
        if len(word) == length - 1:  # Folding would make two letters of a ligature.
            return word.count("œ") == 1 and own.issuperset(word)
        return (
            len(word) >= length
            and own.issuperset(word)
            and (len(word) if word.isalpha() else len(letters(word))) == length
            and is_word(word)
        )

    return "\n".join(" ".join(filter(fits, band)) for band in bands)


def _own_characters(language: str, bands: list[list[str]]) -> frozenset[str]:
    import regex
    from wordfreq.language_info import get_language_info

    script = get_language_info(language)["script"]
    scripts = "".join(rf"\p{{scx={one}}}" for one in _UNICODE_SCRIPTS.get(script, [script]))
    in_script = regex.compile(rf"(?=[\p{{L}}\p{{M}}])[{scripts}]")
    uses: dict[str, float] = {}
    for band, words in enumerate(bands[:_BANDS_COUNTED_FOR_ALPHABET]):
        for char, count in Counter("".join(words)).items():
            uses[char] = uses.get(char, 0) + count * 10 ** (-band / 100)
    uses = {char: use for char, use in uses.items() if in_script.match(char)}
    if len(uses) > _LARGEST_ALPHABET:
        return frozenset(uses)
    least = _LEAST_LETTER_SHARE * sum(uses.values())
    return frozenset(char for char, use in uses.items() if use >= least or char.isascii())
