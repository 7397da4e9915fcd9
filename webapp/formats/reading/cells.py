"""What kind of thing a cell holds: numbers, or words."""

import re
from string import ascii_lowercase

from webapp.formats.reading.table import Row, filled
from webapp.puzzle.addresses import column_name

MARK = re.compile(r"\( ?(?:(K|knight|骑士)|P|princess|公主) ?\)", re.IGNORECASE)
"""The knight's or the princess's mark; group 1 is set for the knight."""

LETTER = re.compile(r"[^\W\d_]")
TOTAL = re.compile(r"(?:row |grand )?(?:totals?|sum)\W?|合计|总计", re.I)
LONGEST_NUMBER = 64

_NUMBER = re.compile(
    r"""=?["']?\(?(?:[+-] ?)?(?:\d+(?:[ '’_]\d{3})*(?:[.,]\d+)*\.?|\.\d+)"""
    r"""(?:e[+-]?\d+)?[)-]?["']?""",
    re.ASCII | re.IGNORECASE,
)
# What programs write for a missing number is a bad value, never a title or a label.
_MISSING = re.compile(
    r"#(?!#* ++[^\W\d]).*|[+-]?(?:nan|n/?a|null|none|nil|inf|infinity|true|false)", re.IGNORECASE
)
_PHRASE = re.compile(
    r"[^\W\d_]{2}|[\u3040-\ud7af]|^\d+ ?[x×] ?\d+$|^\d{1,4}[-/]\d\d?[-/]\d\d|^[-=_*~]{3}"
    r"|\w ?=(?: ?\d|$)|[^\0-~].?[^\0-~]"
)
_RULE = re.compile(r"[-=_*~─━═+]{3}[-=_*~─━═+ \t]*+")
_LEVEL_WORD = re.compile(r"(?:level|dungeon|case|test|example|grid|map|stage|floor)\W?", re.I)
_ANSWER = re.compile(r"(?:(?:[-=]*>|[=→⇒]) ?)?[1-9][0-9]{0,12}")
_NUMBERED = re.compile(r"(\D*)(\d{1,7})\W{0,2}")


def is_number(cell: str) -> bool:
    """Whether it has the shape of a room's value. It may yet be a fraction, or too large."""
    if len(cell) > LONGEST_NUMBER:
        return False
    bare = MARK.sub("", cell).strip() if "(" in cell else cell
    return bare == "#" or bool(_NUMBER.fullmatch(bare) if bare else cell)


def is_phrase(cell: str) -> bool:
    """Whether it is text that no slip of the finger makes of a number."""
    start = cell[:200]
    return bool(_PHRASE.search(start)) and not is_number(cell) and not _MISSING.fullmatch(start)


def is_word(cell: str) -> bool:
    """Whether it could name a row or a column: a phrase, "B", "x1" or "2:"."""
    is_named = bool(LETTER.match(cell) or cell.endswith(":")) and not _MISSING.fullmatch(cell)
    return is_named or is_phrase(cell)


def is_rule(text: str) -> bool:
    """Whether it is a line drawn with dashes or the like."""
    return bool(_RULE.fullmatch(text.strip()))


def is_level_word(cell: str) -> bool:
    """Whether it is a word that stands before a level's number, as "Stage" does."""
    return bool(_LEVEL_WORD.fullmatch(cell))


def are_labels(cells: Row) -> bool:
    """Whether they are words that all differ, unlike a row or a column of "wall"."""
    return len(set(cells)) == len(cells) > 1 and all(map(is_word, cells))


def is_answer(row: Row) -> bool:
    """Whether it holds only what could be a health, perhaps after an arrow."""
    return len(cells := filled(row)) < 3 and bool(_ANSWER.fullmatch(" ".join(cells)))


def counts_up(cells: Row, starts: tuple[int, ...] | None = (0, 1)) -> bool:
    """Whether they are 1, 2, 3… from one of `starts`, or from anywhere if that is None."""
    if not cells or not re.fullmatch("[0-9]{1,7}", cells[0]):
        return False
    first = int(cells[0])
    return (starts is None or first in starts) and all(
        cell == str(number) for number, cell in enumerate(cells, first)
    )


def is_series(cells: Row) -> bool:
    """Whether they name columns from the first on: "A, B, C", "0, 1, 2" or "col 1, col 2"."""
    if not cells or (len(cells) > 3 and not is_series(cells[:3])):
        return False
    if len(cells) > 1 and len(cells[0]) > 1 and cells[0].endswith(("a", "A")):
        letters = (cells[0][:-1].lower() + letter for letter in ascii_lowercase)
        return all(cell.lower() == next(letters, None) for cell in cells)
    if all(cell.upper() == column_name(index) for index, cell in enumerate(cells)):
        return True
    matches = [match for cell in cells if (match := _NUMBERED.fullmatch(cell[:LONGEST_NUMBER]))]
    return (
        len(matches) == len(cells)
        and len({match[1] for match in matches}) == 1
        and not matches[0][1].endswith(("-", "("))
        and counts_up([match[2] for match in matches])
    )
