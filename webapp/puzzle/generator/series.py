"""A series of different levels, whose size and grade rise from the first to the last."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import generate
from webapp.puzzle.generator.recipe import Recipe, settled
from webapp.puzzle.level import Level
from webapp.puzzle.search.budget import AIMED_GRADES, NotFound, Progress, check_grade_name
from webapp.puzzle.search.dice import Dice

MAX_COUNT = 1_000
"""As many as the reader offers to choose from."""
USUAL_HEALTHS = 5, 15

_MOST_FAILURES = 3
_MOST_REPEATS = 200


@dataclass(frozen=True)
class Series:
    """It refuses when it is made if any of its levels is known to be impossible."""

    first: Recipe
    last: Recipe
    """Only its size and its grade count."""
    count: int
    seed: int

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_COUNT:
            raise Refusal(
                say("Ask for 1 to {limit} levels, not {number}", limit=MAX_COUNT, number=self.count)
            )
        for grade in self.first.grade, self.last.grade:
            if self.first.grade or self.last.grade:
                check_grade_name(grade or "")
        for recipe in dict.fromkeys(map(self.recipe, range(self.count))):
            settled(recipe, self.seed)

    def recipe(self, index: int) -> Recipe:
        """Each size and each grade gets an even share, and both ends are met.

        So seven levels from gentle to fiendish are 3 gentle, 2 tricky and 2 fiendish.
        """
        first, last = self.first, self.last
        rows = self._between(first.rows, last.rows, index)
        columns = self._between(first.columns, last.columns, index)
        grade = None
        if first.grade and last.grade:
            ends = AIMED_GRADES.index(first.grade), AIMED_GRADES.index(last.grade)
            grade = AIMED_GRADES[self._between(*ends, index)]
        return replace(first, rows=rows, columns=columns, grade=grade)

    def levels(
        self,
        is_taken: Callable[[Level], bool] = lambda _: False,
        start: int = 0,
        progress: Progress | None = None,
    ) -> Iterator[Level]:
        """From `start` on. None has the rooms of another, and none `is_taken`."""
        made: set[object] = set()

        def is_repeat(level: Level) -> bool:
            return _rooms(level) in made or is_taken(level)

        for index in range(start, self.count):
            level = self._unseen(index, is_repeat, progress)
            made.add(_rooms(level))
            yield level

    def _between(self, first: int, last: int, index: int) -> int:
        span = abs(last - first)
        if span < self.count:
            step = index * (span + 1) // self.count
        else:
            step = index * span // max(self.count - 1, 1)
        return first + (step if last > first else -step)

    def _unseen(
        self, index: int, is_repeat: Callable[[Level], bool], progress: Progress | None
    ) -> Level:
        """Each place has dice of its own, so that an interrupted series can go on."""
        dice, failures = Dice(self.seed * MAX_COUNT + index), 0
        for _ in range(_MOST_REPEATS):
            recipe = replace(self.recipe(index), seed=dice.roll(0, 2**40))
            try:
                level = generate(recipe, progress)
            except NotFound:
                if (failures := failures + 1) == _MOST_FAILURES:
                    raise
            else:
                if not is_repeat(level):
                    return level
        raise Refusal(
            say(
                "Level {number} would repeat another. Ask for fewer levels, or for larger ones",
                number=index + 1,
            )
        )


def _rooms(level: Level) -> object:
    return level.columns, level.grid.tobytes()
