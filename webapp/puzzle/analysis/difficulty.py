"""Effort and grade: how much thinking a level takes of simulated players, and of what kind."""

from math import prod

from webapp.puzzle.analysis.shortcuts import FARSIGHTED, SHORTCUTS, Strip

GRADES = ("obvious", "gentle", "tricky", "fiendish")
MAX_EFFORT = 10_000
MAX_GRADED_ROOMS = 40_000

LEAST_FIENDISH_ROOMS = 10
"""In fewer, enough effort means that he entered every room alive, and then `richest` wins."""


def effort(strip: Strip, health: int, most: int = MAX_EFFORT) -> int:
    """The rooms that trial and error enters beside its final route. `health` must win."""
    values, down, last = strip.padded(strip.values), strip.down, len(strip.values) - 1
    stood_with: list[float] = [0] * len(values)
    untried = [(0, health + values[0])]
    wasted, most = -strip.route_length, min(most, MAX_EFFORT)
    while wasted < most:
        place, left = untried.pop()
        if left <= stood_with[place]:
            continue
        stood_with[place] = left
        wasted += 1
        if place == last:
            break
        right, below = values[place + 1], values[place + down]
        ways = (place + down, left + below), (place + 1, left + right)
        untried += ways if right >= below else ways[::-1]
    return wasted


def fiendish_effort(rooms: int) -> int:
    return (rooms + 1) // 2


def grade(strip: Strip, health: int) -> str:
    """`health` is the minimum health."""
    for name, shortcut in SHORTCUTS.items():
        if strip.wins(shortcut(strip), health):
            return "obvious" if name == "greedy" else "tricky" if name in FARSIGHTED else "gentle"
    enough = fiendish_effort(prod(strip.shape))
    return "tricky" if effort(strip, health, enough) < enough else "fiendish"


def rank(grade: str | None, effort: int | None) -> int | None:
    """To sort by: the grade, and then the effort."""
    return GRADES.index(grade) * (MAX_EFFORT + 1) + (effort or 0) if grade else None
