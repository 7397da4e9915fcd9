"""Every figure on ordinary and on awkward levels."""

import statistics
from functools import partial

import numpy as np

from tests.benchmarks.measure import median_seconds, random_level, report, seconds
from webapp.formats.reports import analyze_report
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.winning import MAX_COUNT, count_winning_routes, winning_route
from webapp.puzzle.level import MAX_VALUE, WALL, Level
from webapp.puzzle.solver import solve

FIGURES = "unique", "winning_routes", "winning_rooms", "runner_up", "greedy", "trap", "tolerances"


def walled(side):
    grid = random_level(side, side).grid.copy()
    grid[1:, :-1][np.random.default_rng(2).random((side - 1, side - 1)) < 0.3] = WALL
    return Level(grid)


def long_traps(side):
    """Every turn off the top row is a long trap, and later turns get farther."""
    grid = np.full((side, side), -1, np.int32)
    grid[0], grid[:, -1] = 0, 0
    grid[1:, -2] = WALL
    grid[0, 0] = side
    return Level(grid)


def levels(side):
    yield "random", random_level(side, side, 9)
    yield "demons", Level(random_level(side, side, 9).grid - 9)
    yield "zeros", Level.blank(side, side)
    yield "±1e9", random_level(side, side, MAX_VALUE)
    yield "walls", walled(side)
    yield "long traps", long_traps(side)


def main():
    solutions = [solve(random_level(20, 20, 9, seed)) for seed in range(100)]
    times = [median_seconds(partial(count_winning_routes, solution)) for solution in solutions]
    report(
        "count at 20 × 20",
        f"median {statistics.median(times) * 1000:.2f} ms, worst {max(times) * 1000:.2f} ms",
    )
    for name, level in levels(200):
        taken = median_seconds(lambda level=level: analyze_report(solve(level)), 3)
        report(f"whole report, 200 × 200, {name}", f"{taken * 1000:.0f} ms", "1 s", taken <= 1)
    for name, level in levels(1000):
        solution = solve(level)
        works = {figure: partial(getattr, Analysis(solution), figure) for figure in FIGURES}
        works["last rival"] = partial(winning_route, solution, MAX_COUNT - 1)
        costs = (f"{figure} {seconds(work) * 1000:.0f}" for figure, work in works.items())
        report(f"1000 × 1000, {name}, in ms", ", ".join(costs))
