"""A level that is on offer, shown before it replaces the one in the editor."""

from collections.abc import Sequence

from flask import render_template

from webapp.drawing.scene import Scene
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.addresses import Area
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve

_MOST_ROWS = _MOST_COLUMNS = 16


def render_preview(level: Level, label: str, notes: Sequence[str]) -> str:
    corner = Area(0, 0, min(level.rows, _MOST_ROWS), min(level.columns, _MOST_COLUMNS))
    return render_template(
        "editor/dialogs/_preview.html",
        scene=Scene(level, corner),
        solution=solve(level),
        notes=notes,
        edit=replace_message(level, label),
    )
