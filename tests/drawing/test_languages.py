"""Pictures in other languages, and above all in Chinese on a machine without a font for it."""

import io
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tests.language.extraction import ROOT, uses_in
from webapp.drawing.pictures.layouts import card, sheet
from webapp.drawing.pictures.lettering import count_lines, has_glyph, runs, text_width, wrapped
from webapp.formats.writing import write_png, write_svg
from webapp.language import languages, speaking
from webapp.puzzle.level import EXAMPLE

WORDED_IN = [
    "webapp/drawing/pictures/layouts.py",
    "webapp/puzzle/starter.py",
    "webapp/views/play/pictures.py",
    "webapp/views/published/pictures.py",
]
TITLE = "勇者的试炼（第 3 关）：恶魔、魔法球，还有《公主的 Tower》！“你敢来吗？”"


@pytest.fixture
def in_chinese():
    with speaking(languages()["zh"]):
        yield


@pytest.mark.parametrize("source", WORDED_IN)
def test_the_bundled_fonts_cover_every_message_that_a_picture_can_show(source):
    wordings = [use.wording for use in uses_in(ROOT / source)]
    forms = [languages()["zh"].forms(each.text, each.context) for each in wordings]
    assert forms and all(forms)
    assert {char for char in "".join(map("".join, forms)) if not has_glyph(char)} == set()


def test_captions_are_translated_before_they_are_measured(in_chinese):
    level = replace(EXAMPLE, author="小明")
    puzzle = sheet(level, solved=False)
    assert [line.text for line in puzzle.lines] == [
        "3 × 3 · 作者：小明",
        "骑士出发时的最低健康点数是多少？",
    ]
    # The English question is wider than the board.
    assert puzzle.width == sheet(level, solved=True).width
    lines = card(EXAMPLE, solved=True).lines
    assert [line.text for line in lines[1:]] == ["3 × 3 的地下城", "最低健康点数 7"]
    assert "<title>地下城</title>" in write_svg(level).decode()


def test_a_chinese_png_needs_no_font_of_the_system(in_chinese, monkeypatch):
    commands, run = [], subprocess.run

    def noting(command, **options):
        commands.append(command)
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", noting)
    one, other = (write_png(replace(EXAMPLE, title=title)) for title in ("地下城 1", "魔法球 1"))
    # Boxes would be the same for both.
    assert one != other
    assert len(commands) == 2 and all("bundled" in command for command in commands)


def test_a_chinese_line_is_drawn_as_wide_as_it_is_measured():
    level = replace(EXAMPLE, title="第 3 关：Tower 之门")
    top = np.asarray(Image.open(io.BytesIO(write_png(level))).convert("L"))[:56]
    right = np.flatnonzero((top < 128).any(axis=0))[-1]
    line = sheet(level, solved=False).lines[0]
    assert 0 <= line.x + text_width(line.text, line.size) - right < 4


def test_an_arabic_name_is_drawn_beside_chinese(in_chinese):
    """It needs a font with Arabic, such as DejaVu."""
    one, other = (write_png(replace(EXAMPLE, author=name)) for name in ("سلام", "كلام"))
    assert one != other


def test_a_japanese_line_is_left_to_one_font():
    assert [run.is_chinese for run in runs("勇者 1", 20)] == [True, False]
    assert [run.is_chinese for run in runs("勇者の門", 20)] == [False]


@pytest.mark.parametrize("width", range(120, 400, 7))
def test_chinese_fills_its_lines_and_keeps_its_marks_with_their_words(width):
    lines = wrapped(TITLE, 20, width, 20)
    assert "".join(lines).replace(" ", "") == TITLE.replace(" ", "")
    assert any("Tower" in line for line in lines)
    for line in lines:
        assert line[0] not in "）：、，》！？”" and line[-1] not in "（《“"
        assert text_width(line, 20) <= width
    assert all(text_width(line, 20) > width - 110 for line in lines[:-1])
    assert len(lines) <= count_lines(TITLE, 20, width) <= len(lines) + 1


def test_a_word_that_is_cut_keeps_a_letter_for_its_mark():
    assert wrapped("WWWW！", 20, int(text_width("WWWW", 20)) + 1, 2) == ["WWW", "W！"]
