"""A word list: the allowed guesses, the possible answers, and each answer's weight."""

from __future__ import annotations

import copy
import hashlib
import heapq
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeGuard

from quintile.rules.coloring import anagram_groups, are_anagrams, typed_word
from quintile.rules.letters import Letters, Spelling, Word, letters
from quintile.support.declarations import is_several
from quintile.support.errors import InputError, LengthError, LimitError, UnknownWordError
from quintile.support.text import count, printable
from quintile.words import limits, shipped
from quintile.words.frequency import EVERYDAY, ORDINARY, frequencies
from quintile.words.weights import (
    are_whole,
    checked_weights,
    discounted,
    frequency_weights,
    whole_weights,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PLAIN_SPELLING = Spelling()
Words = tuple[Word, ...]

_NEAREST_SHOWN = 4
# What a list works out about its words, whatever their weights.
OF_THE_WORDS = ("index", "digest", "alphabet", "codes", "frequencies", "commonness", "everyday")


@dataclass(frozen=True)
class WordList:
    """An immutable word list. Every answer is also a guess.

    `answers` holds words, or maps words to weights. `weights` is in their order, or by word.
    They are kept as given, but a search rounds any that are not whole numbers from 1 to 255.
    If the list `widens`, any guess can be the answer once no listed answer fits.
    """

    # Words are normalized, of one length, distinct and sorted.
    name: str
    spelling: Spelling
    answers: Words
    guesses: Words
    nameable: Words  # what a user may play: the guesses, and on some lists more
    prior: tuple[float, ...]  # the answers' weights before `past` is applied
    widens: bool = False
    notices: tuple[str, ...] = ()
    past: frozenset[Word] = frozenset()
    past_until: date | None = None  # the day up to which `past` holds all of the Times' answers
    taken_in: frozenset[Word] = frozenset()  # the guesses that were only nameable until `opened`
    refused: frozenset[Word] = frozenset()
    unabridged: WordList | None = None  # the list before the `refused` words were taken out

    def __init__(
        self,
        answers: Iterable[str] | Mapping[str, float],
        guesses: Iterable[str] | None = None,
        weights: Iterable[float] | Mapping[str, float] | None = None,
        *,
        name: str = "custom",
        spelling: Spelling = PLAIN_SPELLING,
        widens: bool = False,
    ) -> None:
        if weights is None and _has_weights(answers):
            weights, answers = answers, answers.keys()
        listed = _normalized(answers, spelling)
        if not listed:
            raise InputError("A word list needs at least one answer.")
        given: Sequence[float] = (1,) * len(listed)
        if weights is not None:
            given = checked_weights(_in_order(weights, listed, spelling))
        if len(given) != len(listed):
            raise InputError(
                f"Give one weight for each answer: {len(listed):,}, not {len(given):,}."
            )
        weight_of: dict[Word, float] = {}
        for word, weight in zip(listed, given, strict=True):
            if weight_of.setdefault(word, weight) != weight:
                raise InputError(f"'{word}' is given two different weights. Keep one of them.")
        allowed = sorted({*listed, *_normalized(() if guesses is None else guesses, spelling)})
        _check_one_length(allowed)
        limits.check_table(len(weight_of), len(allowed))
        words, prior = zip(*sorted(weight_of.items()), strict=True)
        made = clean_list(name, spelling, words, tuple(allowed), prior=prior, widens=widens)
        vars(self).update(vars(made))

    def with_parts(self, **changes: Any) -> WordList:
        """The list with other values for some fields."""
        changed, known = copy.copy(self), vars(self)
        vars(changed).update(changes)
        if changes.keys() <= {"past", "past_until"}:
            vars(changed).update({name: known[name] for name in OF_THE_WORDS if name in known})
        return changed

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle takes the fields, and nothing that was worked out from them."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __hash__(self) -> int:
        """Every position is hashed with its list, so this leaves out the words."""
        return hash((self.name, len(self.answers), len(self.past)))

    def __repr__(self) -> str:
        return (
            f"<WordList {self.name}: {len(self.answers):,} answers, {len(self.guesses):,} guesses>"
        )

    @cached_property
    def length(self) -> int:
        return len(letters(self.answers[0]))

    @cached_property
    def weights(self) -> tuple[float, ...]:
        return discounted(self.answers, self.prior, self.past)

    @cached_property
    def index(self) -> dict[Word, int]:
        """Each guess's place in `guesses`."""
        return dict(zip(self.guesses, range(len(self.guesses)), strict=True))

    @cached_property
    def digest(self) -> str:
        """A hash of the guesses and answers, but not of the weights."""
        text = "\n".join(map(" ".join, (self.guesses, self.answers)))
        return hashlib.sha256(text.encode()).hexdigest()

    @cached_property
    def weights_digest(self) -> str:
        data = bytes(map(int, self.weights)) if self.is_whole else repr(self.weights).encode()
        return hashlib.sha256(data).hexdigest()

    @cached_property
    def is_whole(self) -> bool:
        """Whether every weight is a whole number from 1 to 255."""
        return are_whole(self.prior)

    @cached_property
    def rounded(self) -> WordList:
        """The list with whole weights, as certificates and rankings of openers need it."""
        return self if self.is_whole else self.with_parts(prior=whole_weights(self.prior))

    @cached_property
    def alphabet(self) -> Letters:
        """The letters of every nameable word, sorted."""
        text = "".join(self.nameable)
        if text.isascii():
            return tuple(char for char in map(chr, range(128)) if char in text)
        found = {letter for word in self.nameable for letter in letters(word)}
        if len(found) > limits.MAX_LETTERS:
            raise LimitError(f"The list is over the limit of {limits.MAX_LETTERS:,} letters.")
        return tuple(sorted(found))

    @cached_property
    def codes(self) -> NDArray[np.uint16]:
        """The guesses as [guess, spot], each letter an index into `alphabet`."""
        return self.encode(self.guesses)

    def encode(self, words: Sequence[Word]) -> NDArray[np.uint16]:
        """Any nameable words, in the form of `codes`."""
        import numpy as np

        if "".join(self.alphabet).isascii():
            places = np.zeros(128, np.uint16)
            places[list(map(ord, self.alphabet))] = range(len(self.alphabet))
            flat = places[np.frombuffer("".join(words).encode(), np.uint8)]
        else:
            place = {letter: at for at, letter in enumerate(self.alphabet)}
            flat = np.array([place[one] for word in words for one in letters(word)], np.uint16)
        return flat.reshape(len(words), self.length)

    @cached_property
    def frequencies(self) -> Sequence[int]:
        """Each guess's frequency in the list's language, on the Zipf scale, in hundredths."""
        if self.unabridged:
            every = self.unabridged.opened
            return [every.frequencies[every.index[word]] for word in self.guesses]
        size = len(self.guesses).bit_length() if self.name == "custom" else len(self.guesses)
        return frequencies(self.guesses, self.spelling, f"{self.length}-{size}")

    @cached_property
    def commonness(self) -> NDArray[np.int32]:
        """Each guess's rank: 0 for the most common word, with ties in alphabetical order."""
        import numpy as np

        ranks = np.empty(len(self.guesses), np.int32)
        ranks[np.argsort(~np.asarray(self.frequencies), kind="stable")] = np.arange(len(ranks))
        return ranks

    @cached_property
    def everyday(self) -> NDArray[np.bool_]:
        """Whether most players know each guess. No offensive word counts."""
        if (self.spelling.language, self.length) == ("en", shipped.LENGTH):
            return self.among(shipped.shipped("everyday"))
        from quintile.words.dictionary import strays

        foreign = self.among(strays(self.spelling, self.length))
        return self._as_frequent_as(EVERYDAY) & ~(self.offensive | self.shunned | foreign)

    @cached_property
    def ordinary(self) -> NDArray[np.bool_]:
        """Whether each guess is in ordinary use, as KEFIR is. Every everyday word is."""
        return self._as_frequent_as(ORDINARY) | self.everyday

    @cached_property
    def offensive(self) -> NDArray[np.bool_]:
        """Whether each guess is a slur or an obscenity, be it a listed answer or not."""
        return self.among(shipped.offensive_words(self.spelling))

    @cached_property
    def shunned(self) -> NDArray[np.bool_]:
        """Whether each guess is one that a strategy plays only if it may be the answer."""
        return self.among(self.taken_in)

    def among(self, words: Iterable[Word]) -> NDArray[np.bool_]:
        """Whether each guess is one of these words."""
        import numpy as np

        mask, index = np.zeros(len(self.guesses), np.bool_), self.index
        mask[[index[word] for word in words if word in index]] = True
        return mask

    def _as_frequent_as(self, least: int) -> NDArray[np.bool_]:
        import numpy as np

        return np.asarray(self.frequencies) >= least

    def word(self, text: str) -> Word:
        """A typed guess, normalized. It must be a word that the user may play."""
        word = typed_word(text, self.spelling)
        if word in self.index or word in self.nameable:
            return word
        shown = self.spelling.upper(printable(word))
        if word in self.refused:
            raise UnknownWordError(
                f"{shown} is left out, as a word that the game refused.",
                "If it was accepted, take it out of {without}.",
            )
        if (length := len(letters(word))) != self.length:
            raise LengthError(
                f"{shown} has {count(length, 'letter')}, but the words of the "
                f"{self.name} list have {self.length}. Check the word.",
                "Or choose another list with {length}.",
            )
        nearest = ", ".join(map(self.spelling.upper, self._nearest(word)))
        raise UnknownWordError(f"{shown} is not in the {self.name} list. Nearest words: {nearest}.")

    def _nearest(self, word: Word) -> list[Word]:
        bare = replace(self.spelling, fold_accents=True, keep_letters="").normalize
        typed = letters(bare(word))

        def distance(other: Word) -> tuple[float, int]:
            its = letters(bare(other))
            wrong = sum(map(str.__ne__, typed, its))
            swapped = wrong == 2 and sorted(typed) == sorted(its)
            frequency = self.frequencies[self.index[other]] if other in self.index else 0
            return 1 if swapped else wrong, -frequency

        return heapq.nsmallest(_NEAREST_SHOWN, self.nameable, key=distance)

    def anagrams(self, word: str | None = None) -> list[list[Word]]:
        """The groups of anagrams among the answers, or the one that a word makes with guesses."""
        if word is None:
            return anagram_groups(self.answers)
        word = typed_word(word, self.spelling)
        return anagram_groups([word, *(one for one in self.guesses if are_anagrams(one, word))])

    @cached_property
    def opened(self) -> WordList:
        """The same game with every nameable word among the guesses, so that each has an index."""
        if len(self.nameable) == len(self.guesses):
            return self
        taken_in = frozenset(self.nameable).difference(self.guesses)
        return self.with_parts(guesses=self.nameable, taken_in=taken_in)

    @cached_property
    def widened(self) -> WordList:
        """The list in which every nameable word is an answer, weighted by frequency."""
        every = self.opened
        prior = discounted(every.guesses, frequency_weights(every.frequencies), every.taken_in)
        return every.with_parts(answers=every.guesses, prior=prior, widens=False)


def clean_list(
    name: str, spelling: Spelling, answers: Words, guesses: Words, **others: Any
) -> WordList:
    """A list from words that are known to be clean, without the cost of checking each."""
    word_list = WordList.__new__(WordList)
    vars(word_list).update(name=name, spelling=spelling, answers=answers, guesses=guesses)
    vars(word_list).update({"nameable": guesses, "prior": (1,) * len(answers)} | others)
    return word_list


def _normalized(texts: Iterable[str], spelling: Spelling) -> list[Word]:
    if isinstance(texts, str):
        raise InputError(f"Give a list of words, not the one string '{printable(texts)}'.")
    if not is_several(texts):
        raise InputError(f"Give a list of words, not a {type(texts).__name__}.")
    if len(getattr(texts, "shape", ())) > 1:  # A data frame would yield its columns.
        raise InputError("Give one column of words, not a whole table.")
    given = list(islice(texts, limits.MAX_WORDS + 1))
    limits.check_count(len(given))
    return [typed_word(text, spelling) for text in given]


def _has_weights(answers: Any) -> TypeGuard[Mapping[str, float]]:
    """Whether it is a mapping, or a data frame's series of numbers by word."""
    kind = getattr(getattr(answers, "dtype", None), "kind", "")
    return isinstance(answers, Mapping) or (hasattr(answers, "keys") and kind in ("i", "u", "f"))


def _in_order(weights: Any, listed: Sequence[Word], spelling: Spelling) -> Iterable[float]:
    """Weights that are labelled with the words may come in any order."""
    if not is_several(weights):
        raise InputError(f"Give one weight for each answer, not {printable(repr(weights))}.")
    pairs = list(weights.items()) if hasattr(weights, "items") else []
    labels = [spelling.normalize(str(label)) for label, _ in pairs]
    if set(labels).isdisjoint(listed) and not isinstance(weights, Mapping):
        return list(weights)
    if labels == listed:
        return [weight for _, weight in pairs]
    by_word = {label: weight for label, (_, weight) in zip(labels, pairs, strict=True)}
    if len(by_word) < len(labels) or not by_word.keys() >= set(listed):
        raise InputError("The weights are labelled with words, so each answer needs just one.")
    return [by_word[word] for word in listed]


def _check_one_length(words: Iterable[Word]) -> None:
    examples = {len(letters(word)): word for word in words}
    if len(examples) > 1:
        first, second, *_ = (f"'{printable(word)}' has {n}" for n, word in examples.items())
        raise LengthError(f"All words must have as many letters, but {first} and {second}.")
    limits.check_length(*examples)
