import random
from itertools import product

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from quintile.rules.clues import (
    Clue,
    impossibility,
    key_colors,
    make_clue,
    parse_clues,
    split_clues,
)
from quintile.rules.coloring import anagram_groups, are_anagrams, color, explain, pattern_of
from quintile.rules.letters import Spelling, letters, written_letters
from quintile.rules.modes import violation
from quintile.rules.patterns import Pattern
from quintile.support.errors import InputError, LengthError, PatternError
from tests import cases

words = st.text("abcd", min_size=5, max_size=5)


def clues(*texts):
    return parse_clues(texts, Spelling())


@pytest.mark.parametrize("case", cases.load("coloring"), ids=lambda case: case["guess"])
def test_coloring(case):
    language = case.get("language", "en")
    assert color(case["guess"], case["answer"], language=language) == case["pattern"]


@pytest.mark.parametrize("case", cases.load("legality"))
@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_legality(case, mode):
    assert (violation(mode, clues(case["clue"]), case["guess"]) is None) == case[mode]


@pytest.mark.parametrize(
    ("mode", "clue", "guess", "message"),
    [
        ("hard", "crane=bygbg", "moist", "3rd letter must be A"),
        ("hard", "steep=bbyyb", "bread", "must contain two Es"),
        ("strict", "crane=bygbg", "brace", "must not contain C"),
        ("strict", "sheep=bbbgb", "eager", "must contain only one E"),
        ("strict", "crane=bygbg", "grate", "2nd letter must not be R"),
    ],
)
def test_a_violation_says_what_is_broken(mode, clue, guess, message):
    assert violation(mode, clues(clue), guess) == message


@given(words, words, words)
def test_strict_means_fitting_the_clue(guess, answer, other):
    clue = Clue(guess, pattern_of(guess, answer))
    assert (violation("strict", [clue], other) is None) == clue.fits(other)


@pytest.mark.parametrize("guess", ["abcde", "aabcd", "ababc", "aabba", "aaaab", "abaca"])
def test_impossible_patterns_are_exactly_those_that_no_string_produces(guess):
    answers = product(sorted({*guess, "z"}), repeat=5)
    produced = {pattern_of(guess, "".join(answer)) for answer in answers}
    every = [Pattern.from_code(code, 5) for code in range(243)]
    assert {p for p in every if impossibility(Clue(guess, p)) is None} == produced


@pytest.mark.parametrize(("guess", "pattern"), [("speed", "bbbyb"), ("crane", "gggyg")])
def test_an_impossible_pattern_names_its_tile(guess, pattern):
    with pytest.raises(PatternError, match="tile 4"):
        make_clue(guess, pattern)


@pytest.mark.parametrize(
    "typed",
    [
        ["crane=bygbg"],
        ["CRANE:BYGBG"],
        ["crane", "-yg.g"],
        ["crane xygwg"],
        ["Crane = 01202"],
        ["crane=nyg_g,"],
        ["crane", "⬛🟨🟩⬜️🟩"],
        ["crane⬛🟦🟧⬛🟧"],
    ],
)
def test_typed_forms(typed):
    assert clues(*typed) == [Clue("crane", Pattern("bygbg"))]


@pytest.mark.parametrize(
    ("typed", "error", "message"),
    [
        ("crane=gYGgg", PatternError, "mixes G and g"),
        ("crane=byzbg", PatternError, "Tile 3"),
        ("crane=byg", LengthError, "3 tiles"),
        ("crane", InputError, "no colors"),
        ("cr4ne=bbbbb", InputError, "letters only"),
    ],
)
def test_bad_clues(typed, error, message):
    with pytest.raises(error, match=message):
        clues(typed)


def test_bare_words_and_several_boards_split():
    assert split_clues(["crane", "moist=bbbbb,"]) == [("crane", None), ("moist", "bbbbb,")]


def test_a_gray_copy_fixes_a_count():
    assert clues("speed=bbyby")[0].exact_counts() == {"s": 0, "p": 0, "e": 1}


@given(words, words)
def test_the_explanation_ends_in_the_pattern(guess, answer):
    assert explain(guess, answer)[-1].colors == pattern_of(guess, answer)


def test_the_explanation_counts_leftovers():
    assert explain("level", "hotel")[4].leftover == {"h": 1, "o": 1, "t": 1}


def test_spelling():
    assert Spelling("es", True, "Ñ").normalize("AÑEJÓ") == "añejo"
    assert Spelling().normalize("ΛΟΓΟΣ") == Spelling().normalize("λογοσ") == "λογος"
    assert len(letters(Spelling().upper("größe"))) == 5
    assert Spelling("tr").upper("kirlı") == "KİRLI"


def test_anagrams():
    assert are_anagrams("stale", "least")
    assert not are_anagrams("sheep", "shepp")
    assert anagram_groups(["stale", "crane", "least"]) == [["least", "stale"]]


def test_a_key_keeps_its_best_color_in_any_order():
    rows = clues("level=bbbgg", "elite=yybyb")
    best = {"l": "g", "e": "g", "v": "b", "i": "b", "t": "y"}
    assert key_colors(rows) == key_colors(rows[::-1]) == best


def test_letters_are_unicodes_grapheme_clusters():
    draw = random.Random(0)
    for alphabet in ("aé\u0301яλשָׁب\u0651", "कषि्ाँ়কষ্ো", "கொ்ழி", "각\u1100\u1161\u11a8"):
        for _ in range(300):
            word = alphabet[0] + "".join(draw.choices(alphabet, k=5))
            expected = tuple(regex.findall(r"\X", word))
            assert written_letters(word) == expected
