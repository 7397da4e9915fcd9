import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.puzzle.analysis import players
from tests.puzzle.analysis.figures import winners
from tests.puzzle.enumeration import least_health
from webapp.cli import design, main
from webapp.formats.reading import read_level
from webapp.puzzle.generator import PRESETS, Recipe, generate
from webapp.puzzle.level import EXAMPLE


def run(line):
    return CliRunner().invoke(main, line.split(), input=json.dumps(EXAMPLE.to_rows()))


def test_generate_passes_every_option_on():
    result = run(
        "generate --size 4x5 --health 6 --min -4 --max 3 --trap-depth 2 --walls .1 --seed 0"
    )
    assert json.loads(result.stdout) == generate(Recipe(4, 5, 6, -4, 3, 2, 0.1, 0)).to_rows()
    assert result.stderr == ""


def test_a_picked_seed_is_reported_and_gives_the_level_again():
    first = run("generate --preset easy")
    seed = first.stderr.removeprefix("Seed: ")
    assert run(f"generate --preset easy --seed {seed}").stdout == first.stdout


def test_options_override_a_preset():
    rows = json.loads(run("generate --preset easy --size 3x5 --seed 1").stdout)
    assert (len(rows), len(rows[0]), least_health(rows)) == (3, 5, PRESETS["easy"].health)


def test_generate_takes_a_grade_and_a_range_of_healths():
    rows = json.loads(run("generate --size 5x5 --health 6..9 --grade tricky --seed 2").stdout)
    assert rows == generate(Recipe(5, 5, 6, seed=2, grade="tricky", most_health=9)).to_rows()
    assert players.grade(rows, least_health(rows)) == "tricky"


def test_tune_takes_a_grade_and_says_when_it_widened_the_range():
    assert players.grade(json.loads(run("tune - --grade gentle").stdout), 7) == "gentle"
    assert "was widened" in run("tune - --unique --lock A2:B3 --route RDRD --health 11").stderr


def test_tune_prints_the_grid_and_lists_the_changes():
    result = run("tune - --unique --health 5 --route ddrr --lock A1:C1 --lock B2 --min -9 --max 9")
    rows = json.loads(result.stdout)
    assert (least_health(rows), winners(rows)) == (5, {"DDRR"})
    assert result.stderr == "Changed 1 room: A2 from -5 to -2\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate --size 3x3", "--size and --health"),
        ("generate --size 3 --health 5", "not a size"),
        ("generate --size 3x3 --health 5..", "not a health"),
        ("generate --size 101x3 --health 5", "size limit"),
        ("generate --size 3x3 --health 99", "impossible"),
        ("tune - --health 9 --lock A1:C3", "impossible"),
        ("tune - --unique --lock 7", "not a room address"),
        ("tune - --route RD", "does not end at the princess"),
    ],
)
def test_a_refusal_prints_its_cause_and_no_grid(line, cause):
    result = run(line)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr


def test_progress_shows_on_a_terminal_and_is_wiped(monkeypatch, capsys):
    monkeypatch.setattr(design, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    design.generate.main(["--preset", "hard", "--seed", "1"], standalone_mode=False)
    printed = capsys.readouterr()
    assert "Searching: 100%" in printed.err
    assert printed.err.endswith(" \r")
    assert len(json.loads(printed.out)) == PRESETS["hard"].rows


def test_reading_counts_towards_the_time_of_tune(monkeypatch, search_clock):
    search_clock.tick = 1e-6
    assert run("tune - --health 9").exit_code == 0
    monkeypatch.setattr(design, "_COMMAND_SECONDS", 0)
    monkeypatch.setattr(design, "_LEAST_SEARCH_SECONDS", 1e-9)
    result = run("tune - --health 9")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "not found" in result.stderr


def test_a_count_gives_different_levels_that_rise():
    line = "generate --count 7 --size 5x5..6x8 --grade gentle..fiendish --seed 3"
    levels = json.loads(text := run(line).stdout)
    sizes = [(len(rows), len(rows[0])) for rows in levels]
    assert sizes == sorted(sizes) and (sizes[0], sizes[-1]) == ((5, 5), (6, 8))
    grades = [players.grade(rows, least_health(rows)) for rows in levels]
    assert grades == ["gentle"] * 3 + ["tricky"] * 2 + ["fiendish"] * 2
    assert run(line).stdout == text
    assert [read_level(text, number=n).level.to_rows() for n in range(1, 8)] == levels


@pytest.mark.parametrize("count", [1, 2, 6])
def test_a_count_never_repeats_a_level_even_where_there_are_few(count):
    levels = json.loads(run(f"generate --count {count} --size 1x1 --seed 1").stdout)
    assert len({rows[0][0] for rows in levels}) == len(levels) == count


def test_a_count_alone_rises_from_5_to_10():
    assert list(map(len, json.loads(run("generate --count 2").stdout))) == [5, 10]


def test_two_levels_meet_both_ends_of_a_range():
    levels = json.loads(run("generate --count 2 --size 3x3..9x9 --health 7 --seed 1").stdout)
    assert [(len(rows), least_health(rows)) for rows in levels] == [(3, 7), (9, 7)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 4x4..5x5 --health 5", "a range needs --count"),
        ("--size 4x4 --count 0", "Ask for 1 to 1,000 levels"),
        ("--size 4x4.. --count 2", "is not a size"),
        ("--size 4x4 --count 2 --grade gentle..hard", "“hard” is not one of"),
        ("--size 3x3 --count 3 --grade gentle..fiendish", "At 3 × 3 no level is fiendish"),
        ("--size 1x1 --count 7", "Level 7 would repeat another"),
    ],
)
def test_a_series_that_cannot_be_made_is_refused_and_prints_nothing(options, cause):
    result = run(f"generate {options}")
    assert result.exit_code and cause in result.stderr and not result.stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("analyze -", "Shortcuts that win: greedy, mildest"),
        ("tune - --health 100", "so the range was widened"),
        ("tune - --health 3 --lock A1:C3", "That is impossible. The level needs"),
    ],
)
def test_the_command_speaks_english_in_a_chinese_locale(line, said):
    chinese = dict.fromkeys(("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"), "zh_CN.UTF-8")
    result = subprocess.run(
        [sys.executable, "-c", "from webapp.cli import main; main()", *line.split()],
        input=json.dumps(EXAMPLE.to_rows()),
        env=os.environ | chinese,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert said in result.stdout + result.stderr
