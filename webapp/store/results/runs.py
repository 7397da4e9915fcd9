"""The latest runs of a link, which are kept whole, and their plays."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, FromClause, Row, func, select

from webapp.formats.plays import Play
from webapp.store.db.schema import plays, runs

MAX_RUNS = 1_000
MAX_WITH_PLAYING = 2_000
"""Beyond MAX_RUNS, a run is kept only while it is playing, so that no crowd can end its play."""
_FORGOTTEN_AT_ONCE = 200
PATIENCE = 30 * 60
"""Seconds. A player who was heard from within them is still playing."""


class Run(NamedTuple):
    id: str
    name: str
    version: str
    """Of its latest play."""
    is_through: bool
    is_cut_off: bool
    changed_at: float

    @property
    def state(self) -> str:
        """One of "through", "cut-off", "playing" and "stopped"."""
        return "through" if self.is_through else self.presence

    @property
    def presence(self) -> str:
        """The same, but for "through": he may play on after he has reached the end."""
        if self.is_cut_off:
            return "cut-off"
        return "playing" if self.changed_at > time.time() - PATIENCE else "stopped"


class KeptPlay(NamedTuple):
    run: Run
    version: str
    created_at: float
    play: Play

    @property
    def state(self) -> str:
        """Its ending, or else "playing", "cut-off" or "unfinished"."""
        is_open = self.run.version == self.version and self.run.presence != "stopped"
        return self.play.ending or (self.run.presence if is_open else "unfinished")


class Present(NamedTuple):
    """Runs that were last heard of at one version, and are not known to have stopped there."""

    runs: Counter[str]
    """Of those that are not through, by state: "playing" or "cut-off"."""
    unended: Counter[str]
    """Of those that have not ended that version, by the same states."""


_RUN = runs.c[Run._fields]
_PLAYS = select(*_RUN, *plays.c["version", "created_at", "record"]).join_from(plays, runs)


def count(connection: Connection, code: str) -> int:
    return connection.scalar(select(func.count()).where(runs.c.publication == code)) or 0


def latest(connection: Connection, code: str, skipped: int, length: int) -> list[Run]:
    query = select(*_RUN).where(runs.c.publication == code).order_by(runs.c.changed_at.desc())
    return [Run(*row) for row in connection.execute(query.offset(skipped).limit(length))]


def count_plays(connection: Connection, version: str) -> int:
    return connection.scalar(select(func.count()).where(plays.c.version == version)) or 0


def plays_of_version(
    connection: Connection, version: str, skipped: int, length: int
) -> list[KeptPlay]:
    """The latest begun first."""
    query = _PLAYS.where(plays.c.version == version).order_by(plays.c.created_at.desc())
    return list(map(_kept, connection.execute(query.offset(skipped).limit(length))))


def plays_of_runs(
    connection: Connection, code: str, ids: Sequence[str] | None = None
) -> Iterator[KeptPlay]:
    """Of these runs, or of all, in the order in which they were begun."""
    query = _PLAYS.where(plays.c.publication == code).order_by(plays.c.created_at)
    query = query if ids is None else query.where(plays.c.run.in_(ids))
    with connection.execute(query.execution_options(yield_per=500)) as rows:
        yield from map(_kept, rows)


def present(connection: Connection, codes: Sequence[str]) -> defaultdict[str, Present]:
    """By version. Nobody here is a drop-out."""
    is_latest_play = (plays.c.version == runs.c.version) & (plays.c.run == runs.c.id)
    keys = runs.c.version, runs.c.is_through, runs.c.is_cut_off, plays.c.ending
    query = (
        select(*keys, func.count())
        .join_from(runs, plays, is_latest_play)
        .where(runs.c.publication.in_(codes), runs.c.is_cut_off | _is_recent())
        .group_by(*keys)
    )
    found = defaultdict[str, Present](lambda: Present(Counter(), Counter()))
    for version, is_through, is_cut_off, ending, total in connection.execute(query):
        state = "cut-off" if is_cut_off else "playing"
        found[version].runs[state] += 0 if is_through else total
        found[version].unended[state] += 0 if ending else total
    return found


def cut_off(connection: Connection, code: str) -> None:
    playing = runs.update().where(runs.c.publication == code, _is_recent())
    connection.execute(playing.values(is_cut_off=True))


def forget_oldest(connection: Connection, code: str) -> bool:
    """Their plays live on in the tallies, and their comments stay. True if more may be due."""
    of_link = runs.c.publication == code
    beyond = select(runs).where(of_link).order_by(runs.c.changed_at.desc()).offset(MAX_RUNS)
    old = beyond.subquery()
    is_over = old.c.is_through | ~_is_recent(old)
    due = select(old.c.id).where(is_over).limit(_FORGOTTEN_AT_ONCE)
    forgotten = connection.execute(runs.delete().where(of_link, runs.c.id.in_(due))).rowcount
    return forgotten == _FORGOTTEN_AT_ONCE


def _is_recent(rows: FromClause = runs) -> ColumnElement[bool]:
    return rows.c.changed_at > time.time() - PATIENCE


def _kept(row: Row[Any]) -> KeptPlay:
    *run, version, created_at, record = list(row)
    return KeptPlay(Run._make(run), version, created_at, Play.from_text(record))
