"""How few rooms the tuner changes, how fast, and how soon it gives up."""

import statistics
import time

import numpy as np

from tests.benchmarks.measure import random_level, report
from webapp.puzzle.level import Level
from webapp.puzzle.search.budget import NotFound
from webapp.puzzle.tuner import Wish, tune


def timed_changes(level, wish):
    """The rooms changed, or None if nothing was found, and the seconds taken."""
    start = time.perf_counter()
    try:
        changes = int(np.count_nonzero(tune(level, wish).grid != level.grid))
    except NotFound:
        changes = None
    return changes, time.perf_counter() - start


def main():
    unique = Wish(unique=True, low=-9, high=9)
    runs = [timed_changes(random_level(8, 8, 9, seed), unique) for seed in range(100)]
    changes, taken = (statistics.median(column) for column in zip(*runs, strict=True))
    report("unique at 8 × 8", f"median {changes:g} changes in {taken:.2f} s", "5", changes <= 5)
    fiendish = Wish(unique=True, low=-9, high=9, grade="fiendish")
    for side, seeds in (8, 45), (12, 10), (15, 10), (20, 10):
        runs = [timed_changes(random_level(side, side, 9, seed), fiendish) for seed in range(seeds)]
        found = [run for run in runs if run[0] is not None]
        changes, taken = np.median(found, axis=0) if found else (np.nan, np.nan)
        report(
            f"unique and fiendish at {side} × {side}",
            f"{len(found)} of {seeds} found, median {changes:g} changes in {taken:.1f} s",
            "all, 16" if side == 8 else None,
            len(found) == seeds and changes <= 16,
        )
    for side in 20, 200, 1000:
        level = random_level(side, side, 9)
        # No route of even values, changed only to 0, takes an even health; no bound shows it.
        evens = Level(-2 * np.abs(level.grid))
        requests = {
            "unique": (level, unique),
            "health 30": (level, Wish(health=30)),
            "all three wishes": (level, Wish(True, 12, "RD" * (side - 1))),
            "hopeless": (evens, Wish(health=10, low=0, high=0)),
        }
        for name, request in requests.items():
            changes, taken = timed_changes(*request)
            outcome = "not found" if changes is None else f"{changes:,} changes"
            report(f"{side} × {side}, {name}", f"{outcome} in {taken:.2f} s", "5 s", taken < 5)
