"""What is refused for its size. The benchmark shows how quickly."""

import base64
import zipfile
import zlib

from tests.formats.reading.files import (
    SHEET,
    members_of,
    tiled_map,
    workbook,
    workbook_with_strings,
    workbook_with_xml,
    zip_of,
)
from tests.formats.reading.reader import cases, cause
from webapp.formats.reading import MAX_INPUT_BYTES

DEEP = 100_000
ENTITIES = '<!DOCTYPE a [<!ENTITY a "1"><!ENTITY b "&a;&a;&a;">]>'


def bomb():
    return zip_of(members_of(workbook([[1]])) | {SHEET: b" " * 40 * 2**20})


def understated_bomb():
    """Its directory claims that the sheet is small."""
    return bomb().replace((40 * 2**20).to_bytes(4, "little"), (99).to_bytes(4, "little"))


def one_long_string_everywhere():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
    return workbook_with_strings(row * 100, f"<si><t>{'é' * 10_000}</t></si>")


def layer_bomb():
    data = base64.b64encode(zlib.compress(bytes(20 * 2**20))).decode()
    return tiled_map({"encoding": "base64", "compression": "zlib", "data": data})


OVERSIZED = {
    "bytes": (lambda: b"1" * (MAX_INPUT_BYTES + 1), "limit of 32 MB"),
    "rows": (lambda: "1,2\n" * 1001, "at most 1,000 rows, not 1,001"),
    "columns": (lambda: "-1 " * 1001, "at most 1,000 columns, not 1,001"),
    "lines": (lambda: "1\n" * 200_000, "too large"),
    "empty lines": (lambda: "\n" * 3_000_000, "too large"),
    "cells": (lambda: "1," * 3_000_000, "too large"),
    "cells in a line": (lambda: "1 " * 1_200_000, "too large"),
    "latex tables": (lambda: r"\begin{matrix}1\end{matrix}" * 200_000, "too large"),
    "digits": (lambda: "1," + "9" * 10_000, "B1"),
    "digits in json": (lambda: '{"rooms": [[1, ' + "9" * 10_000 + "]]}", "B1"),
    "exponent": (lambda: "1,1e999999999", "B1"),
    "nested lists": (lambda: "[" * DEEP + "1" + "]" * DEEP, "nested too deeply"),
    "nested calls": (lambda: "f(" * DEEP, "nested too deeply"),
    "nested json": (lambda: '{"a":' * DEEP + "1" + "}" * DEEP, "nested too deeply"),
    "nested html": (lambda: "<table><tr><td>" * DEEP, "too large"),
    "nested xml": (lambda: workbook_with_xml("<a>" * 10**6 + "</a>" * 10**6), "unpacks to more"),
    "zip bomb": (bomb, "unpacks to more"),
    "understated zip bomb": (understated_bomb, "damaged"),
    "bzip2": (lambda: zip_of({"a.tmj": tiled_map()}, zipfile.ZIP_BZIP2), "damaged"),
    "many files": (lambda: zip_of(dict.fromkeys(map(str, range(3000)), "")), "more than 2,000"),
    "entities": (lambda: workbook_with_xml("", ENTITIES), "XML entities"),
    "far corners": (lambda: workbook([[1]], change=lambda s: s.cell(10**6, 10**4, 1)), "too large"),
    "one long string everywhere": (one_long_string_everywhere, "too large"),
    "layer bomb": (layer_bomb, "do not fit"),
}


@cases(OVERSIZED)
def test_oversized_input_is_refused(case):
    make, expected = case
    assert expected in cause(make())
