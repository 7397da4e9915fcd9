"""`dungeon convert`."""

import os
import shutil
import sys
from pathlib import Path

import click

from webapp.cli.files import reads_level
from webapp.formats.writing import FORMATS
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level


@click.command()
@reads_level
@click.option(
    "--to",
    "name",
    required=True,
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="The format to write.",
)
@click.option(
    "-o",
    "--output",
    default="-",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    metavar="OUT",
    help="The file to write, in place of standard output.",
)
@click.option("--solution", is_flag=True, help="Draw the route and the answer in an svg or png.")
def convert(level: Level, name: str, output: str, solution: bool) -> None:
    """Write the level in FILE (- for standard input) in another format."""
    kind = FORMATS[name]
    write = kind.write_solved if solution else kind.write
    if not write:
        raise Refusal(f"--solution is for the pictures, svg and png, and not for {name}")
    if output == "-" and kind.binary and sys.stdout.isatty():
        raise Refusal(f"The {name} format is not text: name a file with -o, or redirect the output")
    data = write(level)
    if kind.notice and (notice := kind.notice(level)):
        click.echo(notice, err=True)
    if output == "-":
        click.echo(data, nl=False)
        return
    try:
        _save(data, Path(output))
    except OSError as error:
        raise Refusal(f"Cannot write {output}: {error.strerror}") from None


def _save(data: bytes, path: Path) -> None:
    """Replace the file only once all of its successor is written."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(data)
        return
    path = path.resolve()
    partial = path.with_name(f".dungeon-{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
