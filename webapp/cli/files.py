"""The FILE argument, with the options that settle how to read it."""

import functools
import json
from collections.abc import Callable
from typing import Any, BinaryIO

import click

from webapp.formats.reading import MAX_INPUT_BYTES, Choice, read_level


def reads_level(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command FILE, --level and --reading, and call it with the Level first."""

    @click.argument("file", type=click.File("rb"))
    @click.option("--level", "number", type=int, metavar="N", help="Pick one of several levels.")
    @click.option("--reading", metavar="NAME", help="Pick one of several possible readings.")
    @functools.wraps(command)
    def read(file: BinaryIO, number: int | None, reading: str | None, **options: Any) -> None:
        try:
            imported = read_level(file.read(MAX_INPUT_BYTES + 1), number=number, reading=reading)
        except Choice as choice:
            raise click.ClickException(choice.advice("--{option} {value}")) from None
        for note in imported.notes:
            click.echo(f"Note: {note}", err=True)
        click.get_current_context().meta["notes"] = imported.notes
        command(imported.level, **options)

    return read


def print_report(report: dict[str, Any]) -> None:
    """The same JSON that the API returns for this file."""
    notes = click.get_current_context().meta["notes"]
    click.echo(json.dumps(report | ({"notes": notes} if notes else {})))
