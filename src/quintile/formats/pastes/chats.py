"""The start of a message in a chat's export or a copied conversation, and who sent it."""

import re

_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_DAY = rf"(?:{_DATE}|today|yesterday|[a-z]{{3,9}}\.? \d\d?(?:st|nd|rd|th)?(?:, \d{{4}})?)"
_WHEN = rf"(?:(?:{_DAY}(?:,? |,? at |T))?{_TIME}(?:,? {_DATE})?)"
_NAME = r"(?P<name>[^\s:][^:]{0,59}?)"
# No tile may be in a name that has no colon after it, or a row with a time would be a message.
_BARE_NAME = r"(?P<name>[^\s:\d⬛⬜🟧-🟩][^:⬛⬜🟧-🟩]{0,59}?)"

_MESSAGE_STARTS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"\[?{_WHEN}\]? <[@ ]?{_NAME}>",  # IRC
        rf"[\[(]?{_WHEN}[\])]?(?: [-–])? {_NAME}:(?: |$)",  # WhatsApp, Signal
        rf"{_BARE_NAME},? [\[(]{_WHEN}[\])](?::|$)",  # Telegram
        rf"{_BARE_NAME}(?: [—–] | ?\t| {{2,}}){_WHEN}$",  # Discord, Slack
        rf"\[{_WHEN}\] {_BARE_NAME}$",  # Discord, exported
    )
]
_HAS_TIME = re.compile(r"\d[:.]\d\d")
_LONGEST_START = 140


def message_start(line: str) -> tuple[str, str] | None:
    """If the line opens a message with a time and a name: the name and the rest of the line."""
    if _HAS_TIME.search(line, 0, _LONGEST_START):
        for form in _MESSAGE_STARTS:
            if found := form.match(line):
                return found["name"].strip(" ~"), line[found.end() :]
    return None


def untimed_sender(text: str) -> str | None:
    """The name in `Ana: `, which is how some chats are copied."""
    found = re.fullmatch(rf"{_NAME}: ?", text)
    return found["name"].strip() if found else None
