"""A language's list holds that language, and takes its words as its speakers type them."""

import subprocess
import sys
import unicodedata

import pytest
import wordfreq

import quintile
from quintile.rules.coloring import color
from quintile.rules.letters import Spelling, letters
from quintile.support.errors import LengthError
from quintile.words.languages import LANGUAGES, NO_DICTIONARY
from quintile.words.load import load
from quintile.words.options import ListOptions

# The length of a list, and words of it. The samples are model-labelled.
SAMPLES = {
    "ar": (4, "كتاب كِتَاب كتـاب أسرة"),
    "bg": (5, "Книга човек"),
    "bn": (3, "মানুষ সময়"),
    "ca": (5, "Plaça també"),
    "cs": (5, "Město pátek"),
    "da": (5, "Købte måned"),
    "de": (6, "Größe heißt müssen"),
    "el": (5, "Λόγος κόρης"),
    "en": (6, "Planet"),
    "es": (5, "Señor móvil"),
    "fa": (5, "ایران ايران می\u200cشود"),
    "fi": (5, "Päivä tyttö"),
    "fil": (5, "Bahay tubig"),
    "fr": (4, "Cœur être déjà"),
    "he": (4, "שלום שָׁלוֹם שלומ"),
    "hi": (3, "भारत किताब लड़की"),
    "hu": (4, "Első fiúk"),
    "id": (5, "Rumah makan"),
    "is": (5, "Þetta maður"),
    "it": (5, "Città acqua"),
    "ja": (3, "テレビ ﾃﾚﾋﾞ 日本語"),
    "ko": (3, "컴퓨터 " + unicodedata.normalize("NFD", "컴퓨터")),
    "lt": (5, "Žodis šeima"),
    "lv": (5, "Vārds diena"),
    "mk": (4, "Куќа меѓу"),
    "ms": (5, "Rumah kedai"),
    "nb": (5, "Kjøpe måned"),
    "nl": (4, "Tijd tĳd"),
    "pl": (5, "Słowo część"),
    "pt": (5, "Então força"),
    "ro": (5, "Știri ştiri viață viaţă"),
    "ru": (5, "Книга живёт"),
    "sh": (5, "Život живот људи"),
    "sk": (5, "Ľudia veľmi"),
    "sl": (5, "Večer mesto"),
    "sv": (5, "Fråga värld"),
    "ta": (3, "தமிழ் அம்மா"),
    "tr": (5, "Çocuk İNSAN KADIN güneş güneș"),
    "uk": (5, "Жінка своїх"),
    "ur": (4, "کتاب كتاب"),
    "vi": (5, "Người nhiều"),
    "zh": (3, "图书馆 圖書館"),
}
# Those whose source is small, and which show each kind of rewriting.
QUICK = ("fa", "ko", "ro", "sh", "tr", "vi")


@pytest.mark.parametrize(
    "language",
    [code if code in QUICK else pytest.param(code, marks=pytest.mark.slow) for code in LANGUAGES],
)
def test_a_list_holds_its_language(language):
    length, typed = SAMPLES[language]
    words = load(ListOptions(language=language, length=length, fold_accents=False))
    assert all(words.word(text) in words.nameable for text in typed.split())
    assert set(map(words.word, typed.split())) & set(words.answers)
    assert words.codes.shape == (len(words.guesses), length)
    assert len(set(map(letters, words.guesses))) == len(words.guesses)
    assert ("uses no" in words.notices[0]) == (language in (*NO_DICTIONARY, "en"))
    assert ("ß as ss" in words.notices[0]) == (language == "de")
    english = wordfreq.get_frequency_dict("en", "small")
    for answer in words.answers:
        own = 10 ** (words.frequencies[words.index[answer]] / 100 - 9)
        assert english.get(answer, 0) < 2.01 * own, answer
        assert not words.offensive[words.index[answer]], answer


def test_spanish_deals_no_english_no_misspelling_and_no_obscenity():
    words = load(ListOptions(language="es", fold_accents=False))
    assert {"móvil", "hotel", "hacia", "hacía"} <= set(words.answers)
    for word in ("hello", "trump", "movil", "putas"):
        assert word not in words.answers
        assert not words.opened.everyday[words.opened.index[word]]


def test_a_folded_word_is_judged_with_its_accents():
    assert {"movil", "salon"} <= set(load(ListOptions(language="es", fold_accents=True)).answers)


