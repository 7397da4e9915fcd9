"""Files with several levels, or with more in them than rooms."""

import json
from pathlib import Path

import pytest

from tests.formats.reading.files import workbook
from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms
from webapp.formats.reading import Choice, read_level

FORMS = Path(__file__).parents[1] / "forms"
SEVERAL = list(map(json.loads, (FORMS / "several.jsonl").read_text("utf-8").splitlines()))
OTHER = [[9, -8, 5], [-2, 6, -4]]
RULES = "---", "==========", "***", "___", "- - - - -", "────────", "--- --- ---", "-- -- --"
HEADINGS = "#{}", "{})", "{}.", "{}", "({})", "{}:", "# {}", "## Level {}", "== {} ==", "0{}"


def text_of(rows, separator):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def levels(data, **options):
    try:
        return [rooms(data, **options)]
    except Choice as question:
        if question.option != "level":
            raise
        return [rooms(data, number=int(value), **options) for value, _ in question.choices]


@pytest.mark.parametrize("asks", [False, True])
@pytest.mark.parametrize("case", SEVERAL, ids=lambda case: case["name"])
def test_an_ordinary_file_gives_its_levels(case, asks):
    data = case["text"].encode(case.get("encoding", "utf-8"))
    if case["levels"]:
        assert levels(data, asks=asks) == case["levels"]
        assert read_level(data, number=1).level.title == case.get("title", "")
    else:
        assert offered(data)["column"] is None


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t", " | "])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_rule_or_a_short_heading_parts_levels(separator, gap):
    first, second = text_of(ROOMS, separator), text_of(OTHER, separator)
    for rule in RULES:
        assert levels(f"{first}{gap}{rule}\n{gap}{second}") == [ROOMS, OTHER], rule
    for heading in HEADINGS:
        text = f"{heading.format(1)}\n{first}{gap}{heading.format(2)}\n{second}"
        assert levels(text) == levels(text, asks=True) == [ROOMS, OTHER], heading


@cases(
    {
        "numbers on a sheet": workbook([[1], *ROOMS, [], [2], *OTHER], (2, 1)),
        "numbers without a gap": "1,,\n4,-7,0\n-12,3,-1\n2,,\n9,-8,5\n-2,6,-4",
        "a padded rule": "4,-7,0\n-12,3,-1\n---,,\n9,-8,5\n-2,6,-4",
        "letters": "A\n4 -7 0\n-12 3 -1\nB\n9 -8 5\n-2 6 -4",
        "rows in brackets": "[4,-7,0]\n[-12,3,-1]\n---\n[9,-8,5]\n[-2,6,-4]",
        "numbered tests": "#1\n2 3\n4 -7 0\n-12 3 -1\n#2\n2 3\n9 -8 5\n-2 6 -4",
        "a column of levels": "level,a,b,c\n1,4,-7,0\n1,-12,3,-1\n2,9,-8,5\n2,-2,6,-4",
        "a column of names": "name;row;A;B;C\nUp;1;4;-7;0\n;2;-12;3;-1\nOn;1;9;-8;5\n;2;-2;6;-4",
        "a last comma": "level,row,A,B,C,\n1,1,4,-7,0,\n1,2,-12,3,-1,\n2,1,9,-8,5,\n2,2,-2,6,-4,",
        "the numbers last": "A,B,C,row,level\n4,-7,0,1,1\n-12,3,-1,2,1\n9,-8,5,1,2\n-2,6,-4,2,2",
        "an index first": ",level,A,B,C\n0,1,4,-7,0\n1,1,-12,3,-1\n2,2,9,-8,5\n3,2,-2,6,-4",
        "numbers with exponents": "1E+00,,\n4,-7,0\n-12,3,-1\n2E+00,,\n9,-8,5\n-2,6,-4",
        "a judge's word under each": "4 -7 0\n-12 3 -1\nAnswer: 4\n\n9 -8 5\n-2 6 -4\nAnswer: 1",
        "an answer under each": "4,-7,0\n-12,3,-1\nResult:,4,2\n9,-8,5\n-2,6,-4\nResult:,1,2",
        "a JSON object to a line": "\n".join(json.dumps({"rooms": r}) for r in (ROOMS, OTHER)),
    }
)
def test_two_levels_are_found(case):
    assert levels(case) == levels(case, asks=True) == [ROOMS, OTHER]


