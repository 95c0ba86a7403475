"""One wrong tile, and the repairs that a hint offers for it."""

import random
from contextlib import suppress

import pytest

from quintile import BoardsGame, Game, NoFitError, QuintileError, WordList, color

NYT = Game("nyt")
QUORK = "crane=bybbb rowdy=yybbb flour=bbgyy"


def test_repairs_lead_when_no_ordinary_word_fits(cli):
    hint = cli.json(f"hint {QUORK}")
    assert (hint["suggestions"][0]["guess"], hint["slip_likely"]) == ("quork", True)
    for repair in hint["repairs"]:
        clues = QUORK.split()
        typed, clues[repair["row"] - 1] = clues[repair["row"] - 1], repair["clue"]
        mended = NYT.position(clues)
        assert (mended.widened, len(mended.candidates)) == (False, repair["remaining"])
        assert sum(map(str.__ne__, typed, repair["clue"])) == 1
    shown = cli(f"hint {QUORK}").out
    assert shown.index(hint["repairs"][0]["clue"]) < shown.index("QUORK")
    assert "4 words and" in cli("hint -i", f"{QUORK}\nfix\n").out


@pytest.mark.parametrize("boards", [1, 2])
def test_a_likely_slip_leads_without_spoilers_and_on_several_boards(cli, boards):
    rows = QUORK.split()
    if boards == 2:
        rows = [f"{clue},{color(clue[:5], 'hotel')}" for clue in rows]
    for nudge, advice in (("", "Play "), ("--nudge", "left")):
        command = f"hint {' '.join(rows)} {nudge} --words nyt --effort quick"
        reply, shown = cli.json(command), cli(command).out
        assert reply["slip_likely"]
        assert shown.index(reply["repairs"][0]["clue"]) < shown.index(advice)
    assert "quork" not in shown.lower()


def test_an_ordinary_word_still_leads(cli):
    shown = cli("hint crane=bybby moist=bbybb field=yyybb --past none").out
    assert shown.index("Play KEFIR") < shown.index("If row")
    assert cli.json("hint crane=bybby")["repairs"] == []


def test_a_pattern_that_cannot_be_gets_repairs_and_keeps_its_kind(cli):
    error = cli.json("hint crane=bbbby speed=bbbyb", code=2)
    assert error["error"] == "bad_pattern"
    assert "speed=bbybb" in [repair["clue"] for repair in error["repairs"] if repair["row"] == 2]
    boards = cli.json("hint speed=bbbbb,bbbyb", code=2)
    assert "speed=bbbbb,bbybb" in [repair["clue"] for repair in boards["repairs"]]


def test_a_board_that_widens_gets_whole_rows():
    clues = [f"{clue},{color(clue[:5], 'hotel')}" for clue in QUORK.split()]
    repairs = BoardsGame("nyt", 2).position(clues).hint(effort="quick").repairs
    assert (repairs[0].row, repairs[0].clue) == (3, f"flour=bbgby,{color('flour', 'hotel')}")


def test_colors_typed_alone_belong_to_the_word_that_led(cli):
    lead = cli.json("hint loner=bbybb")["lead"]
    typed = cli("hint -i loner=bbybb", f"{color(lead, 'think')}\n")
    assert f"colors of {lead.upper()}" in typed.err
    assert f"{lead.upper()} {color(lead, 'think')}" in typed.out


@pytest.mark.slow
def test_the_true_row_is_among_the_first_three_repairs_nine_times_in_ten():
    draw, found = random.Random(1), []
    while len(found) < 150:
        (answer,), position = draw.choices(NYT.words.answers, NYT.words.weights), NYT.start()
        for _ in range(draw.randint(2, 4)):
            if not position.won:
                position = position.play(draw.choice(position.candidates), (answer,))
        if position.won:
            position = position.undo()
        if clues := list(map(str, position.clues)):
            row, spot = draw.randrange(len(clues)), draw.randrange(6, 11)
            true = clues[row]
            clues[row] = true[:spot] + draw.choice("byg".replace(true[spot], "")) + true[spot + 1 :]
            with suppress(QuintileError):
                if (slipped := NYT.position(clues)).widened and not slipped.won:
                    repairs = slipped.repairs[:3]
                    found.append((row + 1, true) in [(one.row, one.clue) for one in repairs])
    assert sum(found) >= 0.9 * len(found)


def test_no_repair_wins_before_the_last_row():
    game = Game(WordList(["batch", "catch"], ["climb"]))
    with pytest.raises(NoFitError) as raised:
        game.position(["batch=gggbb", "climb=ybbby"])
    assert "batch=ggggg" not in [repair.clue for repair in raised.value.repairs]
