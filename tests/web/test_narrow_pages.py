"""Every page, on the narrowest phones."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.visitor import COMMON

STAGES = "coloring weigh solver greedy grading elsewhere anagrams"
PAGES = [
    "hint/?words=common&mode=hard&clue=trace=ybygb",
    f"hint/?{COMMON}&boards=4&clue=trace=ybygb,bbbbb,ggggb,bbbby",
    f"play/?{COMMON}&seed=3&guess=trace&resigned=true",
    f"review/?{COMMON}&clue=trace=ybygb&clue=match=ggggg",
    f"history/?{COMMON}",
    f"play/?practice=all&{COMMON}&clue=trace=ybygb",
    "explore/?words=common&mode=hard&guess=trace&compare=crane%2Bmoist",
    "learn/?stage=trap",
    *(pytest.param(f"learn/?stage={stage}", marks=pytest.mark.ci) for stage in STAGES.split()),
]


@pytest.fixture
def narrow(phone):
    usual = phone.page.viewport_size
    phone.page.set_viewport_size({"width": 320, "height": 568})
    yield phone
    phone.page.set_viewport_size(usual)


@pytest.mark.parametrize("path", PAGES)
def test_nothing_overflows_and_every_value_says_if_it_is_proven(narrow, path):
    page = narrow.open(path)
    page.evaluate("() => document.querySelectorAll('details').forEach((one) => (one.open = true))")
    narrow.fits_the_width()
    cut_off = page.evaluate("""() => [...document.querySelectorAll(".badge")]
      .filter((one) => /proven|best found/.test(one.textContent))
      .filter((one) => !one.offsetWidth || one.getBoundingClientRect().right > innerWidth)""")
    assert cut_off == []


def test_the_settings_line_is_shown_whole(narrow):
    narrow.open("hint/?mode=hard&clue=trace=ybygb")
    expect(narrow.settings_line).to_contain_text("hard mode · everyday words · few repeats")
    assert narrow.settings_line.evaluate("(one) => one.scrollWidth <= one.clientWidth")


@pytest.mark.ci
@pytest.mark.parametrize("path", PAGES)
def test_with_text_twice_as_large_nothing_overflows_and_the_tabs_stay_apart(narrow, path):
    page = narrow.open(path)
    page.evaluate("() => document.documentElement.style.setProperty('font-size', '200%')")
    page.evaluate("() => document.querySelectorAll('details').forEach((one) => (one.open = true))")
    narrow.fits_the_width()
    names = page.evaluate("""() => [...document.querySelectorAll("#tabs a")].map((tab) => {
      const text = document.createRange();
      text.selectNodeContents(tab);
      return text.getBoundingClientRect().toJSON();
    })""")
    for one, after in pairwise(names):
        assert after["top"] >= one["bottom"] or after["left"] >= one["right"] + 10


@pytest.mark.ci
def test_a_word_tapped_far_down_the_page_brings_its_row_into_view(narrow):
    page = narrow.open(f"hint/?{COMMON}&clue=crane=bbbby")
    page.locator(".chip").last.tap()
    narrow.sees("Color row 2")
    expect(narrow.tile("Row 2", 1)).to_be_in_viewport(ratio=1)


@pytest.mark.ci
def test_a_cheat_sheet_opens_in_view_and_gives_way_to_the_next_opener(narrow):
    page = narrow.open(f"explore/?{COMMON}&guess=crane")
    narrow.button("Cheat sheet").evaluate("(one) => one.scrollIntoView()")
    narrow.button("Cheat sheet").tap()
    expect(page.get_by_role("heading", name="After CRANE")).to_be_in_viewport()
    narrow.pauses()
    narrow.button("TRACE").tap()
    expect(page.get_by_role("heading", name="TRACE on 1,000 words")).to_be_in_viewport()


@pytest.mark.ci
def test_with_no_clipboard_a_link_is_shown_and_fits(narrow):
    page = narrow.open(f"play/?{COMMON}&boards=4&seed=4000000000")
    page.evaluate("() => Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    narrow.button("Copy this game for a friend").tap()
    narrow.sees("seed=4000000000")
    narrow.fits_the_width()
