"""Whatever a command does, Python does, with public names alone."""

import dataclasses
import datetime
import io
import json
import pickle
import re
import tempfile
from html.parser import HTMLParser

import numpy as np
import pytest

import quintile
from quintile import AbsurdleGame, BoardsGame, Game, History, InputError, Options, Watch, WordList
from tests.formats.drawing import Look, screenshot

pytestmark = pytest.mark.usefixtures("home")

COMMON = Game("common")
GRID = "⬛⬛⬛⬛🟨\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩\n"
CHAT = (
    f"[04/11/24, 08:15] Ana: Wordle 1,234 3/6*\n{GRID}CRANE MOIST HOTEL\n"
    "[04/11/24, 08:16] Bo: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\n"
).encode()


def as_json(result):
    return json.loads(json.dumps(dataclasses.asdict(result), default=str))


def test_options_make_the_game_that_the_flags_make(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("hotel 8\nmotel 4\ntowel 1\n")
    (tmp_path / "old.txt").write_text("hotel")
    mine, old, notices = tmp_path / "mine.txt", tmp_path / "old.txt", []
    options = Options("common", answers=mine, prior=mine, past=old, mode="HARD", turns=3)
    game = quintile.load(options)
    assert (game.mode, game.turns, game.words.weights) == ("hard", 3, (1, 4, 1))
    flags = f"--words common --answers {mine} --prior {mine} --past {old} --mode hard --turns 3"
    assert as_json(game.start().hint()) == cli.json(f"hint {flags}")
    spanish = quintile.load(Options(language="es", length=6), watch=Watch(on_notice=notices.append))
    assert (spanish.words.length, "Spanish" in notices[0]) == (6, True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"mode": "easy"}, "Give `mode=` one of normal, hard, strict."),
        ({"turns": "6"}, "Give `turns=` a whole number."),
        ({"threads": 0}, "Give `threads=` 1 or more."),
        ({"words": "mine.txt"}, "use `answers=`."),
        ({"words": "common", "length": 6}, "Choose `words='nyt'` to make"),
    ],
)
def test_a_remedy_names_the_argument(options, said):
    with pytest.raises(InputError) as raised:
        quintile.load(Options(**options))
    assert said in str(raised.value) == str(pickle.loads(pickle.dumps(raised.value)))


def test_a_game_is_read_reviewed_saved_and_counted(cli, tmp_path):
    (played,) = quintile.read(CHAT, COMMON, player="ana").games
    graded = quintile.review(COMMON, played, effort="quick")
    assert (graded.number, graded.mode, graded.rows[1].legal) == (1234, "hard", False)
    history = History(Options("common", effort="quick"))
    assert history.save(played).added == history.save(["slate", "hotel"], number=1235).added == 1
    assert quintile.review(COMMON, history.games()[0], effort="quick") == graded
    assert as_json(history.stats()) == cli.json("stats --words common --effort quick")
    assert history.export(tmp_path / "all.json") == (tmp_path / "all.json").read_text()
    assert (history.delete(1234, "2024-11-05"), history.games()) == (2, ())
    assert history.import_games(tmp_path / "all.json").added == 2
    with pytest.raises(InputError, match="Say which one is you with `player=`"):
        history.import_games(CHAT)


def test_a_review_under_options_has_no_hindsight():
    History(COMMON).save(["match"], number=7)
    options, guesses = Options("common", past="history"), ["trace", "match"]
    chances = [
        quintile.review(
            options,
            quintile.read(f"Wordle {day} 2/6\n🟨⬛🟨🟩⬛ TRACE\n🟩🟩🟩🟩🟩 MATCH".encode()).games[
                0
            ],
        )
        .rows[1]
        .win_probability
        for day in (7, 8)
    ]
    assert chances == pytest.approx([1 / 6, 1 / 61])
    assert quintile.review(options, guesses).rows[1].win_probability == chances[1]


def test_a_screenshot_is_read_from_its_path(tmp_path):
    image = screenshot(["crane=bbbby", "hotel=ggggg"], Look(screen="crop", tile=40))
    (tmp_path / "shot.png").write_bytes(image)
    (played,) = quintile.read(tmp_path / "shot.png").games
    assert [row.guess for row in played.rows] == ["crane", "hotel"]


