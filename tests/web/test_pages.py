"""Each page's main task, in a real browser."""

import base64
import re

from playwright.sync_api import expect

from quintile.rules.coloring import pattern_of
from quintile.variants.boards import BoardsGame
from tests.formats.drawing import Look, screenshot

COMMON = "words=common&mode=normal"
HEBREW = "שלום\nחלום\nמקום\nאדום\nכתום\nילדה\nשולחן\n"
# A paste or a drop of a file, as the browser delivers it.
DELIVER = """([kind, encoded]) => {
  const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
  const data = new DataTransfer();
  data.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  const Event = kind === "paste" ? ClipboardEvent : DragEvent;
  const details = { clipboardData: data, dataTransfer: data, bubbles: true };
  document.body.dispatchEvent(new Event(kind, details));
}"""


def shot(*clues):
    return screenshot(list(clues), Look(screen="crop", tile=40))


def deliver(page, kind, image):
    page.evaluate(DELIVER, [kind, base64.b64encode(image).decode()])


def test_hint_by_keyboard_alone_and_restored_by_a_reload(desktop):
    page = desktop.open(f"/?{COMMON}")
    desktop.sees("1,000 words left")
    desktop.will_err()  # on a slow machine, the colors on the way are sent too
    desktop.types("trace")
    expect(desktop.button("Remove row 1")).to_be_visible()
    for _ in range(7):
        page.keyboard.press("Shift+Tab")
    for keys in (["Space"], [], ["Space"], ["Space", "Enter"], []):
        for key in (*keys, "Tab"):
            page.keyboard.press(key)
    expect(page).to_have_url(re.compile("clue=trace=ybygb"))
    page.reload()
    desktop.sees("6 words left")
    expect(desktop.button("Row 1, tile 4: C green")).to_be_visible()
    desktop.finds_no_barrier()
    desktop.button("High contrast").click()
    desktop.finds_no_barrier()


def test_hint_by_touch_with_a_typo_an_edit_and_undo(phone):
    page = phone.open(f"/hint?{COMMON}")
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


def test_a_repair_applies_with_one_tap(desktop):
    desktop.will_err()
    page = desktop.open(f"/hint?{COMMON}&clue=trace=ybygb&clue=match=bbggg")
    desktop.finds_no_barrier()
    page.locator(".repairs button").first.click()
    desktop.sees("Best guess")


def test_spoiler_free_hints_name_no_word(desktop):
    page = desktop.open(f"/hint?{COMMON}&clue=trace=ybygb")
    page.get_by_label("Spoiler-free").check()
    desktop.button("Give me a nudge").click()
    expect(page.locator(".nudges li")).to_have_count(1)
    desktop.button("Another nudge").click()
    expect(page.locator(".nudges li")).to_have_count(2)
    expect(page.locator("body")).not_to_contain_text("ATCH")
    expect(page.locator("body")).not_to_contain_text("Best guess")


def test_a_slow_reply_never_overwrites_a_newer_one(desktop):
    page = desktop.open(f"/hint?{COMMON}&clue=trace=ybygb")
    # This reply ignores being abandoned, and arrives only when the test releases it.
    page.evaluate("""() => {
      const real = window.fetch;
      window.fetch = (url, { signal, ...request }) => {
        const reply = real(url, request);
        if (!url.endsWith("/hint") || window.release) return reply;
        return new Promise((resolve) => (window.release = () => resolve(reply)));
      };
    }""")
    desktop.button("Clear").click()
    page.wait_for_function("() => Boolean(window.release)")
    desktop.button("Undo").click()
    desktop.settle()
    with page.expect_response("**/weigh"):
        page.evaluate("() => window.release()")
    page.wait_for_timeout(300)
    desktop.sees("6 words left")
    expect(page.locator("main")).not_to_contain_text("1,000 words left")


def test_a_quick_hint_stands_in_until_the_refined_one(desktop):
    def unproven_then_held(route):
        if route.request.post_data_json["effort"] != "quick":
            held.append(route)
            return
        hint = route.fetch().json()
        hint["suggestions"][0]["proven"] = False
        route.fulfill(json=hint)

    held, page = [], desktop.page
    page.route("**/api/v1/hint", unproven_then_held)
    page.goto(f"/hint?{COMMON}&clue=trace=ybygb")
    desktop.sees("Searching deeper")
    desktop.sees("best found")
    held[0].continue_()
    expect(page.locator("main")).not_to_contain_text("best found")


def test_a_busy_server_says_so_and_can_be_asked_again(desktop):
    busy = {"error": "busy", "message": "Quintile is busy."}
    desktop.page.route(
        "**/api/v1/hint", lambda route: route.fulfill(status=429, json=busy), times=1
    )
    desktop.will_err()
    desktop.open(f"/hint?{COMMON}")
    desktop.sees("Quintile is busy.")
    desktop.button("Try again").click()
    desktop.sees("Best guess")


def test_users_text_stays_text(desktop):
    desktop.will_err()
    page = desktop.open(f"/explore?{COMMON}&clue=<img src=x>=bbbbb&compare=<b>bold</b>")
    desktop.sees("'<b>bold</b>' is not a word")
    assert page.locator("main img[src=x], main [role=alert] b").count() == 0


def test_hint_on_two_boards(phone):
    page = phone.open(f"/hint?{COMMON}")
    phone.will_err()
    phone.button("More").tap()
    phone.field("Boards").select_option("2")
    phone.sees("Board 2: 1,000 words left")
    phone.taps("trace")
    phone.colors("Row 1, board 2", "ybygb")
    phone.sees("Board 2: 6 words left")
    assert "clue=trace=bbbbb,ybygb" in page.url
    phone.finds_no_barrier()


