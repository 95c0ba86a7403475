"""Long random visits, checked after every action against a model of the store."""

import random

import pytest
from playwright.sync_api import TimeoutError as GaveUp

from quintile.puzzles.days import puzzle_date, todays_number
from quintile.variants.boards import BoardsGame
from tests.formats.chatter import share
from tests.web.store_model import Day, Diary, Known, Model
from tests.web.visitor import COMMON, ROWS, shot

WORDS = ("trace", "climb", "match", "hotel", "moist", "crane", "watch", "light", "ghost", "brick")
FIELDS = {
    "Review": ["Paste or type it, or drop a screenshot", "Answer", "Puzzle number or date"],
    "Explore": ["Guess", "Openers, or fixed pairs"],
}
MOST_ROWS = 5
SHOWN = f"""() => ({{
  page: document.querySelector("#tabs [aria-current]")?.textContent,
  settings: document.querySelector(".settings > summary > :last-child")?.textContent,
  rows: ({ROWS})(),
  typed: document.querySelector(".entry input")?.value ?? "",
  fields: Object.fromEntries([...document.querySelectorAll(".field > :is(input, textarea)")]
    .filter((one) => one.value).map((one) => [one.labels[0].textContent, one.value])),
  undo: [...document.querySelectorAll(".tools-row button")]
    .some((one) => one.textContent === "Undo" && !one.disabled),
}})"""
# Searches are not waited for, so reloads and Back often cut into them.
AGREES = f"""(expected) => {{
  const flat = (value) => JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.entries(part).sort() : part);
  const loading = document.querySelector(".quiet[aria-busy=true], .card[aria-label][hidden]");
  return !loading && flat(({SHOWN})()) === flat(expected);
}}"""


class Wanderer:
    """Each action does one thing to the pages and to the model, or returns False if it cannot."""

    def __init__(self, visitor, model, seed):
        self.visitor, self.page, self.model = visitor, visitor.page, model
        self.chance = random.Random(seed)

    def wander(self):
        actions = [self.type, self.tap] * 5 + [self.choose, self.visit, self.fill, self.undo] * 2
        actions += [self.erase, self.clear, self.decline, self.reload, self.back, self.forward]
        while (action := self.chance.choice(actions))() is False:
            pass
        return action.__name__

    def type(self):
        model = self.model
        played = {"Hint": [row.word for row in model.rows], "Play": model.guesses}.get(model.page)
        if played is None or len(played) >= MOST_ROWS:
            return False
        typed = model.typed[model.page]
        words = [one for one in WORDS if one.startswith(typed) and one != model.answer]
        word = self.chance.choice(words)
        if word in played and word == typed:
            return False
        self.page.evaluate("() => document.activeElement.blur()")
        more = word[len(typed) :][: self.chance.randint(2, 8)]
        self.page.keyboard.type(more)
        model.typed[model.page] += more
        if typed + more == word and word not in played and self.chance.random() < 0.8:
            for _ in range(self.chance.randint(1, 2)):
                self.page.keyboard.press("Enter")
            model.enter()

    def erase(self):
        if not self.model.typed.get(self.model.page):
            return False
        self.visitor.button("Erase").click()
        self.model.typed[self.model.page] = self.model.typed[self.model.page][:-1]

    def tap(self):
        model, pick = self.model, self.chance.randrange
        if model.page != "Hint" or not model.rows:
            return False
        index, board, spot = pick(len(model.rows)), pick(model.settings.boards), pick(5)
        if "ggggg" in model.tapped(index, board, spot).patterns:
            return False
        place = f"Row {index + 1}" + f", board {board + 1}" * (model.settings.boards > 1)
        self.visitor.tile(place, spot + 1).click()
        model.tap(index, board, spot)

    def undo(self):
        if self.model.page != "Hint" or not self.model.earlier:
            return False
        self.visitor.button("Undo").click()
        self.model.undo()

    def clear(self):
        if self.model.page != "Hint" or not self.model.rows:
            return False
        self.visitor.button("Clear").click()
        self.model.clear()

    def fill(self):
        if self.model.page not in FIELDS:
            return False
        label, text = self.chance.choice(FIELDS[self.model.page]), self.chance.choice([*WORDS, ""])
        self.visitor.field(label).fill(text)
        self.model.fields.setdefault(self.model.page, {})[label] = text

    def choose(self):
        model, what = self.model, self.chance.choice(["mode", "boards", "words"])
        if what == "words":
            model.all_words = not model.all_words
            self.visitor.setting("Suggest all words").set_checked(model.all_words)
        elif what == "boards" and model.page == "Hint":
            model.choose(boards=3 - model.settings.boards)
            self.visitor.chooses("Boards", str(model.settings.boards))
        elif what == "mode" and model.page != "Play" and model.settings.boards == 1:
            model.choose(mode="hard" if model.settings.mode == "normal" else "normal")
            self.visitor.chooses("Mode", model.settings.mode)
        else:
            return False

    def decline(self):
        """Pick a setting that would end the game, and think better of it."""
        if self.model.page == "Play":
            self.visitor.setting("Boards").select_option("2")
        elif self.model.page == "Hint" and self.model.rows:
            self.visitor.setting("Letters").select_option("6")
        else:
            return False
        self.visitor.button("Keep my game").press("Escape")

    def visit(self):
        name = self.chance.choice(["Hint", "Hint", "Hint", "Play", "Review", "Explore"])
        self.page.locator("#tabs").get_by_role("link", name=name).click()
        self.model.visit(name)

    def reload(self):
        self.page.reload()

    def back(self):
        if self.model.at == 0:
            return False
        self.page.go_back()
        self.model.at -= 1

    def forward(self):
        if self.model.at == len(self.model.visited) - 1:
            return False
        self.page.go_forward()
        self.model.at += 1


