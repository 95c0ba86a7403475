import re
from decimal import Decimal
from pathlib import Path

import pytest

from tests.formats.drawing import Look, screenshot

pytestmark = pytest.mark.usefixtures("home")

REVIEW = "review --words common --effort quick"
GRID = "⬛⬛⬛⬛🟨\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩\n"
SHARE = f"Wordle 1,234 3/6*\n\n{GRID}"
CHAT = (
    f"[04/11/24, 08:15] Ana: Wordle 1,234 3/6\n{GRID}CRANE MOIST HOTEL\n"
    f"[04/11/24, 08:16] [red]Bo: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\n"
    f"[05/11/24, 08:15] Ana: Wordle 1,235 3/6\n{GRID}"
)


def test_a_typed_game(cli):
    result = cli.json(f"{REVIEW} crane moist hotel")
    assert (result["answer"], result["solved"], result["guesses"]) == ("hotel", True, 3)
    ledger = result["par"] + sum(row["regret"] - row["luck_guesses"] for row in result["rows"])
    assert ledger == pytest.approx(3)
    shown = cli(f"{REVIEW} crane moist hotel")
    assert "Taking the last guess, HOTEL" in shown.err
    assert all(row["sentence"] in shown.out for row in result["rows"])
    assert "= 3 guesses" in shown.out and "From the same opener" in shown.out


def test_a_file_in_place_of_a_guess_is_pointed_to_its_flag(cli, tmp_path):
    (tmp_path / "chat.txt").write_text(CHAT, "utf-8")
    assert "Give it with --file." in cli(["review", tmp_path / "chat.txt"]).err


def test_a_number_is_taken_as_it_is_printed(cli):
    assert cli.json(f"{REVIEW} --file - --number 1,235", stdin=CHAT)["number"] == 1235


def test_an_export_named_as_a_workbook_is_said_to_be_csv(cli, tmp_path):
    assert "is CSV" in cli(["history", "export", tmp_path / "games.xlsx"]).err


def test_arguments_fill_a_pasted_grid(cli):
    result = cli.json(f"{REVIEW} --file - crane moist hotel", stdin=SHARE)
    assert (result["number"], result["mode"]) == (1234, "hard")
    assert [row["legal"] for row in result["rows"]] == [True, False, True]
    wrong = cli(f"{REVIEW} --file - crane motel hotel", stdin=SHARE)
    assert wrong.code == 2 and "row 2" in wrong.err
    assert "no letters" in cli(f"{REVIEW} --file -", stdin=SHARE).err


def test_the_summary_alone(cli):
    shown = cli(f"{REVIEW} crane moist hotel --share --high-contrast --number 7").out
    assert shown.startswith("Wordle 7 3/6\n\n⬛⬛⬛⬛🟦") and "HOTEL" not in shown


def test_many_games(cli):
    games = cli.json(f"{REVIEW} --file -", stdin=CHAT)["games"]
    assert [len(game["rows"]) for game in games] == [3, 0, 0]
    assert "[red]Bo" in cli(f"{REVIEW} --file -", stdin=CHAT + CHAT).out
    one = cli.json(f"{REVIEW} --file - --date 2024-11-05 crane moist hotel", stdin=CHAT)
    assert (one["number"], len(one["rows"])) == (1235, 3)
    typo = cli.json(f"{REVIEW} --file -", stdin=CHAT.replace("CRANE", "CRQNE"))
    assert "row 1" in typo["notices"][0]


def test_read(cli):
    game = cli.json("read -", stdin=CHAT)["games"][0]
    assert (game["number"], game["mode"], game["title"]) == (1234, "normal", None)
    assert [row["guess"] for row in game["rows"]] == ["crane", "moist", "hotel"]
    assert "by Ana" in cli("read -", stdin=CHAT).out
    assert cli("read -", stdin="hello").code == 2


def test_a_text_over_the_limit_is_refused(cli, tmp_path):
    (tmp_path / "chat.txt").write_bytes(b"a" * 20_000_001)
    refused = cli(f"read {tmp_path / 'chat.txt'}")
    assert refused.code == 2 and "20 MB" in refused.err


def test_a_doubtful_screenshot_is_never_graded_silently_or_saved(cli, tmp_path):
    image = tmp_path / "game.txt"
    image.write_bytes(screenshot(["xqzvk=bbbbb", "hotel=ggggg"], Look(screen="crop", tile=40)))
    assert "Row 1 is hard to read" in cli(f"read {image}").err
    assert "Row 1 is hard to read" in cli(f"{REVIEW} --file {image}").err
    assert cli(f"{REVIEW} --file {image} --save").code == 2
    assert cli.json("history list")["games"] == []
    assert cli.json(f"{REVIEW} --file {image} quack --save")["saved"]["added"] == 1


