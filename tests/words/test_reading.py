"""Users' files, as people really save them, read like clean ones."""

import pytest

from quintile.puzzles.past import past_in_file
from quintile.rules.letters import Spelling
from quintile.support.errors import FileError, InputError, LengthError, LimitError
from quintile.support.files import decode, read_text
from quintile.words.load import load
from quintile.words.options import ListOptions
from quintile.words.reading import read_weights

WORDS = ("crane", "hotel", "moist", "slate")
CLEAN = "crane\nhotel\nmoist\nslate\n"


def from_text(text, **options):
    return load(ListOptions(answers=text.encode(), **options))


@pytest.fixture
def saved(tmp_path):
    def save(text, name="list.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "crane, hotel,moist ,slate,",
        "crane;hotel\nmoist;slate",
        "crane\thotel moist\u00a0slate",
        "\n# mine\nCRANE  # a bird\n\n Hotel\nmoist\nslate",
        '["crane", "HOTEL", "moist", "slate"]',
        '{"words": ["crane", "hotel", "moist", "slate"]}',
        "['crane', 'hotel', 'moist', 'slate']",
        "export const words: string[] = [\n 'crane', // valid\n 'hotel', 'moist', 'slate',\n];",
        "- crane\n- hotel\n- moist\n- slate",
        '"crane","hotel"\n"moist","slate"',
    ],
)
def test_clean_forms_need_no_notice(text):
    words = from_text(text)
    assert (words.answers, words.notices) == (WORDS, ())


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (f"words\n{CLEAN}", "line 1 ('words')"),
        (f'"Guess"\n{CLEAN}', "line 1"),
        (f"Great stuff\n{CLEAN}", "title"),
        (f"Favorites\n\n{CLEAN}", "title"),
        (f"My list, 2024:\nword\n{CLEAN}", "line 2"),
        (f"{CLEAN}crane\nCRANE", "2 entries (repeated)"),
        (f"{CLEAN}don't", "'don't' at line 5"),
        ("1. crane\n2. hotel\n3. moist\n4. slate", "`prior=`"),
        ("guess;count\ncrane;0,5\nhotel;1\nmoist;2\nslate;3", "`prior=`"),
        ("word,n\ncrane,1\nhotel,1\nmoist,2\nslate,3\nTotal,7", "a sum"),
        ('id,Word,note\n1,crane,"tall, thin"\n2,hotel,rooms\n3,moist,\n4,slate,stone', "'word'"),
    ],
)
def test_what_is_skipped_is_reported(text, notice):
    words = from_text(text)
    assert (words.answers, set(words.weights)) == (WORDS, {1})
    assert notice in " ".join(words.notices)


@pytest.mark.parametrize("word", ["guess", "total"])
def test_a_word_that_could_be_a_label_is_kept_among_the_others(word):
    assert word in from_text(f"crane 1\nhotel 1\n{word} 9").answers
    assert word in from_text(f"{word} crane hotel").answers


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings(encoding, newline):
    assert decode(f"señor{newline}œuvre{newline}".encode(encoding)) == "señor\nœuvre\n"


def test_letters_are_counted_as_a_reader_sees_them():
    assert from_text("sen\u0303or\nSEÑOR\nGRÖẞE").answers == ("größe", "señor")
    assert from_text("IŞIK\nİKİZ", language="tr").answers == ("ikiz", "ışık")


def test_mixed_lengths_need_a_length():
    text = "a\ncrane\nplanet\nhotel\ncat"
    with pytest.raises(LengthError, match="`length=`"):
        from_text(text)
    words = from_text(text, length=5)
    assert words.answers == ("crane", "hotel")
    assert "not 5 letters" in words.notices[-1]


@pytest.mark.parametrize(
    "text", ["", "# nothing", "words", "word,weight", '["crane", "hot', "[" * 9999, "12\n34"]
)
def test_files_without_words(text):
    with pytest.raises(FileError):
        from_text(text)


def test_unreadable_files(tmp_path):
    (tmp_path / "image").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01")
    for name, cause in [("missing", "No such file"), ("", "Cannot read"), ("image", "not plain")]:
        with pytest.raises(FileError, match=cause):
            read_text(tmp_path / name)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(20_000_001)
    with pytest.raises(LimitError, match="20 MB"):
        read_text(tmp_path / "huge")


def test_answers_alone_keep_the_guesses_only_if_all_are_among_them(saved):
    assert len(load(ListOptions("original", answers=saved(CLEAN))).guesses) == 12_972
    words = load(ListOptions(answers=saved(f"{CLEAN}zzzzq")))
    assert (words.guesses, words.widens) == ((*WORDS, "zzzzq"), False)


def test_answers_are_always_guesses(saved):
    options = ListOptions(answers=saved("crane"), guesses=saved("hotel", "guesses.txt"))
    assert load(options).guesses == ("crane", "hotel")
    with pytest.raises(LengthError, match="6 letters"):
        load(ListOptions(guesses=saved("planet")))


