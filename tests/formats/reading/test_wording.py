"""What the reader says: in her language on a page, and in English to a program."""

import copy
import datetime

import pytest

from tests.formats.reading.files import workbook
from tests.formats.reading.reader import ROOMS, cases
from tests.formats.reading.test_questions import ASSUMED, BLOCKS
from tests.formats.reading.text import test_contest, test_lists
from tests.formats.reading.workbook import test_workbooks
from webapp.formats.reading import Assumption, Choice, read_level
from webapp.formats.reading.several import read_levels
from webapp.language import Message, languages, speaking, translated
from webapp.puzzle.errors import Refusal

WITH_HEADER = "0,1,2\n4,-7,0\n-12,3,-1"
INPUTS = [
    *BLOCKS.values(),
    *test_contest.INPUTS.values(),
    *(text for text, _ in [*ASSUMED.values(), *test_contest.QUESTIONS.values()]),
    *(text for text, _ in [*test_contest.FAULTS.values(), *test_lists.FAULTS.values()]),
    *map(workbook, test_workbooks.SHEETS.values()),
    *(workbook(rows, (3, 2)) for rows, _ in test_workbooks.FAULTS.values()),
]


def in_chinese(said):
    with speaking(languages()["zh"]):
        return translated(said)


def all_that_is_said(data, asks=True):
    """The notes as a page has them, or the refusal; and the labels of any buttons."""
    try:
        notes = read_level(data, asks=asks).notes
    except Refusal as refusal:
        return [refusal.message], [label for _, label in refusal.details.get("choices", [])]
    assumed = [note for note in notes if isinstance(note, Assumption)]
    shown = [note.summary if note in assumed else note for note in notes]
    return shown, [label for note in assumed for _, label in note.choices]


@pytest.mark.parametrize("asks", [False, True])
def test_all_can_be_translated_and_each_label_can_stand_alone(asks):
    for data in INPUTS:
        texts, labels = all_that_is_said(data, asks)
        assert [each for each in texts + labels if not isinstance(each, Message)] == []
        assert [label for label in labels if label[0].islower()] == []


@cases(
    {
        "a question": (
            "2 2\n-1 5\n3 -4",
            ["第一行可能是尺寸，也可能是一行房间"],
            ["把第一行当作尺寸（2 × 2）", "把第一行当作房间（3 × 2）"],
        ),
        "an assumption": (
            WITH_HEADER,
            ["第一行数字可能是列号，也可能是房间。已按房间读取。"],
            ["把第一行当作列号"],
        ),
        "several levels": (
            "[[1,2]]\n[[3],[4]]",
            ["这里有 2 个关卡"],
            ["1 × 2，以“1, 2”开头", "2 × 1，以“3”开头"],
        ),
        "a date on a sheet": (
            workbook([[1, 2], [3, datetime.date(2024, 2, 1)]], (3, 2)),
            ["B2（工作表中的单元格 D5）：这是日期，不是数字"],
            [],
        ),
    }
)
def test_in_chinese(case):
    data, *said = case
    assert in_chinese(list(all_that_is_said(data))) == said


def test_an_assumption_names_the_earlier_readings_too():
    [note] = read_level(WITH_HEADER, reading="no-labels").notes
    assert note == (
        "The first row of numbers may be column numbers or rooms. "
        "It was read as rooms. To change this, use the "
        "reading “no-labels,header” (Read the first row as column numbers)."
    )
    assert copy.deepcopy(note).choices == note.choices


def test_advice_is_english_in_any_language():
    with speaking(languages()["zh"]), pytest.raises(Choice) as question:
        read_level("2 2\n-1 5\n3 -4")
    assert question.value.advice("--{option} {value}") == (
        "The first line may be a size or a row of rooms. "
        "Choose --reading size (Read the first line as a size (2 × 2)) "
        "or --reading rows (Read the first line as rooms (3 × 2))"
    )


def test_the_notes_on_a_set_name_no_reading():
    _, notes = read_levels(f"甲关\n{WITH_HEADER}\n乙关\n5,6\n7,x\n丙关\n5,-6\n7,8", None)
    assert in_chinese([notes[0], notes[-1]]) == [
        "已跳过文件中的第 2 个关卡“乙关”：B2：“x”不是数字。",
        "第 1 关：第一行数字可能是列号，也可能是房间。已按房间读取。",
    ]


def test_a_date_over_a_level_is_not_its_title():
    [level], _ = read_levels(workbook([["Crypt"], [datetime.date(2024, 5, 1)], *ROOMS]), None)
    assert level.title == "Crypt"
