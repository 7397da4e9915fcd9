"""docs/designers/good-puzzle.md, against the command and an independent analysis."""

import json
import re

from click.testing import CliRunner

from tests.puzzle.analysis import figures, players
from tests.puzzle.enumeration import least_health
from tests.support.guide import GUIDE, LEVELS
from webapp.cli import main

RULES = {"greedy": "Higher number", "two-ahead": "Look 2 rooms ahead", "mildest": "Least damage"}


def test_the_table_has_the_figures_of_each_level():
    columns = []
    for rows in LEVELS:
        health, needs = least_health(rows), figures.route_needs(rows)
        winning = sorted(players.shortcuts(rows, health), key=list(RULES).index)
        columns.append(
            {
                "grade": players.grade(rows, health).title(),
                "rules of thumb that win": ", ".join(RULES[key] for key in winning) or "none",
                "steps wasted by trial and error": players.effort(rows, health),
                "minimum health": health,
                "winning routes": len(figures.winners(rows)),
                "health for the second-best route": sorted(needs.values())[1],
            }
        )
    assert [column["grade"] for column in columns] == ["Obvious", "Gentle", "Tricky", "Fiendish"]
    for name in columns[0]:
        assert f"| {name} | {' | '.join(str(column[name]) for column in columns)} |" in GUIDE


def test_each_command_gives_the_next_level():
    commands = re.findall(r"dungeon tune \S+ (.*?)(?: >.*)?$", GUIDE, re.M)
    for options, before, after in zip(commands, LEVELS[:-1], LEVELS[1:], strict=True):
        result = CliRunner().invoke(main, ["tune", "-", *options.split()], input=json.dumps(before))
        assert json.loads(result.stdout) == after
