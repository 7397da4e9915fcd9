"""`dungeon analyze`."""

import click

from webapp.cli.files import print_report, reads_level
from webapp.formats.figures import FIGURES
from webapp.formats.reports import analyze_report
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve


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
        click.echo(f"Minimum health: {solution.min_health}")
        click.echo(f"Route: {solution.route or 'no moves'}")
        analysis = Analysis(solution)
        for figure in FIGURES:
            for name, text in figure.lines(analysis).items():
                click.echo(f"{name}: {text}")
