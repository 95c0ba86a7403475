"""What positions and guesses are worth: by the book, or as far as an effort can tell."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from quintile.engine.branches import Branch, Fork
from quintile.engine.guess_bounds import Columns, GuessBounds
from quintile.engine.layout import EXHAUSTIVE, NONE, SAFE, WIDTHS
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN, Pattern
from quintile.solver import book
from quintile.solver.arguments import Effort
from quintile.solver.lookahead import in_order, ranked
from quintile.solver.pools import pattern_from_code
from quintile.solver.results import KnownOpeners, Optimum, Tree, Value, Valued
from quintile.solver.search import WORK, Search, pack
from quintile.solver.state import State
from quintile.support.errors import LimitError
from quintile.support.watch import Progress, Watch, quiet, unless_stopped

# However little effort is left, this many guesses get a value. More must fit in the effort.
_MOST_SEEDED = 30
# Once the best guess is known, the runners-up and the everyday word get this share of the effort.
_EXTRAS_SHARE = 0.15
# Under other weights, this many of the book's openers are tried again.
_REWEIGHED = 5
# Estimates for more guesses than this are left at greedy play.
_MOST_REFINED = 8
# Most groups are proven within this much work, and then need no narrow search as a safeguard.
_FIRST_TRY = 1_000_000_000
_MOST_TRAPS = 2
_MOST_FOLLOWED = 64
# Up to this many candidates, guesses found on rounded weights are valued again on the true ones,
# together with so many of the likeliest candidates and of the guesses with most bits.
_MOST_REVALUED, _RIVALS = 1000, 3


class Trap(NamedTuple):
    """A group of a guess in which all play loses something."""

    guess: Word
    pattern: Pattern
    words: list[Word]


class Leaders(NamedTuple):
    """The best guesses that may be named, and the value of best play with any word.

    The first guess is `proven` only if none that may be named is better.
    """

    guesses: list[Valued]
    value: Value
    traps: Sequence[Trap] = ()


class Bracket(NamedTuple):
    """A total that best play cannot beat, and the best value found."""

    floor: float
    value: Value

    def straddles(self, total: float) -> bool:
        """Whether it is still open if best play comes to less than this, as much, or more."""
        floor, best = self
        return floor <= total and floor < best.total and (total <= best.total or best.lost > 0)


class Play(NamedTuple):
    """One strategy from a position on: its value, and its guess unless the game is over.

    `scores` holds the weight that finishes in so many more guesses; a loss is the limit + 1.
    Where words were fixed, `opening` has them, and `sequels` the play after each pattern of the
    first, likeliest first.
    """

    remaining: int
    value: Value
    guess: Word | None
    scores: Mapping[int, float]
    opening: Sequence[Word] = ()
    sequels: Mapping[Pattern, "Play"] = {}


@dataclass(frozen=True)
class Evaluator:
    """Each question gets a search of its own, with the whole effort, unless the book answers it."""

    effort: Effort = "normal"
    watch: Watch = field(default_factory=Watch)

    def choose(self, position: State) -> Word:
        if len(position.pool.ids) <= 2 or position.turns_left == 1:
            return position.likeliest()
        return self.best(position).guesses[0].guess

    def value(self, position: State) -> Value:
        """The cost of best play from here: nothing if won, and one guess, lost, if out of turns."""
        if position.over:
            lost = 0 if position.won else position.weight
            return Value(lost, lost, position.weight, proven=True)
        return self.best(position).value

    def best(self, position: State) -> Leaders:
        """The one best guess."""
        if self._revalues(position):
            return self.leaders(position, _REWEIGHED)
        if booked := self._from_book(position, 1):
            return booked
        search = self._search(position)

        def job() -> Leaders:
            named = _nameable(search, bounds := _settle(search, 1))
            return Leaders(_leaders(search, bounds, 1, named), _leaders(search, bounds, 1)[0].value)

        return search.run(job)

    def leaders(self, position: State, top: int, tempting: Iterable[Word] = ()) -> Leaders:
        """The `top` best guesses, and last the best everyday word if it is not among them.

        If the best loses nothing, this also finds traps that `tempting` guesses lead to.
        """
        if booked := self._from_book(position, top):
            return booked
        search = self._search(position)

        def job() -> Leaders:
            guesses = _runners_up(search, bounds := _settle(search, top), top)
            others = (word for word in tempting if word != guesses[0].guess)
            traps = _traps(search, () if guesses[0].value.lost else others)
            best = _leaders(search, bounds, 1)[0].value
            return Leaders(guesses, best, list(islice(traps, _MOST_TRAPS)))

        found = search.run(job)
        return self._revalued(position, found) if self._revalues(position) else found

    def _revalues(self, position: State) -> bool:
        few = len(position.pool.ids) <= _MOST_REVALUED
        return few and position.pool.rounded and not self.watch.stopped

    def _revalued(self, position: State, found: Leaders) -> Leaders:
        """Rounding inflates the rare candidates. Each group is rounded afresh, and so far less."""
        likeliest = position.fit_to_name(position.candidates)[:_RIVALS]
        rivals = [*likeliest, *ranked(position, "entropy", _RIVALS)]
        guesses = dict.fromkeys([*(one.guess for one in found.guesses), *rivals])
        valued = [Valued(guess, self._followed_value(position, guess)) for guess in guesses]
        valued = best_first(position, valued)
        return Leaders(valued, valued[0].value, found.traps)

    def _followed_value(self, position: State, guess: Word) -> Value:
        """The true cost of a guess, and of the play that a search finds in each of its groups."""
        play = replace(self, watch=quiet(self.watch))._follow(position, [guess])
        return replace(play.value, proven=play.remaining <= 2)

    def opening(self, position: State, words: Sequence[Word]) -> Value:
        """The cost of playing these words in order, and then best play."""
        booked = self.booked(position, "+".join(words))
        if booked and booked.proven:
            return booked
        if len(words) == 1 and self._revalues(position):
            return self._followed_value(position, words[0])
        search = self._search(position, words)
        return search.run(lambda: search.opening(words))

    def estimates(self, position: State, guesses: Sequence[Word]) -> list[Valued]:
        """What each guess costs by narrow searches, which are quick and prove nothing."""
        search = Search(position, "quick", self.watch, named=guesses)

        def job() -> list[Valued]:
            found: list[Valued] = []
            for guess in guesses:
                if not (found and search.workers.interrupted):
                    fork = search.fork(guess)
                    fork.improve(WIDTHS[0])
                    if len(guesses) <= _MOST_REFINED:
                        search.workers.allow(search.work)
                        fork.improve(WIDTHS[1])
                    found.append(Valued(guess, search.value(fork.upper, proven=False)))
            return found

        return search.run(job)

    def best_play(self, position: State, guess: Word | None) -> Optimum:
        """The `optimum`, or play from the guess that does best on the true weights if better."""
        started, found = time.perf_counter(), self.optimum(position, guess)
        if guess or not self._revalues(position):
            return found
        rival = self.optimum(position, self.best(position).guesses[0].guess)
        best = min(found, rival, key=lambda one: (one.lost, one.total))
        return replace(best, seconds=time.perf_counter() - started)

    def optimum(self, position: State, guess: Word | None = None) -> Optimum:
        """Best play written out, by search alone. It passes over no word."""
        started, search = time.perf_counter(), self._search(position, [guess] if guess else [])

        def job() -> tuple[Tree, int]:
            if guess:
                fork = search.fork(guess)
                # With no limit, planning does the search too, so the two overlap on the threads.
                exact = not search.limited or fork.search(limited=True)
            else:
                (best,) = _leaders(search, bounds := _settle(search, 1), 1)
                fork, exact = search.fork(best.guess), _is_settled(bounds, bounds.order)
            if exact:  # breaking ties only retraces a proof, so it needs no limit
                search.workers.allow(None)
            return search.tree(fork.plan(exact)), fork.lower if guess else bounds.lower.min()

        try:
            tree, lower = search.run(job)
            scores = _scores(position, tree)
        except RecursionError:
            raise LimitError(
                "Best play here runs to hundreds of guesses, past the limit of a tree's depth. Add "
                "guesses that tell these answers apart."
            ) from None
        # The figures come from the tree itself, so that the two always agree.
        losing = np.greater(scores, position.turns_left or np.inf)
        weights, whole = position.pool.weights, search.problem.weights
        lost, total = weights[losing].sum().item(), (weights @ scores).item()
        cost = pack(int(whole[losing].sum()), int(whole @ scores))
        proven = bool(cost == lower) and not search.rounded
        # A bound on rounded weights bounds nothing, but every answer takes a guess.
        bound = search.value(search.weight if search.rounded else lower, proven)
        return Optimum(
            guess=tree.guess,
            total=total,
            weight=bound.weight,
            mean=total / bound.weight,
            lost=lost,
            proven=proven,
            lower_bound=(bound.lost, bound.total),
            worst_case=max(map(len, tree.lines())),
            distribution=dict(sorted(Counter(scores).items())),
            seconds=time.perf_counter() - started,
            tree=tree,
            rounded=search.rounded,
        )

    def follow(self, position: State, opening: Sequence[Word]) -> Play:
        """These words in order while the mode allows, then the whole effort on each group.

        On several threads a search that runs out of effort may end differently each time. So the
        game keeps the answer, and a figure, a chart and a sheet of one opener always agree.
        """
        kept, key = position.game.followed, (position.clues, tuple(opening), self.effort)
        play: Play = unless_stopped(kept.get(key) or self._follow(position, opening), self.watch)
        if len(kept) >= _MOST_FOLLOWED:
            kept.clear()
        kept[key] = play
        return play

    def _follow(self, position: State, opening: Sequence[Word]) -> Play:
        """The value is proven if every group's is, or if it reaches the book's proven one."""
        (guess, *rest), step = opening, replace(self, watch=quiet(self.watch))
        sequels: dict[Pattern, Play] = {}
        scores: defaultdict[int, float] = defaultdict(int)
        groups = position.followers(guess).items()
        for pattern, after in sorted(groups, key=lambda group: -group[1].weight):
            done = sum(scores.values()) / position.weight
            self.watch.report(Progress("Finding next guesses", done, steady=False))
            fixed = [] if after.over else list(takewhile(after.allows, rest))
            sequels[pattern] = then = step._follow(after, fixed) if fixed else step._play(after)
            for score, weight in then.scores.items():
                scores[1 + score] += weight
        value = Value.of_guess([then.value for then in sequels.values()])
        booked = self.booked(position, "+".join(opening))
        if booked and booked.proven and booked == value:
            value = booked
        return Play(len(position.candidates), value, guess, scores, opening, sequels)

    def compare(self, start: State, openings: Iterable[Sequence[Word]]) -> KnownOpeners:
        """Openings, best first. Each has the book's value if that is proven, else `follow`'s."""
        started, found = time.perf_counter(), []
        for name, words in {"+".join(words): words for words in openings}.items():
            booked = self.booked(start, name)
            value = booked if booked and booked.proven else self.follow(start, words).value
            found.append(Valued(name, value))
        openers = tuple(one.as_opener() for one in best_first(start, found))
        proven, seconds = all(one.proven for one in openers), time.perf_counter() - started
        return KnownOpeners(
            proven, openers, seconds, first_proven=False, rounded=start.pool.rounded
        )

    def _play(self, position: State) -> Play:
        """Best play. If its guess is passed over, the next best is named and the value stays."""
        left, turns, weight = len(position.candidates), position.turns_left, position.weight
        if position.over:
            return Play(left, self.value(position), None, {0 if position.won else 1: weight})
        if left <= 2 or turns == 1:  # the candidates in order are best play
            guess, proven = position.likeliest(), True
            each = [1] + [2] * (left - 1)
        else:
            best = self.optimum(position)
            guess, proven, each = best.guess, best.proven, _scores(position, best.tree)
            if not position.fit_to_name([guess]):
                guess = self.choose(position)
        scores: defaultdict[int, float] = defaultdict(int)
        for score, its_weight in zip(each, position.weights, strict=True):
            scores[score] += its_weight
        total = sum(score * its_weight for score, its_weight in scores.items())
        value = Value(scores.get(turns + 1, 0) if turns else 0, total, weight, proven)
        return Play(left, value, guess, scores)

    def wasted(self, position: State) -> Value:
        """The cost of best play after a turn that tells nothing, counted from after that turn."""
        sooner = replace(position, game=replace(position.game, turns=position.game.turns - 1))
        if position.turns_left == 1:
            return Value(position.weight, position.weight, position.weight, proven=True)
        search = self._search(sooner)
        cost = search.run(lambda: _least_cost(search))
        return self.value(sooner) if cost == NONE else search.value(cost, proven=True)

    def outcomes(self, position: State, guess: Word) -> dict[Pattern, Value]:
        """The cost of best play in each group of any guess, counted from after the guess."""
        search = self._search(position, [guess])

        def job() -> dict[Pattern, Value]:
            fork = search.fork(guess)
            search.workers.allow(min(search.work or _FIRST_TRY, _FIRST_TRY))
            fork.prove()
            search.workers.allow(search.work)
            fork.search(search.limited)
            return values_of(_brackets(search, fork))

        return search.run(job)

    def sketch(self, position: State, guess: Word) -> dict[Pattern, Bracket]:
        """Like `outcomes`, but with only cheap bounds for the big groups."""
        search = self._search(position, [guess])
        search.run((fork := search.fork(guess)).sketch)
        return _brackets(search, fork)

    def narrowed(self, position: State, known: Bracket, total: float, share: float) -> Bracket:
        """The value if it is `total` or less, else a floor above that, on a share of the effort."""
        search = self._search(position)
        search.workers.allow(search.work and int(search.work * share))

        def job() -> Bracket:
            if known.value.lost:  # play that loses less may have any total
                floor = best = _least_cost(search)
            else:
                bounds = search.bounds()
                bounds.sweep(bounds.order, 1, EXHAUSTIVE, bar=int(total / search.unit()))
                floor, best = int(bounds.lower.min()), bounds.bar(1)
            if floor == best != NONE:
                value = search.value(best, proven=True)
                return Bracket(value.total, value)
            # Out of effort, the best found stands for good.
            least = floor * search.unit()
            return Bracket(least if least > total else known.value.total, known.value)

        return search.run(job)

    def booked(self, position: State, guess: Word) -> Value | None:
        """An opener's value, if the book has it for this very game."""
        page = self._page(position)
        openers = page.openers if page and page.same_weights else []
        return next((one.value for one in openers if one.guess == guess), None)

    def known_openers(self, start: State) -> KnownOpeners | None:
        """The book's openers for this very game. If `proven`, the first ten are the best of all."""
        page = self._page(start)
        if page is None or not page.same_weights:
            return None
        openers = tuple(one.as_opener() for one in page.openers)
        return KnownOpeners(page.ranked >= book.TOP, openers, 0.0, first_proven=page.ranked > 0)

    def opener_of_like_game(self, position: State) -> Word | None:
        """The book's first opener, if it knows this game only under other weights."""
        page = self._page(position)
        return page.openers[0].guess if page and not page.same_weights else None

    def _page(self, position: State) -> book.Page | None:
        return None if position.clues else book.page_for(position.game)

    def _from_book(self, position: State, top: int) -> Leaders | None:
        """For an empty board that the book knows, at least `top` openers, best first."""
        page = self._page(position)
        if page is None or (self.effort == "exact" and not page.ranked):
            return None
        openers, words = page.openers, position.words
        if not page.same_weights:
            familiar = [one for one in openers if words.everyday[words.index[one.guess]]][:1]
            again = dict.fromkeys(one.guess for one in openers[: max(top, _REWEIGHED)] + familiar)
            # Where the book's values are exact, the loss is quick to settle under any weights.
            exact = all(one.value.proven for one in openers)
            openers = (self._reweighed if exact else self.estimates)(position, list(again))
        if (missing := min(top, _MOST_SEEDED) - len(openers)) > 0:
            known = {one.guess for one in openers}
            by_bits = in_order(position, -position.scores().bits, top, position.suggestible)
            more = [one for one in by_bits if one not in known]
            openers = openers + self.estimates(position, more[:missing])
        openers, proven = best_first(position, openers), page.ranked > 0
        first, *rest = (one for one in openers if position.fit_to_name([one.guess]))
        first = Valued(first.guess, replace(first.value, proven=proven and first.value.proven))
        return Leaders([first, *rest], replace(openers[0].value, proven=proven))

    def _reweighed(self, position: State, openers: Sequence[Word]) -> list[Valued]:
        """Openers valued by a narrow search that settles the loss first, or else by greedy play.

        In hard mode a search that is only narrow walks into traps, and reports them as losses.
        """
        search = Search(position, "normal", self.watch)

        def job() -> list[Valued]:
            bounds = search.bounds()
            among = bounds.columns(np.array([search.index(word) for word in openers]))
            bounds.sweep(among, len(among), SAFE + WIDTHS[1])
            bounds.search(among, greedy=len(among))
            return search.valued(bounds, len(among), among)

        return search.run(job)

    def _search(self, position: State, named: Sequence[Word] = ()) -> Search:
        return Search(position, self.effort, self.watch, named=named)


