"""The site's Python and the server give the same replies. `test_worker.py` asks a real browser."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from quintile.api.routes import routes
from quintile.site.runtime import Answerer
from tests.site.requests import BAD, GOOD, comparable, encoded

NO_PACKS = SimpleNamespace(entry=lambda name: None)


def from_site(method, target, body=None, stored=True):
    media_type, data = encoded(body)
    request = SimpleNamespace(method=method, target=target, type=media_type, stored=stored)
    request.body, request.gave_up, request.has_newer = (
        SimpleNamespace(to_bytes=lambda: data),
        bool,
        bool,
    )
    reply = Answerer(NO_PACKS).answer(request)
    return reply["status"], reply["media_type"], comparable(reply["body"])


def from_server(server, method, target, body=None):
    media_type, data = encoded(body)
    reply = server.request(method, target, content=data, headers={"Content-Type": media_type})
    return reply.status_code, reply.headers["Content-Type"].split(";")[0], comparable(reply.text)


def test_good_requests_get_the_same_replies(server, tmp_path, monkeypatch):
    monkeypatch.setenv("QUINTILE_HOME", str(tmp_path / "server"))
    served = [from_server(server, *request) for request in GOOD]
    monkeypatch.setenv("QUINTILE_HOME", str(tmp_path / "site"))
    for request, expected in zip(GOOD, served, strict=True):
        assert expected[0] == 200, (request, expected)
        assert from_site(*request) == expected, request


@pytest.mark.parametrize(("status", "request_"), BAD, ids=lambda one: str(one)[:60])
def test_bad_requests_get_the_same_refusals(server, status, request_):
    expected = from_server(server, *request_)
    assert expected[0] == status
    assert from_site(*request_) == expected


def test_every_route_refuses_an_unknown_field_alike(server):
    for route in routes():
        request = route.method, f"{route.path.format(number=1)}?nope=1", {"nope": 1}
        expected = from_server(server, *request)
        assert expected[2]["message"] == "nope is not a field of this request."
        assert from_site(*request) == expected


def test_only_the_server_suggests_a_command(server, home):
    request = "POST", "play", {"number": 1001}
    served, said = from_server(server, *request)[2]["message"], from_site(*request)[2]["message"]
    assert served == f"{said} Fetch it with 'quintile update'."


def test_a_history_out_of_reach_does_not_pass_for_an_empty_one(home):
    assert "its storage" in from_site("GET", "history", stored=False)[2]["message"]
    assert from_site("POST", "row", {"guess": "crane"}, stored=False)[0] == 200
    assert from_site("GET", "history")[2] == {"games": []}


def test_the_site_loads_no_web_framework():
    code = "import sys, json, quintile.site.runtime; print(json.dumps([*sys.modules]))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"fastapi", "starlette", "pydantic", "anyio", "asyncio"}.intersection(loaded)
