import pickle
import random

import pytest

import quintile
from quintile import Game, InputError, NoFitError, Watch, WordList
from quintile.solver.arguments import STRATEGIES
from quintile.solver.evaluator import Evaluator
from quintile.support.errors import IllegalGuessError
from tests import cases, twins

NYT, ORIGINAL, COMMON = Game(), Game("original"), Game("common")
POOL = Game(WordList(cases.POOL))


def at(game, *texts):
    return game.position(texts)


@pytest.mark.parametrize(
    ("game", "guess", "bits", "groups", "largest", "remaining"),
    [
        (ORIGINAL, "soare", 5.8860, 127, 183, 62.301),
        (ORIGINAL, "salet", 5.8346, 148, 221, 71.272),
        (ORIGINAL, "crane", 5.7428, 142, 263, 78.742),
        (ORIGINAL, "fuzzy", 2.3057, 34, 1352, 855.681),
        (POOL, "crane", 3.8219, 16, 4, 1.7),
        (POOL, "roast", 3.6219, 14, 4, 1.9),
        (POOL, "slate", 3.3394, 14, 7, 3.1),
        (POOL, "nymph", 2.7219, 10, 8, 4.4),
        (POOL, "fuzzy", 1.6568, 7, 14, 10.1),
        (POOL, "vivid", 1.4190, 5, 14, 10.4),
    ],
)
def test_one_step_figures(game, guess, bits, groups, largest, remaining):
    split = game.start().weigh(guess)
    assert (round(split.bits, 4), split.groups, split.largest) == (bits, groups, largest)
    assert round(split.expected_remaining, 3) == remaining
    assert (len(split.split), split.split[0].count) == (groups, largest)


def test_figures_on_common_where_any_allowed_word_may_be_named():
    trace, adieu, audio = COMMON.start().weighing(["trace", "adieu", "audio"]).guesses
    assert (round(trace.bits, 2), trace.groups, trace.largest) == (6.00, 129, 62)
    assert (adieu.bits, audio.bits) == pytest.approx((4.82, 4.47), abs=0.01)


def test_ranking_by_bits():
    start = ORIGINAL.start()
    best, worst = start.weighing(top=3), start.weighing(top=3, worst=True)
    assert best.guesses[0].guess == "soare"
    assert best.max_bits == pytest.approx(11.1768, abs=1e-4)
    assert worst.guesses[0].bits < worst.guesses[2].bits < 2.1


def test_a_probe_that_cannot_win_beats_the_atch_words():
    left = COMMON.start().after("trace", "ybygb")
    assert sorted(left.candidates) == ["batch", "catch", "hatch", "match", "patch", "watch"]
    game = COMMON.solve("match", "entropy", opener="trace")
    assert [row.guess for row in game.rows] == ["trace", "climb", "match"]
    assert len(COMMON.solve("match", "entropy", opener="adieu").rows) == 4
    assert left.hint().suggestions[0].reason.endswith("for _ATCH: 4 groups of at most 3")
    few = Game(WordList(["batch", "catch", "match", "watch"], ["climb"])).start()
    assert few.hint().suggestions[0].reason.endswith("for _ATCH, telling all four apart")


def test_entropy_wins_every_original_game():
    bench = ORIGINAL.bench("entropy", opener="salet")
    assert (bench.games, bench.losses) == (2315, 0)
    assert bench.mean <= 3.45


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("strategy", STRATEGIES[1:])
def test_one_step_strategies_agree_with_their_definitions(strategy, mode):
    game = twins.small_game(3, answers=40, others=40, mode=mode)
    measure, sign = {"entropy": (0, -1), "most-groups": (1, -1), "minimax": (2, 1)}.get(
        strategy, (3, 1)
    )

    def plain(position):
        weights = dict(zip(position.candidates, position.weights, strict=True))
        if position.turns_left == 1:
            return position.candidates[0]
        return min(
            (word for word in game.words.guesses if not position.violation(word)),
            key=lambda word: (
                round(sign * twins.score(word, weights)[measure], 9),
                word not in weights,
                game.words.commonness[game.words.index[word]],
            ),
        )

    for answer in game.words.answers[::4]:
        assert game.solve(answer, strategy) == game.solve(answer, plain)


