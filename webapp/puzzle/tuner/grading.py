"""Climb to a grade from a grid that meets the rest of the goal, and then shed changes."""

from contextlib import suppress
from dataclasses import replace

from webapp.puzzle.analysis.shortcuts import Strip
from webapp.puzzle.level import Grid
from webapp.puzzle.search.budget import Budget, Exhausted
from webapp.puzzle.search.climb import Aim, Change, Climb
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.solver import best_route, need_table
from webapp.puzzle.tuner.wish import Blocked, Goal, Reach

_OTHER_ROUTES = 20

# Prices are what a changed room adds to the distance.
_FIRST_PRICE = 0.2
_SHEDDING_PRICE = 0.1
_SHEDDING_WORK = 900_000

# While the grade is not reached, the price falls and the walk grows bolder, in rounds.
_FALL = 0.993
_STEPS_A_ROUND = 2_000
_MOST_HEAT = 10


def graded(goal: Goal, grid: Grid, grade: str, reach: Reach, budget: Budget) -> Grid:
    """Unless she gave a route, the shown one gets most of the budget, and then others are tried."""
    goal.check_in_reach()
    if goal.route is not None:
        return _along_route(goal, grid, grade, budget, budget.work)
    level, dice = goal.level, Dice(0)
    shown, easiest = (best_route(need_table(each)) for each in (level.grid, grid))
    others = ("".join(dice.shuffled(shown)) for _ in range(_OTHER_ROUTES))
    for route in dict.fromkeys([shown, easiest, *others]):
        on_route = Goal(level, replace(goal.wish, route=route), goal.health, goal.low, goal.high)
        most_work = budget.used + budget.work * (7 if route == shown else 1) // 12
        with suppress(Blocked, Exhausted):
            return _along_route(on_route, reach(on_route), grade, budget, most_work)
    raise Exhausted


def _along_route(goal: Goal, grid: Grid, grade: str, budget: Budget, most_work: int) -> Grid:
    """Raises Exhausted unless the grade is reached before `most_work` is used."""
    aim = Aim(grade, goal.health, goal.route or "", goal.unique, goal.free, goal.low, goal.high)
    walk = _Walk(goal, aim, grid, budget)
    price, steps = _FIRST_PRICE, 0
    while walk.climb.distance:
        if budget.used > most_work:
            raise Exhausted
        price, steps = max(price * _FALL, 1 / grid.size), steps + 1
        heat = _MOST_HEAT * (steps % _STEPS_A_ROUND) / _STEPS_A_ROUND
        walk.step(price, max(price, heat / grid.size))
    best, enough = walk.climb.grid, budget.used + min(_SHEDDING_WORK, 15_000 * grid.size)
    with suppress(Exhausted):  # What follows only improves an answer that is already good.
        walk.tidy()
        best, fewest = walk.climb.grid, len(walk.changed)
        while fewest > 1 and budget.used < enough:
            walk.step(_SHEDDING_PRICE, _SHEDDING_PRICE)
            if not walk.climb.distance and len(walk.changed) < fewest:
                walk.tidy()
                best, fewest = walk.climb.grid, len(walk.changed)
    return best


class _Walk:
    """A climb that pays for each changed room, and now and then accepts a worse grid."""

    def __init__(self, goal: Goal, aim: Aim, grid: Grid, budget: Budget) -> None:
        self._aim, self._dice = aim, Dice(0)
        self._original = Strip.of(goal.level.grid).values
        self.climb = Climb(grid, aim, self._dice, budget)
        self._note_changes()

    def step(self, price: float, boldness: float) -> None:
        climb, dice, original = self.climb, self._dice, self._original
        if self.changed and dice.fraction() < 0.25:
            place, other = dice.pick(self.changed), dice.roll(self._aim.low, self._aim.high)
            change = climb.balanced(place, dice.pick((original[place], other)))
        else:
            change = climb.random_change()
        if self._aim.grade == "fiendish":
            change = climb.fenced(change)
        more = sum(value != original[place] for place, value in change.items())
        more -= sum(climb.strip.values[place] != original[place] for place in change)
        leeway = boldness * min(0.12 / (1 - dice.fraction()), 4)  # Mostly next to nothing.
        self._take(change, climb.distance + leeway - price * more)

    def tidy(self) -> None:
        """Put back what the grade can do without, and bring the rest nearer to the original."""
        before = None
        while before != self.climb.strip:
            before = self.climb.strip
            for place in self.changed:
                self._take({place: self._original[place]}, 0)
            for place in self.changed:
                self._soften(place)

    def _soften(self, place: int) -> None:
        nearest = min(max(self._original[place], self._aim.low), self._aim.high)
        stride = int(nearest - self.climb.strip.values[place])
        while stride := int(stride / 2):
            self._take({place: self.climb.strip.values[place] + stride}, 0)

    def _take(self, change: Change, farthest: float) -> None:
        if self.climb.take(change, farthest):
            self._note_changes()

    def _note_changes(self) -> None:
        values = self.climb.strip.values
        self.changed = [
            place for place in self.climb.free if values[place] != self._original[place]
        ]
