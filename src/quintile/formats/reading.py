"""The games in a file, whether it holds text or an image, and whose they are."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from quintile.formats.pastes import read_pastes
from quintile.formats.records import PlayedGame, Reading
from quintile.formats.screenshot import is_image, read_screenshot
from quintile.support.errors import InputError, LimitError
from quintile.support.files import MAX_TEXT_BYTES, decode, file_name, read_bytes
from quintile.support.text import printable
from quintile.words.wordlist import WordList

MAX_IMAGE_BYTES = 100_000_000
MOST_NAMES_SHOWN = 30


def read_file(source: str | Path | bytes) -> bytes:
    """The contents of a file, or of standard input for `-`. An image may be larger than a text."""
    with suppress(LimitError):
        data = source if isinstance(source, bytes) else read_bytes(source, MAX_IMAGE_BYTES)
        if len(data) <= MAX_TEXT_BYTES or is_image(data):
            return data
    name = "The file" if isinstance(source, bytes) else file_name(source)
    raise LimitError(
        f"{name} is over the limit of {MAX_TEXT_BYTES // 10**6} MB for a text, or "
        f"{MAX_IMAGE_BYTES // 10**6} MB for an image. Split it, or give a smaller file."
    )


def read_games(data: bytes, words: WordList) -> Reading:
    """Read a screenshot or pasted text; the content tells which, whatever the file's name."""
    if is_image(data):
        return Reading((read_screenshot(data, words),))
    return read_pastes(decode(data), words.length, words.spelling)


def senders(games: Iterable[PlayedGame]) -> tuple[str, ...]:
    """Who sent the games in a chat, in order of appearance."""
    return tuple(dict.fromkeys(game.sender for game in games if game.sender))


def of_player(games: Sequence[PlayedGame], player: str | None) -> tuple[PlayedGame, ...]:
    """One player's games. A chat with several senders needs the name."""
    names = senders(games)
    if not names or (player is None and len(names) == 1):
        return tuple(games)
    shown = ", ".join(f"'{printable(name, 60)}'" for name in names[:MOST_NAMES_SHOWN])
    shown += ", and more" * (len(names) > MOST_NAMES_SHOWN)
    if player is None:
        raise InputError(
            f"These games come from {len(names)} senders: {shown}.",
            "Say which one is you with {player}.",
        )
    wanted = " ".join(player.split())
    alike = [name for name in names if " ".join(name.split()).casefold() == wanted.casefold()]
    if wanted not in alike and len(alike) != 1:
        raise InputError(f"No game comes from '{printable(player, 60)}'. The senders are {shown}.")
    chosen = wanted if wanted in alike else alike[0]
    return tuple(game for game in games if game.sender == chosen)
