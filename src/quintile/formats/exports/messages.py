"""JSON from any app, and the chats in it. A message is any object with a text."""

import datetime
import html
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from quintile.formats.findings import HAS_GAME, HAS_TILE, Post, Skipped, cleaned, quoted
from quintile.played.players import tidy_name
from quintile.support.errors import FileError

# JSON that was copied from a page may come with a comment, or in Markdown's fence.
_BLANKS = re.compile(r"(?:\s+|//.*|```\w*)*+")
_START = re.compile(_BLANKS.pattern + r'(?:\{\s*["}]|\[\s*[\[{"])')
Record = Mapping[str, Any]
# The keys of a message's text, sender, account and time. A sender may be an object with `_NAMES`.
_APPS = {
    "Telegram": ("text", "from", "from_id", "date"),
    "DiscordChatExporter": ("content", "author", "", "timestamp"),
    "Slack": ("text", "user_profile", "user", "ts"),
    "Messenger": ("content", "sender_name", "", "timestamp_ms"),
    "Messenger, encrypted": ("text", "senderName", "", "timestamp"),
    "others": ("Contents body message", "sender creator user_name username", "user_id", "time"),
    "GroupMe": ("text", "name", "sender_id", "created_at"),
}
_TEXTS, _SENDERS, _ACCOUNTS, _TIMES = (
    tuple(dict.fromkeys(" ".join(keys).split())) for keys in zip(*_APPS.values(), strict=True)
)
_NAMES = ("nickname", "display_name", "global_name", "real_name", "name", "username")
_OWN_KEYS = (*_TEXTS, "subtype")
_MENTION = re.compile(r"<@!?(\w+)>")
_LATEST_SECOND = 10**11
_NO_CHAT = "it is in JSON that is no chat, log or export. Give each game as it was shared."


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def parsed(text: str) -> list[Any]:
    """The document, or those of a file that has one on each line."""
    decoder, documents, end = json.JSONDecoder(strict=False), [], 0
    try:
        while (blanks := _BLANKS.match(text, end)) and blanks.end() < len(text):
            document, end = decoder.raw_decode(text, blanks.end())
            documents.append(document)
    except (ValueError, RecursionError) as error:
        raise FileError(f"The file is not valid JSON ({error}). Export it again.") from None
    return documents


def first_of(record: Mapping[str, Any], keys: Iterable[str]) -> Any:
    """The value of the first key that has one."""
    for key in keys:
        if key in record and record[key] not in (None, ""):
            return record[key]
    return None


def json_posts(documents: Sequence[tuple[str, Any]]) -> Iterator[Post | Skipped]:
    """The messages of some named documents."""
    messages = [
        (message, _stamp(message), *_sender(message), f"message {at:,}", file)
        for file, document in documents
        for at, message in enumerate(_messages(document), 1)
    ]
    # Slack keeps its people in a document of their own, and Discord has those that it mentions.
    lists = [one for _, one in documents] + [message.get("mentions") for message, *_ in messages]
    people = [one for some in lists if isinstance(some, list) for one in some]
    names = _names(sorted((one[1:4] for one in messages), key=lambda one: one[0]), people)
    for message, stamp, account, name, place, file in messages:
        text = own = cleaned(_text(_repaired(message, first_of(message, _TEXTS))))
        if len(message) == 1 and HAS_TILE.match(own) and len(own.split()) == 1:
            yield Skipped(place, FileError(_NO_CHAT), "The row of tiles")
            continue
        text = _MENTION.sub(lambda found: f"@{names.get(found[1], found[1])}", text)
        text = quoted(text) if message.get("subtype") == "message_changed" else text  # Slack's edit
        if "forwarded_from" in message or "forward_from" in message:
            yield Post(None, text, 1, stamp, place, file)
            text = ""
        known_by = "" if account == name else account
        yield Post(names.get(account), text, 1, stamp, place, file, known_by)
        # Inside a message lie copies of its text, and of any that it answers or forwards.
        for inner in _messages([one for one in message.values() if isinstance(one, dict | list)]):
            if (copy := _text(first_of(inner, _TEXTS))) not in own:
                text = cleaned(copy if "forwardedMessage" in message else quoted(copy))
                yield Post(None, text, 1, stamp, place, file)


def _messages(document: Any) -> Iterator[Record]:
    """A game that is in no message makes one of its own."""
    waiting = [document]
    while waiting:
        match waiting.pop():
            case dict() as one if "text" in one or isinstance(first_of(one, _OWN_KEYS), str):
                yield one
            case dict() as one:
                waiting += reversed(one.values())
            case list() as items:
                waiting += reversed(items)
            case str() as text if HAS_GAME.search(text):
                yield {"text": text}


def _text(value: Any) -> str:
    """Telegram cuts a text into pieces by their style, and Slack writes `>` as HTML does."""
    if not isinstance(value, list):
        return html.unescape(value) if isinstance(value, str) else ""
    pieces = []
    for piece in value:
        record = piece if isinstance(piece, dict) else {"text": piece}
        style, text = record.get("type"), str(first_of(record, _TEXTS) or "")
        text = f"\n{quoted(text)}\n" if style == "blockquote" else text
        pieces.append(f"||{text}||" if style == "spoiler" else text)
    return "".join(pieces)


def _repaired(message: Record, value: Any) -> Any:
    """Messenger writes each byte of UTF-8 as a character of its own."""
    if "sender_name" in message and isinstance(value, str):
        with suppress(UnicodeError):
            return value.encode("latin-1").decode()
    return value


def _name(person: Any) -> str:
    name = first_of(person, _NAMES) if isinstance(person, dict) else person
    return tidy_name(name.encode(errors="replace").decode()) if isinstance(name, str) else ""


def _sender(message: Record) -> tuple[str, str]:
    """The account, or failing that the name; and the name. They are empty for nobody."""
    account = first_of(message, _ACCOUNTS)
    person = first_of(message, _SENDERS) or (account if isinstance(account, dict) else None)
    name = _name(_repaired(message, person))
    account = person.get("id", account) if isinstance(person, dict) else account
    return _name(str(account)) if isinstance(account, str | int) else name, name


def _names(senders: Sequence[tuple[str, str, str]], people: Sequence[Any]) -> dict[str, str]:
    """Each account's latest name. People rename themselves, and two may share a name."""
    listed = (one for one in people if isinstance(one, dict) and "id" in one and "text" not in one)
    latest = {str(one["id"]): _name(one.get("profile")) or _name(one) for one in listed}
    for _, account, name in senders:
        latest[account] = name or latest.get(account) or account
    uses = Counter(latest.values())
    return {
        one: f"{name} ({one})" if uses[name] > 1 else name for one, name in latest.items() if name
    }


def _stamp(message: Record) -> str:
    stamp = str(first_of(message, _TIMES) or "")
    with suppress(ValueError, OverflowError, OSError):
        seconds = float(stamp) / (1000 if float(stamp) > _LATEST_SECOND else 1)
        stamp = datetime.datetime.fromtimestamp(seconds, datetime.UTC).isoformat()
    return stamp[: len("2025-04-19T08:12:00")]
