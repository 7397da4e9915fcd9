"""Shortcuts: rules of thumb that pick a route without minding the knight's health.

Each gives every room a score, and steps to the neighbour with the higher one. They work on a plain
list, which at the size of a puzzle is many times quicker than NumPy: a search tries thousands.
"""

from collections.abc import Callable
from itertools import accumulate
from math import inf
from typing import NamedTuple

import numpy as np

from webapp.puzzle.level import WALL, Grid

BLOCKED = -inf


class Strip(NamedTuple):
    """A grid's rows end to end, parted by walls. Reversed, it is the grid turned by 180°."""

    values: list[float]
    """Whole numbers, and BLOCKED for a wall. An index is a *place*."""
    down: int
    """From a place to the one below it."""

    @classmethod
    def of(cls, grid: Grid) -> "Strip":
        rows, columns = grid.shape
        parted = np.full((rows, columns + 1), WALL, grid.dtype)  # np.pad is slow to set out.
        parted[:, :-1] = grid
        values = parted.ravel()[:-1].tolist()
        return cls([BLOCKED if value == WALL else value for value in values], columns + 1)

    @property
    def shape(self) -> tuple[int, int]:
        return (len(self.values) + 1) // self.down, self.down - 1

    @property
    def route_length(self) -> int:
        return sum(self.shape) - 1

    def padded(self, scores: list[float]) -> list[float]:
        """With a row of walls below, so that every place has both neighbours."""
        return scores + [BLOCKED] * self.down

    def lowest_total(self, places: list[int]) -> float:
        return min(accumulate(map(self.values.__getitem__, places)))

    def wins(self, places: list[int], health: int) -> bool:
        return len(places) == self.route_length and health + self.lowest_total(places) > 0


def _looking_ahead(strip: Strip, rooms: int) -> list[int]:
    totals = strip.padded(strip.values)
    for _ in range(rooms - 1):
        ways = zip(strip.values[:-1], totals[1:], totals[strip.down :], strict=False)
        further = [value + (right if right > below else below) for value, right, below in ways]
        totals = strip.padded(further + strip.values[-1:])
    return _following(strip, totals)


def _looking_back(strip: Strip, rooms: int) -> list[int]:
    last = len(strip.values) - 1
    turned = Strip(strip.values[::-1], strip.down)
    return [last - place for place in reversed(_looking_ahead(turned, rooms))]


def _best_total(strip: Strip, values: list[float]) -> list[int]:
    totals, down = strip.padded(values), strip.down
    for place in range(len(values) - 2, -1, -1):
        right, below = totals[place + 1], totals[place + down]
        totals[place] += right if right > below else below
    return _following(strip, totals)


def _following(strip: Strip, scores: list[float]) -> list[int]:
    places, place, down = [0], 0, strip.down
    for _ in range(strip.route_length - 1):
        place += 1 if scores[place + 1] >= scores[place + down] else down
        if scores[place] == BLOCKED:
            break
        places.append(place)
    return places


Shortcut = Callable[[Strip], list[int]]
"""The places of its route, from the knight's end. At a dead end they are too few."""

NEARSIGHTED: dict[str, Shortcut] = {
    "greedy": lambda strip: _looking_ahead(strip, 1),
    "two-ahead": lambda strip: _looking_ahead(strip, 2),
    "three-ahead": lambda strip: _looking_ahead(strip, 3),
    "backwards": lambda strip: _looking_back(strip, 1),
    "backwards-two": lambda strip: _looking_back(strip, 2),
}
FARSIGHTED: dict[str, Shortcut] = {
    "richest": lambda strip: _best_total(strip, strip.values),
    "mildest": lambda strip: _best_total(strip, [min(value, 0) for value in strip.values]),
}
SHORTCUTS = NEARSIGHTED | FARSIGHTED
