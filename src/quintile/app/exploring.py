"""Looking into words and word lists, with no search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from quintile.app.options import names_a_list, resolve
from quintile.app.parameters import Outcome, typed_words
from quintile.app.request import Request
from quintile.rules import coloring
from quintile.rules.letters import Word
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.words.languages import LANGUAGES, NO_DICTIONARY
from quintile.words.load import about_folding, load, load_to_show
from quintile.words.options import ListOptions
from quintile.words.shipped import BUILT_IN


@dataclass(frozen=True)
class Colored:
    guess: Word
    answer: Word
    pattern: str


@dataclass(frozen=True)
class Explained(Colored):
    steps: tuple[coloring.Step, ...]


@dataclass(frozen=True)
class ListSummary:
    name: str
    answers: int
    guesses: int
    description: str


@dataclass(frozen=True)
class Catalog:
    """The built-in lists, each language's name by its code, and the codes with no dictionary."""

    lists: tuple[ListSummary, ...]
    languages: dict[str, str]
    no_dictionary: tuple[str, ...] = NO_DICTIONARY


@dataclass(frozen=True)
class Listing:
    name: str
    words: tuple[Word, ...]


def color(
    request: Request,
    guess: Annotated[str, Option("The word played.")],
    answer: Annotated[str, Option("The hidden word.")],
    explain: Annotated[bool, Option("Show both passes and the leftover letters.")] = False,
) -> Explained | Colored:
    """Color a guess against an answer. Any two words of one length will do."""
    spelling = request.settings.spelling
    pair = coloring.word_pair(guess, answer, spelling)
    if not (guess + answer).isascii():
        for sentence in about_folding(spelling):
            request.watch.notice(sentence)
    pattern = coloring.pattern_of(*pair)
    if explain:
        return Explained(*pair, pattern, coloring.steps_of(*pair))
    return Colored(*pair, pattern)


def anagrams(
    request: Request,
    words: Annotated[Sequence[str], Option("None, one or two words.")] = (),
) -> Outcome[list[Word], dict[str, Any]]:
    """Words with the same letters. They are found by the letter counter that colors yellows.

    Two words: are they anagrams? One word: its anagrams among the allowed guesses. No word: the
    groups of anagrams among the list's answers.
    """
    typed = [coloring.typed_word(word, request.settings.spelling) for word in typed_words(words)]
    if len(typed) > 2:
        raise InputError(f"Give at most two words, not {len(typed)}.")
    if len(typed) == 2:
        return Outcome(typed, {"anagrams": coloring.are_anagrams(*typed)})
    return Outcome(typed, {"groups": request.words.anagrams(*typed)})


def catalog() -> Catalog:
    """The built-in lists, and the languages that a list can be made from."""
    lists = (load(ListOptions(name)) for name in BUILT_IN)
    summaries = (
        ListSummary(one.name, len(one.answers), len(one.guesses), BUILT_IN[one.name])
        for one in lists
    )
    return Catalog(tuple(summaries), dict(LANGUAGES))


def words(
    request: Request,
    name: Annotated[str | None, Option("A built-in list to print.")] = None,
    show: Annotated[str | None, Option("Print its answers (default) or guesses.", "PART")] = None,
) -> Catalog | Listing:
    """List the word lists, or print one, a word a line."""
    if show not in (None, "answers", "guesses"):
        raise InputError(f"A list has answers and guesses to show, not '{printable(show or '')}'.")
    options = request.options if name is None else replace(request.options, words=name)
    if show is None and not names_a_list(options):
        return catalog()
    word_list = load_to_show(resolve(options))
    for notice in word_list.notices:
        request.watch.notice(notice)
    return Listing(word_list.name, word_list.guesses if show == "guesses" else word_list.answers)
