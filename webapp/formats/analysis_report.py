"""The JSON that `dungeon analyze` prints and the API returns."""

from typing import Any

import numpy as np

from webapp.formats.reports import solve_report
from webapp.puzzle.analysis import UNBOUNDED, Analysis
from webapp.puzzle.level import WALL
from webapp.puzzle.solver import Solution

MAX_LISTED_ROOMS = 40_000
"""The most rooms in the list of winning rooms or in the grid of tolerances."""

MAX_TRAP_ROOMS = 250_000
"""Above this size, the trap depth of an awkward level can take more than a second."""


def analyze_report(solution: Solution) -> dict[str, Any]:
    """A figure that is too slow or too bulky has no key, and is named in "omitted"."""
    analysis = Analysis(solution)
    report = solve_report(solution) | {
        "winning_routes": analysis.winning_routes,
        "unique": analysis.unique,
        "runner_up_health": analysis.runner_up.health if analysis.runner_up else None,
        "greedy_health": analysis.greedy.health,
    }
    if np.count_nonzero(analysis.winning_rooms) <= MAX_LISTED_ROOMS:
        report["winning_rooms"] = np.argwhere(analysis.winning_rooms).tolist()
    if solution.min_health is None:
        report["trap_depth"] = report["tolerances"] = None
    else:
        if solution.level.size <= MAX_TRAP_ROOMS:
            report["trap_depth"] = analysis.trap.depth
        if solution.level.size <= MAX_LISTED_ROOMS:
            report["tolerances"] = _tolerance_rows(analysis)
    optional = "winning_rooms", "trap_depth", "tolerances"
    return report | {"omitted": [name for name in optional if name not in report]}


def _tolerance_rows(analysis: Analysis) -> list[list[list[int | None] | None]]:
    ends = np.stack(analysis.tolerances, axis=-1)
    pairs = ends.astype(object)
    pairs[np.abs(ends) == UNBOUNDED] = None
    rows: list[list[list[int | None] | None]] = pairs.tolist()
    for row, column in np.argwhere(analysis.solution.level.grid == WALL).tolist():
        rows[row][column] = None
    return rows
