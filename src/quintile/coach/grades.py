"""From values to grades: skill, luck and verdicts. See docs/review.md."""

from collections.abc import Iterable

from quintile.coach.results import Verdict
from quintile.solver.results import Value

TOP = 99.0
# What a risky or illegal guess can score at most, so that it never reads as best play.
FLAWED_TOP = 98.0

# The least skill for each verdict of a guess that is legal, safe, and tells something.
VERDICTS: tuple[tuple[float, Verdict], ...] = (
    (TOP, "best"),
    (94.0, "great"),
    (82.0, "good"),
    (60.0, "weak"),
    (0.0, "poor"),
)
SOUND: tuple[Verdict, ...] = ("best", "great", "good")


def skill_of(regret: float, wasted_regret: float, risk_added: float, legal: bool) -> float:
    """99 for no regret and 0 for that of a wasted turn, then cut by the chance of losing added."""
    share = 0.0 if regret <= 0 else regret / max(wasted_regret, regret)
    skill = TOP * (1 - share)
    return skill if legal and not risk_added else min(skill, FLAWED_TOP) * (1 - risk_added)


def luck_of(outcome: Value, outcomes: Iterable[Value]) -> float:
    """The mid-rank percentile of an outcome, by the guesses that each one leaves to go."""
    worse = same = weight = 0
    for other in outcomes:
        gap = other.total * outcome.weight - outcome.total * other.weight
        worse += other.weight * (gap > 0)
        same += other.weight * (gap == 0)
        weight += other.weight
    return TOP * (worse + same / 2) / weight


def verdict_of(skill: float, *, legal: bool, risky: bool, tells_nothing: bool) -> Verdict:
    if not legal:
        return "illegal"
    if risky:
        return "risky"
    if tells_nothing and skill < TOP:
        return "wasted"
    return next(verdict for least, verdict in VERDICTS if skill >= least)


def average(grades: Iterable[float | None]) -> float | None:
    """The mean of the grades that exist."""
    known = [grade for grade in grades if grade is not None]
    return sum(known) / len(known) if known else None
