import csv
import io
import json
import random

import pytest

from quintile.app.options import Options
from quintile.app.request import Request
from quintile.app.saved_games import import_games
from quintile.history.exchange import export_text
from quintile.history.store import saved_games
from quintile.support.errors import FileError, InputError, QuintileError
from quintile.support.folders import database_path
from tests.history.games import SAMPLES, sample_games

pytestmark = pytest.mark.usefixtures("home")

CSV = export_text(sample_games(), "csv")
JSON = export_text(sample_games(), "json")
CHAT = """\
[04/11/24, 08:15] Zebedee: Wordle 1,234 2/6*

⬛🟨🟩⬛⬛
🟩🟩🟩🟩🟩
my secret plans
[04/11/24, 08:20] Yolanda: Wordle 1,235 1/6

🟩🟩🟩🟩🟩
"""


def take(text, encoding="utf-8", **options):
    return import_games(Request(Options("common")), text.encode(encoding), **options)


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_imports_back_whole_and_only_once(form):
    text = export_text(sample_games(), form)
    assert take(text).added == take(text).unchanged == 5
    assert saved_games() == sample_games()
    assert take(export_text([], form)).added == 0


@pytest.mark.parametrize("name", ["history-1.csv", "history-1.json"])
def test_the_first_exports_still_import(name):
    take((SAMPLES / name).read_text(encoding="utf-8"))
    assert saved_games() == sample_games()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CSV.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        (CSV.replace(",", "\t").upper(), "utf-16"),
        ("My games\n,,,\n" + CSV.replace("2024-03-15", "15/03/2024") + ",,,,\n\n", "utf-8-sig"),
        (CSV.replace("1000,", '"1,000",').replace(",6,", ",6.0,"), "utf-8"),
        (CSV.replace("1000,", ","), "utf-8"),
    ],
)
def test_an_export_saved_by_a_spreadsheet(text, encoding):
    take(text, encoding)
    assert saved_games() == sample_games()


def test_no_cell_can_be_a_formula():
    cells = [cell for row in csv.reader(io.StringIO(CSV)) for cell in row]
    assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in cells)
    with pytest.raises(FileError, match=r"Line 2.*not a word"):
        take(CSV.replace("crane moist", "=cmd() moist"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV.replace("ggggg,1", "ggggg,2"), "version '2'"),
        (JSON.replace('"version": 1', '"version": 2'), "version '2'"),
        (CSV.replace("turns", "limit"), "no column 'turns'"),
        (JSON[:-40], "not valid JSON"),
        (json.dumps({"messages": []}), "No game"),
        (JSON.replace('"pattern"', '"colors"'), "Game 1 of the export needs"),
        (CSV.replace("strict", "easy"), "Line 6.*mode is 'easy'"),
        (CSV.replace("crane moist", "crane motel"), "Line 2.*row 2 disagree"),
        (CSV.replace("1004,", "1e99,"), "Line 6"),
    ],
)
def test_a_bad_export_imports_nothing(text, message):
    with pytest.raises(FileError, match=message):
        take(text)
    assert saved_games() == ()


def test_mangled_exports_give_games_or_clear_errors():
    chance, refused = random.Random(4), 0
    for _ in range(200):
        text = list(chance.choice([CSV, JSON]))
        at = chance.randrange(len(text))
        text[at : at + chance.choice([1, 1, 8])] = chance.choice([*'",;\n9-[{ é', "null", ""])
        try:
            assert take("".join(text), replace=True).conflicts == ()
        except QuintileError:
            refused += 1
    assert 50 < refused < 200


def test_a_chat_needs_a_player_and_leaves_no_trace():
    with pytest.raises(InputError, match="'Zebedee', 'Yolanda'"):
        take(CHAT)
    assert take(CHAT, player="zebedee").added == 1
    assert [(game.number, game.mode, game.guesses) for game in saved_games()] == [(1234, "hard", 2)]
    assert not any(text in database_path().read_bytes() for text in (b"Zebedee", b"secret"))


def test_games_of_other_wordles_or_of_several_unnamed_players_are_not_saved():
    saving = take("Le Wordle 640 1/6\n🟩🟩🟩🟩🟩")
    assert "1 game of 'Le Wordle'" in saving.notices[0]
    with pytest.raises(InputError, match="several people"):
        take("Wordle 9 1/6\n🟩🟩🟩🟩🟩\nWordle 9 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", player="Ana")
    assert saved_games() == ()
