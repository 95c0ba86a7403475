"""A text as the messages of a chat: an app's export, or what was copied from a screen."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain, pairwise

from quintile.formats.findings import WORDLE_TILES, Post, cleaned, quoted
from quintile.formats.pastes.openings import (
    BARE_NAME,
    IMESSAGE,
    LABEL,
    LONGEST_OPENING,
    OVER_NAME,
    Layout,
    Opening,
    labelled,
    looks_like_a_name,
    stamped_openings,
    unstamped_opening,
)

# By line, each way in which it could be an opening.
Candidates = Mapping[int, Sequence[Opening]]

_HEADER = re.compile(r"wordle:? ?#?(\d\d?\D\d{3}|\d+)|\d [\dx]/\d\b(?!/)", re.IGNORECASE)
_PLAYED = re.compile(rf"[{WORDLE_TILES}]|/6\b")
_FORWARDED = re.compile(r"\W{0,3}forwarded(?: message| many times| from .*)?(?::|\W*$)", re.I)
_MAYBE_FORWARDED = re.compile(r":(?!\d)|[：<\]—]|orwarded")
_OTHERS_WORDS = re.compile(r"\W?replying to\b|in reply to\b|@\S.{0,31}$|\w.{0,79} — \w+$", re.I)
_ONLY_TIME = re.compile(r"\[?\d\d?:\d\d(?: ?[ap]m)?\]?", re.IGNORECASE)
# The apps whose exports open every message in one way, with its date and time.
_EXPORTS = {
    Layout("stamp -", "colon"): "WhatsApp on Android",
    Layout("[stamp]", "colon"): "WhatsApp on an iPhone",
    Layout("[stamp]", "end"): "DiscordChatExporter",
    Layout(IMESSAGE): "imessage-exporter",
}


def posts_of(text: str) -> list[Post]:
    """The messages of a chat, which hold all its lines. Any other text is one message."""
    lines = cleaned(text).splitlines()
    if all(line.startswith(">") for line in lines if line):  # A whole chat may be quoted.
        lines = [line[1:] for line in lines]
    worded = [at for at, line in enumerate(lines) if line.strip(WORDLE_TILES)]
    stamped = {at: ways for at in worded if (ways := stamped_openings(lines, at))}
    found = ((at, _HEADER.search(lines[at], 0, 2 * LONGEST_OPENING)) for at in worded)
    headers = {at: header[1] for at, header in found if header}
    openings = _export_openings(lines, stamped, list(headers))
    openings = openings or list(_screen_openings(lines, worded, stamped, headers))
    names, posts = {one.name for one in openings}, list[Post]()
    # imessage-exporter writes a reply twice: indented in its thread, and later in its own place.
    places = {(one.name, one.stamp): one for one in openings if one.layout.form == IMESSAGE}
    for one, following in pairwise([Opening(-1, -1), *openings, Opening(len(lines), len(lines))]):
        text = "\n".join([one.rest, *lines[one.last + 1 : following.first]])
        if places.get((one.name, one.stamp), one) is not one and lines[one.first].startswith(" "):
            text = quoted(text)
        own, relayed = _cut_forwarded(text, one.name, names)
        posts.append(Post(one.name, own, one.last + 1, one.stamp))
        if relayed:
            posts.append(Post(None, relayed, one.last + 1 + own.count("\n")))
    return posts


def _export_openings(lines: Sequence[str], stamped: Candidates, games: list[int]) -> list[Opening]:
    """There are none unless the text is an export. In one, no remark opens a message."""
    marked = [ways[0] for ways in stamped.values() if ways[0].marked]
    dated = [one for one in marked if one.dated]
    votes = _votes(lines, {one.first: [one] for one in dated})
    model = max(dated, key=lambda one: votes[one.layout], default=None)
    if not model or model.layout not in _EXPORTS:
        return []
    kind = (model.layout.form, model.numbers)
    own = [one for one in dated if (one.layout.form, one.numbers) == kind]
    starts_so = own[0].first <= min([marked[0].first, *games[:1]])
    if not (starts_so or 2 * len(own) > len(games)):
        return []
    # The app's own notes, such as "Ana added Ben", are nobody's. Another export may be joined on.
    own = [one if one.layout == model.layout else one._replace(name=None) for one in own]
    outside = (one for one in dated if not own[0].first <= one.first <= own[-1].last)
    return sorted([*own, *(one for one in outside if one.numbers > 4)])


def _votes(lines: Sequence[str], candidates: Candidates) -> Counter[Layout]:
    """For each layout, how often a game follows a name in it before the next candidate."""
    return Counter(
        one.layout
        for at, end in pairwise([*candidates, len(lines)])
        if _PLAYED.search("".join(lines[at:end]))
        for one in candidates[at]
        if one.name
    )


def _screen_layout(
    lines: Sequence[str], stamped: Candidates, unstamped: Candidates, headers: Mapping[int, str]
) -> Layout:
    """The layout that opens the most games, of those that remarks are unlikely to have made."""
    marked = {at: ways for at, ways in stamped.items() if ways[0].marked}
    votes = _votes(lines, marked) | _votes(lines, stamped) | _votes(lines, unstamped)
    found = defaultdict(list)
    for one in chain(*stamped.values(), *unstamped.values()):
        found[one.layout].append(one)
    under_grids = (ways[0] for at, ways in stamped.items() if _is_under_grid(lines, at))
    closing = Counter(one.layout.style for one in under_grids if one.layout.style)

    def is_credible(layout: Layout) -> bool:
        openings, names = found[layout], {one.name for one in found[layout]}
        if 3 * closing[layout.style] > len(headers):
            # Such stamps end messages, so a remark is above each, and may be below it too.
            return layout.form == OVER_NAME and 2 * votes[layout] > len(headers)
        if layout.form == LABEL:  # `Lucky today:` is a remark, unless it recurs or is among names.
            return len(names) < len(openings) or any(map(looks_like_a_name, names))
        if layout.form == BARE_NAME:  # Every Wordle needs one, and some puzzle two.
            bare = {one.first: one.name for one in openings}
            played = {(day, bare.get(at) or bare.get(at - 1)) for at, day in headers.items() if day}
            return all(name for _, name in played) and len(dict(played)) < len(played)
        if layout.words:  # "Yesterday at" would open most messages, and prose only a few.
            return 2 * len(openings) > len(headers)
        return openings[0].marked or openings[0].first < openings[0].last or len(names) > 1

    credible = filter(is_credible, votes)
    return max(credible, key=lambda one: (votes[one], found[one][0].marked), default=Layout())


def _is_under_grid(lines: Sequence[str], at: int) -> bool:
    above = "\n".join(lines[max(at - 2, 0) : at]).rstrip()
    return above.endswith(tuple(WORDLE_TILES))


def _screen_openings(
    lines: Sequence[str], worded: Sequence[int], stamped: Candidates, headers: Mapping[int, str]
) -> Iterator[Opening]:
    """A screen does not mark every message, so a line that may open one starts nobody's."""
    opened = {*stamped, *(at for at in headers if at - 1 in stamped and _HEADER.match(lines[at]))}
    before = (unstamped_opening(lines, at) for at in headers if at not in opened)
    unstamped = {one.first: [one] for one in before if one and one.first not in stamped}
    layout = _screen_layout(lines, stamped, unstamped, headers)
    candidates, layouts = {**stamped, **unstamped}, (layout, layout._replace(closer="apart"))
    named = ((at, one) for at, found in candidates.items() for one in found if one.name)
    chosen = {at: one for at, one in named if one.layout in layouts or one.dated}
    names = {one.name for one in chosen.values()}
    taken = {line for one in chosen.values() for line in range(one.first, one.last + 1)}
    name_first = layout.form.startswith("name ")
    current, days = Opening(0, 0), list[str]()
    for previous, at in pairwise([-1, *worded] if chosen else []):
        line, opening = lines[at].strip(), chosen.get(at)
        under_grid = at > previous + 1 and any(lines[previous + 1 : at])
        # A further game is the sender's only straight after the last, in a chat with stamps.
        follows = under_grid and current.stamp and len(days) == len(set(days))
        unseen = at in candidates or line in names or (days and at in headers and not follows)
        nameless = under_grid and at in stamped and stamped[at][-1].last == at
        if opening or at in taken:
            pass
        elif layout.form == LABEL and (label := labelled(line, at)) and label.name in names:
            opening = label
        elif name_first and _ONLY_TIME.fullmatch(line) and (nameless or line.startswith("[")):
            # Slack and Discord mark a sender's next message with a bare time.
            opening = Opening(at, at, name=current.name, stamp=current.stamp)
        elif unseen or _OTHERS_WORDS.match(line):
            opening = Opening(at, at, stamp=line if at in stamped else "", rest=line)
        if opening:
            yield (current := opening)
            days = []
        if headers.get(at) and not line.startswith(">"):
            days.append(headers[at])


def _cut_forwarded(text: str, sender: str | None, names: Container[str | None]) -> tuple[str, str]:
    """A message's own part, and what it passes on: from the app's note, or another's opening."""
    body = text.splitlines(keepends=True) if sender and _MAYBE_FORWARDED.search(text) else []
    for at, line in enumerate(body):
        if not _MAYBE_FORWARDED.search(line) or line.lstrip().startswith(">"):
            continue
        if _FORWARDED.match(line) or any(
            (one.dated or (one.name in names and (one.marked or not one.stamp)))
            and one.name not in (None, sender)
            and _HEADER.match("".join([one.rest, *body[at + 1 : at + 3]]).strip())
            for one in filter(None, [*stamped_openings([line], 0), labelled(line.strip(), 0)])
        ):
            return "".join(body[:at]), "".join(body[at:])
    return text, ""
