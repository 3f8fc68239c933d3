"""Serves the practice game on loopback, and collects what its page reports."""

import contextlib
import html
import threading
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, Self

import msgspec

from bot.errors import StoppedError, UsageError
from bot.practice.game import WordsFor, bundled_words, game_for
from bot.practice.query import from_query, to_query
from bot.practice.report import Report
from solver.errors import InvalidInputError

_PAGE = Path(__file__).with_name("page")
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}
_LONGEST_REPORT = 2**24
_PATIENCE_SECONDS = 60.0


class _Listener(ThreadingTCPServer):
    """Unlike HTTPServer it does not look up its own name, which can take many seconds."""

    daemon_threads = True
    # A browser asks for the page's modules all at once, and a full queue costs it a second.
    request_queue_size = 64


class _Visits:
    """The page that was opened last: its number, its report, and where it is to go next."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.number = 0
        self.report = Report()
        self.destination: str | None = None

    def begin(self) -> int:
        with self.changed:
            self.number += 1
            self.report, self.destination = Report(), None
            self.changed.notify_all()
            return self.number

    def record(self, number: int, report: Report) -> None:
        with self.changed:
            if number == self.number and self.destination is None:
                self.report = report
                self.changed.notify_all()

    def redirect(self, url: str) -> None:
        with self.changed:
            self.report, self.destination = Report(), url
            self.changed.notify_all()

    def await_destination(self, number: int) -> str | None:
        """None once the page is no longer the latest."""
        with self.changed:
            self.changed.wait_for(lambda: number != self.number or self.destination)
            return self.destination if number == self.number else None


class PracticeServer:
    """A context manager that serves the game. The page picks the answer and judges the result."""

    def __init__(self, words_for: WordsFor = bundled_words) -> None:
        self._words_for = words_for
        self._visits = _Visits()

    def __enter__(self) -> Self:
        self._http = _Listener(("127.0.0.1", 0), partial(_Handler, self._visits, self._words_for))
        self._address = f"http://127.0.0.1:{self._http.server_address[1]}/"
        threading.Thread(target=self._http.serve_forever, args=(0.1,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._visits.begin()  # Lets go of the page that waits for a destination.
        self._http.shutdown()
        self._http.server_close()

    def url(self, **options: object) -> str:
        """The address of a game. A wrong option raises UsageError here, before any browser opens."""
        query = to_query(options)
        game_for(from_query(query), self._words_for)
        return f"{self._address}?{query}" if query else self._address

    @property
    def chat_url(self) -> str:
        """A chat for another tab of the same browser. What it gets appears in the game's report."""
        return f"{self._address}chat.html"

    @property
    def report(self) -> Report:
        """The latest word from the page that was opened last. It trails the page by a few milliseconds."""
        return self._visits.report

    def wait(self, until: Callable[[Report], object], timeout: float = _PATIENCE_SECONDS) -> Report:
        """The first report that passes `until`, or the latest when the time is up."""
        with self._visits.changed:
            self._visits.changed.wait_for(lambda: until(self.report), timeout)
            return self.report

    def wait_ready(self, timeout: float = _PATIENCE_SECONDS) -> None:
        if not self.wait(lambda report: report.ready, timeout).ready:
            raise StoppedError(
                f"No browser showed the practice game within {timeout:g} s; "
                f"check that yours starts and can open {self._address}."
            )

    def load(self, *, timeout: float = _PATIENCE_SECONDS, **options: object) -> None:
        """Send the open page to a new game, and wait until it is painted."""
        self._visits.redirect(self.url(**options))
        self.wait_ready(timeout)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, visits: _Visits, words_for: WordsFor, *arguments: Any) -> None:
        self._visits = visits
        self._words_for = words_for
        # A browser drops its connections whenever it leaves a page.
        with contextlib.suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        assets = {f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix in _MEDIA_TYPES}
        if path == "/":
            self._send_game(query)
        elif path == "/destination" and query.isdecimal():
            self._send(HTTPStatus.OK, self._visits.await_destination(int(query)) or "")
        elif path == "/chat.html":
            self._send_page(HTTPStatus.OK, "chat.html", "")
        elif path in assets:
            self._send(HTTPStatus.OK, assets[path].read_text("utf-8"), _MEDIA_TYPES[assets[path].suffix])
        else:
            self._send(HTTPStatus.NOT_FOUND, "The practice game is at /.")

    def do_POST(self) -> None:
        path, _, query = self.path.partition("?")
        try:
            size = int(self.headers.get("Content-Length", ""))
            if path != "/report" or not 0 <= size <= _LONGEST_REPORT:
                raise ValueError(path)
            report = msgspec.json.decode(self.rfile.read(size), type=Report)
            self._visits.record(int(query), report)
        except (ValueError, msgspec.DecodeError):
            self._send(HTTPStatus.BAD_REQUEST, "That is not a report from the practice game.")
        else:
            self._send(HTTPStatus.OK, "")

    def log_message(self, *_: Any) -> None:
        """The terminal belongs to the bot."""

    def _send_game(self, query: str) -> None:
        try:
            game = game_for(from_query(query), self._words_for)
        except (UsageError, InvalidInputError) as error:
            self._send_page(HTTPStatus.BAD_REQUEST, "refused.html", html.escape(str(error)))
        else:
            data = msgspec.json.encode(game | {"visit": self._visits.begin()}).decode()
            self._send_page(HTTPStatus.OK, "index.html", data.replace("<", r"\u003c"))

    def _send_page(self, status: HTTPStatus, name: str, content: str) -> None:
        self._send(status, (_PAGE / name).read_text("utf-8").replace("{{content}}", content), "text/html")

    def _send(self, status: HTTPStatus, text: str, media_type: str = "text/plain") -> None:
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", f"{media_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header(
            "Cache-Control", "max-age=600" if media_type in _MEDIA_TYPES.values() else "no-store"
        )
        self.end_headers()
        self.wfile.write(body)
