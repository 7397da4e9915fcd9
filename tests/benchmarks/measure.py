"""Helpers for the benchmarks."""

import statistics
import time

import numpy as np

from webapp.puzzle.level import Level


def random_level(rows, columns, largest=20, seed=1):
    values = np.random.default_rng(seed).integers(-largest, largest + 1, (rows, columns))
    return Level(values.astype(np.int32))


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work, repeats=5):
    return statistics.median(seconds(work) for _ in range(repeats))


def report(name, figure, target=None, met=True):
    verdict = f"  (target {target}: {'met' if met else 'MISSED'})" if target else ""
    print(f"{name}: {figure}{verdict}", flush=True)
