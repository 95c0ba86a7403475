import random
import sys
from types import SimpleNamespace

import pytest

from quintile.formats.reading import read_games
from quintile.played.players import of_player
from quintile.played.records import check
from quintile.puzzles.days import parse_day, puzzle_date, todays_number
from quintile.rules.letters import Spelling
from quintile.support.errors import InputError, QuintileError
from quintile.words.load import load
from quintile.words.options import ListOptions
from tests import cases

CASES = cases.load("pastes")
ROWS = ["⬛⬛⬛⬛🟨", "⬛🟩⬛⬛🟨", "🟩🟩🟩🟩🟩"]
GRID = "\n".join(ROWS)
SHARE = f"Wordle 1,234 3/6\n\n{GRID}"
PATTERNS = ["bbbby", "bgbby", "ggggg"]
WORDS = ["crane", "moist", "hotel"]


def read(text, length=5):
    return read_games(text.encode(), SimpleNamespace(length=length, spelling=Spelling()))


def only(text):
    reading = read(text)
    assert not reading.notices
    (game,) = reading.games
    return game


def beside(form, words=WORDS):
    rows = [
        form.format(row=row, word=word, WORD=word.upper())
        for row, word in zip(ROWS, words, strict=True)
    ]
    return "Wordle 1,234 3/6\n" + "".join(rows)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    if "error" in case:
        with pytest.raises(InputError, match=case["error"]):
            read(case["text"])
        return
    games = [
        {
            "number": game.number,
            "mode": game.mode,
            "rows": [{"guess": row.guess, "pattern": row.pattern} for row in game.rows],
        }
        for game in read(case["text"]).games
    ]
    assert games == case["games"]


@pytest.mark.parametrize(
    ("header", "number", "mode"),
    [
        ("Wordle 1 234 3/6", 1234, "normal"),
        ("Wordle 1\u202f234 3/6*", 1234, "hard"),
        ("Wordle #316 3/6", 316, "normal"),
        ("#Wordle #1,234 3/6 *", 1234, "hard"),
        ("wordle 7 3/6", 7, "normal"),
        ("Wordle 3/6*", None, "hard"),
        ("Wordle 1,234", 1234, "normal"),
        ("#Wordle", None, "normal"),
        ("Wordle 19 April 3/6", None, "normal"),
        ("Wordle n°1234 3/6", 1234, "normal"),
        ("#Wordle1234 3/6", 1234, "normal"),
        ("Wordle 1,000 :tada: 3/6*", 1000, "hard"),
        ("**Wordle 1,234 3/6**", 1234, "normal"),
        ("**Wordle 1,234 3/6***", 1234, "hard"),
        (r"Wordle 1,234 3/6\*", 1234, "hard"),
        ("So close today! Wordle 1,234 3/6 https://example.com/wordle#1", 1234, "normal"),
        ("Scoredle 3/6*\n14,855", None, "hard"),
    ],
)
def test_headers(header, number, mode):
    game = only(f"{header}\n\n{GRID}")
    assert (game.number, game.mode) == (number, mode)
    assert [row.pattern for row in game.rows] == PATTERNS


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,234 3/6" + "".join(ROWS),
        "".join(ROWS),
        "Wordle 1,234 3/6\n\n" + "\n\n".join(ROWS),
        "\n\n".join(ROWS),
        "\n".join(" ".join(row) for row in ROWS),
        GRID.replace("⬛", ":black_square:").replace("🟨", ":blue_square:"),
        GRID.replace("⬛", ":white_large_square:").replace("🟩", ":orange_square:"),
        "\n".join(f"[08:15] <ana> {line}" for line in SHARE.splitlines()),
        f"{SHARE} great",
        f"{SHARE}\nGreat stuff today",
        f"{SHARE}\nSkill 90/99\nLuck 61/99\nhttps://example.com/wordle",
        f"{SHARE}\n\nDaily Quordle 123\n⬜⬜🟨⬜⬜ ⬜🟩⬜⬜⬜\n🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜",
        f"#Worldle #512 2/6 (100%)\n🟩🟩🟩🟨⬛↗️\n🟩🟩🟩🟩🟩🎉\n\n{SHARE}",
        f"nerdlegame 728 1/6\n🟩🟩🟩🟩🟩🟩🟩🟩\n{SHARE}\n🟪🟪⬛🟩🟩",
        f"{SHARE}\n\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
        f"[04/11/24, 08:15] Ana: {SHARE}\n[04/11/24, 08:16] Bo: 🟩🟩🟩🟩🟩\nabout 10000",
        f"[04/11/24, 08:15] Ana: {SHARE}\n[04/11/24, 08:16] Bo: great\nstuff\ntoday",
        f"Wordle 1,233 was hard\n{SHARE}",
    ],
)
def test_noise_is_neither_a_game_nor_a_guess(text):
    assert [(row.guess, row.pattern) for row in only(text).rows] == [(None, p) for p in PATTERNS]


