"""The refusal that an option can settle."""

from webapp.puzzle.errors import Refusal

_MOST_SPELLED = 6


class Choice(Refusal):
    """The input holds several levels, or can be read in several ways."""

    def __init__(self, cause: str, option: str, choices: list[tuple[str, str]]) -> None:
        super().__init__(cause)
        self.option = option
        """The option that settles it: "level" or "reading"."""
        self.choices = choices
        """Each value of the option, with a description."""

    def advice(self, pattern: str) -> str:
        """The cause and how to settle it, each choice spelled like "--{option} {value}"."""
        spelled = [
            f"{pattern.format(option=self.option, value=value)} ({description})"
            for value, description in self.choices
        ]
        if len(spelled) > _MOST_SPELLED:
            spelled[_MOST_SPELLED - 2 : -1] = ["…"]
        return f"{self}. Choose {', '.join(spelled[:-1])} or {spelled[-1]}"
