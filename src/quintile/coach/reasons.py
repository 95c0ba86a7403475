"""A graded row in plain sentences: the choice, why another guess was better, and the luck.

A reason is a fact that a player can check on the board, true of the played word and not of the
better one. A row gets at most two: what was wrong with the choice, and what the better word does
with the candidates.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from quintile.coach.results import GradedRow, Groups
from quintile.game import Position
from quintile.rules.clues import Clue
from quintile.rules.letters import Word, letters
from quintile.rules.modes import violation
from quintile.rules.patterns import GREEN, YELLOW, Pattern
from quintile.solver.lookahead import scores_of
from quintile.solver.results import Value, Valued
from quintile.support.text import count, listed, number_word, ordinal, percent

# A word counts as unlikely when another is over this many times as likely to win.
LIKELIER = 2
# A smaller chance of winning at once is not what decides between two words.
_REAL_CHANCE, _WORTH_A_TRY = 0.04, 0.08
_VOWELS = frozenset("aeiou")
_MOST_NAMED, _MOST_SHOWN = 7, 12

LUCKY, UNLUCKY = 80, 20
# Bits and luck seem to disagree when each is this far from what was expected, in opposite ways.
_ODD_BITS, _ODD_LUCK, _EVEN_LUCK = 0.05, 10, 49.5


def sentences_for(
    row: GradedRow,
    position: Position,
    lead: Valued | None,
    reasons: Sequence[str],
    after: Position | None,
) -> str:
    """`lead` is an everyday word to name before the best, and `after` what a row left."""
    mode, upper = position.game.mode, position.words.spelling.upper
    guess, best = upper(row.guess), upper(row.best)
    if row.violation:
        better = f"{best} was the best legal guess{_found(row)}"
        better = f"{upper(lead.guess)} was legal, and {better}" if lead else better
        return f"{guess} breaks {mode} mode ({row.violation}); {better}."
    probe = "was a useful probe: it " if row.ignored and row.verdict == "best" else ""
    choice = f"{guess} {probe}{_choice(row, best, position, lead)}."
    return " ".join(filter(None, (choice, *reasons, _luck(row, after))))


def _choice(row: GradedRow, best: str, position: Position, lead: Valued | None) -> str:
    everyday = position.words.spelling.upper(lead.guess) if lead else ""
    either = f"{everyday} or {best}" if lead else best
    if row.verdict == "risky":
        risk = rounded(row.risk_added)
        if not row.threw_away_win:
            return f"added {risk} to the chance of losing, next to {either}"
        threw = "threw" if row.proven else "may have thrown"
        play = "best play" if row.proven else "the best play found"
        may_widen = position.game.words.widens and not position.widened
        among = " among the listed answers" if may_widen else ""
        win = f"the win that {either} guaranteed{among}"
        return f"{threw} away {win}: {play} after it loses {risk} of games"
    if row.verdict == "wasted":
        could = f"{everyday} could, and " if lead else ""
        return f"could tell nothing new, where {could}{best} was the best guess{_found(row)}"
    if row.verdict == "best":
        if row.before == 1:
            return "was the only candidate left"
        if row.best == row.guess:
            return f"was the best guess{_found(row)}"
        if row.regret:
            return f"was even better than {best}, the best of the words that Quintile chooses from"
        return f"was as good as {best}, the best guess{_found(row)}"
    cost = in_guesses(row.regret)
    if row.best == row.guess:  # only an offensive word does better
        return f"was the best guess that Quintile would suggest, at a cost of {cost}"
    if not lead:
        return f"cost {cost} next to {best}"
    if row.mean <= lead.value.mean:
        return f"was as good as any everyday word, and cost {cost} next to {best}"
    if (less := in_guesses(row.mean - lead.value.mean)) == cost:
        return f"cost {cost} next to {either}"
    return f"cost {less} next to {everyday} ({row.regret:.2f} next to the best guess, {best})"


def _found(row: GradedRow) -> str:
    return "" if row.proven else " found"


def _luck(row: GradedRow, after: Position | None) -> str:
    """Bits count the words that the colors rule out, and luck the guesses that they leave to go."""
    if not after:
        if row.bits_gained is None:
            return "It won, though it is not a listed answer."
        return "It won against the odds." if row.luck >= LUCKY else ""
    if row.bits_gained is None:
        return "No listed answer fits its colors, so from here every allowed word counts."
    surplus, words = row.bits_gained - row.bits, count(row.after, "word")
    if surplus > _ODD_BITS and row.luck < _EVEN_LUCK - _ODD_LUCK and row.after > 1:
        hard = f"the {words} left were slow to tell apart"
        if left := after.family:
            some = f"{len(left.words)} of " if len(left.words) < row.after else ""
            shape = after.words.spelling.upper(left.shape)
            hard = f"{some}the {words} left were alike ({shape})"
        return f"The colors gave more bits than expected, but {hard}."
    if surplus < -_ODD_BITS and row.luck > _EVEN_LUCK + _ODD_LUCK:
        return "The colors gave fewer bits than expected, but what they left was quick to finish."
    if row.luck >= LUCKY:
        return "The colors were kind."
    return "The colors were unkind." if row.luck <= UNLUCKY else ""


class Contrast:
    """A played word beside a `better` one, which goes by `name` if it must stay a secret.

    No fault is named that the better word shares, or the `best`, which the player also sees.
    """

    def __init__(
        self, position: Position, guess: Word, better: Word, best: Word = "", name: str = ""
    ) -> None:
        self._position, self._words = position, position.candidates
        self._upper = position.words.spelling.upper
        self._rivals = (better, best or better)
        self._played, self._better = scores_of(position, [guess, better])
        self._guess, self._name = self._upper(guess), name or self._upper(better)
        self.habit = self._find_habit()

    def _find_habit(self) -> str:
        played, better, clues = self._played, self._better, self._position.clues
        if not clues:
            return "opener"
        ruled_out = first_ignored(clues, played.guess)
        if ruled_out and (better.win_probability or played.groups == 1):
            return "ignoring-clues"
        if played.win_probability and not better.win_probability:
            return "guessing-early"
        if not ruled_out and better.win_probability > LIKELIER * played.win_probability:
            return "unlikely-words"
        if len(set(letters(played.guess))) < len(set(letters(better.guess))):
            return "repeated-letters"
        return "weak-splits"

    def reasons(self, outcomes: Mapping[Pattern, Value], better: Value) -> list[str]:
        """`outcomes` are the played word's, and `better` is what the better word is worth."""
        of_habit = {
            "ignoring-clues": self._cannot_win,
            "guessing-early": self._too_early,
            "unlikely-words": self._unlikely,
        }.get(self.habit, lambda: None)
        choice, split = _first(lambda: self._trap(outcomes, better), of_habit), []
        if self._position.turns_left == 1:
            return choice or _first(self._less_likely)
        if self._better.bits > self._played.bits or self._better.groups > self._played.groups:
            choice = choice or _first(self._idle_tile)
            split = _first(
                self._family, self._not_apart, self._letters, self._worst, self._spot, self._groups
            )
        return choice + split or _first(self._less_likely, self._worst, self._easier)

    def _own_fault(self, fault: Callable[[Word], str | None]) -> str | None:
        """What is wrong with the played word alone, as the rest of a sentence about it."""
        return None if any(map(fault, self._rivals)) else fault(self._played.guess)

    # The chance of winning, at once or at all.

    def _trap(self, outcomes: Mapping[Pattern, Value], better: Value) -> str | None:
        losing = {key: one.lost for key, one in outcomes.items() if one.lost and one.proven}
        if better.lost or not losing or self._position.turns_left == 1:
            return None
        pattern = max(losing, key=losing.__getitem__)
        after = self._position.after(self._played.guess, pattern)
        left, family = len(after.candidates), after.family
        trap = f"If {self._guess} shows {pattern}, {left:,} words are left for "
        trap += count(after.turns_left or 0, "turn")
        if not family or self._position.family:
            return f"{trap}."
        share = "all" if len(family.words) == left else len(family.words)
        return f"{trap}, and {share} of them are {self._upper(family.shape)}."

    def _cannot_win(self) -> str | None:
        ignored, chance = self._own_fault(self._ignored_clue), self._better.win_probability
        if not ignored:
            return None
        wins = f"; {self._wins()}" if chance else ""
        return f"{self._guess} {ignored}, so it cannot win{wins}."

    def _wins(self) -> str:
        chance = self._better.win_probability
        if chance == 1:
            return f"{self._name} is sure to win"
        often = f"wins {rounded(chance)} of the time" if chance >= _REAL_CHANCE else "can win"
        return f"{self._name} {often}"

    def _ignored_clue(self, word: Word) -> str | None:
        broken = first_ignored(self._position.clues, word)
        return f"ignores row {broken[0]}'s clue ({broken[1]})" if broken else None

    def _too_early(self) -> str | None:
        chance = self._played.win_probability
        if chance < _WORTH_A_TRY or self._better.bits <= self._played.bits:
            return None
        if any(rival in self._words for rival in self._rivals):
            return None
        tries = f"{self._guess} tries for the win ({rounded(chance)})"
        return f"{tries}, which {self._name} gives up to learn more."

    def _unlikely(self) -> str | None:
        ours, theirs = self._played.win_probability, self._better.win_probability
        if theirs < _REAL_CHANCE:
            return None
        odds = f"an unlikely answer, at {rounded(ours)}" if ours else "not a listed answer"
        return f"{self._guess} is {odds}; {self._wins()}."

    def _less_likely(self) -> str | None:
        ours, theirs = self._played.win_probability, self._better.win_probability
        if theirs <= ours or rounded(theirs) == rounded(ours):
            return None
        played = rounded(ours) if ours else "never"
        return f"{self._name} wins {rounded(theirs)} of the time, and {self._guess} {played}."

    # Tiles that tell little or nothing.

    def _idle_tile(self) -> str | None:
        faults = self._gray_again, self._yellow_again, self._repeats, self._green_again
        found = next(filter(None, map(self._own_fault, (*faults, self._vowels))), None)
        return found and f"{self._guess} {found}."

    def _gray_again(self, word: Word) -> str | None:
        counts = [clue.exact_counts() for clue in self._position.clues]
        absent = [one for one in letters(word) if any(its.get(one) == 0 for its in counts)]
        return f"plays {self._listed(absent)} again, already ruled out" if absent else None

    def _yellow_again(self, word: Word) -> str | None:
        for spot, letter in self._replayed(word, YELLOW):
            shown = self._upper(letter)
            return f"puts {shown} {ordinal(spot + 1)} again, where it was already yellow"
        return None

    def _repeats(self, word: Word) -> str | None:
        ((letter, copies),) = Counter(letters(word)).most_common(1)
        return f"spends a tile on a second {self._upper(letter)}" if copies > 1 else None

    def _green_again(self, word: Word) -> str | None:
        kept = [letter for _, letter in self._replayed(word, GREEN)]
        if len(kept) > 1:
            return f"spends {number_word(len(kept))} tiles on letters that are already green"
        return f"spends a tile on the {self._listed(kept)} that is already green" if kept else None

    def _vowels(self, word: Word) -> str | None:
        vowels = sum(letter in _VOWELS for letter in letters(word))
        mostly = 2 * vowels > len(letters(word))
        return f"spends {number_word(vowels)} tiles on vowels" if mostly else None

    def _replayed(self, word: Word, color: str) -> list[tuple[int, str]]:
        """The spots and letters of the word that have shown this color before."""
        seen = {tile for clue in self._position.clues for tile in enumerate(clue.tiles())}
        return [(at, one) for at, one in enumerate(letters(word)) if (at, (one, color)) in seen]

    # How the two words split the candidates.

    def _family(self) -> str | None:
        family, played, better = self._position.family, self._played.guess, self._better.guess
        if not family or family.count_groups(better) <= family.count_groups(played):
            return None
        ours, theirs = family.tested_by(played), family.tested_by(better)
        if len(theirs) <= len(ours):
            return None
        share = "All" if len(family.words) == len(self._words) else f"{len(family.words)} of the"
        apart = f", told apart by {self._listed(family.letters)}"
        return (
            f"{share} {len(self._words)} possible words are {self._upper(family.shape)}"
            f"{apart if len(family.letters) <= _MOST_NAMED else ''}: {self._name} tests "
            f"{self._listed(theirs)}, and {self._guess} "
            f"{f'only {self._listed(ours)}' if ours else 'none'}."
        )

    def _not_apart(self) -> str | None:
        if self._better.largest > 1 or not 1 < self._played.largest <= _MOST_NAMED:
            return None
        alike = self._position.weigh(self._played.guess).split[0].words
        if alike != self._position.fit_to_name(alike):
            return None
        named = self._listed(alike)
        return f"{self._guess} cannot tell {named} apart; {self._name} tells every word apart."

    def _letters(self) -> str | None:
        """A new letter tells the most when half of the candidates have it."""
        total = len(self._words)
        holding = Counter(letter for word in self._words for letter in set(letters(word)))
        ours, theirs = map(self._position.untried, (self._played.guess, self._better.guess))

        def worth(letter: str) -> int:
            return min(holding[letter], total - holding[letter])

        missed = max((one for one in theirs if one not in ours), key=worth, default="")
        spent = min((one for one in ours if one not in theirs), key=worth, default="")
        if worth(missed) < max(2, total / 6) or (spent and 3 * holding[spent] > 2 * worth(missed)):
            return None
        tests = (
            f"{self._name} tests {self._upper(missed)}, which is in {holding[missed]:,} of the "
            f"{total:,} possible words"
        )
        if not spent or spent in letters(self._rivals[-1]):
            return f"{tests}; {self._guess} does not."
        few = f"only {holding[spent]:,}" if holding[spent] else "none"
        return f"{tests}; {self._guess} tests {self._upper(spent)}, which is in {few}."

    def _worst(self) -> str | None:
        ours, theirs = self._played.largest, self._better.largest
        if 2 * ours < 3 * theirs:
            return None
        return f"{self._guess} may leave {ours:,} words, and {self._name} at most {theirs:,}."

    def _spot(self) -> str | None:
        """The same letter tells more where it may turn green."""
        placed = Counter(tile for word in self._words for tile in enumerate(letters(word)))
        ours, total = letters(self._played.guess), len(self._words)
        theirs = sorted(enumerate(letters(self._better.guess)), key=lambda tile: -placed[tile])
        for spot, letter in theirs:
            there = [placed[at, one] for at, one in enumerate(ours) if one == letter]
            if there and max(2 * max(there), total / 5, 2) <= placed[spot, letter] < total:
                return (
                    f"{self._name} tries {self._upper(letter)} {ordinal(spot + 1)}, where "
                    f"{placed[spot, letter]:,} of the {total:,} possible words have it; "
                    f"{self._guess} tries it {ordinal(ours.index(letter) + 1)}."
                )
        return None

    def _groups(self) -> str | None:
        if self._better.groups <= self._played.groups:
            return None
        return (
            f"{self._name} splits the {len(self._words):,} possible words into "
            f"{self._better.groups:,} groups, and {self._guess} into {self._played.groups:,}."
        )

    def _easier(self) -> str:
        return f"{self._name} leaves groups that are easier to finish."

    def _listed(self, items: Iterable[str]) -> str:
        return listed([self._upper(item) for item in dict.fromkeys(items)])


def groups_of(position: Position, guess: Word) -> Groups:
    split = position.weigh(guess).split
    shown = position.fit_to_name(split[0].words)[:_MOST_SHOWN]
    return Groups(guess, tuple(group.count for group in split), split[0].pattern, shown)


def first_ignored(clues: Sequence[Clue], guess: Word) -> tuple[int, str] | None:
    """The first row whose clue rules the guess out, and how it does."""
    for place, clue in enumerate(clues, 1):
        if rule := violation("strict", [clue], guess):
            return place, rule
    return None


def rounded(share: float) -> str:
    """Tenths of a percent would only clutter a sentence."""
    return f"{share:.0%}" if 0.01 <= share <= 0.99 else percent(share)


def _first(*reasons: Callable[[], str | None]) -> list[str]:
    for reason in reasons:
        if found := reason():
            return [found[0].upper() + found[1:]]
    return []


def in_guesses(cost: float) -> str:
    return f"{cost:.2f} guesses" if cost >= 0.005 else "under 0.01 guesses"
