"""Fetching past puzzles from a server on loopback, and what then uses them."""

import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from quintile import History, InputError, Options, Watch, load
from quintile.app import playing
from quintile.app.request import Request
from quintile.history.store import saved_games
from quintile.played.entry import with_stored_answers
from quintile.puzzles import past, times
from quintile.puzzles.days import puzzle_date, todays_number
from quintile.puzzles.past import keep_answers, stored_answers
from quintile.rules.letters import Spelling
from quintile.support.folders import puzzles_path
from tests.history.games import grid, played
from tests.puzzles.puzzle_server import PuzzleHandler, PuzzleServer, made_up, puzzle, reply

VERSION_1 = Path(__file__).with_name("samples") / "puzzles-1.json"
YESTERDAY = todays_number() - 1
WEEK = range(YESTERDAY - 6, YESTERDAY + 1)
MIDWEEK = WEEK[3]
LOST = "crane moist light fudge whelp jumbo"
HTML = b"<!DOCTYPE html><title>Sign in</title>"


@pytest.fixture(autouse=True)
def server(home, monkeypatch):
    server = PuzzleServer()
    monkeypatch.setenv("no_proxy", "*")
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """How long the client would have slept."""
    slept = []
    clock = SimpleNamespace(sleep=slept.append, monotonic=times.time.monotonic)
    monkeypatch.setattr(times, "time", clock)
    monkeypatch.setattr("httpx_retries.retry.time", clock)
    return slept


@pytest.fixture
def update(cli, server):
    """Runs the command on a store that lacks only the last week."""
    keep_answers(dict.fromkeys(range(WEEK[0]), "dimes"))
    return lambda code=0: cli.json(["update", "--from", server.url], code=code)


def week_stored():
    return {number: word for number, word in stored_answers().items() if number in WEEK}


def test_an_update_asks_once_for_each_missing_puzzle_before_todays(update, server):
    assert update() == {"added": 7, "last": YESTERDAY}
    assert update() == {"added": 0, "last": YESTERDAY}
    assert server.asked == list(WEEK)
    assert week_stored() == {number: made_up(number) for number in WEEK}


def test_the_first_update_begins_where_the_shipped_list_ends(server, monkeypatch):
    monkeypatch.setattr(times, "todays_number", lambda: 6)
    monkeypatch.setattr(times, "LAST_NYT_PUZZLE", 2)
    reports = []
    done = History().update(source=f"{server.url}/", watch=Watch(reports.append))
    assert (done.added, done.last, server.asked) == (6, 5, [3, 4, 5, 2, 1, 0])
    assert [report.done for report in reports] == [step / 6 for step in range(6)]


FAILURES = {
    "took over 0.3 s": PuzzleHandler.hang,
    "took over": PuzzleHandler.trickle,
    "failed: peer closed": PuzzleHandler.break_off,
    "429 Too Many Requests": reply(429),
    "500 Internal Server Error": reply(500, HTML),
}


@pytest.mark.parametrize("said", FAILURES)
def test_a_server_that_fails_halfway_loses_nothing(said, update, server, monkeypatch):
    server.faults[MIDWEEK] = [FAILURES[said]] * 3
    with monkeypatch.context() as patch:
        patch.setattr(times, "TIMEOUT_SECONDS", 0.3 if "took" in said else 10)
        error = update(code=2)
    assert error["error"] == "network"
    for part in (said, str(puzzle_date(MIDWEEK)), "Kept 3 new answers, with 4 still missing"):
        assert part in error["message"]
    assert list(week_stored()) == list(WEEK[:3])
    server.asked.clear()
    assert (update()["added"], server.asked) == (4, list(WEEK[3:]))


def test_a_passing_failure_is_tried_again_when_the_server_says(update, server, pauses):
    server.faults[MIDWEEK] = [reply(503), reply(429, Retry_After=7)]
    assert update()["added"] == 7
    assert pauses[4:6] == [0.5, 7]


