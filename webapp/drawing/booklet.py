"""Lay levels out on the pages of a booklet. Lengths are in pixels, five to the millimetre."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from webapp.drawing.pictures.fitting import Drawing, type_size
from webapp.drawing.pictures.lettering import count_lines
from webapp.language import say, translated
from webapp.puzzle.solver import INFINITE, Solution

# These agree with static/css/published/booklet.css.
_SLOTS = {4: (430, 525), 2: (900, 525), 1: (900, 1_075)}
"""The width and height of a panel, by how many such fill a page."""
_HEADING, _TEXT, _LEADING, _GAP = 22, 17, 1.3, 8
_RULERS = 36, 28

_SENTENCE = "n" * 80
"""About as long as the longest sentence that a panel has beside its level's own words."""
_COMFORTABLE_TYPE = 12
"""About 7 points. A grid gets more of the page before its numbers get smaller than this."""
_MOST_SHORT_LINES = 8


def run_on(note: str) -> str:
    """A note of many short lines would push its grid off the page, so those lines run on."""
    lines = note.splitlines()
    return note if len(lines) <= _MOST_SHORT_LINES else " / ".join(filter(None, lines))


@dataclass(frozen=True)
class Panel:
    kind: str
    """A "puzzle", its "working" table, an "answer", its "needs", or a "note" by itself."""
    position: int
    solution: Solution
    note: str = ""
    byline: str = ""

    @property
    def title(self) -> str:
        return translated(self.solution.level.title or say("Untitled level"))

    def space(self, slots: int) -> tuple[int, int]:
        """What its words leave of a slot, for the grid."""
        width, height = _SLOTS[slots]
        byline = self.byline and translated(say("by {author}", author=self.byline))
        texts = [(f"{self.position}. {self.title}", _HEADING), (byline, _TEXT)]
        texts += [(run_on(self.note), _TEXT), (_SENTENCE, _TEXT)]
        taken = sum(
            count_lines(text, size, width) * size * _LEADING + _GAP for text, size in texts if text
        )
        return width - _RULERS[0], int(height - taken) - _RULERS[1]

    def drawing(self, slots: int) -> Drawing:
        width, height = self.space(slots)
        solution = self.solution if self.kind in ("answer", "needs") else None
        box = width, max(height, 1)
        return Drawing.fitted(self.solution.level, solution, box=box, largest_room=120)

    @cached_property
    def is_printable(self) -> bool:
        """Whether its numbers can be read when it has a page to itself."""
        return self.kind != "note" and self.without_note().drawing(1).has_numbers

    def without_note(self) -> "Panel":
        return Panel(self.kind, self.position, self.solution, byline=self.byline)

    def fits(self, slots: int) -> bool:
        if not self.is_printable:
            return self.space(slots)[1] >= 0
        longest = max(len(text) for row in self.texts for text in row)
        room = self.drawing(slots).room
        is_comfortable = room * type_size(longest or 1) >= _COMFORTABLE_TYPE
        # A wide strip is no larger on a whole page than on half of one.
        return is_comfortable or room == self.without_note().drawing(1).room

    @cached_property
    def texts(self) -> list[list[str]]:
        level = self.solution.level
        if self.kind == "working":
            return [[""] * level.columns] * level.rows
        if self.kind != "needs":
            return self.drawing(1).scene.texts
        needs = self.solution.need[: level.rows, : level.columns].tolist()
        return [[str(need) if need < INFINITE else "∞" for need in row] for row in needs]


class Band(NamedTuple):
    """Panels side by side, on half a page or on a whole one."""

    slots: int
    panels: list[Panel]

    @property
    def halves(self) -> int:
        return 2 if self.slots == 1 else 1


def pages(groups: Iterable[list[Panel]], slots: int, *, in_pairs: bool) -> list[list[Band]]:
    """A group is a level's grid, and its table if `in_pairs`. The two get slots of one size.

    So a table is always beside its own level, or under it, or on the next page.
    """
    laid: list[list[Band]] = []
    for group in chain.from_iterable(map(_with_long_note_apart, groups)):
        sizes = [size for size in _SLOTS if size <= slots]
        size = next((size for size in sizes if all(each.fits(size) for each in group)), 1)
        last = laid[-1][-1] if laid else None
        if not in_pairs and last and last.slots == size == 4 and len(last.panels) == 1:
            last.panels.extend(group)
            continue
        bands = [Band(size, group)] if size == 4 else [Band(size, [each]) for each in group]
        for band, coming in zip(bands, (bands, bands[1:]), strict=False):
            if not laid or sum(each.halves for each in laid[-1] + coming) > 2:
                laid.append([])
            laid[-1].append(band)
    return laid


def _with_long_note_apart(group: list[Panel]) -> Iterator[list[Panel]]:
    """A note that would squeeze its grid even on a whole page gets a panel of its own."""
    first, bare = group[0], group[0].without_note()
    if not first.is_printable:
        yield [first]
    elif first.fits(1):
        yield group
    else:
        note = [Panel("note", first.position, first.solution, first.note)]
        grids = [bare, *group[1:]]
        yield from (note, grids) if first.kind == "puzzle" else (grids, note)
