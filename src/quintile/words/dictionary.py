"""Which words of running text are the language's own: in its dictionary, and not stray English.

`simplemma` is imported only when the cache misses, since reading a dictionary takes seconds.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile

from quintile.rules.letters import Spelling, Word
from quintile.support.cache import cached
from quintile.words.frequency import ORDINARY, USUAL, edition_of, usual_english, vocabulary
from quintile.words.shipped import shipped_for
from quintile.words.spellings import SourceSpelling

_LONGEST_ENDING = 2
_OTHER_CODES = {"sh": "hbs"}
# Ten times as frequent. Dictionaries list GAMES and FALSE as forms of rare Portuguese verbs.
_ONLY_ENGLISH = 100
# Twice as frequent. That keeps HOTEL and PIZZA in Spanish, and drops TRUMP.
FAR_COMMONER = 30


def known_words(language: str, length: int) -> set[Word]:
    """The dictionary's words in ordinary use, with their accents, and the shipped corrections."""
    inputs = f"{edition_of('wordfreq')} {edition_of('simplemma')}"
    found = cached(f"dictionary-{language}-{length}", inputs, lambda: _look_up(language, length))
    known = {*found.decode().split(), *shipped_for("overlooked", language)}
    return known.difference(shipped_for("names", language))


def _look_up(language: str, length: int) -> bytes:
    lemmas, english = _lemmas(language), usual_english()
    nouns = _german_nouns(lemmas, length) if language == "de" else set()
    return " ".join(
        word
        for word, frequency in vocabulary(SourceSpelling(language), length).items()
        if frequency >= max(ORDINARY, english.get(word, 0) - _ONLY_ENGLISH)
        and (word in nouns or _is_common(lemmas.get(word)))
    ).encode()


def _lemmas(language: str) -> Mapping[str, str]:
    """From each form of a word to the word."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(_OTHER_CODES.get(language, language))


def _is_common(lemma: str | None) -> bool:
    """A name has a capital. Not `islower`, since many scripts have no case."""
    return lemma is not None and lemma == lemma.lower()


def _german_nouns(lemmas: Mapping[str, str], length: int) -> set[Word]:
    """Nouns have capitals too, so a name is told by taking no ending but -s."""
    lengths = range(length - 1, length + _LONGEST_ENDING + 1)
    forms = {form: lemmas[form] for form in lemmas if len(form) in lengths and form.istitle()}
    declined = {lemma for form, lemma in forms.items() if form not in (lemma, f"{lemma}s")}
    spelling = SourceSpelling("de")
    return {spelling.normalize(form) for form, lemma in forms.items() if lemma in declined}


@lru_cache(maxsize=8)
def strays(spelling: Spelling, length: int) -> frozenset[Word]:
    """The usual words that are far commoner in English."""
    if spelling.language == "en":
        return frozenset()
    # Words are judged with their accents: ÁREA is Spanish, even where it folds to AREA.
    known = vocabulary(SourceSpelling(spelling.language), length)
    usual = dict(takewhile(lambda entry: entry[1] >= USUAL, known.items()))
    english = usual_english() if any(map(str.isascii, usual)) else {}
    found = {word for word, own in usual.items() if english.get(word, 0) > own + FAR_COMMONER}
    own_words = {spelling.normalize(word) for word in usual if word not in found}
    return frozenset(map(spelling.normalize, found)) - own_words
