"""The service worker and the manifest."""

import pytest

from quintile.words.languages import LANGUAGES
from tests.site.building import FEW_LANGUAGES, built
from tests.site.visiting import api, opened, update, wait_until, wait_until_offline_works

pytestmark = pytest.mark.slow

VERSIONS = "(await caches.keys()).filter((name) => name.startsWith('quintile ')).length"


def in_language(page, code):
    return api(page, "post", "game", {"game": {"language": code}})


def test_offline_a_language_works_once_it_has_been_used(page, host, device):
    spanish = in_language(page, "es")
    wait_until_offline_works(page)
    for file in host.folder.glob("files/words-*"):
        if "-es-5" in file.name or "usual" in file.name:
            wait_until(page, f"await caches.match('{host.address}files/{file.name}')")
    host.go_offline()
    later = opened(device, "explore")
    assert in_language(later, "es") == spanish != in_language(later, "he")
    assert "needs a download" in in_language(later, "he")["message"]
    assert api(later, "upload", "read", b"crane=bbbby hotel=ggggg", {})["games"]


def test_a_language_that_the_site_was_built_without_is_refused(page):
    for code in LANGUAGES.keys() - {"en", *FEW_LANGUAGES}:
        assert "built without that language" in in_language(page, code)["message"], code


def test_a_new_version_replaces_the_old_one_whole(page, host, device, tmp_path):
    wait_until_offline_works(page)
    old = api(page, "get", "options")["past_until"]
    host.folder = built(tmp_path, {1564: "hotel", 1565: "stove"})

    host.gate = lambda path: "puzzles-" not in path
    update(page)
    assert page.evaluate(f"async () => {VERSIONS}") == 2
    page.reload()
    assert api(page, "get", "options")["past_until"] == old

    host.go_online()
    (puzzles,) = host.folder.glob("files/puzzles-*")
    whole = puzzles.read_bytes()
    puzzles.write_bytes(whole[:-1])
    update(page)
    assert not page.evaluate(f"caches.match('{host.address}files/{puzzles.name}').then(Boolean)")

    puzzles.write_bytes(whole)
    host.sent.clear()
    update(page)
    assert not [path for path, _ in host.sent if "pyodide" in path or "libraries" in path]
    host.go_offline()
    assert api(page, "upload", "read", b"crane=bbbby hotel=ggggg", {})["games"]
    page.reload()
    assert api(page, "get", "options")["past_until"] > old
    assert api(page, "post", "play", {"number": "1565", "guesses": ["stove"]})["won"]
    wait_until(page, f"{VERSIONS} === 1")


def test_it_can_be_installed_from_any_page(page, device, host):
    page.evaluate("history.pushState(null, '', '..')")
    tools = device.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.address
    assert found["manifest"]["shareTarget"]["action"] == f"{host.address}review/"
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {one["errorId"] for one in faults} <= {"in-incognito"}
