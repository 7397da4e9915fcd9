import datetime

import pytest

from tests.formats.reading.files import (
    members_of,
    workbook,
    workbook_with_strings,
    workbook_with_xml,
    zip_of,
)
from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms

TOP, BOTTOM = ROOMS

SHEETS = {
    "as text": [["4", "−7", " 0 "], ["－１２", "3.0", "-1"]],
    "floats": [[4.0, -7.0, 0.0], [-12.0, 2.9999999999999996, -1.0]],
    "marks": [["4 (K)", -7, 0], [-12, 3, "-1 (P)"]],
    "title": [["Level 2"], [], TOP, BOTTOM],
    "title and date": [["Crypt", None, datetime.date(2024, 5, 1)], TOP, BOTTOM],
    "details": [["Author", "Ann"], ["Health", 7], [], TOP, BOTTOM, [], ["Answer:", 4]],
    "header": [["A", "B", "C"], TOP, BOTTOM],
    "numbered both ways": [[None, 1, 2, 3], [1, *TOP], [2, *BOTTOM]],
    "named both ways": [["Floor", "West", "Hall", "East"], ["Upper", *TOP], ["Lower", *BOTTOM]],
    "remark beside": [[*TOP, None, "too easy?"], BOTTOM],
    "figure beside": [[*TOP, None, "Health", 4], BOTTOM],
    "title left of it": [["Crypt"], [None, None, *TOP], [None, None, *BOTTOM]],
    "title over labels": [["Level 2"], [None, "A", "B", "C"], [1, *TOP], [2, *BOTTOM]],
    "remark below": [TOP, BOTTOM, [None, "he dies here"]],
    "csv in one column": [["4,-7,0"], ["-12,3,-1"]],
    "list in one cell": [["[[4,-7,0],[-12,3,-1]]"]],
}
FAULTS = {
    "fraction": ([[1, 2], [3, 1.234]], "B2 (cell D5 of the sheet): “1.234"),
    "date": ([[1, 2], [3, datetime.date(2024, 2, 1)]], "B2 (cell D5 of the sheet): This is a date"),
    "boolean": ([[1, True], [3, 4]], "“TRUE” is not a number"),
    "error": ([[1, 2], ["#DIV/0!", 4]], "“#DIV/0!” is not a number"),
    "uncalculated": (
        [[1, 2], [3, "=C4+1"]],
        "B2 (cell D5 of the sheet): This formula has no saved",
    ),
    "row uncalculated": (
        [[1, 2], ["=C4", "=D4"]],
        "A2 (cell C5 of the sheet): This formula has no",
    ),
    "all uncalculated": ([["=RAND()"] * 2] * 2, "This formula has no saved result"),
    "too wide": ([[1] * 1001], "at most 1,000 columns"),
    "no numbers": ([["Crypt"]], "No rooms"),
    "nothing": ([], "No rooms"),
}


@pytest.mark.parametrize("at", [(0, 0), (4, 2), (1_048_570, 16_370)])
def test_the_table_may_be_anywhere(at):
    assert rooms(workbook(ROOMS, at)) == ROOMS
    assert notes(workbook(ROOMS, at)) == ""


@cases(SHEETS)
def test_sheets(case):
    assert rooms(workbook(case, (3, 2))) == ROOMS


@cases(FAULTS)
def test_a_fault_is_named(case):
    rows, expected = case
    assert expected in cause(workbook(rows, (3, 2)))


def test_blank_cells_are_empty_rooms_and_hashes_are_walls():
    data = workbook([[5, None, "#"], [], [None, 2, 3]])
    assert rooms(data) == [[5, 0, None], [0, 0, 0], [0, 2, 3]]
    assert "5 blank cells" in notes(data)


def test_a_merged_title_is_skipped():
    data = workbook([["Level 2"], *ROOMS], change=lambda sheet: sheet.merge_cells("A1:C1"))
    assert rooms(data) == ROOMS
    assert "Level 2" in notes(data)


def test_formats_and_styled_blank_cells_do_not_matter():
    def style(sheet):
        sheet["A1"].number_format = '#,##0 "hp";[Red](#,##0)'
        sheet["B1"].number_format = "0.00E+00"
        sheet["C1"].number_format = "General"
        sheet["ZZ5000"].number_format = "0.00"

    assert rooms(workbook(ROOMS, change=style)) == ROOMS


def test_a_formula_gives_its_saved_result():
    cells = (
        '<c><f>2+2</f><v>4</v></c><c t="str"><f>""</f><v></v></c><c t="str"><f>X</f><v>-7</v></c>'
    )
    assert rooms(workbook_with_xml(f"<row>{cells}</row>")) == [[4, 0, -7]]


