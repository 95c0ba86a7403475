"""The built-in lists, weights, languages and the `WordList` type."""

import hashlib
import pickle
from dataclasses import astuple
from itertools import islice, product
from string import ascii_lowercase

import pytest

from quintile.rules.letters import Spelling, letters
from quintile.support.errors import InputError, LengthError, LimitError, UnknownWordError
from quintile.words.languages import LANGUAGES
from quintile.words.limits import check_table
from quintile.words.load import load, with_past
from quintile.words.options import ListOptions
from quintile.words.shipped import FOLDER, shipped
from quintile.words.weights import checked_weights
from quintile.words.wordlist import WordList
from scripts.build_lists import HASHES

NYT = ListOptions()


def weights_of(words):
    return dict(zip(words.answers, words.weights, strict=True))


def made_up(count):
    return ["".join(word) for word in islice(product(ascii_lowercase, repeat=4), count)]


@pytest.mark.parametrize("name", HASHES)
def test_shipped_files_have_their_known_hashes(name):
    files = sorted([*FOLDER.glob(f"{name}.txt"), *FOLDER.glob(f"{name}/*.txt")])
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    assert digest[:16] == HASHES[name]


@pytest.mark.parametrize(
    ("name", "answers", "guesses", "equal"),
    [
        ("nyt", 3158, 14855, False),
        ("nyt-2023", 3158, 14855, True),
        ("nyt-2022", 2309, 14855, True),
        ("original", 2315, 12972, True),
        ("common", 1000, 1000, True),
        ("all", 14855, 14855, False),
    ],
)
def test_built_in_lists(name, answers, guesses, equal):
    words = load(ListOptions(name))
    assert (len(words.answers), len(words.guesses)) == (answers, guesses)
    assert set(words.answers) <= set(words.guesses)
    assert (set(words.weights) == {1}) == equal
    assert words.widens == (name == "nyt")


def test_nyt_weights():
    weights = weights_of(load(NYT))
    assert sum(weights.values()) == 148_059
    assert (weights["crane"], list(weights.values()).count(3)) == (60, 238)


def test_past_answers_keep_a_twelfth():
    weights = weights_of(with_past(load(NYT), shipped("past-nyt")))
    assert (weights["cigar"], min(weights.values()), max(weights.values())) == (5, 1, 60)


def test_equal_weights_are_scaled_up_and_a_repeat_counts_once():
    words = with_past(WordList(["crane", "moist", "hotel"]), ["crane"])
    assert weights_of(words) == {"crane": 1, "hotel": 12, "moist": 12}
    assert weights_of(with_past(words, ["crane", "hotel"])) == {"crane": 1, "hotel": 1, "moist": 12}


def test_widening_weighs_by_frequency_and_remembers_the_past():
    wide = weights_of(load(NYT).widened)
    assert len(wide) == 14_855
    assert wide["about"] > wide["kefir"] > wide["refix"] >= 1
    assert weights_of(with_past(load(NYT), ["about"]).widened)["about"] == wide["about"] // 12


def test_priors():
    assert set(load(ListOptions(prior="uniform")).weights) == {1}
    weights = weights_of(load(ListOptions("original", prior="frequency")))
    assert weights["about"] > weights["pupal"]


@pytest.mark.parametrize(
    ("numbers", "weights"),
    [([1, 7, 255.0], (1, 7, 255)), ([0.5, 0.1, 0], (255, 51, 1)), ([510, 2, 1], (255, 1, 1))],
)
def test_whole_weights(numbers, weights):
    words = WordList(["abc", "bcd", "cde"], weights=numbers)
    assert (words.weights, words.rounded.weights) == (tuple(numbers), weights)


@pytest.mark.parametrize("numbers", [[-1], [float("nan")], [float("inf")], [0, 0], ["x"], [None]])
def test_bad_weights(numbers):
    with pytest.raises(InputError, match="weight"):
        checked_weights(numbers)


def test_a_word_list_is_normalized_sorted_and_immutable():
    words = WordList({"Moist": 3, "CRANE": 9}, ["hotel", "crane"])
    assert (words.answers, words.weights) == (("crane", "moist"), (9, 3))
    assert words.guesses == ("crane", "hotel", "moist")
    assert astuple(pickle.loads(pickle.dumps(words))) == astuple(words)
    with pytest.raises(AttributeError):
        words.answers = ()


def test_the_digest_follows_words_but_not_weights():
    plain = WordList(["crane", "moist"], ["hotel"])
    assert plain.digest == WordList({"moist": 5, "crane": 1}, ["hotel"]).digest
    assert plain.digest != WordList(["crane", "hotel"], ["moist"]).digest


