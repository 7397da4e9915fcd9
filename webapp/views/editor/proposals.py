"""The generator and the tuner. Both only propose: accepting is an edit like any other."""

import re

import numpy as np
from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene
from webapp.formats.edit_messages import parse_number, replace_message
from webapp.formats.game import corner
from webapp.http.limits import costly
from webapp.puzzle.addresses import address, parse_area
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import Recipe, generate, random_seed
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner import Wish, tune
from webapp.views.sources import requested

blueprint = Blueprint("proposals", __name__)

_PREVIEW_SIDE = 16


@blueprint.post("/generate")
@costly
def generated() -> str:
    seed = _optional("seed", "Seed")
    recipe = Recipe(
        rows=_required("rows", "Rows"),
        columns=_required("columns", "Columns"),
        health=_required("health", "Minimum health"),
        low=_required("low", "Lowest value"),
        high=_required("high", "Highest value"),
        trap_depth=_optional("trap_depth", "Trap depth") or 0,
        wall_share=(_optional("walls", "Walls") or 0) / 100,
        seed=random_seed() if seed is None else seed,
    )
    note = f"One winning route. Seed {recipe.seed} with these settings gives this level again."
    return render_preview(generate(recipe), "Generate a level", [note])


@blueprint.post("/tune")
@costly
def tuned() -> str:
    form, level = request.form, requested().level
    wish = Wish(
        unique="unique" in form,
        health=_optional("health", "Minimum health"),
        route="".join(form.get("route", "").upper().split()) or None,
        locks=tuple(map(parse_area, re.findall(r"[^\s,;]+", form.get("locks", "")))),
        low=_optional("low", "Lowest value"),
        high=_optional("high", "Highest value"),
    )
    if not (wish.unique or wish.health is not None or wish.route):
        raise Refusal("Ask for something first: one winning route, a minimum health, or a route")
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
        min_health=solution.min_health,
        outline=Scene(proposal, proposal.area).outline(wish.route or solution.route or ""),
        edit={"kind": "rooms", "rooms": rooms, "exact": True, "label": "Accept the proposal"},
    )


def render_preview(level: Level, label: str, notes: list[str]) -> str:
    return render_template(
        "editor/dialogs/_preview.html",
        scene=corner(level, _PREVIEW_SIDE),
        solution=solve(level),
        notes=notes,
        edit=replace_message(level, label),
    )


def _optional(name: str, label: str) -> int | None:
    return _required(name, label) if request.form.get(name, "").strip() else None


def _required(name: str, label: str) -> int:
    text = request.form.get(name, "")
    if not text.strip():
        raise Refusal(f"{label} needs a number")
    try:
        return parse_number(text)
    except Refusal as refusal:
        raise Refusal(f"{label}: {refusal}") from None
