"""`hint` counts past answers as unlikely, and nothing else does unless it is asked to."""

import re

import pytest

from quintile import Game
from quintile.puzzles.days import puzzle_date, todays_number
from quintile.puzzles.past import LAST_NYT_PUZZLE, keep_answers
from quintile.support.folders import defaults_path, puzzles_path

HINT = "hint crane=bygbg"


def test_a_hint_discounts_past_answers_and_says_so_once(cli):
    hint = cli.json(HINT)
    assert hint == cli.json(f"{HINT} --past nyt") == cli.json(f"{HINT} --words nyt --boards 1")
    assert (hint["lead"], hint["past_until"]) == ("glare", "2025-09-29")
    assert {"share", "stare"} <= set(hint["past_answers"]) and "glare" not in hint["past_answers"]
    shown = cli(HINT)
    assert (shown.out.count("2025-09-29"), shown.err) == (1, "")
    assert "SHARE*" in shown.out and "GLARE*" not in shown.out
    assert "up to 2025-09-29" in cli(f"{HINT} --nudge").out


def test_the_old_weights_are_one_option_away(cli, home):
    plain = Game().position(["crane=bygbg"]).hint()
    assert (plain.past_answers, plain.past_until) == ((), None)
    assert cli.json(f"{HINT} --past none")["suggestions"][0]["mean"] == plain.suggestions[0].mean
    home.mkdir(exist_ok=True)
    defaults_path().write_text('past = ["none"]')
    assert "Past answers" not in cli(HINT).out


@pytest.mark.parametrize(
    "other", ["--words original", "--prior uniform", "--language en", "--absurdle", "--boards 2"]
)
def test_other_games_have_no_past(cli, other):
    clues = "crane=bygbg,bygbg" if "boards" in other else "crane=bygbg"
    assert "Past answers" not in cli(f"hint {clues} {other}").out


def test_the_date_is_that_of_the_last_answer_with_none_missing_before_it(cli, home):
    keep_answers({LAST_NYT_PUZZLE + 1: "kefir", LAST_NYT_PUZZLE + 3: "glare"})
    assert "up to 2025-09-30 count as unlikely. 'quintile update'" in cli(HINT).out
    assert "glare" in cli.json(HINT)["past_answers"]
    keep_answers(dict.fromkeys(range(todays_number()), "kefir"))
    assert cli(HINT).out.endswith(f"{puzzle_date(todays_number() - 1)} count as unlikely.\n")


def test_a_damaged_store_leaves_the_shipped_answers(cli, home):
    home.mkdir()
    puzzles_path().write_text("{")
    shown = cli(HINT)
    assert "damaged" in shown.err and "up to 2025-09-29" in shown.out


@pytest.mark.parametrize("answer", ["glare", "share"])
def test_a_hinted_game_is_reviewed_on_the_same_weights(cli, answer):
    offered = re.search(r"quintile (review .*)", cli(f"{HINT} {answer}=ggggg").out)[1]
    review, unasked = cli.json(offered), cli.json(f"review crane {answer}")
    best = cli.json(HINT)["suggestions"][0]
    tried = cli.json(f"{HINT} --try {answer}")["tried"][0]
    assert review["rows"][1]["regret"] == pytest.approx(tried["mean"] - best["mean"])
    assert "earlier answers as unlikely" in review["notices"][-1]
    assert "unlikely" not in str(unasked["notices"])
    assert unasked["rows"][1]["regret"] != review["rows"][1]["regret"]
