"""The search against brute force, against published totals, and against itself."""

import random
import string

import numpy as np
import pytest

from quintile import Game, Watch, WordList
from quintile.engine import entries
from quintile.engine.layout import CAPACITY, EXHAUSTIVE, NONE, TRAPS_END, level_bytes
from quintile.engine.position_table import PositionTable
from quintile.solver.evaluator import Evaluator
from quintile.solver.search import Search
from tests import cases, twins
from tests.engine.signature import SIGNATURE, nodes

MODES = ["normal", "hard", "strict"]


def cost(optimum):
    assert optimum.proven
    return optimum.lost, optimum.total


def replayed(game, optimum):
    """The (lost, total) of a tree by the plain rules, which must allow every line of it."""
    lost = total = 0
    weights = dict(zip(game.words.answers, game.words.weights, strict=True))
    lines = list(optimum.tree.lines())
    assert sorted(line[-1] for line in lines) == list(game.words.answers)
    for line in lines:
        clues, tree = [], optimum.tree
        for guess in line:
            assert tree.guess == guess
            assert twins.violation(game.mode, clues, guess) is None
            clues.append(twins.Clue(guess, twins.shown(guess, line[-1])))
            tree = tree.branches.get(clues[-1].pattern)
        over = bool(game.turns) and len(line) > game.turns
        lost += weights[line[-1]] * over
        total += weights[line[-1]] * (game.turns + 1 if over else len(line))
    return lost, total


@pytest.mark.parametrize("case", cases.load("optima"))
def test_known_optima(case):
    words = WordList(case["answers"], case["other_guesses"])
    for result in case["results"]:
        game = Game(words, mode=result["mode"], turns=result["turns"])
        optimum = game.start().optimal()
        assert cost(optimum) == replayed(game, optimum) == (result["lost"], result["total"]), result


def check_against_brute_force(game):
    plain = twins.BruteForce(game).values(game.start())
    optimum = game.start().optimal()
    assert cost(optimum) == replayed(game, optimum) == min(plain.values())
    ranked = game.openers(plain)
    assert {one.guess: (one.lost, one.total) for one in ranked.openers} == plain
    best = game.openers(top=3).openers
    assert [(one.lost, one.total) for one in best] == sorted(plain.values())[:3]
    some = sorted(plain)[::2]
    best = game.openers(some, top=2)
    assert best.proven
    assert [(one.lost, one.total) for one in best.openers] == sorted(map(plain.get, some))[:2]
    forced = sorted(plain)[len(plain) // 2]
    assert cost(game.start().optimal(forced)) == plain[forced]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(24))
def test_small_games_agree_with_brute_force(mode, seed):
    turns = [2, 3, 4, 0, 3, 6, 1][seed % 7]
    check_against_brute_force(twins.small_game(seed, mode=mode, turns=turns, threads=1 + seed % 3))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("length", "alphabet"),
    [(3, "abcdefgh"), (6, "abcde"), (10, "abcd"), (4, "абвгдеж"), (5, "אבגדה")],
)
def test_every_length_and_alphabet_agrees_with_brute_force(mode, length, alphabet):
    for seed in (length, length + 1):
        game = twins.small_game(seed, length=length, alphabet=alphabet, mode=mode, turns=3)
        check_against_brute_force(game)


@pytest.mark.parametrize(
    ("seed", "mode", "turns"),
    [
        (1, "normal", 3),
        (2, "hard", 4),
        (3, "strict", 4),
        *(
            pytest.param(seed, MODES[seed % 3], [3, 4, 5, 0][seed % 4], marks=pytest.mark.slow)
            for seed in range(4, 16)
        ),
    ],
)
def test_games_big_enough_for_dominance_and_threads_agree_with_brute_force(seed, mode, turns):
    options = {"answers": 52, "others": 30, "mode": mode, "turns": turns, "threads": 3}
    check_against_brute_force(twins.small_game(seed, alphabet="abcdefghij", **options))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(4))
def test_every_guess_of_a_tree_wins_its_ties(mode, seed):
    game = twins.small_game(seed, mode=mode, turns=4)
    brute, open_nodes = twins.BruteForce(game), [(game.start(), game.start().optimal().tree)]
    while open_nodes:
        position, tree = open_nodes.pop()
        if not position.over:
            plain, rank = brute.values(position), game.words.commonness
            order = {
                w: (plain[w], w not in position.candidates, rank[game.words.index[w]])
                for w in plain
            }
            assert tree.guess == position.choose() == min(order, key=order.get)
            open_nodes += [(position.after(tree.guess, p), t) for p, t in tree.branches.items()]


def sample(seed, size):
    draw = random.Random(seed)
    words = [word for word in Game("nyt").words.answers if "er" in word or "ll" in word]
    return {word: draw.choice([1, 1, 4]) for word in draw.sample(words, size)}


