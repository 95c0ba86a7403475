"""A summary to post in a chat. It holds colors and grades, and no letter of any word."""

from quintile.coach.results import Review
from quintile.rules.patterns import Pattern


def share_text(review: Review, high_contrast: bool = False) -> str:
    """Wordle's own share text with grades added, so that it can be read back as a game."""
    lines = [_header(review), ""]
    lines += [
        f"{Pattern(row.pattern).emoji(high_contrast)} 🎯{row.skill:.0f} 🍀{row.luck:.0f}"
        for row in review.rows
    ]
    lines += [Pattern(row.pattern).emoji(high_contrast) for row in review.ungraded]
    grades = {"🎯 Skill": review.skill, "🍀 Luck": review.luck}
    shown = [f"{name} {grade:.0f}/99" for name, grade in grades.items() if grade is not None]
    if shown:
        lines += ["", " · ".join([*shown, "Quintile"])]
    return "\n".join(lines)


def _header(review: Review) -> str:
    parts = ["Wordle"] if review.number is None else ["Wordle", f"{review.number:,}"]
    if review.finished:
        score = review.guesses if review.solved else "X"
        limit = review.turns or max(review.guesses, 6)
        parts.append(f"{score}/{limit}{'' if review.mode == 'normal' else '*'}")
    return " ".join(parts)
