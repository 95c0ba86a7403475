"""A text as the posts of a chat. Its layout is the shape of head that repeats before its games.

A line that only may be a head ends the post before it, and opens one of nobody's: an unknown
sender is never taken for the one before.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain, pairwise

from quintile.formats.pastes.heads import (
    LONGEST_HEAD,
    SCORE,
    Head,
    HeadShape,
    as_name,
    heads_at,
    label,
    looks_like_a_name,
)
from quintile.formats.pastes.posts import HAS_TILE, WORDLE_TILES, Post, Reach, cleaned
from quintile.formats.pastes.stamps import ANCHOR, is_dated

Readings = Mapping[int, Sequence[Head]]

_DIGIT = re.compile(r"\d")
_HEADER = re.compile(r"wordle ?#?(\d\d?\D\d{3}|\d+)|\d [\dx]/\d\b(?!/)", re.IGNORECASE)
_DASHED = re.compile(r"([^:]{1,80}?) [-–—|] (?=Wordle)")
_FORWARDED = re.compile(r"\W{0,3}(?:forwarded|in reply to|replying to)\b", re.IGNORECASE)


def posts_of(text: str) -> list[Post]:
    """The posts of a chat. Any other text is one post, with no sender."""
    lines = cleaned(text).splitlines()
    if all(line.startswith(">") for line in lines if line):  # a whole chat may be quoted
        lines = [line[1:] for line in lines]
    worded = [at for at, line in enumerate(lines) if line.strip(WORDLE_TILES)]
    readings = {
        at: heads for at in worded if _DIGIT.search(lines[at]) and (heads := heads_at(lines, at))
    }
    games = [at for at in worded if _HEADER.search(lines[at], 0, 2 * LONGEST_HEAD)]
    leading = _before_games(lines, readings)
    layout = _layout(readings, leading, len(games))
    unstamped = [at for at in games if at not in readings]
    labels, bare = _labels(lines, unstamped, readings), _bare_names(lines, unstamped)
    if not labels and _name_the_players(lines, games, bare):
        labels = bare
    telling = {at for at in leading if any(map(_is_telling, readings[at]))}
    stamped = (at for at in games if at not in telling and _has_stamp_before_header(lines[at]))
    doubtful = {*labels, *bare, *stamped}
    led = sum(any(head.shape in layout for head in readings[at]) for at in leading)
    if layout and led >= len(labels):
        starts = _timed_starts(lines, worded, readings, layout, doubtful)
    else:
        starts = _untimed_starts(lines, worded, readings, labels, doubtful)
    return list(_cut(lines, starts))


def _has_stamp_before_header(line: str) -> bool:
    header = _HEADER.search(line)
    return bool(header and ANCHOR.search(line, 0, header.start()))


def _before_games(lines: Sequence[str], readings: Readings) -> list[int]:
    """The lines with a stamp that have a game after them, and before the next such line."""
    return [
        at
        for at, end in pairwise([*readings, len(lines)])
        if HAS_TILE.search(text := "".join(lines[at:end])) or SCORE.search(text)
    ]


def _layout(readings: Readings, leading: Sequence[int], games: int) -> set[HeadShape]:
    """The shapes with the best claim, and any of another export that was joined to the file."""
    names: defaultdict[HeadShape, Counter[str]] = defaultdict(Counter)
    for head in (head for heads in readings.values() for head in heads):
        if head.shape and head.name:
            names[head.shape][head.name] += 1
    before = [head for at in leading for head in readings[at] if head.shape]
    votes = Counter(head.shape for head in before)

    opening = {head.shape for head in readings.get(0, ())}
    firm_heads = sum(names[one].total() for one in names if one.firm and not one.words)

    def credible(shape: HeadShape) -> bool:
        either = votes[shape._replace(apart=True)] + votes[shape._replace(apart=False)]
        if shape.words and 2 * either <= games and not shape.joint.endswith("d"):
            return False
        if shape.firm:
            repeats = votes[shape] > 0 or names[shape].total() > 1
            return repeats or shape in opening or shape.joint.endswith("d")
        if names[shape].total() <= firm_heads and len(names[shape]) == names[shape].total():
            return False
        likely = sum(times for name, times in names[shape].items() if looks_like_a_name(name))
        several = len(names[shape]) > 1 or shape.joint.startswith("\n")
        return votes[shape] > 0 and several and 2 * likely >= names[shape].total()

    def claim(shape: HeadShape) -> tuple[int, bool, int]:
        """Names recur, where remarks seldom do."""
        recurring = (names[shape].total() - len(names[shape])) * (len(names[shape]) > 1)
        return votes[shape] * (1 + shape.firm), shape.firm, recurring

    claims = {shape: claim(shape) for shape in names if credible(shape)}
    strongest = max(claims.values(), default=None)
    best = {shape for shape, its in claims.items() if its == strongest}
    dated = {
        head.shape
        for head in before
        if head.shape and head.shape.firm and (head.shape in best or is_dated(head.stamp))
    }
    return best | dated | {shape._replace(apart=True) for shape in best if not shape.firm}


def _timed_starts(
    lines: Sequence[str],
    worded: Sequence[int],
    readings: Readings,
    layout: set[HeadShape],
    doubtful: Container[int],
) -> Iterator[tuple[int, Head, Reach]]:
    fitting = {at: [one for one in heads if one.shape in layout] for at, heads in readings.items()}
    known = {heads[0].name for heads in fitting.values() if len(heads) == 1}
    exported = all(one.firm and not one.name_first and one.joint.endswith("d") for one in layout)
    dashes = [f" {one.joint} " for one in layout if one.name_first and one.joint in "-–—|·•"]
    reach: Reach = "all" if exported else "run"
    names_above = {at - 1 for at, heads in fitting.items() for one in heads if one.name_at == -1}
    nobody = Head(None, None, "")
    current, taken = nobody, -1
    for at in worded:
        line, heads = lines[at].strip(), readings.get(at, ())
        if at == taken or at in names_above:
            continue
        if not fitting.get(at) and exported and not any(map(_is_telling, heads)):
            heads = ()  # an export dates each message, so this is a remark that names an hour
        chosen = fitting.get(at) or _of_known(heads, known)
        unseen = not exported and (line in known or any(dash in line for dash in dashes))
        if chosen and chosen[0].name == chosen[-1].name:
            current, taken = chosen[0], at + chosen[0].name_at
            current = current._replace(name=None) if _relays(current, known) else current
        elif heads and _continues(lines, at, heads, layout):
            current = nobody._replace(name=current.name, stamp=current.stamp)
        elif heads:
            current = nobody._replace(stamp=heads[0].stamp, rest=line)
        elif (at in doubtful or unseen or _FORWARDED.match(line)) and not HAS_TILE.match(line):
            current = nobody._replace(rest=line)
        else:
            continue
        yield at, current, reach


def _of_known(heads: Sequence[Head], known: set[str | None]) -> list[Head]:
    """A head out of the layout counts if its name is known, and the line can name nobody else."""
    named = [head for head in heads if head.shape and (head.shape.firm or not head.shape.words)]
    return named if all(head.name in known for head in named) else []


def _is_telling(head: Head) -> bool:
    shape = head.shape
    return (
        bool(shape and shape.joint.endswith("d"))
        or is_dated(head.stamp)
        or bool(shape and shape.firm and shape.joint.startswith(("[", "]", "—")))
    )


def _relays(head: Head, known: set[str | None]) -> bool:
    """Whether the message passes on another's: it starts with a head or a name of its own."""
    rest = head.rest.strip()
    if _FORWARDED.match(rest):
        return True
    if ": " not in f"{rest} ":
        return False
    inner = [*heads_at([rest], 0), label(rest)]
    return any(
        one and one.shape and one.name != head.name and (one.name in known or _is_telling(one))
        for one in inner
    )


