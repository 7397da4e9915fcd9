"""What an edit costs in storage and memory, and whether a long past or a full database slows it."""

import random
import re
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from tests.benchmarks.lean_designer import LeanDesigner
from tests.benchmarks.measure import random_level, report, seconds
from tests.support.servers import Server

EDITS = 1_000


def bytes_in_use(path):
    with closing(sqlite3.connect(path)) as database:
        pages, free, size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


def storage_and_memory(server, path):
    dice = random.Random(1)
    for side in (3, 20, 200, 1000):
        designer = LeanDesigner(server, random_level(side, side))
        designer.nudge(dice)
        before = bytes_in_use(path)
        for _ in range(EDITS):
            designer.nudge(dice)
        each = (bytes_in_use(path) - before) / EDITS
        report(f"storage for an edit, {side} × {side}", f"{each:.0f} bytes", "1 KB", each < 1000)
    rooms = random_level(1000, 1000, largest=10**9).to_rows()
    designer.edit("paste", area="A1", text="\n".join("\t".join(map(str, row)) for row in rooms))
    for kind in ("turn", "undo", "redo"):
        designer.edit(kind, how="transpose")
    form = f"source={designer.state['source']}&open=1&overlay=sensitive"
    designer.request("/insight", form, "application/x-www-form-urlencoded")
    status = Path(f"/proc/{server.process.pid}/status")
    if status.exists():
        peak = int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) / 1000
        report("the server's peak memory", f"{peak:.0f} MB", "300 MB", peak < 300)


def multiply_drafts(path, count):
    """Copies of the one draft and its history, each in a browser of its own."""
    with closing(sqlite3.connect(path)) as database, database:
        for table in ("drafts", "snapshots", "history", "pages"):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            keys = ("id", "draft_id", "browser")
            columns = ", ".join(f"n || {name}" if name in keys else name for name in names)
            database.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers "
                f"WHERE n < {count}) INSERT INTO {table} SELECT {columns} FROM numbers, {table}"
            )


def compare(name, designer, baseline):
    dice = random.Random(1)
    for verb, action in ("opening", LeanDesigner.reopened), ("editing", lambda d: d.nudge(dice)):
        pairs = [
            [seconds(lambda one=one, action=action: action(one)) for one in (designer, baseline)]
            for _ in range(100)
        ]
        here, fresh = (statistics.median(times) for times in zip(*pairs, strict=True))
        figure = f"{here / fresh:.2f}× a fresh draft in an empty database ({1000 * here:.1f} ms)"
        report(f"{verb} {name}", figure, "no slower", here < 1.15 * fresh)


def started(server):
    designer = LeanDesigner(server, random_level(20, 20))
    designer.nudge(random.Random(1))
    return designer


def main():
    with tempfile.TemporaryDirectory() as folder:
        sizes, empty, full = (Path(folder, name) for name in ("sizes", "empty", "full"))
        with Server(f"sqlite:///{sizes}") as server:
            storage_and_memory(server, sizes)
        with Server(f"sqlite:///{empty}") as quiet, Server(f"sqlite:///{full}") as server:
            designer, dice = started(server), random.Random(1)
            multiply_drafts(full, 100_000)
            compare("among 100,000 drafts", designer, started(quiet))
            while designer.state["revision"] < 10_000:
                designer.edit("fill", area="T1", text=str(dice.randint(-20, 20)))
            compare("after 10,000 edits", designer, started(quiet))
