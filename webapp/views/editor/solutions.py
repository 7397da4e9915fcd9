"""The latest solution of each draft. They only save time: any of them is a right start."""

from webapp.puzzle.incremental import solve_from
from webapp.puzzle.solver import Solution, solve
from webapp.store.recent_cache import RecentCache
from webapp.views.sources import Opened

_latest = RecentCache[Solution](2_000_000, lambda kept: kept.level.size + 20 * len(kept.rooms))


def solution_of(opened: Opened) -> Solution:
    known = _latest.get(opened.subject)
    solution = solve_from(known, opened.level) if known else solve(opened.level)
    _latest.put(opened.subject, solution)
    return solution
