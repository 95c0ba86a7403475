"""What the terminal shows is whole at any width, and its advice can be followed as written."""

import re

import pytest

LOSS = " ".join(f"{first}atch=bgggg" for first in "bchmp")


@pytest.mark.parametrize("columns", [30, 44, 60, 80])
def test_a_narrow_terminal_cuts_no_word_or_number_short(cli, monkeypatch, columns):
    command = "review crane moist hotel --words common"
    rows = cli.json(command)["rows"]
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = cli(command).out.splitlines()
    for place, row in enumerate(rows, 1):
        line = next(one for one in lines if one.startswith(f"{place}  "))
        assert f"{row['guess'].upper()} {row['pattern']}" in line
        assert line.split()[-3:] == [f"{row['skill']:.0f}", f"{row['luck']:.0f}", row["verdict"]]
        assert "→" not in line or f"{row['before']:,} → {row['after']:,} " in line
        assert len(line) <= max(columns, 44)


@pytest.mark.parametrize(
    ("command", "typed", "solved"),
    [
        ("hint crane=bbbby hotel=ggggg --turns 5", "", True),
        (f"hint {LOSS} --turns 5", "", False),
        ("play --seed 1 --turns 1", "crane", False),
    ],
)
def test_the_offered_review_grades_the_same_game(cli, command, typed, solved):
    out = cli(f"{command} --words common --mode hard", typed).out
    offered = re.search("To grade the game: quintile (.*)", out)[1]
    review = cli.json(f"{offered} --effort quick")
    assert (review["mode"], review["finished"], review["solved"]) == ("hard", True, solved)
    assert review["rows"][0]["before"] == 1000


def test_a_hint_points_out_a_row_that_the_mode_forbids(cli):
    command = "hint crane=bbbby moist=bgbby --words common"
    assert "Row 2, MOIST, is not legal in hard mode" in cli(f"{command} --mode hard").err
    assert "not legal" not in cli(command).err


def test_a_widened_hint_guarantees_nothing_about_listed_answers(cli):
    out = cli("hint crane=bybby moist=bbybb field=yyybb").out
    assert "guaranteed among the allowed words that fit" in out


def test_a_named_list_keeps_the_other_list_options(cli):
    assert "Choose --words nyt" in cli.json("words common --length 6", code=2)["message"]


def test_a_benchmark_names_the_line_of_a_word_that_is_no_answer(cli):
    error = cli.json("bench --words original --on -", "hotel\nloris\n", code=2)
    assert error["error"] == "unknown_word"
    assert "line 2: LORIS" in error["message"]


def test_repeated_lines_are_all_counted(cli):
    result = cli("words --answers -", "crane\nslate\nhotel\n" * 500 + "moist\nmoist\nmo-st\n" * 2)
    assert result.out.split() == ["crane", "hotel", "moist", "slate"]
    assert "1,500 entries (repeated)" in result.err
    assert "2 entries (not letters alone), such as 'mo-st' at line 1503" in result.err


def test_saving_a_puzzle_that_is_not_out_says_how_to_undo_it(cli):
    err = cli("review crane --words common --number 99999 --save").err
    assert "delete it from the history" in err
    assert cli.json("history delete 99999") == {"deleted": 1}


def test_words_of_another_length_are_not_called_titles(cli):
    error = cli.json("words --answers - --length 6", "crane\nslate\nhotel\nmoist\nmatch\n", code=2)
    assert "skipped 5 entries (not 6 letters)" in error["message"]


def test_top_keeps_the_best_of_the_named_openers(cli):
    ranking = cli.json("openers adieu crane --words common --top 1")
    assert [one["guess"] for one in ranking["openers"]] == ["crane"]
