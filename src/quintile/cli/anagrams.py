"""`quintile anagrams`."""

from collections import Counter
from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.drawing import count
from quintile.cli.options import Options, typed_words
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.rules.coloring import anagram_groups, are_anagrams, typed_word
from quintile.rules.errors import InputError
from quintile.rules.letters import Word, letters


@flags.command(flags.WORDS, "anagrams listen silent", "anagrams least", "anagrams --words original")
def anagrams(
    options: Options,
    screen: Screen,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="None, one or two words.")
    ] = None,
) -> None:
    """Words with the same letters, found by the letter counter that colors yellows.

    Two words: are they anagrams? One word: its anagrams among the allowed guesses. No word: the
    groups of anagrams among the list's answers.
    """
    typed = [typed_word(word, screen.spelling) for word in typed_words(words)]
    if len(typed) > 2:
        raise InputError(f"Give at most two words, not {len(typed)}.")
    if len(typed) == 2:
        same = are_anagrams(*typed)
        screen.show({"anagrams": same}, lambda: _draw_pair(screen, typed, same))
        return
    word_list = options.word_list(screen, past=False)
    if typed:
        same_letters = (guess for guess in word_list.guesses if are_anagrams(guess, typed[0]))
        groups = anagram_groups([*typed, *same_letters])
        screen.show({"groups": groups}, lambda: _draw_one(screen, typed[0], groups, word_list.name))
    else:
        groups = anagram_groups(word_list.answers)
        screen.show({"groups": groups}, lambda: _draw_groups(screen, groups, word_list.name))


def _draw_pair(screen: Screen, pair: list[Word], same: bool) -> None:
    def counter(word: Word) -> str:
        counts = sorted(Counter(letters(word)).items())
        return " ".join(f"{screen.word(letter)}×{copies}" for letter, copies in counts)

    screen.print(Table(("", ""), [(screen.word(word), counter(word)) for word in pair]))
    verdict = "Anagrams: the counters match." if same else "Not anagrams: the counters differ."
    screen.say(f"\n{verdict}", style="bold")


def _draw_one(screen: Screen, word: Word, groups: list[list[Word]], name: str) -> None:
    others = [other for group in groups for other in group if other != word]
    found = f"{count(len(others), 'anagram')} in the {name} list"
    screen.say(f"{screen.word(word)} has {found}", ": " if others else ".", screen.some(others, 99))


def _draw_groups(screen: Screen, groups: list[list[Word]], name: str) -> None:
    screen.say(f"The answers of the {name} list hold {count(len(groups), 'group')} of anagrams.\n")
    screen.print(*(screen.some(group, len(group)) for group in groups))
