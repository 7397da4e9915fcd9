"""Where the board and its captions go: on a sheet to keep, or on a card for a chat."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from webapp.drawing.pictures.fitting import Drawing
from webapp.drawing.pictures.lettering import in_direction_of, text_width, wrapped
from webapp.language import say, translated
from webapp.puzzle.level import Level, size_of
from webapp.puzzle.solver import Solution, solve

MAX_SIDE = 4_096
CARD_WIDTH, CARD_HEIGHT = 1_200, 630
LEAST_HEALTH = say("What is the minimum health the knight can start with?")

_MARGIN = 32
_RULER = 32
_NARROWEST_SHEET = 440
_LARGEST_BOARD = MAX_SIDE - 2 * _MARGIN - _RULER, MAX_SIDE - 200
_LARGEST_ROOM = 112
# Pixels cost time and memory, so a board has the larger number only if that saves its numbers.
_USUAL_PIXELS, _MOST_PIXELS = 4_000_000, 8_000_000


class Line(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    colour: str
    """A name from theme.css."""


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    drawing: Drawing
    board_at: tuple[int, int]
    has_rulers: bool
    lines: list[Line]


def sheet(level: Level, *, solved: bool) -> Picture:
    """Captions above a board that is as large as is useful."""
    solution = solve(level) if solved else None
    usual, largest = (_within(level, solution, pixels) for pixels in (_USUAL_PIXELS, _MOST_PIXELS))
    drawing = largest if largest.has_numbers and not usual.has_numbers else usual
    ruler = _RULER if drawing.has_tiles else 0
    title, question = translated((level.title, "" if solved else LEAST_HEALTH))
    facts = _in_a_row(_size(level), _answer(solution), _byline(level.author))
    # Captions widen a narrow sheet, up to a point.
    widths = text_width(title, 26), text_width(facts, 15), text_width(question, 15)
    inner = max(drawing.width + ruler, min(int(max(widths)) + 1, _NARROWEST_SHEET))
    column = _Column(_MARGIN, _MARGIN - 8, inner)
    column.write(title, 26, "ink", most_lines=2)
    column.write(facts, 15, "soft-ink")
    if question:
        column.write(question, 15, "accent")
    left, top = _MARGIN + ruler, column.y + (ruler or 20)
    size = inner + 2 * _MARGIN, top + drawing.height + _MARGIN
    return Picture(*size, drawing, (left, top), drawing.has_tiles, column.lines)


def card(level: Level, *, solved: bool, question: str = LEAST_HEALTH, about: str = "") -> Picture:
    """The board beside its captions, in the shape that chats give to a link's picture.

    `about` takes the place of the level's size.
    """
    solution = solve(level) if solved else None
    side = CARD_HEIGHT - 2 * 45
    space = 700 if level.columns > level.rows else side
    drawing = Drawing.fitted(level, solution, box=(space, side), largest_room=180)
    board_at = 45 + (space - drawing.width) // 2, (CARD_HEIGHT - drawing.height) // 2
    left = 45 + space + 50
    column = _Column(left, 0, CARD_WIDTH - left - 45)
    column.write("DUNGEON STUDIO", 20, "accent", space_after=14)
    title = level.title or say("{size} dungeon", size=_size(level))
    column.write(title, 46, "ink", most_lines=4, space_after=6)
    facts = _in_a_row(about or (_size(level) if level.title else ""), _byline(level.author))
    column.write(facts, 24, "soft-ink", most_lines=2, space_after=26)
    column.write(_answer(solution) or question, 30, "accent", most_lines=3)
    lines = [line._replace(y=line.y + (CARD_HEIGHT - column.y) // 2) for line in column.lines]
    return Picture(CARD_WIDTH, CARD_HEIGHT, drawing, board_at, False, lines)


class _Column:
    """Lines of text, each below the last."""

    def __init__(self, x: int, y: int, width: int) -> None:
        self.x, self.y, self.width = x, y, width
        self.lines: list[Line] = []

    def write(
        self, text: str, size: int, colour: str, *, most_lines: int = 1, space_after: int = 4
    ) -> None:
        text = unicodedata.normalize("NFC", translated(text)).strip()
        for line in wrapped(text, size, self.width, most_lines):
            self.lines.append(
                Line(in_direction_of(text, line), self.x, self.y + size, size, colour)
            )
            self.y += size * 5 // 4
        self.y += space_after


def _within(level: Level, solution: Solution | None, pixels: int) -> Drawing:
    largest_room = min(_LARGEST_ROOM, int((pixels / level.size) ** 0.5))
    return Drawing.fitted(level, solution, box=_LARGEST_BOARD, largest_room=largest_room)


def _in_a_row(*facts: str) -> str:
    return " · ".join(translated(fact) for fact in facts if fact)


def _size(level: Level) -> str:
    return size_of(level.rows, level.columns)


def _byline(author: str) -> str:
    return author and say("by {author}", author=in_direction_of(author, author))


def _answer(solution: Solution | None) -> str:
    if not solution:
        return ""
    health = solution.min_health
    return say("Minimum health {health}", health=health) if health else say("No route")