def best_first(position: State, guesses: Iterable[Valued]) -> list[Valued]:
    """By value, then able to win, then by commonness, with words outside the list last."""
    words, candidates = position.words, set(position.candidates)

    def order(one: Valued) -> tuple[Value, bool, int]:
        index = words.index.get(one.guess)
        rank = len(words.index) if index is None else int(words.commonness[index])
        return one.value, one.guess not in candidates, rank

    return sorted(guesses, key=order)


def values_of(groups: Mapping[Pattern, Bracket]) -> dict[Pattern, Value]:
    return {pattern: group.value for pattern, group in groups.items()}


def _scores(position: State, tree: Tree) -> list[int]:
    """The guesses that a tree takes for each candidate, where a loss counts as the limit + 1."""
    lengths = {line[-1]: len(line) for line in tree.lines()}
    losing = (position.turns_left or len(lengths)) + 1
    return [min(lengths[word], losing) for word in position.candidates]


def _settle(search: Search, top: int) -> GuessBounds:
    """Spend the effort on the best guess, having first given the `top` likeliest a strategy."""
    bounds, top = search.bounds(), min(top, _MOST_SEEDED)
    bounds.search(greedy=top if search.limited else 1, narrow=top, exhaustive=1)
    return bounds


def _nameable(search: Search, bounds: GuessBounds) -> Columns:
    """The columns that may be named. If the best is not one, they get an effort too."""
    named = bounds.columns(np.flatnonzero(search.position.suggestible))
    if search.position.passed_over[bounds.words[bounds.ranked()[0]]]:
        search.workers.allow(search.work)
        bounds.search(named, greedy=1, narrow=1, exhaustive=1)
    return named


