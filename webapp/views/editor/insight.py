"""The figures that load after the route: verdict, rules of thumb, rivals, overlays, one room."""

from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene
from webapp.formats.reports import PANELS
from webapp.http.context import whole_number
from webapp.http.crowding import admit_slow_work
from webapp.puzzle.addresses import Room, parse_address, parse_area
from webapp.puzzle.analysis import Analysis, Attempt
from webapp.puzzle.analysis.difficulty import GRADES, MAX_EFFORT, MAX_GRADED_ROOMS, fiendish_effort
from webapp.puzzle.analysis.shortcuts import SHORTCUTS
from webapp.puzzle.analysis.winning import winning_route
from webapp.puzzle.errors import Refusal
from webapp.puzzle.search.budget import Impossible, check_grade
from webapp.puzzle.solver import health_along, route_rooms
from webapp.puzzle.values import value_text
from webapp.views.editor.board import window_in
from webapp.views.editor.overlays import OVERLAYS, finite_need, ways_on
from webapp.views.editor.solutions import solutions
from webapp.views.sources import requested

blueprint = Blueprint("insight", __name__)


class Walk(NamedTuple):
    start: Room
    moves: str
    health: list[int]
    """After each room, as far as he lives."""

    @property
    def death(self) -> Room | None:
        is_dead = self.health and self.health[-1] < 1
        return route_rooms(self.moves)[len(self.health) - 1] if is_dead else None

    @property
    def dead_end(self) -> Room:
        return self.start if any(self.start) else route_rooms(self.moves)[-1]


class Outlook(NamedTuple):
    harder: str | None = None
    """The next grade, if the tuner may reach it."""
    obstacle: str | None = None


@blueprint.post("/insight")
def figures() -> str:
    admit_slow_work()
    form, opened = request.form, requested()
    level, analysis = opened.level, solutions().analysis(opened)
    scene = Scene(level, window_in(level, parse_area(form.get("window", "A1"))))
    has_figures = "open" in form and analysis.solution.min_health is not None
    rival = (whole_number("rival") or 0) % max(analysis.winning_routes, 1)
    shown = form.get("show", "") if has_figures else ""
    attempt = analysis.attempt(shown) if shown in SHORTCUTS else None
    overlay = OVERLAYS.get(form.get("overlay", "")) if has_figures else None
    room = parse_address(form.get("room", "A1"))
    return render_template(
        "editor/insight/reply.html",
        analysis=analysis,
        scene=scene,
        is_open="open" in form,
        outlook=_outlook(analysis),
        panels=PANELS,
        shown=shown,
        rival=rival,
        attempt=attempt,
        walk=_walk(analysis, attempt, shown, rival),
        overlay=overlay and overlay(analysis, scene),
        room=_room_facts(analysis, room) if has_figures and level.area.holds(room) else None,
        max_effort=MAX_EFFORT,
        max_graded_rooms=MAX_GRADED_ROOMS,
        fiendish_effort=fiendish_effort,
    )


def _outlook(analysis: Analysis) -> Outlook:
    if not analysis.is_graded or analysis.grade == GRADES[-1]:
        return Outlook()
    harder = GRADES[GRADES.index(analysis.grade) + 1]
    try:
        check_grade(harder, *analysis.solution.level.grid.shape)
    except Refusal as refusal:
        return Outlook(obstacle="size" if isinstance(refusal, Impossible) else None)
    return Outlook(harder) if analysis.runner_up else Outlook(obstacle="walls")


def _walk(analysis: Analysis, attempt: Attempt | None, shown: str, rival: int) -> Walk | None:
    solution = analysis.solution
    if attempt and any(attempt.start):
        return Walk(attempt.start, attempt.route, [])
    walks = (panel.walk(analysis) for panel in PANELS if panel.name == shown)
    given, moves = next(walks, None) or (None, winning_route(solution, rival) if rival else None)
    moves = attempt.route if attempt else moves
    if moves is None:
        return None
    health = health_along(solution.level, route_rooms(moves), given or solution.min_health or 0)
    end = next((step for step, left in enumerate(health) if left < 1), len(moves))
    return Walk((0, 0), moves, health[: end + 1])


def _room_facts(analysis: Analysis, room: Room) -> dict[str, Any]:
    level = analysis.solution.level
    return {
        "at": room,
        "text": value_text(level.grid.item(room)),
        "need": finite_need(analysis.solution, room),
        "onward": ways_on(analysis.solution, room),
        "tolerance": analysis.tolerance(room),
    }
