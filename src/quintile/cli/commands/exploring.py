"""The commands that look into words and word lists, with no search."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from quintile.app import exploring
from quintile.cli import flags
from quintile.cli.command import command
from quintile.cli.terminal.drawing import TextTable, facts
from quintile.cli.terminal.screen import Screen
from quintile.rules.letters import Word, letters
from quintile.support.text import count

_PASSES = {
    "green": "First pass: greens. The answer's other letters are counted as left over.",
    "yellow": "Second pass, from the left: a letter turns yellow while a copy is left over.",
}


@command(exploring.color, ("spelling",), arguments="guess answer")
def color(screen: Screen, result: exploring.Colored) -> None:
    """quintile color level hotel
    quintile color speed abide --explain
    """
    steps = result.steps if isinstance(result, exploring.Explained) else ()
    for stage, its_steps in groupby(steps, key=lambda step: step.stage):
        rows = []
        for step in its_steps:
            tiles = screen.tiles(result.guess, step.colors)
            rows.append((str(step.spot + 1), tiles, _counter(screen, step.leftover), step.why))
        screen.say(_PASSES[stage], style="bold")
        screen.print(TextTable((">Tile", "Row", "Left over", "Why"), rows), "")
    screen.say(screen.tiles(result.guess, result.pattern))


def _counter(screen: Screen, counts: Mapping[str, int]) -> str:
    shown = (f"{screen.word(letter)}×{copies}" for letter, copies in counts.items() if copies)
    return " ".join(shown) or "none"


@command(exploring.anagrams, flags.WORDS, arguments="words")
def anagrams(screen: Screen, position: list[Word], result: dict[str, Any]) -> None:
    """quintile anagrams listen silent
    quintile anagrams least
    quintile anagrams --words original
    """
    match position:  # the words that were typed
        case [_, _]:
            counters = (_counter(screen, Counter(sorted(letters(word)))) for word in position)
            rows = zip(map(screen.word, position), counters, strict=True)
            screen.print(TextTable(("", ""), rows), "")
            same, differ = "Anagrams: the counters match.", "Not anagrams: the counters differ."
            screen.say(same if result["anagrams"] else differ, style="bold")
        case [word]:
            others = [other for group in result["groups"] for other in group if other != word]
            found = f"{count(len(others), 'anagram')} among the allowed guesses"
            listed = f": {screen.some(others, 99)}" if others else "."
            screen.say(f"{screen.word(word)} has {found}{listed}")
        case []:
            groups = result["groups"]
            screen.say(f"The list's answers hold {count(len(groups), 'group')} of anagrams.\n")
            screen.print(*(screen.some(group, len(group)) for group in groups))


@command(exploring.words, flags.WORDS, arguments="name")
def words(screen: Screen, result: exploring.Catalog | exploring.Listing) -> None:
    """quintile words
    quintile words original
    quintile words nyt --show guesses
    quintile words --language es
    """
    if isinstance(result, exploring.Listing):
        return screen.lines(result.words)
    rows = [(one.name, one.answers, one.guesses, one.description) for one in result.lists]
    more = {
        "Your own": "--answers FILE, and perhaps --guesses FILE",
        "Other lengths": "--length 3 to 10",
        "Other languages": f"--language {', '.join(result.languages)}",
        "No dictionary": ", ".join(result.no_dictionary),
    }
    screen.print(TextTable(("--words", ">Answers", ">Guesses", "About"), rows), "", facts(more))
