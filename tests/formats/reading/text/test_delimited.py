import pytest

from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms

SEPARATED = {
    "commas": "4,-7,0\n-12,3,-1",
    "commas and spaces": "4, -7, 0\n-12 , 3,-1\n",
    "semicolons": "4;-7;0\r\n-12;3;-1\r\n",
    "tabs": "4\t-7\t0\r-12\t3\t-1\r",
    "spaces": "  4  -7   0\n-12   3  -1\n",
    "tabs and spaces": "4\t-7 0\n-12 3\t-1",
    "aligning tabs": "4\t\t-7\t0\n-12\t3\t-1",
    "indented": "\t4 -7 0\n\t-12 3 -1",
    "no-break spaces": "4\u00a0-7\u00a00\n-12\u00a03\u00a0-1",
    "ideographic spaces": "４\u3000－７\u3000０\n－１２\u3000３\u3000－１",
    "ideographic commas": "4、-7、0\n-12、3、-1",
    "bars": "4|-7|0\n-12|3|-1",
    "colons": "4:-7:0\n-12:3:-1",
    "rows by semicolon": "4 -7 0; -12 3 -1",
    "rows by semicolon, commas": "4,-7,0;-12,3,-1",
    "rows by slash": "4 -7 0 / -12 3 -1",
    "quoted": '"4","-7","0"\n"-12","3","-1"',
    "single quotes": "'4','-7','0'\n'-12','3','-1'",
    "whole lines quoted": '"4,-7,0"\n"-12,3,-1"',
    "kept as text": '="4",="-7",="0"\n\'-12,3,\'-1',
    "separator line": "sep=;\n4;-7;0\n-12;3;-1",
    "doubled line ends": "4,-7,0\r\r\n-12,3,-1\r\r\n",
    "empty lines": "\n\n4,-7,0\n\n-12,3,-1\n\n\n",
    "blank edges": ",,,,\n,4,-7,0,\n,-12,3,-1,\n,,,,\n",
    "decimals": "4.0,-7.00,0.0\n-12.0,+3.,-1.0",
    "three decimals": "4.000,-7.000,0.000\n-12.000,3.000,-1.000",
    "savetxt": "4.000000000000000000e+00 -7.0e+00 0.0e+00\n-1.2e+01 3.0e+00 -1.0e+00",
    "decimal commas and tabs": "4,0\t-7,0\t0,0\n-12,0\t3,0\t-1,0",
    "quoted decimal commas": '"4,00","-7,00","0,00"\n"-12,00","3,00","-1,00"',
    "trailing minus": "4;7-;0\n12-;3;1-",
    "accounting": " 4 , (7), -   \n (12), 3 , (1)",
    "marks": "4(K),-7,0\n-12,3,-1 (P)",
}
SURROUNDED = {
    "title": "Crypt\n4,-7,0\n-12,3,-1",
    "title with a number": "Level 2\n4 -7 0\n-12 3 -1",
    "title of three words": "The Dark Crypt\n4 -7 0\n-12 3 -1",
    "title of three with a number": "Dark Crypt 2\n4 -7 0\n-12 3 -1",
    "title with a comma": "Crypt, part 2\n4,-7,0\n-12,3,-1",
    "title over two lines": '"Crypt\nof 2 kings",,\n4,-7,0\n-12,3,-1',
    "title with brackets": "Crypt [draft 2] (2024)\n4,-7,0\n-12,3,-1",
    "title with a size": "Crypt (2, 3)\n4 -7 0\n-12 3 -1",
    "title with a bar": "Crypt | 2\n4,-7,0\n-12,3,-1",
    "details": "Title,Crypt,\nVersion,2,\nDate,2024-05-01,\n,,\n4,-7,0\n-12,3,-1",
    "details close above": "Author,Ann,\nHealth,7,\n4,-7,0\n-12,3,-1",
    "details with colons": "name: Crypt\nrows: 2\ncols: 3\n4 -7 0\n-12 3 -1",
    "size in words": "Size: 2 x 3 (of 10)\n4 -7 0\n-12 3 -1",
    "title like an answer": "Level 1\nResult\n4,-7,0\n-12,3,-1",
    "footer": "4,-7,0\n-12,3,-1\n\nExported on 1 May 2024",
    "answer below": "4 -7 0\n-12 3 -1\nMinimum health: 4",
    "answer in cells": "4,-7,0\n-12,3,-1\n,,\nMinimum health,4,",
    "header": "A,B,C\n4,-7,0\n-12,3,-1",
    "header of words": "west,middle,east\n4,-7,0\n-12,3,-1",
    "header of numbered words": "Col 1,Col 2,Col 3\n4,-7,0\n-12,3,-1",
    "spaced numbered words": "Col 1  Col 2  Col 3\n4 -7 0\n-12 3 -1",
    "labels": "top,4,-7,0\nbottom,-12,3,-1",
    "numbered labels": "Row 1,4,-7,0\nRow 2,-12,3,-1",
    "spaced labels": "Row 1: 4 -7 0\nRow 2: -12 3 -1",
    "spaced labels, no colon": "Row 1  4 -7 0\nRow 2  -12 3 -1",
    "labels before commas": "Row 1: 4, -7, 0\nRow 2: -12, 3, -1",
    "numbered list": "1. 4 -7 0\n2. -12 3 -1",
    "numbered with brackets": "1) 4, -7, 0\n2) -12, 3, -1",
    "word labels before commas": "top: 4, -7, 0\nbottom: -12, 3, -1",
    "bullets": "- 4 -7 0\n- -12 3 -1",
    "named corner": "row,A,B,C\n1,4,-7,0\n2,-12,3,-1",
    "labels with decimals": ",A,B,C\n1.0,4.0,-7.0,0.0\n2.0,-12.0,3.0,-1.0",
    "pandas csv": ",0,1,2\n0,4,-7,0\n1,-12,3,-1",
    "pandas printed": "    0  1  2\n0   4 -7  0\n1 -12  3 -1\n\n[2 rows x 3 columns]",
    "lettered print": "    A  B  C\n1   4 -7  0\n2 -12  3 -1",
    "r csv": '"","V1","V2","V3"\n"1",4,-7,0\n"2",-12,3,-1',
    "r table": '"V1" "V2" "V3"\n"1" 4 -7 0\n"2" -12 3 -1',
    "totals": ",A,B,C,Total\n1,4,-7,0,-3\n2,-12,3,-1,-10\nTotal,-8,-4,-1,-13",
    "remarks": "A,B,C,Notes\n4,-7,0,easy start\n-12,3,-1,",
    "comment": "# made on 1 May\n4,-7,0\n-12,3,-1",
    "comment of the same width": "# my level\n4 -7 0\n-12 3 -1",
    "comment between": "4 -7 0\n# the hard part\n-12 3 -1",
    "commented header": "# A,B,C\n4,-7,0\n-12,3,-1",
    "comment after a row": "4 -7 0 # top\n-12 3 -1 // bottom",
    "in a comment": "# 4 -7 0\n# -12 3 -1",
    "in a block comment": "/*\n * 4, -7, 0\n * -12, 3, -1\n */",
    "in a quote": "Ann wrote:\n> 4 -7 0\n> -12 3 -1\n\nNice one!",
    "in a fence": "Try this, with 4 health:\n```\n4 -7 0\n-12 3 -1\n```",
    "in a docstring": 'GRID = """\n4 -7 0\n-12 3 -1\n"""',
    "in a string": '"4 -7 0\\n-12 3 -1\\n"',
    "matlab printed": "D =\n\n     4    -7     0\n   -12     3    -1\n",
    "russian": "Уровень 2;;\nА;Б;В\n4;-7;0\n-12;3;-1",
    "chinese": "第2关\n,第1列,第2列,第3列\n第1行,4,-7,0\n第2行,-12,3,-1",
}
SHAPES = {
    "plain": ("1 2 3\n4 5 6", [[1, 2, 3], [4, 5, 6]]),
    "counting": ("1,2,3\n1,5,6\n2,7,8", [[1, 2, 3], [1, 5, 6], [2, 7, 8]]),
    "labels, then counting": ("Row 1,1,2\nRow 2,5,6", [[1, 2], [5, 6]]),
    "one room": ("5", [[5]]),
    "one demon": ("-5\n", [[-5]]),
    "one row": ("1 2 3 4", [[1, 2, 3, 4]]),
    "one row of commas": ("2,2,1,2,3,4", [[2, 2, 1, 2, 3, 4]]),
    "one column": ("1\n2\n3", [[1], [2], [3]]),
    "column of ones": ("1\n1\n1", [[1], [1], [1]]),
    "column of two": ("1\n-5", [[1], [-5]]),
    "column like a size": ("2\n1\n5\n6", [[2], [1], [5], [6]]),
    "column with a wall": ("1\n#\n3", [[1], [None], [3]]),
    "column with a header": ("A\n1\n2", [[1], [2]]),
    "two by two": ("1 2\n3 -4\n5 6", [[1, 2], [3, -4], [5, 6]]),
    "wall first": ("1 2 3\n# 5 6\n7 8 9", [[1, 2, 3], [None, 5, 6], [7, 8, 9]]),
    "wall first, commas": ("1, 2\n#, 5", [[1, 2], [None, 5]]),
    "wall last": ("1 2 #\n4 5 6", [[1, 2, None], [4, 5, 6]]),
    "row of walls": ("1 2\n# #\n3 4", [[1, 2], [None, None], [3, 4]]),
    "wall first, colons": ("1:2\n#:5", [[1, 2], [None, 5]]),
    "blank first, like a comment": ("1; 2\n; 5\n7; 8", [[1, 2], [0, 5], [7, 8]]),
    "one row of decimal commas": ("4,0;-7,0", [[4, -7]]),
    "blank cell": ("1,,3\n4,5,", [[1, 0, 3], [4, 5, 0]]),
    "blank row inside": ("1,2\n,\n3,4", [[1, 2], [0, 0], [3, 4]]),
    "blank column inside": ("1\t\t2\n3\t\t4", [[1, 0, 2], [3, 0, 4]]),
    "blank corners": ("\t2\n3\t", [[0, 2], [3, 0]]),
    "unquoted comma parts": ("1,000\n2,500", [[1, 0], [2, 500]]),
    "unquoted space parts": ("1 000\n2 500", [[1, 0], [2, 500]]),
    "quoted thousands": ('"1,000",-2\n3,"-2,500,000"', [[1000, -2], [3, -2500000]]),
    "thousands and tabs": ("1,200\t-2\n3\t4", [[1200, -2], [3, 4]]),
    "thousands and spaces": ("1,200 -2\n3 4,000", [[1200, -2], [3, 4000]]),
    "german": ("1.200;-2\n3;-4.000,00", [[1200, -2], [3, -4000]]),
    "french": ("1\u202f200;-2\n3;-4 000", [[1200, -2], [3, -4000]]),
    "swiss": ("1'200;-2\n3;-4’000", [[1200, -2], [3, -4000]]),
    "indian": ('"1,20,000",2', [[120000, 2]]),
    "extremes": ("1000000000,-1000000000,1E+09", [[10**9, -(10**9), 10**9]]),
}
FAULTS = {
    "nothing": ("", "No rooms"),
    "prose": ("Dear Ann,\nhere is the level.", "No rooms"),
    "ragged": ("1,2,3\n4,5\n6,7,8", "Row 2 has 2 rooms, not 3"),
    "typo first": ("l,2,3\n4,5,6", "A1: “l” is not a number"),
    "typo in a column": ("1\n2o\n3", "A2: “2o” is not a number"),
    "typo atop a column": ("1o\n2\n3", "A1: “1o” is not a number"),
    "word first": ("wall,2,3\n4,5,6", "A1: “wall” is not a number"),
    "word first, spaces": ("1 2 3\nwall 5 6\n7 8 9", "A2: “wall” is not a number"),
    "word in the last row": ("1 2 3\n4 5 6\nten 8 9", "A3: “ten” is not a number"),
    "words in the last row": ("1 2 3\n4 5 6\nwall wall 9", "A3: “wall” is not a number"),
    "word after a label": ("top: 1, 2\nlow: x, 4", "A2: “x” is not a number"),
    "doubled wall": ("1 2 3\n## 5 6\n7 8 9", "A2: “##” is not a number"),
    "column of x": ("1,x\n2,x", "B1: “x” is not a number"),
    "spreadsheet error": ("1,2\n#REF!,4\n5,6", "A2: “#REF!” is not a number"),
    "missing value": ("NaN,NaN\n1,2", "A1: “NaN” is not a number"),
    "date": ("1,2\n3,1-Feb", "B2: “1-Feb” is not a number"),
    "percent": ("1,2\n3,50%", "B2: “50%” is not a number"),
    "power": ("1,2²", "B1: “2²” is not a number"),
    "decimal comma": ("1;2,5\n3;4", "B1: “2,5” is not a whole number"),
    "too large": ("5 2\n3 -1000000001", "B2: “-1000000001” is outside"),
    "wall and a lost room": ("1 2 3\n# 5\n7 8 9", "Row 2 has 2 rooms"),
    "knight elsewhere": ("1,2 (K)\n3,4", "B1 is marked (K)"),
    "wall at the end": ("1,2\n3,#", "B2 is the princess's room"),
    "elided": ("1 2 3\n...\n7 8 9", "Row 2"),
}
QUESTIONS = {
    "point": ("1.000;2\n3;4", {"thousands": [[1000, 2], [3, 4]], "decimals": [[1, 2], [3, 4]]}),
    "dashes": ("- 1, 2\n- 3, 4", {"bullets": [[1, 2], [3, 4]], "minus": [[-1, 2], [-3, 4]]}),
    "first row": (
        "top,1,2\nmid,5,6\nlow,7,8",
        {"header": [[5, 6], [7, 8]], "no-header": [[1, 2], [5, 6], [7, 8]]},
    ),
    "a label missing": (
        ",A,B\n,5,6\n2,7,8",
        {"labels": [[5, 6], [7, 8]], "no-labels": [[0, 5, 6], [2, 7, 8]]},
    ),
    "one line": ("1,200;3,400", {"rows": [[1, 200], [3, 400]], "thousands": [[1200, 3400]]}),
    "first column": (
        "floor,west,east\n1,5,6\n2,7,8",
        {"labels": [[5, 6], [7, 8]], "no-labels": [[1, 5, 6], [2, 7, 8]]},
    ),
    "titled levels": ("Level 1\n1,2\n3,4\nLevel 2\n5,6", {"1": [[1, 2], [3, 4]], "2": [[5, 6]]}),
    "blocks of two widths": (
        "1,2\n3,4\n\n5,6,7\n8,9,0",
        {"1": [[1, 2], [3, 4]], "2": [[5, 6, 7], [8, 9, 0]]},
    ),
}


