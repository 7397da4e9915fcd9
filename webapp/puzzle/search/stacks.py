"""Many grids of one shape judged at once, as a stack with a third axis."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

import numpy as np

from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis.survival import arrival_table, diagonals, gains
from webapp.puzzle.analysis.winning import Mask
from webapp.puzzle.level import Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.solver import INFINITE, Table

Choices = Mapping[Room, Sequence[int]]

STACK_ROOMS = 60_000
"""Rooms in one stack: enough to share NumPy's overhead, few enough to stay in the cache."""

MAX_ENUMERATED_ROOMS = 20_000_000
"""The most rooms, over all grids, that a search may try one by one."""


def pass_cost(grid: Grid, grids: int = 1) -> int:
    """The work of one pass over so many grids like `grid`, in the units of a Budget."""
    rows, columns = map(int, grid.shape)
    return 15 + 6 * (rows + columns) + rows * columns * grids // 80


def need_tables(stack: Grid) -> Table:
    need = gains(stack)
    rows, columns, grids = stack.shape
    flat = need.reshape(-1, grids)  # Each gain is overwritten by its room's need.
    ahead = np.full((rows + 1, grids), 2 * INFINITE)
    ahead[rows] = 1
    for top, end, rooms in reversed(list(diagonals(rows, columns))):
        onward = np.minimum(ahead[top:end], ahead[top + 1 : end + 1])
        flat[rooms] = ahead[top:end] = np.maximum(onward - flat[rooms], 1)
        ahead[end] = 2 * INFINITE
    return need


def has_one_winner(stack: Grid, need: Table, health: int) -> Mask:
    """For each grid, whether exactly one route survives `health`."""
    winning_rooms = (arrival_table(stack, health) >= need).sum(axis=(0, 1))
    return np.asarray(winning_rooms == stack.shape[0] + stack.shape[1] - 1)


def count_grids(choices: Choices) -> int:
    return prod(map(len, choices.values()))


def every_grid(base: Grid, choices: Choices, budget: Budget) -> Iterator[Grid]:
    """Stacks of `base` with every combination of the choices for its rooms."""
    total, height = count_grids(choices), max(STACK_ROOMS // base.size, 1)
    options = {room: np.array(values) for room, values in choices.items()}
    for first in range(0, total, height):
        numbers = np.arange(first, min(first + height, total))
        budget.spend(3 * pass_cost(base, len(numbers)))
        stack = np.repeat(base[..., np.newaxis], len(numbers), axis=2)
        for room, values in options.items():
            numbers, picks = np.divmod(numbers, len(values))
            stack[room] = values[picks]
        yield stack
