"""Reading and writing files: the largest level, how time grows, and how soon limits refuse."""

import tracemalloc
from functools import partial

from tests.benchmarks.measure import random_level, report, seconds
from tests.formats.reading.test_limits import OVERSIZED
from webapp.formats.reading import read_level
from webapp.formats.writing import FORMATS
from webapp.puzzle.errors import Refusal

MOST_GROWTH = 6
"""Four times the input takes 4 times as long if reading is linear, and 16 if it is quadratic."""


def laid_out(before, row_start, between, row_end, after, encoding="utf-8"):
    def write(level):
        rows = (row_start + between.join(map(str, row)) + row_end for row in level.to_rows())
        text = before.format(level.rows, level.columns) + "".join(rows) + after
        return text.encode(encoding)

    return write


WRITERS = {
    name: FORMATS[name].write for name in ("json", "csv", "tsv", "markdown", "xlsx", "tiled")
}
WRITERS |= {
    "contest": laid_out("1\n{} {}\n", "", " ", "\n", ""),
    "contest on one line": laid_out("{} {}\n", "", " ", " ", ""),
    "source code": laid_out("int a[{}][{}] = {{\n", "{", ", ", "}, // a row\n", "};"),
    "html": laid_out("<table>", "<tr><td>", "</td><td>", "</td></tr>\n", "</table>"),
    "latex": laid_out(r"\begin{{matrix}}", "", " & ", "\\\\\n", r"\end{matrix}"),
    "quoted csv in UTF-16": laid_out("Crypt\n", '"', '.0"，"', '"\r\n', "", "utf-16"),
}
REPEATED = [
    *("1", "1 ", "1,", " ", "\n", "-", "#", '"', "|", "a", "a ", "\t", "> ", "- ", "１", "\\"),
    *("[1],", "[1]\n", "(1)", "(K)", "<td", "<table>", "/*", "<!--", "&#", "\\begin{matrix}"),
    *("a\n1\n", "1\n\n", "Input\n", "# 1\n", "{|\n", '{"a":1},', "a[1]", "1;", "-- "),
]


def attempt(data):
    try:
        return read_level(data).level
    except Refusal:
        return None


def reading_seconds(data, repeats):
    """The least of several times, since other work on the machine can only add to them."""
    return min(seconds(partial(attempt, data)) for _ in range(repeats))


def peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def largest_levels():
    quarter, whole = random_level(500, 500), random_level(1000, 1000)
    for name, write in WRITERS.items():
        small, large = write(quarter), write(whole)
        assert attempt(large) == whole
        before, after = (reading_seconds(data, 2) for data in (small, large))
        report(
            f"{name}, 1000 × 1000",
            f"{len(large) / 2**20:.1f} MB read in {after:.2f} s, "
            f"peak {peak_megabytes(partial(attempt, large)):.0f} MB; "
            f"{after / before:.1f}× the time of 500 × 500",
            f"{MOST_GROWTH}×",
            after / before <= MOST_GROWTH,
        )
    for name in filter(FORMATS.__contains__, WRITERS):
        report(f"writing {name}, 1000 × 1000", f"{seconds(partial(WRITERS[name], whole)):.2f} s")


def repeated_text():
    """A long run of one thing is what makes a regular expression quadratic."""
    growths = {}
    for piece in REPEATED:
        texts = ("1 2\n" + piece * (size // len(piece)) + "x" for size in (50_000, 200_000))
        before, after = (reading_seconds(text, 5) for text in texts)
        growths[piece] = after / before
    worst = max(growths, key=growths.get)
    report(
        f"{len(REPEATED)} kinds of repeated text, 200 against 50 thousand characters",
        f"at most {growths[worst]:.1f}× the time, for {worst!r}",
        f"{MOST_GROWTH}×",
        growths[worst] <= MOST_GROWTH,
    )


def refusals():
    times = {name: seconds(partial(attempt, make())) for name, (make, _) in OVERSIZED.items()}
    slowest = max(times, key=times.get)
    report(
        f"{len(times)} kinds of oversized input",
        f"refused in at most {times[slowest]:.2f} s, for {slowest}",
    )


def main():
    largest_levels()
    repeated_text()
    refusals()
