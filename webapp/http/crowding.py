"""Keeps slow requests from taking all of a server's 8 threads, whoever sends them."""

import math
import threading
from time import monotonic

from flask import Flask, current_app, g, request
from werkzeug.exceptions import ServiceUnavailable

from webapp.language import say
from webapp.puzzle.level import Level

MOST_SLOW_REQUESTS = 6
MOST_PICTURES = 4
"""Two are drawn at once, and two wait."""

_PATIENCE = 2
"""Seconds from the start of a crowd. A short burst is served whole, and a long one is cut off."""
_CALM = 4
"""Seconds in which nobody has found every place taken, after which a crowd is over."""
_SMALL_PICTURE = 100
"""Rooms. Such a picture is drawn in a moment, so it may wait its turn."""
_LARGE_BODY = 256 * 2**10
_RETRY_SECONDS = 5


class Places:
    """A few places. Waiting for one holds a thread too, so it ends soon after a crowd begins."""

    def __init__(self, count: int, refusal: str) -> None:
        self._free, self._refusal = count, refusal
        self._crowd_began = self._last_crowded = -math.inf
        self._freed = threading.Condition()

    def take(self, *, may_wait: bool = True) -> None:
        """Until this request ends. It takes one at most."""
        if self in g.setdefault("places", []):
            return
        with self._freed:
            if not self._free and not (may_wait and self._wait()):
                raise ServiceUnavailable(self._refusal, retry_after=_RETRY_SECONDS)
            self._free -= 1
        g.places.append(self)

    def _wait(self) -> bool:
        """Whether a place came free in time."""
        now = monotonic()
        if now - self._last_crowded > _CALM:
            self._crowd_began = now
        self._last_crowded = now
        return self._freed.wait_for(lambda: self._free > 0, self._crowd_began + _PATIENCE - now)

    def give_back(self) -> None:
        with self._freed:
            self._free += 1
            self._freed.notify()


def init_app(app: Flask) -> None:
    app.extensions["slow_places"] = Places(
        MOST_SLOW_REQUESTS,
        say("The server is busy with other slow requests. Try again in a few seconds"),
    )
    app.extensions["picture_places"] = Places(
        MOST_PICTURES, say("The server is busy with other pictures. Try again in a few seconds")
    )
    app.before_request(_admit_slow_request)
    app.teardown_request(_give_places_back)


def admit_slow_work() -> None:
    """Call before work that may take seconds, outside any transaction. `costly` views need not."""
    current_app.extensions["slow_places"].take()


def admit_picture(level: Level) -> None:
    """Call before drawing a PNG."""
    current_app.extensions["picture_places"].take(may_wait=level.size <= _SMALL_PICTURE)


def _admit_slow_request() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if hasattr(view, "is_costly") or (request.content_length or 0) > _LARGE_BODY:
        admit_slow_work()


def _give_places_back(_error: BaseException | None) -> None:
    for places in g.pop("places", []):
        places.give_back()
