"""Reviewing a game, row by row. See docs/review.md for what each number means."""

import hashlib
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile, zip_longest

from quintile.coach import people
from quintile.coach.grades import SOUND, average, game_skill, share_text, skill_of, verdict_of
from quintile.coach.judge import Clues, Judge
from quintile.coach.reasons import Contrast, first_ignored, groups_of, sentences_for
from quintile.coach.results import GradedRow, IgnoredClue, Review
from quintile.game import Game, Position
from quintile.openers import ranks
from quintile.played.entry import filled, list_for, naming_doubts
from quintile.played.records import PlayedGame, check, doubts
from quintile.rules.clues import Clue, make_clue, parse_clues, typed_clue
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word, upper
from quintile.rules.modes import Mode
from quintile.solver.arguments import Effort
from quintile.solver.evaluator import Evaluator
from quintile.solver.results import Solution, Value, Valued
from quintile.support.errors import InputError
from quintile.support.watch import Watch, watch_of
from quintile.words.load import with_past

_FEW_LEFT = 10
_JUDGES_KEPT = 4
WON = Value(lost=0, total=0, weight=1, proven=True)
LOST = Value(lost=1, total=1, weight=1, proven=True)


class Coach:
    """Reviews games on one word list, reusing its searches from game to game.

    `past` gives the answers to make unlikely, for a puzzle and its answer; `game` has none.
    """

    def __init__(
        self,
        game: Game,
        *,
        effort: Effort = "normal",
        past: Callable[[int | None, Word | None], Iterable[Word]] = lambda *_: (),
    ) -> None:
        self.game = game
        self._effort = effort
        self._past = past
        # Past answers differ from day to day, so only the latest judges are kept.
        self._judge = lru_cache(_JUDGES_KEPT)(partial(_judge, game))

    def review(
        self, played: PlayedGame, turns: int, watch: Watch | None = None, *, brief: bool = False
    ) -> Review:
        """Grade a game in its own mode and under its own limit, whatever the coach's are.

        A `brief` review has no replay, reasons or runners-up, and only estimates par and the
        opener's regret where the book lacks them. Its other grades are the same.
        """
        if (words := list_for(played, self.game.words)) is not self.game.words:
            other = Coach(replace(self.game, words=words), effort=self._effort, past=self._past)
            return other.review(played, turns, watch, brief=brief)
        played = filled(played, self.game.words, answer=played.answer)
        with naming_doubts(played):
            check(played, turns)
            clues = self._clues(played)
            # A grid without letters is not worth the new search for par that past answers need.
            past = self._past(played.number, played.known_answer) if clues else ()
            judge = self._judge(played.mode, turns, frozenset(past), brief=brief)
            positions = _positions(judge, clues)
        judge = replace(judge, evaluator=Evaluator(self._effort, watch_of(watch)))
        rows, to_go = _grade_rows(judge, positions, clues)
        par = rows[0].best_mean if rows else to_go.mean
        answer, notices = _answer(played, positions[-1], len(clues))
        place = ranks.place_of(judge.game, clues[0].guess) if clues else None
        rank, of = place or (None, None)
        typical = None if brief else people.typical(self.game.words, answer)
        replay = _replay(judge, clues[0].guess, answer) if clues and answer and not brief else None
        graded = Review(
            answer=answer,
            number=played.number,
            mode=played.mode,
            turns=turns,
            solved=played.solved,
            finished=played.finished(turns),
            guesses=played.score(turns),
            par=par,
            regret=sum((row.regret for row in rows), 0.0),
            luck_guesses=sum((row.luck_guesses for row in rows), 0.0),
            projected=len(rows) + to_go.mean,
            skill=game_skill(rows),
            luck=average(row.luck for row in rows),
            proven=to_go.proven and all(row.proven for row in rows),
            rows=rows,
            ungraded=played.rows[len(rows) :],
            replay=replay,
            share="",
            notices=(*doubts(played), *notices),
            rank=rank,
            of=of,
            typical=typical,
            typical_error=people.ERROR if typical else None,
        )
        return replace(graded, share=share_text(graded))

    def position(
        self, clues: Sequence[str], mode: Mode, turns: int, number: int | None
    ) -> Position:
        """A position as a review of this puzzle sees it. With no number, no answer is past."""
        past = () if number is None else self._past(number, None)
        typed = parse_clues(clues, self.game.words.spelling, typed_clue)
        return self._judge(mode, turns, frozenset(past), brief=True).position(tuple(typed))

    def fingerprint(self, played: PlayedGame, turns: int) -> str:
        """A hash of everything that the grades of `review` depend on."""
        words, rows = self.game.words, [(row.guess, row.pattern) for row in played.rows]
        rules = (self.game.hashes[0], played.mode, turns, self._effort)
        inputs = (*rules, played.known_answer, rows)
        past = sorted(words.past.union(self._past(played.number, played.known_answer)))
        return hashlib.sha256(repr((inputs, past, words.weights_digest)).encode()).hexdigest()

    def _clues(self, played: PlayedGame) -> Clues:
        """The rows that can be graded: those before the first one without letters."""
        clues = []
        for place, row in enumerate(takewhile(lambda row: row.guess, played.rows), 1):
            try:
                clues.append(make_clue(self.game.words.word(row.guess or ""), row.pattern))
            except InputError as error:
                raise error.within(f"In row {place}: ") from None
        return tuple(clues)


def _judge(game: Game, mode: Mode, turns: int, past: frozenset[Word], brief: bool) -> Judge:
    other = replace(game, words=with_past(game.words, past), mode=mode, turns=turns)
    return Judge(game if other == game else other, brief)  # a game remembers its own work


