"""Workbooks, maps and zip files, made without the writers that are under test."""

import io
import json
import zipfile

import openpyxl

SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows, at=(0, 0), change=None):
    """`change` may alter the openpyxl sheet before it is saved."""
    book = openpyxl.Workbook()
    for down, row in enumerate(rows, at[0] + 1):
        for across, value in enumerate(row, at[1] + 1):
            book.active.cell(down, across, value)
    if change:
        change(book.active)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def workbook_with_xml(sheet_data, prologue=""):
    sheet = f"{prologue}<worksheet><sheetData>{sheet_data}</sheetData></worksheet>"
    return zip_of(members_of(workbook([["text"]])) | {SHEET: sheet})


def workbook_with_strings(sheet_data, strings):
    members, related = members_of(workbook_with_xml(sheet_data)), "xl/_rels/workbook.xml.rels"
    relation = b'<Relationship Id="s" Type="a/sharedStrings" Target="strings.xml"/>'
    members[related] = members[related].replace(b"</Rel", relation + b"</Rel")
    return zip_of(members | {"xl/strings.xml": f"<sst>{strings}</sst>"})


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zip_of(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def tiled_map(*layers, **fields):
    """A 2 × 3 map whose tiles 1 to 6 are the usual rooms. Each layer alters the usual one."""
    tiles = [
        {"id": index, "properties": [{"name": "value", "type": "int", "value": value}]}
        for index, value in enumerate([4, -7, 0, -12, 3, -1])
    ]
    usual = {
        "type": "tilelayer",
        "name": "Rooms",
        "width": 3,
        "height": 2,
        "data": [1, 2, 3, 4, 5, 6],
    }
    return json.dumps(
        {
            "layers": [usual | layer for layer in layers or [{}]],
            "tilesets": [{"firstgid": 1, "tiles": tiles}],
            **fields,
        }
    )
