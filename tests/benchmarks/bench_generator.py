"""The generator's speed, the disguise of its route, and how soon it gives up."""

import statistics
from contextlib import suppress
from functools import partial

from tests.benchmarks.measure import report, seconds
from webapp.puzzle.generator import MAX_GENERATED_SIDE, Recipe, generate
from webapp.puzzle.search.budget import NotFound
from webapp.puzzle.solver import solve


def route_advantage(level):
    on_route = [level.grid.item(room) for room in solve(level).rooms]
    others = (level.grid.sum() - sum(on_route)) / (level.size - len(on_route))
    return statistics.mean(on_route) - others


def give_up():
    with suppress(NotFound):
        generate(Recipe(2, 8, 81, seed=0))


def main():
    for side, seeds in (8, 50), (20, 50), (50, 10), (MAX_GENERATED_SIDE, 5):
        recipes = [Recipe(side, side, 10, trap_depth=side, seed=seed) for seed in range(seeds)]
        times = [seconds(partial(generate, recipe)) for recipe in recipes]
        report(
            f"{side} × {side}, trap depth {side}",
            f"median {statistics.median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms",
            "0.5 s" if side <= 20 else None,
            max(times) < 0.5,
        )
    levels = (generate(Recipe(8, 8, 10, seed=seed)) for seed in range(200))
    gap = statistics.mean(map(route_advantage, levels))
    report("route's mean above the other rooms' at 8 × 8", f"{gap:.2f}", "2.5", gap <= 2.5)
    taken = seconds(give_up)
    report("giving up", f"{taken:.1f} s", "5 s", taken < 5)
