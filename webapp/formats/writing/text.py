"""The formats that are plain text."""

import json
import re

from webapp.formats.file_words import byline
from webapp.language import translated
from webapp.puzzle.addresses import column_name
from webapp.puzzle.level import Level
from webapp.puzzle.values import value_text


def write_json(level: Level) -> bytes:
    """Nested lists on one line, as judges take them."""
    return json.dumps(level.to_rows(), separators=(",", ":")).encode() + b"\n"


def write_csv(level: Level) -> bytes:
    return "".join(f"{line}\r\n" for line in _lines(level, ",")).encode()


def write_tsv(level: Level) -> bytes:
    return "".join(f"{line}\n" for line in _lines(level, "\t")).encode()


def write_markdown(level: Level) -> bytes:
    """A table under column letters: Markdown demands a header, and rooms would turn bold."""
    lines = [f"# {_escaped(level.title)}", ""] if level.title.strip() else []
    if level.author.strip():
        lines += [translated(byline(_escaped(level.author))), ""]
    table = [
        " | ".join(map(column_name, range(level.columns))),
        " | ".join(["--:"] * level.columns),
        *_lines(level, " | "),
    ]
    lines += [f"| {line} |" for line in table]
    return "".join(f"{line}\n" for line in lines).encode()


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>()#+!|&~$:@]", r"\\\g<0>", text.strip())


def _lines(level: Level, separator: str) -> list[str]:
    return [separator.join(map(value_text, row.tolist())) for row in level.grid]