def test_bench_with_best_play_reaches_the_optimum():
    game = twins.small_game(7, answers=40, mode="hard", turns=2)
    best, bench = game.start().optimal(), game.bench()
    assert bench.weighted_mean == pytest.approx(best.mean)
    assert bench.distribution == best.distribution
    assert bench.losses == best.distribution[3]


def test_bench_asks_a_callable_afresh_in_each_game():
    draw = random.Random(0)
    bench = COMMON.bench(lambda position: draw.choice(position.candidates), on=["hotel"] * 40)
    assert len({game.line[0] for game in bench.played}) > 30
    assert bench.total == sum(len(game.line) + (not game.solved) for game in bench.played)


def test_bench_asks_a_tree_once_for_each_position(monkeypatch):
    game, asked = twins.small_game(7, answers=40), []
    tree = game.start().optimal().tree
    ask = type(tree).__call__
    monkeypatch.setattr(type(tree), "__call__", lambda *at: asked.append(at[1]) or ask(*at))
    shared = game.bench(tree)
    assert len(asked) == len(set(asked))
    assert shared.played == game.bench(lambda position: tree(position)).played


def test_bench_counts_each_line_and_widens():
    bench = NYT.bench("entropy", opener="tarse", on=["hotel", "loris", "hotel"])
    played = [len(NYT.solve(word, "entropy", opener="tarse").rows) for word in ("hotel", "loris")]
    assert (bench.games, bench.total) == (3, 2 * played[0] + played[1])


def test_a_callable_must_play_legally_and_make_progress():
    with pytest.raises(IllegalGuessError, match="must"):
        Game("common", mode="hard").solve("hotel", lambda position: "crane", opener="model")
    with pytest.raises(InputError, match="no limit"):
        Game("common", turns=0).solve("hotel", lambda position: "crane")
    assert not COMMON.solve("hotel", lambda position: "crane").solved


def test_an_unlisted_answer_is_found_by_widening():
    position = at(NYT, "crane=bybby moist=bbybb field=yyybb")
    assert position.widened
    assert position.candidates == ("kefir", "refix")
    assert not position.undo().widened
    assert NYT.solve("loris").solved
    with pytest.raises(InputError, match="nyt"):
        ORIGINAL.solve("loris")


def test_a_hint_names_unlisted_words_once_few_are_left():
    hint = at(NYT, "tarse=bbgyb doris=bgggg").hint()
    assert hint.widened or "loris" in hint.unlisted
    assert "soare" not in at(NYT, "crane=bbbbb").hint(top=1).unlisted
    assert "hoved" in at(NYT, "hovel=ggggb").hint().unlisted


def test_contradictory_clues_come_with_repairs():
    with pytest.raises(NoFitError) as caught:
        at(ORIGINAL, "crane=bbbby moist=bgbbb hotel=ggggg")
    first = caught.value.repairs[0]
    assert (first.row, first.clue, first.remaining) == (2, "moist=bgbby", 1)


def test_a_fixed_list_points_to_nyt_when_an_unlisted_word_fits():
    with pytest.raises(NoFitError, match="words='nyt'"):
        at(ORIGINAL, "crane=bybby moist=bbybb field=yyybb")


def test_hard_mode_finds_the_way_out_of_a_trap_that_greedy_play_misses():
    best = at(Game("nyt", mode="hard"), "crane=bbyby").hint(top=1).suggestions[0]
    assert best.loss_probability == 0


def test_the_end_of_a_game():
    won = at(COMMON, "hotel=ggggg")
    assert won.hint().suggestions == ()
    with pytest.raises(InputError, match="end of the game"):
        won.after("crane", "bbbby")
    with pytest.raises(InputError, match="already won"):
        won.optimal()
    last = at(Game("nyt", turns=2), "light=bgggg").hint()
    assert all(one.win_probability for one in last.suggestions)
    assert last.suggestions[0].loss_probability == pytest.approx(1 - last.candidates[0].probability)