@pytest.mark.parametrize("wait", [3600, "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_wait_ends_the_update(wait, update, server):
    server.faults[MIDWEEK] = [reply(429, Retry_After=wait)]
    assert "It asks to wait" in update(code=2)["message"]
    assert server.asked == list(WEEK[:4])


def test_a_wait_until_no_possible_date_ends_the_update(update, server):
    server.faults[MIDWEEK] = [reply(429, Retry_After=f"Fri, 01 Jan {10**20} 00:00:00 GMT")]
    assert str(puzzle_date(MIDWEEK)) in update(code=2)["message"]
    assert list(week_stored()) == list(WEEK[:3])


@pytest.mark.parametrize("status", [302, 403])
def test_a_refusal_or_a_redirect_ends_the_update(status, update, server):
    server.faults[MIDWEEK] = [reply(status, Location=f"{server.url}/2024-03-15.json")]
    assert f"answered {status}" in update(code=2)["message"]
    assert server.asked == list(WEEK[:4])


BAD_REPLIES = {
    "404 Not Found": reply(404, HTML),
    "an HTML page": reply(200, HTML),
    "is not JSON": reply(200, b"\xff" * 200_000),
    "lacks a solution or": reply(200, b"[]"),
    "lacks a solution": reply(200, puzzle(MIDWEEK, solution=5)),
    "is the puzzle of '2021-06-19'": reply(200, puzzle(0)),
    "'zzzzz', which is not an allowed word": reply(200, puzzle(MIDWEEK, solution="zzzzz")),
}


@pytest.mark.parametrize("said", BAD_REPLIES)
def test_one_bad_day_is_named_and_does_not_hold_up_the_rest(said, update, server):
    server.faults[MIDWEEK] = [BAD_REPLIES[said]]
    message = update(code=2)["message"]
    assert said in message
    assert str(puzzle_date(MIDWEEK)) in message
    assert set(week_stored()) == set(WEEK) - {MIDWEEK}


def test_a_wrong_server_is_not_asked_for_long(update, server):
    server.faults = {number: [reply(200, HTML)] for number in WEEK}
    assert "2 other days failed too. Kept 0" in update(code=2)["message"]
    assert server.asked == list(WEEK[:3])


def test_an_interruption_keeps_what_was_fetched(update, cli, server, monkeypatch):
    def sleep(_):
        if len(server.asked) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(times.time, "sleep", sleep)
    result = cli(["update", "--from", server.url])
    assert (result.code, list(week_stored())) == (130, list(WEEK[:3]))
    assert "Kept 3 new answers" in result.err


def test_a_stopped_watch_ends_the_update(update, server):
    watch = Watch(lambda progress: progress.done > 0.2 and watch.stop())
    with pytest.raises(KeyboardInterrupt):
        History().update(source=server.url, watch=watch)
    assert list(week_stored()) == list(WEEK[:2])


@pytest.mark.parametrize("address", ["", "v2", "ftp://127.0.0.1", "http://", "http://127.0.0.1:x"])
def test_an_address_must_be_one(address, cli):
    assert "Give --from one that" in cli.json(["update", "--from", address], code=2)["message"]


def test_the_sample_of_version_1_opens_and_is_what_is_written(home):
    answers = {1000: "kefir", 1564: "dimes", 1565: "yarns"}
    keep_answers(answers)
    assert puzzles_path().read_text() == VERSION_1.read_text()
    shutil.copy(VERSION_1, puzzles_path())
    assert stored_answers() == answers


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "newer Quintile"),
        ("}\n}", "", "not JSON"),
        ("quintile puzzles", "other", "not a store"),
        ("2024-03-15", "2024-13-15", "'2024-13-15' is not"),
        ('"kefir"', "null", "the answer of 2024-03-15"),
    ],
)
def test_a_store_in_doubt_is_left_untouched(old, new, said, cli, server, home):
    text = VERSION_1.read_text().replace(old, new)
    home.mkdir()
    puzzles_path().write_text(text)
    assert said in cli.json(["update", "--from", server.url], code=2)["message"]
    assert (puzzles_path().read_text(), server.asked) == (text, [])
    assert said in History().save(grid(played(1000, "crane hotel"))).notices[0]


def test_a_hint_uses_every_stored_answer_and_a_review_only_earlier_ones():
    keep_answers({1000: "kefir", 1001: "dimes", 1600: "yarns", YESTERDAY + 1: "toads"})
    nyt, stored = past.Past(["nyt"], Spelling()), {"kefir", "dimes", "yarns", "toads"}
    assert load(Options(past=["nyt"])).words.past & stored == stored - {"toads"}
    assert nyt.before(1001, "dimes") == {"kefir"}
    assert nyt.before(1600, "yarns") & stored == {"kefir", "dimes"}
    assert nyt.before(None, "yarns") & stored == {"kefir", "dimes"}


