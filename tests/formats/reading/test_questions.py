"""What is asked in the page, and assumed with a note elsewhere."""

import pytest

from tests.formats.reading.files import workbook
from tests.formats.reading.reader import ROOMS, cases, notes, offered, rooms
from webapp.formats.reading import Assumption, Choice, read_level

TOP, BOTTOM = ROOMS
OTHER = [[9, -8, 5], [-2, 6, -4]]
BLOCKS = {
    "empty lines": "4 -7 0\n-12 3 -1\n\n9 -8 5\n-2 6 -4\n",
    "double-spaced": "4 -7 0\n\n-12 3 -1\n\n\n\n9 -8 5\n\n-2 6 -4\n",
    "a row of commas": "4,-7,0\n-12,3,-1\n,,\n9,-8,5\n-2,6,-4\n",
    "a column of commas": "4,-7,0,,9,-8,5\n-12,3,-1,,-2,6,-4\n",
    "one sheet": workbook([*ROOMS, [], *OTHER], (2, 1)),
    "side by side": workbook([[*a, None, None, *b] for a, b in zip(ROOMS, OTHER, strict=True)]),
}
ASSUMED = {
    "from 0": ("0,1,2\n4,-7,0\n-12,3,-1", "header"),
    "from 1": ("1 2 3\n4 -7 0\n-12 3 -1", "header"),
    "on a sheet": (workbook([[1, 2, 3], *ROOMS]), "header"),
    "numbered rows": ("A,B,C,D\n1,4,-7,0\n2,-12,3,-1", "labels"),
    "a room to a line": ("4\n-7\n0\n\n-12\n3\n-1 (P)", "joined"),
}


def question(data, **options):
    with pytest.raises(Choice) as asked:
        print(read_level(data, **options))
    return dict(asked.value.choices)


@cases(BLOCKS)
def test_blocks_are_a_question_only_where_it_can_be_asked(case):
    assert {"blocks", "joined"} <= question(case, asks=True).keys()
    assert rooms(case) == rooms(case, reading="joined", asks=True)
    assert "the reading “blocks”" in notes(case)
    assert [rooms(case, reading="blocks", number=each) for each in (1, 2)] == [ROOMS, OTHER]


def test_gaps_can_be_closed_up():
    assert rooms(BLOCKS["one sheet"], reading="spacing") == ROOMS + OTHER


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\n \n"])
def test_double_spaced_rows_stay_one_level(gap):
    assert rooms(f"4 -7 0{gap}-12 3 -1{gap}", asks=True) == ROOMS


@cases(ASSUMED)
def test_an_assumption_names_the_reading_that_overrides_it(case):
    data, reading = case
    level, noted = read_level(data)
    [assumption] = [note for note in noted if isinstance(note, Assumption)]
    assert f"“{reading}”" in assumption and reading in dict(assumption.choices)
    other = read_level(data, reading=reading)
    assert ROOMS in (level.to_rows(), other.level.to_rows()) and other.level != level
    assert not any(isinstance(note, Assumption) for note in other.notes)


def test_a_table_copied_one_room_to_a_line():
    assert offered("4\n-7\n0\n\n-12\n3\n-1")["wrapped"] == ROOMS
    assert offered("4 (K)\n-7\n-12\n3 (P)")["wrapped"] == [[4, -7], [-12, 3]]
    assert rooms("4\n-7\n-12\n3", asks=True) == [[4], [-7], [-12], [3]]
    assert "“wrapped”" in notes("4\n-7\n-12\n3", asks=True)


def test_a_lone_number_that_is_not_the_answer_may_be_a_row_cut_short():
    assert offered("4 -7 0\n-12 3 -1\n9") == {"answer": ROOMS, "no-answer": None}


def test_levels_are_listed_by_title_and_true_size():
    text = "# One\n\n|A|B|\n|-|-|\n|1|-2|\n\n# Two\n\n| |A|B|\n|-|-|-|\n|1|5|-2|\n|2|3|4|"
    assert question(text) == {"1": "“One”, 1 × 2", "2": "“Two”, 2 × 2"}
