import itertools
from collections import Counter

import pytest

from quintile import Game
from quintile.solver.arguments import STRATEGIES
from quintile.support.errors import (
    InputError,
    LengthError,
    LimitError,
    NoFitError,
    PatternError,
    UnknownWordError,
)
from quintile.support.watch import Watch
from quintile.variants.boards import BoardsGame
from quintile.variants.clues import count_boards, parse_clues
from quintile.words.wordlist import WordList
from tests.variants.brute_force import boards_costs, colored, small_list

DORDLE = BoardsGame("common", 2, threads=1)
QUORDLE = BoardsGame("common", 4, threads=1)


def typed(game, *rows):
    return game.position(rows)


def played(game, answers, *guesses):
    position = game.start()
    for guess in guesses:
        position = position.play(guess, answers.split())
    return position


@pytest.mark.parametrize(
    "texts",
    [
        ["crane=bygbg,ggggg", "moist=bybbb,"],
        ["crane=bygbg,ggggg", "moist=bybbb"],
        ["CRANE:BYGBG, GGGGG", "moist:bybbb"],
        ["crane", "bygbg,ggggg", "moist", "bybbb,"],
        ["crane=bygbg,", "ggggg,", "moist=bybbb,"],
        ["crane=bygbg,ggggg, moist = bybbb"],
        ["crane bygbg,ggggg, moist bybbb"],
        ["crane=01202,22222 moist=-y---,"],
        ["crane⬛🟨🟩⬛🟩,🟩🟩🟩🟩🟩", "moist", "⬛🟨⬛⬛⬛"],
    ],
)
def test_clues_read_alike_however_they_are_typed(texts):
    assert count_boards(texts) == 2
    clues = parse_clues(texts, Game().words, 2)
    assert list(map(str, clues)) == ["crane=bygbg,ggggg", "moist=bybbb,"]


@pytest.mark.parametrize(
    "texts", [[], ["crane"], ["crane=bygbg,", "moist=bybbb"], ["crane bygbg, moist bybbb"]]
)
def test_commas_between_clues_make_no_boards(texts):
    assert count_boards(texts) == 1


@pytest.mark.parametrize(
    ("rows", "error", "message"),
    [
        (["crane"], InputError, "has no colors"),
        (["crane=bbbbb,bbbb"], LengthError, "Row 1, board 2"),
        (["crane=bbbbb,ggggy"], PatternError, "Board 2: Row 1: No word can produce"),
        (["crane=bbbbb,bbbbb,bbbbb"], PatternError, "3 patterns, but the game has 2"),
        (["crane=bbbbb,bbbbb", "moist=,bbbbb"], PatternError, "Row 2 .* no pattern for board 1"),
        (["crane=ggggg,bbbbb", "moist=gbbbb,bgbbb"], PatternError, "board 1, which CRANE solved"),
        (["crane=ggggg,ggggg", "moist=,"], InputError, "Row 1 solved the last board"),
        (["crnae=bbbbb,bbbbb"], UnknownWordError, "CRANE"),
        (["crane=bbbbb,bbbbb"] * 8, InputError, "8 rows, but the limit is 7 turns"),
    ],
)
def test_bad_clues_name_their_place(rows, error, message):
    with pytest.raises(error, match=message):
        typed(DORDLE, *rows)


def test_a_solved_board_may_go_on_showing_true_colors():
    position = typed(DORDLE, "hotel=ggggg,bbbbb", "hours=ggbbb,bbbbb")
    assert [board.won for board in position.boards] == [True, False]


def test_clues_that_fit_no_word_name_the_board_and_offer_whole_rows():
    rows = ["crane=bbbby,bbbbb", "moist=bgbby,ggggb"]
    with pytest.raises(NoFitError, match=r"^Board 2: ") as raised:
        typed(DORDLE, *rows)
    assert raised.value.repairs
    for repair in raised.value.repairs:
        mended = [repair.clue if row == repair.row else text for row, text in enumerate(rows, 1)]
        first, second = typed(DORDLE, *mended).boards
        assert "hotel" in first.candidates
        assert len(second.candidates) == repair.remaining


def test_limits_and_modes():
    assert (DORDLE.turns, QUORDLE.turns) == (7, 9)
    assert BoardsGame("common", 2, turns=0).start().turns_left is None
    with pytest.raises(LimitError, match="32"):
        BoardsGame("common", 33)
    with pytest.raises(InputError, match="boards is 1 or more"):
        BoardsGame("common", 0)
    with pytest.raises(InputError, match="no hard mode on several boards"):
        BoardsGame("common", 2, mode="hard")
    assert BoardsGame("common", 1, mode="hard").start().boards[0].game.mode == "hard"


def test_a_seed_draws_the_same_answers_which_differ_while_the_list_lasts():
    assert QUORDLE.draw(3) == QUORDLE.draw(3) != QUORDLE.draw(4)
    assert len(set(BoardsGame("common", 32).draw(0))) == 32
    assert set(BoardsGame(WordList(["cat", "dog"]), 5).draw(0)) == {"cat", "dog"}