def _continues(
    lines: Sequence[str], at: int, heads: Sequence[Head], layout: set[HeadShape]
) -> bool:
    """Whether a bare time marks the same sender's next message, as in Slack and Discord."""
    if not all(shape.name_first for shape in layout) or not ANCHOR.match(heads[0].stamp.strip("[")):
        return False
    if heads[0].stamp != lines[at].strip():
        return False
    bracketed = heads[0].stamp.startswith("[") and all(shape.firm for shape in layout)
    return bracketed or (bool(lines[at - 1]) and not lines[at - 1].strip(WORDLE_TILES + "\ufe0f"))


def _labels(lines: Sequence[str], games: Sequence[int], readings: Readings) -> dict[int, Head]:
    """Each `Name:` that stands before a game's header, on its line or alone on the one above."""
    found = {}
    for at in games:
        above = at - 1 - (at > 1 and not lines[at - 1].strip())
        if (head := label(lines[at])) and not lines[at].startswith(">"):
            found[at] = head
        elif (
            at and above not in readings and (head := label(lines[above])) and not head.rest.strip()
        ):
            found[above] = head
    # `Lucky today:` is a remark, unless it recurs or stands among names.
    names = [head.name or "" for head in found.values()]
    return found if len(set(names)) < len(names) or any(map(looks_like_a_name, names)) else {}


