"""Hint, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import COMMON, Visitor, shot

HINT = f"hint/?{COMMON}"
HEBREW = "שלום\nחלום\nמקום\nאדום\nכתום\nילדה\nשולחן\n"


@pytest.mark.ci
def test_by_keyboard_alone_and_restored_by_a_reload(desktop):
    page = desktop.open(f"?{COMMON}")
    desktop.sees("1,000 words left")
    desktop.will_err()  # on a slow machine, the colors on the way are sent too
    desktop.types("trace")
    desktop.settle()
    for _ in range(7):
        page.keyboard.press("Shift+Tab")
    for presses in (1, 0, 1, 2, 0):
        for key in (*["Space"] * presses, "Tab"):
            page.keyboard.press(key)
    expect(page).to_have_url(re.compile("clue=trace=ybygb"))
    desktop.reload()
    desktop.sees("6 words left")
    expect(desktop.button("Row 1, tile 4: C green")).to_be_visible()
    desktop.finds_no_barrier()
    desktop.button("High contrast").click()
    desktop.finds_no_barrier()


@pytest.mark.ci
def test_by_touch_with_a_typo_an_edit_and_undo(phone):
    page = phone.open(HINT)
    phone.will_err()
    phone.taps("tracx")
    phone.sees("TRACX is not in")
    phone.button("Erase").tap()
    phone.taps("e")
    phone.colors("Row 1", "ybygb")
    phone.sees("6 words left")
    phone.finds_no_barrier()
    phone.button("Change the word in row 1").tap()
    phone.button("Erase").tap()
    phone.taps("k")
    expect(page).to_have_url(re.compile("clue=track=ybygb"))
    phone.button("Undo").tap()
    expect(page).to_have_url(re.compile("clue=trace=ybygb"))


def test_a_phone_shows_the_advice_after_every_row_and_saves_a_win_in_two_taps(phone, home):
    page = phone.open("hint/")
    phone.will_err()
    expect(page.locator(".settings > summary")).to_contain_text("Today's Wordle · everyday words")
    rows = ["crane=bbbbb", "ghost=bbbbb", "fuzzy=bbbbg", "jimmy=bgbbg", "vivid=bgbbb"]
    for row, clue in enumerate(rows, 1):
        phone.taps(clue[:5])
        phone.colors(f"Row {row}", clue[6:])
        phone.has_in_view(page.locator(".best-guess"))
    phone.taps("billy")
    phone.button("That was it").tap()
    phone.pauses()
    review = page.get_by_role("link", name="Review this game")
    phone.has_in_view(review)
    review.tap()
    phone.has_in_view(phone.button("Save to history"))
    phone.pauses()
    phone.button("Save to history").tap()
    phone.sees("1 game saved")


def test_a_game_that_is_saved_on_a_later_day_keeps_its_own(browser, address):
    with browser.new_context(base_url=address) as context:
        visitor = Visitor(context.new_page(), address)
        context.clock.set_system_time("2025-03-04T12:00")
        page = visitor.open("hint/?clue=crane=bbbby")
        context.clock.set_system_time("2025-03-06T12:00")
        visitor.open("hint/")
        visitor.types("hotel")
        visitor.button("That was it").click()
        visitor.sees("You began this game on March 4, 2025.")
        visitor.pauses()
        page.locator("button.tile").nth(4).click()  # a correction of the first row
        expect(page).to_have_url(re.compile("crane(=|%3D)bbbbg"))
        visitor.sees("You began this game on March 4, 2025.")
        review = page.get_by_role("link", name="Review this game")
        expect(review).to_have_attribute("href", re.compile("number=2025-03-04"))

        visitor.pauses()
        visitor.button("New game").click()
        visitor.types("crane")
        visitor.pauses()
        visitor.button("That was it").click()
        expect(review).to_have_attribute("href", re.compile("number=2025-03-06"))


def test_the_second_of_two_taps_gives_no_field_the_focus(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ggggg")
    page.evaluate("""() => addEventListener("click", () => {
      const field = document.body.appendChild(document.createElement("textarea"));
      Object.assign(field.style, { position: "fixed", inset: 0, width: "100%", height: "100%" });
    })""")
    desktop.button("New game").dblclick(delay=50)
    expect(page.locator("body > textarea")).not_to_be_focused()


def test_a_new_row_draws_no_complaint_until_it_is_colored(desktop):
    desktop.will_err()
    desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.types("match")
    assert desktop.rows()[1] == "match=???g?"  # its green is known already
    desktop.sees("Color row 2")
    desktop.sees_no("Check the colors")
    desktop.button("The rest are gray").click()
    desktop.sees("Check the colors")


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("clue=crane=bbbbb&clue=trace=ggggg", "Did you mean one of these?"),
        ("turns=2&clue=crane=bbbbb&clue=trace=gggbb", "Did you mean one of these?"),
        ("boards=2&clue=crane=ggggg,bbbbb&clue=trace=,ggggg", "Board 2: No answer"),
        ("clue=match=ggggg&clue=trace=ybygb", "comes after the end of the game"),
    ],
)
def test_a_board_that_cannot_be_is_neither_won_nor_lost(desktop, rest, complaint):
    desktop.will_err()
    desktop.open(f"{HINT}&{rest}")
    desktop.sees_no(re.compile("Solved|No turns left"))
    desktop.sees(complaint)


def test_an_ended_game_gives_way_to_the_next_while_its_colors_are_checked(desktop):
    desktop.page.route("**/api/v1/hint", lambda _: None)
    desktop.page.goto(f"{HINT}&clue=trace=ybygb&clue=match=ggggg")
    desktop.button("New game").click()
    expect(desktop.page.locator("button.tile")).to_have_count(0)


def test_enter_after_a_tap_on_a_tile_enters_the_next_row(desktop):
    page = desktop.open(HINT)
    desktop.types("trace")
    page.keyboard.type("climb")
    desktop.tile("Row 1", 1).click()
    page.keyboard.press("Enter")
    assert desktop.rows() == ["trace=ybbbb", "climb=?????"]


def test_a_double_tap_plays_a_suggestion_once(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ybygb")
    page.locator(".best-guess").dblclick()
    assert len(desktop.rows()) == 2
    assert "?" in desktop.rows()[1]


def test_the_game_its_undo_steps_and_its_mode_outlast_settings_and_other_pages(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.will_err()
    desktop.types("match")
    desktop.colors("Row 2", "bgggg")
    game = ["trace=ybygb", "match=bgggg"]
    desktop.chooses("Mode", "hard")
    desktop.chooses("Boards", "2")
    assert desktop.rows() == [*game, "trace=?????", "match=?????"]
    desktop.chooses("Boards", "1")
    desktop.chooses("List", "original")
    for name in ("Review", "Hint"):
        desktop.visits(name)
    desktop.reload()
    assert desktop.rows() == game
    expect(page.locator(".settings > summary")).to_contain_text("The original Wordle · hard mode")

    desktop.setting("Letters").select_option("6")
    desktop.button("Keep my game").click()
    expect(desktop.setting("Letters")).to_have_value("5")
    desktop.button("Undo").click()
    assert desktop.rows() == ["trace=ybygb", "match=bgggy"]


@pytest.mark.ci
def test_a_link_puts_the_game_that_it_displaces_one_undo_away(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.open("hint/?words=original&mode=hard&clue=light=bgggg")
    desktop.button("Undo").click()
    desktop.sees("6 words left")
    expect(page.locator(".settings > summary")).to_have_text(re.compile("words · everyday words$"))


@pytest.mark.ci
def test_a_bookmark_and_an_idle_tab_leave_the_game_alone(desktop):
    page = desktop.open(HINT)
    bookmark, idle = page.url, page.context.new_page()
    assert "?" not in bookmark
    idle.goto(bookmark)
    idle.get_by_label("Your guess").wait_for()
    desktop.types("trace")
    desktop.colors("Row 1", "y")
    idle.keyboard.type("a")
    idle.close()
    page.evaluate("() => sessionStorage.clear()")  # as in a new tab
    for address in (bookmark, HINT):
        desktop.open(address)
        assert desktop.rows() == ["trace=ybbbb"]


@pytest.mark.ci
def test_pasted_words_wait_for_colors_and_a_suggestion_overwrites_no_row(desktop):
    page = desktop.open(HINT)
    desktop.brings("paste", "trace climb")
    desktop.sees("Color row 1")
    assert desktop.rows() == ["trace=?????", "climb=?????"]
    desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.button("Change the word in row 1").click()
    page.locator(".best-guess").click()
    assert desktop.rows() == ["trace=ybygb", "climb=?????"]


@pytest.mark.ci
def test_a_repair_applies_with_one_tap(desktop):
    desktop.will_err()
    page = desktop.open(f"{HINT}&clue=trace=ybygb&clue=match=bbggg")
    desktop.finds_no_barrier()
    page.locator(".repairs button").first.click()
    desktop.sees("Best guess")


@pytest.mark.ci
def test_a_likely_slip_comes_before_the_rare_words_that_fit(phone):
    page = phone.open("hint/?clue=crane=bgbbg&clue=moist=bbbgb")
    phone.has_in_view(page.get_by_role("heading", name="Did a tile slip?"))
    phone.field("Spoiler-free").check()
    expect(page.locator(".results h2")).to_have_text(["Did a tile slip?", "Nudges"])
    page.locator(".repairs button").first.tap()
    phone.sees_no("slip")


def test_a_word_of_ones_own_is_valued_beside_the_best(desktop):
    desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.field("Word").fill("match")
    desktop.button("Try it").click()
    desktop.sees("On average MATCH takes 0.667 guesses more than CLIMB, the best guess")
    desktop.button("Play MATCH").click()
    assert desktop.rows()[1].startswith("match=")


@pytest.mark.ci
def test_the_words_and_a_favorite_opener_are_remembered(desktop):
    page = desktop.open("hint/")
    expect(page.locator(".best-guess")).to_have_text("SLATE")
    desktop.setting("Suggest all words").check()
    expect(page.locator(".best-guess")).to_have_text("TARSE")
    desktop.chooses("List", "common")
    desktop.setting("My opener").fill("crane+moist")
    page.evaluate("() => sessionStorage.clear()")  # as in a new tab
    desktop.open("hint/")
    desktop.sees(re.compile(r"CRANE\+MOIST takes 0\.\d+ guesses more"))
    expect(page.locator(".settings > summary")).to_contain_text("common words · all words")
    desktop.button("Play CRANE").first.click()
    desktop.colors("Row 1", "bbbby")
    desktop.sees("Your opener goes on")


def all_nudges(visitor):
    visitor.button("Give me a nudge").click()
    while visitor.button("Another nudge").count():
        visitor.pauses()
        visitor.button("Another nudge").click()
    return visitor.page.locator(".panel", has_text="Nudges").inner_text()


def test_spoiler_free_warns_of_a_trap_and_gives_no_word_away(desktop):
    desktop.open(f"{HINT}&clue=trace=ybygb")
    desktop.field("Spoiler-free").check()
    desktop.sees("This is a trap: six of the words left differ in only one letter")
    desktop.sees_no(re.compile("ATCH|Best guess"))

    desktop.open(f"{HINT}&clue=trace=ybygb&clue=climb=ybbyb")
    said = all_nudges(desktop)
    assert "One word is left" in said
    assert not re.search(r"\b[A-Z]+\b", said)

    desktop.open(f"{HINT}&boards=4&clue=trace=ybygb,bbbbb,ggggb,bbbby")
    said = all_nudges(desktop)
    assert "6 on board 1" in said
    assert not re.search("[A-Z]{2}", said)
    desktop.sees_no("TRACK")


def test_a_trap_warning_shows_tiles(desktop):
    page = desktop.open("hint/?words=original&mode=hard&clue=crane=bbbbb")
    warning = page.locator(".notice.warn", has_text="can walk into a trap").first
    expect(warning.locator(".tile[data-color]")).to_have_count(5)
    expect(warning).not_to_contain_text(re.compile("[bgy]{5}"))


@pytest.mark.ci
def test_two_boards(phone):
    page = phone.open(HINT)
    phone.will_err()
    phone.chooses("Boards", "2")
    phone.sees("Board 2: 1,000 words left")
    phone.taps("trace")
    phone.colors("Row 1, board 2", "ybygb")
    phone.button("The rest are gray").tap()
    phone.sees("Board 2: 6 words left")
    assert "clue=trace=bbbbb,ybygb" in page.url
    phone.finds_no_barrier()


@pytest.mark.ci
def test_with_several_boards_a_phone_keeps_the_advice_beside_the_keys(phone):
    rows = ("trace=ybygb,bbbbb,bbbbb,bbbbb", "fuzzy=bbbbb,bbbbb,bbbbb,bbbbb")
    page = phone.open(f"{HINT}&boards=4" + "".join(f"&clue={row}" for row in rows * 2))
    best = page.locator(".results .best-guess").text_content()
    repeated = page.locator(".headline .best-guess")
    expect(repeated).to_have_text(best)
    phone.has_in_view(repeated)
    phone.has_in_view(phone.button("Enter"))
    phone.finds_no_barrier()
    repeated.dblclick()
    assert phone.rows()[-1] == f"{best.lower()}=?????"
    phone.has_in_view(page.locator(".headline").get_by_text("Color row 5"))


@pytest.mark.ci
def test_an_uploaded_hebrew_list_brings_its_keys_and_outlasts_other_pages(phone):
    page = phone.open(HINT)
    phone.will_err()
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": HEBREW.encode()}
    page.locator(".settings input[type=file]").set_input_files(file)
    phone.sees("1 word left")  # the file mixes lengths, and five letters were chosen
    phone.visits("Play")
    phone.reload()
    phone.visits("Hint")
    phone.chooses("Letters", "4")
    phone.sees("6 words left")
    phone.taps("שלומ")  # a final letter has its usual form's key
    phone.settle()
    assert phone.tile("Row 1", 1).bounding_box()["x"] > phone.tile("Row 1", 4).bounding_box()["x"]
    phone.colors("Row 1", "bggg")
    phone.sees("1 word left")


@pytest.mark.ci
def test_a_pasted_screenshot_fills_the_board(desktop):
    desktop.open(HINT)
    desktop.brings("paste", shot("trace=ybygb"))
    desktop.sees("6 words left")
    desktop.reload()
    desktop.sees("Read 1 row")


@pytest.mark.ci
def test_a_setting_that_a_link_cut_short_is_not_shown_as_the_first_choice(desktop):
    desktop.will_err()
    desktop.open("hint/?words=common&mode=nor")
    expect(desktop.setting("Mode")).to_have_value("")
    desktop.chooses("Mode", "normal")
    desktop.sees("1,000 words left")


@pytest.mark.ci
def test_the_theme_switch_follows_the_system_until_it_is_used(desktop):
    page = desktop.open(HINT)
    switch = desktop.button("Dark theme")
    page.emulate_media(color_scheme="dark")
    expect(switch).to_have_attribute("aria-pressed", "true")
    switch.click()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.emulate_media(color_scheme="light")
