"""The manual is the contract: each name, argument, flag and JSON field that it shows exists."""

import ast
import dataclasses
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import quintile
from tests import cases
from tests.command_line import every_command

DOCS = Path(__file__).parents[1] / "docs"
API, COMMANDS = ((DOCS / name).read_text("utf-8") for name in ("api.md", "commands.md"))
GUIDES = "\n".join(
    (DOCS / f"{name}.md").read_text("utf-8")
    for name in ("commands", "history", "review", "variants", "word-lists", "openers")
)

CHAT = (
    "[04/11/24, 08:15] Ana: Wordle 1,234 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"
    "[04/11/24, 08:16] Bo: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\n"
)
# By command, runs that together give every field that is promised.
RUNS = {
    "hint": ["hint --try crane --opener slate", "hint --nudge", "hint --boards 2"],
    "sheet": ["sheet crane"],
    "review": ["review slate crane", "read -"],
    "read": ["read -"],
    "history": ["history import - --player Bo", "history list", "history delete --all"],
    "stats": ["stats"],
    "drill": ["drill --list crane=bbbbb"],
    "league": ["league -"],
    "color": ["color level hotel --explain"],
    "weigh": ["weigh crane"],
    "solve": ["solve crane", "solve crane slate"],
    "bench": ["bench"],
    "anagrams": ["anagrams", "anagrams least steal"],
    "words": ["words", "words common"],
    "optimal": ["optimal"],
    "openers": ["openers"],
    "verify": ["optimal --tree tree.txt", "verify tree.txt"],
}
IN_THE_MANUAL = dict(re.findall(r"^\| `(\w+)` \| (.*)", COMMANDS.split("\n## JSON\n")[1], re.M))
# The schema is made from the code, so it would not notice if one of these were renamed.
IN_THE_SCHEMA = cases.load("fields")


def quoted(text):
    return re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", text, flags=re.S))


def shown_in_python():
    """Each call that api.md shows, and each name in a class's table, with its owner."""
    for block in API.split("\n\n"):
        if table := re.match(r"\| `(\w+)` \|", block):
            for row in block.splitlines()[2:]:
                yield from ((table[1], one) for one in quoted(row.split(" | ")[0]))
        else:
            calls = (one for one in quoted(block) if re.fullmatch(r"\w+\(.+\)", one))
            yield from (("", one) for one in calls)


@pytest.mark.parametrize(("owner", "shown"), list(shown_in_python()))
def test_python_names_and_arguments(owner, shown):
    game = quintile.Game("common")
    owners = {"Game": [game], "Position": [game.start()], "History": [quintile.History()]}
    name, _, arguments = shown.removesuffix(")").partition("(")
    holder = next(one for one in owners.get(owner, [quintile, game.words]) if hasattr(one, name))
    if arguments:
        # The manual leaves out some defaults, which Python's grammar does not allow.
        bare = re.sub(r"=(\(\)|[^,]+)", "", arguments)
        wanted = ast.parse(f"lambda {bare}: 0", mode="eval").body.args
        parameters = list(inspect.signature(getattr(holder, name)).parameters)
        assert parameters[: len(wanted.args)] == [one.arg for one in wanted.args]
        assert {one.arg for one in wanted.kwonlyargs} <= set(parameters)


def test_the_classes_that_the_manual_names_are_public():
    named = {one for one in quoted(API) if re.fullmatch(r"[A-Z][a-z]\w+", one)}
    assert named - {"None", "KeyboardInterrupt", "ValueError"} <= set(quintile.__all__)
    assert all(getattr(quintile, name).__name__ == name for name in quintile.__all__)


@pytest.mark.parametrize("kind", ["BoardsGame", "AbsurdleGame"])
def test_the_other_games_have_what_the_manual_says(kind):
    game = getattr(quintile, kind)("common")
    both, positions = re.search(r"Both have (.*?), and the first.*? have (.*?)\.", API).groups()
    assert all(hasattr(game, name) for name in quoted(both))
    assert all(hasattr(game.start(), name) for name in quoted(positions))


def test_every_flag_in_the_manual_is_taken_and_every_command_is_in_it(cli):
    helps = ""
    for name, _ in every_command():
        assert re.search(rf"`(quintile )?{name.split()[0]}\b", COMMANDS)
        helps += cli(f"{name} --help").out
    flags = set(re.findall(r"--[a-z][\w-]*\w", " ".join(quoted(GUIDES))))
    assert flags - {"--help", "--no"} <= set(re.findall(r"--[\w-]+", helps))


def keys(value):
    if isinstance(value, dict):
        return {*value, *keys(list(value.values()))}
    return {key for item in value for key in keys(item)} if isinstance(value, list) else set()


@pytest.mark.parametrize("command", RUNS)
def test_json_fields(cli, home, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pool.txt").write_text("\n".join(cases.POOL))
    game = "" if command == "words" else "--answers pool.txt --guesses pool.txt"
    given = keys([cli.json(f"{run} {game}", CHAT) for run in RUNS[command]])
    promised = IN_THE_SCHEMA.get(command, "").split() or quoted(IN_THE_MANUAL[command])
    assert set() < set(promised) <= given


def test_results_are_frozen_dataclasses():
    hint = quintile.Game("common").position(["trace=ybygb"]).hint()
    with pytest.raises(dataclasses.FrozenInstanceError):
        hint.remaining = 0


def test_coloring_loads_no_numpy():
    code = "import sys, quintile; quintile.color('level', 'hotel'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
