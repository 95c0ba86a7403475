"""Every grid and score of a file is read for the right player, or named with its place."""

import json
import random
import re

import pytest

from quintile import InputError, league
from quintile.puzzles.days import puzzle_date
from tests.formats.chatter import NAMES, REMARKS, Posted, random_patterns, share
from tests.formats.test_exports import A, B, found, reading, sheet, zipped

pytestmark = pytest.mark.usefixtures("home")

GRID = A.partition("\n\n")[2]
ABOVE = (
    *(
        *REMARKS,
        "Phew",
        "\nPhew",
        "Yesterday:",
        "Ana: your turn",
        "8:30",
        "Done 8:30",
        "19/04/2025",
    ),
    *(
        "Ben — Today at 8:12 AM\nwas when I gave up",
        "[19/04, 08:01] Cy: hard one\nindeed",
        "#1 fan",
    ),
    *("Forwarded it to mum", 'an "easy" one', "Replying to all of you", "hey, who", "Gran\n8:12"),
)
REACTIONS = (
    "Liked “{}”",
    'Laughed at "{}"',
    "Reacted 🎉 to “{}”",
    "„{}“ gefällt mir",
    "Aime « {} »",
    "👍「{}」",
    'Liked "so "easy" today\n{} "phew""',
    "Liked “a “hard” one\n{}”",
    "Gillade ”{}”",
    "Synes godt om »{}«",
    "Vond ‘it’s me\n{}’ leuk",
    '"{}" gefällt mir',
)


def android(day, minute, name, text):
    return f"{day:%d/%m/%Y}, 08:{minute:02} - {name}: {text}\n"


def iphone(day, minute, name, text):
    return f"\u200e[{day.month}/{day.day}/{day:%y}, 8:{minute:02}:00\u202fAM] {name}: {text}\n"


def discord(day, minute, name, text):
    return f"[{day:%m/%d/%Y} 8:{minute:02} AM] {name}\n{text}\n\n{{Reactions}}\n👍 (2)\n\n"


def imessage(day, minute, name, text):
    return f"{day:%b %d, %Y}  8:{minute:02}:00 AM (Read by you after 1 hour)\n{name}\n{text}\n\n"


def spreadsheet(day, minute, name, text):
    return sheet(
        ["AuthorID", "Author", "Date", "Content"], [1, name, f"{day}T08:{minute:02}", text]
    )


def messenger(day, minute, name, text):
    name, text = (one.encode().decode("latin-1") for one in (name, text))
    return json.dumps({"sender_name": name, "content": text}) + "\n"


def encrypted_messenger(day, minute, name, text):
    return json.dumps({"senderName": name, "text": text, "timestamp": 1745050320000}) + "\n"


APPS = (android, iphone, discord, imessage, spreadsheet, messenger, encrypted_messenger)


def export(seed, write):
    """A chat with remarks, reactions and edits, and its games."""
    chance = random.Random(seed)
    names, messages, games = chance.sample(NAMES, 3), [], []
    for number in range(1400, 1404):
        day = puzzle_date(number)
        for name in names:
            games.append(Posted(name, number, random_patterns(chance)))
            game = text = share(*games[-1][1:])
            text = chance.choice([text, f"{chance.choice(ABOVE)}\n{text}"])
            text += chance.choice(["", f"\n{chance.choice(ABOVE)}", " <This message was edited>"])
            if write is imessage and chance.random() < 0.3:
                text = f"{day:%b %d, %Y}  8:00:00 AM {game}\nEdited 9 seconds later: {text}"
            reaction = chance.choice(REACTIONS).format(chance.choice([game, f"{game[:26]}…"]))
            messages.append(write(day, len(messages), name, text))
            other = chance.choice([reaction, chance.choice(ABOVE)])
            messages.append(write(day, len(messages), chance.choice(names), other))
    return "".join(messages), games


