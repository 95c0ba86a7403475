"""The games in a file. Its content tells what kind it is, whatever its name."""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from quintile.formats.exports.logs import logged_games, saved_states
from quintile.formats.exports.messages import is_json, json_posts, parsed
from quintile.formats.exports.spreadsheets import read_sheet
from quintile.formats.findings import Finding, Post, Skipped
from quintile.formats.pastes.chats import posts_of
from quintile.formats.pastes.games import account_for, summary_scores
from quintile.formats.screenshot import image_format, read_screenshot
from quintile.played.players import with_usual_names
from quintile.played.records import BareScore, PlayedGame, Reading, Result
from quintile.support.errors import FileError, InputError, LimitError
from quintile.support.files import MAX_TEXT_BYTES, Source, decode, file_name, read_bytes
from quintile.support.text import printable
from quintile.words.wordlist import WordList

MAX_BINARY_BYTES = 100_000_000

_NO_GRID = InputError("it has a score and no grid. That counts only in a league, and is not saved.")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_TEXT_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".md")


def read_file(source: Source) -> bytes:
    """The contents of a file, or of standard input for `-`. An image or a zip may be larger."""
    with suppress(LimitError):
        data = read_bytes(source, MAX_BINARY_BYTES)
        if len(data) <= MAX_TEXT_BYTES or not is_text(data):
            return data
    raise LimitError(
        f"{file_name(source)} is over the limit of {MAX_TEXT_BYTES // 10**6} MB for a text, or "
        f"{MAX_BINARY_BYTES // 10**6} MB for an image or a zip. Split it, or give a smaller file."
    )


def is_text(data: bytes) -> bool:
    return not (image_format(data) or _is_zip(data))


def read_games(data: bytes, words: WordList) -> Reading:
    """Read a screenshot, a paste, a chat, a table or a zip of those that are text."""
    results, notices, writers = find_results(data, words, scores_count=False)
    results, writers = with_usual_names(results, writers)
    games = tuple(one for one in results if isinstance(one, PlayedGame))
    scorers = tuple(one.sender for one in results if isinstance(one, BareScore) and one.sender)
    return Reading(games, tuple(notices), tuple(writers), scorers)


def find_results(
    data: bytes, words: WordList, *, scores_count: bool = True
) -> tuple[list[Result], list[str], list[str]]:
    """A file's results, its notices and its writers. With no result, a notice is an error."""
    if image_format(data):
        return [read_screenshot(data, words)], [], []
    held = list(_contents(data, words))
    posts = [one for one in held if isinstance(one, Post)]
    results, scores, said = list[Result](), list[BareScore](), list[str]()
    by_reason: defaultdict[str, list[Skipped]] = defaultdict(list)
    for one in chain(held, account_for(posts, words.length, words.spelling), summary_scores(posts)):
        match one:
            case BareScore() if not scores_count:
                whose = f" ({printable(one.sender)})" if one.sender else ""
                by_reason[str(_NO_GRID)].append(Skipped(one.place + whose, _NO_GRID))
                scores.append(one)
            case PlayedGame() | BareScore():
                results.append(one)
            case Skipped():
                by_reason[str(one.reason)].append(one)
            case str():
                said.append(one)
    if not results and by_reason:
        raise next(iter(by_reason.values()))[0].error
    if not results:
        other = "a sheet of scores with dates" if scores_count else "clues such as CRANE bbbby"
        cause = f"No game of {words.length}-letter words was found."
        remedy = f"Give the grid that Wordle's Share button copies, or {other}."
        raise FileError(" ".join([cause, remedy, *said[:1]]))
    notices = [*map(_told, by_reason.values()), *said]
    writers = dict.fromkeys(post.sender for post in posts if post.sender)
    return [*results, *scores], notices, list(writers)


def _contents(data: bytes, words: WordList) -> Iterator[Post | Finding]:
    documents, said = list[tuple[str, Any]](), list[str]()
    for name, content in _unpacked(data) if _is_zip(data) else [("", data)]:
        text = decode(content, name or "The file", said.append)
        if _WEB_PAGE.match(text):  # as Telegram exports by default
            yield (
                f"{name or 'The file'} is a web page, so games and senders may be missed. "
                "Export the chat as JSON or text."
            )
        try:
            if is_json(text):
                documents += [(name, document) for document in parsed(text)]
                yield from saved_states(text, words)
                continue
            for one in [*logged_games(text, words)] or read_sheet(text) or posts_of(text):
                yield one._replace(file=name) if name and isinstance(one, Post) else one
        except InputError as error:
            raise error.within(f"In {name}: " if name else "") from None
    yield from chain(said, json_posts(documents))


def _told(alike: Sequence[Skipped]) -> str:
    if len(alike) == 1:
        return alike[0].error.within("Skipped a game. ").message
    places = ", ".join(dict.fromkeys(one.place for one in alike))
    opening = f"Skipped {len(alike):,} games. For each, "
    return alike[0].reason.within(opening, f" They are at {places}.").message


def _is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _unpacked(data: bytes) -> list[tuple[str, bytes]]:
    """The name and contents of each text in a zip. Nothing is written to disk."""
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if {"[Content_Types].xml", "content.xml"} & set(archive.namelist()):
                raise FileError("The file is a workbook or a document. Save it as CSV, in UTF-8.")
            members = [
                member
                for member in sorted(archive.infolist(), key=lambda member: member.filename)
                if member.filename.lower().endswith(_TEXT_SUFFIXES)
                and not member.filename.startswith("__MACOSX/")
            ]
            if sum(member.file_size for member in members) > MAX_TEXT_BYTES:
                raise LimitError(
                    f"The text in the zip is over the limit of {MAX_TEXT_BYTES // 10**6} MB once "
                    "unpacked. Export a shorter stretch of the chat."
                )
            # Only with these methods, and a size, does `zipfile` stop at the size it was told.
            if {one.compress_type for one in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile
            if not members:
                raise FileError("The zip holds no text, JSON or CSV file. Export the chat as one.")
            return [
                (file_name(one.filename), archive.open(one).read(one.file_size + 1))
                for one in members
            ]
    except (FileError, LimitError):
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise FileError(
            "The zip is damaged, locked or packed in an unusual way. Unpack it, and give the "
            "chat's own file."
        ) from None
