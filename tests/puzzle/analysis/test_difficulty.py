from collections import Counter

import numpy as np
import pytest

from tests.puzzle.analysis import players
from tests.puzzle.analysis.figures import seeded_grids
from tests.support.levels import FIENDISH, GENTLE
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.generator import Recipe, generate
from webapp.puzzle.level import EXAMPLE, Level
from webapp.puzzle.solver import solve


def analyse(rows):
    return Analysis(solve(Level.from_rows(rows)))


@pytest.mark.parametrize(
    ("rows", "figures"),
    [
        (EXAMPLE.to_rows(), (["greedy", "mildest"], 0, "obvious")),
        (GENTLE, (["two-ahead", "mildest"], 3, "gentle")),
        (FIENDISH, ([], 14, "fiendish")),
        ([[0, None, 0]], (None, None, None)),
    ],
)
def test_known_levels(rows, figures):
    analysis = analyse(rows)
    assert (analysis.shortcuts, analysis.effort, analysis.grade) == figures


def test_the_figures_agree_with_their_definitions():
    hard = (generate(Recipe(7, 9, 9, wall_share=0.1, seed=seed)).to_rows() for seed in range(150))
    grades = Counter()
    for rows in *seeded_grids(900, side=8), *hard:
        analysis = analyse(rows)
        if health := analysis.solution.min_health:
            for name, moves in players.shortcut_routes(rows).items():
                attempt = analysis.attempt(name)
                assert (attempt.health and attempt.route) == moves, (name, rows)
            assert set(analysis.shortcuts) == players.shortcuts(rows, health)
            assert analysis.effort == players.effort(rows, health)
            assert analysis.grade == players.grade(rows, health)
            grades[analysis.grade] += 1
    assert len(grades) == 4


def test_a_dead_end_on_the_way_back_starts_where_it_is_stuck():
    attempt = analyse([[0, 0, 0], [None, None, 0], [0, 5, 0]]).attempt("backwards")
    assert attempt == ((2, 0), "RR", None)


def test_counting_stops_at_ten_thousand():
    grid = np.zeros((150, 150), np.int32)
    grid[1:, 1] = grid[:-1, -1] = -1  # All that lies right of column A is in vain.
    grid[-1, :] = 0
    grid[-2, 1:] = -1
    assert Analysis(solve(Level(grid))).effort == players.effort(grid.tolist(), 1) == 10_000
