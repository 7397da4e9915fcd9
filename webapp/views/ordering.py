"""A library's drafts with their summaries, and by difficulty: for Levels and for sets."""

import time
from contextlib import suppress
from typing import NamedTuple

from flask import request

from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.puzzle.analysis.difficulty import rank
from webapp.puzzle.caption import clean_text
from webapp.store.db import Unavailable
from webapp.store.library import Listed, summaries

_GRADING_SECONDS = 2
_GRADED_AT_ONCE = 12
_LONGEST_SEARCH = 200


class Ordered(NamedTuple):
    drafts: list[Listed]
    order: str | None = None
    """None leaves the newest first."""
    waiting: int = 0
    """How many drafts there was no time to grade."""


def requested_search() -> str:
    return clean_text(request.args.get("search", "")[:_LONGEST_SEARCH])


def in_requested_order(listed: list[Listed]) -> Ordered:
    """Drafts without a grade come last."""
    order = request.args.get("order")
    if order not in ("easiest", "hardest"):
        return Ordered(listed)
    with reading() as connection:
        ranks = summaries.ranks(connection, this_browser())
    waiting = [draft for draft in listed if draft.id not in ranks]
    if waiting:
        admit_slow_work()
    deadline = time.thread_time() + _GRADING_SECONDS
    while waiting and time.thread_time() < deadline:
        for draft, summary in summarised(waiting[:_GRADED_AT_ONCE]):
            ranks[draft.id] = rank(summary.grade, summary.effort)
        del waiting[:_GRADED_AT_ONCE]

    def place(draft: Listed) -> tuple[bool, int]:
        found = ranks.get(draft.id)
        return found is None, (found or 0) * (1 if order == "easiest" else -1)

    return Ordered(sorted(listed, key=place), order, len(waiting))


def summarised(listed: list[Listed]) -> list[tuple[Listed, summaries.Summary]]:
    with reading() as connection:
        known, fresh = summaries.find(connection, listed)
    if fresh:
        # A database that cannot be written can still be listed.
        with suppress(Unavailable), writing() as connection:
            summaries.keep(connection, fresh)
    return [(draft, known[draft.id]) for draft in listed if draft.id in known]
