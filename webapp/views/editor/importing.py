"""The import dialog's reply: a preview, or a question with a picture of each answer."""

from collections.abc import Iterator
from contextlib import suppress
from time import thread_time
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from webapp.drawing.scene import Scene, corner
from webapp.formats.reading import Assumption, Choice, Imported, read_level
from webapp.http.context import whole_number
from webapp.http.limits import costly
from webapp.http.request_size import carries_level
from webapp.language import say
from webapp.puzzle.edits.deeds import IMPORT
from webapp.puzzle.errors import Refusal
from webapp.views.editor.fields import file_or_text
from webapp.views.editor.proposals import render_preview

blueprint = Blueprint("importing", __name__)

_PICTURE_SIDE = 10
_MOST_PICTURED = 24
_MOST_IN_ONE_ANSWER = 3
_PICTURE_SECONDS = 0.6
"""Each picture reads the input again, so a large file's answers get few or none."""


class Answers(NamedTuple):
    """What she has chosen so far, by the names of the form's fields."""

    level: int | None = None
    reading: str | None = None

    def then(self, option: str, value: str) -> "Answers":
        if option == "level":
            return self._replace(level=int(value))
        # More blocks would give the levels other numbers.
        return Answers(None if value.endswith("blocks") else self.level, value)

    @property
    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value}


@blueprint.post("/import")
@costly
@carries_level
def preview() -> str:
    data = file_or_text(if_empty=say("Paste a grid, or choose a file"))
    answers = Answers(whole_number("level"), request.form.get("reading") or None)
    reader = _Reader(data)
    try:
        level, notes = reader.read(answers)
    except Choice as question:
        choice = question.detached()
    else:
        assumptions = [note for note in notes if isinstance(note, Assumption)]
        others = [note for note in notes if note not in assumptions]
        return render_preview(level, IMPORT, others, assumptions=assumptions, answers=answers)
    pictures = {
        value: list(reader.pictures(answers.then(choice.option, value)))
        for value, _ in choice.choices[:_MOST_PICTURED]
    }
    template = "editor/dialogs/_choice.html"
    return render_template(template, choice=choice, answers=answers, pictures=pictures)


class _Reader:
    def __init__(self, data: bytes | str) -> None:
        self._data, self._started, self._longest = data, thread_time(), 0.0

    def read(self, answers: Answers) -> Imported:
        started = thread_time()
        try:
            return read_level(self._data, number=answers.level, reading=answers.reading, asks=True)
        finally:
            self._longest = max(self._longest, thread_time() - started)

    def pictures(self, answers: Answers) -> Iterator[Scene]:
        """Of the level, or the first levels, that the answers lead to."""
        if thread_time() + self._longest > self._started + _PICTURE_SECONDS:
            return
        with suppress(Refusal):
            try:
                yield corner(self.read(answers).level, _PICTURE_SIDE)
            except Choice as choice:
                shown = _MOST_IN_ONE_ANSWER if choice.option == "level" else 1
                for value, _ in choice.choices[:shown]:
                    yield from self.pictures(answers.then(choice.option, value))
