import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from webapp.cli import main


@pytest.mark.parametrize("separator", [",", "\t", " "])
def test_solve_prints_the_answer(separator):
    text = "-2 -3 3\n-5 -10 1\n10 30 -5\n".replace(" ", separator)
    result = CliRunner().invoke(main, ["solve", "-"], input=text)
    assert result.stdout == "Minimum health: 7\nRoute: RRDD\nBottlenecks: C3\n"


def test_no_route_is_an_answer():
    result = CliRunner().invoke(main, ["solve", "-"], input="0,#\n#,0")
    assert result.exit_code == 0 and result.stdout.startswith("No route")


def test_a_refusal_goes_to_standard_error():
    result = CliRunner().invoke(main, ["solve", "-", "--json"], input="1,2\n3,x")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "B2" in result.stderr


def test_the_command_is_english_whatever_the_locale():
    result = subprocess.run(
        [sys.executable, "-c", "from webapp.cli import main; main()", "solve", "-"],
        input="0,1,2\n4,-7,0\n-12,3,-1",
        env=os.environ | dict.fromkeys(["LANG", "LANGUAGE", "LC_ALL"], "zh_CN.UTF-8"),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert result.stdout.startswith("Minimum health") and "the reading “header”" in result.stderr