@pytest.mark.parametrize(
    ("language", "strangers", "own"),
    [
        ("pt", "spain sinop pedro", "termo acido vinte"),
        ("es", "liang lujan", "señor arbol"),
        ("fr", "niels david", "coeur soeur noeud eleve temps"),
        pytest.param("de", "klaus anton", "katze stadt", marks=pytest.mark.slow),
    ],
)
def test_only_dictionary_words_are_chosen_but_any_may_be_played(language, strangers, own):
    game = quintile.load(quintile.Options(language=language))
    assert set(own.split()) <= set(game.words.answers)
    for word in strangers.split():
        assert word not in game.words.guesses
        solution = game.solve(word, opener=own.split()[0], effort="quick")
        assert (solution.widened, solution.rows[0].guess) == (True, own.split()[0])
        for position in game.position([f"{word}={color(word, 'kkkkk')}"]).line():
            assert position.hint(effort="quick").lead in game.words.guesses


def test_a_widened_list_probes_only_with_dictionary_words():
    game = quintile.load(quintile.Options(language="pt"))
    position = game.position([f"{word}={color(word, 'spain')}" for word in ("sinal", "ponto")])
    assert position.widened
    assert "spain" in position.candidates
    advised = {one.guess for one in position.hint(top=30).suggestions}
    assert advised <= {*game.words.guesses, *position.candidates}


def test_portuguese_ignores_accents_and_says_so(cli):
    command = "hint --language pt sorte=bybbb linda=bybgy"
    assert {"acido", "agido"} <= {one["word"] for one in cli.json(command)["candidates"]}
    assert "Accents are folded" in cli(command).err
    assert cli.json(f"{command} --no-fold-accents")["candidates"][0]["word"] == "agido"
    assert "folded" not in cli(f"{command} --no-fold-accents").err


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ("--language es", "añoro"),
        ("--language es --fold-accents", "anoro"),
        ("--language es --no-fold-accents", "añoró"),
        ("--language it", "añoró"),
        ("", "añoró"),
    ],
)
def test_accents_follow_the_usual_game(cli, flags, shown):
    assert cli.json(f"color añoró hotel {flags}")["guess"] == shown


def test_a_file_keeps_its_accents_and_ligatures_unless_asked(tmp_path):
    (own := tmp_path / "list.txt").write_text("cœur\nêtre\n", "utf-8")
    assert load(ListOptions(answers=own, language="fr")).answers == ("cœur", "être")
    own.write_text("cœur\nélève\ntænia\n", "utf-8")
    assert load(ListOptions(answers=own, language="fr", length=5, fold_accents=True)).answers == (
        "coeur",
        "eleve",
    )
    assert Spelling("da", fold_accents=True).normalize("Æble") == "æble"


def test_an_english_hint_loads_no_dictionary(home):
    program = (
        "import sys; from quintile.cli.dispatch import run; "
        "assert run(['hint', 'crane=bygbg']) == 0; assert 'simplemma' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


def test_a_final_letter_is_the_same_letter(cli):
    assert cli.json("color שלום מלון --language he")["pattern"] == "bggy"
    assert color("שלומ", "שלום").won


def test_a_lookalike_is_the_same_letter_only_in_its_language():
    assert color("ştiri", "știri", language="ro").won
    assert not color("ştiri", "știri").won


def test_a_file_keeps_the_letters_that_a_source_rewrites(tmp_path):
    (tmp_path / "list.txt").write_text("љубав\nживот\n", "utf-8")
    assert load(ListOptions(answers=tmp_path / "list.txt", language="sr")).length == 5
    assert color("größe", "grüße", language="de") == "ggbgg"


@pytest.mark.parametrize(
    "text",
    [
        "ㅅㅏㄹㅏㅇ ㅎㅏㄴㅡㄹ ㄱㅏㅁㅈㅏ",
        unicodedata.normalize("NFD", "사랑 하늘 감자"),
        unicodedata.normalize("NFKD", "ㅅㅏㄹㅏㅇ ㅎㅏㄴㅡㄹ ㄱㅏㅁㅈㅏ"),
    ],
)
def test_a_list_of_jamo_takes_syllables_too(text, cli, tmp_path):
    (tmp_path / "list.txt").write_text(text, "utf-8")
    for guess in ("사랑", "ㅅㅏㄹㅏㅇ", text.split()[0]):
        hint = cli.json(["hint", f"{guess}=bgybb", "--answers", tmp_path / "list.txt"])
        assert hint["candidates"][0]["word"] == "ㅎㅏㄴㅡㄹ"


def test_decomposed_syllables_stay_syllables_where_they_make_a_list():
    apart = unicodedata.normalize("NFD", "컴퓨터 강아지").encode()
    assert load(ListOptions(answers=apart)).answers == ("강아지", "컴퓨터")
    with pytest.raises(LengthError, match="not 2"):
        load(ListOptions(answers="사랑 하늘".encode()))
