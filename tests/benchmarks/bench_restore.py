"""What restoring a library file costs, and how long it holds other writers, on SQLite."""

import base64
import gzip
import json
import tempfile
import time
import tracemalloc
from contextlib import contextmanager

from tests.benchmarks.measure import random_level, report
from tests.support.librarian import Librarian
from webapp.app import build_app
from webapp.formats.packing import pack
from webapp.formats.results import MAX_HOT_ROOMS
from webapp.settings import Settings

TIMES = {"created_at": 1, "changed_at": 2}
SUMS = {"counts": {"began": 1}, "tries": {}, "seconds": {}, "deaths": {}, "wrong_turns": {}}


def text_of(data):
    return base64.b64encode(data).decode()


def file_of(version, records):
    lines = {"format": "dungeon-studio-library", "version": version}, *records, {"type": "end"}
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode())


def link_results(number, level, **sums):
    results = text_of(json.dumps(SUMS | {"comments": []} | sums).encode())
    terms = {"extra": 0, "asks": False, "is_open": True, "created_at": number}
    return {"type": "link_results", "level": text_of(pack(level)), "results": results} | terms


def published_with_plays(number):
    yield {"type": "publication", "origin": f"{number}", "is_set": False, "title": ""} | TIMES
    yield {"type": "entry", "number": 1, "is_listed": True, "origin": ""}
    yield {"type": "version", "level": text_of(pack(random_level(10, 10, seed=number)))} | TIMES
    record = {"tries": 2, "ending": "unaided", "failures": [[3, 3]], "has_commented": False}
    run = {"number": 1, "name": "Ann", "is_through": True, "is_cut_off": False} | TIMES
    run["is_latest"] = True
    yield from ({"type": "play", "run": f"{each}", "record": record} | run for each in range(1_000))


def long_history():
    yield {"type": "draft", "level": text_of(pack(random_level(10, 10)))} | TIMES
    change = {"type": "change", "label": "Set A1 to 0", "continues": False} | TIMES
    yield from [change | {"patch": text_of(bytes(11))}] * Settings().max_history


def files():
    small, wide = random_level(10, 10), random_level(50, 50)
    hot = dict.fromkeys(map(str, range(MAX_HOT_ROOMS)), 1)
    return {
        "1,000 results of one level": file_of(3, (link_results(n, small) for n in range(1_000))),
        "results of 5,000 levels": file_of(
            3, (link_results(n, random_level(10, 10, seed=n)) for n in range(5_000))
        ),
        "5 MB of heat maps": file_of(
            3, (link_results(n, wide, deaths=hot, wrong_turns=hot) for n in range(100))
        ),
        "50,000 plays": file_of(4, (line for n in range(50) for line in published_with_plays(n))),
        "a draft with the longest history": file_of(4, long_history()),
    }


def restore(data):
    """Into an empty library. Returns the processor time, and the longest transaction."""
    with tempfile.TemporaryDirectory() as folder:
        app = build_app(Settings(f"sqlite:///{folder}/studio.sqlite3"))
        me, database, held = Librarian(app), app.extensions["database"], []
        write = database.write

        @contextmanager
        def timed_write():
            start = time.perf_counter()
            with write() as connection:
                yield connection
            held.append(time.perf_counter() - start)

        database.write, start = timed_write, time.process_time()
        tracemalloc.reset_peak()
        response = me.restore(data)
        assert response.status_code == 200, response.text
        return time.process_time() - start, max(held)


def main():
    for name, data in files().items():
        taken, held = restore(data)
        # Tracing slows it down, so memory has a run of its own.
        tracemalloc.start()
        restore(data)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        figure = f"{taken:.1f} s, {peak / 2**20:.0f} MB; longest transaction {held:.2f} s"
        report(name, figure, "about 1 s", held <= 1)