@pytest.mark.parametrize(
    "text",
    [
        beside("{row} {word}\n"),
        beside("{WORD} {row}\n"),
        beside("{row}{WORD}\n"),
        beside("{row} - {word} - 412 words left\n"),
        beside("{row} (412) >!{word}!< ugh\n"),
        beside("{row} ||`{WORD}`|| 1,204\n"),
        beside("{row} {WORD} "),
        beside("{WORD} {row} "),
        f"{SHARE} crane moist hotel",
        f"{SHARE}\n\nphew\n||CRANE, MOIST, HOTEL||",
        f"{SHARE}\nGuesses: crane > moist > hotel",
        f"{SHARE}\nlucky\n1. crane (412)\n2. moist (9)\n3. hotel (1)",
        f"{SHARE}\ncrane\nmoist\nhotel\nlucky",
        "crane=bbbby moist:b2xx1, hotel ggggg",
        "1. Crane ----Y\n2. Moist -G--Y\n3. Hotel GGGGG",
        "crane=⬛⬛⬛⬛🟨\nmoist=⬛🟩⬛⬛🟨\nhotel=🟩🟩🟩🟩🟩",
        "crane\t00001\nmoist\t02001\nhotel\t22222",
        "crane,bbbby\nmoist,bgbby\nhotel,ggggg",
    ],
)
def test_words(text):
    assert [(row.guess, row.pattern) for row in only(text).rows] == list(
        zip(WORDS, PATTERNS, strict=True)
    )


def test_a_hidden_answer_leaves_its_row_without_letters():
    game = only(beside("{row} {WORD}\n", ["crane", "moist", ""]))
    assert [row.guess for row in game.rows] == ["crane", "moist", None]


def test_a_named_answer():
    lost = "Wordle 316 X/6\n" + "⬛🟩🟩🟩🟩\n" * 6
    assert only(lost + "The answer was ||FIGHT||").answer == "fight"
    assert only(lost + "Answer: fight").answer == "fight"
    assert only(lost + "The word was tough").answer is None


def test_other_lengths_and_alphabets():
    (game,) = read("🟩🟩⬛⬛🟩⬛ ПРИВЕТ\n🟩🟩🟩🟩🟩🟩 ПРОБЕЛ", length=6).games
    assert [row.guess for row in game.rows] == ["привет", "пробел"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (beside("{row} {WORD}\n", ["crane", "mount", "hotel"]).replace("MOUNT", "MOTEL"), "row 2"),
        (f"{SHARE}\nCRANE\nMOTEL\nHOTEL", "colors of row 2 disagree"),
        (beside("{row} {WORD}\n", ["crane", "mois", "hotel"]), "row 2, MOIS, has 4 letters"),
        ("crane bbbby\nspeed bbbyb", "row 2: No word can produce"),
        ("crane bbbby\nmoist bgby", "row 2 has 4 tiles"),
        ("crane bbbby\nmoist=bgqby", "Tile 3"),
        ("crane gGggY", "mixes G and g"),
        (SHARE.replace("3/6", "2/6"), "says 2 rows and the grid has 3"),
        (SHARE.replace("3/6", "X/3"), "was lost"),
        (SHARE.replace("🟩🟩🟩🟩🟩", "⬛🟩🟩🟩🟩"), "was won"),
        ("Wordle 1,234 3/6", "a score and no grid"),
        ("", "No game"),
        ("Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟩🟩🟩", "No game"),
    ],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_broken_game_among_others_is_skipped_aloud():
    reading = read(f"{SHARE}\nWordle 1,235 4/6\n{GRID}\n{SHARE.replace('234', '236')}")
    assert [game.number for game in reading.games] == [1234, 1236]
    assert "Wordle 1,235 at line 6: the header says 4 rows" in reading.notices[0]


