"""Limits on what one address may ask for. They are counted in memory, not in the database."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from flask import Flask, Response, current_app, g, request
from sqlalchemy import Connection
from werkzeug.exceptions import TooManyRequests

from webapp.drawing.pictures import drawing_seconds
from webapp.http.allowance import Allowance
from webapp.http.proxies import this_client
from webapp.http.security import is_own_machine
from webapp.language import full_stop, say, say_count, sentences
from webapp.puzzle.level import Level
from webapp.settings import Settings
from webapp.store.db.metering import bytes_added

View = TypeVar("View", bound=Callable[..., object])

LARGE_ROOMS = 40_000
_FREE_SECONDS = 0.025
"""Of each request, so that ordinary ones use up nothing."""
_TURN_SECONDS = 0.25


class _Limit(NamedTuple):
    allowance: Allowance
    cause: str

    def require(self, client: bytes, cost: float) -> None:
        if seconds := math.ceil(self.allowance.wait(client, cost)):
            told = sentences(full_stop(self.cause), _try_again_in(seconds))
            raise TooManyRequests(told, retry_after=seconds)


def _try_again_in(seconds: int) -> str:
    if seconds < 120:
        return say_count("Try again in {count} second", "Try again in {count} seconds", seconds)
    minutes = math.ceil(seconds / 60)
    return say_count("Try again in {count} minute", "Try again in {count} minutes", minutes)


class _Limits:
    def __init__(self, settings: Settings) -> None:
        costly, large = settings.costly_per_minute, settings.large_per_minute
        work, stored = settings.work_seconds_per_minute, settings.stored_mb_per_day
        self.costly = _Limit(
            Allowance(costly, 60),
            say(
                "Your network has reached this site's limit of {limit} requests a minute "
                "to generate, tune, import, export or use the API",
                limit=costly,
            ),
        )
        self.large = _Limit(
            Allowance(large, 60),
            say(
                "Your network has reached this site's limit of {limit} requests a minute "
                "on levels of more than {rooms} rooms",
                limit=large,
                rooms=LARGE_ROOMS,
            ),
        )
        self.work = _Limit(
            Allowance(work, 60),
            say(
                "Your network has reached this site's limit of "
                "{limit} seconds of computing a minute",
                limit=work,
            ),
        )
        self.stored = _Limit(
            Allowance(stored * 2**20, 86_400),
            say(
                "Your network has reached this site's limit of {limit} MB stored a day",
                limit=stored,
            ),
        )


@dataclass
class _Visit:
    """One request that the limits apply to."""

    limits: _Limits
    client: bytes
    has_large_level: bool = False

    def admit(self, limit: _Limit) -> None:
        self.limits.work.require(self.client, 0)
        limit.require(self.client, 1)
        limit.allowance.spend(self.client, 1)


def init_app(app: Flask, settings: Settings) -> None:
    app.extensions["limits"] = _Limits(settings)
    app.before_request(_begin_visit)
    app.after_request(_charge_visit)


def costly(view: View) -> View:
    """Mark a view whose every request counts against DUNGEON_COSTLY_PER_MINUTE."""
    vars(view)["is_costly"] = True
    return view


def free(view: View) -> View:
    """Mark a view that no limit applies to."""
    vars(view)["is_free"] = True
    return view


def admit_level(level: Level) -> Level:
    """Call before working on a level. A request counts once, however many it opens."""
    if level.size > LARGE_ROOMS and (visit := _visit()) and not visit.has_large_level:
        visit.admit(visit.limits.large)
        visit.has_large_level = True
    return level


def end_of_turn() -> float:
    """The thread's processor time at which to leave further edits for the page to send again.

    It is no rate, but lets other writers in, so it holds on one's own machine too.
    """
    return float(g.started + _TURN_SECONDS)


@contextmanager
def writing() -> Iterator[Connection]:
    """One transaction. Past the day's storage it is undone, so that a retry can catch up."""
    visit = _visit()
    with current_app.extensions["database"].write() as connection:
        yield connection
        added = bytes_added(connection)
        if visit and added:
            visit.limits.stored.require(visit.client, added)
    if visit:
        visit.limits.stored.allowance.spend(visit.client, added)


def _visit() -> _Visit | None:
    visit: _Visit | None = g.get("visit")
    return visit


def _begin_visit() -> None:
    g.started, g.drawn_before = time.thread_time(), drawing_seconds()
    view = current_app.view_functions.get(request.endpoint or "")
    if is_own_machine() or hasattr(view, "is_free"):
        return
    # One IPv6 subscriber has a whole /64.
    client = this_client().address.packed[:8]
    visit = g.visit = _Visit(current_app.extensions["limits"], client)
    # Small levels go on while a classmate uses up the computing, until the debt is as much again.
    visit.limits.work.require(client, -visit.limits.work.allowance.amount)
    if hasattr(view, "is_costly"):
        visit.admit(visit.limits.costly)


def _charge_visit(response: Response) -> Response:
    if visit := _visit():
        seconds = time.thread_time() - g.started - _FREE_SECONDS
        seconds += drawing_seconds() - g.drawn_before
        visit.limits.work.allowance.spend(visit.client, seconds)
    return response
