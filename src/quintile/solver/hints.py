"""A hint: the best next guesses, why they are good, and what to beware of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from quintile.rules.letters import Word
from quintile.solver import pools
from quintile.solver.arguments import Question
from quintile.solver.evaluator import Evaluator, Leaders
from quintile.solver.lookahead import ranked, scores_of
from quintile.solver.results import (
    Candidate,
    Hint,
    OwnOpener,
    Score,
    Suggestion,
    Tried,
    Value,
    Valued,
)
from quintile.solver.state import State
from quintile.support.text import listed, number_word
from quintile.words.families import family_among
from quintile.words.vocabulary import ALL

# Unlisted words are named once this few candidates are left, and at most this many of them.
_FEW_LEFT, _MOST_UNLISTED = 6, 8
# In guesses: an everyday word is named up to the first cost, and leads under the second.
_NEAR_EQUAL, _NEXT_TO_NOTHING = 0.25, 0.1
# A player is tempted by this many of the likeliest answers, and of the guesses with most bits.
_TEMPTING = 3


class Choice(NamedTuple):
    """The word to offer first, and the everyday word that may stand in for the best."""

    lead: Word | None
    everyday: Suggestion | None
    everyday_cost: float | None


def hint(position: State, question: Question) -> tuple[Hint, Leaders]:
    """A hint, and the exact values behind its suggestions and its everyday word."""
    evaluator, words = Evaluator(question.effort, question.watch), position.words
    found, warnings = _advice(position, question, evaluator)
    suggestions = suggestions_of(position, found.guesses)
    choice, best = choice_among(position, suggestions), tuple(suggestions[: question.top])
    shown = {one.guess for one in (*best, choice.everyday) if one}
    found = found._replace(guesses=[one for one in found.guesses if one.guess in shown])
    tried, opener = _own_words(position, question, evaluator, found) if best else ((), None)
    candidates, unlisted = chances(position), _unlisted(position)
    named = shown.union(question.tried, unlisted, (one.word for one in candidates))
    result = Hint(
        remaining=len(position.candidates),
        widened=position.widened,
        candidates=candidates,
        suggestions=best,
        unlisted=unlisted,
        guaranteed=found.guesses[0].value.lost == 0 if best else position.won,
        warnings=tuple(warnings),
        tried=tried,
        opener=opener,
        repairs=position.repairs,
        slip_likely=position.slip_likely,
        rounded=position.pool.rounded,
        past_answers=tuple(sorted(words.past & named)),
        past_until=words.past_until,
        **choice._asdict(),
    )
    return result, found


def choice_among(position: State, suggestions: Sequence[Suggestion]) -> Choice:
    """The best everyday word is named if it is as safe and comes close, and leads if very close."""
    if not suggestions:
        return Choice(None, None, None)
    best, words = suggestions[0], position.words
    familiar = next((one for one in suggestions if words.everyday[words.index[one.guess]]), best)
    cost, as_safe = familiar.mean - best.mean, familiar.loss_probability <= best.loss_probability
    if familiar is best or not as_safe or cost > _NEAR_EQUAL:
        return Choice(best.guess, None, None)
    leads = position.game.vocabulary == ALL and round(cost, 9) < _NEXT_TO_NOTHING
    return Choice(familiar.guess if leads else best.guess, familiar, cost)


def chances(position: State) -> tuple[Candidate, ...]:
    weight, words = position.weight, position.candidates
    named = set(position.fit_to_name(words) if position.widened else words)
    return tuple(
        Candidate(word, its / weight)
        for word, its in zip(words, position.weights, strict=True)
        if word in named
    )


def suggestions_of(position: State, guesses: Sequence[Valued]) -> list[Suggestion]:
    scores = scores_of(position, [one.guess for one in guesses]) if guesses else []
    return [
        Suggestion(
            **vars(score),
            mean=one.value.mean,
            loss_probability=one.value.loss_probability,
            proven=one.value.proven,
            reason=_reason(position, score),
        )
        for score, one in zip(scores, guesses, strict=True)
    ]


def _advice(position: State, question: Question, evaluator: Evaluator) -> tuple[Leaders, list[str]]:
    """At least the `top` guesses and the best everyday one, in order, and any warnings."""
    top, strategy = question.top, question.strategy
    if position.over:
        return Leaders([], evaluator.value(position)), []
    if strategy != "optimal":
        familiar = ranked(position, strategy, 1, position.words.everyday)
        chosen = list(dict.fromkeys(ranked(position, strategy, top) + familiar))
        estimates = evaluator.estimates(position, chosen)
        return Leaders(estimates, estimates[0].value), []
    found = evaluator.leaders(position, top, _tempting(position))
    best, turns = found.guesses[0].value, position.turns_left or 0
    if best.lost:
        none = "No guess guarantees" if best.proven else "No guess was found to guarantee"
        return found, [f"{none} a win: {_trap(position, position.candidates, turns)}."]
    return found, [
        f"{position.words.spelling.upper(guess)} can walk into a trap: if it shows {pattern}, "
        f"{_trap(position, words, turns - 1)}."
        for guess, pattern, words in found.traps
    ]


def _tempting(position: State) -> Iterator[Word]:
    """The guesses to look for traps behind. Only a mode that binds later guesses has them."""
    if position.game.mode != "normal" and position.game.turns:
        informative = ranked(position, "entropy", _TEMPTING, position.words.everyday)
        yield from dict.fromkeys(
            [*position.fit_to_name(position.candidates[:_TEMPTING]), *informative]
        )


def _trap(position: State, group: Sequence[Word], turns: int) -> str:
    left = "one turn" if turns == 1 else f"{number_word(turns)} turns"
    text = f"{number_word(len(group))} words are left for {left}"
    if not (family := family_among(dict.fromkeys(position.fit_to_name(group), 1))):
        return text
    share = "all" if len(family.words) == len(group) else number_word(len(family.words))
    return f"{text}, and {share} of them are {position.words.spelling.upper(family.shape)}"


def _own_words(
    position: State, question: Question, evaluator: Evaluator, found: Leaders
) -> tuple[tuple[Tried, ...], OwnOpener | None]:
    """The words that the player tried and their opening, each beside the best guess."""
    best = found.guesses[0].value
    proven = {one.guess: one.value for one in found.guesses if one.value.proven}

    def value(*words: Word) -> Value:
        return proven.get("+".join(words)) or evaluator.opening(position, words)

    valued = [Valued(word, value(word)) for word in question.tried]
    tried = tuple(one.beside(best.mean) for one in suggestions_of(position, valued))
    if position.clues or not question.opening:
        return tried, None
    its, name = value(*question.opening), "+".join(question.opening)
    return tried, OwnOpener(name, its.mean, its.loss_probability, its.proven, its.mean - best.mean)


def _reason(position: State, score: Score) -> str:
    count = len(position.candidates)
    if not score.win_probability and (score.groups == 1 or position.turns_left == 1):
        return "cannot win, and " + (
            "tells nothing new" if score.groups == 1 else "this is the last turn"
        )
    if count == 1:
        return "the only word left"
    if position.turns_left == 1:
        return "can win, and this is the last turn"
    start = "can win, and" if score.win_probability else "cannot win, but"
    every = "the two" if count == 2 else f"all {number_word(count)}"
    groups = f"{score.groups:,} groups of at most {score.largest:,}"
    family, upper = position.family, position.words.spelling.upper
    if family and (tested := family.tested_by(score.guess)):
        tests = f"{start} tests {listed(list(map(upper, tested)))} for {upper(family.shape)}"
        return f"{tests}, telling {every} apart" if score.largest == 1 else f"{tests}: {groups}"
    return f"{start} tells {every} apart" if score.largest == 1 else f"{start} leaves {groups}"


def _unlisted(position: State) -> tuple[Word, ...]:
    words = position.game.words
    few = position.clues and len(position.candidates) <= _FEW_LEFT
    if not (few and words.widens) or position.widened or position.won:
        return ()
    every = pools.Pool(words, pools.commonest(words), np.ones(len(words.guesses), np.int64))
    fits = (words.guesses[index] for index in every.fitting(position.clues).ids)
    unlisted = position.fit_to_name(word for word in fits if word not in position.candidates)
    return unlisted[:_MOST_UNLISTED]
