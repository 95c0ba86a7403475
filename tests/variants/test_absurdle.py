from collections import Counter

import pytest

from quintile import AbsurdleGame, Game
from quintile.support.errors import IllegalGuessError
from quintile.support.watch import Watch
from quintile.variants import absurdle
from quintile.words.wordlist import WordList
from tests.variants.brute_force import colored, small_list

ORIGINAL = AbsurdleGame("original", turns=0).start()


def reply(position, guess):
    return position.play(guess).clues[-1].pattern


def plain_reply(candidates, guess):
    sizes = Counter(colored(guess, word) for word in candidates)
    return min(
        sizes, key=lambda p: (-sizes[p], p.count("g"), p.count("y"), ["byg".index(c) for c in p])
    )


def plain_shortest(start):
    """Breadth first, over every legal guess."""
    level, length = [start], 1
    while all(len(position.candidates) > 1 for position in level):
        level = [
            after
            for position in level
            for guess in start.words.guesses
            if not position.violation(guess)
            and (after := position.after(guess, plain_reply(position.candidates, guess))).candidates
            != position.candidates
        ]
        length += 1
    return length


def replay(position, win):
    for row in win.rows:
        assert not position.violation(row.guess)
        assert row.pattern == plain_reply(position.candidates, row.guess)
        position = position.after(row.guess, row.pattern)
        assert row.remaining == len(position.candidates)
    assert position.won
    assert position.candidates == (win.answer,)


def test_terns_keeps_the_all_gray_words():
    assert Game("original").start().weigh("terns").groups == 110
    assert reply(ORIGINAL, "terns") == "bbbbb"
    assert len(ORIGINAL.after("terns", "bbbbb").candidates) == 256


@pytest.mark.parametrize(
    ("answers", "shown"),
    [
        ({"axx": 1, "ayy": 1, "zzz": 255}, "gbb"),  # the most words, whatever they weigh
        (["axx", "bca"], "yyy"),  # the fewest greens
        (["xxa", "xab"], "ybb"),  # the fewest yellows
        (["xxa", "bxx"], "byb"),  # the least pattern
        (["abc", "abx"], "ggb"),  # never a win while another word is left
    ],
)
def test_the_hosts_ties(answers, shown):
    assert reply(AbsurdleGame(WordList(answers, ["abc"])).start(), "abc") == shown


def test_the_original_list_is_won_in_four_and_no_fewer():
    win = ORIGINAL.hint()
    assert (len(win.rows), win.proven, win.lower_bound, win.solved) == (4, True, 4, True)
    replay(ORIGINAL, win)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_brute_force(seed, mode):
    words = small_list(seed, letters="abcdefghijkl", answers=16, probes=3)
    start = AbsurdleGame(words, mode=mode, turns=0).start()
    win = start.hint()
    assert (len(win.rows), win.proven) == (plain_shortest(start), True)
    replay(start, win)


def test_a_search_cut_short_still_wins_but_proves_nothing(monkeypatch):
    watch = Watch()
    watch.stop()
    monkeypatch.setitem(absurdle._CELLS, "quick", 1)
    for win in (ORIGINAL.hint(watch=watch), ORIGINAL.hint(effort="quick")):
        assert (len(win.rows), win.proven, win.lower_bound) == (5, False, 4)
        replay(ORIGINAL, win)


def test_an_opener_a_limit_and_a_finished_game():
    start = AbsurdleGame("common", turns=2).start()
    win = start.game.solve(opener="fuzzy")
    assert (win.rows[0].guess, win.solved) == ("fuzzy", False)
    replay(AbsurdleGame("common", turns=0).start(), win)
    assert start.after("hotel", "ggggg").hint().rows == ()
    with pytest.raises(IllegalGuessError, match="must be H"):
        AbsurdleGame("common", mode="hard").start().after("hotel", "gbbbb").play("match")


def test_a_win_on_the_last_turn_counts_and_so_does_the_opener():
    words = WordList(["cat", "dog"], ["fix"])
    wins = [AbsurdleGame(words, turns=turns).solve(opener="fix") for turns in (2, 3)]
    assert [(len(win.rows), win.lower_bound, win.solved) for win in wins] == [
        (3, 3, False),
        (3, 3, True),
    ]
