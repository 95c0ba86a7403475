"""Pasted text as a stream of tokens: senders, headers, rows of tiles, and other text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from quintile.formats.pastes.chats import message_start, untimed_sender
from quintile.rules.clues import split_clues
from quintile.rules.letters import is_word, letters
from quintile.rules.patterns import TILE_EMOJI, looks_like_pattern

# No header, word or clue is longer, so the rest of a stretch of text is never looked at.
LONGEST_TEXT = 300


@dataclass(frozen=True, slots=True)
class Sender:
    name: str


@dataclass(frozen=True, slots=True)
class Header:
    """`Wordle 1,234 4/6*`. `rows` is what its score calls for, if it has one."""

    line: int
    number: int | None
    rows: int | None
    lost: bool
    hard: bool


@dataclass(frozen=True, slots=True)
class Tiles:
    """A row's colors, with the text on either side. A `typed` row has letters for colors."""

    line: int
    tiles: str
    before: str
    after: str
    typed: bool = False


class OtherGame:
    """The title of another puzzle, or a row in colors that Wordle does not use."""


Token = Sender | Header | Tiles | OtherGame | str

_CODE_COLORS = {"green": "🟩", "yellow": "🟨", "orange": "🟧", "blue": "🟦", "black": "⬛"}
_CODE_COLORS |= {"white": "⬜", "purple": "🟪", "red": "🟥", "brown": "🟫"}
_CHAT_CODE = re.compile(rf":(?:large\\?_)?({'|'.join(_CODE_COLORS)})(?:\\?_large)?\\?_square:")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")

_WORDLE_TILES, _OTHER_TILES = "".join(TILE_EMOJI), "🟪🟥🟫"
_TILE = f"[{_WORDLE_TILES}{_OTHER_TILES}]"
_PIECE = re.compile(
    rf"""
    (?P<tiles> {_TILE} (?: (?:[ ]{_TILE})++ (?!{_TILE}) | {_TILE}*+ ) )
    | (?<![a-z/]) (?:wordle|scoredle) [ ]{{0,3}} (?=[\#\dx])
      (?: \#? (?P<number> \d\d?[,.'’ ]\d{{3}} | \d{{1,5}} ) (?![\d/]|[,.]\d) )?
      (?: (?: [^\w\n{_WORDLE_TILES}] | :\w{{1,30}}: ){{0,12}}
          (?P<score>[1-9]\d?|x) / (?P<limit>[1-9]\d?) (?![\d/]) \\? (?P<stars>\**) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MAYBE_PIECE = re.compile(f"[{_WORDLE_TILES}{_OTHER_TILES}]|[dD][lL][eE]")
_OTHER_TITLE = re.compile(
    r"#\d|[a-z)] [\d,.]{1,6} [\dX]/\d\b|\b(?![Ww]ordle)[A-Z]\w{1,12}dle\W{1,3}\d|^Connections\b"
)
_MAYBE_TYPED = re.compile(r"\w(?:\s*=|[:,;\s]+[bgnwxy012._-]{3})", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"^(?:\d\d?[.):]?|[-*•])\s+")


def scan(text: str, length: int) -> Iterator[Token]:
    """The tokens of the text. A line with nothing of a game in it is its own token."""
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    text = _CHAT_CODE.sub(lambda code: _CODE_COLORS[code[1]], text)
    timed = False
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.lstrip("> \t").rstrip()
        if not line:
            continue
        if len(line) == length and not line.strip(_WORDLE_TILES):  # by far the commonest line
            yield Tiles(number, line, "", "")
            continue
        if start := message_start(line):
            timed, (name, line) = True, start
            yield Sender(name)
        found = _PIECE.finditer(line) if _MAYBE_PIECE.search(line) else ()
        pieces = [piece for piece in found if piece.lastgroup]
        if not pieces:
            yield from _plain_line(line[:LONGEST_TEXT], number, length)
            continue
        lead = line[: pieces[0].start()][-LONGEST_TEXT:]
        if not pieces[0]["tiles"]:
            if not timed and (untimed := untimed_sender(lead)):
                yield Sender(untimed)
        elif _OTHER_TITLE.search(lead):
            yield OtherGame()
        yield from _game_line(line, pieces, number, length)


def _plain_line(line: str, number: int, length: int) -> Iterator[Token]:
    if _MAYBE_TYPED.search(line) and (clues := _typed_clues(line, length)):
        for word, pattern in clues:
            yield Tiles(number, pattern, word, "", typed=True)
    else:
        yield OtherGame() if _OTHER_TITLE.search(line) else line


def _typed_clues(line: str, length: int) -> list[tuple[str, str]]:
    """The clues on a line of nothing else. One mistyped half still counts, to be reported."""
    clues = []
    for word, pattern in split_clues(re.split("[,;]", _ROW_NUMBER.sub("", line))):
        if not pattern or not is_word(word):
            return []
        signs = (len(letters(word)) == length, len(pattern) == length, looks_like_pattern(pattern))
        if sum(signs) < 2 or not (looks_like_pattern(pattern) or "=" in line):
            return []
        if not all(signs) and not any(map(str.isalpha, pattern)):
            return []  # "great ..." is chat
        clues.append((word, pattern))
    return clues


def _game_line(line: str, pieces: list[re.Match[str]], number: int, length: int) -> Iterator[Token]:
    starts = [0, *(piece.end() for piece in pieces)]
    ends = [*(piece.start() for piece in pieces), len(line)]
    texts = [line[start:end][:LONGEST_TEXT] for start, end in zip(starts, ends, strict=True)]
    for piece, before, after in zip(pieces, texts, texts[1:], strict=False):
        if not piece["tiles"]:
            yield _header(piece, before, number)
            continue
        tiles = piece["tiles"].replace(" ", "")
        if any(tile in tiles for tile in _OTHER_TILES):
            yield OtherGame()
        elif len(tiles) % length:
            yield Tiles(number, tiles, before, after)
        else:  # Rows run together when their line breaks are lost.
            for start in range(0, len(tiles), length):
                first, last = start == 0, start + length == len(tiles)
                yield Tiles(number, tiles[start : start + length], before * first, after * last)


def _header(piece: re.Match[str], before: str, line: int) -> Header:
    score = (piece["score"] or "").lower()
    # Stars that close Markdown's bold or italics are not the star of hard mode.
    opened = len(before) - len(before.rstrip("*"))
    return Header(
        line=line,
        number=int(re.sub(r"\D", "", piece["number"])) if piece["number"] else None,
        rows=int(piece["limit"] if score == "x" else score) if score else None,
        lost=score == "x",
        hard=len(piece["stars"] or "") > opened,
    )
