"""Levels for tests: known ones, and a strategy for property tests."""

from hypothesis import strategies as st

from webapp.formats import links
from webapp.puzzle.caption import clean_note, clean_text
from webapp.puzzle.level import MAX_VALUE, Level

NO_FONT_HAS = "\U00030000"
"""A Chinese character so rare that Noto lacks it."""

_names = st.text(max_size=30).map(clean_text)
_notes = st.just("") | st.text(max_size=60).map(lambda text: clean_note("intro", text))


@st.composite
def levels(draw, most=6):
    rows, columns = draw(st.integers(1, most)), draw(st.integers(1, most))
    largest = draw(st.sampled_from([0, 9, MAX_VALUE]))
    room = st.one_of(st.integers(-largest, largest), st.just(0), st.none())
    grid = [[draw(room) for _ in range(columns)] for _ in range(rows)]
    grid[0][0], grid[-1][-1] = grid[0][0] or 0, grid[-1][-1] or 0
    return Level.from_rows(grid, draw(_names), draw(_names), draw(_notes), draw(_notes))


GENTLE = [
    [-8, 9, -7, 2, -4],
    [0, -1, -3, -4, 9],
    [-4, -1, -9, 7, -4],
    [8, -9, 7, -1, -8],
    [-9, 2, 5, -9, 3],
]
FIENDISH = [
    [2, -5, -1, -6, 6],
    [-4, -4, 2, 1, -1],
    [-9, 1, -6, -4, -3],
    [-4, -8, 7, 1, 3],
    [7, -7, -3, -3, -6],
]


def source_of(rows):
    return f"link:{links.encode(Level.from_rows(rows))}"