def test_saving_needs_a_player_and_feeds_the_statistics(cli):
    refused = cli(f"{REVIEW} --file - --save", stdin=CHAT)
    assert refused.code == 2 and "'Ana', '[red]Bo'" in refused.err
    assert cli.json("history import - --player Ana", stdin=CHAT)["added"] == 2
    assert cli.json(f"{REVIEW} slate hotel --number 1236 --mode hard --save")["saved"]["added"] == 1
    assert "already saved" in cli(f"{REVIEW} hotel --number 1236 --save").err
    assert cli.json(f"{REVIEW} --number 1236")["mode"] == "hard"
    result = cli.json("stats --words common --effort quick")
    assert (result["games"], result["longest_streak"], result["distribution"]) == (
        3,
        3,
        {"2": 1, "3": 2},
    )
    assert "CRANE" in cli("stats --words common --effort quick").out


def test_past_history_makes_a_saved_answer_unlikely(cli):
    def chance():
        result = cli.json("hint --words common --past history trace=ybygb")
        return next(one["probability"] for one in result["candidates"] if one["word"] == "match")

    assert chance() == pytest.approx(1 / 6)
    cli(f"{REVIEW} match --date yesterday --save")
    assert chance() == pytest.approx(1 / 61)


@pytest.mark.parametrize("name", ["backup.csv", "backup.json"])
def test_export_delete_and_import(cli, tmp_path, name):
    cli("history import - --player Ana", stdin=CHAT)
    saved = cli.json("history list")
    assert "CRANE MOIST HOTEL" in cli("history list").out
    assert cli(f"history export {tmp_path / name}").code == 0
    assert cli(f"history export --format {name[7:]}").out == (tmp_path / name).read_text()
    assert cli("history delete 1234 7").code == cli("history delete").code == 2
    assert cli("history delete 1234 --all").code == 2
    assert (
        cli.json("history delete 2024-11-04") == cli.json("history delete --all") == {"deleted": 1}
    )
    assert cli.json(f"history import {tmp_path / name}")["added"] == 2
    assert cli.json("history list") == saved


def test_an_export_never_overwrites_the_history(cli, home):
    cli("history import -", stdin=SHARE)
    assert cli(f"history export {home / 'history.sqlite'}").code == 2
    assert len(cli.json("history list")["games"]) == 1


def test_the_worked_game_in_the_manual_is_real(cli):
    manual = (Path(__file__).parents[2] / "docs" / "review.md").read_text(encoding="utf-8")
    command, _, shown = manual.split("```console\n$ quintile ")[1].split("```")[0].partition("\n")
    lines = [line for line in shown.splitlines() if line != "…"]
    assert len(lines) > 8 and set(lines) <= set(cli(command).out.splitlines())


def test_the_reasons_in_the_manual_are_real(cli):
    manual = (Path(__file__).parents[2] / "docs" / "review.md").read_text(encoding="utf-8")
    shown = manual.split("```text\n")[1].split("```")[0]
    assert " ".join(shown.split()) in " ".join(cli(f"{REVIEW} trace batch match").out.split())


@pytest.mark.parametrize(
    "words", ["crane moist hotel", "audio trace climb watch match", "ghost trace"]
)
def test_the_ledger_adds_up_as_it_is_printed(cli, words):
    shown = cli(f"{REVIEW} {words}").out
    par, regret, sign, luck, total = re.search(
        r"Par (\S+) \+ regret (\S+) (.) (?:bad )?luck (\S+) = (\d)", shown
    ).groups()
    assert Decimal(par) + Decimal(regret) + Decimal(sign.replace("−", "-") + luck) == int(total)


def test_a_loss_is_saved_with_the_answer_that_its_colors_imply(cli):
    misses = " ".join(f"{letter}atch=bgggg" for letter in "wmcpb")
    cli(f"{REVIEW} trace=ybygb {misses} --save --number 900")
    assert cli.json("history list")["games"][0]["answer"] == "hatch"


def test_a_saved_mode_is_only_for_one_board_and_a_game_that_tells_none(cli, home):
    typed = "review crane sleet hotel --words common"
    cli(f"{typed} --save --number 900")
    (home / "config.toml").write_text('mode = "hard"')
    assert cli.json("review --number 900 --words common")["mode"] == "normal"
    assert cli.json("review --number 900 --words common --mode hard")["mode"] == "hard"
    assert cli.json(typed)["mode"] == "hard"
    assert cli("hint crane=bbbby,ybybb --words common").code == 0


def test_a_narrow_terminal_keeps_a_command_whole_and_tables_inside(cli, home, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "45")
    shown = cli("review slate round pound mound found wound --answer hound --save --words common")
    assert "drill slate=bbbbb round=bgggg --words common" in shown.out
    for command in ("stats", "drill --list"):
        assert max(map(len, cli(f"{command} --words common").out.splitlines())) <= 45
