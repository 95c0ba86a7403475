"""What every command shares: options, defaults, errors, and terminals of every kind."""

import io
import os
import signal
import subprocess
import sys
import time

import pytest
from rich.console import Console

from quintile import __version__
from quintile.cli.dispatch import MODULES
from quintile.cli.terminal import progress
from quintile.cli.terminal.screen import Screen
from quintile.support.watch import Progress

QUINTILE = [sys.executable, "-m", "quintile"]
ESCAPE = "\x1b"


@pytest.fixture
def terminal(cli, monkeypatch):
    for name in ("VTE_VERSION", "KONSOLE_VERSION", "MLTERM", "TERM_PROGRAM"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("rich.console.WINDOWS", False)  # where Rich would ask the real console
    return cli


@pytest.fixture
def defaults(home):
    home.mkdir()
    return (home / "config.toml").write_text


def test_the_first_screen_lists_every_command(cli):
    result = cli("")
    assert result.code == 0
    assert all(f"  {name} " in result.out for name in MODULES)


@pytest.mark.parametrize("command", ["hint -h", "help hint", "hint crane -yg-g --help"])
def test_ways_to_ask_for_help(cli, command):
    assert cli(command) == cli("hint --help")


def test_help_has_only_the_shared_options_that_a_command_uses(cli):
    shown = cli("color --help").out
    assert "--language" in shown
    assert "--mode" not in shown


def test_version(cli):
    assert cli("--version").out == f"quintile {__version__}\n"
    assert cli.json("--version") == {"version": __version__}


@pytest.mark.parametrize(
    "name", [*sorted(set(MODULES) - {"history"}), "history list", "history delete"]
)
def test_every_help_has_an_example(cli, name):
    assert f"For example:\n    quintile {name}" in cli(f"{name} --help").out


@pytest.mark.parametrize("command", ["", "hint --help", "color level hotel", "words original"])
def test_light_commands_load_nothing_heavy(command):
    code = f"import sys, quintile.cli.dispatch as a; a.run({command.split()}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split("\n")[-2]
    assert {"numpy", "numba", "fastapi", "PIL", "wordfreq"}.isdisjoint(modules.split())


@pytest.mark.parametrize(
    ("command", "kind", "advice"),
    [
        ("hnit", "usage", "Did you mean 'hint'?"),
        ("crane=bygbg", "usage", "quintile hint crane=bygbg"),
        ("--mode hard hint", "usage", "Options follow the command"),
        ("history lst", "usage", "Did you mean 'list'? See 'quintile history --help'"),
        ("hint --absurdle=1", "usage", "quintile hint --help"),
        ("color crane", "usage", "quintile color --help"),
        ("hint --nope", "usage", "--nope"),
        ("hint --hard", "usage", "--mode hard"),
        ("league chat.txt --player Ana", "usage", "'--player'. See"),
        ("hint --top 1,5", "usage", "not a valid whole number"),
        ("hint --top 0", "usage", "--top"),
        ("hint --top 99999999999999999999", "usage", "--top"),
        ("hint --turns x", "usage", "--turns"),
        ("hint --turns -1", "bad_input", "0 or more"),
        ("hint --threads 0", "bad_input", "1 or more"),
        ("hint --mode easy", "bad_input", "normal, hard, strict"),
        ("hint --language xx", "bad_input", "de (German)"),
        ("hint crane", "bad_input", "crane=bygbg"),
        ("hint crnae=bbbbb", "unknown_word", "CRANE"),
        ("hint crane=bbb", "wrong_length", "3 tiles"),
        ("hint speed=bbbyb", "bad_pattern", "tile 4"),
        ("hint --answers missing.txt", "bad_file", "missing.txt"),
        ("hint --boards 33", "limit", "32"),
        ("color level planet", "wrong_length", "one length"),
    ],
)
def test_bad_input(cli, command, kind, advice):
    error = cli.json(command, code=2)
    assert error["error"] == kind
    assert advice in error["message"]
    code, out, err = cli(command)
    assert (code, out, err.partition("\n")[0]) == (2, "", f"Error: {error['message']}")
    assert err.count("\n") == 1 + len(error.get("repairs", ()))


@pytest.mark.parametrize(
    "clue", ["crane -yg-g", "crane:-YG-G", "CRANE 01202", "crane= -yg-g", "crane ⬛🟨🟩⬛🟩"]
)
def test_typed_forms_of_a_clue(cli, clue):
    expected = cli.json("weigh moist --after crane=bygbg")
    assert cli.json(f"weigh moist --after {clue}") == expected
    assert cli.json(f"hint {clue} --nudge")["remaining"] == expected["remaining"]


def test_a_pattern_of_dashes_alone_is_not_an_option(cli):
    assert cli.json("weigh --after crane -----") == cli.json("weigh --after=crane bbbbb")


def test_an_option_that_is_dropped_gets_a_notice(cli):
    twice = cli("solve hotel --words common --opener crane --opener slate --json")
    assert (twice.code, twice.err) == (
        0,
        "--opener was given more than once. The last one counts.\n",
    )
    assert '"rows": [{"guess": "slate"' in twice.out
    unused = cli("optimal crane=bygbg --words common --strategy entropy")
    assert (unused.code, unused.err) == (0, "'quintile optimal' has no use for --strategy.\n")
    assert (
        cli("hint crane=bygbg --words common --strategy entropy --past history --past none").err
        == ""
    )


def test_users_text_stays_text(terminal):
    result = terminal(["words", "--answers", f"[red]:smile:{ESCAPE}]0;title"])
    assert "[red]:smile:\ufffd]0;title" in result.err


def test_saved_defaults_and_flags_over_them(cli, defaults, home):
    defaults('answers = "mine.txt"\npast = "old.txt"\nhigh-contrast = true')
    (home / "mine.txt").write_text("crane\nhotel")
    (home / "old.txt").write_text("crane")
    assert cli.json("hint")["candidates"][0] == {"word": "hotel", "probability": 12 / 13}
    assert cli.json("hint --past none")["candidates"][0]["probability"] == 0.5
    assert cli.json("weigh crane --words common")["remaining"] == 1000


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("mode = hard", "line 1"),
        ('mood = "hard"', "unknown key 'mood'"),
        ('mode = "easy"', "normal, hard, strict"),
        ("turns = true", "a whole number"),
        ("past = [1]", "a list such as"),
        ("version = 2", "Upgrade"),
    ],
)
def test_bad_defaults_name_their_file(cli, defaults, text, advice):
    defaults(text)
    message = cli.json("color level hotel", code=2)["message"]
    assert "config.toml" in message
    assert advice in message


