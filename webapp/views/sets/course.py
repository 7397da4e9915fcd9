"""A set as its players see it. Their progress stays in their browsers."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import Blueprint, render_template

from webapp.formats import links
from webapp.formats.game import Game
from webapp.http.context import reading
from webapp.puzzle import starter
from webapp.store.publishing import sets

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
    return render_template("sets/overview.html", course=open_course(code))


@blueprint.get("/s/<code>/<int:number>")
def level(code: str, number: int) -> tuple[str, int]:
    course = open_course(code)
    stage = sets.numbered(course.stages, number)
    template, status = ("sets/level.html", 200) if stage.game else ("sets/taken_down.html", 410)
    return render_template(template, course=course, stage=stage, game=stage.game), status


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
