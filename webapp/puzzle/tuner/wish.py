"""What the tuner is asked for, and which requests no change can meet."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from webapp.language import say, say_count
from webapp.puzzle.addresses import Area, Room, address, parse_area
from webapp.puzzle.analysis import Analysis, route_need
from webapp.puzzle.analysis.grade_names import GRADE_NAMES
from webapp.puzzle.analysis.survival import arrival_table
from webapp.puzzle.analysis.winning import count_winning_routes
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import WALL, Grid, Level
from webapp.puzzle.plain_text import plain_text
from webapp.puzzle.search.budget import Impossible, check_grade, check_health, check_range
from webapp.puzzle.solver import Solution, need_table, route_rooms, solve

# The editor's core/wish.js reads the same texts, to draw them on the grid.
_ITEM = re.compile(r"[^\s,;、]+")
_MOVES = str.maketrans("→➡右↓⬇下", "RRRDDD", "\N{VARIATION SELECTOR-16}")


@dataclass(frozen=True)
class Wish:
    unique: bool = False
    health: int | None = None
    """None keeps the minimum health as it is."""
    route: str | None = None
    """A route that must win."""
    locks: tuple[Area, ...] = ()
    low: int | None = None
    high: int | None = None
    """The range of changed values. The tuner chooses an end that is None."""
    grade: str | None = None


def parse_locks(text: str) -> tuple[Area, ...]:
    """Read a list of areas, such as `B2:C3, D4` or `B2：C3、D4`."""
    return tuple(map(parse_area, _ITEM.findall(re.sub(" ?: ?", ":", plain_text(text)))))


def parse_route(text: str) -> str:
    """Turn `r r d`, `→→↓` or `右右下` into `RRD`. Other text stays, for `check_wish` to quote."""
    route = "".join(_ITEM.findall(plain_text(text))).upper().translate(_MOVES)
    return text if set(route) - {"R", "D"} else route


class Blocked(Exception):
    """A goal is proved out of reach."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Goal:
    """A checked wish for one level, all but its grade.

    A room keeps its value or takes one from `low` to `high`.
    """

    def __init__(self, level: Level, wish: Wish, health: int, low: int, high: int) -> None:
        self.level, self.wish, self.health, self.low, self.high = level, wish, health, low, high
        self.unique, self.route = wish.unique, wish.route
        self.free = level.grid != WALL
        for area in wish.locks:
            self.free[area.slices] = False
        self.floor: Grid = np.where(self.free, np.minimum(level.grid, low), level.grid)
        self.ceiling: Grid = np.where(self.free, np.maximum(level.grid, high), level.grid)

    @property
    def losing_health(self) -> int:
        """The starting health that no rival may survive."""
        return self.health if self.unique else self.health - 1

    def allowed(self, room: Room, wanted: int) -> int:
        """The least value at or above `wanted` that the room may take, or else its highest."""
        original: int = self.level.grid.item(room)
        if not self.free.item(room) or wanted == original:
            return original
        value = min(max(wanted, self.low), self.high)
        options = [option for option in (value, original) if option >= wanted]
        return min(options, default=max(value, original))

    def is_met(self, grid: Grid) -> bool:
        solution = solve(Level(grid.copy()))
        return (
            solution.min_health == self.health
            and (self.route is None or route_need(solution.level, self.route) == self.health)
            and (not self.unique or count_winning_routes(solution, cap=2) == 1)
        )

    def changes(self, grid: Grid) -> int:
        return int(np.count_nonzero(grid != self.level.grid))

    def bounds(self) -> tuple[int, int]:
        """Raising a room never harms a route, so the ceiling and the floor bound the health."""
        least = int(need_table(self.ceiling)[0, 0])
        if self.route is not None:
            least = route_need(Level(self.ceiling), self.route)
        return least, self._harshest.min_health or 0

    def check_in_reach(self) -> None:
        least, most = self.bounds()
        if self.health < least:
            raise Blocked(
                say("The level needs at least {health} health", health=least)
                if self.route is None
                else say("That route needs at least {health} health", health=least)
            )
        if self.health > most:
            raise Blocked(say("The level needs at most {health} health", health=most))
        if self.unique and self._rival_always_wins(self._harshest):
            raise Blocked(say("A second route always wins too"))
        if self.wish.grade:
            self._check_grade_in_reach()

    def _check_grade_in_reach(self) -> None:
        grade = None if self.free.any() else Analysis(self._harshest).grade
        if grade and grade != self.wish.grade:
            raise Blocked(say("The grade cannot change from {grade}", grade=GRADE_NAMES[grade]))
        if self.wish.grade == "fiendish" and self.ceiling.max() <= 0:
            raise Blocked(say("The route with the least damage always wins, as there is no orb"))
        # Each of its rooms must be higher than the way round it, so greed never leaves it.
        if self.unique and self.route and "RR" not in self.route and "DD" not in self.route:
            raise Blocked(say("A level is obvious if its only winning route turns in every room"))

    @cached_property
    def _harshest(self) -> Solution:
        return solve(Level(self.floor))

    def _rival_always_wins(self, harshest: Solution) -> bool:
        if self.health == harshest.min_health and (
            count_winning_routes(harshest, cap=2) > 1 or self.route not in (None, harshest.route)
        ):
            return True
        if self.route is None:
            return False
        # A rival that at its worst never falls behind the route at its best wins whenever it does.
        on_route = tuple(np.transpose(route_rooms(self.route)))
        diagonal = np.add.outer(np.arange(self.level.rows), np.arange(self.level.columns))
        lead = np.where(self.floor == WALL, WALL, self.floor - self.ceiling[on_route][diagonal])
        lead[on_route] = 0
        return bool(np.count_nonzero(arrival_table(lead, 1) >= need_table(lead)) > len(on_route[0]))


