"""docs/designers/good-puzzle.md, and the levels that it shows."""

import re
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs/designers/good-puzzle.md").read_text("utf-8")
BLOCKS = re.findall(r"(?:^    [-\d ]+\n)+", GUIDE, re.M)
LEVELS = [[list(map(int, line.split())) for line in block.splitlines()] for block in BLOCKS]
