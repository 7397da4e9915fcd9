"""Players' comments. None pushes another out: only the designer deletes one."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from webapp.store.db import insert_if_absent
from webapp.store.db.schema import comments, runs

MAX_COMMENTS = 200
"""Of one version."""


class Comment(NamedTuple):
    version: str
    run: str
    text: str
    name: str | None
    """Known only while its run is kept."""


def count(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """By version, of those that have any."""
    query = select(comments.c.version, func.count()).where(comments.c.version.in_(ids))
    return {row[0]: row[1] for row in connection.execute(query.group_by(comments.c.version))}


def has_space(connection: Connection, version: str) -> bool:
    return count(connection, [version]).get(version, 0) < MAX_COMMENTS


def add(connection: Connection, version: str, run: str, text: str) -> bool:
    """False if there is no space. Its publication must be locked."""
    if not has_space(connection, version):
        return False
    row = {"version": version, "run": run, "text": text, "created_at": time.time()}
    insert_if_absent(connection, comments, **row)
    return True


def listed(
    connection: Connection, code: str, ids: Sequence[str], length: int | None = None
) -> list[Comment]:
    """On these versions of one publication, the newest first."""
    query = (
        select(*comments.c["version", "run", "text"], runs.c.name)
        .outerjoin(runs, (runs.c.publication == code) & (runs.c.id == comments.c.run))
        .where(comments.c.version.in_(ids))
        .order_by(comments.c.created_at.desc(), comments.c.run)
    )
    return list(map(Comment._make, connection.execute(query.limit(length))))


def delete(connection: Connection, version: str, run: str | None) -> None:
    """One run's, or all."""
    of_version = comments.delete().where(comments.c.version == version)
    connection.execute(of_version if run is None else of_version.where(comments.c.run == run))
