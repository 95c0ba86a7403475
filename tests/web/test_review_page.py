"""Review and History, in a real browser."""

import re
from decimal import Decimal
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from quintile.rules.coloring import pattern_of
from tests.formats.chatter import share
from tests.web.visitor import COMMON, shot

pytestmark = pytest.mark.usefixtures("home")

REVIEW = f"review/?{COMMON}"
BOX, PUZZLE = "Paste or type it, or drop a screenshot", "Puzzle number or date"
TODAYS = "Save as today's puzzle"
LOSS = "ghost probe hills mirth finch winch"
GRID = share(1234, ["ybygb", "ybbyb", "ggggg"])
CHAT = "\n".join(
    f"[05/11/2024, 08:{minute:02}] {name}: {share(1230 + day, ['ybbbb'] * rows + ['ggggg'])}"
    for day in range(6)
    for minute, (name, rows) in enumerate([("Ana", 2 + day % 2), ("<b>Ben</b>", 4)])
)


def clues(words, answer):
    return [f"{word}={pattern_of(word, answer)}" for word in words.split()]


def saved_rows(visitor):
    visitor.sees("1 game saved")
    visitor.visits("History")
    return visitor.page.get_by_role("table", name="Saved games").locator("tbody td")


def enters(visitor, **fields):
    """Fill the form's fields in this order, and press Review."""
    for name, text in fields.items():
        visitor.field({"words": BOX, "answer": "Answer", "puzzle": PUZZLE}[name]).fill(text)
    visitor.button("Review").click()
    visitor.settle()


def saves(visitor, label="Save to history"):
    visitor.button(label).click()
    visitor.sees("See your history")


def test_a_game_is_graded_saved_listed_and_deleted(desktop):
    page = desktop.open(REVIEW)
    desktop.field(BOX).fill(
        "Wordle 1,234 3/6\n\n🟨⬛🟨🟩⬛ TRACE\n🟨⬛⬛🟨⬛ CLIMB\n🟩🟩🟩🟩🟩 MATCH"
    )
    desktop.button("Review").click()
    desktop.sees("MATCH in 3, puzzle 1,234")
    expect(page.locator(".graded")).to_have_count(3)
    desktop.sees("Words left: WATCH, MATCH, CATCH, PATCH, BATCH, HATCH")
    page.get_by_text("Alternatives to CLIMB").click()
    desktop.button("Save to history").click()
    desktop.finds_no_barrier()
    expect(saved_rows(desktop).nth(3)).to_have_text("TRACE CLIMB MATCH")
    desktop.sees("By opener")
    desktop.finds_no_barrier()
    with page.expect_download() as download:
        desktop.button("Export CSV").click()
    export = download.value.path().read_text()
    desktop.button("Delete puzzle 1234").click()
    desktop.button("Delete").click()
    desktop.sees("Nothing saved yet")
    desktop.will_err()  # it is first tried as a chat
    desktop.brings("drop", export)
    desktop.button("Save 1 game").click()
    desktop.sees("1 saved game")
    page.get_by_role("link", name="Open puzzle 1234").click()
    desktop.sees("MATCH in 3, puzzle 1,234")


def test_a_loss_stays_a_loss_however_often_it_is_reviewed(desktop):
    desktop.open("review/")
    desktop.field(BOX).fill(LOSS)
    desktop.field("Answer").fill("cinch")
    for _ in range(3):
        desktop.button("Review").click()
        desktop.sees("CINCH got away")
        assert desktop.rows() == clues(LOSS, "cinch")
    desktop.button(TODAYS).click()
    expect(saved_rows(desktop)).to_contain_text(["CINCH", "lost"])


def test_the_next_days_win_is_not_saved_with_the_last_ones_answer(desktop):
    desktop.open(REVIEW)
    enters(desktop, words=LOSS, answer="pinch", puzzle="1500")
    saves(desktop)
    desktop.field(BOX).fill("trace moist hotel")
    desktop.sees("Not read yet")
    enters(desktop, puzzle="1501")
    desktop.sees("HOTEL in 3, puzzle 1,501")
    saves(desktop)
    assert [(one["answer"], one["solved"]) for one in desktop.history()] == [
        ("pinch", False),
        ("hotel", True),
    ]


