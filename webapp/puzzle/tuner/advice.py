"""What to say when a wish fails: only ways out that the tuner's bounds do not rule out."""

from dataclasses import replace
from typing import Any

from webapp.puzzle.level import MAX_VALUE
from webapp.puzzle.search.budget import Impossible, either
from webapp.puzzle.tuner.wish import Blocked, Goal

# Each lock that is tried costs a few passes over the level.
_MOST_LOCKS_TRIED = 40
_MOST_ROOMS_TRIED = 1_000_000
_MOST_LOCKS_NAMED = 3


def impossible(goal: Goal, reason: Blocked) -> Impossible:
    values = f"changed values from {goal.low:,} to {goal.high:,}"
    limits = [values] * _can_widen(goal) + ["these locks"] * bool(goal.wish.locks)
    return Impossible(f"with {' and '.join(limits)}, " * bool(limits) + str(reason), advice(goal))


def advice(goal: Goal) -> str:
    wish, (least, most) = goal.wish, goal.bounds()
    healths = {least, (least + most) // 2, most} - {goal.health}
    ways = {
        _unlocking(goal): wish.locks and _in_reach(goal, locks=()),
        "a wider value range": _can_widen(goal) and _in_reach(goal, is_widest=True),
        "another route": wish.route is not None and _in_reach(goal, route=None),
        "allowing several winning routes": wish.unique and _in_reach(goal, unique=False),
        "another grade": wish.grade and _in_reach(goal, grade=None),
        "another minimum health": any(_in_reach(goal, health=health) for health in healths),
    }
    helpful = [way for way, may_help in ways.items() if may_help]
    return f"Try {either(helpful)}" if helpful else "No single change to the request is enough"


def _unlocking(goal: Goal) -> str:
    """Names the locks of which each alone is in the way."""
    locks = list(dict.fromkeys(goal.wish.locks))
    if len(locks) > 1:
        can_try = len(locks) <= min(_MOST_LOCKS_TRIED, _MOST_ROOMS_TRIED // goal.level.size)
        # If the bounds allow the goal as it is, they cannot tell one lock from another.
        tried = locks if can_try and not _in_reach(goal) else []
        locks = [lock for lock in tried if _in_reach(goal, locks=tuple(set(tried) - {lock}))]
    names = [str(lock) for lock in locks[:_MOST_LOCKS_NAMED]]
    return f"unlocking rooms in {either(names)}" if names else "unlocking rooms"


def _can_widen(goal: Goal) -> bool:
    return goal.high - goal.low < 2 * MAX_VALUE and bool(goal.free.any())


def _in_reach(goal: Goal, is_widest: bool = False, **changes: Any) -> bool:
    ends = (-MAX_VALUE, MAX_VALUE) if is_widest else (goal.low, goal.high)
    wish = replace(goal.wish, **changes)
    try:
        Goal(goal.level, wish, wish.health or goal.health, *ends).check_in_reach()
    except Blocked:
        return False
    return True
