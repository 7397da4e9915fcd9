"""What the tuner says: what it gave up, and the ways out that its bounds do not rule out."""

from dataclasses import replace
from typing import Any

from webapp.language import Either, say, say_in, sentences
from webapp.puzzle.analysis import route_need
from webapp.puzzle.level import MAX_VALUE, Level
from webapp.puzzle.search.budget import Impossible, suggestion
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner.ranges import ends
from webapp.puzzle.tuner.wish import Blocked, Goal, Wish

# Each lock that is tried costs a few passes over the level.
_MOST_LOCKS_TRIED = 40
_MOST_ROOMS_TRIED = 1_000_000
_MOST_LOCKS_NAMED = 3


def remarks(level: Level, wish: Wish, tuned: Level) -> list[str]:
    """What the tuner would have kept, and had to give up."""
    said: list[str] = []
    low, high = ends(level, wish)
    values = tuned.grid[tuned.grid != level.grid].tolist()
    least, most = min([low, *values]), max([high, *values])
    if (least, most) != (low, high):
        said.append(
            say(
                "Values from {low} to {high} cannot do it, "
                "so the range was widened to run from {least} to {most}.",
                low=low,
                high=high,
                least=least,
                most=most,
            )
        )
    if wish.grade and wish.route is None:
        route = solve(level).route or ""
        if route_need(tuned, route) != solve(tuned).min_health:
            said.append(say("No way was found to keep the route, so another one wins."))
    return said


def impossible(goal: Goal, cause: str) -> Impossible:
    values = _range_of(goal) if _can_widen(goal) else None
    locks = say("The locked rooms cannot change.") if goal.wish.locks else None
    return Impossible(cause, sentences(values, locks, advice(goal)))


def advice(goal: Goal) -> str:
    wish, (least, most) = goal.wish, goal.bounds()
    healths = {least, (least + most) // 2, most} - {goal.health}
    ways = []
    if wish.locks and _in_reach(goal, locks=()):
        ways.append(_unlocking(goal))
    if _can_widen(goal) and _in_reach(goal, is_widest=True):
        ways.append(say_in("something to try", "allowing a wider value range"))
    if wish.route is not None and _in_reach(goal, route=None):
        ways.append(say_in("something to try", "choosing another route"))
    if wish.unique and _in_reach(goal, unique=False):
        ways.append(say_in("something to try", "allowing several winning routes"))
    if wish.grade and _in_reach(goal, grade=None):
        ways.append(say_in("something to try", "choosing another grade"))
    if any(_in_reach(goal, health=health) for health in healths):
        ways.append(say_in("something to try", "setting another minimum health"))
    return suggestion(ways) if ways else say("You will need to change more than one setting")


def _range_of(goal: Goal) -> str:
    low, high = goal.low, goal.high
    if low == -MAX_VALUE:
        return say("New values may be at most {high}.", high=high)
    if high == MAX_VALUE:
        return say("New values must be at least {low}.", low=low)
    return say("New values must be from {low} to {high}.", low=low, high=high)


def _unlocking(goal: Goal) -> str:
    """Names the locks of which each alone is in the way."""
    locks = list(dict.fromkeys(goal.wish.locks))
    if len(locks) > 1:
        can_try = len(locks) <= min(_MOST_LOCKS_TRIED, _MOST_ROOMS_TRIED // goal.level.size)
        # If the bounds allow the goal as it is, they cannot tell one lock from another.
        tried = locks if can_try and not _in_reach(goal) else []
        locks = [lock for lock in tried if _in_reach(goal, locks=tuple(set(tried) - {lock}))]
    names = [str(lock) for lock in locks[:_MOST_LOCKS_NAMED]]
    if not names:
        return say_in("something to try", "unlocking rooms")
    return say_in("something to try", "unlocking rooms in {areas}", areas=Either(names))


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
