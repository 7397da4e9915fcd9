"""Every doubt that the reader can have, in the words of its question or its note."""

from typing import NamedTuple

from webapp.language import say, say_count
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import size_of


class Reading(NamedTuple):
    label: str
    """For the button that chooses it."""
    assumed: str = ""
    """The sentence that follows the cause, if this reading can be taken without asking."""


class Doubt(NamedTuple):
    cause: str
    readings: dict[str, Reading]
    """By name, in the order in which they are offered."""


_BLOCKS = Reading(
    say("Read each block as a separate level"), say("Each block was read as a separate level.")
)
_WITH_BLANKS = Reading(
    say("Read it as one level, with empty rooms in the gaps"),
    say("They were read as one level, with empty rooms in the gaps."),
)
_CLOSED_UP = Reading(say("Read it as one level, and close the gaps"))
_GAPS_IN_ROWS = say("There are gaps between the rows")
_ANSWER = Reading(
    say("Skip the number, as it is the level's answer"),
    say("It was taken for the level's answer, and skipped."),
)
_ONE_ROOM_A_LINE = Reading(say("Read each line as one room"))

EMPTY_LINES = Doubt(
    _GAPS_IN_ROWS,
    {
        "blocks": _BLOCKS,
        "joined": Reading(say("Read it all as one level"), say("They were read as one level.")),
    },
)
BLANK_ROWS = Doubt(
    _GAPS_IN_ROWS, {"blocks": _BLOCKS, "joined": _WITH_BLANKS, "spacing": _CLOSED_UP}
)
BLANK_COLUMNS = Doubt(say("There are gaps between the columns"), BLANK_ROWS.readings)
HEADER = Doubt(
    say("The first row of numbers may be column numbers or rooms"),
    {
        "header": Reading(
            say("Read the first row as column numbers"), say("It was read as column numbers.")
        ),
        "no-header": Reading(say("Read the first row as rooms"), say("It was read as rooms.")),
    },
)
LABELS = Doubt(
    say("The first column may be row numbers or rooms"),
    {
        "labels": Reading(
            say("Read the first column as row numbers"), say("It was read as row numbers.")
        ),
        "no-labels": Reading(say("Read the first column as rooms"), say("It was read as rooms.")),
    },
)
LEVEL_COLUMN = Doubt(
    say("One column may say which level each row belongs to"),
    {
        "levels": Reading(
            say("Split the rows into levels by that column"),
            say("The rows were split into levels by that column."),
        ),
        "no-levels": Reading(
            say("Keep the rows together as one level"),
            say("The rows were kept together as one level."),
        ),
    },
)
LONE_NUMBERS = Doubt(
    say("Some lines hold just one number"),
    {
        "blocks": Reading(
            say("Start a new level at each single number"),
            say("Each was read as the heading of a new level."),
        ),
        "joined": Reading(
            say("Read each single number as a row of rooms"),
            say("Each was read as a row of rooms."),
        ),
    },
)
NUMBER_AFTER_LEVEL = Doubt(
    say("There is a single number after a level"),
    {"answer": _ANSWER, "no-answer": Reading(say("Read the number as a level with one room"))},
)
DASHES = Doubt(
    say("The dash that begins each line may be a bullet or a minus sign"),
    {
        "bullets": Reading(say("Read the dashes as bullets")),
        "minus": Reading(say("Read the dashes as minus signs")),
    },
)
SEPARATOR = Doubt(
    say("The rooms may be separated by commas or by spaces"),
    {
        "commas": Reading(say("Split the rooms at commas")),
        "spaces": Reading(say("Split the rooms at spaces")),
    },
)
NAMED_LISTS = Doubt(
    say("The lists may be rows or columns"),
    {
        "rows": Reading(say("Read each list as a row")),
        "columns-first": Reading(say("Read each list as a column")),
    },
)


def short_last_row(cause: str) -> Doubt:
    as_row = Reading(say("Read the number as a row of rooms"))
    return Doubt(cause, {"answer": _ANSWER, "no-answer": as_row})


