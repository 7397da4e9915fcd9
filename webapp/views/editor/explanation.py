"""“Why 7?”: the recurrence from the princess backwards, and then the route forwards.

Step 0 poses the question. Each room is then one step, and each room of the route one more.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for

from webapp.drawing.scene import Scene, short_number
from webapp.http.context import is_htmx, whole_number
from webapp.http.language import carried_language, with_language
from webapp.puzzle.addresses import Area, Room
from webapp.puzzle.analysis.survival import diagonals
from webapp.puzzle.level import WALL
from webapp.puzzle.solver import Solution
from webapp.views.editor.overlays import finite_need, ways_on
from webapp.views.editor.solutions import solutions
from webapp.views.sources import requested

blueprint = Blueprint("explanation", __name__)

_GAME_PATH = re.compile(r"/[ps]/[\w/]+(?:\?[\w=&]*)?", re.ASCII)
"""Where a player came from. It is never another site."""
_WHOLE_SIDE = 12
_WINDOW_SIDE = 9
_MOST_ROOMS_ONE_BY_ONE = 25


class Reckoning(NamedTuple):
    room: Room
    value: int | None
    """None for a wall."""
    need: int | None
    """None if there is no way on."""
    ways: list[tuple[Room, int]]
    """The neighbours that lead to the princess, with their needs."""

    @property
    def better(self) -> tuple[Room, int] | None:
        return min(self.ways, key=lambda way: way[1], default=None)

    @property
    def label(self) -> str:
        return short_number(self.need) if self.need else "∞"


@dataclass(frozen=True)
class Lesson:
    solution: Solution
    wanted: int
    by_diagonal: bool

    @property
    def last(self) -> int:
        return self.solution.level.size + len(self.solution.rooms)

    @cached_property
    def step(self) -> int:
        return self._stop(min(self.wanted, self.last))

    @property
    def following(self) -> int:
        return self._stop(self.step + 1)

    @property
    def previous(self) -> int:
        if self.by_diagonal and self.is_reckoning:
            return self._ends[self._turn - 1]
        return self.step - 1

    @property
    def is_reckoning(self) -> bool:
        return 0 < self.step <= self.solution.level.size

    @property
    def walked(self) -> int:
        """How many rooms of the route he has entered."""
        return max(self.step - self.solution.level.size, 0)

    @cached_property
    def current(self) -> list[Reckoning]:
        """The rooms of this step that are in the scene."""
        if self.by_diagonal and self.is_reckoning:
            return [each for each in self.known if sum(each.room) == sum(self._focus)]
        return [self._reckoning(self._focus)] if self.step else []

    @cached_property
    def known(self) -> list[Reckoning]:
        """The rooms of the scene that have had their step."""
        top, left, rows, columns = self.scene.area
        rooms = ((top + y, left + x) for y in range(rows) for x in range(columns))
        return [self._reckoning(room) for room in rooms if self._step_of(room) <= self.step]

    @cached_property
    def scene(self) -> Scene:
        def around(middle: int, side: int) -> tuple[int, int]:
            length = side if side <= _WHOLE_SIDE else _WINDOW_SIDE
            return min(max(middle - length // 2, 0), side - length), length

        level = self.solution.level
        (top, rows), (left, columns) = map(around, self._focus, level.grid.shape)
        return Scene(level, Area(top, left, rows, columns))

    @cached_property
    def _focus(self) -> Room:
        rooms = self.solution.rooms
        if self.walked:
            return rooms[self.walked - 1]
        diagonal = len(self._rows) - max(self._turn, 1)
        rows = self._rows[diagonal]
        row = rows[max(self.step - self._ends[self._turn - 1] - 1, 0)]
        if self.by_diagonal:
            row = rooms[diagonal][0] if rooms else rows[len(rows) // 2]
        return row, diagonal - row

    @cached_property
    def _rows(self) -> list[range]:
        """Of each anti-diagonal, from A1."""
        return [range(top, end) for top, end, _ in diagonals(*self.solution.level.grid.shape)]

    @cached_property
    def _ends(self) -> list[int]:
        """The last step of each turn. Turn 1 is the princess's anti-diagonal."""
        return list(accumulate(map(len, reversed(self._rows)), initial=0))

    @property
    def _turn(self) -> int:
        return bisect_left(self._ends, self.step)

    def _stop(self, step: int) -> int:
        is_in_turn = self.by_diagonal and step <= self._ends[-1]
        return self._ends[bisect_left(self._ends, step)] if is_in_turn else step

    def _step_of(self, room: Room) -> int:
        return self._ends[-sum(room) - 2] + self._rows[sum(room)].index(room[0]) + 1

    def _reckoning(self, room: Room) -> Reckoning:
        solution = self.solution
        if (value := solution.level.grid.item(room)) == WALL:
            return Reckoning(room, None, None, [])
        return Reckoning(room, value, finite_need(solution, room), ways_on(solution, room))


@blueprint.get("/explain")
def step() -> str:
    opened = requested()
    usual = "room" if opened.level.size <= _MOST_ROOMS_ONE_BY_ONE else "diagonal"
    by = "diagonal" if request.args.get("by", usual) == "diagonal" else "room"

    came_from = request.args.get("game", "")
    game_path = came_from if _GAME_PATH.fullmatch(came_from) else None

    def url(step: int, by: str = by) -> str:
        return url_for(".step", source=opened.source, by=by, step=step, game=game_path)

    return render_template(
        "explanation/_step.html" if is_htmx() else "explanation/page.html",
        lesson=Lesson(solutions().solution(opened), whole_number("step") or 0, by == "diagonal"),
        url=url,
        opened=opened,
        game_url=game_path and with_language(request.script_root + game_path, carried_language()),
    )
