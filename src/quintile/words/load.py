"""From a user's options to a word list."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from quintile.rules.coloring import typed_word
from quintile.rules.letters import Spelling, Word, letters
from quintile.support.errors import FileError, InputError, LengthError, Message
from quintile.support.files import STANDARD_INPUT, file_name, read_text
from quintile.support.text import printable
from quintile.words import limits
from quintile.words.frequency import USUAL, vocabulary
from quintile.words.languages import LANGUAGES, language_of_list, list_name, uses_dictionary
from quintile.words.options import ListOptions
from quintile.words.shipped import BUILT_IN, DEFAULT, LENGTH, offensive_words, shipped
from quintile.words.weights import (
    are_whole,
    checked_weights,
    frequency_weights,
    nyt_weights,
    unlisted_weight,
)
from quintile.words.wordlist import PLAIN_SPELLING, WordList, clean_list

if TYPE_CHECKING:
    from quintile.words.reading import FoundWords

_FILES = {
    "nyt": ("answers-2023", "guesses-nyt"),
    "nyt-2023": ("answers-2023", "guesses-nyt"),
    "nyt-2022": ("answers-2022", "guesses-nyt"),
    "original": ("answers-original", "guesses-original"),
    "common": ("answers-common", "answers-common"),
    "all": ("guesses-nyt", "guesses-nyt"),
    "quordle": ("answers-original", "guesses-original"),
    "absurdle": ("answers-original", "guesses-original"),
}
_WIDENING = ("nyt", "quordle")
# On these, a player may enter any word of today's game, though Quintile chooses among fewer.
_LENIENT = ("common", "quordle", "absurdle")
_NOT_IN_ABSURDLE = ("gipsy", "gypsy", "mammy", "paddy")

# A language's list is about the size of the real game. Its answers are in everyday use.
_LANGUAGE_GUESSES, _LANGUAGE_ANSWERS = 15_000, 2_500


def languages() -> dict[str, str]:
    """The English name of each language that `ListOptions.language` takes."""
    return {code: language.name for code, language in LANGUAGES.items()}


def load(options: ListOptions) -> WordList:
    """The list that the options describe."""
    return _searchable(load_to_show(options))


def load_to_show(options: ListOptions) -> WordList:
    """The same list, though it may be too large to search."""
    if options.length is not None:
        limits.check_length(options.length)
    if options.answers is not None:
        notices: list[str] = []
        text, name = read_text(options.answers, notices.append), file_name(options.answers)
        word_list = _from_text(text, name, options.spelling, options, notices)
    else:
        word_list = _base(options)
    if options.guesses is not None:
        word_list = _with_guesses(word_list, options, options.guesses)
    if options.prior is not None:
        word_list = _with_prior(word_list, options.prior)
    if options.without:
        word_list = _without(word_list, tuple(options.without))
    return word_list


def with_past(word_list: WordList, past: Iterable[Word], until: date | None = None) -> WordList:
    """The list with these earlier answers made unlikely. Naming a word twice changes nothing."""
    earlier = word_list.past.union(past)
    if earlier == word_list.past:
        return word_list
    return word_list.with_parts(past=earlier, past_until=until)


def with_accents(word_list: WordList) -> WordList:
    """A language's list with no accent folded. Any other list stays as it is."""
    if word_list.spelling.fold_accents and (made_from := language_of_list(word_list.name)):
        language, length = made_from
        return _language_list(Spelling(language), length)
    return word_list


def from_text(
    text: str,
    *,
    length: int | None = None,
    spelling: Spelling = PLAIN_SPELLING,
    notices: Iterable[str] = (),
) -> WordList:
    """The list that the option `answers` would make of a file with this text."""
    language = None if spelling.language == "en" else spelling.language
    options = ListOptions(language=language, length=length)
    return _searchable(_from_text(text, "The list", spelling, options, notices))


def _searchable(word_list: WordList) -> WordList:
    limits.check_table(len(word_list.answers), len(word_list.guesses))
    return word_list


def _named(words: str | WordList, spelling: Spelling) -> WordList:
    if isinstance(words, WordList):
        return words
    if words not in BUILT_IN:
        raise InputError(
            f"There is no list named '{printable(str(words))}'. Choose from {', '.join(BUILT_IN)}.",
            "Or give your own with {answers}.",
        )
    return _built_in(words, spelling)


