"""HTML for positions and splits, so that they draw themselves in a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from quintile.rules.clues import Clue
from quintile.rules.letters import Word, letters, upper
from quintile.rules.patterns import COLOR_NAMES, GRAY, GREEN, YELLOW

_FILL = {GREEN: "#3f7d3a", YELLOW: "#94790f", GRAY: "#666a6c"}
_TILE = (
    "display:inline-block;width:1.8em;line-height:1.8em;margin:1px;"
    "text-align:center;font-weight:700;color:#fff;background:"
)
_WORDS_SHOWN = 8
_GROUPS_SHOWN = 20


def position_html(clues: Iterable[Clue], candidates: Sequence[Word]) -> str:
    rows = "".join(_row(clue.guess, clue.pattern) for clue in clues)
    return f"<div>{rows}<p>{len(candidates):,} left: {_some(candidates)}</p></div>"


def split_html(guess: Word, bits: float, groups: Sequence[tuple[str, Sequence[Word]]]) -> str:
    rows = "".join(
        f"<tr><td>{_row(guess, pattern)}</td><td>{len(words):,}</td><td>{_some(words)}</td></tr>"
        for pattern, words in groups[:_GROUPS_SHOWN]
    )
    caption = f"{escape(upper(guess))}: {bits:.2f} bits in {len(groups):,} groups"
    if len(groups) > _GROUPS_SHOWN:
        caption += f" (the largest {_GROUPS_SHOWN})"
    return f"<table><caption>{caption}</caption>{rows}</table>"


def _row(guess: Word, pattern: str) -> str:
    tiles = "".join(
        f'<span title="{COLOR_NAMES[shown]}" style="{_TILE}{_FILL[shown]}">'
        f"{escape(upper(letter))}</span>"
        for letter, shown in zip(letters(guess), pattern, strict=True)
    )
    return f'<div dir="auto" style="white-space:nowrap">{tiles}</div>'


def _some(words: Sequence[Word]) -> str:
    return escape(upper(", ".join(words[:_WORDS_SHOWN]))) + ", …" * (len(words) > _WORDS_SHOWN)
