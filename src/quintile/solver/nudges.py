"""Help that does not spoil: how many words are left, then letters worth trying."""

from collections import Counter

from quintile.rules.letters import letters
from quintile.rules.patterns import GREEN
from quintile.solver.hints import Question, hint
from quintile.solver.results import Nudges
from quintile.solver.state import State
from quintile.solver.watch import Effort, Watch
from quintile.support.text import ordinal


def nudges(position: State, effort: Effort, watch: Watch) -> Nudges:
    count = len(position.candidates)
    said = ["One word is left." if count == 1 else f"{count:,} words are left."]
    if position.won:
        said = ["The game is won."]
    elif not position.over:
        said += _about_the_best_guess(position, effort, watch)
    return Nudges(count, position.widened, tuple(said))


def _about_the_best_guess(position: State, effort: Effort, watch: Watch) -> list[str]:
    advice = hint(position, Question(1, "optimal", effort, watch))[0]
    best, upper = advice.lead or "", position.words.spelling.upper
    name = "The best guess" if best == advice.suggestions[0].guess else "The best everyday word"
    tiles = [(spot, *tile) for clue in position.clues for spot, tile in enumerate(clue.tiles())]
    tried = {letter for _, letter, _ in tiles}
    holding = Counter(letter for word in position.candidates for letter in set(letters(word)))
    fresh = [letter for letter in dict.fromkeys(letters(best)) if letter not in tried]
    # The letter in nearest to half of the candidates tells the most.
    fresh.sort(key=lambda letter: abs(2 * holding[letter] - len(position.candidates)))
    openings = ("A letter worth trying is", "Another letter worth trying is")
    said = [f"{start} {upper(one)}." for start, one in zip(openings, fresh, strict=False)]
    if not fresh:
        said.append("A letter worth trying is one that you have already played.")
    if len(position.candidates) > 1:
        said.append(
            f"{name} could be the answer."
            if best in position.candidates
            else f"{name} cannot be the answer: it is there to test letters."
        )
    open_spots = [at for at, one in enumerate(letters(best)) if (at, one, GREEN) not in tiles]
    if len(open_spots) > 1:  # with one spot open, its letter would be the whole word
        spot = open_spots[0]
        said.append(f"{name} has {upper(letters(best)[spot])} as its {ordinal(spot + 1)} letter.")
    return said
