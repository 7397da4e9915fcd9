"""Edits: small changes that turn a level into a new level. These ones keep rooms in place."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from webapp.language import say
from webapp.puzzle.addresses import Area, Room, address
from webapp.puzzle.edits.deeds import REPLACE, Deed, deed
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_VALUE, WALL, Grid, Level, size_of
from webapp.puzzle.moves import REPLACEMENT, Move
from webapp.puzzle.values import value_text


class Applied(NamedTuple):
    level: Level
    deed: Deed
    """What was done, for the history and the undo button."""
    notices: tuple[str, ...] = ()


class Edit(ABC):
    moves_rooms: ClassVar[bool] = False
    """Whether an address may mean another room afterwards."""
    relies_on_layout: ClassVar[bool] = True
    """Whether it must be carried through the moves that were made since it was seen."""

    @abstractmethod
    def apply(self, level: Level) -> Applied:
        """Return the changed level, or raise a Refusal."""

    def warnings(self, before: Level, after: Level) -> tuple[str, ...]:
        """What it did as told, but a designer may not have meant."""
        return ()

    def moves(self, before: Level, after: Level) -> list[Move]:
        """Where it sent the rooms. The values cannot tell: a blank row fits in anywhere."""
        return [REPLACEMENT] if self.moves_rooms else []


@dataclass(frozen=True)
class Fill(Edit):
    area: Area
    value: int

    def apply(self, level: Level) -> Applied:
        check_inside(level, self.area)
        done = deed("fill", self.area, value_text(self.value))
        if self.area.rows == self.area.columns == 1:
            place = self.area.top * level.columns + self.area.left
            return Applied(level.with_rooms([place], [self.value]), done)
        grid = level.grid.copy()
        grid[self.area.slices] = self.value
        return with_open_ends(level, grid, done)


@dataclass(frozen=True)
class SetRooms(Edit):
    values: Mapping[Room, int]

    def apply(self, level: Level) -> Applied:
        grid = level.grid.copy()
        for room, value in self.values.items():
            check_inside(level, Area(*room, 1, 1))
            grid[room] = value
        return Applied(level.with_grid(grid), deed("rooms", len(self.values)))


@dataclass(frozen=True)
class Add(Edit):
    """Walls stay walls."""

    area: Area
    amount: int

    def apply(self, level: Level) -> Applied:
        check_inside(level, self.area)
        values = level.grid.astype(np.int64)
        chosen = values[self.area.slices]
        rooms = chosen != WALL
        chosen[rooms] += self.amount
        outside = np.argwhere(rooms & (np.abs(chosen) > MAX_VALUE))
        if len(outside):
            row, column = outside[0].tolist()
            room = address(self.area.top + row, self.area.left + column)
            raise Refusal(
                say("The result in {room} would be outside ±{limit}", room=room, limit=MAX_VALUE)
            )
        done = deed("add" if self.amount >= 0 else "subtract", self.area, abs(self.amount))
        return Applied(level.with_grid(values.astype(np.int32)), done)


@dataclass(frozen=True)
class Randomise(Edit):
    """Walls stay walls."""

    area: Area
    low: int
    high: int
    seed: int

    def apply(self, level: Level) -> Applied:
        check_inside(level, self.area)
        grid = level.grid.copy()
        chosen = grid[self.area.slices]
        low, high = sorted((self.low, self.high))
        rolled = np.random.default_rng(self.seed).integers(low, high + 1, chosen.shape, np.int32)
        np.copyto(chosen, rolled, where=chosen != WALL)
        return Applied(level.with_grid(grid), deed("randomise", self.area))


@dataclass(frozen=True)
class Describe(Edit):
    relies_on_layout = False

    field: str
    """The name of one of the level's words."""
    text: str

    def apply(self, level: Level) -> Applied:
        words = level.words.updated({self.field: self.text})
        return Applied(level.with_words(words), deed("describe", self.field))


def check_inside(level: Level, area: Area) -> None:
    if area.top + area.rows > level.rows or area.left + area.columns > level.columns:
        size = size_of(level.rows, level.columns)
        raise Refusal(say("{area} is outside the {size} grid", area=area, size=size))


def with_open_ends(level: Level, grid: Grid, done: Deed = REPLACE) -> Applied:
    """The level with `grid`, where a wall in the first or last room has become 0."""
    notices = []
    if grid[0, 0] == WALL:
        grid[0, 0] = 0
        notices.append(say("A1 is the knight's room, so it is 0 and not a wall."))
    if grid[-1, -1] == WALL:
        grid[-1, -1] = 0
        room = address(grid.shape[0] - 1, grid.shape[1] - 1)
        notices.append(say("{room} is the princess's room, so it is 0 and not a wall.", room=room))
    return Applied(level.with_grid(grid), done, tuple(notices))