@pytest.mark.parametrize("write", APPS)
@pytest.mark.parametrize("rounds", [8, pytest.param(400, marks=pytest.mark.slow)])
def test_in_an_export_every_game_is_read_once_for_its_sender(write, rounds):
    for seed in range(rounds):
        text, posted = export(seed, write)
        read = reading(text)
        games = [(one.sender, one.number, tuple(r.pattern for r in one.rows)) for one in read.games]
        assert (games, read.notices) == (posted, ()), text


@pytest.mark.parametrize("name", ["Vũ", "Ģirts", "Chloé", "王伟"])
def test_messengers_bytes_are_decoded_however_much_they_look_like_text(name):
    text = f"Phew&hellip;\n{A}"
    decoded = json.dumps({"sender_name": name, "content": text})
    for export in (messenger(None, 0, name, text), decoded):
        assert [game.sender for game in reading(export).games] == [name]


@pytest.mark.parametrize("write", APPS[:4])
def test_whatever_its_header_each_grid_is_read_or_named_by_its_line(write):
    headers = (
        *(
            "Wordle {} 2/6",
            "Wordle {} 3/6",
            "Wordle: #{} 2025-04-20\nGuesses: 2",
            "Sanapeli {} 2/6",
        ),
        *("Puzzle #{}", "Wordle Archive {} 2/6", "Wordle No. {}", "Liked “Wordle {} 2/6"),
    )
    text, starts = "", {}
    for number in range(200, 264):
        header = headers[number % len(headers)].format(number)
        starts[number] = text.count("\n") + 1
        text += write(
            puzzle_date(1400), 0, "Ana", f"{header}\n{GRID}{'”' if '“' in header else ''}"
        )
    read = reading(text)
    lines = [int(line) for line in re.findall(r"line (\d+)", " ".join(read.notices))]
    named = [max(number for number in starts if starts[number] <= line) for line in lines]
    assert sorted([game.number for game in read.games] + named) == list(starts)
    assert (len(read.games), len(read.notices)) == (32, 3)


def whatsapp(*messages):
    return "".join(android(puzzle_date(1400), 0, *one) for one in messages)


@pytest.mark.parametrize(
    ("content", "games"),
    [
        (whatsapp(("Ana", A), ("Cy", f"[19/04, 08:01] Ana: {A}")), [("Ana", 2)]),
        (whatsapp(("Ana", A), ("Cy", f"look\n[19/04, 08:01] Di: {B}")), [("Ana", 2), (None, 3)]),
        (
            whatsapp(("Ana", f"{A}\n{B}\n{share(1401, ['ggggg'])}")),
            [("Ana", 2), (None, 3), ("Ana", 1)],
        ),
        (whatsapp(("Ana", f'Mine: "{A}"')), [("Ana", 2)]),
        (f"[4/19/2025 8:12 AM] Ana\n\n{{Forwarded Message}}\n{A}", [(None, 2)]),
        ([{"from": "Ana", "forwarded_from": "Di", "text": A}], [(None, 2)]),
        (
            [{"author": {"name": "Ana"}, "content": "", "forwardedMessage": {"content": A}}],
            [(None, 2)],
        ),
        (
            [{"user": "Ana", "text": A}, {"user": "Ana", "subtype": "message_changed", "text": A}],
            [("Ana", 2)],
        ),
        ([A, B], [(None, 2), (None, 3)]),
        (whatsapp(("Ana", f'‘tis "easy"\n{A}\nit’s not "hard"')), [("Ana", 2)]),
        (f'08:12\tAna\t"an ""easy"" one\n{A}"', [("Ana", 2)]),
    ],
    ids=range(11),
)
def test_only_a_forwarded_or_a_second_game_has_no_sender(content, games):
    assert found(content) == games


@pytest.mark.parametrize(
    ("message", "games"),
    [
        (f"Liked “{A}", []),
        (f"Liked “{A[:26]}…", []),
        (f'Laughed at "so close\n{A}', []),
        (f"Liked “{B}", []),
        (f'so "easy\n{B}', [("Ben", 3)]),
    ],
    ids=range(5),
)
def test_a_reaction_whose_quote_is_never_closed_is_not_the_reactors(message, games):
    assert found(whatsapp(("Ana", A), ("Ben", message))) == [("Ana", 2), *games]


