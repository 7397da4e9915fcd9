"""`dungeon takedown`."""

import re

import click

from webapp.cli.database import open_database, uses_database
from webapp.formats import links
from webapp.puzzle.caption import MAX_TEXT
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import counted
from webapp.settings import Settings
from webapp.store.db import Database
from webapp.store.publishing import sets
from webapp.store.publishing import takedown as removal

_TARGET = re.compile(
    r"(?:(?:https?://)?[^/]*/(?P<kind>[lpsd])/)?(?P<code>[0-9A-Za-z]+)"
    r"(?:/(?P<number>[0-9]{1,9}))?(?:/|/preview\.png|/history)?(?:[?#].*)?"
)


@click.command()
@click.argument("link")
@click.option("--yes", is_flag=True, help="Erase a draft without asking.")
@uses_database
def takedown(settings: Settings, link: str, yes: bool) -> None:
    """Take down a shared level, a set or a draft, for good.

    LINK is a level's link or code, a set's link, the link of one level of a set, or a draft's
    address. A self-contained link holds its level itself, so it goes on opening.
    """
    target = _TARGET.fullmatch(link.strip())
    if not target:
        raise Refusal(f"{quoted(link)} is not the link of a level, a set or a draft")
    database, code = open_database(settings), target["code"]
    database.prepare()
    if target["kind"] == "d":
        _erase_draft(database, code, ask=not yes)
    elif target["kind"] == "s" and target["number"]:
        with database.read() as connection:
            entry = sets.numbered(sets.get(connection, code).entries, int(target["number"]))
        _take_down(database, entry.code)
    elif target["kind"] == "s":
        _remove_set(database, code)
    elif code.startswith(links.SHORT_PREFIX):
        _take_down(database, code)
    else:
        _bar(database, code)


def _take_down(database: Database, code: str) -> None:
    with database.write() as connection:
        set_codes = removal.take_down(connection, code)
    click.echo(f"Taken down: /l/{code} and /p/{code}")
    for set_code in set_codes:
        click.echo(f"Also gone from the set /s/{set_code}")


def _bar(database: Database, code: str) -> None:
    level = links.decode(code)
    with database.write() as connection:
        short_code = removal.short_code(connection, level)
        set_codes = removal.take_down(connection, short_code)
    click.echo(
        "This link still opens: it is self-contained, so its level is in the link itself.\n"
        "To refuse it, block its path at your proxy.\n"
        f"The level is gone from {counted(len(set_codes), 'set')}, and has no short link any more."
    )


def _remove_set(database: Database, code: str) -> None:
    with database.write() as connection:
        removed = removal.remove_set(connection, code)
    click.echo(f"Removed the set {quoted(removed.title, MAX_TEXT)}.")
    for entry in removed.entries:
        if entry.level:
            title = quoted(entry.level.title, MAX_TEXT)
            click.echo(f"Still up under its own link: /p/{entry.code} {title}")


def _erase_draft(database: Database, draft_id: str, *, ask: bool) -> None:
    with database.read() as connection:
        title = quoted(removal.draft_title(connection, draft_id), MAX_TEXT)
    if ask:
        click.confirm(f"Erase the draft {title} with its history? Its owner loses it", abort=True)
    with database.write() as connection:
        removal.erase_draft(connection, draft_id)
    click.echo(f"Erased the draft {title}. Links that it gave out are still up.")
