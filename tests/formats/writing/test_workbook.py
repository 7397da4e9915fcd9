"""The workbook as another program sees it."""

import io

import openpyxl
import pytest

from webapp.formats.writing.workbook import write_workbook
from webapp.language import languages, speaking
from webapp.puzzle.level import EXAMPLE, Level


def opened(level):
    return openpyxl.load_workbook(io.BytesIO(write_workbook(level)))


def test_rooms_are_numbers_at_their_own_addresses():
    sheet = opened(Level.from_rows([[-2, None], [0, 10**9]]))["Level"]
    assert list(sheet.values) == [(-2, "#"), (0, 10**9)]


def test_demons_orbs_empty_rooms_and_walls_are_shaded_apart():
    (row,) = opened(Level.from_rows([[-20, -1, None, 0, 1, 20]]))["Level"].rows
    assert len({cell.fill.fgColor.rgb for cell in row}) == 6


def test_the_route_is_bold_and_boxed():
    cells = [cell for row in opened(EXAMPLE)["Level"].rows for cell in row]
    route = ["A1", "B1", "C1", "C2", "C3"]
    assert [cell.coordinate for cell in cells if cell.font.b] == route
    assert [cell.coordinate for cell in cells if cell.border.top.style] == route


def test_the_second_sheet_gives_the_answer():
    about = dict(opened(EXAMPLE)["About"].values)
    assert (about["Minimum health"], about["Route"]) == (7, "RRDD")
    blocked = dict(opened(Level.from_rows([[1, None, 1]]))["About"].values)
    assert blocked["Minimum health"] == "No route"


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-5", "@SUM(A1)", "<b>&"])
def test_a_title_stays_text(text):
    about = opened(Level.from_rows([[1]], text, text))["About"]
    for cell in about["B1"], about["B2"]:
        assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)


def test_in_chinese_it_has_the_words_that_earlier_files_have():
    """The reader knows a file by these, so a new translation would lose the old files' words."""
    with speaking(languages()["zh"]):
        book = opened(Level(EXAMPLE.grid, "龙穴", "安", "开始", "结束"))
    assert book.sheetnames == ["关卡", "关于"]
    assert list(book["关于"].values)[:6] == [
        ("标题", "龙穴"),
        ("作者", "安"),
        ("开场白", "开始"),
        ("结束语", "结束"),
        ("最低健康点数", 7),
        ("路线", "RRDD"),
    ]
