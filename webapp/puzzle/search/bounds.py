"""Checks on what both searches are asked for: a health, and a range of values."""

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_VALUE, OUT_OF_RANGE
from webapp.puzzle.search.budget import Impossible


def check_health(health: int) -> None:
    if health < 1:
        raise Impossible("a minimum health is never below 1", "Ask for 1 or more")


def check_range(low: int | None, high: int | None) -> None:
    for name, end in ("lowest", low), ("highest", high):
        if end is not None and abs(end) > MAX_VALUE:
            raise Refusal(f"The {name} value {OUT_OF_RANGE}")
    if low is not None and high is not None and low > high:
        raise Impossible(
            f"the lowest value, {low:,}, is above the highest, {high:,}", "Widen the value range"
        )