@pytest.mark.parametrize("name", ["tree.txt", "tree.json"])
def test_a_tree_is_written_and_verified(tmp_path, name):
    position = Game("common", mode="hard").position(["trace=ybygb"])
    best = position.optimal()
    quintile.write_tree(best.tree, position, tmp_path / name)
    for tree in (best.tree, tmp_path / name):
        assert quintile.verify(tree, position).total == best.total
    assert quintile.verify(tmp_path / name).valid == (name == "tree.json")
    probing = COMMON.position("trace=ybygb").optimal().tree
    assert "breaks hard mode" in quintile.verify(probing, position).fault


@pytest.mark.parametrize(
    "game", [COMMON, BoardsGame("common", 2), AbsurdleGame("common")], ids=type
)
def test_every_kind_of_game_plays_and_undoes_alike(game):
    answers, line = game.draw(3), [game.start()]
    while not line[-1].over:
        line.append(line[-1].play(line[-1].choose(effort="quick"), answers))
    end = line[-1]
    assert end.won and end.solution(answers).solved
    assert [position.undo() for position in line] == [line[0], *line[:-1]]
    assert [board.candidates for board in end.undo().boards] == [
        board.candidates for board in line[-2].boards
    ]
    assert game.position(map(str, end.clues)) == end
    assert pickle.loads(pickle.dumps(game)).draw(3) == answers
    with pytest.raises(InputError, match="over"):
        end.play("crane", answers)


def test_any_callable_is_a_strategy_on_several_boards():
    def likeliest(position):
        return position.open[0].candidates[0]

    game = BoardsGame("common", 2, turns=0)
    solution = game.solve(["hotel", "match"], likeliest)
    assert game.bench(likeliest, on=[["hotel", "match"]]).total == len(solution.rows)
    with pytest.raises(InputError, match="ruled out no word"):
        game.solve(["hotel", "match"], lambda _: "funny")


def test_drawn_games_are_not_weighted_twice():
    game = Game(WordList({"batch": 9, "catch": 1}))
    drawn = game.bench(games=400, seed=1)
    assert drawn.weighted_mean == drawn.mean == pytest.approx(1.1, abs=0.04)
    assert (game.bench().mean, game.bench().weighted_mean) == (1.5, 1.1)
    assert game.bench(on=["batch", "catch"]).weighted_mean == 1.1


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("result", "column", "shown"),
    [
        (lambda at: at.hint(), "mean", "CLIMB"),
        (lambda at: at.weigh("climb"), "words", "WATCH, PATCH, HATCH"),
        (lambda at: at.weighing(["climb"]), "bits", "1.7925"),
        (lambda at: at.optimal(), "line", "CLIMB"),
        (lambda at: at.optimal().tree, "answer", "BATCH"),
        (lambda _: COMMON.bench("entropy"), "line", "%"),
        (lambda _: COMMON.openers(["slate"]), "total", "SLATE"),
        (lambda _: COMMON.sheet("trace"), "guess", "TRACE"),
        (lambda _: COMMON.solve("match"), "remaining", "MATCH"),
        (
            lambda _: BoardsGame("common", 2).solve(["hotel", "match"], "entropy"),
            "patterns",
            "MATCH",
        ),
        (lambda _: quintile.review(COMMON, ["trace", "match"]), "verdict", "TRACE"),
    ],
)
def test_results_are_tables_that_draw_themselves(result, column, shown):
    found = result(COMMON.position(["trace=ybygb"]))
    records, page = found.records(), Page(found._repr_html_())
    assert all(column in record and record.keys() == records[0].keys() for record in records)
    assert json.dumps(records) != "[]"
    assert (shown in page.text, page.open) == (True, [])


