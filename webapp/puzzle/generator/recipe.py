"""What the generator is asked for, and which requests no level can meet."""

import re
from dataclasses import dataclass, replace

from webapp.language import say, say_count, say_in, sentences, translated
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, check_size, size_of
from webapp.puzzle.plain_text import plain_text
from webapp.puzzle.search.budget import Impossible, check_grade, check_health, check_range
from webapp.puzzle.search.dice import Dice

MAX_GENERATED_SIDE = 100

_HEALTH = r"[+-]?(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,40})"
_HEALTHS = re.compile(
    rf"({_HEALTH})(?: *(?:\.\.\.?|。。。?|…+|--?|[~〜至到]|to) *({_HEALTH}))?", re.I
)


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
    grade: str | None = None
    most_health: int | None = None
    """With this, the minimum health is drawn from `health` to `most_health`."""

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

    @property
    def size(self) -> str:
        return size_of(self.rows, self.columns)

    def impossible(self, cause: str, advice: str) -> Impossible:
        """For a cause that follows from the size and the range of values."""
        limits = say(
            "The size is {size}, and values run from {low} to {high}.",
            size=self.size,
            low=self.low,
            high=self.high,
        )
        return Impossible(cause, sentences(limits, advice))


PRESETS = {
    "easy": Recipe(4, 4, health=6, low=-5, high=5, trap_depth=1),
    "medium": Recipe(6, 6, health=10, trap_depth=4),
    "hard": Recipe(10, 10, health=15, trap_depth=10, wall_share=0.1),
}


def range_text(least: int, most: int) -> str:
    return say_in("a range of numbers in a field", "{least} to {most}", least=least, most=most)


def parse_healths(text: str) -> tuple[int, int]:
    """The ends of `7`, `5 to 15`, `5..15`, `5-15`, `5~15` or `5至15`, or of a `range_text`."""
    plain = plain_text(text).strip()
    if match := _HEALTHS.fullmatch(plain):
        return _number(match[1]), _number(match[2] or match[1])
    # A language that has been added since may write a range in a way of its own.
    match [_number(end) for end in re.findall(_HEALTH, plain)]:
        case [least, most] if plain == plain_text(translated(range_text(least, most))):
            return least, most
    raise Refusal(
        say("{text} is not a number such as 7, or a range such as 5 to 15", text=quoted(text))
    )


def _number(text: str) -> int:
    return int(text.replace(",", ""))


def settled(recipe: Recipe, seed: int) -> Recipe:
    """With one health. Refuses what is malformed, and what arithmetic alone proves impossible."""
    if max(recipe.rows, recipe.columns) > MAX_GENERATED_SIDE:
        raise Refusal(
            say(
                "The size limit for a generated level is {size}. Ask for fewer rows or columns",
                size=size_of(MAX_GENERATED_SIDE, MAX_GENERATED_SIDE),
            )
        )
    check_size(recipe.rows, recipe.columns)
    if recipe.trap_depth < 0:
        raise Refusal(say("The trap depth cannot be negative"))
    if not 0 <= recipe.wall_share <= 1:
        raise Refusal(say("The share of walls must be from 0 to 1"))
    check_range(recipe.low, recipe.high)
    check_health(recipe.health)
    if recipe.grade is not None:
        check_grade(recipe.grade, recipe.rows, recipe.columns)
    if recipe.grade == "fiendish" and recipe.high < 1:
        raise Impossible(
            say("Without orbs, the route with the highest total always wins"),
            say("Set the highest value above 0"),
        )
    least, most = _healths_in_reach(recipe)
    _check_space(recipe)
    # Dice of its own, or the health would tell how the route begins.
    return replace(recipe, health=Dice(~seed).roll(least, most), most_health=None)


def _healths_in_reach(recipe: Recipe) -> tuple[int, int]:
    most_wanted = recipe.health if recipe.most_health is None else recipe.most_health
    if most_wanted < recipe.health:
        swapped = range_text(most_wanted, recipe.health)
        raise Refusal(say("Give the lower health first: {range}", range=swapped))
    most = 1 - recipe.route_length * min(recipe.low, 0)
    least = 1 - recipe.route_length * min(recipe.high, 0)
    if recipe.has_rivals:
        if most == least:
            raise recipe.impossible(
                say("Every route needs the same health, so none can lose"),
                say("Widen the value range, with a lowest value below 0"),
            )
        most -= 1  # The rivals must need more.
    if recipe.health > most:
        raise recipe.impossible(
            say("The winning route can need at most {health} health", health=most),
            say("Ask for less health, stronger demons (the lowest value) or a larger size")
            if recipe.low > -MAX_VALUE
            else say("Ask for less health or a larger size"),
        )
    if most_wanted < least:
        raise recipe.impossible(
            say("The level needs at least {health} health", health=least),
            say("Ask for more health, weaker demons (the highest value) or a smaller size"),
        )
    return max(least, recipe.health), min(most, most_wanted)


def _check_space(recipe: Recipe) -> None:
    # A trap holds neither the knight's room nor, as he dies, the princess's.
    deepest = recipe.route_length - 2 if recipe.has_rivals else 0
    if recipe.trap_depth > deepest:
        raise Impossible(
            say("At {size} the trap depth is at most {depth}", size=recipe.size, depth=deepest),
            say("Ask for less trap depth or a larger size"),
        )
    # A rival needs a room of its own; one that fools the greedy knight needs two.
    open_rooms = recipe.route_length + recipe.has_rivals + recipe.can_fool_greed
    most_walls = recipe.rows * recipe.columns - open_rooms
    if recipe.walls > most_walls:
        raise Impossible(
            say_count(
                "At {size} there is space for at most {count} wall beside the routes",
                "At {size} there is space for at most {count} walls beside the routes",
                most_walls,
                size=recipe.size,
            ),
            say("Ask for fewer walls or a larger size"),
        )
