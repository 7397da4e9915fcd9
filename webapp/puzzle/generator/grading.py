"""What a grade adds to the generator's steps: a route without tells, and the climb."""

from math import inf

from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.shortcuts import BLOCKED, Strip
from webapp.puzzle.generator.furnishing import Furnishing
from webapp.puzzle.generator.recipe import Recipe
from webapp.puzzle.generator.route import random_route, wandering_values
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.climb import Aim, Climb
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.search.stacks import pass_cost
from webapp.puzzle.solver import solve

_MOST_WANDERINGS = 10
_FARTHEST_SIGHT = 5

# A climb goes on while each stretch of steps leaves at most this share of its distance.
_STRETCH = 200
_PACE = 0.75


def untelling(recipe: Recipe, dice: Dice, budget: Budget) -> Furnishing | None:
    """A planted route that need not end on 1 health; None if the recipe hardly allows one."""
    # Of two routes the more winding: players try the edges first.
    routes = random_route(recipe, dice), random_route(recipe, dice)
    route = max(routes, key=lambda moves: moves.count("RD") + moves.count("DR"))
    for _ in range(_MOST_WANDERINGS):
        rooms = Furnishing(recipe, route, wandering_values(recipe, dice), dice, budget)
        if _sole_winner(Level.from_rows(rooms.rows), recipe, budget) == route:
            return rooms
    return None


def climbed(level: Level, recipe: Recipe, grade: str, dice: Dice, budget: Budget) -> Level:
    """As near to the grade as it soon gets. Starting afresh is quicker than waiting for luck."""
    if (route := _sole_winner(level, recipe, budget)) is None:
        return level
    aim = Aim(grade, recipe.health, route, True, level.grid != WALL, recipe.low, recipe.high)
    climb, before = Climb(level.grid, aim, dice, budget), inf
    while 0 < climb.distance <= _PACE * before:
        before = climb.distance
        for _ in range(_STRETCH):
            if climb.distance:
                climb.take(climb.random_change(), climb.distance)
    return level.with_grid(climb.grid)


def falls_to_foresight(level: Level, health: float) -> bool:
    """Whether he wins by heading for the most health that he can have alive a few rooms on.

    The grade does not know this player, who would win about three fiendish levels in ten.
    """
    strip = Strip.of(level.grid)
    values, last = strip.padded(strip.values), len(strip.values) - 1
    sight = min(strip.route_length // 3, _FARTHEST_SIGHT)

    def outlook(place: int, health: float, rooms: int) -> float:
        health += values[place]
        if health < 1:
            return BLOCKED
        if rooms <= 1 or place == last:
            return health
        return max(outlook(place + step, health, rooms - 1) for step in (1, strip.down))

    place = 0
    while (health := health + values[place]) > 0 and place != last:
        right, below = (outlook(place + step, health, sight) for step in (1, strip.down))
        place += 1 if right >= below else strip.down
    return health > 0


def _sole_winner(level: Level, recipe: Recipe, budget: Budget) -> str | None:
    budget.spend(2 * pass_cost(level.grid) + level.size)
    solution = solve(level)
    fits = solution.min_health == recipe.health and Analysis(solution).unique
    return solution.route if fits else None