def test_suggestions_are_the_best_guesses_with_their_exact_values():
    position = at(ORIGINAL, "salet=bbybb")
    hint = position.hint(top=4)
    assert hint.guaranteed
    assert hint.suggestions[0].guess == position.optimal().guess
    for one in hint.suggestions:
        assert one.proven
        assert one.mean == position.optimal(one.guess).mean


def test_a_hint_needs_no_everyday_word_to_be_legal():
    hint = Game("nyt", mode="hard").position("adieu=gggbb").hint()
    assert (hint.lead, hint.everyday) == ("adios", None)


def test_the_hardest_usual_second_turn_is_proven_at_normal_effort():
    best = Game("nyt", mode="hard", threads=1).position("adieu=bybgb").hint().suggestions[0]
    assert (best.guess, best.proven) == ("debel", True)


def test_an_obscure_best_guess_comes_with_an_everyday_word():
    hint = at(ORIGINAL, "salet=bbbbb").hint(top=1)
    words = ORIGINAL.words
    assert not words.everyday[words.index[hint.suggestions[0].guess]]
    assert words.everyday[words.index[hint.everyday.guess]]
    assert hint.everyday_cost == hint.everyday.mean - hint.suggestions[0].mean > 0


def test_hard_mode_warns_in_a_trap_and_before_one():
    hard = Game("original", mode="hard")
    trapped = at(hard, "light=bgggg").hint()
    assert not trapped.guaranteed
    assert "eight words are left for five turns, and all of them are _IGHT" in trapped.warnings[0]
    near = at(hard, "shout=bybbg").hint()
    assert near.guaranteed
    assert "can walk into a trap" in near.warnings[0]


def test_a_huge_position_answers_within_its_effort():
    best = at(Game("all"), "fuzzy=bbbbb").hint(top=1, effort="quick").suggestions[0]
    assert not best.proven
    assert 3 < best.mean < 4.5


def test_nudges_name_no_word():
    position = at(NYT, "crane=bbbby")
    said = position.nudges().nudges
    assert said[0] == f"{len(position.candidates)} words are left."
    assert said[1][-2].lower() in position.choose()
    assert position.choose() not in " ".join(said).lower()


def test_a_stopped_bench_raises():
    with pytest.raises(KeyboardInterrupt):
        watch = Watch(lambda progress: watch.stop())
        COMMON.bench("entropy", watch=watch)


def test_positions_are_values_and_draw_themselves():
    position = COMMON.start().after("CRANE", "--yy-")
    assert position == at(COMMON, "crane=bbyyb")
    assert position.undo() == COMMON.start()
    assert position._repr_html_().count("<span title") == 5
    assert "<table>" in position.weigh("moist")._repr_html_()
    assert pickle.loads(pickle.dumps(COMMON)).start().candidates == COMMON.start().candidates


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game("nope"),
        lambda: Game(["crane"]),
        lambda: Game(mode="easy"),
        lambda: Game(turns=-1),
        lambda: Game(threads=0),
        lambda: COMMON.start().hint(top=0),
        lambda: COMMON.start().hint(effort="some"),
        lambda: COMMON.bench("luck"),
        lambda: quintile.color("level", "hot"),
        lambda: quintile.color(1, 2),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(InputError):
        call()


def test_of_equally_hard_answers_the_likelier_comes_first():
    game = Game(WordList({"batch": 1, "catch": 5, "match": 3}, ["climb"]))
    hardest = game.bench(opener="climb").hardest
    assert [(one.answer, one.guesses) for one in hardest] == [
        ("catch", 2),
        ("match", 2),
        ("batch", 2),
    ]


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("turns", [3, 4, 5])
def test_a_wasted_turn_leaves_the_game_of_one_turn_fewer(mode, turns):
    now, sooner = (
        Game("nyt", mode=mode, turns=limit).position("crane=bybgb") for limit in (turns, turns - 1)
    )
    assert Evaluator("exact").wasted(now) == Evaluator("exact").value(sooner)