@cases(SEPARATED | SURROUNDED)
def test_tables(case):
    assert rooms(case) == ROOMS


@cases(SURROUNDED)
def test_whatever_surrounds_the_rooms_is_reported(case):
    assert notes(case)


@cases(SHAPES)
def test_shapes_walls_and_numbers(case):
    text, expected = case
    assert rooms(text) == expected


@cases(FAULTS)
def test_a_fault_is_named(case):
    text, expected = case
    assert expected in cause(text)


@cases(QUESTIONS)
def test_two_readings_are_offered(case):
    text, expected = case
    assert offered(text) == expected


@pytest.mark.parametrize("name", ["commas", "semicolons", "tabs", "spaces"])
def test_a_plain_table_needs_no_note(name):
    assert notes(SEPARATED[name]) == ""


def test_blocks_of_one_width_are_one_level_unless_asked():
    text = "1,2\n3,4\n\n5,6\n7,8"
    assert len(rooms(text)) == 4
    assert "“blocks”" in notes(text)
    assert rooms(text, reading="blocks", number=2) == [[5, 6], [7, 8]]


def test_a_header_of_numbers_is_skipped_when_asked():
    assert rooms("0,1,2\n4,-7,0\n-12,3,-1", reading="header") == ROOMS


def test_unknown_options_are_refused():
    assert "is not a reading" in cause("1,2", reading="sideways")
    assert "There is no level 2" in cause("1,2", number=2)
