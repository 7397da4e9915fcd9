"""Keeps slow requests from taking all of a server's 8 threads, whoever sends them."""

import threading
from time import monotonic

from flask import Flask, current_app, g, request
from werkzeug.exceptions import ServiceUnavailable

MOST_SLOW_REQUESTS = 6
MOST_PICTURES = 4
"""Two are drawn at once, and two wait."""

_PATIENCE = 2
"""Seconds. A class that presses Generate together is served, since its places soon come free."""
_LARGE_BODY = 256 * 2**10
_RETRY_SECONDS = 5


class Places:
    """A few places. A request waits for one only while they are changing hands."""

    def __init__(self, count: int, patience: float, busy_with: str) -> None:
        self._free, self._patience, self._busy_with = count, patience, busy_with
        self._last_taken = 0.0
        self._freed = threading.Condition()

    def take(self) -> None:
        """Until this request ends. It takes one at most."""
        if self in g.setdefault("places", []):
            return
        with self._freed:
            while not self._free:
                seconds = self._last_taken + self._patience - monotonic()
                if seconds <= 0:
                    cause = f"The server is busy with {self._busy_with}. Try again in a few seconds"
                    raise ServiceUnavailable(cause, retry_after=_RETRY_SECONDS)
                self._freed.wait(seconds)
            self._free -= 1
            self._last_taken = monotonic()
        g.places.append(self)

    def give_back(self) -> None:
        with self._freed:
            self._free += 1
            self._freed.notify()


def init_app(app: Flask) -> None:
    app.extensions["slow_places"] = Places(MOST_SLOW_REQUESTS, _PATIENCE, "other slow requests")
    app.extensions["picture_places"] = Places(MOST_PICTURES, 0, "other pictures")
    app.before_request(_admit_slow_request)
    app.teardown_request(_give_places_back)


def admit_slow_work() -> None:
    """Call before work that may take seconds, outside any transaction. `costly` views need not."""
    current_app.extensions["slow_places"].take()


def admit_picture() -> None:
    """Call before drawing a PNG."""
    current_app.extensions["picture_places"].take()


def _admit_slow_request() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if hasattr(view, "is_costly") or (request.content_length or 0) > _LARGE_BODY:
        admit_slow_work()


def _give_places_back(_error: BaseException | None) -> None:
    for places in g.pop("places", []):
        places.give_back()
