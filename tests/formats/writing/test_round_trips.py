"""Every export that holds rooms reads back to the same level, and asks nothing."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.formats.reading import read_level
from webapp.formats.reading.several import read_levels
from webapp.formats.writing import FORMATS
from webapp.language import languages, speaking
from webapp.puzzle.caption import clean_text
from webapp.puzzle.level import MAX_VALUE, Level

WITH_TITLES = ["markdown", "xlsx", "tiled"]
every_format = pytest.mark.parametrize("name", ["json", "csv", "tsv", *WITH_TITLES])
written_in = pytest.mark.parametrize("writer", languages().values(), ids=languages())
read_in = pytest.mark.parametrize("reader", languages().values(), ids=languages())

AWKWARD_ROOMS = {
    "one room": [[0]],
    "one row": [[1, 2, 3, 4]],
    "one column": [[1], [2], [3]],
    "a column with walls": [[1], [None], [None], [1]],
    "a row of walls": [[1, 2], [None, None], [3, 4]],
    "extremes": [[-MAX_VALUE, MAX_VALUE]],
    "like a size line": [[2, 2], [1, 2], [3, 4]],
    "like a test count": [[1], [1], [1], [5]],
    "like headers": [[0, 1, 2], [1, 5, 6], [2, 7, 8]],
    "like thousands": [[1, 200], [3, 400]],
    "longest row": [list(range(1000))],
    "longest column": [[value] for value in range(1000)],
}
AWKWARD_TEXTS = [
    *("=1+1", "-5", "@A1", "1,2", "[[1,2],[3,4]]", "a | b", "# 1", "by Ann", "Input:", "Title"),
    *("作者：安", "标题"),
    *(
        "<table><tr><td>1",
        "&amp;",
        "_x0041_",
        "_x005F_",
        "\\",
        "**1**",
        "“１”  ２",
        "😈",
        "`" * 100,
    ),
]

# Small values are the ones that can pass for sizes, headers and labels.
values = st.integers(0, 3) | st.integers(-999, 999) | st.integers(-MAX_VALUE, MAX_VALUE)
texts = st.sampled_from(["", *AWKWARD_TEXTS]) | st.text(max_size=100).map(clean_text)


@st.composite
def levels(draw):
    height, width = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    rows = [[draw(values | st.none()) for _ in range(width)] for _ in range(height)]
    rows[0][0], rows[-1][-1] = draw(values), draw(values)
    return Level.from_rows(rows, draw(texts), draw(texts))


def check_round_trip(level, name):
    kept = level if name in WITH_TITLES else Level(level.grid)
    read = read_level(FORMATS[name].write(level)).level
    assert (read.to_rows(), read.title, read.author) == (kept.to_rows(), kept.title, kept.author)


@every_format
@settings(max_examples=120)
@given(level=levels())
def test_any_level(level, name):
    check_round_trip(level, name)


@every_format
@pytest.mark.parametrize("rows", AWKWARD_ROOMS.values(), ids=AWKWARD_ROOMS)
def test_awkward_rooms(rows, name):
    check_round_trip(Level.from_rows(rows), name)


@written_in
@pytest.mark.parametrize("name", WITH_TITLES)
def test_awkward_titles_and_authors(name, writer):
    for text in AWKWARD_TEXTS:
        for title, author in (text, ""), ("", text), (text, text):
            with speaking(writer):
                check_round_trip(Level.from_rows([[5, 6]], title, author), name)


@pytest.mark.parametrize("name", ["xlsx", "tiled"])
def test_notes(name):
    for text in [*AWKWARD_TEXTS, "two\nlines", "n" * 1_000]:
        level = replace(Level.from_rows([[5, 6]]), intro=text, epilogue=f"{text[:50]}!")
        assert read_level(FORMATS[name].write(level)).level == level


@every_format
@written_in
@read_in
def test_a_file_in_one_language_is_read_whole_in_another(name, writer, reader):
    rows, words = [[4, None], [-7, 3]], ("龙穴 2", "安（Ann）", "小心！\n前面有墙。", "The end")
    kept = {"markdown": words[:2], "xlsx": words, "tiled": words}.get(name, ())
    with speaking(writer):
        data = FORMATS[name].write(Level.from_rows(rows, *words))
    with speaking(reader):
        assert read_level(data).level == Level.from_rows(rows, *kept)


@written_in
@read_in
def test_the_name_of_an_exported_sheet_is_no_title_in_a_set(writer, reader):
    level = Level.from_rows([[5, 6]])
    with speaking(writer):
        data = FORMATS["xlsx"].write(level)
    with speaking(reader):
        assert read_levels(data, None) == ([level], [])
