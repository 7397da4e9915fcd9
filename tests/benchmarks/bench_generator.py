"""The generator's speed, the tells in its levels, and how soon it gives up."""

import statistics
import time
from contextlib import suppress
from functools import partial
from itertools import product

from tests.benchmarks.measure import report, seconds
from tests.puzzle.generator.tells import tells_in
from webapp.puzzle.generator import MAX_GENERATED_SIDE, Recipe, generate
from webapp.puzzle.search.budget import AIMED_GRADES, NotFound


def give_up():
    with suppress(NotFound):
        generate(Recipe(2, 8, 81, seed=0))


def timed_levels(side, grade, seeds):
    levels, times = [], []
    for seed in range(seeds):
        start = time.perf_counter()
        with suppress(NotFound):
            levels.append(generate(Recipe(side, side, 5, most_health=15, grade=grade, seed=seed)))
        times.append(time.perf_counter() - start)
    median = statistics.median(times)
    report(
        f"{grade} {side} × {side}",
        f"{len(levels)} of {seeds} found, median {median:.2f} s, worst {max(times):.2f} s",
        "all, median 0.5 s" if side == 10 else "all",
        len(levels) == seeds and (median < 0.5 or side != 10),
    )
    return levels


def report_tells(levels):
    tells = tells_in(levels)
    report("ending on 1", f"{tells.ending_on_one:.0%}", "50%", tells.ending_on_one <= 0.5)
    report("first bottleneck by fifth", ", ".join(map("{:.0%}".format, tells.first_bottlenecks)))
    report("zeros on the route, off it", f"{tells.zeros_on_route:.1%}, {tells.zeros_elsewhere:.1%}")
    gap = tells.route_advantage
    report("route's mean above the other rooms'", f"{gap:.2f}", "2.5", gap <= 2.5)
    for name, share in tells.unlisted_wins.items():
        report(f"won by “{name}”", f"{share:.0%}", "20%", share <= 0.2)


def main():
    report_tells(timed_levels(10, "fiendish", 300))
    for side, grade in product((5, 10, 15, 20), AIMED_GRADES):
        timed_levels(side, grade, 40)
    for side, seeds in (8, 50), (20, 50), (50, 10), (MAX_GENERATED_SIDE, 5):
        recipes = [Recipe(side, side, 10, trap_depth=side, seed=seed) for seed in range(seeds)]
        times = [seconds(partial(generate, recipe)) for recipe in recipes]
        report(
            f"{side} × {side}, trap depth {side}",
            f"median {statistics.median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms",
            "0.5 s" if side <= 20 else None,
            max(times) < 0.5,
        )
    taken = seconds(give_up)
    report("giving up", f"{taken:.1f} s", "5 s", taken < 5)
