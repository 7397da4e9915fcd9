"""What the tuner says: what it gave up, and the ways out that its bounds do not rule out."""

from dataclasses import replace
from typing import Any

from webapp.puzzle.analysis import route_need
from webapp.puzzle.level import MAX_VALUE, Level
from webapp.puzzle.search.budget import Impossible, either
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner.ranges import ends
from webapp.puzzle.tuner.wish import Blocked, Goal, Wish

# Each lock that is tried costs a few passes over the level.
_MOST_LOCKS_TRIED = 40
_MOST_ROOMS_TRIED = 1_000_000
_MOST_LOCKS_NAMED = 3


def remarks(level: Level, wish: Wish, tuned: Level) -> list[str]:
    """What the tuner would have kept, and had to give up."""
    said, (low, high) = [], ends(level, wish)
    values = tuned.grid[tuned.grid != level.grid].tolist()
    least, most = min([low, *values]), max([high, *values])
    if (least, most) != (low, high):
        said.append(
            f"Values from {low:,} to {high:,} cannot do it, "
            f"so the range was widened to run from {least:,} to {most:,}."
        )
    if wish.grade and wish.route is None:
        route = solve(level).route or ""
        if route_need(tuned, route) != solve(tuned).min_health:
            said.append("No way was found to keep the route, so another one wins.")
    return said


def impossible(goal: Goal, reason: Blocked) -> Impossible:
    values = f"changed values from {goal.low:,} to {goal.high:,}"
    if goal.low == -MAX_VALUE:
        values = f"changed values of at most {goal.high:,}"
    elif goal.high == MAX_VALUE:
        values = f"changed values of at least {goal.low:,}"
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
    limits = (-MAX_VALUE, MAX_VALUE) if is_widest else (goal.low, goal.high)
    wish = replace(goal.wish, **changes)
    try:
        Goal(goal.level, wish, wish.health or goal.health, *limits).check_in_reach()
    except Blocked:
        return False
    return True
