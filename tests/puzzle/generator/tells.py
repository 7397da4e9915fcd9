"""What a player could exploit in a run of generated levels."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

import numpy as np

from tests.puzzle.analysis import players
from webapp.puzzle.solver import solve


class Tells(NamedTuple):
    ending_on_one: float
    first_bottlenecks: list[float]
    """The share in each fifth of the route."""
    zeros_on_route: float
    zeros_elsewhere: float
    route_advantage: float
    unlisted_wins: dict[str, float]


def tells_in(levels):
    solutions = [solve(level) for level in levels]
    on, off, wins = [], [], Counter()
    for level, solution in zip(levels, solutions, strict=True):
        route = np.zeros(level.grid.shape, bool)
        route[tuple(np.transpose(solution.rooms))] = True
        on.extend(level.grid[route].tolist())
        off.extend(level.grid[~route].tolist())
        rows, health = level.to_rows(), solution.min_health
        for name, moves in players.unlisted_routes(rows, health).items():
            wins[name] += players.wins(rows, moves, health)
    fifths = [5 * each.health.index(1) // len(each.health) for each in solutions]
    return Tells(
        mean(each.health[-1] == 1 for each in solutions),
        [fifths.count(fifth) / len(levels) for fifth in range(5)],
        on.count(0) / len(on),
        off.count(0) / len(off),
        mean(on) - mean(off),
        {name: count / len(levels) for name, count in wins.items()},
    )
