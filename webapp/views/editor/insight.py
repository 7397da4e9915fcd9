"""The figures that load after the route: the verdict, rival routes, overlays, and one room."""

from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene
from webapp.formats.reports import PANELS
from webapp.http.context import whole_number
from webapp.puzzle.addresses import Room, parse_address, parse_area
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.winning import winning_route
from webapp.puzzle.solver import health_along, route_rooms
from webapp.puzzle.values import value_text
from webapp.views.editor.board import window_in
from webapp.views.editor.overlays import OVERLAYS, finite_need
from webapp.views.editor.solutions import solutions
from webapp.views.sources import requested

blueprint = Blueprint("insight", __name__)


class Walk(NamedTuple):
    moves: str
    health: list[int]
    """After each room; the walk ends early if he dies."""


@blueprint.post("/insight")
def figures() -> str:
    form, opened = request.form, requested()
    level, analysis = opened.level, solutions().analysis(opened)
    scene = Scene(level, window_in(level, parse_area(form.get("window", "A1"))))
    is_open = "open" in form and analysis.solution.min_health is not None
    rival = (whole_number("rival") or 0) % max(analysis.winning_routes, 1)
    shown = form.get("show", "") if is_open else ""
    overlay = OVERLAYS.get(form.get("overlay", "")) if is_open else None
    room = parse_address(form.get("room", "A1"))
    return render_template(
        "editor/insight/reply.html",
        analysis=analysis,
        scene=scene,
        is_open=is_open,
        panels=PANELS,
        shown=shown,
        rival=rival,
        walk=_walk(analysis, shown, rival),
        overlay=overlay and overlay(analysis, scene),
        room=_room_facts(analysis, room) if is_open and level.area.holds(room) else None,
    )


def _walk(analysis: Analysis, shown: str, rival: int) -> Walk | None:
    solution = analysis.solution
    walks = (panel.walk(analysis) for panel in PANELS if panel.name == shown)
    start, moves = next(walks, None) or (None, winning_route(solution, rival) if rival else None)
    if moves is None:
        return None
    health = health_along(solution.level, route_rooms(moves), start or solution.min_health or 0)
    end = next((step for step, left in enumerate(health) if left < 1), len(moves))
    return Walk(moves[:end], health[: end + 1])


def _room_facts(analysis: Analysis, room: Room) -> dict[str, Any]:
    level, (row, column) = analysis.solution.level, room
    neighbours = [near for near in ((row, column + 1), (row + 1, column)) if level.area.holds(near)]
    onward = [(near, finite_need(analysis.solution, near)) for near in neighbours]
    return {
        "at": room,
        "text": value_text(level.grid.item(room)),
        "need": finite_need(analysis.solution, room),
        "onward": [(near, need) for near, need in onward if need is not None],
        "tolerance": analysis.tolerance(room),
    }
