"""The generator's second step: fill the other rooms without letting any rival win.

They start at the lowest value, where every rival loses. A sweep then visits each room knowing the
most health that reaches it and the need beyond it, and so the highest value that is still safe.
"""

from collections.abc import Callable

import numpy as np

from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis.survival import DEAD, onward_table
from webapp.puzzle.generator.recipe import Recipe
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.solver import need_table, route_rooms

Choose = Callable[[Room, int, int], int]
"""Picks a room's value, given the room, its value so far and the highest that is safe."""

_REROLLS = 8
_MOST_LIFTS = 12
_LIFTED_SHARE = 0.4

# How far the route's mean value may be above the other rooms', as a share of the value range.
_DISGUISE = 0.09


class Furnishing:
    def __init__(
        self, recipe: Recipe, route: str, values: list[int], dice: Dice, budget: Budget
    ) -> None:
        self._recipe, self._route, self._dice, self._budget = recipe, route, dice, budget
        self._planted = dict(zip(route_rooms(route), values, strict=True))
        self._floors: dict[Room, int] = {}
        self.rows = [
            [self._planted.get((row, column), recipe.low) for column in range(recipe.columns)]
            for row in range(recipe.rows)
        ]

    def lay_trap(self) -> bool:
        """Keep a knight alive for the trap depth after a wrong turn; False if he dies sooner."""
        trap = self._random_trap()
        kind = set(trap)
        self._sweep(lambda room, value, safe: safe if room in kind else value)
        healths = [self._recipe.health]
        for row, column in trap:
            healths.append(healths[-1] + self.rows[row][column])
        if min(healths) < 1:
            return False
        # What he does not need is given back at random, or the trap would be a row of orbs.
        own_rooms = [step for step, room in enumerate(trap) if room not in self._planted]
        for step in self._dice.shuffled(own_rooms):
            row, column = trap[step]
            value, spare = self.rows[row][column], min(healths[step + 1 :]) - 1
            cut = self._dice.roll(0, min(spare, value - self._recipe.low))
            self._floors[row, column] = self.rows[row][column] = value - cut
            healths[step + 1 :] = [health - cut for health in healths[step + 1 :]]
        return True

    def reroll(self) -> None:
        """The top of the roll rises slowly, or the first rooms would take all the slack."""
        low, high = self._recipe.low, self._recipe.high
        for turn in range(1, _REROLLS + 1):
            self._reroll_up_to(min(low + (high - low + 1) * turn // (_REROLLS - 2), high))

    def disguise(self) -> None:
        """Raise other rooms until the route no longer stands out as a corridor of kind ones."""
        recipe, dice = self._recipe, self._dice

        def lift(room: Room, value: int, safe: int) -> int:
            if dice.fraction() > _LIFTED_SHARE:
                return value
            return max(value, min(dice.roll(recipe.low, recipe.high), safe))

        on_route = sum(self._planted.values())
        others = recipe.rows * recipe.columns - recipe.route_length
        for _ in range(_MOST_LIFTS):
            gap = on_route / recipe.route_length - (sum(map(sum, self.rows)) - on_route) / others
            if gap <= _DISGUISE * (recipe.high - recipe.low):
                return
            self._sweep(lift)

    def _reroll_up_to(self, top: int) -> None:
        def roll(room: Room, value: int, safe: int) -> int:
            floor = self._floors.get(room, self._recipe.low)
            return self._dice.roll(floor, max(min(top, safe), floor))

        self._sweep(roll)

    def _random_trap(self) -> list[Room]:
        """The rooms from A1 to the end of a walk that leaves the route and may rejoin it."""
        recipe, route = self._recipe, self._route
        last_choice = len(route.rstrip(route[-1])) - 1
        turn = self._dice.roll(0, min(last_choice, len(route) - 1 - recipe.trap_depth))
        moves = route[:turn] + ("D" if route[turn] == "R" else "R")
        rest = "R" * (recipe.columns - 1 - moves.count("R"))
        rest += "D" * (recipe.rows - 1 - moves.count("D"))
        return route_rooms(moves + "".join(self._dice.shuffled(rest)[: recipe.trap_depth - 1]))

    def _sweep(self, choose: Choose) -> None:
        """Changing a room leaves the needs of all rooms that are still to come as they were."""
        recipe = self._recipe
        self._budget.spend(recipe.rows * recipe.columns + 4 * recipe.route_length + 20)
        onward = onward_table(need_table(np.array(self.rows, np.int32))).tolist()
        above = [recipe.health] + [DEAD] * (recipe.columns - 1)
        for row, values in enumerate(self.rows):
            health = DEAD
            for column, needed in enumerate(onward[row]):
                health = max(health, above[column])
                if (row, column) not in self._planted:
                    safe = min(needed - health - 1, recipe.high)
                    values[column] = choose((row, column), values[column], safe)
                health += values[column]
                above[column] = health = health if health > 0 else DEAD
