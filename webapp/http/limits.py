"""Limits on what one address may ask for. They never touch the database."""

import math
from contextvars import ContextVar
from dataclasses import dataclass
from time import thread_time
from typing import NamedTuple

from flask import Blueprint, Flask, Response, current_app, request
from werkzeug.exceptions import TooManyRequests

from webapp.http.allowance import Allowance
from webapp.http.proxies import this_client
from webapp.http.security import is_own_machine
from webapp.puzzle.level import Level
from webapp.settings import Settings
from webapp.store.db.database import Database
from webapp.store.db.metering import meter_writes

blueprint = Blueprint("limits", __name__)

LARGE_ROOMS = 40_000
COSTLY_ENDPOINTS = frozenset(
    {
        "api.analyze_level",
        "api.solve_level",
        "api.store_level",
        "design.generated",
        "design.tuned",
        "files.export",
        "files.preview_import",
        "library.keeping.download",
        "library.keeping.restore",
        "pictures.preview",
        "pictures.print_layout",
    }
)
_FREE_ENDPOINTS = ("assets.static_file", "api.health")
_FREE_SECONDS = 0.025
"""Of each request, so that ordinary ones use up nothing."""
_TURN_SECONDS = 0.25


class _Limit(NamedTuple):
    allowance: Allowance
    words: str

    def require(self, client: bytes, cost: float) -> None:
        if seconds := math.ceil(self.allowance.wait(client, cost)):
            wait = f"{seconds} s" if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
            cause = f"Your address has reached this site's limit of {self.words}"
            raise TooManyRequests(f"{cause}. Try again in {wait}", retry_after=seconds)


class _Limits:
    def __init__(self, settings: Settings) -> None:
        costly, large = settings.costly_per_minute, settings.large_per_minute
        work, stored = settings.work_seconds_per_minute, settings.stored_mb_per_day
        self.costly = _Limit(
            Allowance(costly, 60),
            f"{costly:,} requests a minute to generate, tune, import, export or use the API",
        )
        self.large = _Limit(
            Allowance(large, 60),
            f"{large:,} requests a minute on levels of more than {LARGE_ROOMS:,} rooms",
        )
        self.work = _Limit(Allowance(work, 60), f"{work:,} seconds of computing a minute")
        self.stored = _Limit(Allowance(stored * 2**20, 86_400), f"{stored:,} MB stored a day")


@dataclass
class _Visit:
    """One request that the limits apply to."""

    limits: _Limits
    client: bytes
    started: float
    stored: int = 0
    has_large_level: bool = False

    def admit(self, limit: _Limit) -> None:
        self.limits.work.require(self.client, 0)
        limit.require(self.client, 1)
        limit.allowance.spend(self.client, 1)


_visit: ContextVar[_Visit | None] = ContextVar("visit", default=None)


def equip(app: Flask, settings: Settings, database: Database) -> None:
    app.extensions["limits"] = _Limits(settings)
    meter_writes(database.engine, _admit_write)


def admit_level(level: Level) -> Level:
    """Call before working on a level. A request counts once, however many it opens."""
    if level.size > LARGE_ROOMS and (visit := _visit.get()) and not visit.has_large_level:
        visit.admit(visit.limits.large)
        visit.has_large_level = True
    return level


def has_had_its_turn() -> bool:
    """Whether a request should leave the rest of its edits, which the page then sends again."""
    visit = _visit.get()
    return visit is not None and thread_time() - visit.started > _TURN_SECONDS


@blueprint.before_app_request
def begin_visit() -> None:
    if is_own_machine() or request.endpoint in _FREE_ENDPOINTS:
        return
    # One IPv6 subscriber has a whole /64.
    client = this_client().address.packed[:8]
    visit = _Visit(current_app.extensions["limits"], client, thread_time())
    _visit.set(visit)
    # Small levels go on while a classmate uses up the computing, until the debt is as much again.
    visit.limits.work.require(client, -visit.limits.work.allowance.amount)
    if request.endpoint in COSTLY_ENDPOINTS:
        visit.admit(visit.limits.costly)


@blueprint.after_app_request
def charge_visit(response: Response) -> Response:
    if visit := _visit.get():
        seconds = thread_time() - visit.started - _FREE_SECONDS
        visit.limits.work.allowance.spend(visit.client, seconds)
        if response.status_code != 503:
            visit.limits.stored.allowance.spend(visit.client, visit.stored)
    return response


@blueprint.teardown_app_request
def end_visit(_error: BaseException | None) -> None:
    _visit.set(None)


def _admit_write(size: int) -> None:
    if visit := _visit.get():
        # A refusal undoes the transaction, so it costs nothing and a retry can catch up.
        wanted, visit.stored = visit.stored + size, 0
        visit.limits.stored.require(visit.client, wanted)
        visit.stored = wanted
