"""The costliest requests, against the largest honest level sent in the same way. Linux only.

Each goes to a new server, whose peak memory and processor time are read from /proc.
"""

import os
import re
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from tests.benchmarks.bench_files import WRITERS
from tests.benchmarks.measure import random_level, report
from tests.formats.reading.files import members_of, workbook_with_strings, zip_of
from tests.support.heavy import (
    FORM,
    HEAVY_EDITS,
    HEAVY_FORMS,
    MOST,
    blank_library,
    edits,
    paste,
    repeated,
    upload,
)
from tests.support.servers import Server
from webapp.puzzle.level import MAX_VALUE

MOST_RATIO = 2
CELLS = 1_090_000
JUNK = {
    "csv": [
        "1",
        "ab,",
        "12,",
        "- ",
        "- - 1\n",
        "😀 ",
        "1\u00a0000 ",
        "12 ",
        "a\n1\n",
        "12a11111111," * 999 + "1\n",
    ],
    "markdown": ["| 12 ", "|*1*", " ", "* ", "|1|\n|-|\n\n"],
    "json": ["[1],", "[12 13 14],", "1.5e1,", "[[1]] "],
    "html": ["<td>12", "<b>", "&amp;", "<table><tr><td>1</table>"],
    "latex": ["12&", "1\\\\", "\\begin{matrix}", "{", "-", "~"],
}
"""Pieces that are repeated, as often as the limits let in, and until the file is full."""
AROUND = {
    "markdown": (b"|1|2|\n|", b"|"),
    "json": (b"[[1,2],[", b"]]"),
    "html": (b"<table><tr><td>1", b"</table>"),
    "latex": (rb"\begin{matrix}1&", rb"\end{matrix}"),
}


def cost(path, kind, body):
    """Seconds and megabytes."""
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/db") as server:
        client, process = server.test_client(), Path(f"/proc/{server.process.pid}")

        def seconds():
            ticks = (process / "stat").read_text().split()[13:15]
            return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

        client.get("/")
        before = seconds()
        assert client.post(path, data=body, content_type=kind).status_code < 500
        peak = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]
        return seconds() - before, int(peak) / 2**10


def compare(name, honest, others):
    usual = cost(*honest)
    costs = {what: cost(*request) for what, request in others}
    print(f"{name}: the honest one takes {usual[0]:.1f} s and {usual[1]:.0f} MB")
    for index, measure in enumerate(["time", "memory"]):
        worst = max(costs, key=lambda what: costs[what][index])
        ratio = costs[worst][index] / usual[index]
        figure = f"{ratio:.1f}× for {worst} ({costs[worst][0]:.1f} s, {costs[worst][1]:.0f} MB)"
        report(f"  most {measure} of {len(costs)}", figure, f"{MOST_RATIO}×", ratio <= MOST_RATIO)


def junk_files(name):
    start, end = AROUND.get(name, (b"", b""))
    for piece in JUNK[name]:
        fewer = repeated(
            piece, min(MOST, len(piece.encode()) * (CELLS if len(piece) < 99 else 2_400))
        )
        for run in fewer, repeated(piece):
            yield (
                f"{len(run) / 2**20:.0f} MB of {piece[:14]!r}",
                upload("/import", start + run + end),
            )


def junk_workbooks():
    """Random bytes beside the sheet keep it under the limit on how far a zip may unpack."""
    numbers, texts = "<c><v>12</v></c>" * 1000, '<c t="s"><v>0</v></c>' * 1000
    contents = {
        "2,400 rows": (f"<row>{numbers}</row>" * 2_400, ""),
        "2,400 rows of text": (f"<row>{texts}</row>" * 2_400, "<si><t>１２a11111111</t></si>"),
        "blank cells": (f"<row>{'<c/>' * 4_900_000}</row>", ""),
        "shared strings": ("", "<si><t>abcdefghij😀</t></si>" * 2_400_000),
    }
    for name, (sheet, strings) in contents.items():
        members = members_of(workbook_with_strings(sheet, strings))
        yield name, upload("/import", zip_of(members | {"padding": os.urandom(2**20)}))


def made(requests):
    return ((name, make()) for name, make in requests.items())


def main():
    level = random_level(1000, 1000, MAX_VALUE)
    text = WRITERS["tsv"](level).decode()
    compare("edits", edits(paste(text)), made(HEAVY_EDITS))
    compare("forms", ("/import", FORM, urlencode({"text": text}).encode()), made(HEAVY_FORMS))
    for name in JUNK:
        compare(f"{name} file", upload("/import", WRITERS[name](level)), junk_files(name))
    compare("xlsx file", upload("/import", WRITERS["xlsx"](level)), junk_workbooks())
    wide = (
        (f"{piece!r} and an emoji", upload("/import", "😀\n".encode() + repeated(piece)))
        for piece in ("1", "12 ", "12,")
    )
    compare(
        "csv file with an emoji",
        upload("/import", "😀 Crypt\n".encode() + WRITERS["csv"](level)),
        wide,
    )
    for kinds, name in (1, "blank"), (1_000, "nearly blank and all different"):
        seconds, megabytes = cost(*upload("/library/restore", blank_library(1_000, kinds)))
        report(
            f"restoring 1,000 of the largest drafts, {name}", f"{seconds:.1f} s, {megabytes:.0f} MB"
        )
