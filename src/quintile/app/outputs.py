"""The files that a request writes: tables, sheets, trees and certificates."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quintile.app.request import Request
from quintile.formats.serialize import csv_bytes, csv_text, is_table
from quintile.solver.results import Optimum, Sheet, Tree
from quintile.support.errors import FileError
from quintile.support.files import file_name
from quintile.support.outputs import Output, unwritable
from quintile.support.tabular import Tabular
from quintile.words.vocabulary import ALL, EVERYDAY

if TYPE_CHECKING:
    from quintile.game import Game, Position

Name = str | Path | None

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_SHEET_COLUMNS = ("pattern", "remaining", "probability", "guess", "mean", "proven")
_VOCABULARIES = {ALL: "", EVERYDAY: ", everyday words"}


class Outputs:
    """Each kind of file is named before the work starts, so that a bad name wastes no time.

    That gives a function to write the result with, which does nothing if the name is None.
    """

    def __init__(self, request: Request, force: bool, inputs: Sequence[object] = ()) -> None:
        self._watch, self._force, settings = request.watch, force, request.settings
        lists = (settings.answers, settings.guesses, settings.prior, settings.vocabulary)
        self._in_use = set(map(_place, (*lists, *settings.past, *inputs)))

    def claim(self, name: Name) -> None:
        """Refuse to write a file that the request reads, or one file twice."""
        if name and (place := _place(name)):
            if place in self._in_use:
                raise unwritable(name, "this command also uses it for something else")
            self._in_use.add(place)

    def table(self, name: Name, columns: Sequence[str]) -> Callable[[Tabular], None]:
        def contents(result: Tabular) -> bytes:
            notice_of_workbook(name, self._watch.notice)
            return csv_bytes(csv_text(columns, result.records()))

        return self._writer(name, "table", contents, partial(is_table, columns=columns))

    def sheet(self, name: Name, game: "Game") -> Callable[[Sheet], None]:
        from quintile.formats.sheets import is_printable_page, printable_page

        def contents(sheet: Sheet) -> bytes:
            chosen = _VOCABULARIES.get(str(game.vocabulary), ", your own words")
            about = f"The {game.words.name} list, {game.mode} mode{chosen}"
            return printable_page(sheet, about, game.words.spelling).encode()

        if _form(name, "sheet", (".html", ".csv")) == ".csv":
            return self.table(name, _SHEET_COLUMNS)
        return self._writer(name, "sheet", contents, is_printable_page)

    def tree(self, name: Name, position: "Position") -> Callable[[Tree], None]:
        from quintile.proofs.trees import SUFFIXES, TreeGame, is_written_tree, write_tree

        def contents(tree: Tree) -> bytes:
            return write_tree(tree, TreeGame.of(position), form).encode()

        form = _form(name, "tree", SUFFIXES)
        is_tree = partial(is_written_tree, candidates=position.candidates)
        return self._writer(name, "tree", contents, is_tree)

    def certificate(
        self, name: Name, position: "Position", forced: bool
    ) -> Callable[[Optimum], None]:
        from quintile.proofs.certificates import certificate_of, is_written_certificate

        contents = partial(certificate_of, position, forced=forced, watch=self._watch)
        return self._writer(name, "certificate", contents, is_written_certificate)

    def _writer(
        self, name: Name, kind: str, contents: Callable[..., bytes], is_one: Callable[[bytes], Any]
    ) -> Callable[[Any], None]:
        def objection(earlier: bytes) -> str | None:
            return None if is_one(earlier) else f"it is not an earlier {kind} of this kind"

        def write(result: object) -> None:
            if output:
                output.write(contents(result))
                self._watch.notice(f"Wrote the {kind} to {output.name}")

        self.claim(name)
        output = None if name is None else Output(name, objection, self._force)
        return write


def notice_of_workbook(name: Name, notify: Callable[[str], None]) -> None:
    if str(name).lower().endswith(_WORKBOOKS):
        notify("The table is CSV. End its name in .csv, or a spreadsheet may not open it.")


def _form(name: Name, kind: str, suffixes: Collection[str]) -> str:
    suffix = Path(name or "").suffix.lower()
    if name is not None and suffix not in suffixes:
        forms = " or ".join(suffixes)
        raise FileError(f"A {kind}'s name tells its form, so end {file_name(name)} in {forms}.")
    return suffix


def _place(name: Any) -> Path | None:
    with suppress(OSError, ValueError, RuntimeError, TypeError):  # It is no file's name.
        return Path(name).expanduser().resolve()
    return None
