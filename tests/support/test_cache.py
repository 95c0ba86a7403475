import pytest

from quintile.support.cache import cached
from quintile.support.folders import cache_folder


def test_a_whole_cache_is_used_and_a_stale_one_is_not(home):
    assert cached("thing", "a", lambda: b"first") == b"first"
    assert cached("thing", "a", lambda: b"second") == b"first"
    assert cached("thing", "b", lambda: b"third") == b"third"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-2], lambda data: data[:-1] + b"?"]
)
def test_a_damaged_cache_is_rebuilt(home, damage):
    cached("thing", "a", lambda: b"first")
    (path,) = cache_folder().iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached("thing", "a", lambda: b"second") == b"second"
    assert cached("thing", "a", lambda: b"third") == b"second"


def test_a_home_that_cannot_be_written(home):
    home.write_text("a file stands where the folder should be")
    assert cached("thing", "a", lambda: b"first") == b"first"
