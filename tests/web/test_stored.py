"""What earlier versions left in a browser still opens. Add samples, and never edit one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.visitor import COMMON

pytestmark = pytest.mark.ci

PAST = "Past Times answers are unlikely"
SITE_CACHE = "quintile.site.1.games"  # no part of the store, and versioned by itself
SAMPLES = Path(__file__).parent / "samples"


def test_what_release_1_stored_in_the_browser_still_holds(desktop):
    page = desktop.open(f"hint/?{COMMON}")
    desktop.stores(
        {
            "quintile.1.game": '{"words":"common","mode":"hard"}',
            "quintile.1.spoiler-free": "true",
            "quintile.1.hint": '{"rows":null}',  # which no release stored, and none may stop at
            "quintile.1.display": '{"theme":"dark"}',
        }
    )
    desktop.open("hint/")
    desktop.sees("1,000 common words · hard mode")
    desktop.sees("Give me a nudge")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def opened_with(visitor, name):
    """The tab of a browser that holds this sample and nothing else."""
    sample = json.loads((SAMPLES / name).read_bytes())
    page = visitor.open(f"hint/?{COMMON}")
    files = [(None, one | {"bytes": one["bytes"].encode()}) for one in sample["quintile-files"]]
    visitor.stores_files("quintile-files", "id", files)
    visitor.stores({key: json.dumps(value) for key, value in sample["localStorage"].items()})
    return page


def test_version_1_of_the_store_and_its_files(desktop):
    desktop.will_err()  # a server has never heard of the uploaded list
    page = opened_with(desktop, "browser-1.json")
    desktop.open("hint/")
    assert desktop.rows() == ["match=bgggg"]
    expect(desktop.field("Your guess")).to_have_value("ca")
    desktop.sees("Your own list")
    desktop.sees("2 words left")
    desktop.button("Undo").click()
    assert desktop.rows() == ["match=bgggy"]
    desktop.visits("Play")
    assert [row[:5] for row in desktop.rows()] == ["trace"]
    desktop.visits("Review")
    desktop.sees("MATCH in 2, puzzle 1,000")
    desktop.visits("History")
    expect(page.get_by_role("table", name="League")).to_contain_text("Ana")
    desktop.visits("Explore")
    desktop.sees("MATCH on 3 words")
    desktop.visits("Learn")
    expect(desktop.field("Guess")).to_have_value("speed")


def test_version_2_of_the_store(desktop):
    page = opened_with(desktop, "browser-2.json")
    desktop.open("hint/")
    assert desktop.rows() == ["crane=bbbby"]
    expect(desktop.field("Your guess")).to_have_value("ho")
    expect(desktop.settings_line).to_contain_text("Today's Wordle · hard mode")
    desktop.sees("Give me a nudge")
    expect(desktop.setting(PAST)).to_be_checked()
    expect(desktop.setting("My opener")).to_have_value("slate")
    expect(page.locator("html")).to_have_attribute("data-contrast", "true")
    desktop.visits("Play")
    assert desktop.rows() == ["trace=bbyby"]
    expect(desktop.field("Coach")).to_be_checked()
    desktop.visits("Review")
    desktop.sees("MATCH in 2, puzzle 1,000")
    desktop.visits("History")
    expect(page.get_by_role("table", name="League")).to_contain_text("Bo")
    expect(desktop.field("Player")).to_have_value("Ana")
    desktop.visits("Explore")
    desktop.sees("CLIMB on 6 words")
    desktop.visits("Learn")
    expect(desktop.field("Guess")).to_have_value("speed")


def stored_with_the_old_defaults(visitor, **game):
    """The sample's games, as a player who chose nothing but `game` would have left them."""
    sample = json.loads((SAMPLES / "browser-1.json").read_bytes())["localStorage"]
    usual = sample["quintile.1.game"] | {"upload": None, "length": None} | game
    items = {key: one | {"game": usual} for key, one in sample.items() if "game" in one}
    visitor.open("learn/")
    items["quintile.1.game"] = usual
    visitor.stores({key: json.dumps(value) for key, value in items.items()})


def test_the_defaults_of_version_1_are_unset_once_but_not_for_a_game_in_progress(desktop):
    stored_with_the_old_defaults(desktop)
    page = desktop.open("hint/")
    assert desktop.rows() == ["match=bgggg"]
    expect(desktop.setting(PAST)).not_to_be_checked()
    desktop.button("Clear").click()
    expect(desktop.setting(PAST)).to_be_checked()
    keys = page.evaluate("() => Object.keys(localStorage)")
    assert [key for key in keys if ".1." in key and key != SITE_CACHE] == []

    desktop.setting(PAST).uncheck()
    desktop.reload()
    expect(desktop.setting(PAST)).not_to_be_checked()


def test_a_player_of_version_1_gets_the_new_lists_but_a_link_keeps_its_own(desktop):
    stored_with_the_old_defaults(desktop, boards=4)
    desktop.open("hint/")
    expect(desktop.settings_line).to_contain_text("Today's Wordle · 4 boards")
    desktop.button("Clear").click()
    expect(desktop.settings_line).to_contain_text("Quordle · 4 boards")
    desktop.open("play/?words=nyt&mode=normal&boards=4&seed=1")
    expect(desktop.settings_line).to_contain_text("Today's Wordle · 4 boards")

    stored_with_the_old_defaults(desktop, language="es", length=3)
    desktop.open("history/")
    expect(desktop.setting("Ignore accents")).to_be_checked()
    desktop.open("play/?words=nyt&language=es&length=3&mode=normal&seed=1")
    expect(desktop.setting("Ignore accents")).not_to_be_checked()
