"""The words by which the reader knows an exported file.

A file is written in the designer's language and read in any. Files that people already have hold
these words, so neither they nor their translations may be reworded.
"""

from collections.abc import Iterator
from typing import TypeVar

from webapp.language import languages, say_in, speaking, translated

T = TypeVar("T")

LEVEL_SHEET: str = say_in("a sheet's name; imports depend on it", "Level")
ABOUT_SHEET: str = say_in("a sheet's name; imports depend on it", "About")
FIELD_LABELS = {
    "title": say_in("a label in a workbook; imports depend on it", "Title"),
    "author": say_in("a label in a workbook; imports depend on it", "Author"),
    "intro": say_in("a label in a workbook; imports depend on it", "Intro"),
    "epilogue": say_in("a label in a workbook; imports depend on it", "Epilogue"),
}


def byline(author: str) -> str:
    return say_in("a line in Markdown; imports depend on it", "by {author}", author=author)


def author_in(line: str) -> str:
    """The author, if the line is a byline in some language."""
    for pattern in in_every_language(byline("\0")):
        before, _, after = pattern.partition("\0")
        if line.startswith(before) and line.endswith(after):
            return line.removeprefix(before).removesuffix(after)
    return ""


def in_every_language(words: T) -> Iterator[T]:
    """English comes first, so that an English file is read without loading a catalogue."""
    for language in languages().values():
        with speaking(language):
            found = translated(words)
        yield found
