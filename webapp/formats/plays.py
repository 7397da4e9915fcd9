"""A play: all that one run did on one version of a level, as the server keeps it."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.formats.edit_messages import JsonFields
from webapp.language import say
from webapp.puzzle.errors import Refusal

WINS = ("unaided", "hinted", "saw-answer")
ENDINGS = (*WINS, "gave-up")

MAX_LISTED = 50
"""Of failures, and of healths named. Later tries are only counted."""
MAX_COMMENT = 200
MAX_NAME = 40
HEALTH_BITS = 50


class Failure(NamedTuple):
    """What came of a failed try. A place is a room's index, counted row by row."""

    death: int | None
    wrong_turn: int | None


@dataclass(frozen=True)
class Play:
    tries: int = 0
    hints: int = 0
    seconds: int = 0
    ending: str = ""
    healths: tuple[int, ...] = ()
    """Those that he named, in order, where the game asks."""
    failures: tuple[Failure, ...] = ()
    has_commented: bool = False

    def updated(self, later: "Play") -> "Play":
        """A play only grows, and its first ending stands, so no sum ever has to be taken back."""
        if self.ending:
            return self
        return replace(
            later,
            healths=self.healths + later.healths[len(self.healths) :],
            failures=self.failures + later.failures[len(self.failures) :],
        )

    def as_text(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Play":
        fields = json.loads(text)
        failures = tuple(Failure(*each) for each in fields["failures"])
        return cls(**fields | {"healths": tuple(fields["healths"]), "failures": failures})


def read_figures(message: JsonFields) -> Play:
    """The fields that a report and a library file spell alike: all but failures and comment."""
    healths = message.get("healths", list, [])[:MAX_LISTED]
    if not all(type(health) is int and 0 < health < 2**HEALTH_BITS for health in healths):
        raise Refusal(say("A play lists a starting health that is not valid"))
    tries, hints, seconds = (
        message.count(name, default=0) for name in ("tries", "hints", "seconds")
    )
    return Play(tries, hints, seconds, message.choice("ending", ("", *ENDINGS), ""), tuple(healths))


def checked_play(message: JsonFields, rooms: int) -> Play:
    """A play from a file, for a level of so many rooms."""
    failures = message.get("failures", list)[:MAX_LISTED]
    for failure in failures:
        is_pair = type(failure) is list and len(failure) == 2
        if not is_pair or any(at is not None and not _is_place(at, rooms) for at in failure):
            raise Refusal(say("A play has a failed try in a room that is not in the level"))
    return replace(
        read_figures(message),
        failures=tuple(Failure(*each) for each in failures),
        has_commented=message.get("has_commented", bool),
    )


def _is_place(value: object, rooms: int) -> bool:
    return type(value) is int and 0 <= value < rooms