def _base(options: ListOptions) -> WordList:
    usual = options.language is None and options.length in (None, LENGTH)
    if usual or isinstance(options.words, WordList):
        return _named(options.words, options.spelling)
    if options.words != DEFAULT:
        raise InputError(
            f"The {options.words} list has English words of {LENGTH} letters.",
            "Choose {words nyt} to make a list with {language} or {length}.",
        )
    return _language_list(options.spelling, options.length or LENGTH)


@cache
def _built_in(name: str, spelling: Spelling) -> WordList:
    answers, guesses = map(shipped, _FILES[name])
    if name == "absurdle":
        answers = tuple(word for word in answers if word not in _NOT_IN_ABSURDLE)
    nameable = shipped("guesses-nyt") if name in _LENIENT else guesses
    widens = name in _WIDENING
    word_list = clean_list(name, spelling, answers, guesses, nameable=nameable, widens=widens)
    if name == "nyt":
        return word_list.with_parts(prior=nyt_weights(answers))
    return _with_prior(word_list, "frequency") if name == "all" else word_list


@lru_cache(maxsize=8)
def _language_list(spelling: Spelling, length: int) -> WordList:
    from quintile.words.dictionary import known_words, strays
    from quintile.words.spellings import SourceSpelling

    spelling, language = SourceSpelling(**vars(spelling)), spelling.language
    unfit = strays(spelling, length) | offensive_words(spelling)
    frequency_of = vocabulary(spelling, length)
    guesses = in_text = [word for word in frequency_of if len(letters(word)) == length]
    if uses_dictionary(language):
        known = set(map(spelling.normalize, known_words(language, length)))
        guesses = [word for word in in_text if word in known]
    guesses = guesses[:_LANGUAGE_GUESSES]
    usual = [word for word in guesses if frequency_of[word] >= USUAL] or guesses
    answers = tuple(sorted([word for word in usual if word not in unfit][:_LANGUAGE_ANSWERS]))
    if not answers:
        name = LANGUAGES[language].name
        raise LengthError(f"No {name} words of {length} letters are known. Try a shorter length.")
    return clean_list(
        list_name(language, length),
        spelling,
        answers,
        tuple(sorted(guesses)),
        nameable=tuple(sorted({*guesses, *in_text[:_LANGUAGE_GUESSES]})),
        widens=True,
        notices=(_about_language_list(spelling, len(answers), len(guesses)),),
    )


def _about_language_list(spelling: Spelling, answers: int, guesses: int) -> str:
    language, name = spelling.language, LANGUAGES[spelling.language].name
    source = " and a dictionary" if uses_dictionary(language) else ""
    sentences = [
        f"This list is made from {name} word frequencies{source} ({answers:,} answers, "
        f"{guesses:,} guesses). It is not any one site's list."
    ]
    if not source:
        sentences.append(f"It uses no {name} dictionary, so Quintile may choose a name.")
    if language == "de":
        sentences.append("It spells ß as ss.")
    return " ".join(sentences + about_folding(spelling))


def about_folding(spelling: Spelling) -> list[str]:
    """A sentence that says so, if accents are folded."""
    but = f", but for {', '.join(letters(spelling.keep_letters))}" if spelling.keep_letters else ""
    return [f"Accents are folded{but}: é counts as e."] if spelling.fold_accents else []


def _from_text(
    text: str, name: str, spelling: Spelling, options: ListOptions, notices: Iterable[str]
) -> WordList:
    found, spelling = _read_answers(text, name, spelling, options.length)
    answers, notices = tuple(sorted(found.words)), (*notices, *found.notices)
    if found.has_numbers and options.prior is None:
        cause = f"{name}: the numbers are not used as weights."
        notices += (Message(cause, "To use them, name the file as {prior} too."),)
    word_list = clean_list("custom", spelling, answers, answers, notices=notices)
    if options.guesses is not None:
        return word_list
    length = len(letters(answers[0]))
    if options.language is not None:
        allowed = set(answers) <= vocabulary(spelling, length).keys()
        base = _language_list(spelling, length) if allowed else None
    else:
        base = _named(options.words, spelling)
    if base and set(answers) <= set(base.nameable if options.language else base.guesses):
        guesses = tuple(sorted({*base.guesses, *answers}))
        return word_list.with_parts(guesses=guesses, nameable=base.nameable)
    return word_list


