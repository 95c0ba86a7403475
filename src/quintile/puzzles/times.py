"""Fetching past answers from the Times. Nothing else in Quintile is an HTTP client."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import cast

import httpx
from httpx_retries import Retry, retry_request

from quintile import __version__
from quintile.puzzles.days import puzzle_date, todays_number
from quintile.puzzles.past import LAST_NYT_PUZZLE, Update, keep_answers, stored_answers
from quintile.rules.letters import Word
from quintile.support.errors import InputError, NetworkError
from quintile.support.text import count, printable
from quintile.support.watch import Watch, one_by_one
from quintile.words.shipped import shipped

ADDRESS = "https://www.nytimes.com/svc/wordle/v2"
TIMEOUT_SECONDS = 10.0
LONGEST_WAIT_SECONDS = 30
_LONGEST_REST_SECONDS = 0.2
_LONGEST_REPLY = 100_000
_RETRY = Retry(2, status_forcelist=(429, *range(500, 600)), backoff_factor=0.25, backoff_jitter=0)
_ANSWERS_PER_WRITE = 25
# One bad day must not hold up the rest, but this many running mean a wrong server.
MOST_BAD_REPLIES = 3


class BadReplyError(NetworkError):
    """The server has no good answer for one day. It may have for others."""


class Times:
    """One connection to the Times, or to a server like it, with one request at a time."""

    def __init__(self, address: str | None) -> None:
        self._url = _checked(ADDRESS if address is None else address)
        self._allowed = frozenset(shipped("guesses-nyt"))
        self._rest = 0.0
        headers = {"User-Agent": f"quintile/{__version__}", "Accept": "application/json"}
        try:
            self._client = httpx.Client(
                headers=headers, timeout=TIMEOUT_SECONDS, event_hooks={"response": [_limit]}
            )
        except (ValueError, ImportError, OSError, httpx.InvalidURL) as error:
            raise NetworkError(
                f"The system's proxy or certificates cannot be used: {_said(error)}."
            ) from None

    def close(self) -> None:
        self._client.close()

    def answer(self, number: int) -> Word:
        day = str(puzzle_date(number))
        time.sleep(self._rest)
        host, began = self._url.host, time.monotonic()
        url = self._url.copy_with(path=f"{self._url.path.rstrip('/')}/{day}.json")
        try:
            reply = retry_request(self._client, "GET", url, retry=_RETRY)
        except httpx.TimeoutException:
            raise NetworkError(
                f"{host} took over {TIMEOUT_SECONDS:g} s to answer for {day}."
            ) from None
        except (httpx.HTTPError, UnicodeError, OverflowError) as error:  # or a wild Retry-After
            raise NetworkError(f"Asking {host} for {day} failed: {_said(error)}.") from None
        # The busier the server, the longer it is left alone.
        self._rest = min(time.monotonic() - began, _LONGEST_REST_SECONDS)
        if (status := reply.status_code) != httpx.codes.OK:
            named = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
            failure = BadReplyError if status == httpx.codes.NOT_FOUND else NetworkError
            raise failure(f"{host} answered {named} for {day}.")
        return self._answer_in(reply.content, day)

    def _answer_in(self, body: bytes, day: str) -> Word:
        try:
            puzzle = json.loads(body)
        except (ValueError, RecursionError):
            puzzle = None
        match puzzle:
            case {"print_date": str(its_day), "solution": str(word)}:
                if its_day != day:
                    fault = f"is the puzzle of '{printable(its_day)}'"
                elif word.lower() not in self._allowed:
                    fault = f"names '{printable(word)}', which is not an allowed word"
                else:
                    return word.lower()
            case None:
                fault = "is an HTML page, not JSON" if body.lstrip()[:1] == b"<" else "is not JSON"
            case _:
                fault = "lacks a solution or a print_date"
        raise BadReplyError(f"The reply of {self._url.host} for {day} {fault}.")


def _checked(address: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(address)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url
    raise InputError(
        f"'{printable(address)}' is not a web address.",
        "Give {source} one that starts with http:// or https://.",
    )


def _limit(reply: httpx.Response) -> None:
    """Cut off a long wait, and a body that trickles on: the client's time-out is for each read."""
    with suppress(ValueError):
        wait = _RETRY.parse_retry_after(reply.headers.get("Retry-After", ""))
        if reply.is_error and wait > LONGEST_WAIT_SECONDS:
            raise NetworkError(f"{reply.url.host} is busy. It asks to wait {wait:,.0f} s.")
    body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
    with closing(cast(httpx.SyncByteStream, reply.stream)) as stream:
        for chunk in stream:
            body += chunk
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("The reply trickles.")
            if len(body) > _LONGEST_REPLY:
                break
    reply.stream = httpx.ByteStream(body)


def _said(error: Exception) -> str:
    return printable(str(error) or type(error).__name__, 200).rstrip(".")


def update(address: str | None, watch: Watch) -> Update:
    """Fetch every missing puzzle before today's. Stopping raises `KeyboardInterrupt`."""
    stored, today = stored_answers(), todays_number()
    # First those that the shipped list lacks. It holds the others, but without their days.
    order = (*range(LAST_NYT_PUZZLE + 1, today), *reversed(range(min(LAST_NYT_PUZZLE + 1, today))))
    missing = [number for number in order if number not in stored]
    added: dict[int, Word] = {}

    def outcome() -> str:
        return (
            f"Kept {count(len(added), 'new answer')}, with {len(missing) - len(added):,} still "
            "missing. The next update asks only for those."
        )

    try:
        with closing(Times(address)) as times:
            for number, answer in _fetched(times, missing, watch):
                added[number] = answer
                if len(added) % _ANSWERS_PER_WRITE == 0:
                    keep_answers(added)
    except NetworkError as error:
        raise error.within("", f" {outcome()}") from None
    except KeyboardInterrupt:
        watch.notice(outcome())
        raise
    finally:
        keep_answers(added)
    return Update(len(added), max(stored | added, default=None))


def fetch_one(number: int, address: str | None) -> Word:
    with closing(Times(address)) as times:
        answer = times.answer(number)
    keep_answers({number: answer})
    return answer


def _fetched(times: Times, numbers: Sequence[int], watch: Watch) -> Iterator[tuple[int, Word]]:
    """The answers that can be had. The first bad reply is raised after them."""
    bad: list[BadReplyError] = []
    running = 0
    for number, _ in one_by_one(numbers, watch, "Fetching puzzles"):
        try:
            yield number, times.answer(number)
            running = 0
        except BadReplyError as error:
            bad.append(error)
            if (running := running + 1) == MOST_BAD_REPLIES:
                break
    if bad:
        others = f" {count(len(bad) - 1, 'other day')} failed too." if len(bad) > 1 else ""
        raise bad[0].within("", others)
