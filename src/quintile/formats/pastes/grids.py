"""Where each game starts and ends in a chat's messages: its header, its rows, the text below."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from quintile.formats.findings import OTHER_TILES, WORDLE_TILES, Post, repeated_lines
from quintile.formats.pastes.openings import days_of
from quintile.puzzles.days import puzzle_date
from quintile.rules.clues import split_clues
from quintile.rules.letters import is_word, letters
from quintile.rules.modes import USUAL_TURNS
from quintile.rules.patterns import GREEN, TILE_EMOJI, looks_like_pattern
from quintile.support.dates import MONTH

# No header, word or clue is longer, so the rest of a stretch of text is never looked at.
_LONGEST_TEXT, _MOST_LINES_BELOW = 300, 24
_GREENS = {tile for tile, color in TILE_EMOJI.items() if color == GREEN} | set("gG2")
_JOINERS = re.compile("[\u200c\u200d\ufe0e\ufe0f]")
_TILE = f"[{WORDLE_TILES}{OTHER_TILES}]"
_NUMBER = r"(?: \d\d?[,.'’ ٬،，]\d{3} | \d{1,5} ) (?![\d/]|[,.]\d|-\d\d?-)"
_GAP = rf"(?: [^\w\n{WORDLE_TILES}] | :\w{{1,30}}: | \d{{4}}-\d\d-\d\d | \(\w{{1,9}}\) ){{0,12}}"
_BEFORE_NUMBER = r"[ :–—-]{0,3} (?: \(? (?:archive|replay|puzzle|n[or°º]\.?) \)? [ :–—-]{0,3} )?"
_PIECE = re.compile(
    rf"""
    (?P<tiles> {_TILE} (?: (?:[ ]{_TILE})++ (?!{_TILE}) | {_TILE}*+ ) )
    | (?: (?<![a-z/]) (?P<wordle>wordle|scoredle) {_BEFORE_NUMBER} (?=[\#\dx])
        | (?<=[^\s\d:,;.-]) [ ] (?=\#? {_NUMBER} {_GAP} (?:\d\d?|x)/\d ) )
      (?: \#? (?! \d\d?[ ]{MONTH} ) (?P<number> {_NUMBER} ) )?
      (?: {_GAP} (?P<score>(?!0)\d\d?|x) / (?P<limit>(?!0)\d\d?) (?![\d/])
          (?P<stars> \\?\*+ | [ ]{{1,3}}\\?\*(?![\w*]) )? )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MAYBE_PIECE = re.compile(rf"{_TILE}|[dD][lL][eE]|/\d")
_TIMES = re.compile(r"(?:(?:the )?(?:nyt|new york times) )?(?:wordle|scoredle)", re.IGNORECASE)
_TITLE_WORD = re.compile(r"""[#*_"“(]*([^\W\d_](?:[\w'’.&-]*\w)?)\)?""")
_OTHER_TITLE = re.compile(
    r"#\d|[a-z)] [\d,.]{1,6} [\dX]/\d\b|\b(?![Ww]ordle)[A-Z]\w{1,12}dle\W{1,3}\d|^Connections\b"
)
_MAYBE_TYPED = re.compile(r"\w(?:\s*=|[:,;\s]+[bgnwxy012._-]{3})", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"^(?:\d\d?[.):]?|[-*•])\s+")
_SCORE_LINE = re.compile(r"(?:guesses|tries|score): *([1-6])(?:/6)?", re.IGNORECASE)


@dataclass(slots=True)
class Tiles:
    """A row's colors, with the text on either side. A `typed` row has letters for colors."""

    line: int
    tiles: str
    before: str = ""
    after: str = ""
    typed: bool = False


@dataclass(slots=True)
class Grid:
    """What a header such as `Wordle 1,234 4/6*` says, the rows, and the lines of text `below`.

    `turns` are the rows that the score calls for. A puzzle of the Times has no `title`. One with
    no header has "?" if another puzzle's title is above it.
    """

    post: Post
    line: int
    number: int | None = None
    turns: int | None = None
    lost: bool = False
    hard: bool = False
    title: str | None = None
    quoted: bool = False
    maybe_quoted: bool = False
    in_prose: bool = False
    rows: list[Tiles] = field(default_factory=list)
    below: list[str] = field(default_factory=list)

    @property
    def headed(self) -> bool:
        return self.number is not None or self.turns is not None

    @property
    def foreign(self) -> bool:
        """Whether the game does not even call itself a Wordle."""
        return "wordle" not in (self.title or "wordle").lower()

    @property
    def awaits_rows(self) -> bool:
        return len(self.rows) < (self.turns or 0)

    def won(self, length: int) -> bool:
        last = self.rows[-1].tiles if self.rows else ""
        return len(last) == length and _GREENS.issuperset(last)

    def takes(self, row: Tiles, length: int) -> bool:
        """Whether the row belongs to this game rather than starting another."""
        if not self.rows:
            return True
        if self.won(length) or row.typed != self.rows[-1].typed:
            return False
        if (gap := row.line - self.rows[-1].line) <= 1 or self.turns:
            return gap <= 1 or self.awaits_rows
        # With no score to go by, a gap ends the game, unless all its rows are spaced out.
        spaced = len(self.rows) == 1 or self.rows[1].line - self.rows[0].line >= gap
        return spaced and len(self.rows) < USUAL_TURNS


def find_grids(posts: Iterable[Post], length: int) -> list[Grid]:
    """Every header and every row of the posts is in one of these."""
    grids: list[Grid] = []
    grid: Grid | None = None
    for post in posts:
        # Some chats put the name before every line of a message.
        if grid and not (grid.awaits_rows and post.sender == grid.post.sender and not post.place):
            grid = None
        title, repeated = None, repeated_lines(post)
        for token in _tokens(post, length):
            match token:
                case Tiles():
                    if not grid or not grid.takes(token, length):
                        grid = Grid(post, token.line, title=None if token.typed else title)
                        grids.append(grid)
                    grid.rows.append(token)
                    grid.below.clear()
                case Grid():
                    grid, title = token, None
                    grids.append(grid)
                case None if not (grid and grid.awaits_rows and grid.post is post):
                    grid, title = None, "?"
                case str() if grid and not grid.rows and (score := _SCORE_LINE.fullmatch(token)):
                    grid.turns = grid.turns or int(score[1])  # as archives write it
                case str() if grid and len(grid.below) < _MOST_LINES_BELOW:
                    grid.below.append(token)
            if repeated and grid and grid.post is post and grid.line in repeated:
                grid.quoted, grid.maybe_quoted = repeated[grid.line], True
    return grids


def _tokens(post: Post, length: int) -> Iterator[Grid | Tiles | str | None]:
    """Headers, rows and plain lines; and None for another puzzle's title, or its colors."""
    for number, raw in enumerate(post.text.split("\n"), post.line):
        if len(raw) == length and not raw.strip(WORDLE_TILES):  # by far the commonest line
            yield Tiles(number, raw)
            continue
        if not (line := raw and _JOINERS.sub("", raw).lstrip("> \t").rstrip()):
            continue
        found = _PIECE.finditer(line) if _MAYBE_PIECE.search(line) else ()
        if pieces := [one for one in found if one["tiles"] or one["number"] or one["score"]]:
            yield from _game_tokens(line, pieces, post, number, length)
        elif _MAYBE_TYPED.search(line := line[:_LONGEST_TEXT]) and (clues := _clues(line, length)):
            yield from (Tiles(number, pattern, word, typed=True) for word, pattern in clues)
        else:
            yield None if _OTHER_TITLE.search(line) else line


def _clues(line: str, length: int) -> list[tuple[str, str]]:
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


def _game_tokens(
    line: str, pieces: list[re.Match[str]], post: Post, number: int, length: int
) -> Iterator[Grid | Tiles | None]:
    starts = [0, *map(re.Match.end, pieces)]
    ends = [*map(re.Match.start, pieces), len(line)]
    texts = [line[start:end][:_LONGEST_TEXT] for start, end in zip(starts, ends, strict=True)]
    if pieces[0]["tiles"] and _OTHER_TITLE.search(texts[0]):
        yield None
    for piece, before, after in zip(pieces, texts, texts[1:], strict=False):
        if not (tiles := (piece["tiles"] or "").replace(" ", "")):
            yield _headed_grid(piece, before, post, number)
        elif any(tile in tiles for tile in OTHER_TILES):
            yield None
        elif len(tiles) % length or len(tiles) == length:
            yield Tiles(number, tiles, before, after)
        else:  # Rows run together when their line breaks are lost.
            yield from (Tiles(number, row) for row in re.findall("." * length, tiles[:-length]))
            yield Tiles(number, tiles[-length:], after=after)


def _headed_grid(piece: re.Match[str], before: str, post: Post, line: int) -> Grid:
    grid = Grid(post, line, lost=piece["score"] in ("x", "X"))
    if piece["score"]:
        grid.turns = int(piece["limit" if grid.lost else "score"])
    if piece["number"]:
        grid.number = int("".join(filter(str.isdecimal, piece["number"])))
        if title := _title(before, piece["wordle"]):
            day = puzzle_date(grid.number)
            dated = any(abs((one - day).days) <= 1 for one in days_of(post.stamp, day.year))
            grid.title = None if dated else title
    # Stars that close Markdown's bold or italics are not the star of hard mode.
    grid.hard = (piece["stars"] or "").count("*") > len(before) - len(before.rstrip("*"))
    grid.in_prose = before.endswith(" ") and before[-2:-1].islower()
    return grid


def _title(before: str, wordle: str | None) -> str | None:
    """The run of capitalized words before the number, or else the one word that is there."""
    if wordle and not before.strip():
        return None
    *earlier, last = before.split(" ")
    if wordle and (last or wordle[0].islower()):
        earlier = []
    matches = takewhile(bool, map(_TITLE_WORD.fullmatch, reversed(earlier)))
    run = list(takewhile(lambda word: word[0].isupper(), (one[1] for one in matches if one)))
    title = " ".join([*reversed(run), wordle or last.strip('#*_"“')])
    return None if _TIMES.fullmatch(title) else title or "?"
