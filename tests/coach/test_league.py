import csv
import json
import math
import random

import pytest

from quintile import Game, History, InputError, league, read
from tests.formats.chatter import share

pytestmark = pytest.mark.usefixtures("home")


def chat(**scores):
    """Each player's scores on puzzles 1,400 and on: 7 is a loss, and 0 a day that was skipped."""
    return "".join(
        f"[19/04/25, 08:12] {name}: {share(1400 + day, (['bgbbb'] * (n - 1) + ['ggggg'])[:6])}\n"
        for name, own in scores.items()
        for day, n in enumerate(own)
        if n
    ).encode()


def test_the_table():
    result = league(chat(Ana=[3, 4, 7], Ben=[4, 4, 5], Cy=[5, 0, 0, 2], Di=[0, 0, 0, 0, 1]))
    assert [(p.name, p.games, p.losses, p.days_won, p.shared) for p in result.players] == [
        ("Ben", 3, 0, 2, 3),
        ("Ana", 3, 1, 2, 3),
        ("Cy", 2, 0, 0, 1),
        ("Di", 1, 0, 0, 0),
    ]
    ben, ana, cy, di = result.players
    assert (ben.edge, ben.edge_error) == pytest.approx((-2 / 3, 2 / 3))
    assert (ana.mean, ana.edge, ana.edge_error) == pytest.approx((14 / 3, 1 / 6, math.sqrt(37) / 6))
    assert (cy.edge, cy.edge_error, di.edge) == (1.5, None, None)
    assert tuple(vars(result.head_to_head[0]).values()) == ("Ben", "Ana", 1, 1, 1)
    assert [(day.number, day.mean, day.losses) for day in result.hardest[:2]] == [
        (1402, 6, 1),
        (1400, 4, 0),
    ]
    assert "within chance" in result.lead


def test_skipping_hard_days_does_not_pay_and_few_games_rank_last():
    result = league(chat(Ana=[2, 5] * 6, Ben=[3, 0] * 6, Cy=[4, 6] * 6, Di=[1]))
    assert [player.name for player in result.players] == ["Ana", "Ben", "Cy", "Di"]
    assert result.players[1].mean < result.players[0].mean
    assert "more than luck" in result.lead


def test_between_equals_a_lead_is_seldom_called_real():
    chance = random.Random(15)
    draws = ({name: chance.choices([3, 4, 4, 5], k=12) for name in "AB"} for _ in range(60))
    real = sum("more than luck" in league(chat(**scores)).lead for scores in draws)
    assert real <= 3


def test_each_game_counts_once_and_the_rest_are_counted():
    first = chat(Ana=[3, 4], Ben=[4])
    clone = chat(Ben=[2]).replace(b"Wordle 1,400", b"Le Wordle 9")
    result = league([share(1400, ["ggggg"]).encode() + b"\n" + first, first, chat(Ana=[2]), clone])
    assert [(one.games, one.mean) for one in result.players] == [(2, 3.5), (1, 4)]
    assert result.unattributed == 1
    assert len(result.notices) == 3
    assert [one.name for one in league(first, since="2025-04-20").players] == ["Ana"]
    with pytest.raises(InputError, match="1,402 or later"):
        league(first, since=1402)
    unnumbered = "[19/04/25, 08:12] Cy: 🟩🟩🟩🟩🟩\n".encode()
    with pytest.raises(InputError, match="the last is 1,401, of 2025-04-20"):
        league(first + unnumbered, since=2025)


def means(*files):
    return {one.name: (one.games, one.mean) for one in league(files).players}


def test_a_player_who_was_renamed_between_two_exports_is_one():
    early, late = chat(Ana=[3], Unknown=[4]), chat(Ana=[3, 3], Raj=[4, 2])
    assert means(early, late) == means(late, early) == {"Ana": (2, 3), "Raj": (2, 3)}
    assert league([early, late]).notices == ("One file's 'Unknown' is counted as 'Raj'.",)
    # In another chat, one like post in the same minute is chance.
    assert means(chat(Joe=[4], Di=[5]), late).keys() == {"Ana", "Raj", "Joe", "Di"}

    def telegram(day, *names):
        text = share(day, ["ggggg"])
        posts = [{"from": name, "from_id": at, "text": text} for at, name in enumerate(names, 1)]
        return json.dumps({"messages": posts}).encode()

    months = telegram(1400, "Ana", "Ben"), telegram(1430, "Ana", "Benjamin")
    assert means(*months) == {"Ana": (2, 1), "Benjamin": (2, 1)}