def test_an_edit_replaces_its_game_and_a_reply_in_a_thread_counts_once():
    day = puzzle_date(1400)
    reply = imessage(day, 1, "Ben", B)
    thread = "    " + reply.replace("\n", "\n    ", 2)
    text = imessage(day, 0, "Ana", f"{B}\nEdited 1 minute later: {A}\n{thread}") + reply
    assert found(text) == [("Ana", 2), ("Ben", 3)]


def test_a_reply_copied_from_a_screen_repeats_nobodys_game():
    preview = A.replace("\n", " ")
    text = f"Ana — 8:12 AM\n{A}\nCy — 8:20 AM\nwow\n@Ana\n{preview}\nBen — 8:30 AM\n{B}"
    assert found(text) == [("Ana", 2), ("Ben", 3)]


def test_a_notice_names_the_file_in_a_zip():
    chat = whatsapp(("Ana", A), ("Ben", B.replace("3/6", "4/6")))
    assert "at line 5 of chat.txt" in reading(zipped({"chat.txt": chat})).notices[0]


def table(*files):
    data = [(one if isinstance(one, str) else json.dumps(one)).encode() for one in files]
    return {one.name: (one.games, one.mean) for one in league(data).players}


def test_a_score_with_no_grid_counts_in_the_league_and_is_never_saved(cli):
    chat = whatsapp(
        ("Ana", "Wordle 1,400 5/6"),
        ("Ana", A),
        ("Ben", "Argh! Wordle 1,400 X/6"),
        ("Cy", "my mum got Wordle 1,400 1/6"),
        ("Di", "Wordle: #1400 2025-04-19\nGuesses: 4"),
    )
    assert table(chat) == {"Ana": (1, 2), "Ben": (1, 7), "Di": (1, 4)}
    assert re.search(r"it has a score and no grid.* line 6 \(\w+\),", reading(chat).notices[0])
    assert cli("history import - --player Ben", chat.encode()).code == 2
    assert cli.json("history list")["games"] == []


@pytest.mark.parametrize(
    "text",
    [
        "puzzle,word,Ana,Ben,Average\n1400,hotel,3,4,3.5\n1401,mound,4,X,5\nAverage,,3.5,4,",
        "Us\n\nDate;Day;Ana's score;Ben's score\n19.04.2025;Sat;3/6;4/6*\n20.04.2025;Sun;4;X/6",
        "#,date,Ana,Ben,Cy,Winner\n1,4/19/2025,3.0,4,-,Ana\n2,4/20/2025,4,7,n/a,Ana",
        ",Ana,Ben\nWordle 1400,3,4\nWordle 1401,4,fail",
        "Club,1400,1401,total\nAna,3,4,7\nBen,4,x,11",
        "\t2025-04-19\t2025-04-20\nAna\t3\t4\nBen\t4\tX",
        'Team,Name,"#1,400","#1,401"\nRed,Ana,3,4\nRed,Ben,4,X',
        "date,name,score\n2025-04-19,Ana,3\n2025-04-19,Ben,4\n2025-04-20,ana,4\n2025-04-20,Ben,X",
        "guesses,who,round\n3,Ana,1400\n4,Ben,1400\n4,Ana,1401\nX,Ben,1401",
        "puzzle,1400,1401\nword,hotel,mound\nAna,3,4\nBen,4,X",
        sheet(["Wordle #", "Ana", "Ben"], [1400, B, 4], [1401, 4, "Wordle 1,401 X/6"]),
        "Jour;Ana;Ben;Spread;Ana wins\n19/04/2025;3;4;1;1\n20/04/2025;4;X;3;2",
        ",Sat,Sun\nName,4/19/2025,4/20/2025\nAna,3,4\nBen,4,X",
    ],
    ids=range(13),
)
def test_a_sheet_of_scores_makes_a_league(text):
    result = league(text.encode())
    assert {one.name: (one.games, one.mean) for one in result.players} == {
        "Ana": (2, 3.5),
        "Ben": (2, 5.5),
    }
    assert ([day.number for day in result.hardest], result.notices) == ([1401, 1400], ())


