"""The one kind of error that is the user's to mend, and the note that she may overrule."""

from typing import Self

from webapp.language.messages import Message, Wording


class Refusal(ValueError):
    """A request that cannot be met. Its message names the cause and is shown as it stands."""

    @property
    def message(self) -> str:
        """Still translatable, which `str(refusal)` need not be."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)

    @property
    def details(self) -> dict[str, object]:
        """For a page: what might settle it, if nothing is wrong with the request itself."""
        return {}

    def detached(self) -> Self:
        """For keeping. Its frames may hold a large input, in a cycle that is freed only late."""
        self.__context__ = None
        return self.with_traceback(None)


class OverLimit(Refusal):
    """This would pass a limit of the product or of the installation."""


class Assumption(Message):
    """A note of what was taken for granted. Its text goes on to name the readings that override
    it, which only the command and the API take, and so that part is always English."""

    summary: str
    """The note without them, for a page."""
    choices: list[tuple[str, str]]
    """Each of those readings, with the label of its button."""

    def __new__(cls, summary: str, choices: list[tuple[str, str]]) -> Self:
        named = " or ".join(f"the reading “{value}” ({label})" for value, label in choices)
        wording = Wording("{summary} To change this, use {readings}.")
        note = super().__new__(cls, wording, {"summary": summary, "readings": named})
        note.summary, note.choices = summary, choices
        return note

    def __getnewargs__(self) -> tuple[str, list[tuple[str, str]]]:  # type: ignore[override]
        return self.summary, self.choices


def quoted(text: object, most: int = 24) -> str:
    """A user's text in quotes, short and printable enough for a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:most])
    return f"“{shown}{'…' if len(whole) > most else ''}”"
