"""A set as its players see it. Their progress stays in their browsers."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, url_for
from werkzeug.wrappers import Response

from webapp.drawing.offline import offline_set
from webapp.formats import links
from webapp.formats.game import Game, packed_signposts
from webapp.http.context import reading
from webapp.http.limits import admit_level, costly
from webapp.http.security import allow_framing
from webapp.puzzle import starter
from webapp.store.publishing import sets
from webapp.views.downloads import download
from webapp.views.results.reporting import tally_of_stage

blueprint = Blueprint("course", __name__)

STARTER = "starter"


class Stage(NamedTuple):
    """A level of a set, with nothing that only its owner may know."""

    number: int
    code: str
    game: Game | None
    """None if it was taken down."""
    idea: str = ""


@dataclass(frozen=True)
class Course:
    code: str
    title: str
    stages: list[Stage]
    intro: str = ""
    author: str = ""
    asks: bool = False
    collects: bool = False

    @property
    def playable(self) -> list[Stage]:
        return [stage for stage in self.stages if stage.game]

    def after(self, stage: Stage) -> Stage | None:
        return next((later for later in self.playable if later.number > stage.number), None)


@blueprint.get("/s/<code>")
def overview(code: str) -> str:
    allow_framing()  # First, so that an embedded set that fails can say why.
    return render_template("sets/overview.html", course=open_course(code))


@blueprint.get("/s/<code>/<int:number>")
def level(code: str, number: int) -> Response | tuple[str, int]:
    allow_framing()
    course = open_course(code)
    if code != STARTER and len(course.stages) < number <= sets.MAX_LEVELS:
        # A correction has shortened the set under a page, or since a link was sent.
        return redirect(url_for("course.overview", code=code, missing=number))
    stage = sets.numbered(course.stages, number)
    if not stage.game:
        return render_template("sets/taken_down.html", course=course, stage=stage), 410
    tally = tally_of_stage(code, stage.code, course.asks) if course.collects else None
    return render_template(
        "sets/level.html", course=course, stage=stage, game=stage.game, tally=tally
    ), 200


@blueprint.get("/s/<code>/offline")
@costly
def offline(code: str) -> Response:
    course = open_course(code)
    levels = {stage.number: admit_level(stage.game.level) for stage in course.stages if stage.game}
    signposts = {number: packed_signposts(level) for number, level in levels.items()}
    page = offline_set(course, signposts)
    return download(page.encode(), "text/html", title=course.title, ending=".html")


@blueprint.app_template_global()
def course_url(course: Course, number: int | None = None) -> str:
    """Of a level, or of the overview. The offline file has its own."""
    if number:
        return url_for("course.level", code=course.code, number=number)
    return url_for("course.overview", code=course.code)


def open_course(code: str) -> Course:
    if code == STARTER:
        stages = [
            Stage(number, links.encode(level) or "", Game(level), idea)
            for number, (level, idea) in enumerate(starter.LESSONS, 1)
        ]
        return Course(code, starter.TITLE, stages)
    with reading() as connection:
        found = sets.get(connection, code)
    stages = [
        Stage(number, entry.code, Game(entry.level, asks=found.asks) if entry.level else None)
        for number, entry in enumerate(found.entries, 1)
    ]
    return Course(code, found.title, stages, found.intro, found.author, found.asks, found.collects)
