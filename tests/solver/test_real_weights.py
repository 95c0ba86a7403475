"""Weights are kept as given, however uneven, and the advice is the best for them."""

import random
import shutil
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import quintile
from quintile import BoardsGame, Game, WordList
from quintile.rules.coloring import pattern_of
from quintile.words.load import with_past

SAMPLES = Path(__file__).parent / "samples"
COUNTS = SAMPLES / "counts.txt"
OWN_GAME = ["--answers", COUNTS, "--guesses", COUNTS, "--prior", COUNTS]
COMMON = Game("common")

pattern = cache(pattern_of)


def brute_force(weight_of, guesses):
    """The mean of best play after each guess, with no limit on turns."""

    def after(guess, words):
        groups = defaultdict(list)
        for word in words:
            groups[pattern(guess, word)].append(word)
        if len(groups) == 1 and guess not in words:
            return float("inf")
        rest = sum(best(tuple(group)) for group in groups.values() if group != [guess])
        return sum(map(weight_of.get, words)) + rest

    @cache
    def best(words):
        return min(after(guess, words) for guess in (words if len(words) <= 2 else guesses))

    return {guess: after(guess, tuple(weight_of)) / sum(weight_of.values()) for guess in guesses}


def zipf_position(seed):
    """The candidates of a real position, with counts from a million down to one."""
    draw, candidates = random.Random(seed), ()
    while not 6 <= len(candidates) <= 40:
        guess, answer = draw.sample(COMMON.words.answers, 2)
        candidates = COMMON.start().after(guess, pattern(guess, answer)).candidates
    ranks = [1, 1000, *draw.sample(range(2, 1000), len(candidates) - 2)]
    if seed % 2:  # as many words in each order of magnitude
        ranks[2:] = (1000 ** draw.random() for _ in ranks[2:])
    if seed % 3:  # several near the top, where rounding decides
        ranks[2:5] = (1 + draw.random() / 10 for _ in range(3))
    draw.shuffle(ranks)
    counts = {word: round(1e6 / rank**2) for word, rank in zip(candidates, ranks, strict=True)}
    return counts, sorted({*candidates, *draw.sample(COMMON.words.guesses, 20)})


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 400), marks=pytest.mark.slow)])
def test_the_advice_is_that_of_brute_force_on_the_true_counts(seeds):
    for seed in seeds:
        counts, guesses = zipf_position(seed)
        means = brute_force(counts, guesses)
        start = Game(WordList(counts, guesses), turns=0, threads=1).start()
        first = start.hint().suggestions[0]
        assert means[first.guess] - min(means.values()) < 0.002, seed
        assert means[start.choose()] - min(means.values()) < 0.002, seed
        assert first.mean == pytest.approx(means[first.guess], abs=0.002), seed


def test_a_rare_word_is_not_made_equal_to_a_far_rarer_one(cli, tmp_path):
    (prior := tmp_path / "counts.txt").write_text("crisp 1000000\nmotel 1000\nhotel 1\n")
    command = ["hint", "crisp=bbbbb", "--answers", prior, "--prior", prior]
    hint = cli.json(command)
    chances = {one["word"]: one["probability"] for one in hint["candidates"]}
    assert chances == pytest.approx({"motel": 1000 / 1001, "hotel": 1 / 1001})
    first = hint["suggestions"][0]
    assert (hint["lead"], hint["rounded"]) == ("motel", True)
    assert (first["mean"], first["win_probability"]) == pytest.approx((1002 / 1001, 1000 / 1001))
    assert "round" in cli(command).err


def test_best_play_is_as_good_as_the_hint():
    weights = {"shale": 10**6, "might": 1000, "patch": 1000, "match": 1000, "shark": 1}
    best = Game(WordList(weights), turns=2).start().optimal()
    assert (best.guess, best.lost, best.rounded, best.proven) == ("might", 1, True, False)