def _bare_names(lines: Sequence[str], games: Sequence[int]) -> dict[int, Head]:
    """What may be a name: before a dash and a header, or between an empty line and a header."""
    found = {}
    for at in games:
        apart = at == 1 or (at > 1 and not lines[at - 2].strip())
        if dashed := _DASHED.match(lines[at]):
            place, text, rest = at, dashed[1], lines[at][dashed.end() :]
        else:
            place, text, rest = at - 1, lines[at - 1][:LONGEST_HEAD] * apart, ""
        if text and (name := as_name(text)) and looks_like_a_name(name):
            found[place] = Head(None, name, "", rest)
    return found


def _name_the_players(lines: Sequence[str], games: Sequence[int], bare: Mapping[int, Head]) -> bool:
    """Whether every Wordle has a bare name before it, and some puzzle has two."""
    players = defaultdict(set)
    for at in games:
        if (header := _HEADER.search(lines[at])) and header[1]:
            if not (head := bare.get(at) or bare.get(at - 1)):
                return False
            players[header[1]].add(head.name)
    return any(len(names) > 1 for names in players.values())


def _untimed_starts(
    lines: Sequence[str],
    worded: Sequence[int],
    readings: Readings,
    labels: Mapping[int, Head],
    doubtful: Container[int],
) -> Iterator[tuple[int, Head, Reach]]:
    known = {head.name for head in labels.values()}
    for at in worded:
        line = lines[at]
        if at in labels:
            yield at, labels[at], "first"
        elif known and not line.startswith(">") and (head := label(line)) and head.name in known:
            # Its line need not hold the game, but another's words must not come between.
            yield at, head, "first"
        elif known and at in doubtful:
            yield at, Head(None, None, "", line), "first"
        elif (heads := readings.get(at)) and (known or is_dated(heads[0].stamp)):
            yield at, Head(None, None, heads[0].stamp, line), "first"


def _cut(lines: list[str], starts: Iterator[tuple[int, Head, Reach]]) -> Iterator[Post]:
    head, last = Head(None, None, ""), -1
    reach: Reach = "all"
    for at, following, its_reach in chain(starts, [(len(lines), head, reach)]):
        body = [head.rest, *lines[last + 1 : at + min(following.name_at, 0)]]
        yield Post(head.name, body, last + 1, head.stamp, reach)
        head, last, reach = following, at + max(following.name_at, 0), its_reach
