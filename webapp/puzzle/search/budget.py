"""The limits of a search: on its work, and on what it may be asked; and how it can fail."""

from collections.abc import Callable, Sequence
from time import monotonic

from webapp.puzzle.analysis.difficulty import GRADES, LEAST_FIENDISH_ROOMS
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, OUT_OF_RANGE

Progress = Callable[[float], None]
"""Called with the fraction of the budget that is used, from 0 to 1."""

AIMED_GRADES = GRADES[1:]
MAX_AIMED_ROOMS = 2_500


class Impossible(Refusal):
    """No level meets the request, and that is proved."""

    def __init__(self, reason: str, advice: str) -> None:
        super().__init__(f"That is impossible: {reason}. {advice}")


class NotFound(Refusal):
    """The search gave up. A level that meets the request may still exist."""

    def __init__(self, advice: str) -> None:
        super().__init__(f"Such a level was not found in time, though one may exist. {advice}")


class Exhausted(Exception):
    """The budget is used up."""


class Budget:
    """Counts work, so that a search takes the same course on every machine.

    A unit is about a microsecond on a laptop. The clock is a backstop for a slow or busy machine.
    """

    def __init__(self, work: int, seconds: float, progress: Progress | None = None) -> None:
        self.used = 0
        self.work = work
        self._seconds = seconds
        self._start = monotonic()
        self._progress = progress
        self._reported = 0.0

    def spend(self, work: int) -> None:
        """Pay for work that is about to be done, or raise Exhausted."""
        self.used += work
        fraction = max(self.used / self.work, (monotonic() - self._start) / self._seconds)
        if fraction > 1:
            raise Exhausted
        if fraction >= self._reported + 0.01:
            self._report(fraction)

    def finish(self) -> None:
        self._report(1.0)

    def _report(self, fraction: float) -> None:
        self._reported = fraction
        if self._progress:
            self._progress(fraction)


def check_health(health: int) -> None:
    if health < 1:
        raise Impossible("a minimum health is never below 1", "Ask for 1 or more")


def check_grade_name(grade: str) -> None:
    if grade not in AIMED_GRADES:
        raise Refusal(f"{quoted(grade)} is not a grade to aim for: {either(AIMED_GRADES)}")


def check_grade(grade: str, rows: int, columns: int) -> None:
    check_grade_name(grade)
    if rows * columns > MAX_AIMED_ROOMS:
        raise Refusal(f"A grade can be aimed for in levels of up to {MAX_AIMED_ROOMS:,} rooms")
    # At 2 × 2 the one choice is between two rooms, and the higher is never the worse.
    if min(rows, columns) == 1 or rows * columns == 4:
        raise Impossible(f"at {rows} × {columns} every level is obvious", "Try a larger size")
    if grade == "fiendish" and rows * columns < LEAST_FIENDISH_ROOMS:
        raise Impossible(f"at {rows} × {columns} no level is fiendish", "Try a larger size")


def either(ways: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))


def check_range(low: int | None, high: int | None) -> None:
    for name, end in ("lowest", low), ("highest", high):
        if end is not None and abs(end) > MAX_VALUE:
            raise Refusal(f"The {name} value {OUT_OF_RANGE}")
    if low is not None and high is not None and low > high:
        raise Impossible(
            f"the lowest value, {low:,}, is above the highest, {high:,}", "Widen the value range"
        )
