from urllib.parse import unquote

import pytest
from werkzeug.http import parse_options_header

from tests.support.levels import NO_FONT_HAS


def exported(designer, title, name, **query):
    designer.edit("describe", field="title", text=title)
    return designer.client.get(f"/export/{name}", query_string={"source": designer.source, **query})


@pytest.mark.parametrize(
    ("title", "name", "ascii_name"),
    [
        ("कालकोठरी", "कालकोठरी", "dungeon"),
        ("คุกใต้ดิน 2", "คุกใต้ดิน-2", "2"),
        ('Cre\u0300me/"brûlée"', "crème-brûlée", "creme-brulee"),
        ("🐉 ❤️ ?", "dungeon", "dungeon"),
        ("龍" * 100, "龍" * 66, "dungeon"),
    ],
)
def test_a_download_is_named_after_its_title(designer, title, name, ascii_name):
    header = exported(designer, title, "csv").headers["Content-Disposition"]
    assert parse_options_header(header)[1]["filename"] == f"{name}.csv"
    assert f"filename={ascii_name}.csv" in header


def test_a_png_says_which_letters_it_lost(designer):
    assert "Dungeon-Notice" not in exported(designer, "Crypt", "png").headers
    assert "Dungeon-Notice" not in exported(designer, NO_FONT_HAS, "svg").headers
    notice = exported(designer, f"Crypt {NO_FONT_HAS}", "png").headers["Dungeon-Notice"]
    assert f"“{NO_FONT_HAS}”" in unquote(notice)


@pytest.mark.parametrize(
    ("title", "kind", "name", "ascii_name"),
    [
        ("龙穴：第２层", "xlsx", "龙穴-第２层.xlsx", "2.xlsx"),
        ("龙穴", "svg-solution", "龙穴-含答案.svg", "dungeon-solution.svg"),
        ("", "csv", "地下城.csv", "dungeon.csv"),
    ],
)
def test_a_download_is_named_in_chinese(designer, title, kind, name, ascii_name):
    header = exported(designer, title, kind, lang="zh").headers["Content-Disposition"]
    assert parse_options_header(header)[1]["filename"] == name
    assert f"filename={ascii_name}" in header


def test_a_png_says_in_chinese_which_letters_it_lost(designer):
    notice = exported(designer, NO_FONT_HAS, "png", lang="zh").headers["Dungeon-Notice"]
    assert "字体" in unquote(notice)
