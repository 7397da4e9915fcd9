"""The generator's first step: a route that takes exactly the health asked for."""

from itertools import pairwise

from webapp.puzzle.generator.recipe import Recipe
from webapp.puzzle.search.dice import Dice


def random_route(recipe: Recipe, dice: Dice) -> str:
    """Straight runs of random lengths, with no more corners than the health can pay for."""
    moves = {"R": recipe.columns - 1, "D": recipe.rows - 1}
    if not recipe.has_rivals:
        return "R" * moves["R"] + "D" * moves["D"]
    first, second = dice.shuffled("RD")
    most = min(2 * moves[first] - 1, 2 * moves[second])
    corners = 1 + dice.roll(0, most // 2) + dice.roll(0, (most - 1) // 2)
    affordable = 1 - recipe.health - recipe.route_length * recipe.low
    if corners > affordable:
        corners = dice.roll(1, affordable)
    runs = [""] * (corners + 1)
    runs[0::2] = _runs(first, moves[first], corners // 2 + 1, dice)
    runs[1::2] = _runs(second, moves[second], (corners + 1) // 2, dice)
    return "".join(runs)


def route_values(recipe: Recipe, route: str, dice: Dice) -> list[int]:
    """Values that keep the knight alive and bring him to the princess with 1 health.

    With no health to spare, a detour loses if it is at all worse than the stretch it replaces.
    Every detour skips a corner, so with corners above the lowest value all can be made to lose.
    """
    if recipe.low >= 0:
        return [dice.roll(recipe.low, recipe.high) for _ in range(recipe.route_length)]
    floors = [recipe.low] * recipe.route_length
    for step, (before, after) in enumerate(pairwise(route), 1):
        floors[step] += before != after
    values = []
    health, worst_rest = recipe.health, sum(floors)
    for step, floor in enumerate(floors):
        rest = recipe.route_length - step - 1
        worst_rest -= floor
        least = max(floor, 1 - health, 1 - health - rest * recipe.high)
        most = min(recipe.high, 1 - health - worst_rest)
        value = min(max(_drifting_value(recipe, health, step, dice), least), most)
        values.append(value)
        health += value
    return values


def wandering_values(recipe: Recipe, dice: Dice) -> list[int]:
    """Values that first leave him with 1 health at a random step. They may fail to.

    His health stays within a few blows of that, so that rivals can still be made to die.
    """
    blow, last = -recipe.low, recipe.route_length - 1
    earliest = min((recipe.health + 1) // blow, last)
    # Early ones fail more often, so they are tried more often.
    bottleneck = dice.roll(earliest, dice.pick((last, dice.roll(earliest, last))))
    healths = [recipe.health]
    for step in range(recipe.route_length):
        steps_left = bottleneck - step
        if steps_left > 0:
            reserve = min(blow * (steps_left + 1) // 2, 2 * blow)
            planned = recipe.health * steps_left // (bottleneck + 1) + reserve
            least, most = 2, min(planned, 1 + blow * steps_left)
        else:
            least, most = 1, 3 * blow // 2 if steps_left else 1
        ends = (min(max(end - healths[-1], recipe.low), recipe.high) for end in (least, most))
        healths.append(healths[-1] + dice.roll(*ends))
    return [after - before for before, after in pairwise(healths)]


def _drifting_value(recipe: Recipe, health: int, step: int, dice: Dice) -> int:
    """As wide a roll as the range allows, around the value that spends his health evenly."""
    rooms_left = recipe.route_length - step
    planned = 1 + (recipe.health - 1) * rooms_left // recipe.route_length
    # Left to wander, his health would build up a reserve that keeps every rival alive.
    reserve = max(health - planned + recipe.low, 0)
    mean = (1 - health) / rooms_left - reserve / 3
    spread = max(min(mean - recipe.low, recipe.high - mean), 0) + 0.5
    return round(mean + spread * (2 * dice.fraction() - 1))


def _runs(move: str, total: int, count: int, dice: Dice) -> list[str]:
    cuts = sorted(dice.shuffled(range(1, total))[: count - 1])
    return [move * (end - start) for start, end in pairwise([0, *cuts, total])]
