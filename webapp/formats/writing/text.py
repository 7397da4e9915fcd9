"""The formats that are plain text."""

import json

from webapp.puzzle.level import Level
from webapp.puzzle.values import value_text


def write_json(level: Level) -> bytes:
    """Nested lists on one line, as judges take them."""
    return json.dumps(level.to_rows(), separators=(",", ":")).encode() + b"\n"


def write_csv(level: Level) -> bytes:
    return "".join(f"{line}\r\n" for line in _lines(level, ",")).encode()


def write_tsv(level: Level) -> bytes:
    return "".join(f"{line}\n" for line in _lines(level, "\t")).encode()


def _lines(level: Level, separator: str) -> list[str]:
    return [separator.join(map(value_text, row.tolist())) for row in level.grid]