Reach = Callable[[Goal], Grid]
"""A short search for a grid that meets the goal. It raises Blocked or Exhausted."""


def check_wish(level: Level, wish: Wish) -> None:
    check_range(wish.low, wish.high)
    if wish.health is not None:
        check_health(wish.health)
    if wish.grade is not None:
        check_grade(wish.grade, level.rows, level.columns)
        _check_choices(level, wish.grade)
    for area in wish.locks:
        last = area.top + area.rows - 1, area.left + area.columns - 1
        if not (level.area.holds((area.top, area.left)) and level.area.holds(last)):
            raise Refusal(
                say(
                    "The lock {area} reaches outside the level, which covers {whole}",
                    area=area,
                    whole=level.area,
                )
            )
    if wish.route is not None:
        _check_route(level, wish.route)


def _check_choices(level: Level, grade: str) -> None:
    """The only route is also the richest, and without a dead end beside it the greedy one."""
    bare = np.where(level.grid == WALL, WALL, 0)
    entered = (arrival_table(bare, 1) > 0) & (bare != WALL)
    choices = entered & (need_table(bare) == 1) if grade == "fiendish" else entered
    if entered[-1, -1] and np.count_nonzero(choices) == level.rows + level.columns - 1:
        raise Impossible(
            say("The walls leave only one route, and tuning never moves a wall"),
            say("Remove a wall"),
        )


def _check_route(level: Level, route: str) -> None:
    if set(route) - {"R", "D"}:
        raise Refusal(
            say("{text} is not a route: use R for right and D for down", text=quoted(route))
        )
    if (route.count("R"), route.count("D")) != (level.columns - 1, level.rows - 1):
        raise Refusal(
            say_count(
                "The route {text} does not end at the princess: "
                "that takes {count} move right and {down} down",
                "The route {text} does not end at the princess: "
                "that takes {count} moves right and {down} down",
                level.columns - 1,
                text=quoted(route),
                down=level.rows - 1,
            )
        )
    for room in route_rooms(route):
        if level.grid[room] == WALL:
            raise Impossible(
                say(
                    "The route runs into the wall at {room}, and tuning never moves a wall",
                    room=address(*room),
                ),
                say("Remove that wall or choose another route"),
            )