def _runners_up(search: Search, bounds: GuessBounds, top: int) -> list[Valued]:
    named = _nameable(search, bounds)
    everyday = named[search.position.words.everyday[bounds.words[named]]]
    for among, count in ((everyday, 1), (named, top)):
        search.workers.allow(search.work and int(search.work * _EXTRAS_SHARE))
        bounds.search(among, greedy=min(count, _MOST_SEEDED))
        if count > _MOST_SEEDED:
            bounds.sweep(among[:count], count, WIDTHS[0])
        bounds.search(among, narrow=among is everyday, exhaustive=count)
        bounds.search(bounds.ranked(among)[:count], exhaustive=count)
    best = _leaders(search, bounds, top, named)
    listed = {one.guess for one in best}
    return best + [one for one in search.valued(bounds, 1, everyday) if one.guess not in listed]


def _leaders(
    search: Search, bounds: GuessBounds, top: int, among: Columns | None = None
) -> list[Valued]:
    """The best guesses known. The very first is `proven` only if none of these can be better."""
    among = bounds.order if among is None else among
    first, *rest = search.valued(bounds, top, among)
    proven = _is_settled(bounds, among) and not search.rounded
    return [Valued(first.guess, replace(first.value, proven=proven)), *rest]


def _is_settled(bounds: GuessBounds, among: Columns) -> bool:
    return bool(bounds.lower[among].min() == bounds.bar(1, among))


