"""The kinds of choice that cost a player guesses."""

from quintile.coach.results import GradedRow
from quintile.rules.letters import letters

HABITS = {
    "opener": "Opening with a weaker word than the best",
    "ignoring-clues": "Playing a word that the clues rule out, when one that fits is better",
    "guessing-early": "Trying for the win, when a word that cannot win would tell more",
    "unlikely-words": "Playing an unlikely answer, when a likelier one fits",
    "repeated-letters": "Spending a tile on a repeated letter",
    "weak-splits": "Choosing a word that splits the candidates less well",
}
# A word counts as unlikely when the best guess is this many times as likely to win.
_LIKELIER = 2


def habit_of(row: GradedRow, place: int) -> str | None:
    """The first habit that explains the regret of this row (counted from 1), if it has any."""
    if row.regret <= 0:
        return None
    best = row.alternatives[0]
    if place == 1:
        return "opener"
    if row.ignored and (best.win_probability or row.verdict == "wasted"):
        return "ignoring-clues"
    if row.win_probability and not best.win_probability:
        return "guessing-early"
    if not row.ignored and best.win_probability > _LIKELIER * row.win_probability:
        return "unlikely-words"
    if len(set(letters(row.guess))) < len(set(letters(best.guess))):
        return "repeated-letters"
    return "weak-splits"
