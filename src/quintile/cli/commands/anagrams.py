"""`quintile anagrams`."""

from collections import Counter
from typing import Any

from quintile.app import exploring
from quintile.app.parameters import Outcome
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.cli.terminal.tables import TextTable
from quintile.rules.letters import Word, letters
from quintile.support.text import count


@command(exploring.anagrams, "Explore", flags.WORDS, arguments="words")
def anagrams(screen: Screen, call: Call[Outcome[list[Word], dict[str, Any]]]) -> None:
    """Words with the same letters.

    quintile anagrams listen silent
    quintile anagrams least
    quintile anagrams --words original
    """
    typed, found = call()
    if len(typed) == 2:
        screen.show(found, lambda: _draw_pair(screen, typed, found["anagrams"]))
    elif typed:
        screen.show(found, lambda: _draw_one(screen, typed[0], found["groups"]))
    else:
        screen.show(found, lambda: _draw_groups(screen, found["groups"]))


def _draw_pair(screen: Screen, pair: list[Word], same: bool) -> None:
    def counter(word: Word) -> str:
        counts = sorted(Counter(letters(word)).items())
        return " ".join(f"{screen.word(letter)}×{copies}" for letter, copies in counts)

    screen.print(TextTable(("", ""), [(screen.word(word), counter(word)) for word in pair]))
    verdict = "Anagrams: the counters match." if same else "Not anagrams: the counters differ."
    screen.say(f"\n{verdict}", style="bold")


def _draw_one(screen: Screen, word: Word, groups: list[list[Word]]) -> None:
    others = [other for group in groups for other in group if other != word]
    found = f"{count(len(others), 'anagram')} among the allowed guesses"
    screen.say(f"{screen.word(word)} has {found}", ": " if others else ".", screen.some(others, 99))


def _draw_groups(screen: Screen, groups: list[list[Word]]) -> None:
    screen.say(f"The list's answers hold {count(len(groups), 'group')} of anagrams.\n")
    screen.print(*(screen.some(group, len(group)) for group in groups))
