"""Whose game it is, in any layout of chat."""

import pytest

from quintile.played.players import of_player
from quintile.support.errors import InputError
from tests.formats.chatter import EXPORTED, LOCALES, MARKED, UNMARKED, chat, share
from tests.formats.test_pastes import GRID, SHARE, WORDS, only, read

A, B = share(1400, ["bbbby", "ggggg"]), share(1400, ["ybbbb", "bgbbg", "ggggg"])
NEXT = share(1401, ["bybbb", "ggggg"])


def credited(text):
    return [game.sender for game in read(text).games]


@pytest.mark.parametrize("layout", MARKED + UNMARKED)
@pytest.mark.parametrize("rounds", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_no_game_goes_to_the_wrong_sender(layout, rounds):
    """In every other chat, some messages come in another layout, from people never seen before."""
    named = total = 0
    for place, locale in enumerate(LOCALES):
        for round_ in range(rounds):
            strays = MARKED + UNMARKED if (place + round_) % 2 and layout not in EXPORTED else ()
            text, posted = chat(f"{layout}{locale}{round_}", layout, locale, strays=strays)
            games = read(text).games
            found = [(one.number, tuple(row.pattern for row in one.rows)) for one in games]
            assert found == [one[1:] for one in posted], text
            for game, truth in zip(games, posted, strict=True):
                assert game.sender in (truth.sender, None), text
                named, total = named + (bool(game.sender) and not strays), total + (not strays)
    assert named >= total * (1 if layout in MARKED else 0.8)


@pytest.mark.parametrize(
    ("text", "senders"),
    [
        (f"{A}\n[19/04, 08:30] Ben: {B}", [None, "Ben"]),
        (f"[19/04, 08:12] Ana: {A}\n\n{NEXT}", ["Ana", "Ana"]),
        (f"[19/04, 08:12] Ana: {A}\nBen again\n{B}", ["Ana", None]),
        (f"[19/04, 08:12] Ana: {A}\n[19/04, 08:30] Ben: {A}\n{B}", ["Ana", "Ben"]),
        (f"19/04/25, 08:12 - Ana: {A}\n19/04/25, 08:13 - Ana added Ben\n{NEXT}", ["Ana", None]),
        (f"19/04/25, 08:12 - Ana: [19/04, 08:01] Ben: {B}", [None]),
        (f"19/04/25, 08:12 - Ana: Ben: {B}\n19/04/25, 08:13 - Ben: hey", [None]),
        (f"Ana, [19.04.2025 08:12]\n[Forwarded from Ben]\n{B}", [None]),
        (f"Ana — Today at 8:12 AM\nhello\nBen — Yesterday\n{B}", [None]),
        (f"Ana — Today at 8:12 AM\nhello\n[8:13 AM]\n{A}", ["Ana"]),
        (f"Ana\n  8:12 AM\n{A}\n8:13\n{NEXT}\n\nBen\n  8:30 AM\n{B}", ["Ana", "Ana", "Ben"]),
        (f"Ana\n  8:12 AM\n{A}\nphew\n8:13\n{NEXT}\n\nBen\n  8:30 AM\n{B}", ["Ana", None, "Ben"]),
        (f"Ana, [08:12]\n{A}\n08:52\nBen\n{NEXT}", ["Ana", None]),
        (f"Ana: {A}\n{NEXT}\nBen: {B}", ["Ana", None, "Ben"]),
        (f"> Ana:\n{A}\n\n> Ben:\n{B}", ["Ana", "Ben"]),
        (f"Ana\n · \n2 hr. ago\n{A}\n\nBen\n · \n1 hr. ago\n{B}", ["Ana", "Ben"]),
        (
            f"08:12:04 From Ana to Everyone:\n\t{A}\n08:30:00 From Ben to Everyone:\n{B}",
            ["Ana", "Ben"],
        ),
        (f"19/04/25, 08:12 - Ana: {A}\nBen, [19.04.2025 08:30]\n{B}", ["Ana", "Ben"]),
        (f"2025-04-19\nTough one\n{A}\n\n2025-04-20\nEasy\n{NEXT}", [None, None]),
        (f"Lucky today: {A}\n{NEXT}", [None, None]),
        (f"Ana - {A}\nBen - {B}", ["Ana", "Ben"]),
        (f"Finally - {A}\nPhew - {NEXT}", [None, None]),
        (f"Done at 8:30\n{A}\n\nDone at 9:15\n{NEXT}", [None, None]),
    ],
)
def test_a_sender_needs_evidence(text, senders):
    assert credited(text) == senders


@pytest.mark.parametrize("form", ["{name}\n{body}\n{when}", "{body}\n{when}", "\n{body}\n{when}"])
def test_a_remark_beside_a_stamp_that_ends_a_message_is_no_sender(form):
    messages = [("Ana", A), ("Ben", "Phew"), ("Ben", B), ("Ana", "Nice"), ("Ana", NEXT)]
    text = "\n".join(
        form.format(name=name, body=body, when=f"08:1{at}")
        for at, (name, body) in enumerate(messages)
    )
    for found, sender in zip(credited(text), ("Ana", "Ben", "Ana"), strict=True):
        assert found in (sender, None)


def test_a_quoted_game_is_not_the_repliers():
    quote = "".join(f"> {line}\n" for line in A.splitlines())
    reading = read(f"[08:30] Ben:\n{quote}{NEXT}")
    assert [game.number for game in reading.games] == [1401]
    assert "Wordle 1,400 at line 2: it is quoted" in reading.notices[0]
    with pytest.raises(InputError, match="is quoted"):
        read(f"[08:30] Ben:\n{quote}wow")


def test_games_of_unknown_sender_are_left_out_and_counted():
    reading = read(f"{NEXT}\n[19/04, 08:12] Ana: {A}")
    own = of_player(reading, "Ana")
    assert [game.number for game in own.games] == [1400]
    assert own.notices == ("Left out 1 game whose sender is not known.",)
    with pytest.raises(InputError, match="sender of 1 more game is not known"):
        of_player(reading, None)
    with pytest.raises(InputError, match="1 game whose sender is not known"):
        of_player(read(f"{A}\n[19/04, 08:12] Ana: well done"), "Ana")


def test_with_no_senders_two_games_of_one_puzzle_are_nobodys():
    for player in ("Ana", None):
        with pytest.raises(InputError, match="different games of puzzle 1,400"):
            of_player(read(f"{A}\n{B}"), player)
    with pytest.raises(InputError, match="different games"):
        of_player(read(f"Result: {A}\nResult: {B}"), None)
    own = of_player(read(f"{A}\n{A}\n{NEXT}"), "Ana")
    assert len(own.games) == 3
    assert "names no sender" in own.notices[0]


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("I love Taylor Wordle 212", "Taylor Wordle"),
        ("Wordle (ES) #212", "Wordle (ES)"),
        ("**Le Wordle 212", "Le Wordle"),
        ("Phew! Wordle 212", None),
        ("NYT Wordle 212", None),
        ("[4/19/25, 8:12 AM] Ana: My Wordle 1,400", None),
        ("[Apr 20, 2025 0:12] Ana: My Wordle 1,400", None),
        ("[19/04, 08:12] Ana: My Wordle 1,400", None),
        ("[19/04/24, 08:12] Ana: My Wordle 1,400", "My Wordle"),
        ("[08:12] Ana: Wordle १,४००", None),
    ],
)
def test_titles(header, title):
    assert only(f"{header} ٣/٦\n{GRID}").title == title


