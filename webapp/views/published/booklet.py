"""A publication on paper: a cover, the puzzles, and their answers at the back."""

from flask import Blueprint, render_template, request

from webapp.drawing.booklet import Panel, pages
from webapp.drawing.pictures.qr_code import qr_data_url
from webapp.http.context import public_url, reading
from webapp.http.cookie import this_browser
from webapp.http.limits import costly
from webapp.language import Either, say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.solver import solve
from webapp.store.access import permitted
from webapp.store.publishing.publications import Publication
from webapp.views.published.opening import open_publication

blueprint = Blueprint("booklet", __name__)

_CHOICES = {
    "part": ("all", "cover", "puzzles", "answers"),
    "paper": ("a4", "letter"),
    "per_page": ("2", "1", "4"),
    **dict.fromkeys(("needs", "name", "working"), ("", "on")),
}
"""The first of each is the default."""
_ANSWERS_ON_A_PAGE = 4


@blueprint.get("/s/<code>/print")
@costly
def booklet(code: str) -> str:
    publication = open_publication(code)
    return render_booklet(publication, has_answers=_may_print_answers(publication))


def render_booklet(publication: Publication, *, has_answers: bool, standing: str = "") -> str:
    """`standing` is that of a set which its designer prints from its workspace."""
    chosen = {name: _choice(name) for name in _CHOICES}
    if chosen["part"] == "answers" and not has_answers:
        raise Refusal(say("The designer has kept the answers back"))
    wants = {part: chosen["part"] in ("all", part) for part in _CHOICES["part"]}
    wants["answers"] &= has_answers
    puzzles, answers = [], []
    for entry in publication.entries:
        if level := entry.level:
            place = entry.position, solve(level)
            byline = level.author if level.author != publication.author else ""
            puzzle = Panel("puzzle", *place, level.intro or entry.idea, byline)
            puzzles.append([puzzle] + [Panel("working", *place)] * bool(chosen["working"]))
            answer = Panel("answer", *place, level.epilogue)
            answers.append([answer] + [Panel("needs", *place)] * bool(chosen["needs"]))
    slots = min(int(chosen["per_page"]) * (2 if chosen["working"] else 1), 4)
    link = public_url("published.whole", code=publication.code)
    return render_template(
        "published/booklet/page.html",
        publication=publication,
        standing=standing,
        has_answers=has_answers,
        chosen=chosen,
        wants=wants,
        link=link,
        qr_code=qr_data_url(link),
        puzzle_pages=pages(puzzles * wants["puzzles"], slots, in_pairs=bool(chosen["working"])),
        answer_pages=pages(
            answers * wants["answers"], _ANSWERS_ON_A_PAGE, in_pairs=bool(chosen["needs"])
        ),
    )


def _may_print_answers(publication: Publication) -> bool:
    """Where the answer is kept back, its designer gets what players get unless she asks."""
    if not publication.options.keeps_answer:
        return True
    if "answers" not in request.args:
        return False
    with reading() as connection:
        return bool(permitted(connection, this_browser(), "manage", publication.subject))


def _choice(name: str) -> str:
    allowed = _CHOICES[name]
    if (text := request.args.get(name, allowed[0]).lower()) not in allowed:
        raise Refusal(
            say(
                "“{name}” must be {choices}, not {text}",
                name=name,
                choices=Either(sorted(filter(None, allowed))),
                text=quoted(text),
            )
        )
    return text