def one_room_a_line(rows: int, columns: int, has_blocks: bool) -> Doubt:
    size = size_of(rows, columns)
    readings = {
        "wrapped": Reading(
            say("Arrange the rooms as {size}", size=size),
            say("The rooms were arranged as {size}.", size=size),
        ),
        "joined": Reading(
            say("Keep the rooms in one column"), say("The rooms were kept in one column.")
        ),
    }
    blocks = {"blocks": _BLOCKS} if has_blocks else {}
    return Doubt(say("Each line holds one room"), readings | blocks)


def thousands_or_decimals(text: str, large: str, small: str) -> Doubt:
    text = quoted(text)
    if "." in small:
        cause = say(
            "{text} may mean {large}, or {small}, which is not a whole number",
            text=text,
            large=large,
            small=small,
        )
    else:
        cause = say("{text} may mean {large} or {small}", text=text, large=large, small=small)
    readings = {
        name: Reading(
            say("Read {text} as {number}", text=text, number=number),
            say("It was read as {number}.", number=number),
        )
        for name, number in (("thousands", large), ("decimals", small))
    }
    return Doubt(cause, readings)


def one_number_or_two(text: str) -> Doubt:
    two = Reading(say("Read each line as two rooms"), say("Each line was read as two rooms."))
    cause = say("{text} may be one number or two", text=quoted(text))
    return Doubt(cause, {"column": _ONE_ROOM_A_LINE, "cells": two})


def one_room_or_several(text: str) -> Doubt:
    several = Reading(say("Read each line as several rooms"))
    cause = say("{text} may be one room or several", text=quoted(text))
    return Doubt(cause, {"column": _ONE_ROOM_A_LINE, "cells": several})


def row_or_room(text: str) -> Doubt:
    text = quoted(text)
    readings = {
        "rows": Reading(say("Read {text} as a row", text=text)),
        "thousands": Reading(
            say("Read {text} as one room", text=text), say("It was read as one room.")
        ),
    }
    return Doubt(say("{text} may be a row or one room", text=text), readings)


def first_line(shapes: dict[str, list[tuple[int, int]]]) -> Doubt:
    """`shapes` has the rows and columns of the levels that each reading gives."""
    cause = (
        say("The first line may be a size or a row of rooms")
        if "rows" in shapes
        else say("The first line may be a size or the number of levels")
    )
    readings = {name: Reading(_first_line_label(name, each)) for name, each in shapes.items()}
    return Doubt(cause, readings)


def _first_line_label(name: str, shapes: list[tuple[int, int]]) -> str:
    count, size = len(shapes), size_of(*shapes[0])
    if name == "rows":
        return say("Read the first line as rooms ({size})", size=size)
    if name == "count":
        return say("Read the first line as the number of levels ({number})", number=count)
    if count == 1:
        return say("Read the first line as a size ({size})", size=size)
    return say_count(
        "Read the first line as a size ({count} level in all)",
        "Read the first line as a size ({count} levels in all)",
        count,
    )


def first_numbers(rows: int, columns: int, length: int) -> Doubt:
    readings = {
        "size": Reading(
            say("Read the first numbers as a size ({size})", size=size_of(rows, columns))
        ),
        "rows": Reading(
            say("Read all the numbers as rooms ({size})", size=size_of(1, length)),
            say("They were read as rooms."),
        ),
    }
    return Doubt(say("The first numbers may be a size or rooms"), readings)


def turned_size(rows: int, columns: int) -> Doubt:
    given, found = size_of(rows, columns), size_of(columns, rows)
    cause = say(
        "The size is given as {size}, but the rooms are laid out as {found}",
        size=given,
        found=found,
    )
    readings = {
        "columns-first": Reading(say("Keep the rooms as they are laid out ({size})", size=found)),
        "size": Reading(say("Rearrange the rooms to fit the size ({size})", size=given)),
    }
    return Doubt(cause, readings)
