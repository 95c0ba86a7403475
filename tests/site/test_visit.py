"""The site as a player meets it."""

import threading
from urllib.parse import urlencode

import pytest

from tests.site.visiting import STARTS_COLD, api, wait_for_status, wait_until_offline_works
from tests.web.visitor import Visitor
from tests.web.webdrivers import Driven, firefox, walk_the_short_path, webkit

pytestmark = pytest.mark.slow

LINK = "hint/?clue=crane=bygbg"
GRID = "Wordle 1,000 2/6\n\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"


@pytest.fixture
def visitor(device, host):
    visitor = Visitor(device.new_page(), host.address)
    yield visitor
    assert visitor.leave() == []


@pytest.mark.ci
def test_one_visit_is_enough_to_work_offline(visitor, host):
    # Nothing of the first hint may wait for what is fetched later.
    may_go_on, first = (
        threading.Event(),
        ("pyodide", "compiled", "libraries", "quintile", "puzzles"),
    )
    host.gate = lambda path: (
        not path.startswith("files/")
        or path[len("files/") :].startswith(first)
        or may_go_on.wait(90)
    )
    page = visitor.open(LINK)
    visitor.sees("proven")
    may_go_on.set()
    wait_until_offline_works(page)
    host.go_offline()

    visitor.open("review/?" + urlencode({"text": f"{GRID}\ncrane hotel"}))
    visitor.sees("HOTEL in 2")
    visitor.button("Save to history").click()
    visitor.sees("1 game saved")
    visitor.open("history/")
    visitor.sees("By opener")
    assert [one["number"] for one in api(page, "get", "history")["games"]] == [1000]


@pytest.mark.parametrize("path", ["", "hint/?words=common&mode=hard"], ids=["first", "returning"])
def test_the_board_takes_typing_before_python_has_started(visitor, host, path):
    if path:
        host.gate = lambda name: name != "service-worker.js"
        visitor.open(path)
    may_go_on = threading.Event()
    host.gate = lambda name: not name.endswith(".wasm") or may_go_on.wait(90)
    visitor.page.goto(path)
    visitor.page.get_by_role("group", name="Keyboard").wait_for()
    visitor.types("crane")
    visitor.tile("Row 1", 5).click()
    wait_for_status(visitor.page, "the engine…")  # loading, or starting once the packs are in
    may_go_on.set()
    assert visitor.rows() == ["crane=bbbby"]


def test_what_a_lost_download_stopped_can_be_tried_again(device, host):
    visitor = Visitor(device.new_page(), host.address)
    host.gate = lambda path: "libraries-" not in path and "-es-" not in path
    page = visitor.open("")
    visitor.types("crane")
    assert visitor.rows() == ["crane=?????"]
    host.gate = lambda path: "-es-" not in path
    visitor.button("Try again").click()
    visitor.colors("Row 1", "bygbg")
    visitor.sees("Best guess")

    visitor.button("Clear").click()
    visitor.setting("Language").select_option("es")
    visitor.has_in_view(page.get_by_text("That needs a download"))
    host.go_online()
    visitor.button("Try again").click()
    visitor.sees("Spanish word frequencies")


def test_no_message_names_a_command(page):
    refusal = api(page, "post", "play", {"number": 1000})
    assert refusal["message"].endswith(" is not stored.")


@pytest.mark.parametrize("launched", [firefox, webkit])
def test_the_short_path_on_a_second_visit_offline_in_other_browsers(launched, host):
    with launched() as driver:
        driver.get(host.address + LINK)
        Driven(driver).sees("now works offline")
        Driven(driver).waits_for(f"async () => !!(await caches.match('{host.address}snapshot'))")
        host.go_offline()
        assert Driven(driver).run(STARTS_COLD) is False
        walk_the_short_path(driver, host.address)
