"""From a user's options to a word list."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from quintile.rules.coloring import typed_word
from quintile.rules.letters import Spelling, Word, letters
from quintile.support.errors import FileError, InputError, LengthError, Message
from quintile.support.files import Notify, Source, file_name, read_text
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
from quintile.words.wordlist import WordList, clean_list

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


def load(options: ListOptions) -> WordList:
    """The list that the options describe."""
    word_list = load_to_show(options)
    limits.check_table(len(word_list.answers), len(word_list.guesses))
    return word_list


def load_to_show(options: ListOptions) -> WordList:
    """The same list, though it may be too large to search."""
    if options.length is not None:
        limits.check_length(options.length)
    notices: list[str] = []
    if options.answers is not None:
        word_list = _from_file(options.answers, options, notices.append)
    else:
        word_list = _base(options)
    if options.guesses is not None:
        word_list = _with_guesses(word_list, options, options.guesses, notices.append)
    if options.prior in ("uniform", "frequency"):
        word_list = _with_prior(word_list, options.prior)
    elif options.prior is not None:
        word_list = _with_weights_in(word_list, options.prior, notices.append)
    word_list = _with_notices(word_list, notices)
    return _without(word_list, tuple(options.without)) if options.without else word_list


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


def _with_notices(word_list: WordList, notices: Sequence[str]) -> WordList:
    """One file may serve several options, and its notices are given once."""
    said = tuple(dict.fromkeys([*word_list.notices, *notices]))
    return word_list.with_parts(notices=said) if notices else word_list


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
        name = LANGUAGES[language]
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
    language, name = spelling.language, LANGUAGES[spelling.language]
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


def _from_file(file: Source, options: ListOptions, notify: Notify) -> WordList:
    from quintile.words.reading import read_answers

    text, name = read_text(file, notify), file_name(file)
    found, spelling = read_answers(text, name, options.spelling, notify, options.length)
    if options.prior is None and 2 * sum(bool(one.numbers) for one in found.values()) > len(found):
        cause = f"{name}: the numbers are not used as weights."
        notify(Message(cause, "To use them, name the file as {prior} too."))
    answers = tuple(sorted(found))
    word_list = clean_list("custom", spelling, answers, answers)
    return word_list if options.guesses is not None else _with_usual_guesses(word_list, options)


def _with_usual_guesses(word_list: WordList, options: ListOptions) -> WordList:
    """The guesses of the list that the options name, if it has every answer."""
    answers, spelling = set(word_list.answers), word_list.spelling
    if options.language is None:
        usual = _named(options.words, spelling)
    elif answers <= vocabulary(spelling, word_list.length).keys():
        usual = _language_list(spelling, word_list.length)
    else:
        return word_list
    if not answers.issubset(usual.nameable if options.language else usual.guesses):
        return word_list
    guesses = tuple(sorted(answers.union(usual.guesses)))
    return word_list.with_parts(guesses=guesses, nameable=usual.nameable)


def _with_guesses(
    word_list: WordList, options: ListOptions, path: str | Path, notify: Notify
) -> WordList:
    from quintile.words.reading import read_list

    # A file is spelled as its author likes, and not as the source of a language's list is.
    spelling = options.spelling if options.answers is None else word_list.spelling
    found = read_list(read_text(path, notify), file_name(path), spelling, notify, options.length)
    if (length := len(letters(min(found)))) != word_list.length:
        raise LengthError(
            f"The guesses in {file_name(path)} have {length} letters, but the answers have "
            f"{word_list.length}.",
            "Give {answers} and {guesses} of one length.",
        )
    guesses = tuple(sorted({*found, *word_list.answers}))
    return word_list.with_parts(
        name="custom", spelling=spelling, guesses=guesses, nameable=guesses, unabridged=None
    )


@lru_cache(maxsize=8)
def _without(word_list: WordList, texts: tuple[str, ...]) -> WordList:
    """The list less words that the game refused. A server gets the same list for the same words."""
    spelling = word_list.spelling
    typed = {typed_word(text, spelling) for text in " ".join(texts).replace(",", " ").split()}
    refused = typed.intersection(word_list.nameable)
    notices = [
        f"{spelling.upper(printable(word))} is not in the {word_list.name} list anyway."
        for word in sorted(typed - refused - word_list.refused)
    ]
    if not refused:
        return _with_notices(word_list, notices)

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
        notices=(*word_list.notices, *notices),
        refused=word_list.refused | refused,
        unabridged=word_list.unabridged or word_list,
    )


@lru_cache(maxsize=8)
def _with_prior(word_list: WordList, prior: str) -> WordList:
    """A server gets the same list each time, and so finds the game that it kept."""
    if prior == "uniform":
        return word_list.with_parts(prior=(1,) * len(word_list.answers))
    by_guess, index = frequency_weights(word_list.frequencies), word_list.index
    return word_list.with_parts(prior=tuple(by_guess[index[one]] for one in word_list.answers))


def _with_weights_in(word_list: WordList, path: str | Path, notify: Notify) -> WordList:
    from quintile.words.reading import check_is_file, read_weights

    check_is_file(path, "Give {prior} uniform, frequency or a file.")
    name = file_name(path)
    numbers = read_weights(read_text(path, notify), name, word_list.spelling, notify)
    listed = [word for word in word_list.answers if word in numbers]
    if not listed:
        raise FileError(
            f"{name} gives a weight to none of the answers.", "Check {words} or {answers}."
        )
    weight_of = dict(zip(listed, checked_weights(numbers[word] for word in listed), strict=True))
    least = unlisted_weight(weight_of.values())
    if missing := len(word_list.answers) - len(listed):
        unlisted = f"answers that it does not list get the weight {least:.3g} ({missing:,})"
        notify(f"{name}: {unlisted}.")
    if unused := len(numbers) - len(listed):
        notify(f"{name}: skipped words that are not answers ({unused:,}).")
    if not are_whole(weight_of.values()):
        notify(
            f"{name}: chances are shown as it gives them, but a search may round the weights to "
            "whole numbers from 1 to 255. A proof then holds only for the rounded weights."
        )
    return word_list.with_parts(prior=tuple(weight_of.get(one, least) for one in word_list.answers))