def test_namesakes_in_two_chats_are_two_players():
    assert means(chat(Sam=[2, 2]), chat(Sam=[4, 4])) == {"Sam": (2, 2), "Sam (2)": (2, 4)}
    assert means(chat(Sam=[2, 2]), chat(Sam=[4, 2])) == {"Sam": (2, 2)}


def test_a_pasted_copy_of_anothers_game_does_not_replace_ones_own():
    data = chat(Ana=[2], Ben=[2]) + chat(Ben=[4])
    assert means(data) == {"Ana": (1, 2), "Ben": (1, 4)}
    assert [len(game.rows) for game in read(data, player="Ben").games] == [4]


def test_a_game_that_is_left_out_is_named():
    typo = b"[19/04/25, 08:12] Cy: Wordle 14,000 4/6\n"
    assert league(chat(Ben=[2]) + chat(Ben=[4]) + typo).notices == (
        "Left out 1 game whose sender had already posted another of that puzzle: "
        "Wordle 1,400 from Ben.",
        "Left out 1 game whose puzzle is not out yet: Wordle 14,000 from Cy.",
    )


def test_who_posts_only_scores_is_a_player_but_has_nothing_to_save():
    data = chat(Ana=[3]) + b"[19/04/25, 08:13] Dad: Wordle 1,400 4/6\n"
    for player, said in ((None, "2 senders"), ("Dad", "only scores")):
        with pytest.raises(InputError, match=said):
            History().import_games(data, player=player)
    assert "(Dad)" in History().import_games(data, player="Ana").notices[0]


def test_an_export_reads_as_a_log():
    History().import_games(data := chat(Ana=[3, 7]))
    assert read(History().export()).games == read(data).games


def test_games_with_words_are_graded_and_no_name_is_stored(home):
    text = f"[08:12] Zebedee: {share(1400, ['bbbby', 'bgbby', 'ggggg'])}\ncrane moist hotel\n"
    data = text.encode() + chat(Ben=[4])
    graded, bare = league(data, Game("common")).players
    assert (graded.graded, bare.graded, bare.skill) == (1, 0, None)
    assert 0 <= graded.skill <= 99
    files = [path for path in home.rglob("*") if path.is_file()]
    assert files and not any(b"Zebedee" in path.read_bytes() for path in files)
    assert league(data, scores_only=True).players[0].skill is None


def test_names_stay_text(cli, tmp_path):
    names = ['=HYPERLINK("x", "y")', "[red]<b>Bo\x1b[2J", "+44 7700 900123", "Zoë;@a"]
    data = chat(**{name: [2 + at] for at, name in enumerate(names)})
    shown = cli(["league", "-", "--csv", tmp_path / "out.csv"], data).out
    assert "[red]<b>Bo\ufffd[2J" in shown and "\x1b" not in shown
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == [
        f"'{names[0]}",
        "[red]<b>Bo\ufffd[2J",
        f"'{names[2]}",
        "Zoë;'@a",
    ]
    assert "<b>Bo" not in league(data)._repr_html_()


def test_the_command(cli, tmp_path):
    (path := tmp_path / "chat.txt").write_bytes(data := chat(Ana=[3, 4], Ben=[4, 4]))
    shared = cli(["league", path, "--share"]).out
    assert "1. Ana: 3.50 in 2 games, edge -0.50" in shared
    assert league(data + f"[19/04/25, 09:00] Ben: {shared}".encode()) == league(data)
    assert "1-1-0" in cli(["league", path]).out
    assert cli(["league", path, "--csv", path]).code == 2
    assert path.read_bytes() == data
    assert "only to a file" in cli(["league", path, "--csv", "-"]).err


def test_the_lines_to_post_round_as_the_page_does_and_say_why_one_is_last(cli):
    data = chat(Ana=[3] * 7 + [4], Ben=[3] * 8, Cy=[0] * 8 + [1])
    assert league(data).share.splitlines()[1:5] == [
        "1. Ben: 3.00 in 8 games, edge -0.13",
        "2. Ana: 3.13 in 8 games, edge +0.13",
        "3. Cy: 1.00 in 1 game",
        "Listed last, with under 5 shared puzzles, which is too few to rank: Cy.",
    ]
    table = cli("league -", data).out
    assert "3.13" in table and "Listed last" in table
