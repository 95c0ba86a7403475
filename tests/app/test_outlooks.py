"""One position has one value, wherever it is shown."""

import pytest

from quintile import Game, InputError, Options
from quintile.app.advising import sheet
from quintile.app.outlooks import outlook
from quintile.app.proving import known_openers
from quintile.app.request import Request
from quintile.solver import book, search

HARD = Options(words="common", mode="hard")


def options_of(page, effort):
    return Options(
        words=page["words"],
        mode=page["mode"],
        vocabulary=page.get("vocabulary", "all"),
        past=("nyt",) if page.get("past") else (),
        effort=effort,
    )


def assert_one_strategy(card, turns):
    """The chart adds up to the headline, and so does the luck."""
    assert sum(card.chances.values()) == pytest.approx(1)
    assert sum(score * chance for score, chance in card.chances.items()) == pytest.approx(card.mean)
    assert card.chances.get(turns + 1, 0) == card.loss_probability
    pairs = zip(card.split.split, card.sequels, strict=True)
    luck = sum(group.probability * sequel.luck_guesses for group, sequel in pairs)
    assert luck == pytest.approx(0, abs=1e-9)


def assert_all_agree(options, listed, weight):
    card, printed = (
        outlook(Request(options), guess=listed.guess),
        sheet(Request(options), listed.guess),
    )
    assert_one_strategy(card, 6)
    for field in ("mean", "loss_probability", "proven", "rank"):
        assert getattr(card, field) == getattr(printed, field)
    assert {row.pattern: row.guess for row in printed.rows} == {
        sequel.pattern: sequel.guess for sequel in card.sequels if sequel.guess
    }
    assert 1 + sum(row.probability * row.mean for row in printed.rows) == pytest.approx(card.mean)
    losing = sum(row.probability * row.loss_probability for row in printed.rows)
    assert losing == pytest.approx(card.loss_probability)
    found, booked = (card.loss_probability, card.mean), (listed.lost / weight, listed.mean)
    if listed.proven:
        assert found >= booked
        assert card.proven == (found == booked)
    return card


def page_case(page):
    name = "-".join([page["words"], page["mode"], page.get("vocabulary", "all")])
    name += "-past" if page.get("past") else ""
    return pytest.param(page, id=name, marks=[] if name == "common-hard-all" else pytest.mark.slow)


@pytest.mark.parametrize("page", list(map(page_case, book.pages())))
def test_the_card_the_sheet_and_the_list_agree_on_every_opener_of_the_book(page):
    options = options_of(page, "quick")
    first = known_openers(Request(options)).openers[0]
    weight = round(first.total / first.mean)
    for listed in known_openers(Request(options), top=len(page["openers"])).openers:
        assert_all_agree(options, listed, weight)


def test_train_never_loses_in_hard_mode_on_its_chart_too():
    options = Options(mode="hard", vocabulary="everyday")
    (train,) = known_openers(Request(options), top=1).openers
    card = assert_all_agree(options, train, sum(Game().words.weights))
    assert (card.guess, card.proven, max(card.chances)) == ("train", True, 6)


def test_a_card_short_of_the_books_value_is_all_best_found(monkeypatch):
    monkeypatch.setitem(search.WORK, "quick", 1)
    options = Options(words="original", mode="hard", effort="quick", threads=1)
    (best,) = known_openers(Request(options), top=1).openers
    card = assert_all_agree(options, best, 2315)
    assert (card.loss_probability, card.mean) > (0, best.mean)
    assert (card.proven, card.best.proven, card.best.mean) == (False, False, card.mean)


def test_compared_openers_do_not_share_one_budget():
    options = Options(mode="hard", vocabulary="everyday")
    pair, adieu = known_openers(Request(options), ["adieu", "parse+clint"]).openers
    assert (pair.guess, pair.lost, pair.proven) == ("parse+clint", 36, True)
    assert (adieu.lost, adieu.proven) == (150, True)
    card = outlook(Request(options), guess="parse+clint")
    assert_one_strategy(card, 6)
    assert (card.mean, card.rank) == (pair.mean, None)


def test_named_openers_each_get_the_effort_in_a_ranking_too():
    game = Game(mode="hard", vocabulary="everyday", threads=1)
    (alone,) = game.openers(["parse+clint"], effort="quick").openers
    beside = {
        one.guess: one for one in game.openers(["adieu", "parse+clint"], effort="quick").openers
    }
    assert beside["parse+clint"].lost <= alone.lost


def test_a_pair_goes_on_only_where_the_mode_allows_and_has_the_rankings_value():
    card, game = outlook(Request(HARD), guess="trace+moist"), Game("common", mode="hard")
    assert card.mean == game.openers(["trace+moist"]).openers[0].mean
    for sequel in card.sequels:
        after = game.start().after("trace", sequel.pattern)
        goes_on = not after.won and not after.violation("moist")
        assert sequel.opening == ("moist" if goes_on else None)
        assert sequel.guess is None or not after.violation(sequel.guess)


@pytest.mark.parametrize("pair", ["climb+match", "match+climb"])
def test_an_illegal_word_inside_a_pair_is_refused(pair):
    with pytest.raises(InputError, match="CLIMB is not legal in hard mode"):
        outlook(Request(HARD), ["trace=ybygb"], pair)


@pytest.mark.parametrize("guess", [None, "match", "match+watch"])
def test_no_guess_is_offered_past_the_limit(guess):
    card = outlook(Request(Options(words="common", turns=2)), ["trace=ybygb"], guess)
    assert_one_strategy(card, 1)
    assert {(sequel.guess, sequel.opening) for sequel in card.sequels} == {(None, None)}


def test_a_slur_gives_way_on_a_sheet_and_no_value_changes():
    clean, allowed = (Game(offensive=offensive).sheet("loner") for offensive in (False, True))
    assert [row.mean for row in clean.rows] == [row.mean for row in allowed.rows]
    assert [row.guess for row in clean.rows] != [row.guess for row in allowed.rows]
    assert clean.proven