@pytest.mark.parametrize("seed", range(6))
def test_playing_every_pair_of_answers_costs_what_the_hint_proved(seed):
    words = small_list(seed, answers=6, letters="abcdefg", uneven=False)
    game = BoardsGame(words, 2, turns=3 + seed % 3, threads=1)
    board = tuple((word, 1) for word in words.answers)
    lost, total = min(boards_costs(words.guesses, (board, board), game.turns).values())
    hint = game.start().hint()
    best = hint.suggestions[0]
    assert (best.proven, best.mean, best.loss_probability) == (True, total / 36, lost / 36)
    assert hint.guaranteed == (lost == 0)
    bench = game.bench(on=itertools.product(words.answers, repeat=2))
    assert (bench.losses, bench.total) == (lost, total)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_plays_its_own_hint_to_a_win(strategy):
    answers = ["hotel", "match", "sound", "hotel"]
    solution, position = QUORDLE.solve(answers, strategy, effort="quick"), QUORDLE.start()
    assert solution.solved
    for row in solution.rows:
        assert (
            position.hint(top=1, strategy=strategy, effort="quick").suggestions[0].guess
            == row.guess
        )
        assert row.patterns == tuple(
            "" if board.won else colored(row.guess, answer)
            for board, answer in zip(position.boards, answers, strict=True)
        )
        position = position.after(row.guess, row.patterns)
    assert position.won
    assert not position.hint().suggestions


def test_entropy_adds_up_the_boards_bits():
    position = played(DORDLE, "hotel match", "sound")
    bits = sum(board.scores().bits for board in position.boards)
    best = position.hint(strategy="entropy", effort="quick").suggestions[0]
    assert best.bits == pytest.approx(bits[position.boards[0].playable].max())
    assert not best.proven


@pytest.mark.parametrize("guesses", [(), ("sound",), ("sound", "large")])
@pytest.mark.parametrize("top", [1, 5, 40])
def test_a_hint_gives_as_many_sound_suggestions_as_asked(guesses, top):
    position = played(DORDLE, "hotel match", *guesses)
    suggestions = position.hint(top=top, effort="quick").suggestions
    assert len({one.guess for one in suggestions}) == top
    assert all(1.9 < one.mean <= position.turns_left + 1 for one in suggestions)
    assert all(0 <= one.loss_probability <= 1 for one in suggestions)


def test_known_answers_come_first_and_alone():
    position = played(QUORDLE, "hotel match sound which", "hotel", "watch", "crane")
    known = {board.candidates[0] for board in position.open if len(board.candidates) == 1}
    hint = position.hint()
    assert {one.guess for one in hint.suggestions} == known == {"which"}
    assert "board 4" in hint.suggestions[0].reason
    assert (hint.boards[0].solved, hint.boards[0].answer, hint.boards[0].remaining) == (
        True,
        "hotel",
        0,
    )


def test_a_lone_board_gets_the_ordinary_hint():
    position = played(DORDLE, "trace match", "trace")
    assert position.hint().suggestions == position.boards[1].hint().suggestions


def test_with_no_turn_to_spare_only_candidates_are_suggested():
    position = played(BoardsGame("common", 4, turns=5), "hotel match sound which", "crane")
    hint = position.hint(effort="quick")
    assert all(one.win_probability for one in hint.suggestions)
    assert "no turn to spare" in hint.warnings[0]
    assert not hint.guaranteed


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_lost_game_counts_as_the_limit_and_one(turns):
    game = BoardsGame("common", 4, turns=turns)
    bench = game.bench(games=3, effort="quick")
    assert (bench.losses, bench.distribution) == (3, {turns + 1: 3})
    hint = game.start().hint(effort="quick")
    assert "Fewer turns are left than boards" in hint.warnings[0]
    best = hint.suggestions[0]
    assert (best.loss_probability, best.mean) == (1, turns + 1)


def test_one_board_widens_and_the_others_do_not():
    game = BoardsGame("nyt", 2)
    position = played(game, "kefir hotel", "crane", "moist", "field")
    assert [board.widened for board in position.hint().boards] == [True, False]
    solution = game.solve(["kefir", "hotel"], opener="crane", effort="quick")
    assert (solution.solved, solution.widened) == (True, True)
    with pytest.raises(UnknownWordError, match="nyt"):
        DORDLE.solve(["adieu", "hotel"])


@pytest.mark.parametrize(
    ("letters", "length", "boards"), [("абвгдежз", 3, 3), ("abcd", 10, 2), ("abcdefg", 6, 32)]
)
def test_any_length_alphabet_and_number_of_boards(letters, length, boards):
    words = small_list(1, letters=letters, length=length, answers=150, probes=20)
    game = BoardsGame(words, boards, turns=0)
    bench = game.bench(games=3, effort="quick")
    assert bench.losses == 0
    assert boards <= bench.mean <= boards + 4


def test_a_bench_plays_the_games_that_solve_plays():
    games = [QUORDLE.draw(seed) for seed in range(4)]
    lengths = Counter(len(QUORDLE.solve(answers, effort="quick").rows) for answers in games)
    assert QUORDLE.bench(on=games, effort="quick").distribution == lengths


@pytest.mark.parametrize("guesses", [(), ("sound", "large")])
def test_a_stopped_hint_still_advises_and_a_stopped_bench_does_not(guesses):
    watch = Watch()
    watch.stop()
    hint = played(DORDLE, "hotel match", *guesses).hint(effort="exact", watch=watch)
    assert len(hint.suggestions) == 5
    assert not hint.suggestions[0].proven
    with pytest.raises(KeyboardInterrupt):
        DORDLE.bench(watch=watch)


@pytest.mark.slow
@pytest.mark.parametrize("boards", [2, 4, 8])
def test_a_thousand_games_beat_summed_entropy(boards):
    game = BoardsGame("original", boards)
    best, entropy = (game.bench(name, games=1000, seed=1) for name in ("optimal", "entropy"))
    assert best.losses <= 2
    assert best.mean < entropy.mean
