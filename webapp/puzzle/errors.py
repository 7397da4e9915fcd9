"""The one kind of error that is the user's to mend, and the note that she may overrule."""

from typing import Self

from webapp.language import Message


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
    """A note that names the readings which override it."""

    summary: str
    """The same without them, for a page that offers `choices` as buttons."""
    choices: list[tuple[str, str]]


def quoted(text: object, most: int = 24) -> str:
    """A user's text in quotes, short and printable enough for a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:most])
    return f"“{shown}{'…' if len(whole) > most else ''}”"
