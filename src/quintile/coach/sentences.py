"""The one plain sentence that explains a graded row."""

from quintile.coach.results import GradedRow
from quintile.rules.patterns import Pattern
from quintile.solver.game import Position

LUCKY, UNLUCKY = 80, 20


def sentence_for(row: GradedRow, position: Position) -> str:
    """`position` is the one that the row was played in."""
    mode, spelling = position.game.mode, position.words.spelling
    guess, best = spelling.upper(row.guess), spelling.upper(row.best)
    if row.violation:
        better = f"{best} was the best legal guess{_found(row)}"
        return f"{guess} breaks {mode} mode ({row.violation}); {better}."
    return f"{guess} {_clue_ignored(row)}{_choice(row, best, position)}{_outcome(row)}."


def _clue_ignored(row: GradedRow) -> str:
    if not row.ignored:
        return ""
    link = " but was a useful probe: it" if row.ignored.useful else " and"
    return f"ignored row {row.ignored.row}'s clue ({row.ignored.rule}){link} "


def _choice(row: GradedRow, best: str, position: Position) -> str:
    if row.verdict == "risky":
        risk = _percent(row.risk_added)
        if not row.threw_away_win:
            return f"added {risk} to the chance of losing, next to {best}"
        threw, play = (
            ("threw", "best play") if row.proven else ("may have thrown", "the best play found")
        )
        among = " among the listed answers" * (position.game.words.widens and not position.widened)
        win = f"the win that {best} guaranteed{among}"
        return f"{threw} away {win}: {play} after it loses {risk} of games"
    if row.verdict == "wasted":
        return f"could tell nothing new, where {best} was the best guess{_found(row)}"
    if row.verdict == "best":
        if row.before == 1:
            return "was the only candidate left"
        if row.best == row.guess:
            return f"was the best guess{_found(row)}"
        return f"was as good as {best}, the best guess{_found(row)}"
    cost = f"{row.regret:.2f} guesses" if row.regret >= 0.005 else "under 0.01 guesses"
    return f"cost {cost} next to {best}{_why(row)}"


def _found(row: GradedRow) -> str:
    return "" if row.proven else " found"


def _why(row: GradedRow) -> str:
    best = row.alternatives[0]
    if row.win_probability and not best.win_probability and row.before <= 30:
        return ", which cannot win but tells the words apart"
    if best.win_probability >= max(0.2, 1.5 * row.win_probability):
        return f", which wins at once {_percent(best.win_probability)} of the time"
    return ""


def _outcome(row: GradedRow) -> str:
    if row.bits_gained is None:
        if Pattern(row.pattern).won:
            return "; it won, though it is not a listed answer"
        return "; no listed answer fits its colors, so from here every allowed word counts"
    if row.luck >= LUCKY:
        return "; it won against the odds" if Pattern(row.pattern).won else "; the colors were kind"
    return "; the colors were unkind" if row.luck <= UNLUCKY else ""


def _percent(share: float) -> str:
    if share < 0.0001:
        return "under 0.01%"
    return f"{share:.0%}" if 0.01 <= share <= 0.99 or share == 1 else f"{share:.2%}"
