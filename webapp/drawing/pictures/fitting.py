"""A level fitted into a box, with as much detail as its rooms have space for."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from webapp.drawing.scene import Scene, Trail
from webapp.drawing.shading import SHADE_NAMES, bitmap_url, shades
from webapp.puzzle.addresses import column_name
from webapp.puzzle.level import Level
from webapp.puzzle.solver import Solution

# All lengths are in pixels.
_SMALLEST_TILE = 24
_SMALLEST_ROOM_FOR_BADGES = 40
_SMALLEST_TYPE = 7
_THINNEST_BOARD = 24


def type_size(length: int) -> float:
    """In rooms, for a number of so many characters, as `number` in templates/scene.html sets it."""
    return min(0.36, 1.35 / length)


@dataclass(frozen=True)
class Drawing:
    """What templates/pictures/_board.html draws. With a solution, it shows the route."""

    level: Level
    room: float
    """The side of a room."""
    solution: Solution | None = None

    @classmethod
    def fitted(
        cls, level: Level, solution: Solution | None, *, box: tuple[int, int], largest_room: int
    ) -> "Drawing":
        room = min(box[0] / level.columns, box[1] / level.rows, largest_room)
        # Whole pixels keep the edges of rooms sharp.
        return cls(level, int(room) if room >= 2 else room, solution)

    @property
    def width(self) -> int:
        return max(round(self.room * self.level.columns), _THINNEST_BOARD)

    @property
    def height(self) -> int:
        return max(round(self.room * self.level.rows), _THINNEST_BOARD)

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.level, self.level.area)

    @property
    def has_tiles(self) -> bool:
        """Otherwise the rooms are the pixels of `bitmap`."""
        return self.room >= _SMALLEST_TILE

    @cached_property
    def has_numbers(self) -> bool:
        if not self.has_tiles:
            return False
        longest = max(len(text) for row in self.scene.texts for text in row)
        return self.room * type_size(longest) >= _SMALLEST_TYPE

    @property
    def has_badges(self) -> bool:
        return self.has_numbers and self.room >= _SMALLEST_ROOM_FOR_BADGES

    @property
    def column_names(self) -> list[str]:
        return [column_name(column) for column in range(self.level.columns)]

    @property
    def shade_rows(self) -> list[list[str]]:
        numbers = shades(self.level.grid, self.scene.scale).tolist()
        return [[SHADE_NAMES[number] for number in row] for row in numbers]

    @property
    def trail(self) -> Trail | None:
        solution = self.solution
        if not solution or solution.route is None:
            return None
        return self.scene.trail(solution.route, solution.health if self.has_badges else None)

    @property
    def bitmap(self) -> str:
        """A pixel for each room, as a data URL."""
        numbers = [shades(rows, self.scene.scale) for rows in np.array_split(self.level.grid, 16)]
        return bitmap_url(np.concatenate(numbers))

    @property
    def route_points(self) -> str:
        """The route over the bitmap, whose rooms are not square if the board was thickened."""
        across, down = self.width / self.level.columns, self.height / self.level.rows
        rooms = self.solution.rooms if self.solution else []
        return " ".join(f"{(x + 0.5) * across:.1f},{(y + 0.5) * down:.1f}" for y, x in rooms)
