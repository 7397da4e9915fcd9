"""Tallies: the results of one game, which one library collects through a link or a set."""

import time
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from webapp.formats.game import Game
from webapp.formats.packing import rooms_digest
from webapp.formats.results import Results
from webapp.puzzle.level import Level
from webapp.store.db import Gone, Missing, OverLimit, insert_if_absent, take_turns
from webapp.store.db.schema import level_sets, tallies
from webapp.store.names import is_name, random_name
from webapp.store.ownership import library_browsers, owns

MAX_TALLIES = 5_000
MAX_RECEIPTS = 1_000
RECEIPT_LENGTH = 12

_NEWEST_FIRST = tallies.c.created_at.desc(), tallies.c.is_open.desc(), tallies.c.code
_UNPLAYED = tallies.c.results == Results().as_text()


class Tally(NamedTuple):
    code: str
    browser: str
    set_code: str | None
    level_code: str
    extra: int
    asks: bool
    title: str
    is_open: bool
    created_at: float
    results: Results


def find(connection: Connection, code: str) -> Tally | None:
    return next(_found(connection, tallies.c.code == code), None) if is_name(code) else None


def get_own(connection: Connection, browser: str, code: str) -> Tally:
    tally = find(connection, code)
    if not tally or not owns(connection, browser, tally.browser):
        raise Missing("There are no such results in your library")
    return tally


def of_stage(connection: Connection, set_code: str, level_code: str, asks: bool) -> Tally | None:
    return next(_found(connection, *_stage(set_code, level_code, asks), length=1), None)


def of_set(connection: Connection, set_code: str) -> list[Tally]:
    return list(_found(connection, tallies.c.set_code == set_code))


def of_links(connection: Connection, browser: str, skipped: int, length: int) -> list[Tally]:
    is_link = _in_library(connection, browser), tallies.c.set_code.is_(None)
    return list(_found(connection, *is_link, skipped=skipped, length=length))


def count_links(connection: Connection, browser: str) -> int:
    return _count(connection, _in_library(connection, browser), tallies.c.set_code.is_(None))


def of_rooms(connection: Connection, browser: str, level: Level) -> Iterator[Tally]:
    """The library's tallies of every level with these rooms."""
    same_rooms = tallies.c.rooms_digest == rooms_digest(level)
    return _found(connection, _in_library(connection, browser), same_rooms)


def sets_with_results(connection: Connection, browser: str) -> set[str]:
    in_sets = _in_library(connection, browser), tallies.c.set_code.is_not(None)
    return set(connection.scalars(select(tallies.c.set_code).where(*in_sets).distinct()))


def versions_of(connection: Connection, tally: Tally) -> list[Tally]:
    """The library's tallies that began as this one did: itself, or restored from a file."""
    game = *_stage(tally.set_code, tally.level_code, tally.asks), tallies.c.extra == tally.extra
    same = _in_library(connection, tally.browser), tallies.c.created_at == tally.created_at
    return list(_found(connection, *game, *same))


def collect(connection: Connection, browser: str, level_code: str, game: Game) -> str:
    """The code of the library's open tally for a link to this game: the same one every time."""
    code = _open(connection, browser, None, level_code, game, time.time())
    check_space(connection, browser)
    return code


def follow_set(
    connection: Connection,
    browser: str,
    set_code: str,
    levels: Mapping[str, Level],
    *,
    asks: bool,
    collects: bool,
) -> None:
    """Leave open the tallies of a set's levels as they are now, given by their codes."""
    this_set = level_sets.update().where(level_sets.c.code == set_code)
    connection.execute(this_set.values(collects=collects))
    in_set, now = tallies.c.set_code == set_code, time.time()
    connection.execute(tallies.update().where(in_set).values(is_open=False))
    for level_code, level in levels.items() if collects else ():
        _open(connection, browser, set_code, level_code, Game(level, asks=asks), now)
    connection.execute(tallies.delete().where(in_set, ~tallies.c.is_open, _UNPLAYED))
    if collects:
        check_space(connection, browser)


def check_space(connection: Connection, browser: str) -> None:
    if _count(connection, _in_library(connection, browser)) > MAX_TALLIES:
        raise OverLimit(
            f"A library holds the results of at most {MAX_TALLIES:,} levels. "
            "Delete some to make room"
        )


def record(
    connection: Connection, code: str, receipt: str, change: Callable[[Results], None]
) -> None:
    """Apply one report, unless it has come before."""
    this = tallies.c.code == code
    query = select(tallies.c.results, tallies.c.receipts).where(this, tallies.c.is_open)
    row = connection.execute(query.with_for_update()).first()
    if not row:
        raise Gone("Results are no longer collected here")
    if receipt not in (receipts := row.receipts.split()):
        change(results := Results.from_text(row.results))
        latest = " ".join([receipt, *receipts][:MAX_RECEIPTS])
        save = tallies.update().where(this).values(results=results.as_text(), receipts=latest)
        connection.execute(save)


def set_open(connection: Connection, code: str, is_open: bool) -> None:
    connection.execute(tallies.update().where(tallies.c.code == code).values(is_open=is_open))


def delete(connection: Connection, code: str) -> None:
    connection.execute(tallies.delete().where(tallies.c.code == code))


def delete_of_set(connection: Connection, set_code: str) -> None:
    connection.execute(tallies.delete().where(tallies.c.set_code == set_code))


def _open(
    connection: Connection,
    browser: str,
    set_code: str | None,
    level_code: str,
    game: Game,
    now: float,
) -> str:
    take_turns(connection, "dungeon-tallies")
    same = *_stage(set_code, level_code, game.asks), tallies.c.extra == game.extra
    if found := next(_found(connection, _in_library(connection, browser), *same, length=1), None):
        set_open(connection, found.code, True)
        return found.code
    code, results = random_name(12), Results()
    title = game.level.title
    tally = Tally(
        code, browser, set_code, level_code, game.extra, game.asks, title, True, now, results
    )
    insert(connection, tally, rooms_digest(game.level))
    return code


def insert(connection: Connection, tally: Tally, rooms: str) -> None:
    stored = {"results": tally.results.as_text(), "rooms_digest": rooms, "receipts": ""}
    insert_if_absent(connection, tallies, **tally._asdict() | stored)


def _stage(set_code: str | None, level_code: str, asks: bool) -> tuple[ColumnElement[bool], ...]:
    columns = tallies.c
    return columns.set_code == set_code, columns.level_code == level_code, columns.asks == asks


def _in_library(connection: Connection, browser: str) -> ColumnElement[bool]:
    return tallies.c.browser.in_(library_browsers(connection, browser))


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.scalar(select(func.count()).select_from(tallies).where(*conditions)) or 0


def _found(
    connection: Connection,
    *conditions: ColumnElement[bool],
    skipped: int = 0,
    length: int | None = None,
) -> Iterator[Tally]:
    query = select(*tallies.c[Tally._fields]).where(*conditions).order_by(*_NEWEST_FIRST)
    rows = connection.execute(query.offset(skipped).limit(length)).all()
    return (Tally(*row)._replace(results=Results.from_text(row.results)) for row in rows)
