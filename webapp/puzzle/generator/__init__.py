"""Make a level that is a good puzzle: one winning route, rivals that lose, and greed punished."""

import secrets
from itertools import count

import numpy as np

from webapp.language import say, say_in
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.generator.furnishing import Furnishing
from webapp.puzzle.generator.grading import climbed, falls_to_foresight, untelling
from webapp.puzzle.generator.recipe import MAX_GENERATED_SIDE, PRESETS, Recipe, settled
from webapp.puzzle.generator.route import random_route, route_values
from webapp.puzzle.level import MAX_VALUE, WALL, Level
from webapp.puzzle.search.budget import Budget, Exhausted, NotFound, Progress, suggestion
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.search.stacks import (
    MAX_ENUMERATED_ROOMS,
    every_grid,
    has_one_winner,
    need_tables,
    pass_cost,
)
from webapp.puzzle.solver import route_rooms, solve

__all__ = ["MAX_GENERATED_SIDE", "PRESETS", "Recipe", "generate", "random_seed"]

_WORK = 1_500_000
_SECONDS = 3.5
_GRADED_WORK = 6_000_000
_GRADED_SECONDS = 4.5

# After this many failures, a recipe that allows few enough levels has every one of them tried.
_ATTEMPTS_BEFORE_ENUMERATING = 100


def random_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def generate(recipe: Recipe, progress: Progress | None = None) -> Level:
    """A level that the solver has checked against `recipe`, or Impossible, or NotFound."""
    seed = random_seed() if recipe.seed is None else recipe.seed
    recipe = settled(recipe, seed)
    limits = (_GRADED_WORK, _GRADED_SECONDS) if recipe.grade else (_WORK, _SECONDS)
    budget = Budget(*limits, progress)
    try:
        return _search(recipe, Dice(seed), budget)
    except Exhausted:
        raise NotFound(_advice(recipe)) from None
    finally:
        budget.finish()


def _search(recipe: Recipe, dice: Dice, budget: Budget) -> Level:
    attempts = count()
    while (level := _attempt(recipe, dice, budget)) is None:
        if next(attempts) == _ATTEMPTS_BEFORE_ENUMERATING and _can_enumerate(recipe):
            return _enumerate(recipe, budget)
    return level


def _attempt(recipe: Recipe, dice: Dice, budget: Budget) -> Level | None:
    budget.spend(20 + 6 * recipe.route_length)
    rooms = untelling(recipe, dice, budget) if recipe.grade else None
    if not rooms:
        route = random_route(recipe, dice)
        rooms = Furnishing(recipe, route, route_values(recipe, route, dice), dice, budget)
    if recipe.trap_depth and not rooms.lay_trap():
        return None
    if recipe.has_rivals:
        rooms.reroll()
        rooms.disguise()
    level = _with_walls(Level.from_rows(rooms.rows), recipe.walls, dice)
    if recipe.grade:
        level = climbed(level, recipe, recipe.grade, dice, budget)
        if recipe.grade == "fiendish" and falls_to_foresight(level, recipe.health):
            return None
    return level if _is_good(level, recipe, budget) else None


def _with_walls(level: Level, walls: int, dice: Dice) -> Level:
    """Walls only take routes away, so they may go anywhere but on the routes that matter."""
    if not walls:
        return level
    analysis = Analysis(solve(level))
    routes = analysis.solution.route, analysis.greedy.route, analysis.trap.route
    taken = [set(route_rooms(route or "")) for route in routes]
    rooms = dice.shuffled(np.ndindex(level.rows, level.columns))
    rooms.sort(key=lambda room: [room in route for route in taken])
    grid = level.grid.copy()
    for room in rooms[:walls]:
        grid[room] = WALL
    return level.with_grid(grid)


def _is_good(level: Level, recipe: Recipe, budget: Budget) -> bool:
    budget.spend(4 * pass_cost(level.grid))
    analysis = Analysis(solve(level))
    return (
        analysis.solution.min_health == recipe.health
        and analysis.unique
        and (analysis.runner_up is not None or not recipe.has_rivals)
        and ((analysis.greedy.health or 0) > recipe.health or not recipe.can_fool_greed)
        and (not recipe.grade or analysis.grade == recipe.grade)
        and (not recipe.trap_depth or analysis.trap.depth >= recipe.trap_depth)
    )


def _can_enumerate(recipe: Recipe) -> bool:
    rooms = recipe.rows * recipe.columns
    values = recipe.high - recipe.low + 1 + bool(recipe.walls)
    return bool(rooms * values ** min(rooms, 64) <= MAX_ENUMERATED_ROOMS)


def _enumerate(recipe: Recipe, budget: Budget) -> Level:
    values = tuple(range(recipe.low, recipe.high + 1))
    rooms = [(row, column) for row in range(recipe.rows) for column in range(recipe.columns)]
    choices = dict.fromkeys(rooms, values)
    if recipe.walls:
        choices |= dict.fromkeys(rooms[1:-1], (*values, WALL))
    for stack in every_grid(Level.blank(recipe.rows, recipe.columns).grid, choices, budget):
        need = need_tables(stack)
        fits = (need[0, 0] == recipe.health) & has_one_winner(stack, need, recipe.health)
        fits &= (stack == WALL).sum(axis=(0, 1)) == recipe.walls
        for index in np.flatnonzero(fits):
            if _is_good(level := Level(stack[..., index]), recipe, budget):
                return level
    raise recipe.impossible(say("No good puzzle has this minimum health"), _advice(recipe))


def _advice(recipe: Recipe) -> str:
    can_widen = recipe.high - recipe.low < 2 * MAX_VALUE
    ways = {
        say_in("something to try", "less trap depth"): recipe.trap_depth,
        say_in("something to try", "fewer walls"): recipe.walls,
        say_in("something to try", "another grade"): recipe.grade,
        say_in("something to try", "a wider value range"): can_widen,
        say_in("something to try", "another minimum health"): True,
        say_in("something to try", "another size"): True,
    }
    return suggestion([way for way, may_help in ways.items() if may_help])
