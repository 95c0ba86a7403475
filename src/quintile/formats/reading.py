"""The games in a file, whether it holds text or an image, and whose they are."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from quintile.formats.pastes import read_pastes
from quintile.formats.records import PlayedGame, Reading
from quintile.formats.screenshot import is_image, read_screenshot
from quintile.rules.errors import InputError
from quintile.rules.letters import printable
from quintile.words.files import decode

if TYPE_CHECKING:
    from quintile.words.wordlist import WordList

MOST_NAMES_SHOWN = 30


def read_games(data: bytes, words: "WordList") -> Reading:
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
            f"These games come from {len(names)} senders: {shown}. "
            "Say which one is you with --player NAME."
        )
    wanted = " ".join(player.split())
    alike = [name for name in names if " ".join(name.split()).casefold() == wanted.casefold()]
    if wanted not in alike and len(alike) != 1:
        raise InputError(f"No game comes from '{printable(player, 60)}'. The senders are {shown}.")
    chosen = wanted if wanted in alike else alike[0]
    return tuple(game for game in games if game.sender == chosen)
