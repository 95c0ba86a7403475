import pytest

from quintile.support.errors import LimitError
from quintile.support.files import read_bytes


def test_a_file_may_reach_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"crane")
    assert read_bytes(path, limit=5) == b"crane"
    with pytest.raises(LimitError):
        read_bytes(path, limit=4)
