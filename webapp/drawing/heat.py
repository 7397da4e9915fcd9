"""Where players' knights died and first went wrong, as a layer over a scene."""

from collections import Counter
from typing import NamedTuple

from webapp.drawing.scene import Scene, short_number
from webapp.puzzle.addresses import Area, Room
from webapp.puzzle.level import Level

DEGREES = 4


class Spot(NamedTuple):
    x: int
    y: int
    label: str
    degree: int
    """From 1 to DEGREES, which the level's hottest room has."""


class Heat(NamedTuple):
    """Counts by place, a room's index row by row."""

    deaths: Counter[int]
    wrong_turns: Counter[int]

    def spots(self, scene: Scene) -> dict[str, list[Spot]]:
        return {"death": _spots(self.deaths, scene), "wrong": _spots(self.wrong_turns, scene)}

    def scene(self, level: Level, side: int) -> Scene:
        """The whole of a small level, or the part of a large one around its hottest room."""
        (row, column), _ = [*hottest(self.deaths + self.wrong_turns, level), ((0, 0), 0)][0]
        rows, columns = min(level.rows, side), min(level.columns, side)
        top = min(max(row - side // 2, 0), level.rows - rows)
        left = min(max(column - side // 2, 0), level.columns - columns)
        return Scene(level, Area(top, left, rows, columns))


def hottest(counts: Counter[int], level: Level, most: int = 3) -> list[tuple[Room, int]]:
    return [(divmod(place, level.columns), count) for place, count in counts.most_common(most)]


def _spots(counts: Counter[int], scene: Scene) -> list[Spot]:
    most = max(counts.values(), default=1)
    return [
        Spot(*at, short_number(count), -(-count * DEGREES // most))
        for place, count in counts.items()
        if (at := scene.place(divmod(place, scene.level.columns)))
    ]
