import random

import numpy as np
import pytest

from webapp.puzzle.incremental import solve_from
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.solver import INFINITE, solve


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (2, 2), (4, 5), (12, 9)])
@pytest.mark.parametrize("most_revisits", [3, 1_000])
def test_a_long_run_of_edits_agrees_with_solving_afresh(shape, most_revisits):
    dice, solution = random.Random(1), solve(Level.blank(3, 3))
    grid = np.zeros(shape, np.int32)
    for _ in range(400):
        for place in dice.choices(range(grid.size), k=dice.randint(0, 3)):
            is_wall = 0 < place < grid.size - 1 and dice.random() < 0.2
            grid.flat[place] = WALL if is_wall else dice.randint(-9, 6) * dice.choice([1, 1, 10**8])
        level = Level(grid.copy())
        solution, fresh = solve_from(solution, level, most_revisits), solve(level)
        assert np.array_equal(solution.need.clip(max=INFINITE), fresh.need.clip(max=INFINITE))
        assert (solution.route, solution.health) == (fresh.route, fresh.health)
        assert (solution.min_health, solution.rooms) == (fresh.min_health, fresh.rooms)
