"""`dungeon backup` and `dungeon restore`."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from webapp.cli.database import open_database, uses_database
from webapp.cli.english import counted
from webapp.formats.backup_file import BackupReader
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings
from webapp.store.db import backup as backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@uses_database
def backup(settings: Settings, file: Path) -> None:
    """Write the whole database to FILE, even while it serves.

    FILE may be - for standard output. It holds everyone's drafts, so keep it private.
    """
    database = open_database(settings)
    try:
        with click.open_file("-", "wb") if file == Path("-") else _replacing(file) as output:
            counts = backups.back_up(database, output)
            output.flush()
    except OSError as error:
        raise Refusal(f"{file} cannot be written: {error.strerror}") from None
    click.echo(f"Backed up {_summary(counts)}.", err=True)


@click.command()
@click.argument("file", type=click.File("rb"))
@uses_database
def restore(settings: Settings, file: IO[bytes]) -> None:
    """Fill an empty database from a backup.

    The backup may come from SQLite or PostgreSQL, and from any earlier release.
    """
    counts = backups.restore(open_database(settings, must_exist=False), file)
    click.echo(f"Restored {_summary(counts)}.", err=True)


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """An earlier backup stays until the new one is whole and on disk."""
    if path.exists() and not _may_be_replaced(path):
        raise Refusal(f"{path} exists and is not a backup. Choose another name")
    handle, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            BackupReader(file)
    except Refusal:
        return path.stat().st_size == 0
    return True


def _summary(counts: Counter[str]) -> str:
    links = counts["publications"] - counts["working_sets"]
    parts = ", ".join(
        counted(*each)
        for each in (
            (counts["drafts"], "draft"),
            (counts["shared_levels"], "short link"),
            (links, "published link"),
            (counts["working_sets"], "set"),
        )
    )
    return f"{parts}: {counted(counts.total(), 'row')} in all"