@pytest.mark.parametrize(
    "text",
    [
        "crane 1500.5\nhotel 2",
        "crane: 1500.5\nhotel=2",
        "crane = 1500.5\nhotel = 2",
        "1500.5 crane\n2 hotel",
        "crane 1500,5\nhotel 2",
        "word;weight\ncrane;1.500,5\nhotel;2,0",
        'rank,word,frequency\n1,crane,"1,500.5"\n2,hotel,2',
        "crane\t1 500,5\nhotel\t2",
        '{"crane": 1.5005e3, "hotel": 2}',
        '[{"id": 7, "word": "crane", "weight": 1500.5}, ["hotel", 2]]',
    ],
)
def test_weights_in_every_form(text):
    assert read_weights(text, "prior", Spelling(), print) == {"crane": 1500.5, "hotel": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane 1\nhotel", "line 2: 'hotel' has no number"),
        ("crane 1\nhotel -2", "line 2: the weight"),
        ("crane 1\nhotel 1e999", "line 2: the weight"),
        ("crane,0,5\nhotel,0,2", "several numbers"),
        ("crane 1,234\nhotel 7", "thousands"),
        ("crane 1\ncrane 2", "different weight"),
        ("zzzzq 1", "none of the answers"),
        ("1. crane\n2. hotel\n3. moist", "line 1: no column holds weights"),
        ("word,frequency rank\ncrane,90\nhotel,7", "line 2: no column holds weights"),
        ("crane 0", "Every weight is 0"),
    ],
)
def test_bad_weights(saved, text, message):
    with pytest.raises(InputError, match=message):
        load(ListOptions(prior=saved(text)))


def test_a_prior_that_misses_some_answers(saved):
    prior = saved("crane 200\nhotel 7\nabout 9000", "prior.txt")
    words = load(ListOptions(answers=saved(CLEAN), prior=prior))
    assert words.weights == (200, 7, 1, 1)
    assert len(words.notices) == 2


def test_numbers_that_may_be_ranks_get_a_notice():
    read_weights("crane 1\nhotel 2\nmoist 3", "prior", Spelling(), (notices := []).append)
    assert "as ranks do" in notices[0]


def test_a_late_emoji_is_still_unicode():
    assert decode(b"a\n" * 300_000 + "🟩".encode()).endswith("🟩")


@pytest.mark.parametrize(
    "text",
    [
        "#1 my own notes\n#998 march\nWordle #999: rider # hard",
        "March 2024\nWednesday, March 13th, 2024 - Wordle 998 - MARCH\n14 Mar: rider",
        "13 de marzo de 2024: march\n14. März 2024: rider",
        "MARCH 2024-03-13\n03/14/2024 RIDER (tough today)",
        "998 march\n999 rider",
        "#,Date,Answer,Notes\n998,March 13,march,tough\n999,March 14,rider,",
        '{"2024-03-13": {"id": 1, "solution": "march"}, "March 14": "rider"}',
    ],
)
def test_past_answers_beside_their_dates(saved, text):
    assert past_in_file(saved(text), Spelling(), print, ()) == ("march", "rider")


def test_past_answers_are_counted_and_never_guessed(saved):
    for answers, said in [(WORDS, "discounted 1 past answer. The list lacks 1"), ((), "none is")]:
        past_in_file(saved("crane\nzzzzq\ncrane"), Spelling(), (notices := []).append, answers)
        assert said in notices[-1]
    with pytest.raises(FileError, match="line 1: which word"):
        past_in_file(saved("2024-03-13 cider tough"), Spelling(), print, ())


@pytest.mark.parametrize(
    "text",
    [
        "Words;Level;Notes\nhotel;;\nmotel;;\ntowel;;",
        "Notes\tWords\n\thotel\n\tmotel\nplain\ttowel",
        "Words,Notes\nhotel\nmotel\ntowel",
        "word,is_answer\nhotel,1\naahed,0\nmotel,1\ntowel,1",
        "word,used\nhotel,yes\nmotel,no\ntowel,no",
    ],
)
def test_a_tables_answers_are_those_of_its_column(text):
    assert from_text(text).answers == ("hotel", "motel", "towel")


@pytest.mark.parametrize(
    "text",
    [
        "Word;Used?\nhotel;x\nmotel;\nlefty;X",
        "word,date used\nhotel,2021-09-27\nmotel,\nlefty,2022-01-05",
        "word,times_used\nhotel,1\nmotel,0\nlefty,2",
        "available,word\nno,hotel\nyes,motel\nno,lefty",
        "word,status\nhotel,used\nmotel,unused\nlefty,Used",
        "word,won\nhotel,yes\nlefty,no",
        '[{"word": "hotel", "isUsed": true}, {"word": "motel", "isUsed": false}, "lefty"]',
        '// exported\n{"hotel": true, "motel": false, "lefty": true}',
        '{"hotel": ["9/27/21"], "motel": [], "lefty": ["1/5/22"]}',
        '{"hotel": {"used": 1}, "motel": {"used": null}, "lefty": {"editor": "Someone"}}',
    ],
)
def test_past_answers_are_those_marked_as_used(tmp_path, text):
    (path := tmp_path / "past").write_text(text)
    assert past_in_file(path, Spelling(), print, ()) == ("hotel", "lefty")


@pytest.mark.parametrize("text", ["word,gone\nhotel,yes\nmotel,no", "word,status\n\nhotel,maybe"])
def test_a_column_that_may_say_which_were_used_is_refused(tmp_path, text):
    (path := tmp_path / "past").write_text(text)
    with pytest.raises(FileError, match=r"line 3: does .* say that the word was not used"):
        past_in_file(path, Spelling(), print, ())