def test_a_list_keeps_its_numbers():
    words = WordList({"batch": 0.25, "catch": 3e12, "match": 0})
    assert (words.weights, words.rounded.weights) == ((0.25, 3e12, 0), (1, 255, 1))
    assert words.weights_digest != WordList({"batch": 1, "catch": 3e12, "match": 0}).weights_digest
    assert with_past(words, ["catch"]).weights == (0.25, 2.5e11, 0)


def test_answers_of_no_weight_are_equally_likely_once_alone():
    game = Game(WordList({"crisp": 5, "motel": 0, "hotel": 0}))
    assert [one.probability for one in game.position(["crisp=bbbbb"]).hint().candidates] == [
        0.5
    ] * 2


def test_weights_in_whole_proportions_are_not_rounded():
    given = {"batch": 3, "catch": 1, "match": 6, "watch": 2}
    whole = Game(WordList(given, ["climb"])).start().hint()
    for factor in (0.1, 1000):
        words = WordList({word: weight * factor for word, weight in given.items()}, ["climb"])
        first = (hint := Game(words).start().hint()).suggestions[0]
        assert (hint.rounded, first.proven, first.guess) == (False, True, whole.lead)
        assert first.mean == pytest.approx(whole.suggestions[0].mean)


def test_a_value_from_rounded_weights_says_so(cli):
    optimum = cli.json(["optimal", *OWN_GAME])
    assert (optimum["rounded"], optimum["proven"], optimum["weight"]) == (True, False, 2_420_740)
    assert cli.json(["openers", *OWN_GAME])["rounded"]
    words = quintile.load(quintile.Options(answers=COUNTS, guesses=COUNTS, prior=COUNTS)).words
    hint = BoardsGame(words, 2).start().hint()
    assert (hint.rounded, hint.suggestions[0].proven) == (True, False)


def test_a_certified_value_says_if_it_is_for_rounded_weights(cli, tmp_path):
    file = tmp_path / "new.cert"
    assert "are for the rounded ones" in cli(["optimal", *OWN_GAME, "--certificate", file]).out
    for weights, rounded in ((0.5, 1e-9), True), ((5, 1), False):
        best = quintile.certify(Game(WordList(["hotel", "motel"], weights=weights)), file)
        assert (best.proven, best.rounded) == (True, rounded)


def test_an_unfinished_search_gives_its_bound_only_on_the_weights_that_it_shows(cli, tmp_path):
    file = tmp_path / "weights.txt"
    file.write_text("".join(f"{one} {at**0.5}\n" for at, one in enumerate(COMMON.words.answers, 1)))
    command = ["optimal", "--answers", file, "--prior", file, "--effort", "quick"]
    assert "No play can" in cli([*command, "--certificate", tmp_path / "new.cert"]).out
    shown = cli(command).out
    assert "best found" in shown and "No play can" not in shown


def test_a_review_adds_up_on_uneven_weights(cli):
    review = cli.json(["review", "latch", "match", "watch", *OWN_GAME])
    assert review["par"] + review["regret"] - review["luck_guesses"] == pytest.approx(3)
    assert review["rows"][0]["regret"] > 0.5
    assert review["rows"][1]["regret"] == 0


def test_what_release_1_1_stored_still_matches_its_game(cli, tmp_path):
    for stored in ("counts-tree-1.1.json", "counts-1.1.cert"):
        verified = cli(["verify", SAMPLES / stored, *OWN_GAME])
        assert (verified.code, "other weights" in verified.err) == (0, False)
    checkpoint = shutil.copy(SAMPLES / "counts-checkpoint-1.1.json", tmp_path)
    ranking = cli.json(["openers", *OWN_GAME, "--top", 2, "--checkpoint", checkpoint])
    assert ranking["openers"][0]["total"] == 1192


def test_a_certificate_has_whole_weights(cli, tmp_path):
    optimum = cli.json(["optimal", *OWN_GAME, "--certificate", tmp_path / "new.cert"])
    verdict = cli.json(["verify", tmp_path / "new.cert", *OWN_GAME])
    assert (verdict["optimal"], verdict["total"]) == (True, optimum["total"])
