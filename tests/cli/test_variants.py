"""Several boards and Absurdle on the command line."""

import pytest

from quintile.variants.boards import BoardsGame
from quintile.words.shipped import shipped

QUICK = "--words common --effort quick"
ROWS = "hotel=ggggg,ybgbb crane=,ybybb"


def test_hint_lists_the_boards(cli):
    hint = cli.json(f"hint crane=bbbby,ybybb {QUICK} --top 3")
    for board, answer in zip(hint["boards"], ("hotel", "match"), strict=True):
        assert answer in [one["word"] for one in board["candidates"]]
        assert board["remaining"] == len(board["candidates"])
        assert sum(one["probability"] for one in board["candidates"]) == pytest.approx(1)
    assert hint["turns_left"] == 6
    assert len(hint["suggestions"]) == 3
    assert {"guess", "bits", "mean", "loss_probability", "proven"} <= set(hint["suggestions"][0])


def test_several_boards_lead_with_an_everyday_word(cli):
    command = "hint --boards 4 --words nyt"
    hint = cli.json(f"{command} --top 1")
    (best,), everyday = hint["suggestions"], hint["everyday"]
    assert (best["guess"], hint["lead"]) == ("tarse", everyday["guess"])
    assert hint["lead"] in shipped("everyday")
    assert 0 < hint["everyday_cost"] == pytest.approx(everyday["mean"] - best["mean"])
    assert f"Play {hint['lead'].upper()}.\nTARSE is the best word" in cli(command).out
    own = cli.json(f"{command} --vocabulary everyday")
    assert own["lead"] == own["suggestions"][0]["guess"]


def test_the_last_board_leads_as_one_board_does(cli):
    one = cli.json("hint loner=bbybb --words nyt --past none --turns 7")
    last = cli.json("hint loner=bbybb,ggggg --words nyt")
    assert last["lead"] == one["lead"] != one["suggestions"][0]["guess"]


def test_hint_for_people(cli):
    shown = cli(f"hint {ROWS} {QUICK}").out
    assert "1 board and 5 turns left" in shown
    assert "solved: HOTEL" in shown
    assert "Solved in 3" in cli(f"hint {ROWS} match=,ggggg {QUICK}").out
    assert "No turns are left" in cli(f"hint {ROWS} --turns 2 {QUICK}").out


def test_the_companion_takes_rows_and_undoes_them(cli):
    typed = "crane=bbbbb,bbbbb\nundo\nhotel=ggggg, ybgbb\nmatch=,ggggg\n"
    assert "Solved in 2" in cli(f"hint -i --boards 2 {QUICK}", typed).out


@pytest.mark.parametrize(
    ("command", "code", "kind", "message"),
    [
        ("hint crane=bbbby,bbbbb moist=bgbby,ggggb", 1, "no_fit", "Board 2"),
        ("hint crane=bbbby,bbbbb --boards 3", 2, "bad_pattern", "board 3"),
        ("hint crane=" + "bbbbb," * 33, 2, "limit", "32"),
        ("solve " + "hotel " * 33, 2, "limit", "32"),
        ("solve hotel match --mode strict", 2, "bad_input", "--mode normal"),
    ],
)
def test_errors(cli, command, code, kind, message):
    error = cli.json(f"{command} {QUICK}", code=code)
    assert error["error"] == kind
    assert message in error["message"]


def test_solve_has_a_pattern_for_each_board(cli):
    solution = cli.json(f"solve hotel match --opener hotel {QUICK}")
    assert solution["solved"]
    assert solution["rows"][0]["patterns"] == ["ggggg", "ybgbb"]
    assert solution["rows"][-1] == {
        "guess": "match",
        "patterns": ["", "ggggg"],
        "remaining": [0, 1],
    }
    lost = cli(f"solve hotel match --opener hotel --turns 1 {QUICK}").out
    assert "Lost: board 2 was MATCH." in lost


def test_many_boards_wrap_into_bands(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = cli(f"solve --boards 8 --seed 1 --strategy entropy {QUICK}").out.splitlines()
    assert [line.count("Board") for line in lines if line.startswith("Board")] == [4, 4]
    assert max(map(len, lines)) <= 80


def test_bench_draws_games_or_reads_them(cli, tmp_path):
    drawn = [cli.json(f"bench --boards 3 --games 5 --seed 2 {QUICK}") for _ in range(2)]
    assert drawn[0]["games"] == 5
    assert drawn[0]["distribution"] == drawn[1]["distribution"]
    (tmp_path / "games.txt").write_text("hotel match\nSOUND, sound\n")
    assert cli.json(f"bench --boards 2 --on {tmp_path / 'games.txt'} {QUICK}")["games"] == 2


def test_play_several_boards(cli):
    first, second = BoardsGame("common", 2).draw(5)
    command = "play --boards 2 --seed 5 --words common"
    won = cli(command, f"zzzzz\n{first}\n?\n{second}\n")
    assert "ZZZZZ is not in" in won.err
    assert "Try " in won.out
    assert "You won in 2 guesses." in won.out
    assert f"board 2 was {second.upper()}" in cli(command, f"{first}\nq\n").out


def test_a_shortest_absurdle_win_wins_when_played(cli):
    win = cli.json("solve --absurdle --words common")
    assert win["solved"]
    assert win["proven"]
    guesses = [row["guess"] for row in win["rows"]]
    shown = cli("play --absurdle --words common", "\n".join(guesses)).out
    assert f"You won in {len(guesses)} guesses." in shown
    rest = cli.json(f"hint --absurdle {guesses[0]}={win['rows'][0]['pattern']} --words common")
    assert len(rest["rows"]) == len(guesses) - 1


def test_absurdle_has_no_limit_and_says_what_the_host_kept(cli):
    game = cli.json("play --absurdle --words original", "terns\n" * 8)
    assert (game["solved"], game["remaining"], len(game["rows"])) == (False, 256, 8)
