"""The parts that requests share. Every field is bounded, and none names a file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field

from quintile.rules.modes import Mode
from quintile.variants.boards import SPARE_TURNS
from quintile.variants.clues import MAX_BOARDS
from quintile.words.languages import language_code
from quintile.words.limits import LONGEST, SHORTEST
from quintile.words.load import DEFAULT, ListOptions, load

MAX_ROWS = 100

Text = Annotated[str, Field(max_length=100)]
Texts = Annotated[tuple[Text, ...], Field(max_length=MAX_ROWS)]
ClueText = Annotated[str, Field(max_length=100 + MAX_BOARDS * 2 * LONGEST)]
Top = Annotated[int, Field(ge=1, le=100)]
PastSource = Literal["nyt", "history"]
# Deeper searches take minutes and a large memo, so only the command line offers them.
BoundedEffort = Literal["quick", "normal"]


class Ask(BaseModel):
    """A request. A misspelled field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Setup(Ask):
    """A game, named as the command line's options name it. `upload` comes from POST /lists."""

    words: Text = DEFAULT
    upload: Text | None = None
    language: Text | None = None
    length: Annotated[int, Field(ge=SHORTEST, le=LONGEST)] | None = None
    fold_accents: bool = False
    keep_letters: Text = ""
    past: Annotated[tuple[PastSource, ...], Field(max_length=2)] = ()
    mode: Mode = "normal"
    boards: Annotated[int, Field(ge=1, le=MAX_BOARDS)] = 1
    turns: Annotated[int, Field(ge=0, le=MAX_ROWS)] | None = Field(
        default=None, description="The limit: boards + 5 if left out, and none if 0."
    )

    @classmethod
    def of_options(
        cls, options: ListOptions, past: Sequence[str], mode: Mode
    ) -> tuple[Self, list[str]]:
        """The setup nearest to the command line's options, and the files that it leaves out."""
        load(replace(options, answers=None, guesses=None, prior=None))
        named = tuple(source for source in get_args(PastSource) if source in past)
        files = [options.answers, options.guesses, options.prior]
        setup = cls(
            words=options.words,
            language=options.language and language_code(options.language),
            length=options.length,
            fold_accents=options.spelling.fold_accents,
            keep_letters=options.keep_letters,
            past=named,
            mode=mode,
        )
        return setup, [str(one) for one in (*files, *past) if one and one not in named]

    @property
    def limit(self) -> int:
        return self.boards + SPARE_TURNS if self.turns is None else self.turns

    def list_options(self) -> ListOptions:
        return ListOptions(
            self.words,
            language=self.language,
            length=self.length,
            fold_accents=self.fold_accents,
            keep_letters=self.keep_letters,
        )


class GameAsk(Ask):
    game: Setup = Setup()


class PositionAsk(GameAsk):
    clues: tuple[ClueText, ...] = Field(default=(), max_length=MAX_ROWS, examples=[["crane=bygbg"]])


class SearchAsk(PositionAsk):
    effort: BoundedEffort = "normal"


# For the schema of a route that takes a file or a text as it is.
RAW_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
