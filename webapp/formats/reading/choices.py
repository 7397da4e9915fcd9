"""What the user may have to choose: one of several levels, or of several readings."""

from webapp.puzzle.addresses import Room
from webapp.puzzle.errors import Refusal, quoted

_MOST_SPELLED = 6


class Choice(Refusal):
    """The input holds several levels, or can be read in several ways."""

    def __init__(self, cause: str, option: str, choices: list[tuple[str, str]]) -> None:
        super().__init__(cause)
        self.option = option
        """The option that settles it: "level" or "reading"."""
        self.choices = choices
        """Each value of the option, with a description."""

    @property
    def details(self) -> dict[str, object]:
        return {"option": self.option, "choices": self.choices}

    def advice(self, pattern: str) -> str:
        """The cause and how to settle it, each choice spelled like "--{option} {value}"."""
        spelled = [
            f"{pattern.format(option=self.option, value=value)} ({description})"
            for value, description in self.choices
        ]
        if len(spelled) > _MOST_SPELLED:
            spelled[_MOST_SPELLED - 2 : -1] = ["…"]
        return f"{self}. Choose {', '.join(spelled[:-1])} or {spelled[-1]}"


READINGS = (
    *("rows", "size", "count", "columns-first"),
    *("labels", "no-labels", "header", "no-header"),
    *("thousands", "decimals", "commas", "spaces"),
    *("blocks", "joined", "column", "cells"),
    *("bullets", "minus"),
)


class Request:
    """What the user asked of one reading, and the notes that it gathers for her."""

    def __init__(self, reading: str | None = None, origin: Room | None = None) -> None:
        self.is_range = origin is not None
        self.origin = origin or (0, 0)
        self.notes: list[str] = []
        self._readings = reading.split(",") if reading else []
        for name in self._readings:
            if name not in READINGS:
                raise Refusal(f"{quoted(name)} is not a reading; there are {', '.join(READINGS)}")

    def note(self, sentence: str) -> None:
        self.notes.append(sentence)

    def wants(self, name: str) -> bool:
        return name in self._readings

    def choose(self, cause: str, readings: dict[str, str]) -> str:
        """The one of `readings` (name: description) that she asked for; failing that, ask her."""
        for name in readings:
            if self.wants(name):
                return name
        # An input can be ambiguous twice over, so each answer repeats the earlier ones.
        choices = [(",".join([*self._readings, name]), text) for name, text in readings.items()]
        raise Choice(cause, "reading", choices)
