"""Merge a library file into a library.

All is measured and checked before the first write. The rows then go in as they were packed, in
short transactions, each of which leaves the library sound. So a merge that is interrupted is
finished by merging the file again.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple

from sqlalchemy import Connection, exc

from webapp.formats.library_file.reader import SavedLibrary
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings
from webapp.store.library.batches import MOST_WEIGHT, Unit, batched
from webapp.store.library.drafts_from_file import DraftMerge
from webapp.store.library.published_from_file import PublishedMerge
from webapp.store.results import runs

Connect = Callable[[], AbstractContextManager[Connection]]

_PAUSE = 0.11
"""Seconds after a full batch. Another process that waits for SQLite looks every 0.1."""


class Merged(NamedTuple):
    drafts: int
    sets: int
    links: int
    """Of single levels."""
    updated: int
    """Publications of which the file had a later state."""
    results: int
    already_there: int


class Interrupted(Refusal):
    """Part of the file was merged."""


def merge_library(
    reading: Connect, writing: Connect, browser: str, saved: SavedLibrary, settings: Settings
) -> Merged:
    with reading() as connection:
        drafts = DraftMerge(connection, browser, saved.drafts, settings)
        published = PublishedMerge(connection, browser, saved.publications, drafts.id_for)
    _write(writing, drafts.units())
    _write(writing, published.level_units(time.time()))
    with reading() as connection:
        published.find_levels(connection)
    _write(writing, published.units())
    with reading() as connection:
        crowded = [
            code
            for code in published.codes_with_plays
            if runs.count(connection, code) > runs.MAX_RUNS
        ]
    for code in crowded:
        _forget_oldest(writing, code)

    added = len(drafts.wanted) + len(published.added)
    updated = len(published.updated) + len(published.reworked)
    sets = sum(each.is_set for each in published.added)
    already_there = max(len(saved.drafts) + len(saved.publications) - added - updated, 0)
    links = len(published.added) - sets
    return Merged(len(drafts.wanted), sets, links, updated, published.results, already_there)


def _forget_oldest(writing: Connect, code: str) -> None:
    while True:
        with writing() as connection:
            if not runs.forget_oldest(connection, code):
                return
        time.sleep(_PAUSE)


def _write(writing: Connect, units: Iterable[Unit]) -> None:
    for batch in batched(units):
        try:
            with writing() as connection:
                batch.write(connection)
        except exc.IntegrityError:
            raise Interrupted(
                say("A level or a set was deleted while the file was being restored")
            ) from None
        if batch.weight >= MOST_WEIGHT:
            time.sleep(_PAUSE)
