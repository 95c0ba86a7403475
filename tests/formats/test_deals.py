import pytest

from quintile import BoardsGame
from quintile.formats.deals import read_deals
from quintile.support.errors import FileError


@pytest.mark.parametrize(
    ("line", "said"), [("sound", "1 answer"), ("sound large which", "3 answers")]
)
def test_a_line_needs_one_answer_for_each_board(tmp_path, line, said):
    path = tmp_path / "games.txt"
    path.write_text(f"hotel match\n{line}\n")
    with pytest.raises(FileError, match=f"line 2 has {said}"):
        read_deals(path, BoardsGame("common", 2), print)
