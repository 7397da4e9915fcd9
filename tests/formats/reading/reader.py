"""Reads a file as a user would, for the tests of every reader."""

import pytest

from webapp.formats.reading import Choice, read_level
from webapp.puzzle.errors import Refusal

ROOMS = [[4, -7, 0], [-12, 3, -1]]
"""What most of the inputs hold. It is not square, so that a transposed reading fails."""


def cases(table):
    """Runs a test on each `case` of a table, under its name."""
    return pytest.mark.parametrize("case", table.values(), ids=table)


def rooms(data, **options):
    return read_level(data, **options).level.to_rows()


def notes(data, **options):
    return " ".join(read_level(data, **options).notes)


def cause(data, **options):
    """The message of a refusal that no option settles."""
    with pytest.raises(Refusal) as refusal:
        print(read_level(data, **options))
    assert not isinstance(refusal.value, Choice), refusal.value
    return str(refusal.value)


def offered(data):
    """The rooms that each answer to the reader's question gives, or None if it is refused."""
    with pytest.raises(Choice) as question:
        print(read_level(data))
    answers = {}
    for value, _ in question.value.choices:
        chosen = {"number": int(value)} if question.value.option == "level" else {"reading": value}
        try:
            answers[value] = rooms(data, **chosen)
        except Refusal:
            answers[value] = None
    return answers
