"""`dungeon analyze`."""

from collections.abc import Iterator

import click
import numpy as np

from webapp.cli.files import print_report, reads_level
from webapp.formats.analysis_report import MAX_TRAP_ROOMS, analyze_report
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.winning import MAX_COUNT, Mask
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve

_MOST_ADDRESSES = 20


@click.command()
@reads_level
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def analyze(level: Level, as_json: bool) -> None:
    """Tell whether the level in FILE (- for standard input) is a good puzzle."""
    solution = solve(level)
    if as_json:
        print_report(analyze_report(solution))
    elif solution.min_health is None:
        click.echo("No route: walls cut the knight off from the princess.")
    else:
        for name, figure in _figures(Analysis(solution)):
            click.echo(f"{name}: {figure}")


def _figures(analysis: Analysis) -> Iterator[tuple[str, object]]:
    solution, count = analysis.solution, analysis.winning_routes
    yield "Minimum health", solution.min_health
    yield "Route", solution.route or "no moves"
    yield "Winning routes", f"{count:,} or more" if count == MAX_COUNT else count
    yield "Winning rooms", f"{np.count_nonzero(analysis.winning_rooms):,}"

    rival = analysis.runner_up
    yield "Runner-up health", f"{rival.health}, by {rival.route}" if rival else "no other route"

    greedy = analysis.greedy
    fate = "wins" if greedy.health == solution.min_health else "dies"
    outcome = f"{greedy.health}, so the greedy knight {fate}"
    yield "Greedy health", outcome if greedy.health else "none, he meets a dead end"

    if solution.level.size > MAX_TRAP_ROOMS:
        yield "Trap depth", f"left out above {MAX_TRAP_ROOMS:,} rooms"
    else:
        trap = analysis.trap
        yield "Trap depth", f"{trap.depth}, by {trap.route}" if trap.depth else 0

    lowering, raising = analysis.sensitive_rooms
    yield "Lowering by 1 moves the answer in", _addresses(lowering)
    yield "Raising by 1 moves the answer in", _addresses(raising)


def _addresses(rooms: Mask) -> str:
    places = np.argwhere(rooms)
    named = ", ".join(address(*room) for room in places[:_MOST_ADDRESSES].tolist())
    more = len(places) - _MOST_ADDRESSES
    return f"{named} and {more:,} more" if more > 0 else named or "no room"