def _read_answers(
    text: str, name: str, spelling: Spelling, length: int | None
) -> tuple["FoundWords", Spelling]:
    """A file's words, in the first spelling that makes a list of them."""
    from quintile.words.reading import read_list
    from quintile.words.spellings import spellings_for

    *likelier, last = spellings_for(text, spelling)
    for one in likelier:
        with suppress(InputError):
            found = read_list(text, name, one, length)
            limits.check_length(len(letters(found.words[0])))
            return found, one
    return read_list(text, name, last, length), last


def _with_guesses(word_list: WordList, options: ListOptions, path: str | Path) -> WordList:
    from quintile.words.reading import list_in_file

    # A file is spelled as its author likes, and not as the source of a language's list is.
    spelling = options.spelling if options.answers is None else word_list.spelling
    found = list_in_file(path, spelling, options.length)
    if (length := len(letters(found.words[0]))) != word_list.length:
        raise LengthError(
            f"The guesses in {file_name(path)} have {length} letters, but the answers have "
            f"{word_list.length}.",
            "Give {answers} and {guesses} of one length.",
        )
    guesses = tuple(sorted({*found.words, *word_list.answers}))
    notices = tuple(dict.fromkeys(word_list.notices + found.notices))
    word_list = word_list.with_parts(name="custom", spelling=spelling, notices=notices)
    return word_list.with_parts(guesses=guesses, nameable=guesses, unabridged=None)


@lru_cache(maxsize=8)
def _without(word_list: WordList, texts: tuple[str, ...]) -> WordList:
    """The list less words that the game refused. A server gets the same list for the same words."""
    spelling = word_list.spelling
    typed = {typed_word(text, spelling) for text in " ".join(texts).replace(",", " ").split()}
    refused = typed.intersection(word_list.nameable)
    notices = word_list.notices + tuple(
        f"{spelling.upper(printable(word))} is not in the {word_list.name} list anyway."
        for word in sorted(typed - refused - word_list.refused)
    )

    if not refused:
        return word_list.with_parts(notices=notices)

    def kept(words: Iterable[Word]) -> tuple[Word, ...]:
        return tuple(word for word in words if word not in refused)

    if not (answers := kept(word_list.answers)):
        raise InputError("Every answer of the list is left out.", "Give {without} fewer words.")
    weight_of = dict(zip(word_list.answers, word_list.prior, strict=True))
    return word_list.with_parts(
        answers=answers,
        guesses=kept(word_list.guesses),
        nameable=kept(word_list.nameable),
        prior=tuple(weight_of[word] for word in answers),
        notices=notices,
        refused=word_list.refused | refused,
        unabridged=word_list.unabridged or word_list,
    )


def _with_prior(word_list: WordList, prior: str | Path) -> WordList:
    if prior == "uniform":
        return word_list.with_parts(prior=(1,) * len(word_list.answers))
    if prior == "frequency":
        by_guess, index = frequency_weights(word_list.frequencies), word_list.index
        return word_list.with_parts(prior=tuple(by_guess[index[one]] for one in word_list.answers))
    return _with_weights_in(word_list, prior)


def _with_weights_in(word_list: WordList, path: str | Path) -> WordList:
    from quintile.words.reading import read_weights

    name = file_name(path)
    if path != STANDARD_INPUT and not Path(path).expanduser().exists():
        raise FileError(f"There is no file {name}.", "Give {prior} uniform, frequency or a file.")
    notices = list(word_list.notices)
    numbers, skipped = read_weights(read_text(path, notices.append), name, word_list.spelling)
    notices += skipped
    listed = [word for word in word_list.answers if word in numbers]
    if not listed:
        raise FileError(
            f"{name} gives a weight to none of the answers.", "Check {words} or {answers}."
        )
    weight_of = dict(zip(listed, checked_weights(numbers[word] for word in listed), strict=True))
    least = unlisted_weight(weight_of.values())
    if missing := len(word_list.answers) - len(listed):
        unlisted = f"answers that it does not list get the weight {least:.3g} ({missing:,})"
        notices.append(f"{name}: {unlisted}.")
    if unused := len(numbers) - len(listed):
        notices.append(f"{name}: skipped words that are not answers ({unused:,}).")
    if not are_whole(weight_of.values()):
        notices.append(
            f"{name}: chances are shown as it gives them, but a search may round the weights to "
            "whole numbers from 1 to 255. A proof then holds only for the rounded weights."
        )
    weights = tuple(weight_of.get(word, least) for word in word_list.answers)
    return word_list.with_parts(prior=weights, notices=tuple(dict.fromkeys(notices)))
