"""Zips, JSON, spreadsheets, logs and saved states, as apps write them."""

import csv
import io
import json
import random
import zipfile

import pytest

from quintile import Game, read
from quintile.puzzles.past import keep_answers
from quintile.support.errors import FileError, InputError, LimitError
from tests.formats.chatter import share

A, B = share(1400, ["bbbby", "ggggg"]), share(1400, ["ybbbb", "bgbbg", "ggggg"])
BOTH = [("Ana", 2), ("Ben", 3)]
QUOTED = "".join(f"> {line}\n" for line in A.splitlines())
SLACK = [
    {"user": "U1", "ts": "1745050320.1", "text": A.replace("🟩", ":large_green_square:")},
    {"user": "U2", "text": QUOTED.replace(">", "&gt;") + B, "attachments": [{"text": A}]},
]
PEOPLE = [{"id": "U1", "name": "a", "profile": {"real_name": "Ana"}}, {"id": "U2", "name": "Ben"}]
STATE = {"boardState": ["crane", "moist", "hotel", "", "", ""]}


def reading(content):
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    return read(text if isinstance(text, bytes) else text.encode(), Game("common"))


def found(content):
    return [(game.sender, len(game.rows)) for game in reading(content).games]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def sheet(*rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


FILES = {
    "WhatsApp": zipped(
        {
            "_chat.txt": f"[19/04/25, 08:12:04] Ana: {A}\n[19/04/25, 08:30:00] Ben: {B}",
            "__MACOSX/._chat.txt": b"\0\5\26\7",
            "photo.jpg": b"\xff\xd8\xff",
        }
    ),
    "Slack's zip": zipped({"users.json": json.dumps(PEOPLE), "a/1.json": json.dumps(SLACK)}),
    "Slack": [
        one | {"user_profile": {"display_name": "", "real_name": name}}
        for one, name in zip(SLACK, ("Ana", "Ben"), strict=True)
    ],
    "Discord": {
        "guild": {"name": "Club"},
        "messages": [
            {"content": A, "author": {"id": "1", "name": "a", "nickname": "Ana"}},
            {
                "content": B,
                "author": {"id": "2", "username": "Ben"},
                "referenced_message": SLACK[0],
            },
        ],
    },
    "Telegram": {
        "messages": [
            {"from": "Annie", "from_id": "1", "text": A},
            {"from": "Ana", "from_id": "1", "text": "I changed my name"},
            {"from": "Cy", "from_id": "3", "forwarded_from": "Ana", "text": A},
            {"from": "Ben", "from_id": "2", "text": [{"type": "blockquote", "text": A}, B]},
        ]
    },
    "JSON lines": "\n".join(
        json.dumps({"from": n, "body": g}) for n, g in [("Ana", A), ("Ben", B)]
    ),
    "a form": sheet(["Club"], ["When", "Paste", "Your name"], [1, A, "Ana"], [2, B, "Ben"]),
    "no header": sheet(["08:12", "Ana", A], ["08:30", "Ben", B], delimiter="\t"),
    "names on top": sheet(["Date", "Ana", "Ben"], ["2025-04-19", A, B], delimiter=";"),
    "one line each": sheet(
        ["name", "x"], ["Ana", A.replace("\n", " ")], ["Ben", B.replace("\n", "")]
    ),
    "a shared log": "player,#,guesses\nAna,1400,crane hotel\nBen,1400,crane moist hotel",
}


@pytest.mark.parametrize("kind", FILES)
def test_each_game_comes_once_with_its_sender(kind):
    assert found(FILES[kind]) == BOTH


def test_a_sender_is_never_guessed():
    assert found(sheet(["name", "result"], ["Ana", A], ["", B])) == [("Ana", 2), (None, 3)]
    assert found([{"from": "Ana", "text": A}, {"from": None, "text": B}])[1] == (None, 3)
    namesakes = [{"from": "Ana", "from_id": at, "text": one} for at, one in enumerate((A, B), 1)]
    assert found(namesakes) == [("Ana (1)", 2), ("Ana (2)", 3)]


@pytest.mark.parametrize(
    "content",
    [
        {"game": STATE | {"dayOffset": 1400, "status": "WIN"}},
        {"states": [{"printDate": "2025-04-19", "data": STATE | {"status": "WIN"}}]},
        {"nyt-wordle-state": json.dumps(STATE | {"solution": "hotel", "dayOffset": 1400})},
        "Date;Guess 1;Guess 2;Guess 3;Guess 4;Guesses\n19.04.25;CRANE;MOIST;HOTEL;;3",
        'My log\n\nday,guesses,answer\n"Sat, April 19th, 2025","crane, moist, hotel",hotel',
        "date\tguess\n4/19/2025\tcrane\n4/19/2025\tmoist\n4/19/2025\thotel",
        "puzzle,guesses,patterns\n1400,crane moist hotel,bbbby bgbby ggggg",
        "date,guess,result\n45766,crane,bbbby\n45766,moist,bgbby\n45766,hotel,ggggg",
        "date,1,2,3\n45766,crane,moist,hotel",
        "2025-04-19,crane,moist,hotel",
        "2025-04-19 crane moist hotel",
    ],
)
def test_logs_and_saved_states(content):
    (game,) = reading(content).games
    rows = " ".join(f"{row.guess}={row.pattern}" for row in game.rows)
    assert (game.number, rows) == (1400, "crane=bbbby moist=bgbby hotel=ggggg")


def test_a_logs_order_of_day_and_month_is_that_of_its_column():
    log = "date,guesses\n05/04/2025,crane hotel\n"
    assert reading(log + "19/04/2025,hotel").games[0].number == 1386
    assert reading(log + "04/19/2025,hotel").games[0].number == 1415
    with pytest.raises(FileError, match=r"Line 2.*'05/04/2025' has its day or its month first"):
        reading(log)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"game": STATE | {"status": "FAIL"}}, "neither the answer nor the colors"),
        ("date,guesses\n2025-04-19," + "crane " * 6, "line 2: it may not have been won"),
        ("date,guesses\n2025-04-19,crane hotl", "line 2: 'hotl' is not a word of 5"),
        ("date,guesses,answer,score\n2025-04-19,crane hotel,hotel,4", "its score is 4"),
        ([{"from": "Ana", "text": A.replace("2/6", "3/6")}], "at message 1: the header"),
        (sheet(["name", "x"], ["Ana", A]) + f'Ben,"{B}\nCy,"{A}"', "Line 6 is not valid CSV"),
        (zipped({"a.json": '{"a": '}), "In a.json: .* not valid JSON"),
        (zipped({"a.txt": "Wordle\0 1,400"}), "^a.txt is not plain text"),
        (zipped({"photo.jpg": ""}), "no text"),
        ("<!DOCTYPE html>\n<html><body>Hello</body></html>", "is a web page.* as JSON or text"),
        ("Wordle 1,400 1/6", "a score and no grid"),
        (zipped({"[Content_Types].xml": ""}), "Save it as CSV"),
        (zipped({"a.txt": A}, zipfile.ZIP_BZIP2), "unusual way"),
        (FILES["WhatsApp"][:-30], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_errors_name_the_cause_and_the_place(content, message):
    with pytest.raises(InputError, match=message):
        reading(content)


def test_a_zip_is_held_to_the_limit_once_unpacked():
    with pytest.raises(LimitError, match="20 MB once unpacked"):
        reading(zipped({"a.txt": " " * 10_000_001, "b.txt": " " * 10_000_000}))


def test_mangled_exports_give_games_or_clear_errors():
    chance, refused = random.Random(15), 0
    whole = [one if isinstance(one, str | bytes) else json.dumps(one) for one in FILES.values()]
    pieces = [b"", b'"', b",", b"\n", b"[]", b"null", b"9", b"{}", b"\xff"]
    for _ in range(150):
        one = chance.choice([*whole, json.dumps(STATE | {"solution": "hotel", "dayOffset": 1})])
        data = bytearray(one if isinstance(one, bytes) else one.encode())
        at = chance.randrange(len(data))
        data[at : at + chance.choice([1, 1, 7])] = chance.choice(pieces)
        try:
            assert reading(bytes(data)).games
        except InputError:
            refused += 1
    assert 15 < refused < 135


@pytest.mark.parametrize(
    ("column", "cell", "mode", "said"),
    [("hard", "", "normal", True), ("mode", "Hard mode", "hard", True), ("x", "", "normal", False)],
)
def test_a_logs_column_says_the_mode(column, cell, mode, said):
    (game,) = reading(f"date,guesses,{column}\n2025-04-19,crane hotel,{cell}").games
    assert (game.mode, game.or_mode("strict").mode == mode) == (mode, said)


@pytest.mark.parametrize(
    ("names", "cells", "outcome"),
    [
        ("won", "TRUE", True),
        ("result", "win", True),
        ("failed", "0", True),
        ("notes", "tough", True),
        ("wordle,solved", "motel,✗", False),
        ("Today's word,won?", "motel,N", False),
        ("result", "loss", "it was not won"),
        ("lost", "yes", "it was not won"),
        ("answer,won", "hotel,no", "disagree on whether it was won"),
        ("answer,won", "motel,yes", "disagree on whether it was won"),
        ("status", "pending", "'pending' is no outcome"),
        ("got it", "no", "the column 'got it' may tell how the game ended"),
        ("gewonnen", "nein", "the column 'gewonnen' may tell how the game ended"),
        ("key", "motel", "the column 'key' may tell how the game ended"),
    ],
)
def test_a_column_that_could_change_a_logs_meaning_is_used_or_refused(names, cells, outcome):
    log = f"date,guess1,guess2,{names}\n2025-04-19,crane,hotel,{cells}"
    if isinstance(outcome, bool):
        assert reading(log).games[0].solved == outcome
    else:
        with pytest.raises(InputError, match=outcome):
            reading(log)


@pytest.mark.parametrize("name", ["#", "No.", "game", "day", "id", "number", ""])
def test_a_logs_row_counter_is_no_puzzle(name):
    log = f"{name},guesses,answer\n2,crane hotel,hotel\n1,crane motel,motel"
    assert [game.number for game in reading(log).games] == [None, None]


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize(
    "content",
    [
        {"boardState": ["crane"] * 6, "dayOffset": 1400, "status": "FAIL"},
        "puzzle,guesses,score\n1400," + "crane " * 6 + ",X",
    ],
)
def test_a_lost_game_takes_its_stored_answer(content):
    keep_answers({1400: "hotel"})
    (game,) = reading(content).games
    assert (game.answer, game.rows[-1].pattern) == ("hotel", "bbbby")
