"""The latest solutions of large levels. They only save time: any of them is a right start."""

import threading

from webapp.puzzle.resolving import solve_from
from webapp.puzzle.solver import Solution, solve
from webapp.views.sources import Opened

_FEWEST_ROOMS = 1_000
_MOST_ROOMS = 2_000_000

_latest: dict[str, Solution] = {}
_lock = threading.Lock()


def solution_of(opened: Opened) -> Solution:
    level = opened.level
    if level.size < _FEWEST_ROOMS:
        return solve(level)
    with _lock:
        known = _latest.pop(opened.subject, None)
    solution = solve_from(known, level) if known else solve(level)
    with _lock:
        _latest[opened.subject] = solution
        # A thin level's route weighs more than its rooms.
        while (
            sum(kept.level.size + 20 * len(kept.rooms) for kept in _latest.values()) > _MOST_ROOMS
        ):
            del _latest[next(iter(_latest))]
    return solution
