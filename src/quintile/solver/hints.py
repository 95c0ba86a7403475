"""A hint: the best next guesses, why they are good, and what to beware of."""

from quintile.rules.letters import Word
from quintile.solver import pools, values
from quintile.solver.best_guesses import runners_up, settle
from quintile.solver.choosing import ranked
from quintile.solver.results import Candidate, Hint, Score, Suggestion, Valued
from quintile.solver.search import Search
from quintile.solver.state import State
from quintile.solver.traps import trap_warnings
from quintile.solver.watch import Effort, Watch
from quintile.solver.weighing import scores_of
from quintile.support.text import number_word

# Unlisted words are named once this few candidates are left, and at most this many of them.
_FEW_LEFT, _MOST_UNLISTED = 6, 8
_NEAR_EQUAL = 0.25  # guesses


def hint(
    position: State, top: int, strategy: str, effort: Effort, watch: Watch
) -> tuple[Hint, list[Valued]]:
    """A hint, and the exact values behind its suggestions and its everyday word."""
    guesses, warnings = _advice(position, top, strategy, effort, watch)
    scores = scores_of(position, [one.guess for one in guesses]) if guesses else []
    suggestions = [_suggestion(position, *pair) for pair in zip(scores, guesses, strict=True)]
    words = position.words
    familiar = next((one for one in suggestions if words.everyday[words.index[one.guess]]), None)
    everyday = familiar if familiar and _stands_in_for(familiar, suggestions[0]) else None
    result = Hint(
        remaining=len(position.candidates),
        widened=position.widened,
        candidates=chances(position),
        suggestions=tuple(suggestions[:top]),
        everyday=everyday,
        everyday_cost=everyday.mean - suggestions[0].mean if everyday else None,
        unlisted=_unlisted(position),
        guaranteed=guesses[0].value.lost == 0 if guesses else position.won,
        warnings=tuple(warnings),
    )
    shown = {one.guess for one in (*result.suggestions, everyday) if one}
    return result, [one for one in guesses if one.guess in shown]


def chances(position: State) -> tuple[Candidate, ...]:
    weight = sum(position.weights)
    return tuple(map(Candidate, position.candidates, (its / weight for its in position.weights)))


def _stands_in_for(other: Suggestion, best: Suggestion) -> bool:
    as_safe = other.loss_probability <= best.loss_probability
    return other is not best and as_safe and other.mean - best.mean <= _NEAR_EQUAL


def _advice(
    position: State, top: int, strategy: str, effort: Effort, watch: Watch
) -> tuple[list[Valued], list[str]]:
    """At least the `top` guesses and the best everyday one, in order, and any warnings."""
    if position.over:
        return [], []
    if strategy != "optimal":
        familiar = ranked(position, strategy, 1, position.words.everyday)
        chosen = list(dict.fromkeys(ranked(position, strategy, top) + familiar))
        return values.estimates(position, chosen, watch), []
    if booked := values.from_book(position, top, effort, watch):
        return booked, []
    search = Search(position, effort, watch)

    def job() -> tuple[list[Valued], list[str]]:
        guesses = runners_up(search, settle(search, top), top)
        return guesses, trap_warnings(search, guesses[0])

    return search.run(job)


def _suggestion(position: State, score: Score, valued: Valued) -> Suggestion:
    value = valued.value
    return Suggestion(
        **vars(score),
        mean=value.mean,
        loss_probability=value.loss_probability,
        proven=value.proven,
        reason=_reason(position, score),
    )


def _reason(position: State, score: Score) -> str:
    count = len(position.candidates)
    if count == 1:
        return "the only word left"
    if position.turns_left == 1:
        return "can win, and this is the last turn"
    start = "can win, and" if score.win_probability else "cannot win, but"
    if score.groups == count:
        return f"{start} tells {'the two' if count == 2 else f'all {number_word(count)}'} apart"
    return f"{start} leaves at most {score.largest:,} of {count:,}"


def _unlisted(position: State) -> tuple[Word, ...]:
    words = position.game.words
    few = position.clues and len(position.candidates) <= _FEW_LEFT
    if not (few and words.widens) or position.widened or position.won:
        return ()
    pool = pools.every_guess(words).fitting(position.clues)
    fits = (words.guesses[index] for index in pool.ids)
    return tuple(word for word in fits if word not in position.candidates)[:_MOST_UNLISTED]
