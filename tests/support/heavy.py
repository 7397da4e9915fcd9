"""Requests that are under the size limit, and built to cost as much as they can.

Each is a function that gives a path, a content type and a body.
"""

import base64
import gzip
import json
from itertools import cycle

import numpy as np

from webapp.formats.packing import pack
from webapp.puzzle.level import Level

FORM, JSON = "application/x-www-form-urlencoded", "application/json"
MULTIPART = "multipart/form-data; boundary=x"
MOST = 32 * 2**20 - 200


def repeated(piece, size=MOST):
    piece = piece.encode()
    return piece * (size // len(piece))


def upload(path, data):
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    return path, MULTIPART, head + data + b"\r\n--x--\r\n"


def edits(*changes, count=1):
    """Each change is the JSON of an edit's own fields, without its braces."""
    stamp = b'{"page":"page","seen":0,"number":%d,%s}'
    batch = b",".join(stamp % each for each in enumerate(changes * count, 1))
    start = b'{"source":"new:1000x1000","firstPage":"page","window":"A1:T20","edits":'
    return "/edits", JSON, start + b"[" + batch + b"]}"


def paste(text):
    return b'"kind":"paste","area":"A1","text":' + json.dumps(text).encode()


def blank_library(count, kinds=1):
    """Of the largest drafts, in which only A1 is set, to one of so many values."""
    grids = (np.pad(np.int32([[value]]), (0, 999)) for value in range(kinds))
    levels = cycle(base64.b64encode(pack(Level(grid))).decode() for grid in grids)
    drafts = [{"type": "draft", "created_at": at, "changed_at": at} for at in range(count)]
    records = [{"format": "dungeon-studio-library", "version": 1}]
    records += [*(draft | {"level": next(levels)} for draft in drafts), {"type": "end"}]
    return gzip.compress("".join(json.dumps(each) + "\n" for each in records).encode())


def _imported(text):
    return "/import", FORM, f"reading=blocks&text={text}".encode()


def _title(piece):
    return edits(b'"kind":"describe","field":"title","text":"' + repeated(piece) + b'"')


HEAVY_EDITS = {
    "a title": lambda: _title("a"),
    "a title of emoji": lambda: _title("😀a"),
    "a title of escapes": lambda: _title("\\n"),
    "empty lists": lambda: edits(b'"kind":"fill","area":[' + repeated("[],") + b"0]"),
    "empty texts": lambda: edits(b'"kind":"fill","area":' + repeated('""')),
    "a room's text": lambda: edits(b'"kind":"fill","area":"A1","text":"' + repeated("１") + b'"'),
    "an address": lambda: edits(b'"kind":"fill","text":"1","area":"' + repeated("A:") + b'"'),
    "a packed level": lambda: edits(b'"kind":"replace","level":"' + repeated("AQID") + b'"'),
    "a paste of cells": lambda: edits(paste("12\t" * 2_400_000)),
    "pastes": lambda: edits(paste("12," * 50_000), count=200),
    "transposes": lambda: edits(b'"kind":"turn","how":"transpose"', count=200),
}
_PROSE = "ab+cd%0A" * 20_000
HEAVY_FORMS = {
    "prose over many tests": lambda: _imported(_PROSE + "2+2%0A-1+2%0A3+4%0A" * 9_000),
    "prose over many columns": lambda: _imported(
        _PROSE + "%0A".join(cell * 1_400 for cell in ("ab,,", "-1,,", "-1,,"))
    ),
    "escapes": lambda: ("/import", FORM, b"text=" + repeated("1%2C")),
    "fewer escapes": lambda: ("/import", FORM, b"text=" + b"12%2C" * 2_400_000),
    "fields": lambda: ("/import", FORM, repeated("a=&")),
    "a reading": lambda: ("/import", FORM, b"text=1&reading=" + repeated("rows,")),
    "a level's number": lambda: ("/import", FORM, b"text=1&level=" + repeated("9")),
    "fields for /insight": lambda: ("/insight", FORM, b"a=&" * 20_000_000),
    "a set's title": lambda: ("/sets", FORM, b"title=" + b"a" * 2**24),
    "locks": lambda: ("/tune", FORM, b"source=example&unique=1&locks=" + b"A1+" * 2_000_000),
}