def test_a_drawn_result_has_what_was_asked_for_and_what_was_assumed():
    trapped = Game("common", mode="hard").position("trace=ybygb").hint(top=1, tried=["hatch"])
    assert {"HATCH", trapped.warnings[0]} <= set(re.split("<[^>]*>", trapped._repr_html_()))
    assert "ADIEU" in Game("original").start().hint(opener="adieu")._repr_html_()
    assert "as the answer" in quintile.review(COMMON, ["trace", "match"])._repr_html_()
    boards = BoardsGame("common", 2).start().play("trace", ["hotel", "match"])
    assert "6 left: WATCH" in Page(boards._repr_html_()).text
    assert "1,000 left" in AbsurdleGame("common").start()._repr_html_()


def test_weights_that_are_labelled_go_to_their_words():
    class Series(list):
        """As much of pandas' as matters: it yields its values, and `items` has their labels."""

        def items(self):
            return zip(self.labels, self, strict=True)

    counts = Series([1, 9])
    for counts.labels, weights in ((["CATCH", "batch"], (9, 1)), ([7, 3], (1, 9))):
        assert WordList(["batch", "catch"], weights=counts).weights == weights
    assert WordList(["batch", "catch"], weights={"catch": 1, "batch": 9}).weights == (9, 1)


def test_a_position_is_itself_after_a_pickle():
    position = COMMON.position("trace=ybygb")
    assert {position: 1}[pickle.loads(pickle.dumps(position))] == 1
    assert WordList(["batch", "catch"]) != WordList({"batch": 2, "catch": 1})


def test_a_search_inside_a_strategy_stops_with_its_bench():
    watch, proven = Watch(), []

    def strategy(position):
        watch.stop()
        proven.append((best := position.optimal()).proven)
        return best.guess

    with pytest.raises(KeyboardInterrupt):
        COMMON.bench(strategy, on=["hotel"], watch=watch)
    assert proven == [False]
    assert COMMON.position("trace=ybygb").optimal().proven


def test_a_file_of_one_position_is_not_taken_for_anothers(tmp_path):
    position, file = COMMON.position("trace=ybygb"), tmp_path / "rest.json"
    tree = quintile.certify(position, tmp_path / "rest.cert").tree
    quintile.write_tree(tree, position, file)
    for name in (file, tmp_path / "rest.cert"):
        with pytest.raises(InputError, match="starts after trace=ybygb"):
            quintile.verify(name, COMMON.start())
    with pytest.raises(InputError, match="mid-game"):
        quintile.read_tree(file)
    with pytest.raises(InputError, match="not for this position"):
        quintile.write_tree(tree, COMMON, file)
    assert quintile.verify(file).total == 15


def test_words_are_explored():
    assert COMMON.words.anagrams("LEAST") == [["least", "slate", "steal"]]
    assert quintile.explain("LEVEL", "hotel")[-1].colors == "bbbgg"
    assert (quintile.catalog().lists[0].name, quintile.catalog().languages["es"]) == (
        "nyt",
        "Spanish",
    )


def test_a_saved_game_is_reviewed_under_its_own_limit():
    history = History(Options("common", turns=2))
    history.save(["trace", "batch"], answer="match", number=7)
    graded = quintile.review(COMMON, history.games()[0], effort="quick")
    assert (graded.turns, graded.finished, graded.guesses) == (2, True, 3)


def test_a_position_takes_clues_in_the_forms_that_python_has_them():
    position = COMMON.position("trace=ybygb")
    assert COMMON.position([("TRACE", "ybygb")]) == COMMON.position(position.clues) == position
    assert COMMON.start().play("trace", "MATCH") == position
    assert COMMON.position(np.array([["trace", "ybygb"]])) == position
    assert COMMON.position(COMMON.solve("match", opener="trace").rows[:1]) == position
    boards = BoardsGame("common", 2)
    both = boards.start().play("trace", ["hotel", "match"])
    assert boards.position([("trace", ["ybbby", "ybygb"])]) == boards.position(both.clues) == both


def test_the_integers_of_a_data_frame_will_do():
    game = Game("common", turns=np.int64(5), threads=np.int64(1))
    assert (type(game.turns), game.draw(np.int64(3))) == (int, COMMON.draw(3))
    assert len(game.position("trace=ybygb").hint(top=np.int64(2)).suggestions) == 2
    assert quintile.load(Options("common", turns=np.int64(5), threads=np.int64(1))) == game


