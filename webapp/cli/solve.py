"""`dungeon solve`."""

import click

from webapp.cli.files import print_report, reads_level
from webapp.formats.reports import solve_report
from webapp.puzzle import solver
from webapp.puzzle.addresses import address
from webapp.puzzle.level import Level


@click.command()
@reads_level
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
def solve(level: Level, as_json: bool) -> None:
    """Print the minimum health and the route of the level in FILE (- for standard input)."""
    solution = solver.solve(level)
    if as_json:
        print_report(solve_report(solution))
    elif solution.min_health is None:
        click.echo("No route: walls cut the knight off from the princess.")
    else:
        bottlenecks = ", ".join(address(*room) for room in solution.bottlenecks)
        click.echo(f"Minimum health: {solution.min_health}")
        click.echo(f"Route: {solution.route or 'no moves'}")
        click.echo(f"Bottlenecks: {bottlenecks or 'none'}")