@pytest.mark.parametrize(
    ("mode", "turns"), [("normal", 4), ("normal", 6), ("hard", 5), ("strict", 6)]
)
def test_renaming_letters_and_adding_threads_change_no_total(mode, turns):
    answers, guesses = sample(1, 110), Game("common").words.guesses
    shuffled = "".join(random.Random(2).sample(string.ascii_lowercase, 26))
    rename = str.maketrans(string.ascii_lowercase, shuffled)
    renamed = WordList(
        {word.translate(rename): weight for word, weight in answers.items()},
        [word.translate(rename) for word in guesses],
    )
    game = Game(WordList(answers, guesses), mode=mode, turns=turns, threads=1)
    optimum = game.start().optimal()
    assert cost(optimum) == replayed(game, optimum)
    assert cost(optimum) == cost(Game(renamed, mode=mode, turns=turns, threads=4).start().optimal())


def searched(game, levels=None):
    """Best play's cost, whether the first position's table was shrunk, and the work done.

    A table of its own holds a copy of its rows' keys, which stays behind in the arena.
    `levels` cuts the arena down to that many levels of the search.
    """
    search = Search(game.start(), "exact", Watch())
    table, worker = PositionTable(search.workers, search.problem), search.workers.worker(EXHAUSTIVE)
    worker.arena[:] = 0  # it may be memory that an earlier search left
    if levels:
        worker.own[CAPACITY] = levels * level_bytes(table.record.stride, len(table.rows))
    found = table.cost(table.rows, (), EXHAUSTIVE)
    assert found != NONE
    return found, table.record.keys[:2].tobytes() in worker.arena.tobytes(), search.workers.work


@pytest.mark.parametrize(
    ("mode", "turns", "size"),
    [("normal", 3, 60), ("normal", 5, 130), ("hard", 4, 130), ("hard", 6, 130)],
)
def test_shrinking_tables_changes_no_total(mode, turns, size):
    words = WordList(sample(3, size), Game("original").words.guesses)
    game = Game(words, mode=mode, turns=turns, threads=1)
    total, copied, work = searched(game)
    # Shrinking must leave eight levels free, so in an arena of eight no table can shrink.
    plain_total, plain_copied, plain_work = searched(game, levels=8)
    assert (copied, plain_copied) == (True, False)
    assert work != plain_work
    assert total == plain_total


def trapping_game(seed, mode, turns, weights=(1, 1, 2, 9), others=14):
    """Few endings, so that most groups are traps and the same ones turn up again and again."""
    draw = random.Random(seed)
    words = [a + b + end for a in "bcdfghk" for b in "aeb" for end in ("ll", "cl")]
    answers = {word: draw.choice(weights) for word in draw.sample(words, 22)}
    probes = ["".join(draw.choices("abcdefghkl", k=4)) for _ in range(others)]
    return Game(WordList(answers, probes), mode=mode, turns=turns, threads=1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("seed", "turns"), [(0, 3), (1, 4), (2, 4), (3, 5)])
def test_games_full_of_traps_agree_with_brute_force(mode, seed, turns):
    check_against_brute_force(trapping_game(seed, mode, turns))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("weights", [(3, 15, 60), (1, 70, 255), (6, 10)])
def test_a_cap_that_no_loss_can_equal_hides_none(mode, weights):
    game = trapping_game(5, mode, 3, weights, others=0)
    least, _ = min(twins.BruteForce(game).values(game.start()).values())
    assert least
    for cap in {1, least - 1, least, least + 1, least + 2, 64 * least} - {0}:
        table = Search(game.start(), "exact", Watch()).table
        worker, place = table.workers.worker(EXHAUSTIVE), table.place(table.rows)
        assert entries.loss_at(worker, table.record, place, cap) == min(least, cap)


@pytest.mark.parametrize("seed", range(3))
def test_a_core_that_is_filed_as_a_trap_loses_alone(seed):
    game = trapping_game(seed, "normal", 3, others=0)
    table, guesses = Search(game.start(), "exact", Watch()).table, game.words.guesses
    table.cost(table.rows, (), EXHAUSTIVE)
    worker = table.workers.worker(EXHAUSTIVE)
    records = worker.traps[: worker.own[TRAPS_END]].tolist()
    assert records
    weights = dict(zip(game.words.answers, game.words.weights, strict=True))
    while records:
        turns, loss, size, _, _, *records = records
        words, records = [guesses[word] for word in records[:size]], records[size:]
        alone = Game(WordList({word: weights[word] for word in words}, guesses), turns=turns)
        assert min(twins.BruteForce(alone).values(alone.start()).values())[0] >= loss


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_traps_met_in_one_search_change_no_other_loss(mode):
    """A search that has met no trap is the twin of one that has met many."""
    answers = [word for word in Game("nyt").words.answers if word.endswith("er")][::3]
    start = Game(WordList(answers, Game("common").words.guesses[::20]), mode=mode, turns=4).start()

    def losses(table, word):
        worker, groups = table.workers.worker(EXHAUSTIVE), table.groups(table.rows, word).values()
        places = [table.place(rows, (word,)) for rows in groups]
        return [entries.loss_at(worker, table.record, place, len(answers)) for place in places]

    seasoned = Search(start, "exact", Watch()).table
    found = {word: losses(seasoned, word) for word in range(0, len(start.words.guesses), 2)}
    assert seasoned.workers.worker(EXHAUSTIVE).shelved.sum() > 50
    for word in list(found)[-12:]:
        assert losses(Search(start, "exact", Watch()).table, word) == found[word]