@pytest.mark.parametrize(
    ("seed", "actions"),
    [
        pytest.param(0, 200, marks=pytest.mark.ci),
        *(pytest.param(seed, 500, marks=pytest.mark.slow) for seed in range(1, 5)),
    ],
)
def test_no_sequence_of_actions_loses_what_was_entered(desktop, seed, actions):
    desktop.will_err()
    desktop.open(f"play/?{COMMON}&seed=3&guess=trace")
    page = desktop.open("hint/")
    model = Model(*BoardsGame("common", 1).draw(3), ["trace"])
    wanderer, done = Wanderer(desktop, model, seed), []
    for _ in range(actions):
        done.append(wanderer.wander())
        try:
            page.wait_for_function(AGREES, arg=model.shown())
        except GaveUp:
            assert page.evaluate(SHOWN) == model.shown(), f"after {' '.join(done[-12:])}"
            raise
    assert {"type", "tap", "choose", "undo", "reload", "back", "fill"} <= set(done)


DAYS = [
    Day(1500, ("trace", "climb", "match"), "match"),
    Day(1501, ("trace", "climb", "watch"), "watch"),
    Day(1502, ("ghost", "light", "night", "might", "right", "fight"), "eight", hard=True),
    Day(1503, ("crane", "moist", "hotel"), "hotel"),
    Day(1504, ("trace", "watch", "patch", "batch", "catch", "match"), "match", hard=True),
]
BOX, ANSWER, PUZZLE = FIELDS["Review"]


class Diarist:
    """Brings a few days' games to Review, piece by piece, and saves some of them."""

    def __init__(self, visitor, seed):
        self.visitor, self.diary = visitor, Diary(todays_number())
        self.chance = random.Random(seed)
        self.day = DAYS[0]

    def act(self):
        if self.chance.random() < 0.25:
            self.day = self.chance.choice(DAYS)
        actions = [self.type, self.paste, self.save] * 2
        actions += [self.shoot, self.name_answer, self.redate, self.reload, self.leave]
        while (action := self.chance.choice(actions))() is False:
            pass
        return action.__name__

    def type(self):
        day, fields = self.day, {BOX: " ".join(self.day.words)}
        if self.chance.random() < 0.5:
            fields[ANSWER] = day.answer
        if self.chance.random() < 0.5:
            fields[PUZZLE] = str(puzzle_date(day.number))
        self._submit(*self.chance.sample(list(fields.items()), len(fields)))
        number = day.number if PUZZLE in fields else None
        self.diary.bring(Known(day, words=True, answer=ANSWER in fields, number=number))

    def paste(self):
        day = self.day
        grid = share(day.number, day.patterns)
        self.visitor.pastes(BOX, grid.replace("/6", "/6*") if day.hard else grid)
        self.diary.bring(Known(day, colors=True, number=day.number, hard=day.hard))

    def shoot(self):
        known = Known(self.day, words=True, colors=True)
        with self.visitor.page.expect_event("request", lambda sent: "blob:" in sent.url):
            self.visitor.brings("drop", shot(*known.rows))
        self.diary.bring(known)

    def name_answer(self):
        if not (self.diary.board and self.diary.board.words):
            return False
        self._submit((ANSWER, self.diary.board.day.answer))
        self.diary.correct(answer=True)

    def redate(self):
        if not self.diary.board:
            return False
        number = self.chance.choice(DAYS).number
        self._submit((PUZZLE, str(number)))
        self.diary.correct(number=number)

    def save(self):
        board, visitor = self.diary.board, self.visitor
        if not board or board.asks_for_the_answer:
            return False
        visitor.pauses()
        visitor.button("Save to history" if board.number else "Save as today's puzzle").click()
        visitor.settle()
        if visitor.button("Replace it").count():
            assert (board.number or self.diary.today) in self.diary.history
            visitor.pauses()
            visitor.button("Replace it").click()
        self.diary.save()

    def reload(self):
        self.visitor.reload()

    def leave(self):
        self.visitor.visits("Learn")
        self.visitor.visits("Review")

    def _submit(self, *fields):
        for label, text in fields:
            self.visitor.field(label).fill(text)
        self.visitor.button("Review").click()


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize(
    ("seed", "actions"),
    [
        pytest.param(0, 50, marks=pytest.mark.ci),
        *(pytest.param(seed, 200, marks=pytest.mark.slow) for seed in range(1, 3)),
    ],
)
def test_over_several_days_the_history_is_what_was_shown(desktop, seed, actions):
    page = desktop.open(f"review/?{COMMON}")
    diarist, done = Diarist(desktop, seed), []
    diary = diarist.diary
    for _ in range(actions):
        done.append(f"{diarist.act()} {diarist.day.number}")
        board = diary.board
        assert desktop.rows() == (board.rows if board else []), done
        if board and not board.asks_for_the_answer:
            facts = [board.number and f"puzzle {board.number:,}", board.hard and "hard mode"]
            title = page.locator(".results h2").first.inner_text()
            assert title.split(", ")[1:] == list(filter(None, facts)), done
        saved = {
            one["number"]: (
                [f"{row['guess'] or ''}={row['pattern']}" for row in one["rows"]],
                one["mode"] == "hard",
            )
            for one in desktop.history()
        }
        assert saved == {number: game[1:] for number, game in diary.history.items()}, done
    assert {"type", "paste", "shoot", "redate", "save"} <= {one.split()[0] for one in done}
    assert len(diary.history) > 1
