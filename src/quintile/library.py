"""The application as Python calls it: what `Game` and `Position` cannot do by themselves."""

import datetime
from collections.abc import Iterable
from dataclasses import replace as changed
from os import PathLike
from pathlib import Path
from typing import IO, Any, Literal, cast

from quintile.app import drilling, leagues, playing, proving, reviewing, saved_games, trees
from quintile.app.options import Options
from quintile.app.outputs import Outputs
from quintile.app.request import Request
from quintile.coach.league import League
from quintile.coach.results import Attempt, Drill, Drills, Review
from quintile.game import Game, Position
from quintile.history.results import Saving, Stats
from quintile.played.records import PlayedGame, Reading, SavedGame, as_played
from quintile.proofs.verifier import Verdict
from quintile.puzzles.days import parse_day
from quintile.puzzles.past import Update
from quintile.solver.arguments import AnyClues, Effort, clue_texts
from quintile.solver.results import Optimum, Tree
from quintile.support.errors import FileError, InputError
from quintile.support.files import STANDARD_INPUT, Source
from quintile.support.text import printable
from quintile.support.watch import Watch, unless_stopped

File = Source | IO[Any]
Played = AnyClues | PlayedGame | SavedGame
Puzzle = datetime.date | int | str

_ITS_TREE = "Give a Tree, as in position.optimal().tree."


def load(options: Options, *, watch: Watch | None = None) -> Game:
    """The game that the options describe. The watch hears what was assumed or skipped."""
    return Request(_options(options), watch).game()


def read(file: File, game: Game | Options | None = None, *, player: str | None = None) -> Reading:
    """The games in a paste, a chat or a screenshot: a path, an open file, or the contents."""
    return reviewing.read(Request(_options(game)), _source(file), player)


def league(
    files: File | Iterable[File],
    game: Game | Options | None = None,
    *,
    since: Puzzle | None = None,
    csv: str | Path | None = None,
    scores_only: bool = False,
    force: bool = False,
    watch: Watch | None = None,
) -> League:
    """Rank the players of one chat or several. `game` grades the games that have their words."""
    is_one = isinstance(files, str | bytes) or hasattr(files, "read")
    each = files if isinstance(files, Iterable) and not is_one else [files]
    chats = list(map(_source, cast(Iterable[File], each)))
    first = None if since is None else _day(since)
    return leagues.league(Request(_options(game), watch), chats, first, csv, scores_only, force)


def review(
    game: Game | Options,
    guesses: Played,
    *,
    answer: str | None = None,
    effort: Effort | None = None,
    watch: Watch | None = None,
) -> Review:
    """Grade a game against best play: words, clues such as `crane=bygbg`, or one read or saved.

    With no `answer`, a last guess that has no colors is taken as the answer. Stopping the
    `watch` raises `KeyboardInterrupt`.
    """
    options = _options(game) if effort is None else changed(_options(game), effort=effort)
    if isinstance(guesses, SavedGame):
        options = changed(options, turns=guesses.turns)
    typed, played = _parts(guesses)
    return reviewing.review_one(Request(options, watch), typed, answer, played=played)


def verify(
    tree: Tree | str | Path,
    game: Position | Game | Options | None = None,
    *,
    watch: Watch | None = None,
) -> Verdict:
    """Check a tree, a tree file or a certificate. A certificate or a .json tree knows its game."""
    if isinstance(tree, Optimum):
        raise InputError(_ITS_TREE)
    clues = list(map(str, game.clues)) if isinstance(game, Position) else []
    options = _options(game.game if isinstance(game, Position) else game)
    puzzle, verdict = trees.verify(Request(options, watch), tree, clues)
    if isinstance(game, Position) and puzzle.clues and not clues:
        after = printable(" ".join(map(str, puzzle.clues)), 200)
        raise FileError(f"The file starts after {after}, and not from the empty board.")
    return verdict


def certify(
    position: Position | Game,
    file: str | Path,
    guess: str | None = None,
    *,
    force: bool = False,
    watch: Watch | None = None,
) -> Optimum:
    """Prove best play, or the best that starts with `guess`, and write its certificate.

    A search that is stopped returns the best found, and writes nothing.
    """
    start = _position(position)
    request, clues = Request(_options(start.game), watch), clue_texts(start.clues)
    optimum = proving.optimal(request, clues, guess, certificate=_path(file), force=force).result
    return unless_stopped(optimum, request.watch) if optimum.proven else optimum


def read_tree(file: str | Path, game: Game | Options | None = None) -> Tree:
    """The tree in a file, which must be valid for the game. As a strategy, `bench` can play it."""
    return trees.strategy_in(Request(_options(game)), file)[0]


def write_tree(
    tree: Tree, position: Position | Game, file: str | Path, *, force: bool = False
) -> None:
    """Write the tree of a position, or of a game's empty board, as .txt, .json or .dot."""
    if not isinstance(tree, Tree):
        raise InputError(_ITS_TREE)
    start = _position(position)
    write = Outputs(Request(Options()), force).tree(_path(file), start)
    if fault := verify(tree, start).fault:
        raise InputError(f"The tree is not for this position, and was not written. {fault}")
    write(tree)


