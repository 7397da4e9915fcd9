"""The generator and the tuner. Both only propose, and store nothing."""

import re

import numpy as np
from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene, corner
from webapp.formats.edit_messages import replace_message
from webapp.http.limits import costly
from webapp.http.request_size import takes
from webapp.puzzle.addresses import address, parse_area
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import Recipe, generate, random_seed
from webapp.puzzle.generator.recipe import parse_healths
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner import Wish, tune
from webapp.puzzle.tuner.advice import remarks
from webapp.store.names import random_name
from webapp.views.editor.fields import number_field, optional_number, parsed_field
from webapp.views.sources import requested

blueprint = Blueprint("proposals", __name__)

_PREVIEW_SIDE = 20


@blueprint.post("/generate")
@costly
def generated() -> str:
    seed, walls = optional_number("seed", "Seed"), optional_number("walls", "Walls") or 0
    if not 0 <= walls <= 100:
        raise Refusal("Walls: give a share from 0 to 100 per cent")
    health, most_health = parsed_field("health", "Minimum health", parse_healths)
    recipe = Recipe(
        rows=number_field("rows", "Rows"),
        columns=number_field("columns", "Columns"),
        health=health,
        most_health=most_health,
        low=number_field("low", "Lowest value"),
        high=number_field("high", "Highest value"),
        trap_depth=optional_number("trap_depth", "Trap depth") or 0,
        wall_share=walls / 100,
        seed=random_seed() if seed is None else seed,
        grade=request.form.get("grade") or None,
    )
    level = generate(recipe)
    notes = [
        f"One winning route, and {Analysis(solve(level)).grade} for simulated players.",
        f"Seed {recipe.seed} with these settings gives this level again.",
    ]
    template = "editor/dialogs/_generated.html"
    return render_preview(level, "Generate a level", notes, template, offer_id=random_name())


@blueprint.post("/tune")
@costly
@takes(kilobytes=32)
def tuned() -> str:
    form, level = request.form, requested().level
    wish = Wish(
        unique="unique" in form,
        health=optional_number("health", "Minimum health"),
        route="".join(form.get("route", "").upper().split()) or None,
        locks=tuple(map(parse_area, re.findall(r"[^\s,;]+", form.get("locks", "")))),
        low=optional_number("low", "Lowest value"),
        high=optional_number("high", "Highest value"),
        grade=form.get("grade") or None,
    )
    if not (wish.unique or wish.health is not None or wish.route or wish.grade):
        raise Refusal("Ask for something first: one winning route, a grade, a health or a route")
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
        edit={"kind": "rooms", "rooms": rooms, "exact": True, "label": "Accept the proposal"},
    )


def render_preview(
    level: Level,
    label: str,
    notes: list[str],
    template: str = "editor/dialogs/_preview.html",
    **context: object,
) -> str:
    return render_template(
        template,
        scene=corner(level, _PREVIEW_SIDE),
        solution=solve(level),
        notes=notes,
        edit=replace_message(level, label),
        **context,
    )
