"""`dungeon takedown`."""

import re
from contextlib import suppress

import click

from webapp.cli.database import open_database, uses_database
from webapp.cli.english import counted
from webapp.formats import links
from webapp.puzzle.caption import MAX_TEXT
from webapp.puzzle.errors import Refusal, quoted
from webapp.settings import Settings
from webapp.store.db import Database, Missing
from webapp.store.publishing import publications, versions
from webapp.store.publishing import takedown as removal
from webapp.store.publishing.publications import Publication

_TARGET = re.compile(
    r"(?:(?:https?://)?[^/]*/(?P<kind>[lpsd]|remix)/)?(?P<code>[0-9A-Za-z]+)"
    r"(?:/(?P<number>[0-9]{1,9}))?(?:/|/preview\.png|/qr\.svg|/history|/print|/offline)?"
    r"(?:\?(?:[^#]*&)?results=(?P<results>[0-9A-Za-z]+).*|[?#].*)?"
)


@click.command()
@click.argument("link")
@click.option("--yes", is_flag=True, help="Erase a draft without asking.")
@uses_database
def takedown(settings: Settings, link: str, yes: bool) -> None:
    """Take down a shared level, a set or a draft, for good.

    LINK is a level's link or code, a published link, the link of one level of a set, or a
    draft's address. A self-contained link holds its level itself, so it goes on opening.
    """
    target = _TARGET.fullmatch(link.strip())
    if not target:
        raise Refusal(f"{quoted(link)} is not the link of a level, a set or a draft")
    database, code = open_database(settings), target["code"]
    database.prepare()
    if target["kind"] == "d":
        _erase_draft(database, code, ask=not yes)
    elif target["kind"] == "s":
        _take_down_published(database, code, int(target["number"]) if target["number"] else None)
    elif target["kind"] == "remix":
        with database.read() as connection:
            version = versions.get(connection, code)
        _take_down(database, version.level_code)
    elif code.startswith(links.SHORT_PREFIX):
        _take_down(database, code)
        # Such a link is also the older address of a published level, which may have changed since.
        with suppress(Missing):
            _take_down_published(database, target["results"] or "", 1)
    else:
        _bar(database, code)


def _take_down(database: Database, code: str) -> None:
    with database.write() as connection:
        published = removal.take_down(connection, code)
    click.echo(f"Taken down: /l/{code} and /p/{code}")
    for publication in published:
        click.echo(f"Also gone from /s/{publication}")


def _bar(database: Database, code: str) -> None:
    level = links.decode(code)
    with database.write() as connection:
        short_code = removal.short_code(connection, level)
        published = removal.take_down(connection, short_code)
    click.echo(
        "This link still opens: it is self-contained, so its level is in the link itself.\n"
        "To refuse it, block its path at your proxy.\n"
        f"The level is gone from {counted(len(published), 'published link')}, "
        "and has no short link any more."
    )


def _take_down_published(database: Database, code: str, number: int | None) -> None:
    with database.read() as connection:
        publication = publications.get(connection, code)
    if number is None and publication.is_set:
        _remove_set(database, publication)
    elif entry := publication.numbered(1 if number is None else number):
        _take_down(database, entry.level_code)
        with database.write() as connection:
            removal.erase_earlier_versions(connection, code, entry)
    else:
        raise Missing(f"There is no level at /s/{code}/{number}")


def _remove_set(database: Database, removed: Publication) -> None:
    """Its levels keep their own short links, which others may have sent as copies."""
    with database.write() as connection:
        publications.delete(connection, removed.code)
    click.echo(f"Removed the set {quoted(removed.title, MAX_TEXT)}.")
    for entry in removed.entries:
        if entry.level:
            title = quoted(entry.level.title, MAX_TEXT)
            click.echo(f"Still up under its own link: /p/{entry.level_code} {title}")


def _erase_draft(database: Database, draft_id: str, *, ask: bool) -> None:
    with database.read() as connection:
        title = quoted(removal.draft_title(connection, draft_id), MAX_TEXT)
    if ask:
        click.confirm(f"Erase the draft {title} with its history? Its owner loses it", abort=True)
    with database.write() as connection:
        removal.erase_draft(connection, draft_id)
    click.echo(f"Erased the draft {title}. Links that it gave out are still up.")
