"""`dungeon solve` and `dungeon analyze`."""

import click

from webapp.cli.files import print_report, reads_level
from webapp.formats.reports import FIGURES, analyze_report, solve_report
from webapp.puzzle import solver
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.level import Level


@click.command()
@reads_level
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
def solve(level: Level, as_json: bool) -> None:
    """Print the minimum health and the route of the level in FILE (- for standard input)."""
    solution = solver.solve(level)
    if as_json:
        print_report(solve_report(solution))
    elif _print_answer(solution):
        bottlenecks = ", ".join(address(*room) for room in solution.bottlenecks)
        click.echo(f"Bottlenecks: {bottlenecks or 'none'}")


@click.command()
@reads_level
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def analyze(level: Level, as_json: bool) -> None:
    """Tell whether the level in FILE (- for standard input) is a good puzzle."""
    solution = solver.solve(level)
    if as_json:
        print_report(analyze_report(solution))
    elif _print_answer(solution):
        analysis = Analysis(solution)
        click.echo("\n".join(figure.text(analysis) for figure in FIGURES if figure.text))


def _print_answer(solution: solver.Solution) -> bool:
    """False without a route, when there is no more to tell."""
    if solution.min_health is None:
        click.echo("No route: walls cut the knight off from the princess.")
        return False
    click.echo(f"Minimum health: {solution.min_health}")
    click.echo(f"Route: {solution.route or 'no moves'}")
    return True