def test_tiles_in_a_pipe_in_color_and_without(cli, request, monkeypatch):
    assert cli("color level hotel").out == "LEVEL bbbgg\n"
    terminal = request.getfixturevalue("terminal")
    plain, contrast = (
        terminal(f"color level hotel {flag}").out for flag in ("", "--high-contrast")
    )
    assert ESCAPE in plain
    assert "48;2;245;121;58" in contrast
    assert "bbbgg" in contrast
    monkeypatch.setenv("NO_COLOR", "1")
    assert terminal("color level hotel").out == "LEVEL bbbgg\n"


def test_right_to_left_words_are_reversed_only_where_the_terminal_will_not(terminal, monkeypatch):
    def shown():
        return "".join(char for char in terminal("color שלום חלום").out if char in "שלום")

    assert shown() == "שלום"[::-1]
    monkeypatch.setenv("VTE_VERSION", "7000")
    assert shown() == "שלום"


def test_turkish_capitals(cli):
    assert cli("color İKİZ IŞIK --language tr").out == "İKİZ bybb\n"


def test_a_terminal_that_is_not_utf8():
    def output(*arguments):
        ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
        return subprocess.check_output([*QUINTILE, *arguments], env=ascii_only).decode("ascii")

    assert "Ox1" in output("color", "señor", "hotel", "--explain")
    assert '"se\\u00f1or"' in output("color", "señor", "hotel", "--json")


def test_a_broken_pipe_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*QUINTILE, "words", "all"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_prints_the_best_so_far(cli):
    cli("optimal crane=bygbg")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*QUINTILE, "optimal", "--words", "nyt-2023"], **pipes) as process:
        while "%" not in (line := process.stderr.readline()):
            assert line
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 130
    assert "best found" in out
    assert "Traceback" not in err


def test_progress_shows_the_best_so_far_and_the_time_left(monkeypatch):
    display = progress.ProgressDisplay(Console(file=io.StringIO()))
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    display.update(Progress("openers", 0.25))
    display.update(Progress("openers", 0.5, "SALET 7,920"))
    monkeypatch.setattr(time, "monotonic", lambda: 30)
    assert display.line().plain.endswith("50%, 60 s left, best so far: SALET 7,920")


def test_a_search_shows_the_time_so_far_since_its_work_left_is_unknown(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    display = progress.ProgressDisplay(Console(file=io.StringIO()))
    display.update(Progress("search", 0.25, steady=False))
    display.update(Progress("search", 0.95, steady=False))
    monkeypatch.setattr(time, "monotonic", lambda: 21)
    assert display.line().plain.endswith("95%, 21 s so far")


def test_a_quick_call_shows_no_progress(capsys):
    with Screen().watching() as watch:
        watch.report(Progress("search", 0.5))
    assert capsys.readouterr() == ("", "")
