"""Each kind of game has its real words by default, and a word that the game refused is gone."""

import pytest

import quintile
from quintile import AbsurdleGame, BoardsGame, Game, Options
from quintile.app.options import resolve
from quintile.rules.coloring import color
from quintile.support.errors import InputError

ORIGINAL = Game("original").words
ATCH = "hint --words common trace=ybygb"


def advised(hint):
    return [one["guess"] for one in hint["suggestions"]]


def test_the_lists_of_the_variants():
    boards, absurdle = BoardsGame().words, AbsurdleGame().words
    assert (boards.name, boards.widens, boards.digest) == ("quordle", True, ORIGINAL.digest)
    assert (absurdle.name, absurdle.guesses) == ("absurdle", ORIGINAL.guesses)
    assert set(ORIGINAL.answers) - set(absurdle.answers) == {"gipsy", "gypsy", "mammy", "paddy"}
    assert len(boards.nameable) == len(absurdle.nameable) == 14_855


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (Options(), "quordle"),
        (Options(length=5, prior="frequency", without=["tarse"]), "quordle"),
        (Options("nyt"), "nyt"),
        (Options(saved=Options("common")), "common"),
        (Options(language="es"), "nyt"),
        (Options(length=6), "nyt"),
        (Options(answers="own.txt"), "nyt"),
    ],
)
def test_several_boards_take_their_list_only_if_none_is_named(options, name):
    assert resolve(options, 4).words == name


def test_several_boards_never_choose_a_word_that_quordle_refuses(cli):
    hint = cli.json("hint --boards 4 --effort quick --top 10 --try tarse")
    assert set(advised(hint)) <= set(ORIGINAL.guesses)
    assert hint["tried"][0]["guess"] == "tarse"
    assert "quordle list" in cli("hint tarse=bbbbb,ybbbb --effort quick").out


def test_one_board_of_several_widens_to_a_word_that_only_today_is_allowed():
    answers = ("tarse", "hotel", "kefir")
    solution = BoardsGame(boards=3).solve(answers, effort="quick")
    assert (solution.solved, solution.widened) == (True, True)
    assert {row.guess for row in solution.rows} <= {*ORIGINAL.guesses, *answers}


def test_absurdle_is_won_against_the_real_host(cli):
    real = Game("absurdle").words
    for flags in ("", "--opener tarse"):
        rows = cli.json(f"solve --absurdle --effort quick {flags}")["rows"]
        left = real.answers
        for row in rows:
            groups = {}
            for word in left:
                groups.setdefault(color(row["guess"], word), []).append(word)
            left = groups[row["pattern"]]
            assert len(left) == max(map(len, groups.values())) == row["remaining"]
        assert {row["guess"] for row in rows[1:]} <= set(real.guesses)
    assert "absurdle list" in cli("solve --absurdle --effort quick").out


def test_the_next_best_takes_the_place_of_a_refused_word(cli):
    first, second, third, *_ = advised(cli.json(ATCH))
    assert advised(cli.json(f"{ATCH} --without {first.upper()}"))[0] == second
    assert advised(cli.json(f"{ATCH} --without {first} --without {second}"))[0] == third


def test_a_refused_word_is_no_answer_even_once_the_list_widens():
    game = quintile.load(Options(without=["hotel", "kefir"]))
    assert len(game.start().candidates) == 3_157
    assert not {"hotel", "kefir"} & set(game.words.widened.answers)
    with pytest.raises(InputError, match="HOTEL is left out"):
        game.position(["hotel=bbbbb"])


def test_the_book_proves_nothing_once_a_word_is_refused(cli):
    first, second, *_ = advised(cli.json("hint --words common"))
    hint = cli.json(f"hint --words common --without {first}")
    assert (advised(hint)[0], hint["remaining"]) == (second, 999)
    assert first not in advised(hint)
    assert not hint["suggestions"][0]["proven"]


def test_a_word_that_the_list_lacks_changes_nothing(cli):
    assert "QQQQQ is not in the common list" in cli("hint --words common --without qqqqq").err
    assert cli.json("hint --words common --without qqqqq")["suggestions"][0]["proven"]


def test_not_every_answer_can_be_refused():
    with pytest.raises(InputError, match="Every answer"):
        quintile.load(Options(quintile.WordList(["hotel"]), without="hotel"))


def test_one_word_refuses_the_suggestion_in_a_conversation(cli):
    first, second, third, *_ = (word.upper() for word in advised(cli.json(ATCH)))
    said = cli(f"{ATCH} -i", stdin=f"no\nno trace\nno {second}\nquit\n")
    plays = [line.split()[-1] for line in said.out.splitlines() if " Play " in line]
    assert plays == [f"{first}.", f"{second}.", f"{third}."]
    assert "Nothing was changed" in said.err


def test_a_tree_knows_its_refused_words_and_a_certificate_is_held_to_them(cli, tmp_path):
    tree, certificate = tmp_path / "tree.json", tmp_path / "proof.cert"
    cli.json(f"optimal crane=bygbg --without spare --tree {tree} --certificate {certificate}")
    assert quintile.verify(tree).valid
    assert quintile.verify(certificate, Options(without="spare")).optimal
    assert "another game" in cli(f"verify {certificate} --without share").err
