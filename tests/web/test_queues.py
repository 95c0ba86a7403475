"""Searches are bounded in number and time, and stop when nobody waits for them."""

import asyncio
import json
import socket
import threading
import time

import pytest

from quintile.api.calls import HttpRequest, Route
from quintile.api.replies import RequestError, refuse, reply
from quintile.game import Position
from quintile.web.application import HOST
from quintile.web.queues import SECONDS, WorkQueue

PATIENCE = 60


def until_stopped(watch):
    deadline = time.monotonic() + PATIENCE
    while not watch.stopped and time.monotonic() < deadline:
        time.sleep(0.002)
    return {"stopped": watch.stopped}


def never():
    return asyncio.Event().wait()


def test_a_full_lane_says_that_it_is_busy_and_then_recovers():
    async def crowd():
        queue = WorkQueue(running=1, waiting=1)
        taken = [asyncio.create_task(queue.run(until_stopped, never)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(RequestError) as refused:
            await queue.run(until_stopped, never)
        queue.stop()
        await asyncio.gather(*taken, return_exceptions=True)
        return refuse(refused.value), await queue.run(lambda _: "fine", never)

    busy, later = asyncio.run(crowd())
    assert (busy.status, busy.headers["Retry-After"]) == (503, "1")
    assert json.loads(busy.body)["error"] == "busy"
    assert later == "fine"


def test_stopping_does_not_wait_for_work_that_cannot_be_stopped():
    async def stop():
        queue = WorkQueue()
        request = asyncio.create_task(queue.run(lambda _: released.wait(PATIENCE), never))
        await asyncio.sleep(0)
        queue.stop()
        with pytest.raises(RequestError, match="was stopped"):
            await request

    released = threading.Event()
    asyncio.run(stop())
    released.set()


def test_out_of_time_a_search_gives_its_best_so_far():
    response = asyncio.run(WorkQueue(seconds=0.5).run(until_stopped, never))
    assert response == {"stopped": True}


def test_out_of_time_with_nothing_to_give_is_busy():
    def interrupted(watch):
        until_stopped(watch)
        raise KeyboardInterrupt

    work, _ = Route("GET", "slow", interrupted, dict).accept(HttpRequest("GET", "slow"), {})
    with pytest.raises(RequestError, match="ran out of time"):
        asyncio.run(WorkQueue(seconds=0.05).run(work, never))


def test_work_that_is_abandoned_in_line_never_starts():
    async def abandon():
        queue = WorkQueue(running=1)
        first = asyncio.create_task(queue.run(until_stopped, never))
        await asyncio.sleep(0)
        with pytest.raises(RequestError):
            await queue.run(started.append, lambda: asyncio.sleep(0))
        queue.stop()
        await asyncio.gather(first, return_exceptions=True)

    started = []
    asyncio.run(abandon())
    assert started == []


def test_closing_the_connection_stops_the_search(site, monkeypatch):
    started, ended, outcome = threading.Event(), threading.Event(), {}

    def endless_hint(position, *, watch, **_):
        started.set()
        outcome.update(until_stopped(watch))
        ended.set()

    monkeypatch.setattr(Position, "hint", endless_hint)
    body = '{"game": {"words": "common"}}'
    request = (
        f"POST /api/v1/hint HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    )
    with socket.create_connection((HOST, int(site.rpartition(":")[2]))) as connection:
        connection.sendall(request.encode())
        assert started.wait(PATIENCE)
        assert not ended.is_set()
    assert ended.wait(SECONDS / 2), "only the time limit stopped it"
    assert outcome == {"stopped": True}


def test_only_searches_share_a_queue(api, monkeypatch):
    async def name_the_queue(queue, work, client_left):
        return reply({"queue": id(queue)})

    monkeypatch.setattr(WorkQueue, "run", name_the_queue)
    quick = [api.post("hint", json={"effort": "quick"}), api.post("game", json={})]
    searches = [api.post("hint", json={}), api.get("learn/floor")]
    assert quick[0].json() == quick[1].json() != searches[0].json() == searches[1].json()
