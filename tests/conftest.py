import codecs
import locale
import signal

import pytest
from hypothesis import settings

pytest_plugins = ["tests.command_line", "tests.site.building"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and so would every process that we start.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure():
    if codecs.lookup(locale.getpreferredencoding()).name != "utf-8":
        raise pytest.UsageError("The tests read and write their files as UTF-8. Set PYTHONUTF8=1.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("ci"):
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test reads or writes the real user's defaults, history or caches."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QUINTILE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_times():
    """A test that names no server of its own is refused, and never asks the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("quintile.puzzles.times.ADDRESS", "")
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home of this test's own."""
    monkeypatch.setenv("QUINTILE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
