"""From each tile's letter odds to words: every row an allowed word, and all with one answer.

Scores are log probabilities. Neither rule is absolute, as the player may have used another list:
breaking one has a price, and a row that pays it is doubtful.
"""

import string
import unicodedata
from dataclasses import dataclass

import numpy as np

from quintile.engine.table import Codes, pattern_table
from quintile.formats.screenshot.board import SeenRow
from quintile.formats.screenshot.glyphs import letter_odds
from quintile.formats.screenshot.pixels import Floats, Mask
from quintile.played.records import PlayedRow
from quintile.rules.letters import Letters, Word
from quintile.words.wordlist import WordList

_UNLISTED_PRICE = 5.0
_MISFIT_PRICE = 7.0
_FOREIGN_LETTER_PRICE = 2.0  # for a letter such as ß, which the model has never seen
_LISTED_ANSWER_BONUS = 0.5  # among equal readings, the better-known word comes first
_SURE_LEAD = 2.5  # twelve to one
_WORST_SURE_LETTER = -3.0
_CONSIDERED_WITHIN = 10.0
_MOST_CONSIDERED = 400
_MOST_ALTERNATIVES = 5


@dataclass(frozen=True)
class _Pool:
    """The words that a row or the answer may be."""

    words: tuple[Word, ...]
    codes: Codes
    prior: Floats


@dataclass(frozen=True)
class _Options:
    """A row's likeliest words (places in the pool), their scores, and the answers each fits."""

    words: np.ndarray
    scores: Floats
    fits: Mask

    def by_answer(self) -> Floats:
        """For each answer, the score of the row's best reading. The words are sorted by score."""
        best_fit = np.where(self.fits.any(axis=0), self.scores[self.fits.argmax(axis=0)], -np.inf)
        return np.asarray(np.maximum(best_fit, self.scores[0] - _MISFIT_PRICE))


def read_rows(board: list[SeenRow], words: WordList) -> tuple[PlayedRow, ...]:
    """The likeliest word for each row, given all the others."""
    alphabet = tuple(dict.fromkeys((*words.alphabet, *string.ascii_lowercase)))
    shapes = np.array([_shape(letter) for letter in alphabet])
    latin = (shapes[words.codes] >= 0).mean() > 0.5
    lettered = [any(ink is not None for ink in row.inks) for row in board]
    odds = {
        at: np.array([_tile_odds(ink, shapes) for ink in row.inks])
        for at, row in enumerate(board)
        if latin and lettered[at]
    }
    pool = _pool(words, alphabet, list(odds.values()))
    options = {at: _options(pool, odds[at], board[at]) for at in odds}
    by_answer = {at: options[at].by_answer() for at in odds}
    total = np.sum(list(by_answer.values()), axis=0)
    return tuple(
        _decide(pool, row, odds[at], options[at], total - by_answer[at])
        if at in odds
        else PlayedRow(None, row.pattern, doubtful=any(lettered) or not row.clear)
        for at, row in enumerate(board)
    )


def _shape(letter: str) -> int:
    """Which of A to Z the letter is, less its accents; -1 if none."""
    return string.ascii_lowercase.find(unicodedata.normalize("NFD", letter.upper())[0].lower())


def _tile_odds(ink: Floats | None, shapes: np.ndarray) -> Floats:
    if ink is None:
        return np.zeros(len(shapes))
    odds = letter_odds(ink)
    return np.append(odds, odds.max() - _FOREIGN_LETTER_PRICE).take(shapes)  # -1 takes the last


def _pool(words: WordList, alphabet: Letters, odds: list[Floats]) -> _Pool:
    """The list's words, and what each row spells letter by letter if that is not among them."""
    spelled = {"".join(alphabet[code] for code in row.argmax(1)): row.argmax(1) for row in odds}
    unlisted = sorted(spelled.keys() - set(words.nameable))
    codes = np.vstack([words.encode(words.nameable), *(spelled[word] for word in unlisted)])
    answers = set(words.answers)
    prior = [_LISTED_ANSWER_BONUS * (word in answers) for word in words.nameable]
    prior += [-_UNLISTED_PRICE] * len(unlisted)
    return _Pool((*words.nameable, *unlisted), codes.astype(np.uint16), np.array(prior))


def _options(pool: _Pool, odds: Floats, row: SeenRow) -> _Options:
    scores = pool.prior + odds[np.arange(len(odds)), pool.codes].sum(axis=1)
    close = np.flatnonzero(scores > scores.max() - _CONSIDERED_WITHIN)
    best = close[np.argsort(-scores[close], kind="stable")[:_MOST_CONSIDERED]]
    shown = pattern_table(pool.codes[best], pool.codes)[:, : len(best)]
    return _Options(best, scores[best], (shown == row.pattern.code).T)


def _decide(
    pool: _Pool, row: SeenRow, odds: Floats, options: _Options, others: Floats
) -> PlayedRow:
    """Rank a row's words, where `others` is what the other rows score with each answer."""
    fitting = np.array([others.max(where=fits, initial=-np.inf) for fits in options.fits])
    misfit = others.max() - _MISFIT_PRICE
    scores = options.scores + np.maximum(fitting, misfit)
    first, *rest = np.argsort(-scores, kind="stable")
    word = options.words[first]
    sure = (
        row.clear
        and all(ink is not None for ink in row.inks)
        and pool.prior[word] >= 0
        and fitting[first] - misfit >= _SURE_LEAD
        and all(scores[first] - scores[other] >= _SURE_LEAD for other in rest)
        and odds[np.arange(len(odds)), pool.codes[word]].min() >= _WORST_SURE_LETTER
    )
    if sure:
        return PlayedRow(pool.words[word], row.pattern)
    listed = [pool.words[at] for at in options.words[rest] if pool.prior[at] >= 0]
    return PlayedRow(pool.words[word], row.pattern, True, tuple(listed[:_MOST_ALTERNATIVES]))