def test_formulas_that_are_all_zero_in_a_stale_workbook_were_never_calculated():
    zero, four = "<c><f>2-2</f><v>0</v></c>", "<c><f>2+2</f><v>4</v></c>"
    stale = workbook_with_xml(f"<row>{zero}</row>")
    assert "no saved result" in cause(stale)
    assert rooms(workbook_with_xml(f"<row>{zero}{four}</row>")) == [[0, 4]]
    members = members_of(stale)
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace(b'fullCalcOnLoad="1"', b"")
    assert rooms(zip_of(members)) == [[0]]


def test_shared_strings_are_read_without_their_phonetics():
    cells = "".join(f'<c t="s"><v>{index}</v></c>' for index in (2, 0, 1))
    strings = "<si><t>#</t></si><si><r><t>-</t></r><r><rPr/><t>7</t></r></si>"
    strings += "<si><t>4</t><rPh><t>よん</t></rPh></si>"
    assert rooms(workbook_with_strings(f"<row>{cells}</row>", strings)) == [[4, None, -7]]


def test_every_formula_that_gives_zero_is_noted():
    zero, four = "<c><f>RAND()</f><v>0</v></c>", "<c><f>2+2</f><v>4</v></c>"
    noted = notes(workbook_with_xml(f"<row>{zero}{four}{zero}<c><v>0</v></c></row>"))
    assert "2 formulas gave 0" in noted and ": A1, C1. To be sure, recalculate" in noted


@pytest.mark.parametrize("format_id", [14, 27, 50, 58, 71, 81])
def test_a_built_in_date_format_is_no_room(format_id):
    members = members_of(workbook([[1, datetime.date(2024, 1, 2)]]))
    styles = members["xl/styles.xml"].replace(
        b'<xf numFmtId="164"', b'<xf numFmtId="%d"' % format_id
    )
    assert styles != members["xl/styles.xml"]
    assert "This is a date" in cause(zip_of(members | {"xl/styles.xml": styles}))


def test_several_sheets_are_offered_but_not_hidden_or_wordy_ones():
    def add(sheet):
        sheet.parent.create_sheet("Notes").append(["Nothing but words"])
        sheet.parent.create_sheet("Empty")
        sheet.parent.create_sheet("Old").append([9, 9])
        sheet.parent["Old"].sheet_state = "hidden"
        sheet.parent.create_sheet("Second").append([5, 6])

    data = workbook(ROOMS, change=add)
    assert offered(data) == {"1": ROOMS, "2": [[5, 6]]}
    assert "“Old”, which is hidden" in notes(data, number=1)


@cases(
    {
        "titled": [["Rooms"], *ROOMS, [], ["Need"], [4, 8, 2], [13, 1, 2]],
        "side by side": [
            ["Rooms", None, None, None, "Need"],
            [*TOP, None, 4, 8, 2],
            [*BOTTOM, None, 13, 1, 2],
        ],
    }
)
def test_two_tables_on_a_sheet_are_offered(case):
    assert offered(workbook(case)) == {"1": ROOMS, "2": [[4, 8, 2], [13, 1, 2]]}


def test_an_untitled_gap_is_empty_rooms_unless_asked():
    data = workbook([[5, 2, None, 3, 4], [5, 6, None, 7, 8]])
    assert rooms(data) == [[5, 2, 0, 3, 4], [5, 6, 0, 7, 8]]
    assert rooms(data, reading="blocks", number=2) == [[3, 4], [7, 8]]


def test_hidden_rows_are_read_and_reported():
    def hide(sheet):
        sheet.row_dimensions[2].hidden = True

    assert rooms(workbook(ROOMS, change=hide)) == ROOMS
    assert "hidden rows" in notes(workbook(ROOMS, change=hide))


@cases(
    {
        "cut short": (workbook(ROOMS)[:-30], "damaged or cut short"),
        "broken xml": (workbook_with_xml("<row><c>"), "damaged"),
        "unknown string": (workbook_with_xml('<row><c t="s"><v>9</v></c></row>'), "damaged"),
        "opendocument": (zip_of({"mimetype": "", "content.xml": ""}), "save it as .xlsx"),
        "other zip": (zip_of({"a.txt": "1", "b.txt": "2"}), "not an .xlsx workbook"),
    }
)
def test_a_file_that_is_no_workbook_is_named(case):
    data, expected = case
    assert expected in cause(data)
