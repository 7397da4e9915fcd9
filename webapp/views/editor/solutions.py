"""What was lately worked out about the open levels. It only saves time."""

import threading
from typing import cast

from cachetools import LRUCache
from flask import current_app

from webapp.puzzle.analysis import Analysis
from webapp.puzzle.incremental import solve_from
from webapp.puzzle.solver import Solution, solve
from webapp.views.sources import Opened

_MOST_ROOMS = 2_000_000
_QUICK_ROOMS = 2_500


class Solutions:
    def __init__(self) -> None:
        self._solutions = LRUCache[str, Solution](_MOST_ROOMS, _weight)
        self._analyses = LRUCache[str, Analysis](1)
        self._lock = threading.Lock()

    def solution(self, opened: Opened) -> Solution:
        """Any earlier solution of the same draft is a right start."""
        with self._lock:
            known = self._solutions.get(opened.subject)
        solution = solve_from(known, opened.level) if known else solve(opened.level)
        with self._lock:
            self._solutions[opened.subject] = solution
        return solution

    def analysis(self, opened: Opened) -> Analysis:
        """Moving the cursor on a large level asks about the same source again and again."""
        with self._lock:
            known = self._analyses.get(opened.source)
        analysis = known or Analysis(self.solution(opened))
        if opened.level.size > _QUICK_ROOMS:
            with self._lock:
                self._analyses[opened.source] = analysis
        return analysis


def solutions() -> Solutions:
    return cast(Solutions, current_app.extensions["solutions"])


def _weight(solution: Solution) -> int:
    return max(solution.level.size + 20 * len(solution.rooms), _QUICK_ROOMS)