def test_playing_a_past_puzzle_fetches_it_once(cli, server):
    for day in ("--date 2024-03-15", "--number 1000"):
        result = cli.json(f"play {day} --from {server.url}", f"crane\n{made_up(1000)}\n")
        assert (result["answer"], result["solved"]) == (made_up(1000), True)
    assert server.asked == [1000]
    assert "--number 1000" in cli(f"play --number 1000 --from {server.url}", made_up(1000)).out


def test_a_past_puzzle_is_played_without_hindsight():
    keep_answers({1000: "kefir", 1001: "dimes", 1002: "yarns"})
    position, answers = playing.deal(Request(Options(past=["nyt"])), number=1001)
    assert (position.game.words.past, answers) == ({"kefir"}, ("dimes",))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--date today", "not a past one"),
        ("--number 99999", "not a past one"),
        ("--number 1000 --seed 1", "Leave out --seed"),
        ("--number 1000 --boards 2", "one board"),
        ("--number 1000 --date 2024-03-16", "two different puzzles"),
        ("--number 1000 --words original", "not one of the original list"),
        ("", "no puzzle to fetch"),
    ],
)
def test_what_play_refuses(flags, said, cli, server):
    keep_answers({1000: "kefir"})
    message = cli.json(f"play {flags} --from {server.url}", code=2)["message"]
    assert said in message
    assert ("KEFIR" in message, server.asked) == (False, [])


def test_a_replay_and_the_library_fetch_nothing_unasked(server):
    keep_answers({1000: "kefir"})
    assert playing.replay(Request(Options()), guesses=["kefir"], date="2024-03-15").won
    with pytest.raises(InputError, match="not stored"):
        playing.replay(Request(Options()), number=1001)
    with pytest.raises(InputError, match="Fetch it with `fetch=`"):
        History().answer(1001)
    assert (History().answer(puzzle_date(1000)), server.asked) == ("kefir", [])
    assert History().answer(1001, source=server.url) == made_up(1001)


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        (grid(played(1000, "crane hotel")), "hotel"),
        (grid(played(1000, LOST, "hotel")), "hotel"),
        (grid(played(1001, "crane hotel")), None),
        (grid(played(1000, "crane", "hotel")), None),
        (played(1000, "crane match"), "match"),
    ],
)
def test_a_finished_game_finds_its_answer(game, answer, server):
    keep_answers({1000: "hotel"})
    History().save(game)
    assert (saved_games()[0].answer, server.asked) == (answer, [])


def test_imported_games_find_their_answers(server):
    keep_answers({1000: "hotel", 1001: "match"})
    chat = "".join(f"Ana: Wordle {day} 2/6\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩\n" for day in (1000, 1001, 1002))
    assert History().import_games(chat).added == History().import_games(chat).unchanged == 3
    assert [game.answer for game in saved_games()] == ["hotel", "match", None]
    assert not server.asked


def test_typed_words_find_their_answer():
    keep_answers({1000: "hotel"})
    History().save(LOST.split(), number=1000)
    assert (saved_games()[0].answer, saved_games()[0].solved) == ("hotel", False)


def test_a_review_fills_the_winning_row_of_a_grid(cli):
    keep_answers({1000: "hotel"})
    review = cli.json(
        "review crane --file - --words common", "Wordle 1,000 2/6\n\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"
    )
    assert [row["guess"] for row in review["rows"]] == ["crane", "hotel"]
    assert "The answer of puzzle 1,000 was HOTEL." in review["notices"]


def test_another_wordles_game_does_not_get_the_stored_answer():
    keep_answers({1000: "hotel"})
    game = replace(played(1000, LOST, "hotel"), answer=None, title="Le Wordle")
    words = load(Options()).words
    assert with_stored_answers([game], words, [], 6) == ((game,), ())


def test_a_game_that_does_not_fit_the_stored_answer_is_left_alone():
    keep_answers({1000: "kefir"})
    game = replace(played(1000, LOST, "hotel"), answer=None)
    games, notices = with_stored_answers([game], load(Options()).words, [], 6)
    assert games == (game,)
    assert "does not fit" in notices[0]