def test_a_game_is_saved_under_a_timestamp(home):
    saving = History(COMMON).save(["trace", "match"], number=datetime.datetime(2024, 3, 15, 9))
    assert saving.games[0].number == 1000


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Game("es"), "load(Options"),
        (lambda: Game(Options("common")), "load(Options"),
        (lambda: Options(["batch", "catch"]), "WordList"),
        (lambda: Options(prior={"batch": 3}), "WordList"),
        (lambda: Game("common", threads="2"), "threads is a whole number, not '2'"),
        (lambda: BoardsGame("common", "2"), "boards is a whole number"),
        (lambda: COMMON.bench(games=2.5), "games is a whole number"),
        (lambda: COMMON.start().hint(top="3"), "whole number"),
        (lambda: COMMON.start().after("trace", [1, 0, 1, 2, 0]), "A pattern is text"),
        (lambda: COMMON.start().play("trace", ["match", "hotel"]), "1, not 2"),
        (lambda: quintile.read(3), "Not a file name"),
        (lambda: quintile.read(io.TextIOWrapper(io.BytesIO(b"PK\x9a"), "utf-8")), "with 'rb'"),
        (lambda: quintile.review(COMMON, quintile.read(CHAT)), "games[0], not a Reading"),
        (lambda: WordList(np.array([["hotel"], ["motel"]])), "one column"),
        (lambda: quintile.verify(COMMON.position("trace=ybygb").optimal()), ".tree"),
        (lambda: quintile.write_tree(COMMON, COMMON, "tree.txt"), ".tree"),
        (lambda: quintile.certify(COMMON, io.StringIO()), "path of a file"),
        (lambda: COMMON.openers(["trace"], watch=print), "Watch("),
        (lambda: COMMON.start().optimal(watch=Watch), "Watch("),
        (lambda: COMMON.openers(5), "'5' is not a word"),
        (lambda: Options(prior=np.arange(3)), "WordList"),
        (lambda: WordList(["batch"], COMMON.words), "not a WordList"),
        (lambda: WordList(["batch"], weights=1), "one weight for each"),
        (lambda: WordList(["batch", "catch"], weights={"batch": 2, "match": 1}), "needs just one"),
    ],
)
def test_a_wrong_kind_of_argument_is_named(call, said):
    with pytest.raises(InputError) as raised:
        call()
    assert said in str(raised.value)


def test_a_chat_may_be_a_text_or_an_open_file():
    text, morning = CHAT.decode(), datetime.datetime(2024, 11, 4, 9)
    for chat in (text, io.StringIO(text), [io.BytesIO(CHAT)]):
        league = quintile.league(chat, since=morning, scores_only=True)
        assert [player.name for player in league.players] == ["Bo", "Ana"]
    assert league.lead in Page(league._repr_html_()).text
    assert quintile.read(text) == quintile.read(CHAT)


def test_a_temporary_file_is_an_open_file():
    with tempfile.NamedTemporaryFile() as file:
        file.write(CHAT)
        file.seek(0)
        assert len(quintile.league(file, scores_only=True).players) == 2


def test_a_review_takes_clues_as_a_position_does():
    pairs = [("trace", "ybygb"), ("match", "ggggg")]
    assert quintile.review(COMMON, pairs) == quintile.review(COMMON, "trace=ybygb match=ggggg")


def test_a_tree_that_fails_on_another_list_says_so(tmp_path):
    mine = Game(WordList(["batch", "catch"]))
    quintile.write_tree(mine.start().optimal().tree, mine, tmp_path / "tree.json")
    assert "another word list (custom)" in quintile.verify(tmp_path / "tree.json").fault
    assert quintile.verify(tmp_path / "tree.json", mine).valid


def test_a_whole_tree_is_short_to_show(tmp_path):
    best = COMMON.start().optimal("trace")
    assert repr(best.tree) == "<Tree trace: 1,000 answers, in at most 5 guesses>"
    assert len(best._repr_html_().encode()) < 200_000
    quintile.write_tree(best.tree, COMMON, tmp_path / "tree.json")
    assert quintile.verify(tmp_path / "tree.json").total == best.total


def test_the_version_is_the_commands(cli):
    assert cli("--version").out.split()[1] == quintile.__version__
