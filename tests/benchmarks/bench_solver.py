"""The solver against a tight plain-Python loop, each on its own prepared input."""

import statistics
from functools import partial

from tests.benchmarks.measure import random_level, report, seconds
from webapp.puzzle.solver import need_table, solve


def plain_loop(rows):
    need = [float("inf")] * len(rows[0])
    need[-1] = 1
    columns = range(len(need) - 1, -1, -1)
    for row in reversed(rows):
        ahead = need[-1]
        for column in columns:
            below = need[column]
            ahead = (below if below < ahead else ahead) - row[column]
            if ahead < 1:
                ahead = 1
            need[column] = ahead
    return need[0]


def main():
    for side in 200, 1000:
        level = random_level(side, side)
        rows = level.to_rows()
        assert plain_loop(rows) == solve(level).min_health
        works = partial(plain_loop, rows), partial(need_table, level.grid), partial(solve, level)
        rounds = [[seconds(work) for work in works] for _ in range(15)]
        plain, table, whole = (statistics.median(times) for times in zip(*rounds, strict=True))
        report(
            f"{side} × {side}",
            f"plain loop {plain * 1000:.1f} ms; need table {table * 1000:.1f} ms "
            f"({plain / table:.1f}×); with the route {whole * 1000:.1f} ms ({plain / whole:.1f}×)",
            "5×" if side == 1000 else None,
            plain / table >= 5,
        )
