"""A draft's history: its steps, the level after any one of them, and the way back to it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from flask import Blueprint, redirect, render_template, url_for
from numpy.typing import NDArray
from werkzeug.wrappers import Response

from webapp.drawing.pictures.fitting import Drawing
from webapp.drawing.scene import Scene
from webapp.http.context import is_htmx, reading, settings, whole_number
from webapp.http.cookie import is_answer_hidden, renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.language import say
from webapp.puzzle.addresses import Area
from webapp.puzzle.analysis.winning import count_winning_routes
from webapp.puzzle.edits.reshaping import Revert
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.solver import Solution, solve
from webapp.store import library
from webapp.store.db import Gone
from webapp.store.drafts import steps
from webapp.store.drafts.history import NO_LONGER_KEPT, History
from webapp.views.paging import Paging
from webapp.views.together.team import together

blueprint = Blueprint("history", __name__)

PAGE_LENGTH = 12
_WHOLE_SIDE = 20
_CLOSE_UP_SIDE = 12


@dataclass(frozen=True)
class Comparison:
    """The level after a step, and the one before it."""

    level: Level
    before: Level

    @cached_property
    def solution(self) -> Solution:
        return solve(self.level)

    @property
    def winning_routes(self) -> int:
        return count_winning_routes(self.solution)

    @cached_property
    def changed(self) -> NDArray[np.bool_]:
        """None are marked after a change of size, which moves rooms."""
        grid, before = self.level.grid, self.before.grid
        changed: NDArray[np.bool_] = grid != (before if before.shape == grid.shape else grid)
        return changed

    @cached_property
    def scene(self) -> Scene:
        """A small level whole; of a large one, the part around the first changed room."""
        if max(self.level.grid.shape) <= _WHOLE_SIDE:
            return Scene(self.level, self.level.area)
        row, column = divmod(int(self.changed.argmax()), self.level.columns)
        rows, columns = (min(side, _CLOSE_UP_SIDE) for side in self.level.grid.shape)
        top = min(max(row - rows // 2, 0), self.level.rows - rows)
        left = min(max(column - columns // 2, 0), self.level.columns - columns)
        return Scene(self.level, Area(top, left, rows, columns))

    @property
    def outlines(self) -> str:
        return self.scene.squares(self.changed[self.scene.area.slices])

    @property
    def shown_solution(self) -> Solution | None:
        return None if is_answer_hidden() else self.solution

    @property
    def overview(self) -> Drawing:
        return Drawing.fitted(self.level, self.shown_solution, box=(220, 220), largest_room=10)


@blueprint.get("/d/<draft_id>/history")
def browse(draft_id: str) -> str:
    with reading() as connection:
        draft, designer = library.open_draft(connection, this_browser(), draft_id)
        shared = together(connection, draft.id, designer)
        has_had_guests = steps.has_guests_steps(connection, draft.id)
        renew_cookie()
        paging = Paging.requested(steps.count_steps(connection, draft), PAGE_LENGTH)
        listed = steps.list_steps(connection, draft, paging.skipped, PAGE_LENGTH)
        revision = whole_number("at")
        step = listed[0] if revision is None else steps.find_step(connection, draft, revision)
        if not step:
            raise Gone(NO_LONGER_KEPT)
        has_forgotten = steps.has_forgotten(connection, draft.id)
        past = History(connection, draft)
        before = past.level_at(steps.revision_before(connection, draft, step))
        version = Comparison(past.level_at(step.revision), before)
    return render_template(
        "library/history/_versions.html" if is_htmx() else "library/history/page.html",
        draft=draft,
        steps=listed,
        step=step,
        version=version,
        paging=paging,
        has_forgotten=has_forgotten,
        together=shared,
        names_designers=has_had_guests or designer.is_guest,
    )


@blueprint.post("/d/<draft_id>/history")
def revert(draft_id: str) -> Response:
    revision = whole_number("at")
    if revision is None:
        raise Refusal(say("Choose the version to restore"))
    # Going far back takes a while, so not under the lock. A past revision never changes.
    with reading() as connection:
        draft, _ = library.open_draft(connection, this_browser(), draft_id)
        level = History(connection, draft).level_at(revision)
    with writing() as connection:
        draft, designer = library.open_draft(connection, this_browser(), draft_id, lock=True)
        moves = [each.move for each in History(connection, draft).moves_since(revision)]
        library.edit(connection, draft, designer, Revert(level, moves), settings())
    return redirect(url_for("editor.draft", draft_id=draft_id), 303)
