"""`quintile serve`: its port, its defaults and its life as a process."""

import json
import signal
import subprocess
import sys

import httpx
import pytest

from quintile import Watch
from quintile.api.setups import defaults_of
from quintile.app.options import Options
from quintile.app.request import Request
from quintile.support.errors import InputError
from quintile.support.folders import defaults_path
from quintile.web.application import HOST, listen

# Windows sends Ctrl-C only to a whole console, so there the server is terminated.
ON_WINDOWS = sys.platform == "win32"


def test_a_busy_port_is_named_or_passed_over():
    with listen(0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"Port {port} is in use"):
            listen(port)
        with listen(port, or_next=True) as other:
            assert other.getsockname()[0] == HOST
            assert other.getsockname()[1] > port


def test_defaults_that_name_files_are_left_out():
    options = Options("original", prior="weights.txt", past=["nyt", "past.txt"], mode="hard")
    notices = []
    defaults = defaults_of(Request(options, Watch(on_notice=notices.append)))
    chosen = {name: defaults.game[name] for name in ("words", "past", "mode")}
    assert chosen == {"words": "original", "past": ("nyt",), "mode": "hard"}
    assert notices[0].endswith("without: weights.txt, past.txt.")


def test_a_list_that_was_not_chosen_is_left_to_each_kind_of_game():
    assert defaults_of(Request(Options(mode="hard"))).game["words"] is None


def test_the_command_serves_the_saved_defaults_until_ctrl_c(home):
    defaults_path().parent.mkdir(parents=True)
    defaults_path().write_text('words = "common"\nhigh_contrast = true\n')
    command = [sys.executable, "-m", "quintile", "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            defaults = httpx.get(f"{url}api/v1/options", trust_env=False).json()["defaults"]
            server.send_signal(signal.SIGTERM if ON_WINDOWS else signal.SIGINT)
            _, said = server.communicate(timeout=60)
        finally:
            server.kill()
    assert (defaults["game"]["words"], defaults["high_contrast"]) == ("common", True)
    assert server.returncode == (1 if ON_WINDOWS else 130)
    assert b"Traceback" not in said


def test_no_past_is_not_a_file_left_out():
    notices = []
    request = Request(Options(past=["none"]), Watch(on_notice=notices.append))
    assert defaults_of(request).game["past"] == ()
    assert notices == []
