from quintile.app.request import saved_answers
from quintile.history.store import save
from quintile.puzzles.past import LAST_NYT_PUZZLE, Past
from quintile.rules.letters import Spelling
from quintile.words.shipped import shipped
from tests.history.games import played


def test_the_shipped_answers_are_past_only_after_the_last_of_them():
    past = Past(["nyt"], Spelling())
    assert not past.before(LAST_NYT_PUZZLE, "hotel")
    assert "cigar" in past.before(LAST_NYT_PUZZLE + 1, "hotel")


def test_history_gives_only_earlier_answers_to_a_review(home):
    save([played(10, "hotel"), played(11, "match"), played(12, "crane")])
    past = Past(["history"], Spelling(), saved_answers=saved_answers)
    assert past.answers() == {"crane", "hotel", "match"}
    assert past.before(11, "match") == {"hotel"}
    assert past.before(11, "hotel") == {"hotel"}
    assert past.before(None, "slate") == {"crane", "hotel", "match"}


def test_undated_lists_never_give_away_the_answer(tmp_path):
    (tmp_path / "past.txt").write_text("hotel\nmatch\n")
    assert Past([tmp_path / "past.txt"], Spelling()).before(5, "hotel") == {"match"}
    past, listed = Past(["nyt"], Spelling()), shipped("past-nyt")
    assert past.before(1563, listed[0]) == set()
    assert past.before(1564, listed[0]) == set(listed)
    assert past.before(None, listed[0]) == set(listed[1:])


def test_the_times_answers_are_not_those_of_another_language(home):
    assert "total" in Past(["nyt"], Spelling()).answers()
    assert not Past(["nyt"], Spelling("es")).answers()
