"""The options that choose a word list and its weights."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from quintile.rules.letters import Spelling, is_word
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.words.languages import FOLDED, language_code
from quintile.words.limits import LONGEST, SHORTEST
from quintile.words.shipped import BUILT_IN, DEFAULT
from quintile.words.wordlist import WordList


@dataclass(frozen=True)
class ListOptions:
    words: Annotated[
        str | WordList,
        Option(
            f"{', '.join(BUILT_IN)}.",
            "NAME",
            "words",
            choices=tuple(BUILT_IN),
            displaces=("answers", "guesses", "language", "length"),
        ),
    ] = DEFAULT
    _: KW_ONLY
    answers: Annotated[
        str | Path | bytes | None,
        Option(
            "Your own list of answers.", "FILE", "words", file=True, displaces=("guesses", "length")
        ),
    ] = None
    guesses: Annotated[
        str | Path | None, Option("Your own list of allowed guesses.", "FILE", "words", file=True)
    ] = None
    language: Annotated[
        str | None,
        Option(
            "Make a list from a language's common words.",
            "CODE",
            "spelling",
            displaces=("words", "answers", "guesses"),
        ),
    ] = None
    length: Annotated[
        int | None,
        Option(
            f"Letters in a word, {SHORTEST} to {LONGEST}.",
            scope="words",
            displaces=("words",),
            served=range(SHORTEST, LONGEST + 1),
        ),
    ] = None
    without: Annotated[
        Sequence[str],
        Option("The game refused this word: it is no guess and no answer.", "WORD", "words"),
    ] = ()
    fold_accents: Annotated[
        bool | None,
        Option(
            "Treat é as e. The lists for es, fr and pt do so by default.",
            scope="spelling",
            displaces=("keep_letters",),
        ),
    ] = None
    keep_letters: Annotated[
        str, Option("Fold accents, but not on these letters.", "LETTERS", "spelling")
    ] = ""
    prior: Annotated[
        str | Path | None,
        Option(
            "The answers' weights: uniform, frequency or a file.",
            "PRIOR",
            "weights",
            file=True,
            keywords=("uniform", "frequency"),
        ),
    ] = None

    @property
    def spelling(self) -> Spelling:
        """As asked, or else as in the language's usual game. Files keep their accents."""
        asked, has_file = self.asked_spelling, self.answers is not None or self.guesses is not None
        if self.fold_accents is not None or asked.fold_accents or has_file:
            return asked
        if asked.language in FOLDED and not isinstance(self.words, WordList):
            return Spelling(asked.language, True, FOLDED[asked.language])
        return asked

    @property
    def asked_spelling(self) -> Spelling:
        """Letters to keep imply that the others are folded."""
        if isinstance(self.words, WordList):
            return self.words.spelling
        kept = "".join(self.keep_letters.replace(",", " ").split())
        if kept and not is_word(kept):
            raise InputError(
                f"'{printable(kept)}' is not letters alone.",
                "Give {keep_letters} letters such as ñ.",
            )
        language = "en" if self.language is None else language_code(self.language)
        return Spelling(language, bool(self.fold_accents or kept), kept)
