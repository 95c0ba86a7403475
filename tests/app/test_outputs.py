"""Every command and call that writes a file, against each kind of file that may be there."""

import inspect
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import quintile
from quintile import Game, History, WordList
from quintile.support import folders
from quintile.support.outputs import Output
from tests import cases
from tests.command_line import every_command

GAME = Game(WordList(cases.POOL))
POOL = "--answers pool.txt --guesses pool.txt"
CHAT = (
    "[04/11/24, 08:15] Ana: Wordle 1,234 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"
    "[04/11/24, 08:16] Bo: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\n"
)
# By kind of output: the ending of its name, and the commands and calls that write it.
WRITERS = {
    "tree": [
        *((suffix, f"optimal {POOL} --tree") for suffix in (".txt", ".json", ".dot")),
        (".txt", "write_tree"),
    ],
    "certificate": [(".cert", f"optimal {POOL} --certificate"), (".cert", "certify")],
    "ranking": [(".csv", f"openers {POOL} --csv")],
    "checkpoint": [(".json", f"openers {POOL} --checkpoint"), (".json", "Game.openers")],
    "benchmark": [(".csv", f"bench {POOL} --csv")],
    "sheet": [(".csv", f"sheet crane {POOL} --out")],
    "page": [(".html", f"sheet crane {POOL} --out")],
    "league": [(".csv", "league chat.txt --scores-only --csv"), (".csv", "league")],
    "export": [(".csv", "history export"), (".json", "history export"), (".csv", "History.export")],
}
CALLS = {
    "write_tree": lambda file, **how: quintile.write_tree(
        GAME.start().optimal().tree, GAME, file, **how
    ),
    "certify": lambda file, **how: quintile.certify(GAME, file, **how),
    "Game.openers": lambda file, **how: GAME.openers(checkpoint=file, **how),
    "league": lambda file, **how: quintile.league(CHAT, csv=file, scores_only=True, **how),
    "History.export": lambda file, **how: History().export(file, **how),
}
EVERY = [(kind, *writer) for kind, writers in WRITERS.items() for writer in writers]
USERS_FILES = [
    b"Buy milk.\n",
    b"notes\n",
    b"crane\nslate\n",
    b"crane,moist,hotel\n",
    b"name,games\nAna,3\n",
    b'{"format": "mine"}',
    b"<!doctype html>\n<p>Mine</p>",
    b"digraph tree { a -> b }",
    b"\x1f\x8b\x08\x00 not quite gzip",
    b"\x89PNG\r\n\x1a\n\0\0",
    CHAT.encode(),
]


