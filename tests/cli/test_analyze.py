import json

from click.testing import CliRunner

from webapp.cli import main
from webapp.formats.reports import analyze_report
from webapp.puzzle.level import EXAMPLE
from webapp.puzzle.solver import solve


def analyze(rows, *options):
    result = CliRunner().invoke(main, ["analyze", "-", *options], input=json.dumps(rows))
    assert result.exit_code == 0, result.output
    return result.stdout


def test_json_is_the_report():
    assert json.loads(analyze(EXAMPLE.to_rows(), "--json")) == analyze_report(solve(EXAMPLE))


def test_the_figures_in_words():
    assert analyze(EXAMPLE.to_rows()).splitlines() == [
        "Minimum health: 7",
        "Route: RRDD",
        "Winning routes: 1",
        "Winning rooms: 5",
        "Runner-up health: 8, by DDRR",
        "Greedy health: 7, so the greedy knight wins",
        "Trap depth: 0",
        "Lowering by 1 moves the answer in: A1, B1, C1, C2, C3",
        "Raising by 1 moves the answer in: A1, B1, C1, C2, C3",
        "Shortcuts that win: greedy, mildest",
        "Effort: 0",
        "Grade: obvious, by simulated players",
    ]


def test_dead_ends_and_no_route():
    words = analyze([[0, 5, None], [0, None, 0], [0, 0, 0]])
    assert "no other route" in words
    assert "he meets a dead end" in words
    assert "Trap depth: 1, by R" in words
    assert analyze([[0, None, 0]]).startswith("No route")


def test_long_figures_are_cut_short(monkeypatch):
    monkeypatch.setattr("webapp.formats.reports.MAX_SLOW_ROOMS", 50)
    monkeypatch.setattr("webapp.puzzle.analysis.difficulty.MAX_GRADED_ROOMS", 50)
    words = analyze([[-1] * 8] * 8)
    assert "Winning routes: 1,000 or more" in words
    assert "Trap depth: left out" in words
    assert "grade: left out" in words
    assert "and 44 more" in words