def _traps(search: Search, guesses: Iterable[Word]) -> Iterator[Trap]:
    """The first trap of each guess, as far as a quick effort finds them."""
    position = search.position
    search.workers.allow(WORK["quick"])
    for guess in guesses:
        for code, branch in () if search.workers.stopped else search.fork(guess).branches.items():
            if len(branch.rows) > branch.turns and branch.must_lose():
                words = [position.candidates[row] for row in branch.rows]
                yield Trap(guess, pattern_from_code(code, position.words.length), words)
                break


def _least_cost(search: Search) -> int:
    """The cost of best play, or NONE if out of effort."""
    whole = Branch(search.table, search.table.rows, ())
    whole.prove()
    return whole.upper if whole.proven else NONE


def _brackets(search: Search, fork: Fork) -> dict[Pattern, Bracket]:
    length = search.position.words.length
    groups = {
        pattern_from_code(code, length): Bracket(
            search.value(branch.lower, False, branch.rows).total,
            search.value(branch.upper, branch.proven, branch.rows),
        )
        for code, branch in fork.branches.items()
    }
    winning = search.position.pool.weights.copy()
    for branch in fork.branches.values():
        winning[branch.rows] = 0
    if weight := winning.sum().item():
        groups[Pattern(GREEN * length)] = Bracket(0, Value(0, 0, weight, proven=True))
    return groups
