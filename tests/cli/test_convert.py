import pytest
from click.testing import CliRunner

from webapp.cli import main

JSON = "[[4,null,0],[-12,3,-1]]\n"


def convert(*arguments, text=None):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)], input=text)


@pytest.mark.parametrize("name", ["json", "csv", "tsv", "markdown", "xlsx", "tiled"])
def test_a_written_file_converts_back(name, tmp_path):
    assert convert("-", "--to", name, "-o", tmp_path / "out", text=JSON).exit_code == 0
    assert convert(tmp_path / "out", "--to", "json").stdout == JSON
    piped = convert("-", "--to", name, text=JSON).stdout_bytes
    assert piped == (tmp_path / "out").read_bytes()


def test_notes_go_to_standard_error():
    result = convert("-", "--to", "json", text="Crypt\n1,,3\n")
    assert result.stdout == "[[1,0,3]]\n"
    assert "“Crypt”" in result.stderr and "blank cell at B1" in result.stderr


@pytest.mark.parametrize(
    ("text", "option", "expected"),
    [
        ("1 2\n3 4\n", "--reading size", "[[3,4]]\n"),
        ("1 2\n3 4\n", "--reading rows", "[[1,2],[3,4]]\n"),
        ("[[1]]\n[[2]]\n", "--level 2", "[[2]]\n"),
    ],
)
def test_a_question_names_the_option_that_settles_it(text, option, expected):
    asked = convert("-", "--to", "json", text=text)
    assert asked.exit_code != 0 and option in asked.stderr
    assert convert("-", "--to", "json", *option.split(), text=text).stdout == expected


def test_a_refusal_leaves_the_output_file_alone(tmp_path):
    (tmp_path / "out").write_text("old")
    result = convert("-", "--to", "csv", "-o", tmp_path / "out", text="1,2\n3,4o\n")
    assert result.exit_code != 0 and "B2: “4o” is not a number" in result.stderr
    assert (tmp_path / "out").read_text() == "old"


def test_an_output_that_cannot_be_written_is_named(tmp_path):
    result = convert("-", "--to", "csv", "-o", tmp_path / "missing" / "out", text=JSON)
    assert result.exit_code != 0 and "Cannot write" in result.stderr
