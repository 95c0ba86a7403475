"""Saving loses nothing: only a conflict is replaced, and no setting changes a stored game."""

import random

import pytest

import quintile
from quintile import History, Options
from quintile.puzzles.past import keep_answers
from quintile.rules.modes import MODES
from quintile.rules.patterns import Pattern
from tests.history.games import played

pytestmark = pytest.mark.usefixtures("home")

SIX = "crane light might night sight tight"


def shared(game, star="", worded=()):
    """The game as a post in a chat, with words in the rows `worded`."""
    score = len(game.rows) if game.solved else "X"
    rows = (
        f"{Pattern(row.pattern).emoji()} {row.guess.upper() if at in worded else ''}"
        for at, row in enumerate(game.rows)
    )
    return "\n".join([f"Wordle {game.number} {score}/6{star}", *rows, ""])


def words_of(saved):
    return " ".join(row.guess or "?" for row in saved.rows)


def test_only_a_conflict_is_replaced(cli):
    cli("review crane moist hotel --number 900 --save --words common")
    cli("review slate match --number 901 --save --words common")
    grids = shared(played(900, "crane moist hotel")) + shared(played(901, "crane light match"))
    saving = cli.json("history import - --replace", grids)
    assert (saving["unchanged"], saving["updated"]) == (1, 1)
    assert list(map(words_of, History().games())) == ["crane moist hotel", "? ? ?"]


@pytest.mark.parametrize("command", ["history import -", "review --file - --save --words common"])
def test_a_header_says_the_mode_whatever_the_setting(cli, command):
    chat = shared(played(900, "slate hotel")) + shared(played(901, "slate match"), "*")
    for flags in ("--mode hard", "--mode strict --replace", ""):
        assert cli(f"{command} {flags}", chat).code == 0
        assert [game.mode for game in History().games()] == ["normal", "hard"]


def test_the_setting_still_grades_a_game_that_it_does_not_change(cli):
    post = shared(played(900, "crane moist hotel"), worded=range(3))
    for source in ("--file -", "--number 900"):
        graded = cli.json(f"review {source} --save --mode hard --words common", post)
        assert (graded["mode"], History().games()[0].mode) == ("hard", "normal")


def test_a_game_with_no_header_takes_the_setting_only_when_it_is_new():
    History().save(["slate", "hotel"], number=900)
    for number in (900, 901):
        History(Options(mode="hard", turns=8)).save(["slate", "hotel"], number=number)
    assert [(game.mode, game.turns) for game in History().games()] == [("normal", 6), ("hard", 8)]


@pytest.mark.parametrize("words", [SIX, "crane light tight --turns 3"])
def test_bare_words_that_fill_every_turn_need_their_answer(cli, words):
    review = f"review {words} --words common"
    refused = cli(f"{review} --save")
    assert (refused.code, "--answer" in refused.err, History().games()) == (2, True, ())
    assert cli.json(review)["solved"]
    cli(f"{review} --save --number 900 --answer fight")
    cli(f"{review} --save --number 901 --answer tight")
    keep_answers({902: "right"})
    cli(f"{review} --save --number 902")
    assert [game.solved for game in History().games()] == [False, True, False]


def test_the_library_asks_for_the_answer_too():
    with pytest.raises(quintile.InputError, match="`answer=`"):
        History().save(SIX.split())
    assert History().save(f"{SIX}=ggggg".split(), number=900).added == 1


# Two games of each puzzle, whose colors differ from the first row on.
GAMES = {
    900: [played(900, "crane moist hotel"), played(900, "towel hotel")],
    901: [played(901, SIX, "fight"), played(901, "sight fight")],
}


def offer(history, game, draw, replace):
    """Save some record of the game. It gives what became of it, and the words that it had."""
    words = [row.guess for row in game.rows]
    if draw.random() < 0.4:
        start, answer = words[: draw.randint(1, len(words))], game.known_answer
        return history.save(start, answer=answer, number=game.number, replace=replace), start
    worded = draw.choice([(), range(len(words))])
    post = shared(game, draw.choice(["", "*"]), worded)
    return history.import_games(post, replace=replace), words if worded else []


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_lost_but_a_conflict_that_was_to_be_replaced(seed):
    draw, held = random.Random(seed), {}
    for _ in range(30):
        history = History(Options(mode=draw.choice(MODES), turns=draw.choice([6, 6, 8, 0])))
        number, replace = draw.choice(list(GAMES)), draw.random() < 0.5
        game, before = draw.choice(GAMES[number]), {one.number: one for one in history.games()}
        saving, words = offer(history, game, draw, replace)
        after = {one.number: one for one in history.games()}
        new, old = after.pop(number), before.pop(number, None)
        assert after == before
        if held.setdefault(number, game) is not game and not replace:
            assert (new, saving.conflicts) == (old, (number,))
            continue
        assert [row.guess for row in new.rows[: len(words)]] == words
        if old and held[number] is game:
            assert (new.turns, old.answer in (None, new.answer)) == (old.turns, True)
            assert new.mode == old.mode or (old.mode, new.mode) == ("normal", "hard")
            for was, now in zip(old.rows, new.rows[: len(old.rows)], strict=True):
                assert was.pattern == now.pattern and was.guess in (None, now.guess)
        held[number] = game
        assert history.import_games(history.export(), replace=replace).unchanged == len(held)
