"""A vocabulary: the words that Quintile may choose. A player may always play any allowed word."""

from collections.abc import Callable, Iterable
from pathlib import Path

from quintile.rules.coloring import typed_word
from quintile.rules.letters import Word
from quintile.support.errors import FileError, InputError
from quintile.support.files import STANDARD_INPUT, file_name
from quintile.words.wordlist import WordList

ALL, EVERYDAY = NAMES = ("all", "everyday")

# One of the names, or the words themselves.
Vocabulary = str | frozenset[Word]


def vocabulary_of(
    source: str | Path | Iterable[str],
    words: WordList,
    notify: Callable[[str], object] = lambda _: None,
) -> Vocabulary:
    """A vocabulary from its name, from a file or from words. Only allowed words are kept."""
    if isinstance(source, str) and source.lower() in NAMES:
        return source.lower()
    if isinstance(source, str | Path):
        name, listed = file_name(source), _in_file(source, words, notify)
    elif isinstance(source, Iterable):
        name, listed = "The vocabulary", {typed_word(text, words.spelling) for text in source}
    else:
        raise InputError("A vocabulary is all, everyday, the path of a list, or words.")
    allowed = frozenset(listed.intersection(words.nameable))
    if listed and not allowed:
        raise InputError(f"{name} has no word that the {words.name} list allows.")
    if skipped := len(listed) - len(allowed):
        notify(f"{name}: skipped words that the {words.name} list does not allow ({skipped:,}).")
    return allowed


def _in_file(path: str | Path, words: WordList, notify: Callable[[str], object]) -> set[Word]:
    from quintile.words.reading import list_in_file

    if path != STANDARD_INPUT and not Path(path).expanduser().exists():
        raise FileError(
            f"There is no file {file_name(path)}.", "Give {vocabulary} all, everyday or a file."
        )
    found = list_in_file(path, words.spelling, words.length)
    for notice in found.notices:
        notify(notice)
    return set(found.words)
