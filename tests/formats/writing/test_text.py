import pytest

from webapp.formats.writing import FORMATS
from webapp.language import languages, speaking
from webapp.puzzle.level import Level

LEVEL = Level.from_rows([[-2, None], [0, 30]], "=1+1", "Ann *")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("json", "[[-2,null],[0,30]]\n"),
        ("csv", "-2,#\r\n0,30\r\n"),
        ("tsv", "-2\t#\n0\t30\n"),
        (
            "markdown",
            "# =1\\+1\n\nby Ann \\*\n\n| A | B |\n| --: | --: |\n| -2 | # |\n| 0 | 30 |\n",
        ),
    ],
)
def test_the_text(name, text):
    assert FORMATS[name].write(LEVEL).decode() == text


def test_in_chinese_markdown_has_the_byline_that_earlier_files_have():
    with speaking(languages()["zh"]):
        assert "\n作者：Ann \\*\n" in FORMATS["markdown"].write(LEVEL).decode()
