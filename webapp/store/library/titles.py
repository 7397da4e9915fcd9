"""The titles of copies. They are stored, so they stay in the language of whoever made them."""

from collections.abc import Callable

from webapp.language import say, translated
from webapp.puzzle.caption import MAX_TEXT


def title_of_copy(title: str) -> str:
    return _marked(title, lambda kept: say("{title} (copy)", title=kept))


def title_from_file(title: str) -> str:
    return _marked(title, lambda kept: say("{title} (from a file)", title=kept))


def _marked(title: str, mark: Callable[[str], str]) -> str:
    """A long title is cut short, so that the mark still fits."""
    room = MAX_TEXT - len(translated(mark("")))
    return translated(mark(translated(title)[:room]))
