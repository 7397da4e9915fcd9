"""Short links, which are immutable snapshots, and the copies that a draft once gave out."""

import time
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

from sqlalchemy import Connection, select

from webapp.formats.links import SHORT_PREFIX
from webapp.formats.packing import digest, pack, unpack
from webapp.language import say
from webapp.puzzle.level import Level
from webapp.store.db import Gone, Missing, insert_if_absent, take_turns
from webapp.store.db.level_cache import level_cache
from webapp.store.db.schema import draft_links, shared_levels
from webapp.store.names import is_name, random_name

STORING_LEVELS = "dungeon-shared-levels"
"""Transactions that add levels take turns under this name."""

TAKEN_DOWN = say("This level was taken down by the people who run this site")


class GivenLink(NamedTuple):
    code: str
    short: bool
    created_at: float
    options: str = ""
    """The query of the play link."""

    @property
    def chosen(self) -> dict[str, str]:
        return dict(parse_qsl(self.options))


def share(connection: Connection, level: Level) -> str:
    """The level's short code: the same one every time."""
    code = code_for(connection, digest(level), lambda: pack(level))
    if _is_down(connection, code):
        raise Gone(TAKEN_DOWN)
    return code


def _is_down(connection: Connection, code: str) -> bool:
    query = select(shared_levels.c.level.is_(None)).where(shared_levels.c.code == code)
    return bool(connection.scalar(query))


def code_for(connection: Connection, fingerprint: str, packed: Callable[[], bytes | None]) -> str:
    """The code of the level with this digest, up or taken down. A new one is stored first."""
    query = select(shared_levels.c.code).where(shared_levels.c.digest == fingerprint)
    while not (code := connection.scalar(query)):
        values = {"digest": fingerprint, "level": packed(), "created_at": time.time()}
        # Two sets with the same new levels in another order would wait for each other.
        take_turns(connection, STORING_LEVELS)
        insert_if_absent(connection, shared_levels, code=new_code(), **values)
    return str(code)


def new_code() -> str:
    return SHORT_PREFIX + random_name(14)


def shared_level(connection: Connection, code: str) -> Level:
    this = shared_levels.c.code == code
    query = select(shared_levels.c.digest, shared_levels.c.level.is_not(None)).where(this)
    row = connection.execute(query).first() if is_name(code) else None
    if not row:
        raise Missing(say("This short link is cut short or mistyped, or belongs to another site"))
    level = level_cache(connection).get(row.digest) if row[1] else None
    if not level:
        packed = connection.scalar(select(shared_levels.c.level).where(this))
        if not packed:
            raise Gone(TAKEN_DOWN)
        level_cache(connection).put(row.digest, level := unpack(packed))
    return level


def level_if_up(connection: Connection, code: str) -> Level | None:
    """The level of a short link, unless it is unknown or taken down."""
    try:
        return shared_level(connection, code)
    except (Missing, Gone):
        return None


def given_links(connection: Connection, draft_id: str) -> list[GivenLink]:
    """The newest first."""
    query = select(*draft_links.c[GivenLink._fields]).where(draft_links.c.draft_id == draft_id)
    rows = connection.execute(query.order_by(draft_links.c.created_at.desc()))
    return [GivenLink(*row) for row in rows]
