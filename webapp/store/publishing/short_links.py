"""Short links, which are immutable snapshots, and the links that a draft has given out."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from sqlalchemy import Connection, select

from webapp.formats.links import SHORT_PREFIX
from webapp.formats.packing import digest, pack, unpack
from webapp.puzzle.level import Level
from webapp.store.db import Gone, Missing, insert_if_absent, take_turns
from webapp.store.db.level_cache import level_cache
from webapp.store.db.schema import draft_links, drafts, shared_levels
from webapp.store.names import is_name, random_name

_TAKEN_DOWN = "This level was taken down by the people who run this site"


class GivenLink(NamedTuple):
    code: str
    digest: str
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
    if is_down(connection, code):
        raise Gone(_TAKEN_DOWN)
    return code


def is_down(connection: Connection, code: str) -> bool:
    query = select(shared_levels.c.level.is_(None)).where(shared_levels.c.code == code)
    return bool(connection.scalar(query))


def code_for(connection: Connection, fingerprint: str, packed: Callable[[], bytes | None]) -> str:
    """The code of the level with this digest, up or taken down. A new one is stored first."""
    query = select(shared_levels.c.code).where(shared_levels.c.digest == fingerprint)
    while not (code := connection.scalar(query)):
        values = {"digest": fingerprint, "level": packed(), "created_at": time.time()}
        # Two sets with the same new levels in another order would wait for each other.
        take_turns(connection, "dungeon-shared-levels")
        insert_if_absent(connection, shared_levels, code=SHORT_PREFIX + random_name(14), **values)
    return str(code)


def shared_level(connection: Connection, code: str) -> Level:
    this = shared_levels.c.code == code
    query = select(shared_levels.c.digest, shared_levels.c.level.is_not(None)).where(this)
    row = connection.execute(query).first() if is_name(code) else None
    if not row:
        raise Missing("This short link is cut short or mistyped, or belongs to another site")
    level = level_cache(connection).get(row.digest) if row[1] else None
    if not level:
        packed = connection.scalar(select(shared_levels.c.level).where(this))
        if not packed:
            raise Gone(_TAKEN_DOWN)
        level_cache(connection).put(row.digest, level := unpack(packed))
    return level


def note_link(
    connection: Connection, draft_id: str, level: Level, code: str, options: Mapping[str, str] = {}
) -> None:
    # Locked, or it could be purged between this query and the next.
    draft = select(drafts.c.id).where(drafts.c.id == draft_id)
    if not connection.scalar(draft.with_for_update(read=True, key_share=True)):
        return
    insert_if_absent(
        connection,
        draft_links,
        draft_id=draft_id,
        digest=digest(level),
        short=code.startswith(SHORT_PREFIX),
        options=urlencode(options),
        code=code,
        created_at=time.time(),
    )


def given_links(connection: Connection, draft_id: str) -> list[GivenLink]:
    """The newest first."""
    query = select(*draft_links.c[GivenLink._fields]).where(draft_links.c.draft_id == draft_id)
    rows = connection.execute(query.order_by(draft_links.c.created_at.desc()))
    return [GivenLink(*row) for row in rows]
