"""What the editor's templates and scripts are told about a level."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from flask import url_for
from sqlalchemy import Connection

from webapp.drawing.scene import Scene
from webapp.drawing.shading import bitmap_url, shades
from webapp.formats import links
from webapp.puzzle.addresses import Area, column_name
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.level import Level
from webapp.puzzle.solver import Solution
from webapp.puzzle.values import value_text
from webapp.store.access import Designer
from webapp.store.drafts import Draft
from webapp.store.drafts.editing import Receipt
from webapp.store.drafts.history import History, HistoryRow
from webapp.store.publishing import levels
from webapp.views.editor.chart import Chart, health_chart
from webapp.views.editor.solutions import solutions
from webapp.views.sources import Opened

WHOLE_SIDE = 32
"""Up to this many rows or columns, all of them are in the page."""

FIRST_WINDOW = Area(0, 0, 20, 28)

_LONGEST_WINDOW_SIDE = 100
_MOST_ROOMS_FOR_QUICK_VERDICT = 1_024
_OVERVIEW_SIDE = 64
_DIGITS_SAMPLE_SIDE = 20
_MOST_RETILINGS = 64
_MOST_RETILED_ROOMS = 16


def window_in(level: Level, wanted: Area) -> Area:
    """The nearest window that lies in the level."""

    def fitted(start: int, length: int, side: int) -> tuple[int, int]:
        length = side if side <= WHOLE_SIDE else min(max(length, 12), _LONGEST_WINDOW_SIDE, side)
        return min(start, side - length), length

    top, rows = fitted(wanted.top, wanted.rows, level.rows)
    left, columns = fitted(wanted.left, wanted.columns, level.columns)
    return Area(top, left, rows, columns)


def standing_of(connection: Connection, draft: Draft, designer: Designer) -> str:
    """A guest is told nothing of what the owner has published."""
    if designer.is_guest:
        return ""
    return levels.standing(levels.outlets(connection, draft.id, draft.level))


@dataclass
class Board:
    opened: Opened
    wanted: Area = FIRST_WINDOW
    receipt: Receipt = field(default_factory=lambda: Receipt({}, [], None, None))
    standing: str = ""
    """Whether it is published, as `levels.standing` says."""

    @classmethod
    def of_draft(
        cls, connection: Connection, draft: Draft, designer: Designer, wanted: Area
    ) -> "Board":
        """The draft as it stands, with what her Undo and Redo would take back."""
        history = History(connection, draft, designer)
        receipt = Receipt({}, [], history.top("undo"), history.top("redo"))
        standing = standing_of(connection, draft, designer)
        return cls(Opened.of_draft(draft, designer), wanted, receipt, standing)

    @property
    def level(self) -> Level:
        return self.opened.level

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.level, window_in(self.level, self.wanted))

    @cached_property
    def solution(self) -> Solution:
        return solutions().solution(self.opened)

    @property
    def layout(self) -> str:
        """Changes exactly when the table of inputs must."""
        return f"{self.level.rows}x{self.level.columns}:{self.scene.area}"

    @property
    def column_names(self) -> list[str]:
        window = self.scene.area
        return [column_name(window.left + offset) for offset in range(window.columns)]

    @property
    def digits(self) -> int:
        """The length of text that nine in ten rooms fit in, so that a long one enlarges none."""
        down, across = (-(-side // _DIGITS_SAMPLE_SIDE) for side in self.level.grid.shape)
        sample = self.level.grid[::down, ::across].ravel().tolist()
        lengths = sorted(map(len, map(value_text, sample)))
        return max(lengths[-1 - len(lengths) // 10], 2)

    def retiled(self, shown: Opened) -> dict[str, str] | None:
        """The tiles to lay over a page that shows `shown`; None if it needs a whole new floor.

        A whole floor is slow to paint. It still comes now and then, so that tiles do not pile up.
        """
        if shown.revision // _MOST_RETILINGS != self.opened.revision // _MOST_RETILINGS:
            return None
        changed = Scene(shown.level, self.scene.area).shades != self.scene.shades
        return self.scene.floors_where(changed) if changed.sum() <= _MOST_RETILED_ROOMS else None

    @cached_property
    def link_code(self) -> str | None:
        return links.encode(self.level)

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self.solution)

    @property
    def has_quick_verdict(self) -> bool:
        """Otherwise the count and the grade could hold up typing, and the page asks later."""
        return self.level.size <= _MOST_ROOMS_FOR_QUICK_VERDICT or not self.solution.min_health

    @property
    def chart(self) -> Chart | None:
        return health_chart(self.solution)

    @property
    def overview_image(self) -> str:
        """A sample of the shading, as a data URL."""
        step = -(-max(self.level.grid.shape) // _OVERVIEW_SIDE)
        sample = self.level.grid[::step, ::step]
        return _overview_url(sample.tobytes(), len(sample), self.scene.scale)

    @property
    def overview_line(self) -> str:
        return Scene(self.level, self.level.area).line(self.solution.route or "")

    @property
    def state(self) -> dict[str, Any]:
        level, draft, receipt = self.level, self.opened.draft, self.receipt
        return {
            "source": self.opened.source,
            "address": draft and url_for("editor.draft", draft_id=draft.id, lang=None),
            "firstPage": draft and draft.first_page,
            "isCopy": bool(draft and draft.is_copy),
            "revision": self.opened.revision,
            "moved": draft.moved_revision if draft else 0,
            "applied": receipt.last_numbers,
            "outcomes": receipt.outcomes,
            "undo": _step(receipt.undo),
            "redo": _step(receipt.redo),
            **level.words._asdict(),
            "rows": level.rows,
            "columns": level.columns,
            "digits": self.digits,
            "layout": self.layout,
            "window": self.scene.area._asdict(),
            "texts": [" ".join(row) for row in self.scene.texts],
            "bottlenecks": self.solution.bottlenecks,
            "routes": self.analysis.winning_routes if self.has_quick_verdict else None,
        }


@lru_cache(maxsize=32)
def _overview_url(sample: bytes, rows: int, scale: int) -> str:
    """Most edits miss the sampled rooms, and leave the picture as it was."""
    return bitmap_url(shades(np.frombuffer(sample, np.int32).reshape(rows, -1), scale))


def _step(entry: HistoryRow | None) -> dict[str, Any] | None:
    """Only a tab that is still open from the first release reads `moves`."""
    return entry and {"step": entry.step, "label": entry.label, "moves": entry.moves_rooms}