@pytest.mark.ci
def test_an_answer_typed_before_its_words_is_theirs(desktop):
    desktop.open(REVIEW)
    enters(desktop, words="trace moist hotel", puzzle="1500")
    enters(desktop, answer="pinch", words=LOSS)
    desktop.sees(re.compile("^PINCH got away$"))


@pytest.mark.ci
def test_words_that_fill_every_turn_ask_for_the_answer(desktop):
    desktop.open(REVIEW)
    enters(desktop, words="trace climb watch patch batch match")
    desktop.sees("Was MATCH the answer?")
    desktop.sees_no("Save")
    assert {row[-5:] for row in desktop.rows()} == {"?????"}
    desktop.button("Yes, I won").click()
    desktop.sees("MATCH in 6")
    desktop.button("Undo").click()
    desktop.pauses()
    desktop.button("No, I will type it").click()
    desktop.types("hatch")
    desktop.sees("HATCH got away")


@pytest.mark.ci
def test_two_games_that_begin_alike_are_two(desktop):
    desktop.open(REVIEW)
    enters(desktop, words="trace climb match", puzzle="1500")
    enters(desktop, words="trace climb watch")
    desktop.sees(re.compile("^WATCH in 3$"))
    desktop.sees("This starts a new game")
    desktop.field(BOX).fill("newer")
    desktop.button("Undo").click()
    expect(desktop.field(BOX)).to_have_value("newer")
    desktop.field(BOX).fill("")
    desktop.sees("MATCH in 3, puzzle 1,500")


@pytest.mark.ci
def test_a_grid_pasted_into_the_box_is_not_mixed_with_yesterdays(desktop):
    desktop.open(REVIEW)
    for grid in (GRID, share(1235, ["bbbby", "ggggg"])):
        desktop.pastes(BOX, grid)
    assert desktop.rows() == ["=bbbby", "=ggggg"]
    expect(desktop.field(PUZZLE)).to_have_value("1235")


@pytest.mark.ci
def test_a_screenshot_adds_its_words_to_the_same_games_grid(desktop):
    desktop.open(REVIEW)
    desktop.pastes(BOX, GRID.replace("/6", "/6*"))
    desktop.brings("drop", shot(*clues("trace climb match", "match")))
    desktop.sees("MATCH in 3, puzzle 1,234, hard mode")


@pytest.mark.ci
def test_a_typo_among_a_grids_words_is_named_and_costs_nothing(desktop):
    desktop.will_err()
    desktop.open(REVIEW)
    desktop.pastes(BOX, GRID)
    enters(desktop, words="trace clibm match")
    desktop.sees("CLIBM is not in the list “1,000 common words”")
    expect(desktop.field(BOX)).to_have_value("trace clibm match")
    enters(desktop, words="trace climb match")
    desktop.sees("MATCH in 3, puzzle 1,234")


@pytest.mark.ci
def test_a_saved_game_moves_to_its_corrected_number(desktop):
    page = desktop.open(REVIEW)
    enters(desktop, words="trace climb match")
    saves(desktop, TODAYS)
    enters(desktop, puzzle="1500")
    saves(desktop)
    desktop.button("Clear").click()
    desktop.visits("History")
    page.get_by_role("link", name="Open puzzle 1500").click()
    enters(desktop, puzzle="1499")
    saves(desktop)
    desktop.sees("no longer saved as puzzle 1,500")
    assert [one["number"] for one in desktop.history()] == [1499]


@pytest.mark.parametrize("forgotten_by", ["a reload", "a link", "Undo"])
def test_a_game_that_the_page_forgot_saving_can_still_be_moved(desktop, forgotten_by):
    game = f"{REVIEW}&clue=trace=ybygb&clue=match=ggggg"
    page = desktop.open(game)
    enters(desktop, puzzle="1500")
    if forgotten_by == "a reload":  # which comes before the reply has left its mark
        page.evaluate("() => { Storage.prototype.setItem = history.replaceState = () => {}; }")
    saves(desktop)
    desktop.sees_no("the same rows")
    if forgotten_by == "a reload":
        desktop.reload()
    elif forgotten_by == "a link":
        desktop.open(f"{game}&number=1500")
    else:
        desktop.button("Undo").click()
    enters(desktop, puzzle="1499")
    saves(desktop)
    desktop.sees("Puzzle 1,500, of July 28, 2025, is saved with the same rows")
    assert [one["number"] for one in desktop.history()] == [1499, 1500]  # answers do repeat
    desktop.pauses()
    desktop.button("Remove puzzle 1,500").click()
    desktop.sees("no longer saved as puzzle 1,500")
    assert [one["number"] for one in desktop.history()] == [1499]


