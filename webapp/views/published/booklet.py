"""A publication on paper: a cover, the puzzles, and their answers at the back."""

from typing import NamedTuple

from flask import Blueprint, render_template, request

from webapp.drawing.pictures.fitting import Drawing
from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.http.limits import costly
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.solver import INFINITE, Solution, solve
from webapp.store.ownership import owns
from webapp.store.publishing.publications import Entry, Publication
from webapp.views.published.opening import open_publication

blueprint = Blueprint("booklet", __name__)

_CHOICES = {"paper": ("a4", "letter"), "per_page": ("2", "1", "4"), "needs": ("", "on")}
"""The first of each is the default."""
# By puzzles on the page, at five pixels to the millimetre: the width and height for a grid and
# its note, the height of a line of that note, and about how many characters fill one.
_SLOTS = {1: (860, 1_080, 27, 100), 2: (860, 470, 25, 110), 4: (400, 480, 19, 55)}
_ANSWERS_ON_A_PAGE = 4


class Panel(NamedTuple):
    """One grid in the booklet."""

    kind: str
    """A puzzle, an answer, or needs."""
    entry: Entry
    solution: Solution

    def drawing(self, per_page: int) -> Drawing:
        width, height, line, characters = _SLOTS[per_page]
        lines = len(self.note) // characters + min(len(self.note.splitlines()), 8)
        box = width, max(height - lines * line, 1)
        solution = None if self.kind == "puzzle" else self.solution
        return Drawing.fitted(self.solution.level, solution, box=box, largest_room=120)

    @property
    def note(self) -> str:
        level = self.solution.level
        return {"puzzle": level.intro or self.entry.idea, "answer": level.epilogue}.get(
            self.kind, ""
        )

    @property
    def need_texts(self) -> list[list[str]]:
        level = self.solution.level
        needs = self.solution.need[: level.rows, : level.columns].tolist()
        return [[str(need) if need < INFINITE else "∞" for need in row] for row in needs]


class Page(NamedTuple):
    slots: int
    panels: list[Panel]


@blueprint.get("/s/<code>/print")
@costly
def booklet(code: str) -> str:
    publication, chosen = open_publication(code), {name: _choice(name) for name in _CHOICES}
    solved = [(entry, solve(entry.game.level)) for entry in publication.entries if entry.game]
    puzzles = [Panel("puzzle", *each) for each in solved]
    kinds = ("answer", "needs") if chosen["needs"] else ("answer",)
    has_answers = _may_print_answers(publication)
    legible = [panel for panel in puzzles if has_answers and panel.drawing(1).has_numbers]
    answers = [panel._replace(kind=kind) for panel in legible for kind in kinds]
    return render_template(
        "published/booklet.html",
        publication=publication,
        has_answers=has_answers,
        answered=[panel.entry for panel in legible],
        chosen=chosen,
        puzzle_pages=_pages(puzzles, int(chosen["per_page"])),
        answer_pages=_pages(answers, _ANSWERS_ON_A_PAGE),
    )


def _may_print_answers(publication: Publication) -> bool:
    """Where the answer is kept back, its designer gets what players get unless she asks."""
    if not publication.options.keeps_answer:
        return True
    if "answers" not in request.args:
        return False
    with reading() as connection:
        return owns(connection, this_browser(), publication.browser)


def _choice(name: str) -> str:
    allowed = _CHOICES[name]
    if (text := request.args.get(name, allowed[0]).lower()) not in allowed:
        raise Refusal(
            f"“{name}” is {' or '.join(sorted(filter(None, allowed)))}, not {quoted(text)}"
        )
    return text


def _pages(panels: list[Panel], per_page: int) -> list[Page]:
    """In order. A grid whose numbers are legible only on a whole page gets one."""
    pages: list[Page] = []
    for panel in panels:
        is_large = not panel.drawing(per_page).has_numbers and panel.drawing(1).has_numbers
        slots = 1 if is_large else per_page
        if not (pages and pages[-1].slots == slots > len(pages[-1].panels)):
            pages.append(Page(slots, []))
        pages[-1].panels.append(panel)
    return pages
