"""Help that does not spoil: how many words are left, any trap, then letters worth trying.

A letter is judged together with the lit tiles and the letters told before it, and is held back
unless a word is still left to find.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quintile.rules.letters import Word, letters
from quintile.rules.patterns import GRAY, GREEN
from quintile.solver.arguments import Effort
from quintile.solver.results import Advice, Hint, Nudges
from quintile.solver.state import State
from quintile.support.text import count, number_word, ordinal
from quintile.support.watch import Watch
from quintile.words.families import family_among


class _Tip(NamedTuple):
    """That a word has this letter, anywhere or in one spot."""

    letter: str
    spot: int | None = None

    def fits(self, word: Sequence[str]) -> bool:
        return self.letter in word if self.spot is None else word[self.spot] == self.letter


def nudges(self: State, *, effort: Effort = "normal", watch: Watch | None = None) -> Nudges:
    """Help that names no word."""
    left = len(self.candidates)
    said, warnings = ["One word is left." if left == 1 else f"{left:,} words are left."], []
    if self.won:
        said = ["The game is won."]
    elif left == 1:
        said += without_letters(self, self.candidates[0])
    elif not self.over:
        advice = self.hint(top=1, effort=effort, watch=watch)
        said += toward(self, advice.lead, name_of_lead(advice))
        warnings = _warnings(self, advice)
    return Nudges(left, self.widened, tuple(said), tuple(warnings), self.repairs, self.slip_likely)


def name_of_lead(advice: Advice) -> str:
    is_best = advice.lead == advice.suggestions[0].guess
    return "The best guess" if is_best else "The best everyday word"


def toward(position: State, word: Word, name: str) -> list[str]:
    """Sentences that tell more and more of a word, which they call by `name`."""
    role = (
        f"{name} could be the answer."
        if word in position.candidates
        else f"{name} cannot be the answer: it is there to test letters."
    )
    said, told = letters_to_try([position], word, role), _fresh_tips([position], word)
    tiles = [(spot, *tile) for clue in position.clues for spot, tile in enumerate(clue.tiles())]
    for spot, letter in enumerate(letters(word)):
        tips = [*told, _Tip(letter, spot)]
        if (spot, letter, GREEN) not in tiles and _leaves_a_word(position, word, tips):
            shown = position.words.spelling.upper(letter)
            return [*said, f"{name} has {shown} as its {ordinal(spot + 1)} letter."]
    return said


def letters_to_try(boards: Sequence[State], word: Word, role: str) -> list[str]:
    """Up to two letters of a word that no row has, and the sentence that gives its `role`."""
    upper = boards[0].words.spelling.upper
    told = [upper(tip.letter) for tip in _fresh_tips(boards, word)]
    if not told:
        return [role, *without_letters(boards[0], word)]
    first, *others = told
    more = (f"Another letter worth trying is {letter}." for letter in others)
    return [f"A letter worth trying is {first}.", *more, role]


def without_letters(board: State, word: Word) -> list[str]:
    """What can be said of a word when any one of its letters could give it away."""
    fresh, repeats = len(board.untried(word)), len(set(letters(word))) < len(letters(word))
    return [
        f"It has {count(fresh, 'letter')} that you have not played."
        if fresh
        else "You have played all of its letters.",
        "It has a letter more than once." if repeats else "Its letters are all different.",
    ]


def _fresh_tips(boards: Sequence[State], word: Word) -> list[_Tip]:
    candidates = [one for board in boards for one in board.candidates]
    holding = Counter(letter for one in candidates for letter in set(letters(one)))
    fresh, told = boards[0].untried(word), list[_Tip]()
    # The letter in nearest to half of the candidates tells the most.
    for letter in sorted(fresh, key=lambda letter: abs(2 * holding[letter] - len(candidates))):
        tips = [*told, _Tip(letter)]
        if len(told) < 2 and all(_leaves_a_word(board, word, tips) for board in set(boards)):
            told = tips
    return told


def _leaves_a_word(board: State, word: Word, tips: Sequence[_Tip]) -> bool:
    """Whether the last of these tips about a word may be told.

    It must not complete the letters of that word or of a candidate, nor leave one candidate alone.
    """
    known = {letter for clue in board.clues for letter, color in clue.tiles() if color != GRAY}
    known |= {tip.letter for tip in tips}
    holders = [one for one in map(letters, {word, *board.candidates}) if tips[-1].fits(one)]
    if any(known.issuperset(one) for one in holders):
        return False
    fitting = sum(all(tip.fits(one) for tip in tips) for one in holders)
    return fitting > 1 or word not in board.candidates


def _warnings(position: State, advice: Hint) -> list[str]:
    """The hint's own warnings spell out words, so these only count them."""
    family = family_among(dict.fromkeys(position.candidates, 1), most_blanks=1)
    turns, alike = position.turns_left, len(family.words) if family else 0
    warnings = []
    # In a big field such families are everywhere, and no reason to worry yet.
    if turns and turns < alike and 2 * alike >= len(position.candidates):
        warnings.append(
            f"This is a trap: {number_word(alike)} of the words left differ in only one letter, "
            "which is too many to try in turn."
        )
    if not advice.guaranteed:
        found = "guarantees" if advice.suggestions[0].proven else "was found to guarantee"
        warnings.append(f"No guess {found} a win from here.")
    elif advice.warnings:
        warnings.append("Some tempting guesses walk into a trap, with too many words alike.")
    return warnings
