"""The JSON that `dungeon solve` prints and the API returns."""

from typing import Any

from webapp.formats import links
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