def test_a_level_two_rooms_wide_does_not_take_its_number_for_a_size_or_a_header():
    for heading in "{}", "#{}":
        text = f"{heading.format(1)}\n4 2\n3 -8\n{heading.format(2)}\n5 7\n-3 9"
        assert levels(text) == [[[4, 2], [3, -8]], [[5, 7], [-3, 9]]]


def test_a_lone_number_that_counts_nothing_is_asked_about():
    text = "4 -7 0\n-12 3 -1\n7\n9 -8 5\n-2 6 -4"
    assert offered(text).keys() == {"blocks", "joined"}
    assert levels(text, reading="blocks") == [ROOMS, OTHER]
    assert "Row 3 has 1 room" in cause(text, reading="joined")


def test_on_a_sheet_only_a_lone_number_after_a_gap_is_in_doubt():
    text = "4,-7,0\n-12,3,-1\n,,\n2,,\n9,-8,5\n-2,6,-4"
    assert "just one number" in notes(text)
    assert levels(text, reading="blocks") == [ROOMS, OTHER]
    with pytest.raises(Choice, match="just one number"):
        rooms(text, asks=True)
    assert rooms(text.replace("\n,,", ""), asks=True) == [*ROOMS, [2, 0, 0], *OTHER]


def test_columns_that_count_without_a_header_are_asked_about_or_noted():
    text = "1,1,4,-7,0\n1,2,-12,3,-1\n2,1,9,-8,5\n2,2,-2,6,-4"
    assert len(rooms(text)) == 4 and "which level each row" in notes(text)
    assert levels(text, reading="levels") == [ROOMS, OTHER]
    with pytest.raises(Choice, match="which level each row"):
        rooms(text, asks=True)


@pytest.mark.parametrize("slip", ["NaN", "", "about 1"])
def test_a_slip_in_the_column_of_levels_is_asked_about(slip):
    text = f"level,A,B,C\n{slip},4,-7,0\n1,-12,3,-1\n2,9,-8,5\n2,-2,6,-4"
    with pytest.raises(Choice, match="which level each row"):
        rooms(text)


def test_labels_or_rooms_that_repeat_part_no_levels():
    zones = "zone,c1,c2,c3\nupper,4,-7,0\nupper,-12,3,-1\nlower,9,-8,5\nlower,-2,6,-4"
    assert rooms(zones) == rooms(zones, asks=True) == ROOMS + OTHER
    stages = "Stage,A,B\n0,4,-7\n0,-3,2\n5,1,1"
    assert rooms(stages, reading="no-labels") == [[0, 4, -7], [0, -3, 2], [5, 1, 1]]
    assert rooms(stages, reading="labels") == [[4, -7], [-3, 2], [1, 1]]


def test_an_answer_about_the_gaps_is_no_answer_about_the_columns():
    text = "1,1,4\n1,2,-3\n\n2,1,9\n2,2,6"
    assert rooms(text, reading="blocks", number=1) == [[1, 1, 4], [1, 2, -3]]


def test_among_blank_rooms_lone_numbers_may_be_rows():
    text = "1,,,\n-3,4,,5\n,-2,,1\n2,,,\n-1,-1,3,"
    assert len(rooms(text)) == 5 and "just one number" in notes(text)
    with pytest.raises(Choice, match="just one number"):
        rooms(text, asks=True)