@pytest.fixture
def write(cli, home, tmp_path, monkeypatch):
    """Runs a writer, and gives its refusal, if any."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pool.txt").write_text("\n".join(cases.POOL))
    (tmp_path / "chat.txt").write_text(CHAT, "utf-8")
    History().save(["crane", "hotel"], number=900)

    def write(writer, file, force=False):
        if writer not in CALLS:
            done = cli([*writer.split(), file, *(["--force"] if force else [])])
            assert done.code == 0 or (done.code, done.out) == (2, "")
            return done.err if done.code else None
        try:
            CALLS[writer](file, force=force)
        except quintile.InputError as error:
            return str(error)
        return None

    return write


def test_no_writer_is_left_out():
    """A new parameter that names a file is either read, or written and tried here."""
    read = {"bench --on", "bench --tree", "review --file"}
    written = {f"{one.split()[0]} {one.split()[-1]}" for _, _, one in EVERY if one not in CALLS}
    for name, command in every_command():
        files = [one for one in command.params if one.metavar == "FILE" and one.name in command.own]
        flags = {f"{name} {one.opts[0]}" for one in files}
        assert flags <= read | written
        assert "force" in command.own or not flags - read
    owners = [getattr(quintile, name) for name in quintile.__all__]
    methods = [one for owner in owners for _, one in inspect.getmembers(owner, inspect.isfunction)]
    functions = [*filter(inspect.isfunction, owners), *methods]
    forceful = {
        one.__qualname__ for one in functions if "force" in inspect.signature(one).parameters
    }
    assert forceful == CALLS.keys()


@pytest.mark.parametrize(("kind", "suffix", "writer"), EVERY)
def test_only_an_empty_file_or_an_earlier_output_is_replaced(write, tmp_path, kind, suffix, writer):
    others = []
    for other in WRITERS.keys() - {kind}:
        its_suffix, its_writer = WRITERS[other][0]
        its_file = tmp_path / f"{other}{its_suffix}"
        assert write(its_writer, its_file) is None
        others.append(its_file.read_bytes())
    file = tmp_path / f"out{suffix}"
    for contents in (*USERS_FILES, *others):
        file.write_bytes(contents)
        assert "force" in write(writer, file)
        assert file.read_bytes() == contents
    assert write(writer, file, force=True) is None
    assert file.read_bytes() != contents
    assert write(writer, file) is None
    file.write_bytes(b"")
    file.chmod(0o600)
    assert write(writer, file) is None
    assert file.read_bytes()
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize(("kind", "suffix", "writer"), EVERY)
def test_quintiles_own_files_are_always_refused(write, home, tmp_path, kind, suffix, writer):
    (home / "cache").mkdir(exist_ok=True)
    (mine := home / f"mine{suffix}").write_text("crane\nslate\n")
    own = [folders.database_path(), folders.defaults_path(), folders.puzzles_path(), mine]
    own += [home / "history.sqlite-journal", home / "cache" / "grades.cache"]
    before = [file.exists() and file.read_bytes() for file in own]
    for at, file in enumerate(own):
        assert write(writer, file, force=True)
        if sys.platform != "win32":  # where links need privileges
            (link := tmp_path / f"link{at}{suffix}").symlink_to(file)
            assert write(writer, link, force=True)
    assert [file.exists() and file.read_bytes() for file in own] == before


def test_a_backup_is_not_replaced_by_a_history_that_knows_less(write, cli, tmp_path):
    for name in ("backup.csv", "backup.json"):
        assert write("history export", name) is None
    History().save(["slate", "match"], number=901)
    assert write("history export", "backup.csv") is None
    History().delete(900, 901)
    assert "2 games that the history lacks" in write("history export", "backup.csv")
    History().import_games("Wordle 900 2/6\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩")
    assert "such as puzzle 900" in write("history export", "backup.json")
    assert History().import_games("backup.csv").updated == 1
    assert write("history export", "backup.json") is None


def test_notes_added_to_an_output_are_kept(write, tmp_path):
    for writer in ("history export", f"bench {POOL} --csv"):
        write(writer, file := tmp_path / "table.csv", force=True)
        file.write_text(file.read_text().replace("\n", ",note\n"))
        assert "left as it is" in write(writer, file)


def test_a_tree_of_one_line_can_be_written_again(write):
    for _ in range(2):
        assert write("optimal trace=ybygb climb=ybbyb --words common --tree", "one.txt") is None


def test_a_file_that_the_command_reads_is_refused(write):
    assert "also uses it" in write("league chat.txt --csv", "chat.txt", force=True)


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    output = Output(tmp_path / "out", lambda _: "it is no tree", force=False)
    output.path.write_text("mine")
    with pytest.raises(quintile.InputError, match="left as it is"):
        output.write(b"tree")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs a device that is full")
@pytest.mark.parametrize("command", ["stats --json", "history export", "color a bc --json"])
def test_a_full_disk_under_standard_output_is_an_error(command):
    with Path("/dev/full").open("wb") as full:
        arguments = [sys.executable, "-m", "quintile", *command.split()]
        done = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:6]) == (2, 1, "Error:")


@pytest.mark.parametrize("value", ["[" * 5000 + "]" * 5000, "{a=" * 5000, "9" * 5000], ids=len)
def test_monstrous_defaults_are_an_error(cli, home, value):
    home.mkdir()
    (home / "config.toml").write_text(f"past = {value}")
    assert "config.toml are not valid TOML" in cli.json("color crane slate", code=2)["message"]
