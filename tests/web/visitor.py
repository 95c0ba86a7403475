"""A person at the pages, who notices console errors, outside requests and barriers."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TAPS = {"b": 0, "y": 1, "g": 2}
REFUSED = "Failed to load resource: the server responded with a status of 4"


class Visitor:
    def __init__(self, page, site):
        self.page = page
        self._problems = []
        self._refusals_are_expected = False
        page.on("console", self._heard)
        page.on("pageerror", lambda error: self._problems.append(error.stack))
        page.on("request", lambda sent: site in sent.url or self._problems.append(sent.url))

    def _heard(self, message):
        excused = self._refusals_are_expected and message.text.startswith(REFUSED)
        if message.type in ("error", "warning") and not excused:
            self._problems.append(message.text)

    def will_err(self):
        """The browser itself logs each 4xx, so a test of bad input says that it expects some."""
        self._refusals_are_expected = True

    def open(self, path):
        self.page.goto(path)
        self.settle()
        return self.page

    def leave(self):
        """Abandon the page and forget its preferences. Returns the problems that were noticed."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.evaluate("() => localStorage.clear()")
        self.page.goto("about:blank")
        problems, self._problems, self._refusals_are_expected = self._problems, [], False
        return problems

    def settle(self):
        self.page.wait_for_function(
            "() => document.querySelector('h1') && !document.querySelector('[aria-busy=true]')"
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text):
        expect(self.page.locator("main").get_by_text(text).first).to_be_visible()

    def types(self, word):
        self.page.keyboard.type(word)
        self.page.keyboard.press("Enter")

    def taps(self, word):
        keys = self.page.get_by_role("group", name="Keyboard")
        for name in (*word.upper(), "Enter"):
            keys.locator(f"[aria-label='{name}'], [aria-label^='{name},']").tap()

    def colors(self, place, pattern):
        """Tap a gray row, such as "Row 1", until it shows the pattern."""
        for spot, color in enumerate(pattern, 1):
            for _ in range(TAPS[color]):
                self.page.get_by_role("button", name=f"{place}, tile {spot}:").click()

    def finds_no_barrier(self):
        """Nothing that axe-core calls serious, and no need to scroll sideways."""
        self.settle()
        violations = Axe().run(self.page).response["violations"]
        assert [
            (one["id"], [node["html"] for node in one["nodes"][:3]])
            for one in violations
            if one["impact"] in ("serious", "critical")
        ] == []
        width = self.page.evaluate("() => document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
