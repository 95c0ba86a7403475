"""Writes made-up chats in the layouts of many apps and the dates of many locales."""

import datetime
import random
from typing import NamedTuple

from quintile.puzzles.days import puzzle_date
from quintile.rules.patterns import Pattern

NAMES = (
    *("Ana", "Ben", "Ana María", "4tune", "+44 7700 900123", "Dr. Zoë O'Neil", "李明", "Мария"),
    *("محمد", "cat_lady99", "Ben (work)", "Smith, Jo", "Wordle Queen", "May", "Mum ❤️", "J-P"),
    *("=SUM(A1)", "Ravi van der Berg", "x"),
)
REMARKS = (
    *("nice one", "phew", "Tough today!", "see you at 8:30", "lol", "Note: no spoilers", "🎉"),
    *("got it at 7.45 on the bus", "meet at 8:30 - Ben: bring cake", "Ben", "3/6 again", "1.50"),
    *("Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟩🟩🟩", "#Worldle #512 1/6 (100%)\n🟩🟩🟩🟩🟩🎉"),
)
_ARABIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
_DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")

LOCALES = {
    "en-US": lambda t: f"{t.month}/{t.day}/{t:%y}, {t:%I:%M}\u202f{t:%p}".replace(", 0", ", "),
    "en-GB": lambda t: f"{t:%d/%m/%Y, %H:%M}",
    "seconds": lambda t: f"{t:%d/%m/%Y, %H:%M:%S}",
    "no year": lambda t: f"{t:%d/%m, %H:%M}",
    "time first": lambda t: f"{t:%H:%M, %d/%m/%Y}",
    "iso": lambda t: f"{t:%Y-%m-%d %H:%M:%S}",
    "spelled": lambda t: f"{t:%b} {t.day}, {t.year} {t:%I:%M %p}",
    "time only": lambda t: f"{t:%H:%M}",
    "today": lambda t: f"Today at {t:%I:%M %p}",
    "de": lambda t: f"{t:%d.%m.%y, %H:%M}",
    "de relative": lambda t: f"gestern um {t:%H:%M} Uhr",
    "fr": lambda t: f"{t:%d/%m/%Y} à {t:%H:%M}",
    "fr-CA": lambda t: f"{t:%Y-%m-%d, %H} h {t:%M}",
    "fi": lambda t: f"{t.day}.{t.month}.{t.year} klo {t.hour}.{t:%M}",
    "es": lambda t: f"{t.day}/{t.month}/{t:%y}, {t.hour}:{t:%M} a.\u00a0m.",
    "es spelled": lambda t: f"{t.day} de abril de {t.year}, {t:%H:%M}",
    "pt": lambda t: f"{t:%d/%m/%y}, {t.hour}:{t:%M} da manhã",
    "nl": lambda t: f"{t:%d-%m-%Y %H:%M}",
    "hu": lambda t: f"{t:%Y. %m. %d. %H:%M}",
    "zh": lambda t: f"{t.year}/{t.month}/{t.day} 上午{t.hour}:{t:%M}",
    "ko": lambda t: f"{t.year}년 {t.month}월 {t.day}일 오전 {t.hour}:{t:%M}",
    "ar": lambda t: f"\u200f{t.day}\u200f/{t.month}\u200f/{t.year}، {t:%H:%M} ص".translate(_ARABIC),
    "mr": lambda t: f"{t:%d/%m/%y, %H:%M}".translate(_DEVANAGARI),
}
# In these, marks set the name off, so every game must get its sender.
MARKED = (
    *("[{when}] {name}: ", "{when} - {name}: ", "{when} - {name} : ", "[{when}] {name}:\n"),
    *("({when}) {name}: ", "{when} <{name}> ", "{when}\t{name}\t", "\n[{when}] {name}\n"),
    *("{name}, [{when}]\n", "{name} — {when}\n", "{name} [{when}]: ", "{name} ({when}):\n"),
    *("[{name}] [{when}] ", "{name}  {when}\n", "{name} · {when}\n", "[{when}] [{name}] "),
)
# An app's export holds nothing in another layout.
EXPORTED = (*MARKED[:4], "\n[{when}] {name}\n")
# In these a name can look like a remark, and a game may go to nobody.
UNMARKED = (
    *("\n{name}\n  {when}\n", "\n{when}\n{name}\n", "{name}\n{when}\n", "{name} {when}\n"),
    *("{name}, {when}\n", "{when} {name}: ", "{name}: ", "{name}:\n", "<{name}> ", "\n{name}\n"),
)


class Posted(NamedTuple):
    sender: str
    number: int
    patterns: tuple[str, ...]


def share(number, patterns):
    score = len(patterns) if patterns[-1] == "ggggg" else "X"
    return f"Wordle {number:,} {score}/6\n\n" + "\n".join(Pattern(p).emoji() for p in patterns)


def random_patterns(chance):
    rows = ["b" + "".join(chance.choices("byg", k=4)) for _ in range(chance.randint(2, 6))]
    return (*rows, "ggggg")[:6]


def chat(seed, layout, locale, messages=12, strays=()):
    """A chat and its games. `strays` are layouts in which a newcomer's messages are written."""
    chance = random.Random(seed)
    names = chance.sample(NAMES, chance.randint(2, 5))
    number, waiting, texts, games = 1400, [], [], []
    for place in range(messages):
        if not waiting:
            number, waiting = 1400 + place % 5000, chance.sample(names, len(names))
        form, name = layout, chance.choice(names)
        if place < 4 or chance.random() < 0.6:
            name = waiting.pop()
            if strays and place > 3 and chance.random() < 0.3:
                form, name = chance.choice(strays), f"Stranger{place}"
            games.append(Posted(name, number, random_patterns(chance)))
            body = share(number, games[-1].patterns)
            body += f"\n{chance.choice(REMARKS)}" * (chance.random() < 0.3)
        else:
            body = chance.choice(REMARKS)
        hour = datetime.time(chance.randint(1, 11), chance.randrange(60), chance.randrange(60))
        when = LOCALES[locale](datetime.datetime.combine(puzzle_date(number), hour))
        texts.append(form.format(when=when, name=name) + body)
    return "\n".join(texts), games