class History:
    """The saved games, which the command line and the pages share. `game` reads and grades them."""

    def __init__(self, game: Game | Options | None = None) -> None:
        self._options = _options(game)

    def games(self) -> tuple[SavedGame, ...]:
        """Oldest first."""
        return saved_games.list_games().games

    def save(
        self,
        guesses: Played,
        *,
        answer: str | None = None,
        number: Puzzle | None = None,
        replace: bool = False,
    ) -> Saving:
        """Save a game under its puzzle's number, or today's."""
        typed, played = _parts(guesses)
        day = None if number is None else parse_day(_day(number))
        return reviewing.save(Request(self._options), typed, answer, day, replace, played)

    def import_games(
        self, file: File, *, player: str | None = None, replace: bool = False
    ) -> Saving:
        """Save the games in an export, a chat or a screenshot."""
        return saved_games.import_games(Request(self._options), _source(file), player, replace)

    def export(
        self,
        file: str | Path | None = None,
        *,
        format: Literal["csv", "json"] | None = None,
        force: bool = False,
    ) -> str:
        """Every game as text, which is also written to `file` if one is named."""
        name = file or STANDARD_INPUT
        return saved_games.export_games(Request(self._options), name, format, force).text

    def delete(self, *puzzles: Puzzle) -> int:
        """Delete the games of these numbers or dates, and count them."""
        return saved_games.delete_games(list(map(_day, puzzles))).deleted

    def stats(self, *, grade: bool = True, watch: Watch | None = None) -> Stats:
        """Without `grade` it is quick, and counts only the grades that are known already."""
        return saved_games.stats(Request(self._options, watch), grade=grade)

    def drills(
        self,
        clues: AnyClues = (),
        *,
        habit: str | None = None,
        seed: int | None = None,
        top: int = 10,
        watch: Watch | None = None,
    ) -> Drills:
        """Positions to practice: the `top` costliest and five made-up ones, or that of `clues`."""
        return drilling.drills(Request(self._options, watch), clue_texts(clues), habit, seed, top)

    def attempt(
        self, drill: Drill, guess: str, *, reveal: bool = False, watch: Watch | None = None
    ) -> Attempt:
        """Grade a guess in one of the `positions` that `drills` gave."""
        if not isinstance(drill, Drill):
            raise InputError("Give one position, as in history.drills().positions[0].")
        options = changed(self._options, mode=drill.mode, turns=drill.turns)
        return drilling.attempt(Request(options, watch), guess, drill.clues, drill.number, reveal)

    def update(self, *, source: str | None = None, watch: Watch | None = None) -> Update:
        """Fetch the missing answers of past puzzles, from the Times or the address `source`."""
        return playing.update(Request(self._options, watch), source)

    def answer(self, puzzle: Puzzle, *, fetch: bool = False, source: str | None = None) -> str:
        """The stored answer of a past puzzle, by its number or date. `fetch` gets a missing one."""
        fetch = fetch or source is not None
        return playing.past_answer(parse_day(_day(puzzle)), fetch=fetch, source=source)


def _options(game: Game | Options | None) -> Options:
    if isinstance(game, Game):
        return Options(**game.settings())
    if not isinstance(game, Options | None):
        raise InputError(f"Give a Game or Options, not a {type(game).__name__}.")
    return game or Options()


def _position(start: Position | Game) -> Position:
    if not isinstance(start, Position | Game):
        raise InputError("Give a Game on one board, or one of its positions.")
    return start.start() if isinstance(start, Game) else start


def _path(file: str | Path) -> Path:
    if not isinstance(file, str | PathLike):
        raise FileError(f"Give the path of a file to write, not a {type(file).__name__}.")
    return Path(file)


def _source(file: File) -> Source:
    """A path, or the contents. No path has a line break, so such a text is the contents."""
    if isinstance(file, str) and "\n" in file:
        return file.encode(errors="replace")
    if isinstance(file, Source) or not hasattr(file, "read"):
        return cast(Source, file)  # Reading refuses whatever else it is.
    try:
        contents: str | bytes = file.read()
    except UnicodeDecodeError as error:
        raise FileError(
            f"The open file is not {error.encoding} text. Give its path, or open it with 'rb'."
        ) from None
    return contents.encode(errors="replace") if isinstance(contents, str) else contents


def _day(puzzle: Puzzle) -> str:
    """The time of a `datetime`, or of a data frame's timestamp, does not matter."""
    return str(puzzle.date() if isinstance(puzzle, datetime.datetime) else puzzle)


def _parts(guesses: Played) -> tuple[list[str], PlayedGame | None]:
    if isinstance(guesses, PlayedGame | SavedGame):
        return [], as_played(guesses) if isinstance(guesses, SavedGame) else guesses
    if not isinstance(guesses, Iterable):
        raise InputError(
            "Give words, clues, or one game that was read or saved, as in read(file).games[0], "
            f"not a {type(guesses).__name__}."
        )
    return clue_texts(guesses), None