@pytest.mark.parametrize(
    "clue", ["fouer=bbbgg", "uredo=bbyyy", pytest.param("adieu=bybgb", marks=pytest.mark.slow)]
)
def test_recalled_refutations_change_no_loss(clue):
    """An arena of eight levels has no room for rings, so there every guess is really tried."""

    def least_loss(levels=None):
        table = Search(Game("nyt", mode="hard").position(clue), "exact", Watch()).table
        worker = table.workers.worker(EXHAUSTIVE)
        if levels:
            worker.own[CAPACITY] = levels * level_bytes(table.record.stride, len(table.rows))
        lost = entries.loss_at(worker, table.record, table.place(table.rows), 100)
        return lost, table.workers.work

    (lost, work), (plain_lost, plain_work) = least_loss(), least_loss(levels=8)
    assert 0 < lost == plain_lost < 100
    assert work < plain_work


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_scans_shared_between_openers_claim_no_more_than_their_own(mode):
    search = Search(Game("original", mode=mode, threads=1).start(), "exact", Watch())
    bounds, shared = search.bounds(), 0
    table = bounds.table
    for column in bounds.order[::2200]:
        word = int(bounds.words[column])
        groups = table.groups(table.rows, word).values()
        own = search.weight + sum(table.floor(rows, (word,)) for rows in groups)
        bounds.sweep(np.array([column]), 1, EXHAUSTIVE, bar=own - 400)
        shared += bounds.lower[column] < own
        bounds.sweep(np.array([column]), 1, EXHAUSTIVE, bar=own - 1)
        assert bounds.lower[column] == own
    assert shared > 3


def test_scaling_the_weights_scales_the_total_of_a_big_position():
    words = Game("common").words
    heavy = Game(WordList(dict.fromkeys(words.answers, 255))).start()
    light = Game(words).start()
    assert heavy.optimal("funny").total == 255 * light.optimal("funny").total
    assert heavy.optimal().total == 255 * light.optimal().total


def test_the_node_count_signature():
    """A refactor leaves these alone. A change to the search updates them, and says why."""
    assert {mode: nodes(mode) for mode in MODES} == SIGNATURE


def test_limited_effort_gives_a_real_tree_and_a_sound_bound_and_repeats():
    game = Game("nyt-2023", mode="hard", threads=1)
    found = game.start().optimal("tarse", effort="quick")
    assert not found.proven
    assert found.lower_bound < (0, 11627) <= (found.lost, found.total) == replayed(game, found)
    assert game.start().optimal("tarse", effort="quick").tree == found.tree


def test_a_stopped_search_returns_its_best_so_far():
    watch = Watch(lambda progress: watch.stop())
    game = Game("original")
    found = game.start().optimal(watch=watch)
    assert not found.proven
    assert found.lower_bound < (0, 7920) <= (found.lost, found.total) == replayed(game, found)


def test_groups_stopped_at_any_moment_still_have_a_strategy():
    search = Search(Game("common").start(), "exact", Watch())
    fork = search.fork("funny")
    search.workers.allow(1)
    assert not fork.search(limited=False)
    assert fork.lower < fork.upper < 5 * 1000


def test_a_stopped_ranking_with_one_turn_still_names_openers():
    watch = Watch()
    watch.stop()
    assert Game("common", turns=1).openers(top=3, watch=watch).openers[0].lost == 999


def test_limited_effort_breaks_ties_as_an_exact_search_does():
    for seed in range(4):
        game = twins.small_game(seed, length=10, alphabet="abcdefghij", answers=120, others=40)
        start, guess = game.start(), game.words.guesses[0]
        assert start.optimal(guess, effort="normal").tree == start.optimal(guess).tree


@pytest.mark.parametrize("mode", MODES)
def test_the_outcomes_of_an_illegal_guess_agree_with_brute_force(mode):
    game = twins.small_game(5, answers=30, mode=mode, turns=4)
    first = game.start().weigh(game.words.guesses[0]).split[0]
    position, brute = (
        game.start().after(game.words.guesses[0], first.pattern),
        twins.BruteForce(game),
    )
    for guess in game.words.guesses[::5]:
        for pattern, value in Evaluator("exact").outcomes(position, guess).items():
            after = position.after(guess, pattern)
            plain = (0, 0) if after.won else min(brute.values(after).values())
            assert (value.lost, value.total, value.proven) == (*plain, True)
