"""A level that is on offer, shown before it replaces the one in the editor."""

from collections.abc import Sequence

from flask import render_template

from webapp.formats.edit_messages import replace_message
from webapp.formats.game import corner
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve

_LONGEST_SIDE = 16


def render_preview(
    level: Level, label: str, notes: Sequence[str], is_answered: bool = False
) -> str:
    return render_template(
        "editor/dialogs/_preview.html",
        scene=corner(level, _LONGEST_SIDE),
        solution=solve(level),
        notes=notes,
        is_answered=is_answered,
        edit=replace_message(level, label),
    )