def _positions(judge: Judge, clues: Clues) -> list[Position]:
    """The position before each row, and the one after the last row unless that won."""
    unwon = tuple(clue for clue in clues if not clue.pattern.won)
    last = judge.position(unwon)  # first, so that the repairs of a bad clue weigh every row
    return [*(judge.position(unwon[:rows]) for rows in range(len(unwon))), last]


def _grade_rows(
    judge: Judge, positions: Sequence[Position], clues: Clues
) -> tuple[tuple[GradedRow, ...], Value]:
    """The graded rows, and the V still to go. Each V closes one row and opens the next."""
    played, last = list(zip(positions, clues, strict=False)), positions[-1]
    values = [judge.judgment(position, clue.guess).value for position, clue in played]
    if clues and clues[-1].pattern.won:
        values.append(WON)
    else:
        values.append(LOST if last.over else judge.advice(last)[1].value)
    rows = tuple(
        _grade_row(judge, position, clue, after, to_go)
        for (position, clue), after, to_go in zip_longest(played, positions[1:], values[1:])
    )
    return rows, values[-1]


def _answer(played: PlayedGame, last: Position, graded: int) -> tuple[Word | None, list[str]]:
    """The answer, if known or the only one left, and what to say of whatever is missing."""
    answer, notices = played.known_answer, []
    if graded < len(played.rows):
        notices.append(
            f"Row {graded + 1} has no letters, so grading stops there. Give the guesses as well."
            if any(row.guess for row in played.rows)
            else "The grid has no letters, so it cannot be graded. Give the guesses as well."
        )
    if answer is None and graded:
        if len(last.candidates) == 1:
            answer = last.candidates[0]
            only = "listed one" if last.game.words.widens and not last.widened else "one"
            notices.append(
                f"Taking {upper(answer)} as the answer: it is the only {only} that fits."
            )
        else:
            notices.append(
                f"The answer is not known: {len(last.candidates):,} words fit. The grades do not "
                "depend on it; give it to see how Quintile would have played."
            )
    return answer, notices


def _replay(judge: Judge, opener: Word, answer: Word) -> Solution:
    """Best play from the player's opener, without being told the answer."""
    position = judge.game.start()
    while not position.over:
        guess = judge.best(position) if position.clues else opener
        position = judge.position((*position.clues, Clue(guess, pattern_of(guess, answer))))
    return Solution(answer, position.won, answer not in judge.game.answer_set, position.rows())


def _grade_row(
    judge: Judge, position: Position, clue: Clue, after: Position | None, to_go: Value
) -> GradedRow:
    """`after` is the position that the row left, unless it won, and `to_go` is its V."""
    best, value, played, outcomes, lead, hint = judge.judgment(position, clue.guess)
    broken = position.violation(clue.guess)
    regret = (played.total - value.total) / value.weight
    risk = max(played.lost - value.lost, 0) / value.weight
    wasted = judge.wasted_regret(position, value) if regret > 0 else 1.0
    # A word from outside the vocabulary may lose less, and is then better whatever its mean.
    blamed = regret if played.lost >= value.lost or broken else 0
    skill = skill_of(blamed, wasted, risk, legal=not broken)
    win = next((group.weight for pattern, group in outcomes.items() if pattern.won), 0)
    verdict = verdict_of(
        skill, legal=not broken, risky=risk > 0, tells_nothing=len(outcomes) == 1 and not win
    )
    outcome = outcomes.get(clue.pattern)
    left = after.candidates if after else (clue.guess,)
    ignored = None
    if found := first_ignored(position.clues, clue.guess):
        place, rule = found
        ignored = IgnoredClue(place, str(position.clues[place - 1]), rule, verdict in SOUND)
    habit, reasons, shown = None, [], []
    if (blamed > 0 or risk) and best != clue.guess:
        # A player learns most from a word that they know, if it is better than theirs.
        better = lead if lead and lead.value < played else Valued(best, value)
        contrast = Contrast(position, clue.guess, better.guess, best)
        habit = contrast.habit
        if hint and not broken:
            reasons, shown = contrast.reasons(outcomes, better.value), [clue.guess, better.guess]
    row = GradedRow(
        guess=clue.guess,
        pattern=clue.pattern,
        before=len(position.candidates),
        after=len(left),
        widened=after.widened if after else position.widened or not win,
        bits=sum(group.weight * _bits(group, value) for group in outcomes.values()) / value.weight,
        bits_gained=_bits(outcome, value) if outcome else None,
        win_probability=win / value.weight,
        best=best,
        everyday=hint.everyday.guess if hint and hint.everyday else None,
        mean=played.mean,
        best_mean=value.mean,
        regret=regret,
        risk_added=risk,
        luck_guesses=played.mean - 1 - to_go.mean,
        skill=skill,
        luck=judge.luck(position, clue, to_go),
        verdict=verdict,
        legal=not broken,
        violation=broken,
        ignored=ignored,
        threw_away_win=risk > 0 and not value.lost,
        proven=value.proven and played.proven and to_go.proven,
        sentence="",
        alternatives=hint.suggestions if hint else (),
        lead=lead.guess if lead else best,
        words_left=after.fit_to_name(left) if after and len(left) <= _FEW_LEFT else (),
        family=position.family if hint else None,
        habit=habit,
        groups=tuple(groups_of(position, word) for word in shown),
    )
    return replace(row, sentence=sentences_for(row, position, lead, reasons, after))


def _bits(group: Value, whole: Value) -> float:
    return math.log2(whole.weight / group.weight)
