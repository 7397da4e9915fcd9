"""What the user may have to choose: one of several levels, or of several readings."""

from collections.abc import Callable

from webapp.formats.reading.doubts import Doubt
from webapp.language import Parts, full_stop, say, sentences
from webapp.puzzle.addresses import Room
from webapp.puzzle.errors import Assumption, Refusal, quoted

_MOST_SPELLED = 6


class Choice(Refusal):
    """The input holds several levels, or can be read in several ways."""

    def __init__(self, cause: str, option: str, choices: list[tuple[str, str]]) -> None:
        super().__init__(cause)
        self.option = option
        """The option that settles it: "level" or "reading"."""
        self.choices = choices
        """Each value of the option, with the label of its button."""

    @property
    def details(self) -> dict[str, object]:
        return {"option": self.option, "choices": self.choices}

    def advice(self, pattern: str) -> str:
        """For the command and the API, in English: each choice is like "--{option} {value}"."""
        spelled = [
            f"{pattern.format(option=self.option, value=value)} ({label})"
            for value, label in self.choices
        ]
        if len(spelled) > _MOST_SPELLED:
            spelled[_MOST_SPELLED - 2 : -1] = ["…"]
        return f"{self}. Choose {', '.join(spelled[:-1])} or {spelled[-1]}"


READINGS = (
    *("rows", "size", "count", "columns-first", "bullets", "minus"),
    *("labels", "no-labels", "header", "no-header", "answer", "no-answer"),
    *("thousands", "decimals", "commas", "spaces", "column", "cells"),
    *("blocks", "joined", "spacing", "wrapped", "levels", "no-levels"),
)


class Request:
    """What the user asked of one reading, and the notes that it gathers for her."""

    def __init__(self, reading: str | None = None, origin: Room | None = None, asks: bool = False):
        self.is_range, self.origin, self.asks = origin is not None, origin or (0, 0), asks
        self.notes: list[str] = []
        self._readings = list(dict.fromkeys(reading.split(",", 99))) if reading else []
        for name in self._readings:
            if name not in READINGS:
                raise Refusal(
                    say(
                        "{text} is not a reading; there are {readings}",
                        text=quoted(name),
                        readings=Parts(READINGS),
                    )
                )

    def aside(self) -> "Request":
        """For a trial, whose notes are dropped."""
        return Request(",".join(self._readings), self.origin if self.is_range else None)

    def note(self, sentence: str) -> None:
        self.notes.append(sentence)

    def skip(self, note: Callable[[list[str]], str], texts: list[str]) -> None:
        """`note` is one of the functions in `skipped`."""
        self.notes += [note(texts)] if texts else []

    def wants(self, *names: str) -> bool:
        return any(name in self._readings for name in names)

    def choose(self, doubt: Doubt, default: str | None = None) -> str:
        """Of the doubt's readings, the one she named, or else the default, or ask her."""
        for name in filter(self.wants, doubt.readings):
            return name
        # An input can be ambiguous twice over, so each answer repeats the earlier ones.
        choices = [
            (",".join([*self._readings, name]), reading.label)
            for name, reading in doubt.readings.items()
            if name != default
        ]
        if not default:
            raise Choice(doubt.cause, "reading", choices)
        summary = sentences(full_stop(doubt.cause), doubt.readings[default].assumed)
        self.note(Assumption(summary, choices))
        return default
