from math import comb

import numpy as np

from tests.puzzle.analysis.figures import rooms_on, seeded_grids, winners
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.winning import (
    MAX_COUNT,
    count_winning_routes,
    winning_route,
)
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve


def test_agrees_with_enumeration():
    for rows in seeded_grids(500):
        solution, expected = solve(Level.from_rows(rows)), winners(rows)
        assert count_winning_routes(solution) == len(expected)
        assert count_winning_routes(solution, cap=2) == min(len(expected), 2)
        listed = [winning_route(solution, index) for index in range(len(expected) + 1)]
        assert listed[0] == solution.route
        assert listed.pop() is None
        assert sorted(listed) == sorted(expected)
        rooms = {room for route in expected for room in rooms_on(route)}
        assert set(map(tuple, np.argwhere(Analysis(solution).winning_rooms))) == rooms


def test_spare_health_wins_by_a_worse_turn():
    solution = solve(Level.from_rows([[9, -1], [-2, 0]]))
    assert solution.need[0, 1] != solution.need[1, 0]
    assert count_winning_routes(solution) == 2


def test_counting_stops_at_the_cap():
    assert count_winning_routes(solve(Level.blank(7, 7))) == comb(12, 6)
    assert count_winning_routes(solve(Level.blank(2, 999))) == 999
    assert count_winning_routes(solve(Level.blank(300, 300))) == MAX_COUNT


def test_an_index_out_of_range_has_no_route():
    solution = solve(Level.blank(2, 2))
    assert [winning_route(solution, index) for index in (-1, 2, 10**30)] == [None] * 3