@pytest.mark.parametrize(
    "answers", [[], "crane", ["crane", "planet"], ["ab"], ["abcdefghijk"], ["cr4ne"], [None]]
)
def test_bad_word_lists(answers):
    with pytest.raises(InputError):
        WordList(answers)


@pytest.mark.parametrize("answers", [["crane", "moist"], ["straß", "größe"], ["λόγος", "σοφός"]])
def test_codes_spell_the_guesses(answers):
    words = WordList(answers)
    spelled = [tuple(words.alphabet[code] for code in row) for row in words.codes]
    assert spelled == [letters(word) for word in words.guesses]


def test_commonness_is_a_ranking_with_ties_by_the_alphabet():
    assert WordList(["zzzzq", "about", "zzzzp", "crane"]).commonness.tolist() == [0, 1, 2, 3]
    assert sorted(load(NYT).commonness.tolist()) == list(range(14_855))


def test_everyday_words():
    words = load(NYT)
    known = {word for word, at in words.index.items() if words.everyday[at]}
    assert {"crane", "tales", "moist", "baked", "dimes", "fibre"} <= known
    assert known.isdisjoint({"tarse", "soare", "colin", "moses", "bates", "adios", "kefir"})
    assert known == set(shipped("everyday"))


def test_ordinary_words_are_more_than_the_everyday_ones():
    words = load(NYT)
    assert [words.ordinary[words.index[word]] for word in ("kefir", "quork")] == [True, False]
    assert words.ordinary[words.everyday].all()


@pytest.mark.parametrize(
    ("options", "offensive", "harmless"),
    [
        (NYT, "taigs kikes sluts boner", "skeet idiot spade vomit crane"),
        (ListOptions(length=6), "fucked whores", "stupid escort"),
        (ListOptions(language="es", length=6, fold_accents=False), "mierda cabrón", "ciudad"),
        (ListOptions(language="es", length=6), "cabron", "ciudad"),
    ],
)
def test_offensive_words(options, offensive, harmless):
    words = load(options)
    assert all(words.offensive[words.index[word]] for word in offensive.split())
    assert not any(words.offensive[words.index[word]] for word in harmless.split())
    assert not words.everyday[words.offensive].any()


def test_a_language_without_a_list_has_no_offensive_word():
    assert not WordList(["sluts"], spelling=Spelling("is")).offensive.any()


def test_typed_words():
    common = load(ListOptions("common"))
    assert (common.word(" ADIEU "), "adieu" in common.index) == ("adieu", False)
    with pytest.raises(UnknownWordError, match="Nearest words: CRANE"):
        common.word("crnae")
    with pytest.raises(LengthError, match="6 letters"):
        common.word("planet")


def test_limits():
    with pytest.raises(LimitError, match="200,000"):
        WordList(made_up(200_001))
    with pytest.raises(LimitError, match="1,000,000,000"):
        WordList(made_up(31_623))


@pytest.mark.parametrize(
    ("language", "length", "word", "foreign"),
    [
        ("es", 5, "señor", "ç"),
        ("el", 5, "λόγος", "a"),
        ("tr", 4, "ışık", "é"),
        ("ko", 3, "컴퓨터", "a"),
    ],
)
def test_language_lists(language, length, word, foreign):
    words = load(ListOptions(language=language, length=length))
    assert word in words.answers
    assert words.word(words.spelling.upper(word)) == word
    assert foreign not in words.alphabet
    assert words.widens
    assert "not any one site's list" in words.notices[0]


def test_folding_accents():
    words = load(ListOptions(language="es", keep_letters="Ñ"))
    assert "".join(words.alphabet) == ascii_lowercase + "ñ"
    assert (words.word("ÁRBOL"), words.word("señor")) == ("arbol", "señor")
    assert "senor" in load(ListOptions(language="es", fold_accents=True)).answers


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (ListOptions(language="xx"), r"es \(Spanish\)"),
        (ListOptions(length=11), "3 to 10"),
        (ListOptions("original", length=6), "Choose `words='nyt'`"),
        (ListOptions("nope"), "nyt-2023"),
        (ListOptions(prior="unifrom"), "uniform, frequency or a file"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        load(options)


def test_every_language_of_wordfreq_is_offered():
    import wordfreq

    assert LANGUAGES.keys() == wordfreq.available_languages().keys()


def test_a_light_past_answer_stays_possible():
    words = with_past(WordList({"crane": 3, "hotel": 60}), ["crane"])
    assert weights_of(words) == {"crane": 1, "hotel": 60}


def test_a_table_is_as_large_as_its_answers_times_its_guesses():
    check_table(10_000, 100_000)
    with pytest.raises(LimitError, match="1,000,010,000 cells"):
        check_table(10_000, 100_001)