def test_games_without_headers_are_told_apart():
    lost = "⬛🟩🟩🟩🟩\n" * 6
    games = read(f"{GRID}\n{GRID}\n\n{lost}\n{lost}\n{GRID}").games
    assert [len(game.rows) for game in games] == [3, 3, 6, 6, 3]


@pytest.mark.parametrize(
    "prefix",
    [
        "[04/11/24, 08:15] {}: ",
        "\u200e[11/4/24, 8:15:22\u202fAM] ~\u202f{}: ",
        "04/11/2024, 08:15 - {}: ",
        "04.11.24, 08:15 - {}: look: ",
        "[08:15, 04/11/2024] {}: ",
        "[2024-11-04 08:15] {}:\n",
        "[8:15 AM] {}: ",
        "08:15 <{}> ",
        "{}, [04.11.2024 08:15]\n",
        "{} — Today at 8:15 AM\n",
        "{} — 11/04/2024 8:15 AM\n",
        "{}  8:15 AM\n",
        "{} [8:15 AM]\n",
        "[04/11/2024 08:15] {}\n",
        "{}: ",
    ],
)
def test_senders(prefix):
    names = ("Ana María", "+44 7700 900123")
    reading = read("\n".join(prefix.format(name) + SHARE for name in names))
    assert tuple(dict.fromkeys(filter(None, (game.sender for game in reading.games)))) == names
    assert of_player(reading, "ana maría").games[0] is reading.games[0]


def test_several_senders_need_a_player():
    reading = read(f"[08:15] Ana: {SHARE}\n[08:16] Bo\x1b[31m: {SHARE}")
    with pytest.raises(InputError, match=r"'Ana', 'Bo\ufffd\[31m'.*`player=`"):
        of_player(reading, None)
    with pytest.raises(InputError, match="No game comes from 'Cy'"):
        of_player(reading, "Cy")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_encodings(encoding):
    data = SHARE.replace("\n", "\r\n").encode(encoding)
    assert read_games(data, load(ListOptions("common"))) == read(SHARE)


def test_days():
    assert str(puzzle_date(1000)) == "2024-03-15"
    assert {parse_day(text) for text in ("1000", "1,000", "#1.000", "2024-03-15")} == {1000}
    assert parse_day("Yesterday") == todays_number() - 1
    for text in ("03/04/2024", "2021-06-18", "-1", "100000", "9" * 5000, "", "²"):
        with pytest.raises(InputError):
            parse_day(text)


def test_mangled_pastes_give_games_or_clear_errors():
    chance = random.Random(4)
    texts = [case["text"] for case in CASES]
    pieces = [*"🟩🟨⬛🟪\n =:*/|0x\u0301ß٣\0", "Wordle ", "X/6", "99/99", "[08:15] A: ", "crane "]
    words, outcomes = load(ListOptions("common")), set()
    for _ in range(3000):
        text = list(chance.choice(texts) + chance.choice(["", "\n", *texts]))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(text) + 1)
            text[at : at + chance.choice([0, 1, 1, 9])] = chance.choices(
                pieces, k=chance.randint(0, 2)
            )
        data = "".join(text).encode()
        try:
            games = read_games(data[: chance.choice([None, None, len(data) // 2])], words).games
        except QuintileError as error:
            assert str(error).endswith(".")
            outcomes.add(error.kind)
            continue
        outcomes.add("games")
        for game in games:
            check(game)
            assert game.rows and {len(row.pattern) for row in game.rows} == {5}
    assert outcomes == {"games", "bad_input", "bad_file", "bad_pattern", "wrong_length"}


def test_work_grows_in_step_with_the_chat():
    def calls(messages):
        count = 0

        def tick(*_):
            nonlocal count
            count += 1

        text = f"[04/11/24, 08:15] Ana: {SHARE}\nnice one\n" * messages
        sys.setprofile(tick)
        try:
            assert len(read(text).games) == messages
        finally:
            sys.setprofile(None)
        return count

    assert calls(1000) <= 10.1 * calls(100)


@pytest.mark.parametrize("unit", [" ", "1", "a", "🟩 ", "1:11 ", "Wordle ", "[", "*", "a=", ":"])
def test_one_endless_line_is_no_trap(unit):
    """A pattern that backtracks would take hours on these."""
    reading = read(f"{SHARE}\n08:15 x{unit * 300_001}!\n{SHARE}")
    assert len(reading.games) == 2
