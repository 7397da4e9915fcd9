"""The limits of a search: on its work, and on what it may be asked; and how it can fail."""

from collections.abc import Callable
from time import monotonic

from webapp.language import Either, full_stop, say, sentences
from webapp.puzzle.analysis.difficulty import GRADES, LEAST_FIENDISH_ROOMS
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, size_of

Progress = Callable[[float], None]
"""Called with the fraction of the budget that is used, from 0 to 1."""

AIMED_GRADES = GRADES[1:]
MAX_AIMED_ROOMS = 2_500


class Impossible(Refusal):
    """No level meets the request, and that is proved."""

    def __init__(self, reason: str, advice: str) -> None:
        super().__init__(sentences(say("That is impossible."), full_stop(reason), advice))


class NotFound(Refusal):
    """The search gave up. A level that meets the request may still exist."""

    def __init__(self, advice: str) -> None:
        cause = say("Such a level was not found in time, though one may exist.")
        super().__init__(sentences(cause, advice))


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


def suggestion(ways: list[str]) -> str:
    return say("What may help: {ways}", ways=Either(ways))


def check_health(health: int) -> None:
    if health < 1:
        raise Impossible(say("The minimum health is never below 1"), say("Ask for 1 or more"))


def check_grade_name(grade: str) -> None:
    if grade not in AIMED_GRADES:
        raise Refusal(
            say(
                "{text} is not a grade to aim for: {grades}",
                text=quoted(grade),
                grades=Either(AIMED_GRADES),
            )
        )


def check_grade(grade: str, rows: int, columns: int) -> None:
    check_grade_name(grade)
    if rows * columns > MAX_AIMED_ROOMS:
        raise Refusal(
            say(
                "You can ask for a grade only in levels of up to {limit} rooms",
                limit=MAX_AIMED_ROOMS,
            )
        )
    size, advice = size_of(rows, columns), say("Try more rows or columns")
    # At 2 × 2 the one choice is between two rooms, and the higher is never the worse.
    if min(rows, columns) == 1 or rows * columns == 4:
        raise Impossible(say("At {size} every level is obvious", size=size), advice)
    if grade == "fiendish" and rows * columns < LEAST_FIENDISH_ROOMS:
        raise Impossible(say("At {size} no level is fiendish", size=size), advice)


def check_range(low: int | None, high: int | None) -> None:
    if low is not None and abs(low) > MAX_VALUE:
        raise Refusal(say("The lowest value is outside ±{limit}", limit=MAX_VALUE))
    if high is not None and abs(high) > MAX_VALUE:
        raise Refusal(say("The highest value is outside ±{limit}", limit=MAX_VALUE))
    if low is not None and high is not None and low > high:
        raise Impossible(
            say("The lowest value, {low}, is above the highest, {high}", low=low, high=high),
            say("Try swapping them"),
        )
