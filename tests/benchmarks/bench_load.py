"""The rate of edits against a bare route's, and a crowd of designers."""

import random
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.lean_designer import LeanDesigner
from tests.benchmarks.measure import random_level, report, seconds
from tests.support.databases import BACKENDS, empty_database
from tests.support.servers import Gunicorn, Server

CLIENTS = 4
CROWD, SECONDS, EDITS_A_SECOND = 100, 60, 2
RECIPE = "rows=20&columns=20&health=15&low=-9&high=9"


def rate(designers, action, duration=1.0):
    def repeat(designer):
        designer.reconnect()
        count, end = 0, time.perf_counter() + duration
        while time.perf_counter() < end:
            action(designer)
            count += 1
        return count

    with ThreadPoolExecutor(len(designers)) as pool:
        return sum(pool.map(repeat, designers)) / duration


def against_bare_route(server):
    designers = [LeanDesigner(server, random_level(20, 20, seed=seed)) for seed in range(CLIENTS)]
    designers[0].request("/bare/setup", "")
    dice, edits, bare = random.Random(1), [], []
    for _ in range(7):
        edits.append(rate(designers, lambda designer: designer.nudge(dice)))
        bare.append(rate(designers, lambda designer: designer.request("/bare/row", "")))
    edits, bare = statistics.median(edits), statistics.median(bare)
    figure = f"{edits / bare:.2f} ({edits:.0f} against {bare:.0f} a second)"
    report("  rate of 20 × 20 edits to a bare route's", figure, "1/3", 3 * edits >= bare)


def keep_editing(designer, start, seed):
    """Waits count from when an edit was due, so a server that falls behind cannot hide it."""
    dice, waits = random.Random(seed), []
    designer.reconnect()
    for turn in range(SECONDS * EDITS_A_SECOND):
        due = start + (turn + seed / CROWD) / EDITS_A_SECOND
        time.sleep(max(due - time.perf_counter(), 0))
        designer.nudge(dice)
        waits.append(time.perf_counter() - due)
    return waits


def keep_server_busy(designer, done):
    dice = random.Random(1)
    designer.reconnect()
    while not done.is_set():
        pause = 1 - seconds(
            lambda: (
                designer.request("/generate", RECIPE, "application/x-www-form-urlencoded"),
                designer.nudge(dice),
                designer.nudge(dice),
            )
        )
        done.wait(pause)


def crowd(server, name, with_heavy_user):
    heavy = LeanDesigner(server, random_level(1000, 1000)) if with_heavy_user else None
    designers = [LeanDesigner(server, random_level(20, 20, seed=seed)) for seed in range(CROWD)]
    done, start = threading.Event(), time.perf_counter() + 1
    with ThreadPoolExecutor(CROWD + 1) as pool:
        busy = heavy and pool.submit(keep_server_busy, heavy, done)
        runs = [pool.submit(keep_editing, one, start, seed) for seed, one in enumerate(designers)]
        errors = sum(run.exception() is not None for run in runs)
        done.set()
        errors += bool(busy and busy.exception())
    waits = [wait for run in runs if not run.exception() for wait in run.result()]
    stored = 0
    for designer in designers:
        designer.reconnect()
        stored += designer.reopened()["revision"]
    lost = CROWD * SECONDS * EDITS_A_SECOND - stored
    cuts = [1000 * cut for cut in statistics.quantiles(waits, n=100)]
    figure = f"median {cuts[49]:.0f} ms, 99th {cuts[98]:.0f} ms, {errors} errors, {lost} lost"
    report(f"  {name}", figure, "no errors, nothing lost", not errors and not lost)


def measure(server):
    against_bare_route(server)
    crowd(server, f"{CROWD} designers", False)
    crowd(server, "the same beside a heavy user", True)


def main():
    prelude = "from tests.benchmarks import bare_route; bare_route.install()"
    with tempfile.TemporaryDirectory() as folder:
        print("dungeon serve and SQLite")
        with empty_database("sqlite", Path(folder)) as url, Server(url, prelude=prelude) as server:
            measure(server)
        for backend in BACKENDS:
            print(f"Gunicorn and {backend}")
            with (
                empty_database(backend, Path(folder)) as url,
                Gunicorn(url, "tests.benchmarks.bare_route:create_app()") as server,
            ):
                measure(server)