def test_an_uploaded_hebrew_list_brings_its_keys_and_runs_right_to_left(phone):
    page = phone.open(f"/hint?{COMMON}")
    phone.will_err()
    phone.button("More").tap()
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": HEBREW.encode()}
    page.locator("#more input[type=file]").set_input_files(file)
    phone.sees("1 word left")  # the file mixes lengths, and five letters were chosen
    phone.field("Letters").select_option("4")
    phone.sees("6 words left")
    phone.taps("שלומ")  # a final letter has its usual form's key
    first, last = (page.get_by_role("button", name=f"Row 1, tile {n}:") for n in (1, 4))
    assert first.bounding_box()["x"] > last.bounding_box()["x"]
    phone.colors("Row 1", "bggg")
    phone.sees("1 word left")


def test_a_pasted_screenshot_fills_the_hint_board(desktop):
    page = desktop.open(f"/hint?{COMMON}")
    deliver(page, "paste", shot("trace=ybygb"))
    desktop.sees("6 words left")
    desktop.sees("Read 1 row")


def test_play_in_hard_mode_with_the_coach_to_a_review(phone):
    (answer,) = BoardsGame("common", 1).draw(3)
    opener = next(word for word in ("trace", "audio") if pattern_of(word, answer) != "bbbbb")
    page = phone.open("/play?words=common&mode=hard&seed=3")
    phone.field("Coach").check()
    phone.taps(opener)
    phone.sees("out of 99")
    phone.finds_no_barrier()
    phone.will_err()
    phone.taps("fuzzy")
    phone.sees("is not legal in hard mode")
    page.reload()
    phone.taps(answer)
    phone.sees("Solved in 2 guesses")
    phone.sees("Row by row")
    phone.finds_no_barrier()


def test_play_four_boards_and_then_absurdle(desktop):
    answers = BoardsGame("common", 4).draw(1)
    page = desktop.open(f"/play?{COMMON}&boards=4&seed=1")
    for answer in answers:
        desktop.types(answer)
    desktop.sees("Solved in 4 guesses")
    desktop.finds_no_barrier()

    desktop.open(f"/play?{COMMON}")
    desktop.field("Absurdle").check()
    desktop.field("Coach").check()
    desktop.button("Show a shortest win").click()
    desktop.sees("A win in")
    for row in page.locator(".panel .tiles").all_text_contents():
        desktop.types(row)
    desktop.sees("Solved in")


def test_play_in_another_language_and_length(desktop):
    page = desktop.open(f"/play?{COMMON}")
    desktop.button("More").click()
    desktop.field("Letters").select_option("4")
    desktop.field("Language").select_option("el")
    desktop.sees("Greek word frequencies")
    expect(desktop.button("Ω")).to_be_visible()
    desktop.field("Your guess").fill("νερό")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="ΝΕΡΌ:")).to_be_visible()


def test_review_save_trends_and_delete(desktop, home):
    page = desktop.open(f"/review?{COMMON}")
    desktop.sees("Nothing saved yet")
    grid = "Wordle 1,234 3/6\n\n🟨⬛🟨🟩⬛ TRACE\n🟨⬛⬛🟨⬛ CLIMB\n🟩🟩🟩🟩🟩 MATCH"
    page.get_by_label("Paste or type").fill(grid)
    desktop.button("Review").click()
    desktop.sees("MATCH in 3")
    expect(page.locator(".waterfall > div").last).to_have_text("Your score3.00")
    expect(page.locator(".graded")).to_have_count(3)
    page.get_by_text("Alternatives to CLIMB").click()
    desktop.button("Save to history").click()
    desktop.sees("1 game saved")
    desktop.sees("By opener")
    desktop.finds_no_barrier()
    desktop.button("Delete puzzle 1234").click()
    desktop.button("Delete").click()
    desktop.sees("Nothing saved yet")


def test_review_waits_for_a_doubtful_row_to_be_corrected(phone, home):
    page = phone.open(f"/review?{COMMON}")
    deliver(page, "drop", shot("trace=ybygb", "xqzvk=ybbyb", "match=ggggg"))
    phone.sees("Row 2 was hard to read")
    phone.finds_no_barrier()
    expect(page.locator(".waterfall")).to_have_count(0)
    phone.button("Change the word in row 2").tap()
    phone.field("Your guess").fill("climb")
    phone.button("Enter").tap()
    phone.sees("MATCH in 3")


def test_review_asks_for_the_words_of_an_uploaded_grid(desktop, home):
    page = desktop.open(f"/review?{COMMON}")
    file = {"name": "grid.png", "mimeType": "image/png", "buffer": shot("=ybygb", "=ggggg")}
    page.locator("input[accept^=image]").set_input_files(file)
    desktop.sees("Type the word for row 1")
    desktop.types("trace")
    desktop.types("match")
    desktop.sees("MATCH in 2")


def test_explore_ranks_compares_and_walks_down_the_tree(desktop):
    page = desktop.open(f"/explore?{COMMON}")
    expect(page.get_by_role("table", name="Openers").locator("tbody tr").first).to_contain_text(
        "proven"
    )
    page.get_by_role("textbox", name="Openers").fill("adieu, trace")
    desktop.button("Compare").click()
    compared = page.get_by_role("table", name="Compared openers")
    expect(compared.locator("bdi")).to_have_text(["TRACE", "ADIEU"])
    desktop.settle()
    compared.get_by_role("button", name="TRACE").click()
    desktop.sees(re.compile("^TRACE on 1,000 words"))
    expect(page.locator(".treemap > div")).to_have_count(129)
    desktop.button("TRACE: T yellow, R gray, A yellow, C green, E gray").click()
    desktop.sees(re.compile(r"Best play: \w+ on 6 words"))
    desktop.finds_no_barrier()
    page.go_back()
    desktop.sees(re.compile("^TRACE on 1,000 words"))