def test_a_cell_that_is_no_score_is_named():
    (notice,) = league(b"puzzle,Ana,Ben\n1400,3,4\n1401,03-Jun,5").notices
    assert "line 3 (column 2): it is no score" in notice
    with pytest.raises(InputError, match="its day or its month first"):
        league(b"date,Ana,Ben\n04/05/2025,3,4")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",Ana,Ben\nDay 1,3,4\nDay 2,4,5", r"line 2 \(column 2\): its day is not known"),
        ("Player,Day 1,Day 2\nAna,3,4", r"line 2 \(column 2\): its day is not known"),
        ("date,Ana,Ben\nApr 19,3,4", "'Apr 19' is not a date"),
        ("#,Ana,Ben\n1400,3,4\n\n#,Ben,Ana\n1401,5,4", "Line 4 heads another table"),
        ("Ana,Ben\n3,4", "a sheet of scores with dates"),
    ],
)
def test_a_sheet_that_makes_no_league_says_why(text, message):
    with pytest.raises(InputError, match=message):
        league(text.encode())


def test_a_name_may_start_as_a_summary_does():
    assert table("Name,1400\nBest Mum,3\nTime Lord,4\nBest score,3") == {
        "Best Mum": (1, 3),
        "Time Lord": (1, 4),
    }
    assert [*table("#,Player 1,Player 2\n1400,3,4")] == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("#,Ana,Ben,Min,Max\n1400,3,4,3,4\n1401,5,X,5,5", "Ana Ben"),
        ("Name,1400,1401\nAna,3,5\nBen,4,2\nMin,3,2", "Ana Ben"),
        ("#,Ana,Ben,Maximum,Min score\n1400,3,4,4,3", "Ana Ben"),
        ("#,Ana,Ben,Min,Max\n1400,3,4,3,4\n1401,5,2,2,3", "Ana Ben Max"),
        ("#,Ana,Max\n1400,3,3\n1401,4,4", "Ana Max"),
    ],
)
def test_min_and_max_are_players_unless_they_sum_up_the_others(text, players):
    assert sorted(table(text)) == players.split()


def summary(streak):
    opening = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"
    return f"{opening}\n👑 3/6: @Ana María\nX/6: @Ben @cat\\_lady"


@pytest.mark.parametrize("write", [discord, spreadsheet])
def test_discords_app_posts_the_scores_of_the_day_before(write):
    """The second post is stamped on the same day as the first, as it may be in another zone."""
    day = puzzle_date(1401)
    text = write(day, 0, "Wordle", summary(7)) + write(day, 59, "Wordle", summary(8))
    assert table(text) == {"Ana María": (2, 3), "Ben": (2, 7), "cat_lady": (2, 7)}
    assert [day.number for day in league(text.encode()).hardest] == [1400, 1401]


def test_a_post_of_the_app_with_no_date_is_named():
    with pytest.raises(InputError, match=r"line 3: its post has no sure date"):
        league(f"Wordle — Today at 9:00 AM\n{summary(7)}".encode())


def test_one_name_is_one_person_on_the_evidence():
    later = share(1401, ["ggggg"])
    assert table(whatsapp(("ANA", A), ("Ana", later), ("~ Cy", B))) == {
        "Ana": (2, 1.5),
        "Cy": (1, 3),
    }
    assert table(whatsapp(("ANA", A), ("Ana", B))) == {"ANA": (1, 2), "Ana": (1, 3)}
    assert table(whatsapp(("Sam", A)), whatsapp(("~Sam", later))) == {
        "Sam": (1, 2),
        "~ Sam": (1, 1),
    }
