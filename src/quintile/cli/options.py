"""The shared options of one run, and the word list and game that they describe."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Self

from quintile.cli.defaults import defaults_path, saved_defaults
from quintile.cli.screen import Screen
from quintile.rules.clues import Clue, parse_clues
from quintile.rules.errors import InputError
from quintile.rules.letters import printable
from quintile.rules.modes import MODES, Mode
from quintile.solver.names import STRATEGIES
from quintile.solver.watch import EFFORTS, Effort
from quintile.words.files import file_name
from quintile.words.load import BUILT_IN, ListOptions, load, with_past
from quintile.words.wordlist import WordList

if TYPE_CHECKING:
    from quintile.coach.review import Coach
    from quintile.solver.game import Game

DEFAULT_TURNS = 6

_CHOICES = {"words": tuple(BUILT_IN), "mode": MODES, "effort": EFFORTS, "strategy": STRATEGIES}
_LEAST = {"turns": 0, "threads": 1}


@dataclass(frozen=True)
class Options:
    """The `flags` that were given, over saved defaults. None leaves the choice to the command."""

    list_options: ListOptions
    flags: Mapping[str, Any]
    past: tuple[str, ...] = ()
    mode: Mode = "normal"
    turns: int | None = None
    strategy: str = "optimal"
    effort: Effort = "normal"
    threads: int | None = None
    high_contrast: bool = False
    json: bool = False

    @classmethod
    def resolve(cls, flags: Mapping[str, Any]) -> Self:
        saved = saved_defaults(flags)
        values = {name: _valid(name, value, f"--{name}") for name, value in flags.items()}
        for name, value in saved.items():
            values[name] = _valid(name, value, f"In {file_name(defaults_path())}, {name}")
        values["past"] = tuple(source for source in values.get("past", ()) if source != "none")
        of_list = {
            one.name: values.pop(one.name) for one in fields(ListOptions) if one.name in values
        }
        return cls(ListOptions(**of_list), flags, **values)

    def word_list(self, screen: Screen, *, past: bool = True) -> WordList:
        """Load the list, with or without the past answers, and show its notices."""
        word_list = load(self.list_options)
        for notice in word_list.notices:
            screen.notice_once(notice)
        if not (past and self.past):
            return word_list
        from quintile.history.past import past_answers

        return with_past(word_list, past_answers(self.past, word_list.spelling, screen.notice_once))

    def game(
        self, screen: Screen, words: WordList | None = None, *, turns: int = DEFAULT_TURNS
    ) -> Game:
        """The game, on `words` if they are loaded already. `turns` is only the default."""
        words = words or self.word_list(screen)
        from quintile.solver.game import Game

        return Game(words, mode=self.mode, turns=self.limit(turns), threads=self.threads)

    def coach(self, screen: Screen, words: WordList) -> Coach:
        """`words` must be without past answers, which the coach applies game by game."""
        from quintile.history.past import Past

        past = Past(self.past, words.spelling, screen.notice)
        game = self.game(screen, words)
        from quintile.coach.review import Coach

        return Coach(game, effort=self.effort, past=past.before)

    @property
    def proof_effort(self) -> Effort:
        """The effort of a command that is there to prove. A default saved for hints is not it."""
        return self.effort if "effort" in self.flags else "exact"

    def game_flags(self) -> list[str]:
        """The flags that choose the game, as they would be typed for another command."""
        typed = []
        for name in (*(one.name for one in fields(ListOptions)), "past", "mode", "turns"):
            value, flag = self.flags.get(name, []), name.replace("_", "-")
            if isinstance(value, bool):
                typed.append(f"--{flag}" if value else f"--no-{flag}")
            else:
                values = value if isinstance(value, list) else [value]
                typed += [f"--{flag} {shlex.quote(str(one))}" for one in values]
        return typed

    def limit(self, default: int = DEFAULT_TURNS) -> int:
        return default if self.turns is None else self.turns


def typed_clues(texts: Iterable[str] | None, words: WordList) -> list[Clue]:
    """Clues on allowed words. They are checked here, so that a typo never waits for the engine."""
    clues = parse_clues(texts or (), words.spelling)
    for clue in clues:
        words.word(clue.guess)
    return clues


def typed_words(texts: Iterable[str] | None) -> list[str]:
    """Words given as separate arguments, or with commas or spaces between."""
    return " ".join(texts or ()).replace(",", " ").split()


def _valid(name: str, value: Any, place: str) -> Any:
    if name in _CHOICES:
        if value.lower() not in _CHOICES[name]:
            own = " For a file of your own, use --answers." * (name == "words")
            choices = ", ".join(_CHOICES[name])
            raise InputError(f"{place} must be one of {choices}, not '{printable(value)}'.{own}")
        return value.lower()
    if name in _LEAST and value < _LEAST[name]:
        raise InputError(f"{place} must be {_LEAST[name]} or more, not {value}.")
    return value
