"""Overlays: figures drawn on the rooms of the window, one kind at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from webapp.drawing.heat import Heat
from webapp.drawing.scene import Scene, short_number
from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.level import WALL
from webapp.puzzle.solver import INFINITE, Solution
from webapp.store.results import tallies


class Overlay(NamedTuple):
    name: str
    framed: str = ""
    faded: str = ""
    labels: Sequence[tuple[int, int, str]] = ()
    heat: Heat | None = None


def finite_need(solution: Solution, room: Room) -> int | None:
    inside = solution.level.area.holds(room)
    return need if inside and (need := solution.need.item(room)) < INFINITE else None


def ways_on(solution: Solution, room: Room) -> list[tuple[Room, int]]:
    """The neighbours that lead to the princess, the right one first, with their needs."""
    row, column = room
    neighbours = (row, column + 1), (row + 1, column)
    return [(near, need) for near in neighbours if (need := finite_need(solution, near))]


def _needs(analysis: Analysis, scene: Scene) -> Overlay:
    solution, area = analysis.solution, scene.area
    labels = []
    for y, x in np.argwhere(scene.level.grid[area.slices] != WALL).tolist():
        row, column = area.top + y, area.left + x
        need = finite_need(solution, (row, column))
        right = finite_need(solution, (row, column + 1)) or INFINITE
        below = finite_need(solution, (row + 1, column)) or INFINITE
        arrow = "" if right == below == INFINITE else "→" if right <= below else "↓"
        labels.append((x, y, short_number(need) + arrow if need else "∞"))
    return Overlay("need", labels=labels)


def _winning(analysis: Analysis, scene: Scene) -> Overlay:
    winning = analysis.winning_rooms[scene.area.slices]
    return Overlay("winning", framed=scene.squares(winning), faded=scene.squares(~winning))


def _sensitive(analysis: Analysis, scene: Scene) -> Overlay:
    lower, higher = (rooms[scene.area.slices] for rooms in analysis.sensitive_rooms)
    labels = [
        (x, y, "±1" if lower[y, x] and higher[y, x] else "−1" if lower[y, x] else "+1")
        for y, x in np.argwhere(lower | higher).tolist()
    ]
    return Overlay("sensitive", framed=scene.squares(lower | higher), labels=labels)


def _players(analysis: Analysis, scene: Scene) -> Overlay:
    """From all of the library's links and sets that have these very rooms."""
    with reading() as connection:
        results = tallies.of_rooms(connection, this_browser(), scene.level)
    heat = Heat(results.deaths, results.wrong_turns)
    return Overlay("players", heat=heat if any(heat) else None)


OVERLAYS: dict[str, Callable[[Analysis, Scene], Overlay]] = {
    "need": _needs,
    "winning": _winning,
    "sensitive": _sensitive,
    "players": _players,
}
