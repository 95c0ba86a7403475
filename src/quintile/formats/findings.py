"""What a reader finds in a file: posts, which are the messages of a chat, and then results.

Each result is kept, or named in a notice with its place.
"""

import re
from typing import NamedTuple

from quintile.played.records import Result
from quintile.rules.patterns import TILE_EMOJI
from quintile.support.errors import InputError
from quintile.support.text import visible

WORDLE_TILES, OTHER_TILES = "".join(TILE_EMOJI), "🟪🟥🟫"
HAS_TILE = re.compile(f"[{WORDLE_TILES}]")
HAS_GAME = re.compile(rf"[{WORDLE_TILES}]|(?<![\d/])[\dxX]/\d\b(?!/)|dle:? ?#?\d|_square:")

_CODE_COLORS = {"green": "🟩", "yellow": "🟨", "orange": "🟧", "blue": "🟦", "black": "⬛"}
_CODE_COLORS |= {"white": "⬜", "purple": "🟪", "red": "🟥", "brown": "🟫"}
_CHAT_CODE = re.compile(rf":(?:large\\?_)?({'|'.join(_CODE_COLORS)})(?:\\?_large)?\\?_square:")
# Any two marks pair up, since languages differ on which one opens. Inner pairs then do no harm.
_QUOTES = '"“”„«»「」『』״'
_MARK = re.compile(f"[>'‘‚{_QUOTES}]")
_QUOTATION = re.compile(
    r"(?m)^ *>(?![!_.:<]).*"
    r'|(?P<cell>(?:^ ?|(?<=[\t:,;])|(?<=\S[:,;] ))"(?:[^"]|"")*+"(?! ?\w))'
    rf"|(?<!\d)[{_QUOTES}][^{_QUOTES}]*+[{_QUOTES}]"
    r"|(?<=\w )['‘‚](?:[^'‘’‚]|\b['’]\b)*+['‘’]"
    # One that is never closed surely holds a game only if that comes straight after its mark.
    rf"|(?<=\w )[‘‚{_QUOTES}] ?Wordle.*|(?P<unclosed>(?<!\w)[‘‚{_QUOTES}])"
)
# imessage-exporter writes every version of a message.
_EARLIER_VERSIONS = re.compile(r"(?s:.*)\n *Edited .{1,60} later: ")


class Post(NamedTuple):
    """Whatever it holds is its sender's, but for what it quotes or repeats.

    `stamp` is its time as written, and `line` the number of its first line in the file. Where a
    line would not help to find it, `place` does: "message 12". `file` is its file in a zip.
    """

    sender: str | None
    text: str
    line: int = 1
    stamp: str = ""
    place: str = ""
    file: str = ""
    account: str = ""

    def place_of(self, line: int) -> str:
        place = self.place or f"line {line:,}"
        return f"{place} of {self.file}" if self.file else place


def repeated_lines(post: Post) -> dict[int, bool]:
    """Those that `>` quotes, a reaction such as `Liked “…”` repeats, or an edit replaced.

    With each comes whether that is sure. After a quote that is never closed, it is not.
    """
    text, sure, unsure = post.text, set[int](), range(0)
    if " later: " in text and (earlier := _EARLIER_VERSIONS.match(text)):
        sure.update(range(post.line, post.line + earlier[0].count("\n")))
    line, end = post.line, 0
    for found in _QUOTATION.finditer(text) if _MARK.search(text) else ():
        first = line + text.count("\n", end, found.start())
        line, end = first + found[0].count("\n"), found.end()
        if found["unclosed"]:
            unsure = unsure or range(first, first + text.count("\n", end) + 1)
        elif not found["cell"] and (HAS_GAME.search(found[0]) or found[0].lstrip()[0] == ">"):
            sure.update(range(first, line + 1))
    return dict.fromkeys(unsure, False) | dict.fromkeys(sure, True)


def quoted(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


def cleaned(text: str) -> str:
    """The text with tiles for their chat codes, and without marks that no reader sees."""
    return _CHAT_CODE.sub(lambda code: _CODE_COLORS[code[1]], visible(text))


class Skipped(NamedTuple):
    place: str
    reason: InputError
    what: str = "The game"

    @property
    def error(self) -> InputError:
        return self.reason.within(f"{self.what} at {self.place}: ")


# A string is a notice.
Finding = Result | Skipped | str
