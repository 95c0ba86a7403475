"""Reading a long group chat, and ranking its league."""

import json
import random

import quintile
from benchmarks.measure import at_most, timed
from quintile.puzzles.days import puzzle_date

MESSAGES = 50_000
NAMES = ("Ana", "Ben", "Chloé", "Dev", "+44 7700 900123", "Fatima", "Giulia", "Hiro")
REMARKS = ("nice one", "Tough today!", "see you at 8:30", "how did you get that in two?")


def messages(count: int) -> list[dict[str, str]]:
    """Half are games: each player's, day after day."""
    chance, made = random.Random(0), []
    for at in range(count):
        number, name = at // (2 * len(NAMES)), NAMES[at // 2 % len(NAMES)]
        rows = ["⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(chance.randint(1, 5))]
        game = "\n".join([f"Wordle {number:,} {len(rows) + 1}/6\n", *rows, "🟩" * 5])
        when = f"{puzzle_date(number):%d/%m/%Y}, 08:{at % 60:02}"
        made.append(
            {"date": when, "from": name, "text": chance.choice(REMARKS) if at % 2 else game}
        )
    return made


def whatsapp(count: int) -> bytes:
    return "\n".join("{date} - {from}: {text}".format_map(one) for one in messages(count)).encode()


def measure() -> None:
    small, chat = whatsapp(MESSAGES // 10), whatsapp(MESSAGES)
    telegram = json.dumps({"messages": messages(MESSAGES)}, ensure_ascii=False).encode()
    if len(quintile.read(chat).games) != MESSAGES // 2:
        raise AssertionError("Some games were not read.")
    short, long = timed(lambda: quintile.read(small), 3), timed(lambda: quintile.read(chat), 3)
    at_most(f"Reading {MESSAGES:,} messages as text", long, 5, " s", f"{len(chat) / 1e6:.1f} MB")
    at_most("The same as JSON", timed(lambda: quintile.read(telegram), 3), 5, " s")
    at_most("Their league", timed(lambda: quintile.league(chat), 3), 5, " s")
    at_most("Ten times the messages, time", long / short, 12, "×", f"against {short:.2f} s")
