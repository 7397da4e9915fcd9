"""The generator and the tuner. Both only propose, and store nothing."""

import numpy as np
from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene, corner
from webapp.formats.edit_messages import replace_message
from webapp.http.limits import costly
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.grade_names import GRADE_NAMES
from webapp.puzzle.edits.deeds import GENERATE, Deed
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import Recipe, generate, random_seed
from webapp.puzzle.generator.recipe import parse_healths
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner import Wish, tune
from webapp.puzzle.tuner.advice import remarks
from webapp.puzzle.tuner.wish import parse_locks, parse_route
from webapp.store.names import random_name
from webapp.views.editor.fields import number_field, optional_number, parsed_field, share_field
from webapp.views.sources import requested

blueprint = Blueprint("proposals", __name__)

_PREVIEW_SIDE = 20


@blueprint.post("/generate")
@costly
def generated() -> str:
    seed = optional_number("seed", say("Variation"))
    health, most_health = parsed_field("health", say("Minimum health"), parse_healths)
    recipe = Recipe(
        rows=number_field("rows", say("Rows")),
        columns=number_field("columns", say("Columns")),
        health=health,
        most_health=most_health,
        low=number_field("low", say("Lowest value")),
        high=number_field("high", say("Highest value")),
        trap_depth=optional_number("trap_depth", say("Trap depth")) or 0,
        wall_share=share_field("walls", say("Walls")),
        seed=random_seed() if seed is None else seed,
        grade=request.form.get("grade") or None,
    )
    level = generate(recipe)
    grade = GRADE_NAMES[Analysis(solve(level)).grade or ""]
    notes: list[str] = [
        say("It has one winning route, and simulated players rate it {grade}.", grade=grade),
        say(
            "This is variation {number}. The same number and settings give the same level again.",
            number=str(recipe.seed),
        ),
    ]
    template = "editor/dialogs/_generated.html"
    return render_preview(level, GENERATE, notes, template, offer_id=random_name())


@blueprint.post("/tune")
@costly
@takes(kilobytes=32)
def tuned() -> str:
    form, level = request.form, requested().level
    wish = Wish(
        unique="unique" in form,
        health=optional_number("health", say("Minimum health")),
        route=parse_route(form.get("route", "")) or None,
        locks=parse_locks(form.get("locks", "")),
        low=optional_number("low", say("Lowest value")),
        high=optional_number("high", say("Highest value")),
        grade=form.get("grade") or None,
    )
    if not (wish.unique or wish.health is not None or wish.route or wish.grade):
        raise Refusal(
            say(
                "First choose what you want: a unique winning route, a grade, "
                "a minimum health or a route that must win"
            )
        )
    proposal = tune(level, wish)
    changes = [
        (row, column, level.grid.item(row, column), proposal.grid.item(row, column))
        for row, column in np.argwhere(level.grid != proposal.grid).tolist()
    ]
    rooms = {address(row, column): str(after) for row, column, _, after in changes}
    solution = solve(proposal)
    return render_template(
        "editor/tuner/_proposal.html",
        changes=changes,
        analysis=Analysis(solution),
        remarks=remarks(level, wish, proposal),
        outline=Scene(proposal, proposal.area).outline(wish.route or solution.route or ""),
        edit={"kind": "rooms", "rooms": rooms, "exact": True, "label": say("Accept the proposal")},
    )


def render_preview(
    level: Level,
    deed: Deed,
    notes: list[str],
    template: str = "editor/dialogs/_preview.html",
    **context: object,
) -> str:
    return render_template(
        template,
        scene=corner(level, _PREVIEW_SIDE),
        solution=solve(level),
        notes=notes,
        edit=replace_message(level, deed),
        **context,
    )
