import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from quintile.history import store
from quintile.history.cells import Cells, from_cells
from quintile.history.store import delete, save, saved_games
from quintile.played.records import PlayedGame, PlayedRow
from quintile.puzzles.days import todays_number
from quintile.support.errors import FileError, InputError
from quintile.support.folders import database_path
from tests.history.games import SAMPLES, grid, played, sample_games

pytestmark = pytest.mark.usefixtures("home")

HOTEL = played(1234, "crane moist hotel")


def numbers():
    return [game.number for game in saved_games()]


def test_reading_an_empty_history_makes_no_file(home):
    assert saved_games() == ()
    assert delete([1]) == 0
    assert not home.exists()


def test_one_game_for_each_puzzle():
    assert save([HOTEL]).added == 1
    again = save([HOTEL, played(1234, "slate hotel"), played(1235, "hotel")])
    assert (again.added, again.unchanged, again.conflicts) == (1, 1, (1234,))
    assert "`replace=`" in again.notices[0]
    assert saved_games()[0].rows == HOTEL.rows
    assert save([played(1234, "slate hotel")], replace=True).updated == 1
    assert saved_games()[0].guesses == 2
    assert delete([1234, 7]) == 1
    assert numbers() == [1235]


def test_letters_and_later_rows_complete_a_game_and_are_never_lost():
    save([played(1234, "crane moist", "hotel")])
    assert not saved_games()[0].finished
    assert save([grid(HOTEL, mode="hard")]).updated == 1
    assert [row.guess for row in saved_games()[0].rows] == ["crane", "moist", None]
    assert save([HOTEL]).updated == 1
    assert save([grid(HOTEL)]).unchanged == 1
    (game,) = saved_games()
    assert (game.rows, game.mode, game.answer) == (HOTEL.rows, "hard", "hotel")


def test_a_lone_undated_game_is_todays_and_one_of_many_is_left_out():
    undated = played(None, "hotel")
    assert "no puzzle number" in save([undated, HOTEL]).notices[0]
    assert numbers() == [1234]
    save([undated])
    assert numbers() == [1234, todays_number()]


def test_what_may_not_be_saved():
    unsure = PlayedGame(1, "normal", (PlayedRow("hotel", "ggggg", True, ("motel",)),))
    with pytest.raises(InputError, match="may be MOTEL"):
        save([unsure])
    with pytest.raises(InputError, match="limit is 2"):
        save([played(1, "hotel"), HOTEL], turns=2)
    assert numbers() == []


def test_the_first_schema_still_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "history-1.sqlite", database_path())
    assert saved_games() == sample_games()
    assert save([played(9, "hotel")]).added == 1


def run_sql(statement):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        connection.execute(statement)


def overwrite(start, data):
    with database_path().open("r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda: run_sql("PRAGMA user_version = 2"), "newer Quintile"),
        (lambda: run_sql("PRAGMA application_id = 0"), "other program"),
        (lambda: run_sql("DROP TABLE games"), "damaged"),
        (lambda: run_sql("UPDATE games SET guesses = '=1+1 a b'"), "damaged .puzzle 0"),
        (lambda: run_sql("UPDATE games SET mode = x'ff'"), "damaged"),
        (lambda: run_sql("UPDATE games SET mode = CAST(x'ff' AS TEXT)"), "damaged"),
        (lambda: overwrite(0, b"not a database at all"), "damaged"),
        (lambda: overwrite(8192, b"\xff" * 64), "damaged"),
        (lambda: os.truncate(database_path(), 6000), "damaged"),
        (lambda: database_path().write_bytes(b"x"), "damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_reported_and_untouched(harm, message):
    save([played(number, "crane moist hotel") for number in range(200)])
    harm()
    before = database_path().read_bytes()
    for use in (saved_games, lambda: save([HOTEL]), lambda: delete([1])):
        with pytest.raises(FileError, match=f"{message}.*left untouched"):
            use()
    assert database_path().read_bytes() == before


def test_a_full_disk_loses_nothing(monkeypatch):
    save([HOTEL])
    connect = sqlite3.connect

    def cramped(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA max_page_count = 4")
        return connection

    monkeypatch.setattr(sqlite3, "connect", cramped)
    with pytest.raises(FileError, match="disk is full"):
        save([played(number, "crane moist hotel") for number in range(1000)])
    assert numbers() == [1234]


def test_a_locked_database_is_reported(monkeypatch):
    monkeypatch.setattr(store, "WAIT_SECONDS", 0)
    save([HOTEL])
    with store.transaction(write=True), pytest.raises(FileError, match="in use"):
        save([HOTEL])


def test_writers_at_once_all_get_their_turn():
    with ThreadPoolExecutor(4) as pool:
        savings = list(pool.map(lambda n: save([played(n // 2, "hotel")]), range(24)))
    assert sum(saving.added for saving in savings) == 12
    assert numbers() == list(range(12))


KILLED_IMPORT = """
import os, signal
from dataclasses import replace
from quintile.history import store
from quintile.history.cells import Cells, from_cells, to_cells

def cells_or_death(game):
    if game.number == 3000:
        os.kill(os.getpid(), signal.SIGKILL)
    return to_cells(game)

store.to_cells = cells_or_death
game = from_cells(Cells(0, "hard", 0, "", "", "bbbbb " * 200))
store.save([replace(game, number=number) for number in range(3001)], replace=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_during_an_import_loses_nothing():
    save([HOTEL])
    size = database_path().stat().st_size
    assert subprocess.run([sys.executable, "-c", KILLED_IMPORT]).returncode == -signal.SIGKILL
    assert database_path().stat().st_size > size, "the import must be caught half written"
    assert [game.rows for game in saved_games()] == [HOTEL.rows]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_the_wait_for_another_writer(monkeypatch):
    save([played(1, "hotel")])
    monkeypatch.setattr(store, "WAIT_SECONDS", 600)
    with closing(sqlite3.connect(database_path(), check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        # Were the signal seen only after the wait, the second timer would let the save go through.
        timers = [
            threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]),
            threading.Timer(20, other.rollback),
        ]
        for timer in timers:
            timer.start()
        with pytest.raises(KeyboardInterrupt):
            save([played(2, "hotel")])
        timers[1].cancel()
        assert other.in_transaction


@pytest.mark.parametrize(
    ("answer", "guess", "saved", "now"),
    [("מלון", "שלום", "bggb", "bggy"), ("", "מקום", "bbgy", "ybgb")],
)
def test_a_hebrew_game_of_the_first_release_is_recolored(answer, guess, saved, now):
    assert from_cells(Cells(1, "normal", 6, answer, guess, saved)).rows[0].pattern == now
    with pytest.raises(InputError, match="disagree"):
        from_cells(Cells(1, "normal", 6, "מלון", guess, "gggb"))
