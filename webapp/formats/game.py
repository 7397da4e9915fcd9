"""A level as the play page and the offline file receive it; static/js/play/level.js reads it."""

import base64
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from webapp.drawing.scene import Scene, corner
from webapp.drawing.shading import SHADE_NAMES, scale_of
from webapp.formats.packing import rooms_digest
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.solver import points_down, solve

MAX_EXTRA = 10**15
"""Health must stay a whole number that JavaScript holds exactly."""

_STILL_SIDE = 20


@dataclass(frozen=True)
class Game:
    """What a player may know from the start: the rooms and his health, but no route."""

    level: Level
    extra: int = 0
    asks: bool = False
    """Whether the player must find the minimum health himself. He then gets no extra."""

    def __post_init__(self) -> None:
        check_extra(self.extra)
        if self.asks:
            object.__setattr__(self, "extra", 0)

    @property
    def options(self) -> dict[str, str]:
        """The query by which a link names this game."""
        return {"ask": "health"} if self.asks else {"extra": str(self.extra)} if self.extra else {}

    @cached_property
    def min_health(self) -> int | None:
        return solve(self.level).min_health

    @property
    def health(self) -> int | None:
        """What the knight starts with, or what the player must find; None without a route."""
        return None if self.min_health is None else self.min_health + self.extra

    @cached_property
    def rooms_key(self) -> str:
        """Names these rooms in the player's browser, under any link and on any terms."""
        return rooms_digest(self.level)[:24]

    @property
    def progress_key(self) -> str:
        """Names his progress on a copy. A new title or author keeps it."""
        return f"{self.rooms_key}+{'ask' if self.asks else self.extra}"

    @property
    def still(self) -> Scene:
        """The corner that is shown without scripts."""
        return corner(self.level, _STILL_SIDE)

    @property
    def data(self) -> dict[str, object]:
        grid = self.level.grid
        values = np.where(grid == WALL, 0, grid)
        low, high = int(values.min()), int(values.max())
        # The narrowest integers that hold every value and, as their lowest, a wall.
        width = next(width for width in (1, 2, 4) if max(-low, high) < 2 ** (8 * width - 1))
        rooms = np.where(grid == WALL, -(2 ** (8 * width - 1)), grid).astype(f"<i{width}")
        return {
            "rows": self.level.rows,
            "columns": self.level.columns,
            "health": None if self.asks else self.health,
            "digits": max(len(str(low)), len(str(high))),
            "scale": scale_of(grid),
            "shades": SHADE_NAMES,
            "rooms": base64.b64encode(rooms.tobytes()).decode(),
        }


def packed_signposts(level: Level) -> str:
    """One bit a room, in base64: set where the best way on is down."""
    return base64.b64encode(np.packbits(points_down(level), bitorder="little").tobytes()).decode()


def check_extra(extra: int) -> None:
    if extra > MAX_EXTRA:
        raise Refusal(say("Extra health may be at most {limit}", limit=MAX_EXTRA))
