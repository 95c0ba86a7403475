"""The Python names that programs rely on. Add to them; never take away."""

import dataclasses
import inspect
import subprocess
import sys

import pytest

import quintile

SEARCH = "effort watch"
ARGUMENTS = {
    "color": "guess answer * language",
    "review": f"game guesses * answer {SEARCH}",
    "Watch": "on_progress",
    "WordList": "answers guesses weights * name widens",
    "Game": "words * mode turns threads",
    "Game.start": "self",
    "Game.solve": f"self answer strategy * opener {SEARCH}",
    "Game.bench": f"self strategy * opener on {SEARCH}",
    "Game.openers": f"self words * top checkpoint cluster {SEARCH}",
    "Position.after": "self guess pattern",
    "Position.undo": "self",
    "Position.violation": "self guess",
    "Position.weigh": "self guess",
    "Position.weighing": "self guesses * top worst",
    "Position.choose": f"self strategy * {SEARCH}",
    "Position.hint": f"self * top strategy {SEARCH}",
    "Position.nudges": f"self * {SEARCH}",
    "Position.optimal": f"self guess * {SEARCH}",
}
FIELDS = {
    "Bench": "games total mean weighted_mean losses distribution seconds",
    "Hint": "remaining widened candidates suggestions everyday everyday_cost unlisted guaranteed",
    "Optimum": "guess total weight mean lost proven lower_bound worst_case distribution tree",
    "Ranking": "proven openers seconds",
    "Review": "answer number mode solved guesses par regret luck_guesses skill luck rows",
    "Solution": "answer solved widened rows",
    "Split": "guess bits groups largest expected_remaining win_probability split",
}


def test_all():
    others = {"InputError", "NoFitError", "Pattern", "QuintileError"}
    assert set(quintile.__all__) == {name.split(".")[0] for name in ARGUMENTS} | {*FIELDS, *others}
    assert all(getattr(quintile, name).__name__ == name for name in quintile.__all__)


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments(name):
    owner, _, method = name.partition(".")
    target = getattr(getattr(quintile, owner), method) if method else getattr(quintile, owner)
    parameters = inspect.signature(target).parameters
    positional, _, keywords = ARGUMENTS[name].partition("*")
    assert list(parameters)[: len(positional.split())] == positional.split()
    assert set(keywords.split()) <= parameters.keys()


@pytest.mark.parametrize("name", FIELDS)
def test_fields(name):
    fields = {field.name for field in dataclasses.fields(getattr(quintile, name))}
    assert set(FIELDS[name].split()) <= fields


def test_coloring_loads_no_numpy():
    code = "import sys, quintile; quintile.color('level', 'hotel'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
