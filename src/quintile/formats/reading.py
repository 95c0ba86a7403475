"""The games in a file. Its content tells what kind it is, whatever its name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from quintile.formats.exports.archives import is_zip, unpacked
from quintile.formats.exports.logs import logged_games, saved_states
from quintile.formats.exports.messages import is_json, json_posts, parsed
from quintile.formats.exports.spreadsheets import read_sheet
from quintile.formats.findings import Finding, Skipped
from quintile.formats.pastes.chats import posts_of
from quintile.formats.pastes.games import account_for, summary_scores
from quintile.formats.pastes.posts import Post
from quintile.formats.screenshot import image_format, read_screenshot
from quintile.played.players import with_usual_names
from quintile.played.records import BareScore, PlayedGame, Reading, Result
from quintile.support.errors import FileError, InputError, LimitError
from quintile.support.files import MAX_TEXT_BYTES, decode, file_name, read_bytes
from quintile.words.wordlist import WordList

MAX_BINARY_BYTES = 100_000_000

_NO_GRID = InputError("it has a score and no grid. That counts only in a league, and is not saved.")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)


def read_file(source: str | Path | bytes) -> bytes:
    """The contents of a file, or of standard input for `-`. An image or a zip may be larger."""
    with suppress(LimitError):
        data = source if isinstance(source, bytes) else read_bytes(source, MAX_BINARY_BYTES)
        if len(data) <= MAX_TEXT_BYTES or not is_text(data):
            return data
    name = "The file" if isinstance(source, bytes) else file_name(source)
    raise LimitError(
        f"{name} is over the limit of {MAX_TEXT_BYTES // 10**6} MB for a text, or "
        f"{MAX_BINARY_BYTES // 10**6} MB for an image or a zip. Split it, or give a smaller file."
    )


def is_text(data: bytes) -> bool:
    return not (image_format(data) or is_zip(data))


def read_games(data: bytes, words: WordList) -> Reading:
    """Read a screenshot, a paste, a chat, a table or a zip of those that are text."""
    results, notices, writers = find_results(data, words, scores_count=False)
    results, writers = with_usual_names(results, writers)
    games = tuple(one for one in results if isinstance(one, PlayedGame))
    return Reading(games, tuple(notices), tuple(writers))


def find_results(
    data: bytes, words: WordList, *, scores_count: bool = True
) -> tuple[list[Result], list[str], list[str]]:
    """A file's results, its notices and its writers. With no result, a notice is an error."""
    if image_format(data):
        return [read_screenshot(data, words)], [], []
    held = list(_contents(data, words))
    posts = [one for one in held if isinstance(one, Post)]
    results, said = list[Result](), list[str]()
    by_reason: defaultdict[str, list[Skipped]] = defaultdict(list)
    for one in chain(held, account_for(posts, words.length, words.spelling), summary_scores(posts)):
        match one:
            case BareScore() if not scores_count:
                by_reason[str(_NO_GRID)].append(Skipped(one.place, _NO_GRID))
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
    return results, notices, list(dict.fromkeys(post.sender for post in posts if post.sender))


def _contents(data: bytes, words: WordList) -> Iterator[Post | Finding]:
    documents, said = list[tuple[str, Any]](), list[str]()
    for name, content in unpacked(data) if is_zip(data) else [("", data)]:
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