@cases(
    {
        "one numbered level": "level,row,c1,c2,c3\n1,1,4,-7,0\n1,2,-12,3,-1",
        "an index before the row": ",row,c1,c2,c3\n0,1,4,-7,0\n1,2,-12,3,-1",
        "an answer and its route": "4,-7,0\n-12,3,-1\nAnswer,4,RRD",
        "any label with a colon": "4 -7 0\n-12 3 -1\nBest: 4 2",
        "an answer under labels": "Row 1,4,-7,0\nRow 2,-12,3,-1\nResult:,4,,",
        "a total after a gap": "4,-7,0\n-12,3,-1\n,,\nTotal:,-11,2",
        "a bracket in the title": "Crypt {draft\n4,-7,0\n-12,3,-1",
        "a title of emoji": "🐉🔥\n4,-7,0\n-12,3,-1",
        "Shift-JIS": "迷宮の本,,\n4,-7,0\n-12,3,-1".encode("shift_jis"),
        "Big5": "地下城\n4,-7,0\n-12,3,-1".encode("big5"),
    }
)
def test_what_is_not_rooms_is_skipped_with_a_note(case):
    assert rooms(case) == rooms(case, asks=True) == ROOMS
    assert "Skipped" in notes(case)


@cases(
    {
        "a list cut short": ("x = [\n1,2\n3,4", "cut short"),
        "a slip after a gap": ("1,2,3\n4,5,6\n,,\nten,5,6", "A4: “ten”"),
        "dashes for rooms": ("4,2,3\n-,-,-\n7,8,9", "A2"),
        "dashes and a blank": ("4,2,3,1\n-,-,,-\n7,8,9,1", "A2"),
        "a label in a room": ("4,2,3\n7,8,9\nboss:-9,4,1", "A3"),
        "a heading's mark in a column": ("1\n#2\n3", "A2"),
    }
)
def test_a_fault_is_still_no_heading(case):
    text, expected = case
    assert expected in cause(text)


def test_an_underlined_title_names_its_level():
    with pytest.raises(Choice) as question:
        rooms("Crypt\n-------\n4 -7\n-12 3\n\nVault\n=====\n9 -8\n-2 6")
    assert dict(question.value.choices) == {"1": "“Crypt”, 2 × 2", "2": "“Vault”, 2 × 2"}


def test_a_numbered_level_is_listed_with_its_sheet_and_its_number():
    rows = [[3, *row] for row in ROOMS] + [[7, *row] for row in OTHER]
    with pytest.raises(Choice) as question:
        rooms(workbook([["level", "A", "B", "C"], *rows]))
    first, second = dict(question.value.choices).values()
    assert first.startswith("Sheet") and "“3”" in first and "“7”" in second


def test_a_column_of_decimal_commas_is_asked_about_or_noted():
    assert offered("4,00\n-7,00") == {"column": [[4], [-7]], "cells": [[4, 0], [-7, 0]]}
    for text in "4,0\n-7,0", "12,50\n7,40", "1,5\n2,25\n-3,5":
        assert "the reading “column”" in notes(text)
    assert "“12,05” is not a whole number" in cause("12,05\n7,40", reading="column")
    assert notes("1,5\n2,-25\n-3,5") == notes("05,07\n12,09") == ""


@cases(
    {
        "in a fence": "Try it with 4 health:\n```json\n%s}\n```",
        "under numbers in prose": "Try it with 3, 4 or 5 health:\n```json\n%s}\n```",
        "over a judge's output": 'Input: %s}\nOutput: {"path": [[0, 0], [0, 1]]}',
        "under an older one": '# old: {"rooms": [[9, 9]]}\n%s}',
        "with a last comma": "%s,\n}",
        "under a comment": "// my level\n%s}",
        "under a hash": "# my level\n%s}",
        "with a comment inside": "%s, /* more to come */ }",
        "assigned": "const level = %s};",
    }
)
def test_json_keeps_its_words(case):
    title = "Crypt // “2”,]"
    text = case % json.dumps({"title": title, "rooms": ROOMS}, ensure_ascii=False)[:-1]
    level = read_level(text).level
    assert (level.title, level.to_rows()) == (title, ROOMS)


def test_an_object_that_is_not_json_says_what_was_skipped():
    assert "around the list" in notes(f"{{title: 'Crypt', rooms: {ROOMS}}}")


def test_a_level_beside_a_json_object_is_not_lost():
    assert levels(f'{{"rooms": {ROOMS}}}\nor {OTHER}') == [ROOMS, OTHER]
