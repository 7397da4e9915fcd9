"""Walk a level towards a grade, a room or two at a time, keeping its health and its route."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from webapp.puzzle.analysis.difficulty import effort, fiendish_effort
from webapp.puzzle.analysis.shortcuts import (
    BLOCKED,
    FARSIGHTED,
    NEARSIGHTED,
    SHORTCUTS,
    Shortcut,
    Strip,
)
from webapp.puzzle.analysis.winning import Mask
from webapp.puzzle.level import WALL, Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.solver import route_rooms

Change = dict[int, float]
"""New values, by place."""

# In a distance, a shortcut that wins and should not counts 1.
_NO_EFFORT = 4
_ROOM_ASTRAY = 0.25

_GATES = 6


class Aim(NamedTuple):
    grade: str
    health: int
    route: str
    unique: bool
    free: Mask
    """The rooms that may change, to values from `low` to `high`."""
    low: int
    high: int


class Climb:
    """`grid` must meet all of the aim but the grade, which is reached at a `distance` of 0."""

    def __init__(self, grid: Grid, aim: Aim, dice: Dice, budget: Budget) -> None:
        self._aim, self._dice, self._budget = aim, dice, budget
        self.strip = strip = Strip.of(grid)
        self._route = [row * strip.down + column for row, column in route_rooms(aim.route)]
        self._on_route = set(self._route)
        self.free = [row * strip.down + column for row, column in np.argwhere(aim.free).tolist()]
        beside = {place + side * (strip.down - 1) for place in self._route for side in (1, -1)}
        self._free_on_route = sorted(self._on_route.intersection(self.free))
        self._free_off_route = set(self.free) - self._on_route
        self._free_beside_route = sorted(beside.intersection(self.free))
        self._move_to(strip, self._rival_doors(strip), self._distance(strip, inf))

    @property
    def grid(self) -> Grid:
        values = [WALL if value == BLOCKED else value for value in self.strip.values]
        return np.array([*values, WALL], np.int32).reshape(-1, self.strip.down)[:, :-1].copy()

    def random_change(self) -> Change:
        """Mostly to rooms that players reach, as the others seldom bear on the grade."""
        aim, pick = self._aim, self._dice.pick
        kinds = (
            self._trodden,
            self._trodden,
            self._free_beside_route,
            self._free_on_route,
            self.free,
        )
        is_extreme = self._dice.fraction() < 0.2
        value = pick((aim.low, aim.high)) if is_extreme else self._dice.roll(aim.low, aim.high)
        return self.balanced(pick(pick(kinds) or self.free), value)

    def balanced(self, place: int, value: float) -> Change:
        """On the route, another of its rooms usually makes up the difference."""
        if place in self._on_route and self._dice.fraction() < 0.8:
            other = self._dice.pick(self._free_on_route)
            rest = self.strip.values[other] + self.strip.values[place] - value
            if self._aim.low <= rest <= self._aim.high:
                return {other: rest} | {place: value}
        return {place: value}

    def fenced(self, change: Change) -> Change:
        """With a demon more if it lets a rival win: late on his way, which leaves a long trap."""
        strip = self._changed(change)
        doors, place = self._rival_doors(strip), self._route[-1]
        if doors[place] + strip.values[place] < 1:
            return change
        gates: list[int] = []
        while len(gates) < _GATES:
            ways = [way for way in (place - 1, place - strip.down) if way >= 0]
            came = [way for way in ways if doors[way] + strip.values[way] == doors[place]]
            if not came:
                break
            place = came[0]
            if place in self._free_off_route and strip.values[place] > self._aim.low:
                gates.append(place)
        return {self._dice.pick(gates): self._aim.low} | change if gates else change

    def take(self, change: Change, farthest: float) -> bool:
        """Make the change if the rest of the aim still holds, at no greater distance than that."""
        strip = self._changed(change)
        if farthest < 0 or 1 - min(strip.lowest_total(self._route), 0) != self._aim.health:
            return False
        doors, last = self._rival_doors(strip), self._route[-1]
        if doors[last] + strip.values[last] > 0:
            return False
        distance = self._distance(strip, farthest)
        if distance <= farthest:
            self._move_to(strip, doors, distance)
        return distance <= farthest

    def _changed(self, change: Change) -> Strip:
        self._budget.spend(20 + len(self.strip.values) // 3)
        strip = Strip(self.strip.values.copy(), self.strip.down)
        for place, value in change.items():
            strip.values[place] = value
        return strip

    def _move_to(self, strip: Strip, doors: list[float], distance: float) -> None:
        self.strip, self.distance = strip, distance
        self._trodden = [place for place in self.free if doors[place] > 0]

    def _rival_doors(self, strip: Strip) -> list[float]:
        """The most health that reaches each door, among the knights who must not win."""
        values, down = strip
        doors = [BLOCKED] * (len(values) + down)
        health: float = self._aim.health
        if self._aim.unique:
            for place, following in pairwise(self._route):
                health += values[place]
                doors[place + down if following == place + 1 else place + 1] = health
        elif health > 1:
            doors[0] = health - 1
        for place, value in enumerate(values):
            health = doors[place] + value
            if health > 0:
                if health > doors[place + 1]:
                    doors[place + 1] = health
                if health > doors[place + down]:
                    doors[place + down] = health
        return doors

    def _distance(self, strip: Strip, farthest: float) -> float:
        """The sum stops once it is too far."""
        total = 0.0
        for part in self._shortcomings(strip):
            total += part
            if total > farthest:
                break
        return total

    def _shortcomings(self, strip: Strip) -> Iterator[float]:
        health, enough = self._aim.health, fiendish_effort(self._aim.free.size)

        def astray(shortcut: Shortcut) -> int:
            """How many rooms of the route it misses; 0 if it wins, by any route."""
            self._budget.spend(8 + len(strip.values) // 4)
            places = shortcut(strip)
            return 0 if strip.wins(places, health) else len(self._on_route.difference(places))

        def effort_share(most: int) -> float:
            wasted = effort(strip, health, most * enough)
            self._budget.spend(wasted + len(self._route))
            return wasted / enough

        if self._aim.grade == "gentle":
            greedy, *others = NEARSIGHTED.values()
            yield not astray(greedy)
            yield _ROOM_ASTRAY * min(map(astray, others))
        elif self._aim.grade == "tricky":
            yield from (not astray(shortcut) for shortcut in NEARSIGHTED.values())
            if all(map(astray, FARSIGHTED.values())) and (share := effort_share(10)) >= 1:
                yield share / 10
        else:
            yield _NO_EFFORT * (1 - effort_share(1))
            yield from (not astray(shortcut) for shortcut in reversed(SHORTCUTS.values()))
