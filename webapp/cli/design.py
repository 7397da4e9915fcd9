"""`dungeon generate` and `dungeon tune`. Standard output gets the grid and nothing else."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from time import monotonic
from typing import Any

import click
import numpy as np

from webapp.cli.english import counted, either
from webapp.cli.files import reads_level
from webapp.puzzle import generator, tuner
from webapp.puzzle.addresses import address, parse_area
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.generator import MAX_GENERATED_SIDE, PRESETS, Recipe
from webapp.puzzle.generator.recipe import parse_healths
from webapp.puzzle.generator.series import USUAL_HEALTHS, Series
from webapp.puzzle.level import Level
from webapp.puzzle.search.budget import AIMED_GRADES, Progress
from webapp.puzzle.tuner.advice import remarks

_SIZE = re.compile(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})")
_QUIET_SECONDS = 0.3
_COMMAND_SECONDS = 3.8
_LEAST_SEARCH_SECONDS = 0.3
_MOST_LISTED_CHANGES = 20


@click.command()
@click.option("--preset", type=click.Choice(list(PRESETS)), help="Defaults for the other options.")
@click.option("--size", metavar="RxC", help=f"Rows and columns, up to {MAX_GENERATED_SIDE} each.")
@click.option("--health", metavar="N", help="The minimum health, or a range such as 5..15.")
@click.option("--grade", metavar="G", help=f"Exactly how hard it is: {either(AIMED_GRADES)} [any].")
@click.option("--count", type=int, metavar="N", help="Print a list of N different levels.")
@click.option("--min", "low", type=int, metavar="V", help=f"The lowest value [{Recipe.low}].")
@click.option("--max", "high", type=int, metavar="V", help=f"The highest value [{Recipe.high}].")
@click.option("--trap-depth", type=int, metavar="N", help="The least trap depth [0].")
@click.option("--walls", "wall_share", type=float, metavar="SHARE", help="From 0 to 1 [0].")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same level.")
def generate(
    preset: str | None,
    size: str | None,
    health: str | None,
    grade: str | None,
    count: int | None,
    **options: Any,
) -> None:
    """Print a new level with one winning route, as JSON.

    With --count, the size and the grade may rise along the list, as in
    --size 5x5..10x10 --grade gentle..fiendish. The defaults are those sizes and --health 5..15.
    """
    given = {name: value for name, value in options.items() if value is not None}
    at_last: dict[str, Any] = {}
    if size is None and count is not None and not preset:
        size = "5x5..10x10"
    if size is not None:
        sizes = map(_parse_size, _ends("--size", size, count))
        (given["rows"], given["columns"]), (at_last["rows"], at_last["columns"]) = sizes
    if grade is not None:
        given["grade"], at_last["grade"] = map(_parse_grade, _ends("--grade", grade, count))
    if health is not None:
        given["health"], given["most_health"] = _parse_healths(health)
    elif count is not None and not preset:
        given["health"], given["most_health"] = USUAL_HEALTHS
    if not preset and not {"rows", "health"} <= given.keys():
        raise click.UsageError("Give --size and --health, or a --preset.")
    seed = given.setdefault("seed", generator.random_seed())
    recipe = replace(PRESETS[preset], **given) if preset else Recipe(**given)
    with _progress_line() as progress:
        if count is None:
            text = _grid_text(generator.generate(recipe, progress))
        else:
            series = Series(recipe, replace(recipe, **at_last), count, seed)
            text = "[\n" + ",\n".join(map(_grid_text, series.levels(progress=progress))) + "\n]"
    if options["seed"] is None:
        click.echo(f"Seed: {seed}", err=True)
    click.echo(text)


class _TimedCommand(click.Command):
    """Notes when it starts: reading a large level takes seconds that the search must do without."""

    def invoke(self, ctx: click.Context) -> Any:
        ctx.meta["deadline"] = monotonic() + _COMMAND_SECONDS
        return super().invoke(ctx)


@click.command(cls=_TimedCommand)
@reads_level
@click.option("--unique", is_flag=True, help="Leave one winning route.")
@click.option("--health", type=int, metavar="N", help="The minimum health [as it is].")
@click.option("--grade", type=click.Choice(AIMED_GRADES), help="Exactly how hard it is [any].")
@click.option("--route", metavar="RRDD", help="A route that must win.")
@click.option("--lock", "locks", multiple=True, metavar="A1:B2", help="Rooms to leave as they are.")
@click.option("--min", "low", type=int, metavar="V", help="The lowest value for a changed room.")
@click.option("--max", "high", type=int, metavar="V", help="The highest value for a changed room.")
def tune(level: Level, route: str | None, locks: tuple[str, ...], **options: Any) -> None:
    """Change a few rooms of the level in FILE (- for standard input), and print it as JSON."""
    wish = tuner.Wish(route=route and route.upper(), locks=tuple(map(parse_area, locks)), **options)
    time_left = click.get_current_context().meta["deadline"] - monotonic()
    seconds = min(max(time_left, _LEAST_SEARCH_SECONDS), tuner.MAX_SECONDS)
    with _progress_line() as progress:
        tuned = tuner.tune(level, wish, progress, seconds)
    click.echo("\n".join([_changes(level, tuned), *remarks(level, wish, tuned)]), err=True)
    click.echo(_grid_text(tuned))


def _ends(option: str, text: str, count: int | None) -> tuple[str, str]:
    """Of "5x5..8x8". A text that is no range is both of its ends."""
    first, dots, last = text.partition("..")
    if dots and count is None:
        raise click.BadParameter("a range needs --count", param_hint=option)
    return first, last if dots else first


def _parse_grade(text: str) -> str:
    if text not in AIMED_GRADES:
        raise click.BadParameter(
            f"{quoted(text)} is not one of {either(AIMED_GRADES)}", param_hint="--grade"
        )
    return text


def _parse_healths(text: str) -> tuple[int, int]:
    """Its example of a range needs no quotes in a shell, as the page's would."""
    try:
        return parse_healths(text)
    except Refusal:
        cause = f"{quoted(text)} is not a health such as 7, or a range such as 5..15"
        raise click.ClickException(cause) from None


def _parse_size(text: str) -> tuple[int, int]:
    match = _SIZE.fullmatch(text.strip())
    if not match:
        raise click.BadParameter(f"{quoted(text)} is not a size such as 8x8", param_hint="--size")
    return int(match[1]), int(match[2])


def _changes(before: Level, after: Level) -> str:
    rooms = np.argwhere(before.grid != after.grid)
    summary = f"Changed {counted(len(rooms), 'room')}"
    if not 0 < len(rooms) <= _MOST_LISTED_CHANGES:
        return summary
    changes = (
        f"{address(row, column)} from {before.grid[row, column]} to {after.grid[row, column]}"
        for row, column in rooms.tolist()
    )
    return f"{summary}: {', '.join(changes)}"


def _grid_text(level: Level) -> str:
    return "[" + ",\n ".join(map(json.dumps, level.to_rows())) + "]"


@contextmanager
def _progress_line() -> Iterator[Progress | None]:
    """On a terminal, a line that appears once the work is slow and is wiped when it ends."""
    start, shown = monotonic(), ""

    def show(fraction: float) -> None:
        nonlocal shown
        if monotonic() - start >= _QUIET_SECONDS:
            shown = f"Searching: {fraction:.0%} of the budget used"
            click.echo(f"\r{shown}", err=True, nl=False)

    try:
        yield show if sys.stderr.isatty() else None
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", err=True, nl=False)
