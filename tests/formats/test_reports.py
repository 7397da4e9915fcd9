import json

import pytest

from webapp.formats.reports import analyze_report, solve_report
from webapp.puzzle.analysis.shortcuts import SHORTCUTS
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve


def figures_of(level):
    """What the analysis adds to the solver's report, after a trip through JSON."""
    solution = solve(level)
    report = json.loads(json.dumps(analyze_report(solution)))
    for name, value in solve_report(solution).items():
        assert report.pop(name) == value
    return report


def test_a_wall_and_an_open_end_are_null():
    assert figures_of(Level.from_rows([[-2, None], [5, -1]])) == {
        "winning_routes": 1,
        "winning_rooms": [[0, 0], [1, 0], [1, 1]],
        "unique": True,
        "runner_up_health": None,
        "greedy_health": 3,
        "trap_depth": 0,
        "tolerances": [[[-2, -2], None], [[1, None], [-5, None]]],
        "shortcuts": sorted(SHORTCUTS),
        "effort": 0,
        "grade": "obvious",
        "omitted": [],
    }


def test_no_route_is_an_answer():
    assert figures_of(Level.from_rows([[0, 0, None, 0]])) == {
        "winning_routes": 0,
        "winning_rooms": [],
        "unique": False,
        "runner_up_health": None,
        "greedy_health": None,
        "trap_depth": None,
        "tolerances": None,
        "shortcuts": None,
        "effort": None,
        "grade": None,
        "omitted": [],
    }


@pytest.mark.parametrize(
    ("side", "omitted"),
    [
        (200, []),
        (201, ["winning_rooms", "tolerances", "shortcuts", "effort", "grade"]),
        (501, ["winning_rooms", "trap_depth", "tolerances", "shortcuts", "effort", "grade"]),
    ],
)
def test_what_is_left_out_is_named(side, omitted):
    report = figures_of(Level.blank(side, side))
    assert report["omitted"] == omitted
    assert not report.keys() & omitted
    assert report["winning_routes"] == 1000
