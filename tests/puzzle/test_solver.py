import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.puzzle.enumeration import grids, health_for, least_health, values_on
from webapp.puzzle import minimum_health
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level
from webapp.puzzle.solver import solve

PUBLISHED = Path(__file__).parents[3] / "shared" / "cases" / "published.jsonl"


def test_the_example():
    solution = solve(EXAMPLE)
    assert (solution.min_health, solution.route) == (7, "RRDD")
    assert solution.health == [5, 2, 5, 6, 1]
    assert solution.bottlenecks == [(2, 2)]


@settings(max_examples=400)
@given(st.one_of(grids(), grids(largest=2), grids(largest=MAX_VALUE)))
def test_agrees_with_enumeration(rows):
    solution = solve(Level.from_rows(rows))
    assert solution.min_health == least_health(rows)
    if solution.min_health is None:
        assert (solution.route, solution.rooms, solution.bottlenecks) == (None, [], [])
    else:
        assert health_for(values_on(rows, solution.route)) == solution.min_health


@given(grids(side=4, largest=3))
def test_shown_route_steps_to_the_smaller_need_and_right_on_a_tie(rows):
    def need(row, column):
        inside = row < len(rows) and column < len(rows[0])
        health = least_health([line[column:] for line in rows[row:]]) if inside else None
        return health or float("inf")

    solution = solve(Level.from_rows(rows))
    for (row, column), move in zip(solution.rooms, solution.route or "", strict=False):
        assert move == ("R" if need(row, column + 1) <= need(row + 1, column) else "D")


def test_exact_at_the_limits():
    assert minimum_health([[-MAX_VALUE] * 1000] * 1000) == 1999 * MAX_VALUE + 1
    walled = [[None] * 1000 for _ in range(1000)]
    walled[0][0] = walled[-1][-1] = MAX_VALUE
    assert minimum_health(walled) is None
    assert minimum_health([[MAX_VALUE] * 998 + [None, 0]]) is None


def test_a_level_may_have_no_bottleneck():
    assert solve(Level.from_rows([[5, 1]])).bottlenecks == []


@pytest.mark.parametrize("rows", [[], [[]], [[], []]])
def test_no_rooms_need_no_health(rows):
    assert minimum_health(rows) == 0


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[1, 2], [3]], "Row 2 has 1 room, not 2"),
        ([[], [3]], "Row 2 has 1 room, not 0"),
        ([[1, 2.5]], "B1: “2.5” is not a whole number"),
        ([[True]], "not a whole number"),
        ([[0, -(2**31), 0]], "B1 is outside"),
        ([[None, 1]], "A1 is the knight's room"),
        ([[1, None]], "B1 is the princess's room"),
        ([[0] * 1001], "at most 1,000 columns"),
        ([1, 2], "Row 1 is not a list"),
    ],
)
def test_refusals_name_the_cause(rows, cause):
    with pytest.raises(ValueError, match=cause):
        minimum_health(rows)


@pytest.mark.outside_data
def test_published_answers():
    if not PUBLISHED.exists():
        pytest.skip("../shared/cases/published.jsonl is not beside this clone")
    cases = [json.loads(line) for line in PUBLISHED.read_text(encoding="utf-8").splitlines()]
    assert cases
    assert [minimum_health(case["grid"]) for case in cases] == [c["min_health"] for c in cases]


def test_the_rules_load_without_flask_or_sql():
    check = "import sys, webapp.puzzle; print({'flask', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