@pytest.mark.ci
def test_a_header_with_no_star_is_in_normal_mode_whatever_is_chosen(desktop):
    desktop.open("review/?words=common&mode=hard")
    desktop.pastes(BOX, f"{GRID}\ntrace climb match")
    desktop.sees(re.compile("^MATCH in 3, puzzle 1,234$"))


@pytest.mark.ci
def test_a_game_in_another_mode_does_not_pass_for_the_saved_one(desktop):
    desktop.open(REVIEW)
    desktop.brings("drop", "Wordle 1,301 1/6*\n\n🟩🟩🟩🟩🟩 MATCH")
    desktop.sees("MATCH in 1, puzzle 1,301, hard mode")
    desktop.button("Save to history").click()
    desktop.sees("1 game saved")
    desktop.chooses("Mode", "normal")
    desktop.pauses()
    desktop.button("Save to history").click()
    desktop.sees("Puzzle 1,301 is saved already, and differs from this")


@pytest.mark.ci
def test_bare_words_take_their_colors_from_the_answer(desktop):
    desktop.open(REVIEW)
    desktop.field(BOX).fill("trace climb watch")
    desktop.button("Review").click()
    desktop.sees("The last word typed is taken as the answer")
    desktop.button("Remove row 3").click()
    desktop.sees("CLIMB in 2")
    desktop.button("Undo").click()
    enters(desktop, answer="hatch")
    desktop.sees("An unfinished game")
    assert desktop.rows() == clues("trace climb watch", "hatch")


def test_the_words_and_the_grid_outlast_an_answer_and_a_reload(desktop):
    page = desktop.open(REVIEW)
    desktop.field(BOX).fill(GRID)
    desktop.button("Review").click()
    desktop.sees("Type the word for row 1")
    desktop.types("trace")
    desktop.field(BOX).fill(f"Phew!\n{GRID}")
    desktop.field("Answer").fill("match")
    page.keyboard.press("Enter")
    partly = ["trace=ybygb", "=ybbyb", "=ggggg"]
    assert desktop.rows() == partly
    desktop.reload()
    assert desktop.rows() == partly
    expect(desktop.field("Answer")).to_have_value("match")


def test_a_screenshot_of_another_game_takes_nothing_from_the_one_before(desktop):
    desktop.open(REVIEW)
    enters(desktop, words="crane moist hotel", puzzle="1500")
    desktop.brings("drop", shot("trace=ybygb"))
    desktop.sees(re.compile("^An unfinished game$"))
    desktop.field("Answer").fill("match")
    desktop.button("Review").click()
    assert desktop.rows() == ["trace=ybygb"]


def test_a_chat_asks_which_sender_is_the_player_and_remembers(desktop):
    desktop.open(REVIEW)
    desktop.brings("drop", CHAT)
    expect(desktop.field("Player").locator("option")).to_have_text(
        ["Which one is you?", "Ana", "<b>Ben</b>"]
    )
    assert desktop.rows() == []
    desktop.field("Player").select_option("Ana")
    assert len(desktop.rows()) == 4
    desktop.field("6 games found").select_option(index=0)
    expect(desktop.field(PUZZLE)).to_have_value("1230")
    desktop.button("Clear").click()
    desktop.brings("drop", CHAT)
    expect(desktop.field(PUZZLE)).to_have_value("1235")
    assert len(desktop.rows()) == 4


def test_the_puzzle_may_be_a_date_but_not_one_to_come(desktop):
    desktop.will_err()
    desktop.open(f"{REVIEW}&clue=match=ggggg")
    enters(desktop, puzzle="20150")
    desktop.sees("Puzzle 20,150 is not out until 2076")
    desktop.sees_no("Save")
    enters(desktop, puzzle="2024-11-04")
    desktop.button("Save to history").click()
    expect(saved_rows(desktop).first).to_have_text("1,234")


