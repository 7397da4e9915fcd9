"""A level from any text or file that holds one."""

import json
import re
from typing import NamedTuple

from webapp.formats.reading.choices import Choice
from webapp.puzzle.addresses import Room
from webapp.puzzle.level import WALL, Grid, Level, grid_from_rows
from webapp.puzzle.values import parse_value

__all__ = ["MAX_INPUT_BYTES", "Choice", "Imported", "read_level", "read_range"]

MAX_INPUT_BYTES = 32 * 2**20


class Imported(NamedTuple):
    level: Level
    notes: list[str]


def read_level(
    data: bytes | str, *, number: int | None = None, reading: str | None = None
) -> Imported:
    text = data if isinstance(data, str) else data.decode("utf-8-sig", "replace")
    grid, notes = read_range(text)
    return Imported(Level(grid), notes)


def read_range(
    text: str, *, reading: str | None = None, origin: Room = (0, 0)
) -> tuple[Grid, list[str]]:
    if text.lstrip().startswith(("[", "{")):
        document = json.loads(text)
        return grid_from_rows(document["rooms"] if isinstance(document, dict) else document), []
    lines = [line for line in text.splitlines() if line]
    cells = [re.split("[,\t]" if re.search("[,\t]", text) else " +", line) for line in lines]
    values = [[parse_value(cell) for cell in row] for row in cells]
    return grid_from_rows([[None if v == WALL else v for v in row] for row in values]), []
