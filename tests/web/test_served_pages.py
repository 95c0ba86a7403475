"""The pages with a server that is slow, busy, restarted, or has puzzles stored."""

import pytest
from playwright.sync_api import expect

from quintile.history import store
from quintile.puzzles.past import keep_answers
from tests.history.games import played
from tests.web.visitor import COMMON

HINT = f"hint/?{COMMON}"
pytestmark = pytest.mark.parametrize("address", ["served"], indirect=True)


def test_the_addresses_of_release_1_still_open(desktop):
    desktop.open(f"hint?{COMMON}&clue=trace=ybygb")
    desktop.sees("6 words left")


@pytest.mark.ci
def test_a_slow_reply_never_overwrites_a_newer_one(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ybygb")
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
    desktop.sees_no("1,000 words left")


@pytest.mark.ci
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
    page.goto(f"{HINT}&clue=trace=ybygb")
    desktop.sees("Searching deeper")
    desktop.sees("best found")
    held[0].continue_()
    desktop.sees_no("best found")


def test_the_last_advice_is_there_at_once_after_a_reload_and_after_another_page(desktop):
    page, held = desktop.open(f"{HINT}&clue=trace=ybygb"), []
    page.route("**/api/v1/hint", lambda route: held.append(route))
    desktop.visits("Learn")
    desktop.visits("Hint")
    expect(page.locator(".best-guess")).to_have_text("CLIMB")
    assert held == []
    with page.expect_request("**/api/v1/hint"):
        page.reload()
    expect(page.locator(".best-guess")).to_have_text("CLIMB")
    desktop.sees("6 words left")


@pytest.mark.ci
def test_a_language_that_cannot_be_fetched_leaves_the_game_alone(desktop):
    page = desktop.open(f"{HINT}&clue=trace=ybygb")
    offline = {"error": "offline", "message": "That needs a download."}
    page.route("**/api/v1/game", lambda route: route.fulfill(status=429, json=offline))
    desktop.will_err()
    desktop.setting("Language").select_option("es")
    desktop.sees("That needs a download.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(desktop.setting("Language")).to_have_value("en")
    assert desktop.rows() == ["trace=ybygb"]


@pytest.mark.ci
def test_a_busy_server_says_so_and_can_be_asked_again(desktop):
    busy = {"error": "busy", "message": "Quintile is busy."}
    desktop.page.route(
        "**/api/v1/hint", lambda route: route.fulfill(status=429, json=busy), times=1
    )
    desktop.will_err()
    desktop.open(HINT)
    desktop.sees("Quintile is busy.")
    desktop.button("Try again").click()
    desktop.sees("Best guess")


@pytest.mark.ci
def test_rows_are_typed_and_colored_while_their_check_is_slow(desktop):
    page = desktop.open(HINT)
    page.route("**/api/v1/row", lambda route: None)
    desktop.types("trace")
    desktop.tile("Row 1", 1).click()
    desktop.types("crxne")
    desktop.types("climb")
    desktop.will_err()
    page.unroute_all(behavior="ignoreErrors")
    desktop.reload()
    assert desktop.rows() == ["trace=ybbbb", "crxne=bbbbb", "climb=?????"]


def test_the_counts_come_before_the_games_are_graded(desktop, home):
    def hold_the_grading(route):
        if route.request.post_data_json.get("grade") is False:
            route.continue_()
        else:
            held.append(route)

    held, page = [], desktop.page
    store.save([played(day, "crane moist hotel") for day in range(900, 940)])
    page.route("**/api/v1/stats", hold_the_grading)
    page.goto(f"history/?{COMMON}")
    results = page.locator(".card", has_text="Results").locator("dd")
    expect(results).to_have_text(["40", "3.00", "0", "40", "–", "–"])
    desktop.sees("Grading your games")
    held[0].continue_()
    expect(results.last).not_to_have_text("–")


def test_an_uploaded_list_outlasts_the_servers_memory_of_it(desktop, monkeypatch):
    page = desktop.open(HINT)
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": b"cat\ndog\ncow\n"}
    page.locator(".settings input[type=file]").set_input_files(file)
    desktop.sees("3 words left")
    monkeypatch.setattr("quintile.api.setups._uploads", {})
    desktop.will_err()
    desktop.reload()
    desktop.sees("3 words left")


@pytest.mark.ci
def test_a_stored_puzzle_is_played_by_its_day_and_reviewed_under_it(desktop, home):
    keep_answers({1232: "hotel", 1234: "match"})
    page = desktop.open("play/")
    desktop.will_err()
    desktop.field("Day").fill("2024-11-03")
    desktop.button("Play that day").click()
    desktop.sees("is not stored")
    desktop.field("Day").fill("2024-11-04")
    desktop.button("Play that day").click()
    desktop.sees("The puzzle of November 4, 2024")
    desktop.settle()
    desktop.types("match")
    page.get_by_role("link", name="Open in Review").click()
    desktop.sees("MATCH in 1, puzzle 1,234")
