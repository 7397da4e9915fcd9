"""What a part of a level looks like, as SVG path data in units of one room.

The page's layers and the pictures are all drawn from this, through templates/scene.html.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.drawing.shading import SHADE_NAMES, STEPS, shades
from webapp.puzzle.addresses import Area, Room
from webapp.puzzle.level import Level
from webapp.puzzle.solver import route_rooms
from webapp.puzzle.values import value_text

_room_text = lru_cache(maxsize=4096)(value_text)


class Badges(NamedTuple):
    """His health after each room, in its top-right corner, in hundredths of a room."""

    marks: str
    """The line under a bottleneck, or the disc where he dies."""
    labels: str
    """SVG text elements."""


class Trail(NamedTuple):
    """A route, drawn as a corridor so that it keeps clear of every number."""

    outline: str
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
        """The same as `scale_of` its grid, without a pass over a level that was just edited."""
        return max(self.level.largest, STEPS)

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
        badges: dict[str, list[Badges]] = {}
        moves = moves[: top + left + rows + columns]
        for (row, column), after in zip(route_rooms(moves), health or (), strict=False):
            x, y = column - left, row - top
            if 0 <= x < columns and 0 <= y < rows:
                kind = "alive" if after > 1 else "bottleneck" if after == 1 else "dead"
                badges.setdefault(kind, []).append(_badge(x, y, after))
        groups = {
            kind: Badges(*map("".join, zip(*group, strict=True))) for kind, group in badges.items()
        }
        return Trail(self.outline(moves), groups)

    def line(self, moves: str) -> str:
        """Through the middles of the rooms, for a drawing without numbers."""
        return f"M{0.5 - self.area.left} {0.5 - self.area.top}{_runs(moves)}"

    def outline(self, moves: str) -> str:
        """Out along the top-right corners of the rooms, and back along the bottom-left ones."""
        start = f"M{-self.area.left} {-self.area.top}m.03.03"
        return f"{start}h.94{_runs(moves)}v.94h-.94{_runs(moves[::-1], '-')}z"


def corner(level: Level, side: int) -> Scene:
    """The whole of a small level, or the knight's corner of a large one."""
    return Scene(level, Area(0, 0, min(level.rows, side), min(level.columns, side)))


@lru_cache(maxsize=64)
def _runs(moves: str, sign: str = "") -> str:
    """Many edits leave the route as it was, and the overview draws all of it every time."""
    runs = re.findall("R+|D+", moves)
    return "".join(f"{'h' if run[0] == 'R' else 'v'}{sign}{len(run)}" for run in runs)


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
def _badge(x: int, y: int, health: int) -> Badges:
    if health > 1:
        return Badges("", f'<text x="{x}88" y="{y}27">{short_number(health)}</text>')
    if health == 1:
        return Badges(f"M{x}77 {y}31h11", f'<text x="{x}82.5" y="{y}27">1</text>')
    return Badges(f"M{x}80 {y}20h0", f'<text x="{x}80" y="{y}26">×</text>')


@lru_cache(maxsize=32)
def _square_paths(rows: int, columns: int) -> NDArray[np.object_]:
    squares = [[f"M{x} {y}h1v1h-1z" for x in range(columns)] for y in range(rows)]
    return np.array(squares, dtype=object)
