"""What the generator is asked for, and which requests no level can meet."""

from dataclasses import dataclass

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import check_size, counted
from webapp.puzzle.search.budget import Impossible, check_health, check_range

MAX_GENERATED_SIDE = 100


@dataclass(frozen=True)
class Recipe:
    rows: int
    columns: int
    health: int
    low: int = -9
    high: int = 9
    trap_depth: int = 0
    """The least trap depth."""
    wall_share: float = 0.0
    """The share of all rooms that are walls, from 0 to 1."""
    seed: int | None = None

    @property
    def route_length(self) -> int:
        """How many rooms every route has."""
        return self.rows + self.columns - 1

    @property
    def walls(self) -> int:
        return round(self.wall_share * self.rows * self.columns)

    @property
    def has_rivals(self) -> bool:
        return self.rows > 1 and self.columns > 1

    @property
    def can_fool_greed(self) -> bool:
        """At 2 × 2 the one choice is between two rooms, and the higher is never the worse."""
        return self.has_rivals and self.rows * self.columns > 4

    def __str__(self) -> str:
        return f"{self.rows} × {self.columns} level with values from {self.low:,} to {self.high:,}"


PRESETS = {
    "easy": Recipe(4, 4, health=6, low=-5, high=5, trap_depth=1),
    "medium": Recipe(6, 6, health=10, trap_depth=4),
    "hard": Recipe(10, 10, health=15, trap_depth=10, wall_share=0.1),
}


def check_recipe(recipe: Recipe) -> None:
    """Refuse what is malformed, and what arithmetic alone proves impossible."""
    if max(recipe.rows, recipe.columns) > MAX_GENERATED_SIDE:
        raise Refusal(
            f"The generator's size limit is {MAX_GENERATED_SIDE} × {MAX_GENERATED_SIDE}: "
            "ask for fewer rows or columns"
        )
    check_size(recipe.rows, recipe.columns)
    if recipe.trap_depth < 0:
        raise Refusal("The trap depth cannot be negative")
    if not 0 <= recipe.wall_share <= 1:
        raise Refusal("The share of walls must be from 0 to 1")
    check_range(recipe.low, recipe.high)
    check_health(recipe.health)
    _check_health_in_reach(recipe)
    _check_space(recipe)


def _check_health_in_reach(recipe: Recipe) -> None:
    most = 1 - recipe.route_length * min(recipe.low, 0)
    least = 1 - recipe.route_length * min(recipe.high, 0)
    if recipe.has_rivals:
        if most == least:
            raise Impossible(
                f"every route of a {recipe} needs the same health, so none can lose",
                "Widen the value range, with a lowest value below 0",
            )
        most -= 1  # The rivals must need more.
    if recipe.health > most:
        raise Impossible(
            f"the one winning route of a {recipe} needs at most {most:,} health",
            "Ask for less health, a lower lowest value or a larger size",
        )
    if recipe.health < least:
        raise Impossible(
            f"a {recipe} needs at least {least:,} health",
            "Ask for more health, a higher highest value or a smaller size",
        )


def _check_space(recipe: Recipe) -> None:
    size = f"a {recipe.rows} × {recipe.columns} level"
    # A trap holds neither the knight's room nor, as he dies, the princess's.
    deepest = recipe.route_length - 2 if recipe.has_rivals else 0
    if recipe.trap_depth > deepest:
        raise Impossible(
            f"the trap depth of {size} is at most {deepest}",
            "Ask for less trap depth or a larger size",
        )
    # A rival needs a room of its own; one that fools the greedy knight needs two.
    open_rooms = recipe.route_length + recipe.has_rivals + recipe.can_fool_greed
    most_walls = recipe.rows * recipe.columns - open_rooms
    if recipe.walls > most_walls:
        raise Impossible(
            f"{size} has space for at most {counted(most_walls, 'wall')} beside its routes",
            "Ask for fewer walls or a larger size",
        )
