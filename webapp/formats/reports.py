"""What is reported of a level. The JSON, `dungeon analyze` and the page all read FIGURES."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from webapp.formats import links
from webapp.language import say
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis import UNBOUNDED, Analysis
from webapp.puzzle.analysis.difficulty import MAX_EFFORT, MAX_GRADED_ROOMS
from webapp.puzzle.analysis.winning import MAX_COUNT, Mask
from webapp.puzzle.level import MAX_SIDE, WALL
from webapp.puzzle.solver import Solution

MAX_LISTED_ROOMS = 40_000
"""The most rooms in the list of winning rooms or in the grid of tolerances."""

MAX_SLOW_ROOMS = 250_000
"""Above this size, a slow figure of an awkward level can take more than a second."""

_MOST_ADDRESSES = 20


class Panel(NamedTuple):
    """A figure's place in the editor. Its wording is in templates/editor/insight/figures.html."""

    name: str
    heading: str
    walk: Callable[[Analysis], tuple[int | None, str | None] | None]
    """What Show draws: the starting health if that is not the minimum, and the moves."""
    most_rooms: int = MAX_SIDE**2
    """Above this, it is worked out only on request."""


class Figure(NamedTuple):
    key: str
    """In the JSON."""
    value: Callable[[Analysis], object]
    text: Callable[[Analysis], str] | None = None
    """What `dungeon analyze` prints for a level with a route."""
    fits: Callable[[Analysis], bool] = lambda _: True
    """Otherwise it is too slow or too bulky, and is named in "omitted"."""
    panel: Panel | None = None


def _count_text(it: Analysis) -> str:
    return f"Winning routes: {it.winning_routes:,}" + " or more" * (it.winning_routes == MAX_COUNT)


def _runner_up_text(it: Analysis) -> str:
    rival = it.runner_up
    return f"Runner-up health: {f'{rival.health}, by {rival.route}' if rival else 'no other route'}"


def _greedy_text(it: Analysis) -> str:
    if not it.greedy.health:
        return "Greedy health: none, he meets a dead end"
    fate = "wins" if it.greedy.health == it.solution.min_health else "dies"
    return f"Greedy health: {it.greedy.health}, so the greedy knight {fate}"


def _trap_text(it: Analysis) -> str:
    if not _has_at_most(MAX_SLOW_ROOMS, it):
        return f"Trap depth: left out above {MAX_SLOW_ROOMS:,} rooms"
    return f"Trap depth: {it.trap.depth}" + f", by {it.trap.route}" * bool(it.trap.depth)


def _tolerance_text(it: Analysis) -> str:
    lowering, raising = map(_addresses, it.sensitive_rooms)
    return (
        f"Lowering by 1 moves the answer in: {lowering}\n"
        f"Raising by 1 moves the answer in: {raising}"
    )


def _tolerance_rows(analysis: Analysis) -> list[list[list[int | None] | None]]:
    ends = np.stack(analysis.tolerances, axis=-1)
    pairs = ends.astype(object)
    pairs[np.abs(ends) == UNBOUNDED] = None
    rows: list[list[list[int | None] | None]] = pairs.tolist()
    for row, column in np.argwhere(analysis.solution.level.grid == WALL).tolist():
        rows[row][column] = None
    return rows


def _addresses(rooms: Mask) -> str:
    places = np.argwhere(rooms)
    named = ", ".join(address(*room) for room in places[:_MOST_ADDRESSES].tolist())
    more = len(places) - _MOST_ADDRESSES
    return f"{named} and {more:,} more" if more > 0 else named or "no room"


def _has_at_most(rooms: int, analysis: Analysis) -> bool:
    """Without a route there is nothing to work out, at any size."""
    return analysis.solution.level.size <= rooms or analysis.solution.min_health is None


def _difficulty_text(it: Analysis) -> str:
    if not it.is_graded:
        return f"Shortcuts, effort and grade: left out above {MAX_GRADED_ROOMS:,} rooms"
    return (
        f"Shortcuts that win: {', '.join(it.shortcuts or ['none'])}\n"
        f"Effort: {it.effort:,}{' or more' * (it.effort == MAX_EFFORT)}\n"
        f"Grade: {it.grade}, by simulated players"
    )


def _can_grade(analysis: Analysis) -> bool:
    return _has_at_most(MAX_GRADED_ROOMS, analysis)


FIGURES = (
    Figure("winning_routes", lambda it: it.winning_routes, _count_text),
    Figure("unique", lambda it: it.unique),
    Figure(
        "winning_rooms",
        lambda it: np.argwhere(it.winning_rooms).tolist(),
        lambda it: f"Winning rooms: {it.winning_rooms.sum():,}",
        fits=lambda it: it.winning_rooms.sum() <= MAX_LISTED_ROOMS,
    ),
    Figure(
        "runner_up_health",
        lambda it: it.runner_up and it.runner_up.health,
        _runner_up_text,
        panel=Panel("runner-up", say("Second-best route"), lambda it: it.runner_up),
    ),
    Figure(
        "greedy_health",
        lambda it: it.greedy.health,
        _greedy_text,
    ),
    Figure(
        "trap_depth",
        lambda it: it.solution.min_health and it.trap.depth,
        _trap_text,
        fits=lambda it: _has_at_most(MAX_SLOW_ROOMS, it),
        panel=Panel("trap", say("Longest false trail"), lambda it: (None, it.trap.route), 40_000),
    ),
    Figure(
        "tolerances",
        lambda it: it.solution.min_health and _tolerance_rows(it),
        _tolerance_text,
        fits=lambda it: _has_at_most(MAX_LISTED_ROOMS, it),
    ),
    Figure("shortcuts", lambda it: it.shortcuts and sorted(it.shortcuts), fits=_can_grade),
    Figure("effort", lambda it: it.effort, fits=_can_grade),
    Figure("grade", lambda it: it.grade, _difficulty_text, fits=_can_grade),
)
PANELS = [figure.panel for figure in FIGURES if figure.panel]


def solve_report(solution: Solution) -> dict[str, Any]:
    level = solution.level
    code = links.encode(level)
    return {
        "rows": level.rows,
        "columns": level.columns,
        "rooms": level.to_rows(),
        "min_health": solution.min_health,
        "route": solution.route,
        "link": code and f"/l/{code}",
    }


def analyze_report(solution: Solution) -> dict[str, Any]:
    analysis = Analysis(solution)
    values = {figure.key: figure.value(analysis) for figure in FIGURES if figure.fits(analysis)}
    omitted = [figure.key for figure in FIGURES if figure.key not in values]
    return solve_report(solution) | values | {"omitted": omitted}
