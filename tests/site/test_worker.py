"""The worker in the server's place: the same replies, in turns, and clear words when it cannot."""

import pytest

from tests.formats.drawing import Look, screenshot
from tests.site.host import TYPES
from tests.site.requests import BAD, GOOD, comparable, encoded
from tests.site.visiting import api, opened, wait_for_status, with_api

pytestmark = pytest.mark.slow

# These need what only a built site has: derived words, and its own splitting of letters.
OF_PACKS = [
    (
        "POST",
        "hint",
        {"game": {"vocabulary": "everyday", "mode": "hard"}, "clues": ["adieu=bbbyb"]},
    ),
    ("POST", "hint", {"game": {"length": 7}, "clues": ["parties=bybbbyb"]}),
    ("POST", "hint", {"game": {"language": "es"}, "clues": ["señor=bybby"]}),
    ("POST", "game", {"game": {"language": "hi", "length": 3}}),
    ("POST", "solve", {"game": {"boards": 4, "words": "common"}, "seed": 1, "effort": "quick"}),
    ("POST", "review", {"guesses": ["crane", "moist", "hovel", "hotel"]}),
]
_SEND = """async ([method, target, type, bytes]) => {
  const { send } = await import(document.querySelector("[data-answers]").src);
  const body = new TextDecoder().decode(Uint8Array.from(bytes));
  const headers = { "Content-Type": type };
  const reply = await send(target, { method, headers, body: type ? body : Uint8Array.from(bytes) });
  return [reply.status, await reply.text()];
}"""
LONG_SEARCH = {"game": {"words": "nyt-2022", "mode": "hard"}, "guess": "fuzzy"}


def test_the_replies_are_the_servers(page, server, home, monkeypatch):
    monkeypatch.setattr("quintile.engine.threads.HAS_THREADS", False)
    for method, target, *body in (*GOOD, *OF_PACKS, *(request for _, request in BAD)):
        media_type, data = encoded(*body or [None])
        served = server.request(method, target, content=data, headers={"Content-Type": media_type})
        status, text = page.evaluate(_SEND, [method, target, media_type, list(data)])
        assert (status, comparable(text)) == (served.status_code, comparable(served.text)), target


def test_a_screenshot_is_decoded_by_the_browser(page):
    clues = ["crane=bbbby", "moist=bgbby", "hotel=ggggg"]
    for look in (Look(), Look(tile=60, screen="desktop", format="JPEG")):
        (game,) = api(page, "upload", "read", screenshot(clues, look), {})["games"]
        assert [f"{row['guess']}={row['pattern']}" for row in game["rows"]] == clues
    cut_off = screenshot(clues)[:40]
    assert "cannot read that image" in api(page, "upload", "read", cut_off, {})["message"]


def test_a_search_stops_when_it_is_stale_and_gives_way_while_it_is_not(page):
    race = """async (api, long) => {
      const [order, stale] = [[], new AbortController()];
      const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
      const note = (name, reply) =>
        reply.then(() => order.push(name), (error) => order.push(error.name));
      const search = note("search", api.post("optimal", long));
      await pause();
      await note("row", api.post("row", { guess: "crane" }));
      await search;
      note("stale", api.post("optimal", long, stale.signal));
      await pause();
      stale.abort();
      await api.get("status");
      return order;
    }"""
    (worker,) = page.workers
    worker.evaluate("""() => {
      const post = postMessage;
      globalThis.told = [];
      globalThis.postMessage = (news) => post(news, void told.push(news[0]));
    }""")
    assert with_api(page, race, LONG_SEARCH) == ["row", "search", "AbortError"]
    assert worker.evaluate("told").count("cutShort") == 2


def test_a_host_that_does_not_know_webassembly(device, host):
    host.types = {suffix: kind for suffix, kind in TYPES.items() if suffix != ".wasm"}
    assert api(opened(device), "post", "row", {"guess": "crane"})["guess"] == "crane"


@pytest.mark.parametrize("lost", ["libraries-", "compiled-", "asm.wasm", "pyodide.js", "worker.js"])
def test_a_failed_download_is_said_and_tried_again(device, host, lost):
    host.gate = lambda path: lost not in path
    page = opened(device)
    assert "Check the connection" in api(page, "get", "status")["message"]
    wait_for_status(page, "Check the connection")
    host.go_online()
    assert api(page, "get", "status") == {}


def test_a_browser_without_simd_is_told_so(device):
    device.add_init_script("WebAssembly.validate = () => false")
    page = opened(device)
    wait_for_status(page, "lacks WebAssembly SIMD")
    assert "lacks WebAssembly SIMD" in api(page, "post", "hint", {})["message"]


def test_running_out_of_memory_is_said_and_survived(page):
    api(page, "post", "hint", {"clues": ["crane=bygbg"]})
    refuse = "() => void (WebAssembly.Memory.prototype.grow = () => { throw new RangeError() })"
    page.workers[0].evaluate(refuse)
    large = {"game": {"words": "all"}, "clues": ["fuzzy=bbbbb"]}
    assert "ran out of memory" in api(page, "post", "hint", large)["message"]
    assert api(page, "post", "row", {"guess": "crane"})["guess"] == "crane"