def test_a_loss_is_saved_with_the_answer_that_its_colors_imply(desktop):
    rows = clues("trace watch match catch patch batch", "hatch")
    desktop.open(f"{REVIEW}&clue={'&clue='.join(rows)}")
    desktop.sees("HATCH got away")
    desktop.button(TODAYS).click()
    expect(saved_rows(desktop)).to_contain_text(["HATCH", "lost"])


def test_on_a_phone_a_loss_leads_to_the_field_for_its_answer(phone):
    rows = clues("fuzzy vivid trace watch match catch", "hatch")
    phone.open(f"{REVIEW}&clue={'&clue='.join(rows)}")
    phone.has_in_view(phone.button("Type the answer"))
    phone.button("Type the answer").tap()
    expect(phone.field("Answer")).to_be_in_viewport()
    phone.types("hatch")
    expect(phone.page.get_by_text("HATCH got away")).to_be_in_viewport()
    phone.sees_no("Type the answer")


@pytest.mark.ci
def test_another_wordles_game_is_not_saved(desktop):
    desktop.open(REVIEW)
    desktop.field(BOX).fill("Taylordle 77 1/6\n\n🟩🟩🟩🟩🟩 MATCH")
    desktop.button("Review").click()
    desktop.sees("MATCH in 1")
    desktop.reload()
    desktop.button(TODAYS).click()
    desktop.sees("Not saved: 1 game of 'Taylordle'")


@pytest.mark.parametrize("words", ["crane moist hotel", "audio trace climb watch match"])
def test_the_ledger_adds_up_as_it_is_shown(desktop, words):
    page = desktop.open(f"{REVIEW}&clue={'&clue='.join(clues(words, words[-5:]))}")
    texts = page.locator(".waterfall b").all_text_contents()[1:-1]
    terms = [Decimal(text.replace("−", "-")) for text in texts]
    par, *_, total = map(Decimal, page.locator(".waterfall .level").all_text_contents())
    assert par + sum(terms[::2]) - sum(terms[1::2]) == total == len(words.split())


def test_luck_has_the_sign_that_the_terminal_gives_it(desktop, cli):
    rows = clues("trace match", "match")
    page = desktop.open(f"{REVIEW}&clue={'&clue='.join(rows)}")
    shown = page.locator(".waterfall b").all_text_contents()[2:-1:2]
    printed = cli(["review", "--words", "common", *rows]).out.partition("Ledger")[2]
    lucks = re.findall(r"^ *(?:TRACE|MATCH) +\S+ +(\S+)", printed, re.MULTILINE)
    assert [one.replace("−", "-") for one in shown] == lucks == ["-0.36", "+2.17"]


@pytest.mark.ci
def test_a_doubtful_row_must_be_settled_first(phone):
    page = phone.open(REVIEW)
    phone.brings("drop", shot("trace=ybygb", "xqzvk=ybbyb", "match=ggggg"))
    phone.sees("Row 2 was hard to read")
    phone.finds_no_barrier()
    expect(page.locator(".waterfall")).to_have_count(0)
    phone.button("Change the word in row 2").tap()
    phone.field("Your guess").fill("climb")
    phone.button("Enter").tap()
    phone.sees("MATCH in 3")


@pytest.mark.ci
def test_an_uploaded_grid_asks_for_its_words(desktop):
    page = desktop.open(REVIEW)
    file = {"name": "grid.png", "mimeType": "image/png", "buffer": shot("=ybygb", "=ggggg")}
    page.locator("input[accept^=image]").set_input_files(file)
    desktop.sees("Type the word for row 1")
    desktop.types("trace")
    desktop.types("match")
    desktop.sees("MATCH in 2")


@pytest.mark.ci
def test_a_text_that_another_app_shares_is_read(phone):
    phone.open(f"{REVIEW}&text={GRID.replace(chr(10), '%0A')}")
    assert phone.rows() == ["=ybygb", "=ybbyb", "=ggggg"]


