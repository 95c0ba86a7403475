import threading
import warnings
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from quintile.web.application import HOST, Server, create_app, listen
from tests.site.host import hosted
from tests.web import chromium
from tests.web.visitor import Visitor

PATIENCE_MS = 60_000
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {
        "viewport": {"width": 390, "height": 700},
        "has_touch": True,
        "is_mobile": True,
        "color_scheme": "dark",
    },
}


@pytest.fixture(scope="module")
def site():
    """The address of a real server."""
    ready = threading.Event()
    server = Server(create_app(), ready.set)
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        assert ready.wait(PATIENCE_MS / 1000)
        yield f"http://{HOST}:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(
    scope="module",
    params=["served", pytest.param("static", marks=[pytest.mark.slow, pytest.mark.static])],
)
def address(request):
    """Where the pages are, with a slash at the end: on a server, or in the static site."""
    if request.param == "served":
        yield f"{request.getfixturevalue('site')}/"
    else:
        with hosted(request.getfixturevalue("site_folder")) as host:
            yield host.address


@pytest.fixture(scope="module")
def api(site):
    with httpx.Client(base_url=f"{site}/api/v1/", timeout=None, trust_env=False) as client:
        yield client


# Not for the whole run: while Playwright is open, it holds the main thread's event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (path := chromium.find(playwright)):
            if chromium.required():
                pytest.fail(chromium.MISSING)
            warnings.warn(chromium.MISSING, stacklevel=1)
            pytest.skip(chromium.MISSING)
        expect.set_options(timeout=PATIENCE_MS)
        with playwright.chromium.launch(executable_path=path, args=chromium.ARGUMENTS) as launched:
            yield launched


@pytest.fixture(scope="module")
def tab(browser, address):
    """One tab for each device, as a new one costs more than most tests do."""

    @cache
    def opened(device):
        context = browser.new_context(base_url=address, reduced_motion="reduce", **DEVICES[device])
        context.set_default_timeout(PATIENCE_MS)
        return Visitor(context.new_page(), address)

    return opened


@pytest.fixture
def desktop(tab):
    """A visitor with a keyboard, in the light theme."""
    yield tab("desktop")
    assert tab("desktop").leave() == []


@pytest.fixture
def phone(tab):
    """A visitor with a small touch screen, in the dark theme."""
    yield tab("phone")
    assert tab("phone").leave() == []
