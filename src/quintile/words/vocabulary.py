"""A vocabulary: the words that Quintile may choose. A player may always play any allowed word."""

from collections.abc import Iterable
from pathlib import Path

from quintile.rules.coloring import typed_word
from quintile.rules.letters import Word
from quintile.support.errors import InputError
from quintile.support.files import Notify, file_name, read_text
from quintile.words.wordlist import WordList

ALL, EVERYDAY = NAMES = ("all", "everyday")

# One of the names, or the words themselves.
Vocabulary = str | frozenset[Word]


def vocabulary_of(
    source: str | Path | Iterable[str], words: WordList, notify: Notify = lambda _: None
) -> Vocabulary:
    """A vocabulary from its name, from a file or from words. Only allowed words are kept."""
    if isinstance(source, str) and source.lower() in NAMES:
        return source.lower()
    if isinstance(source, str | Path):
        from quintile.words.reading import check_is_file, read_list

        check_is_file(source, "Give {vocabulary} all, everyday or a file.")
        name, text = file_name(source), read_text(source, notify)
        listed = set(read_list(text, name, words.spelling, notify, words.length))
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