def test_a_leagues_page_rounds_as_its_lines_do_and_says_why_one_is_last(phone):
    phone.open(f"history/?{COMMON}")
    rows = "".join(f"\n{1400 + day},3,{3 + (day == 0)}," for day in range(8))
    phone.brings("drop", f"puzzle,Ana,Ben,Cy{rows}\n1408,,,1")
    phone.sees("3.13")
    phone.sees("too few to rank: Cy.")


@pytest.mark.ci
def test_a_dropped_chat_gives_a_league_and_the_players_own_games(phone):
    page = phone.open(f"history/?{COMMON}")
    phone.brings("drop", CHAT)
    players = page.get_by_role("table", name="League").locator("bdi")
    expect(players).to_have_text(["Ana", "<b>Ben</b>"])
    phone.reload()
    expect(page.locator(".around-zero b")).to_have_text(["−1.50", "+1.50"])
    phone.field("Player").select_option("Ana")
    phone.button("Import my games").tap()
    phone.button("Save 6 games").tap()
    phone.sees("6 games saved")
    phone.sees("6 saved games")
    phone.finds_no_barrier()
    phone.field("Since").fill("2024-11-04")
    phone.sees("over 2 puzzles")
    phone.button("Forget this chat").tap()
    phone.sees_no("<b>Ben")


@pytest.mark.ci
def test_an_import_is_shown_first_holds_to_since_and_can_be_undone(desktop):
    page = desktop.open(REVIEW)
    desktop.will_err()
    desktop.pastes(BOX, "Wordle 1,235\n\n" + "🟨⬛⬛⬛⬛\n" * 3)
    saves(desktop)
    before = desktop.history()
    desktop.visits("History")
    desktop.brings("drop", CHAT)
    desktop.field("Player").select_option("Ana")
    desktop.button("Import my games").click()
    desktop.field("Since").fill("2024-11-04")
    desktop.sees("1 game will be added. 1 saved game will gain")
    dates = page.get_by_role("table", name="Games to import").locator("time")
    expect(dates).to_have_text(["2024-11-05", "2024-11-04"])
    assert desktop.history() == before
    desktop.button("Save 2 games").click()
    desktop.sees("2 saved games")
    desktop.reload()
    desktop.button("Undo this import").click()
    desktop.sees("1 saved game")
    assert desktop.history() == before

    desktop.brings("drop", shot("match=ggggg"))
    desktop.sees("The game has no date, so it counts as today's")
    desktop.pauses()
    desktop.button("Cancel").click()
    assert desktop.history() == before


@pytest.mark.ci
def test_a_grid_shared_to_a_phone_brings_the_keys_into_view(phone):
    grid = "Wordle 1,000 4/6\n\n" + "⬛⬛⬛⬛🟨\n" * 3 + "🟩🟩🟩🟩🟩"
    phone.open(f"review/?{urlencode({'text': grid})}")
    for shown in (phone.tile("Row 1", 1), phone.button("Enter")):
        expect(shown).to_be_in_viewport(ratio=1)


def test_on_a_phone_an_earlier_review_does_not_bury_the_form_or_the_next_grades(phone):
    earlier, box = f"{REVIEW}&clue=trace=ybygb&clue=match=ggggg", "Paste or type it"
    page = phone.open(earlier)
    phone.has_in_view(page.get_by_text("MATCH in 2"))
    phone.visits("Hint")
    phone.visits("Review")
    phone.has_in_view(page.get_by_label(box))

    phone.open(earlier)
    page.get_by_label(box).fill("crane moist hotel")
    phone.button("Review").tap()
    expect(page.get_by_text("HOTEL in 3")).to_be_in_viewport()


@pytest.mark.ci
def test_the_page_goes_on_while_the_browser_refuses_to_change_the_address(desktop):
    page = desktop.open(f"{REVIEW}&clue=match=ggggg")
    page.evaluate("""() => {
      history.replaceState = () => { throw new DOMException("Too often", "SecurityError"); };
    }""")
    enters(desktop, puzzle="1234")
    desktop.sees("puzzle 1,234")
    page.evaluate("() => delete history.replaceState")
    expect(page).to_have_url(re.compile("number=1234"))
