"""Damaged input gives a level or a Refusal, and never another exception."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.reading.files import members_of, tiled_map, workbook, zip_of
from tests.formats.reading.text import test_contest, test_delimited, test_lists, test_marked_up
from webapp.formats.reading import Choice, read_level, read_range
from webapp.formats.reading.choices import READINGS
from webapp.puzzle.errors import Refusal

TEXTS = [
    *(
        path.read_text("utf-8")
        for path in sorted((Path(__file__).parents[1] / "forms").glob("*.*"))
    ),
    *(test_lists.LANGUAGES | test_lists.JUDGES).values(),
    *(test_delimited.SEPARATED | test_delimited.SURROUNDED).values(),
    *test_contest.INPUTS.values(),
    *(test_marked_up.DRAWN | test_marked_up.HTML).values(),
    *test_marked_up.LATEX.values(),
    tiled_map(),
]
WORKBOOK = workbook([["Crypt"], [None, "A", "B"], [1, 4.0, "#"], [2, "=B3", True]])
PARTS = members_of(WORKBOOK)
PIECES = [
    piece.encode() for piece in [*"[]{}()|,;:#\"'\\<>&-+. \t\n019eA²٣−\0", "", "null", "9" * 30]
]


@st.composite
def damaged(draw, originals):
    data = bytearray(draw(originals))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        length = draw(st.sampled_from([0, 0, 1, 1, 2, 9, len(data)]))
        data[start : start + length] = draw(st.sampled_from(PIECES) | st.binary(max_size=2))
    return bytes(data)


def check(read, data, reading=None):
    try:
        _, notes = read(data, reading=reading)
    except Choice as choice:
        assert len(choice.choices) > 1
        sentences = [choice.advice("{value}")]
    except Refusal as refusal:
        sentences = [str(refusal)]
    else:
        sentences = notes
    # A page shows these as they stand, so they must be short and encodable.
    assert all(sentence.isprintable() and 0 < len(sentence) < 1000 for sentence in sentences)


@settings(max_examples=600)
@given(damaged(st.sampled_from(TEXTS).map(str.encode)), st.none() | st.sampled_from(READINGS))
def test_damaged_text(data, reading):
    check(read_level, data, reading)
    check(read_range, data.decode(errors="surrogateescape"), reading)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map(b"".join))
def test_jumbled_punctuation(data):
    check(read_level, data)
    check(read_range, data.decode())


@given(damaged(st.sampled_from([WORKBOOK, zip_of({"level.tmj": tiled_map()})])))
def test_a_damaged_zip_file(data):
    check(read_level, data)


@settings(max_examples=200)
@given(st.data(), st.sampled_from([name for name in PARTS if "xl/" in name or "rels" in name]))
def test_a_damaged_part_of_a_workbook(data, name):
    check(read_level, zip_of(PARTS | {name: data.draw(damaged(st.just(PARTS[name])))}))
