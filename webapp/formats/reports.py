"""The JSON that `dungeon solve` and `dungeon analyze` print and the API returns."""

from typing import Any

from webapp.formats import links
from webapp.formats.figures import FIGURES
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.solver import Solution


def solve_report(solution: Solution) -> dict[str, Any]:
    level = solution.level
    code = links.encode(level)
    return {
        "rows": level.rows,
        "columns": level.columns,
        "rooms": level.to_rows(),
        "min_health": solution.min_health,
        "route": solution.route,
        "link": code and f"/l/{code}",
    }


def analyze_report(solution: Solution) -> dict[str, Any]:
    analysis = Analysis(solution)
    values = {figure.key: figure.value(analysis) for figure in FIGURES if figure.fits(analysis)}
    omitted = [figure.key for figure in FIGURES if figure.key not in values]
    return solve_report(solution) | values | {"omitted": omitted}
