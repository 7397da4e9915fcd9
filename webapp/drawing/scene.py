"""What a part of a level looks like, as SVG path data in units of one room.

The page's layers and the pictures are all drawn from this, through templates/scene.html.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.drawing.shading import SHADE_NAMES, scale_of, shades
from webapp.puzzle.addresses import Area, Room
from webapp.puzzle.level import Level
from webapp.puzzle.solver import route_rooms
from webapp.puzzle.values import value_text

_ARROWS = {"R": "M{x}.91 {y}.38l.19.12-.19.12z", "D": "M{x}.38 {y}.91l.12.19.12-.19z"}
_room_text = lru_cache(maxsize=4096)(value_text)


class Badges(NamedTuple):
    """His health after each room, in its top-right corner."""

    pills: str
    labels: str
    """SVG text elements."""


class Trail(NamedTuple):
    """A route: a line, arrowheads at the doors, and a plate under each number on it."""

    line: str
    arrows: str
    plates: str
    badge_groups: dict[str, Badges]
    """By kind: alive, bottleneck or dead."""


@dataclass(frozen=True)
class Scene:
    """The origin is the top-left corner of `area`."""

    level: Level
    area: Area

    @cached_property
    def texts(self) -> list[list[str]]:
        grid = self.level.grid[self.area.slices]
        return [list(map(_room_text, row)) for row in grid.tolist()]

    @cached_property
    def scale(self) -> int:
        return scale_of(self.level.grid)

    @cached_property
    def shades(self) -> NDArray[np.uint8]:
        return shades(self.level.grid[self.area.slices], self.scale)

    @property
    def floors(self) -> dict[str, str]:
        """For each shade's name, its rooms."""
        return {name: self.squares(self.shades == shade) for shade, name in enumerate(SHADE_NAMES)}

    def floors_where(self, chosen: NDArray[np.bool_]) -> dict[str, str]:
        return {
            SHADE_NAMES[shade]: self.squares(chosen & (self.shades == shade))
            for shade in set(self.shades[chosen].tolist())
        }

    @property
    def knight(self) -> tuple[int, int] | None:
        return self.place((0, 0))

    @property
    def princess(self) -> tuple[int, int] | None:
        return self.place((self.level.rows - 1, self.level.columns - 1))

    def place(self, room: Room) -> tuple[int, int] | None:
        """A room's x and y, if it is in the scene."""
        area = self.area
        return (room[1] - area.left, room[0] - area.top) if area.holds(room) else None

    def squares(self, chosen: NDArray[np.bool_]) -> str:
        """The rooms of the area for which `chosen` is true."""
        return "".join(_square_paths(self.area.rows, self.area.columns)[chosen].tolist())

    def trail(self, moves: str, health: list[int] | None = None) -> Trail:
        """`health` is his health after each room; it may stop early."""
        top, left, rows, columns = self.area
        texts, arrows, plates = self.texts, [], []
        badges: dict[str, list[Badges]] = {}
        moves = moves[: top + left + rows + columns]
        for step, (row, column) in enumerate(route_rooms(moves)):
            x, y = column - left, row - top
            if 0 <= x < columns and 0 <= y < rows:
                plates.append(_plate(x, y, len(texts[y][x])))
                if step < len(moves):
                    arrows.append(_arrow(x, y, moves[step]))
                if health and step < len(health):
                    after = health[step]
                    kind = "alive" if after > 1 else "bottleneck" if after == 1 else "dead"
                    badges.setdefault(kind, []).append(_badge(x, y, after))
        groups = {
            kind: Badges(*map("".join, zip(*group, strict=True))) for kind, group in badges.items()
        }
        return Trail(self.line(moves), "".join(arrows), "".join(plates), groups)

    def line(self, moves: str) -> str:
        runs = [f"{'h' if run[0] == 'R' else 'v'}{len(run)}" for run in re.findall("R+|D+", moves)]
        return f"M{0.5 - self.area.left} {0.5 - self.area.top}{''.join(runs)}"


def short_number(number: int) -> str:
    """At most four characters, for a badge: 1234, 12k, 3.4M."""
    if number < 10_000:
        return str(number)
    size = float(number)
    for unit in "kMGT":  # noqa: B007
        size /= 1000
        if size < 999.5:
            break
    return f"{size:.{int(size < 9.95)}f}{unit}"


@lru_cache(maxsize=4096)
def _plate(x: int, y: int, characters: int) -> str:
    half = min(0.08 * (characters - 1), 0.2)
    return f"M{x + 0.5 - half:.2f} {y}.5h{2 * half:.2f}"


@lru_cache(maxsize=4096)
def _arrow(x: int, y: int, move: str) -> str:
    return _ARROWS[move].format(x=x, y=y)


@lru_cache(maxsize=4096)
def _badge(x: int, y: int, health: int) -> Badges:
    label = short_number(health) if health > 0 else "×"
    length = 0.11 * (len(label) - 1)
    text = f'<text x="{x + 0.83 - length / 2:.3f}" y="{y}.17" dy=".36em">{label}</text>'
    return Badges(f"M{x}.83 {y}.17h-{length:.2f}", text)


@lru_cache(maxsize=32)
def _square_paths(rows: int, columns: int) -> NDArray[np.object_]:
    squares = [[f"M{x} {y}h1v1h-1z" for x in range(columns)] for y in range(rows)]
    return np.array(squares, dtype=object)