def test_among_the_times_games_only_other_wordles_are_read():
    games = read(f"Sanapeli 87 3/6\n{GRID}\n{SHARE}\nLe Wordle 640 3/6\n{GRID}").games
    assert [(game.title, game.number) for game in games] == [(None, 1234), ("Le Wordle", 640)]


@pytest.mark.parametrize(
    "below",
    [
        "crane moist hotel lucky",
        "crane ugh\nmoist hmm\nhotel at last",
        "CRANE MOIST HOTEL\nso good",
    ],
)
def test_a_remark_does_not_hide_the_guesses(below):
    assert [row.guess for row in only(f"{SHARE}\n{below}").rows] == WORDS


def test_words_that_fit_no_row_are_a_remark_and_some_an_error():
    reading = read(f"{SHARE}\nLUCKY GUESS THERE")
    assert "line 1: 'LUCKY GUESS THERE' fits none" in reading.notices[0]
    with pytest.raises(InputError, match="row 2 disagree"):
        read(f"{SHARE}\ncrane\nmotel\nhotel phew")
    prose = share(1, ["bbbbb", "ggggg"]) + "\nquick solve for once"
    assert only(prose).rows[0].guess is None


@pytest.mark.parametrize("typo", ["craen", "miist", "mois", "hotle", "hotell"])
def test_a_typo_under_a_grid_is_named(typo):
    typed = " ".join(typo if word[0] == typo[0] else word for word in WORDS)
    with pytest.raises(InputError, match=typo.upper()):
        read(f"{SHARE}\n{typed}")


def test_a_name_may_be_typed_without_its_accents_and_emoji():
    chat = f"[19/04, 08:12] Chloé 🌻: {A}\n[19/04, 08:13] 🦊: {B}"
    assert of_player(read(chat), "chloe").games[0].sender == "Chloé 🌻"
    with pytest.raises(InputError, match="No game comes from"):
        of_player(read(chat), "🐻")
    with pytest.raises(InputError, match="No game comes from"):
        of_player(read(f"{chat}\n[19/04, 08:14] Chloe: well done"), "chloe")
