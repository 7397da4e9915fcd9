"""Notes that say what was skipped, each quoting the first few texts."""

from webapp.formats.reading.table import DATE
from webapp.language import Parts, say_count
from webapp.puzzle.errors import quoted

_MOST_QUOTED = 3


def lines(texts: list[str]) -> str:
    return say_count(
        "Skipped a line: {texts}.",
        "Skipped {count} lines: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def comments(texts: list[str]) -> str:
    return say_count(
        "Skipped a comment: {texts}.",
        "Skipped {count} comments: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def passages(texts: list[str]) -> str:
    return say_count(
        "Skipped a passage without rooms: {texts}.",
        "Skipped {count} passages without rooms: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def surroundings(texts: list[str]) -> str:
    return say_count(
        "Skipped a piece of text around the level: {texts}.",
        "Skipped {count} pieces of text around the level: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def answers(texts: list[str]) -> str:
    return say_count(
        "Skipped an expected answer: {texts}.",
        "Skipped {count} expected answers: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def headings(texts: list[str]) -> str:
    return say_count(
        "Skipped a heading: {texts}.",
        "Skipped {count} headings: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def row_labels(texts: list[str]) -> str:
    return say_count(
        "Skipped a row label: {texts}.",
        "Skipped {count} row labels: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def column_names(texts: list[str]) -> str:
    return say_count(
        "Skipped a column name: {texts}.",
        "Skipped {count} column names: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def remarks(texts: list[str]) -> str:
    return say_count(
        "Skipped a note beside the rooms: {texts}.",
        "Skipped {count} notes beside the rooms: {texts}.",
        len(texts),
        texts=_first(texts),
    )


def _first(texts: list[str]) -> Parts:
    shown = [quoted(text.strip().replace(DATE, "…"), 40) for text in texts[:_MOST_QUOTED]]
    return Parts(shown + ["…"] * (len(texts) > _MOST_QUOTED))
