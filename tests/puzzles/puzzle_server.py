"""A server on loopback that answers as the Times does, with made-up answers, or misbehaves."""

import datetime
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from quintile.puzzles.days import puzzle_date, puzzle_number
from quintile.words.shipped import shipped


def made_up(number):
    """A plural, which no published list of answers holds."""
    listed = set(shipped("answers-2023"))
    return [word for word in shipped("everyday") if word not in listed][number % 500]


def puzzle(number, **changes):
    reply = {"id": 7, "print_date": str(puzzle_date(number)), "solution": made_up(number)}
    return json.dumps(reply | changes).encode()


class PuzzleHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        folder, _, day = self.path.removesuffix(".json").rpartition("/")
        assert folder == "/v2"
        number = puzzle_number(datetime.date.fromisoformat(day))
        self.server.asked.append(number)
        faults = self.server.faults.get(number)
        with suppress(ConnectionError):
            faults.pop(0)(self) if faults else self.send(200, puzzle(number))

    def send(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def hang(self):
        self.server.closing.wait()

    def trickle(self):
        self.send(200, Content_Length=10_000)
        while not self.server.closing.wait(0.02):
            self.wfile.write(b" ")

    def break_off(self):
        self.send(200, b'{"solu', Content_Length=80)
        self.close_connection = True

    def log_message(self, *_):
        pass


def reply(status, body=b"", **headers):
    return lambda handler: handler.send(status, body, **headers)


class PuzzleServer(ThreadingHTTPServer):
    """`faults` holds, by puzzle, what to do at its next requests in place of answering."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), PuzzleHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v2"
        self.asked, self.faults, self.closing = [], {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()
