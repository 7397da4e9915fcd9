"""A version of an entry is its rooms and its terms. Progress and results belong to a version."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from webapp.formats.game import Game
from webapp.language import say
from webapp.store.db import Missing
from webapp.store.db.schema import entries, tallies, versions
from webapp.store.names import is_name
from webapp.store.publishing import short_links


class Version(NamedTuple):
    id: str
    publication: str
    number: int
    level_code: str
    extra: int
    asks: bool
    title: str
    rooms_digest: str
    created_at: float
    position: int | None
    """Of its entry. None if that was taken out of its set."""
    draft_id: str | None
    is_latest: bool
    """Whether its entry was last published as this."""


_SELECT = select(
    *versions.c[Version._fields[:-3]],
    entries.c.position,
    entries.c.draft_id,
    entries.c.version == versions.c.id,
).join_from(
    versions,
    entries,
    (entries.c.publication == versions.c.publication) & (entries.c.number == versions.c.number),
)


def find(connection: Connection, version_id: str) -> Version | None:
    query = _SELECT.where(versions.c.id == version_id)
    row = connection.execute(query).first() if is_name(version_id) else None
    return Version._make(row) if row else None


def get(connection: Connection, version_id: str) -> Version:
    if not (version := find(connection, version_id)):
        raise Missing(say("There is no such published level. Its owner may have deleted it"))
    return version


def of_publications(connection: Connection, codes: Sequence[str]) -> list[Version]:
    """Those that are the latest of their entries or have results, the newest first."""
    matters = (entries.c.version == versions.c.id) | exists().where(
        tallies.c.version == versions.c.id
    )
    query = _SELECT.where(versions.c.publication.in_(codes), matters)
    rows = connection.execute(query.order_by(versions.c.created_at.desc(), versions.c.id))
    return list(map(Version._make, rows))


def game_of(connection: Connection, version: Version) -> Game:
    return Game(
        short_links.shared_level(connection, version.level_code), version.extra, version.asks
    )
