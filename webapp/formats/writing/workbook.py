"""An .xlsx workbook: the shaded rooms at their own addresses, and a sheet about the level.

The XML is written directly, as a spreadsheet library takes many times longer on a large level.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from xml.sax.saxutils import escape, quoteattr

from webapp.drawing.shading import LIGHT_COLOURS, WALL_SHADE, scale_of, shades
from webapp.formats.file_words import ABOUT_SHEET, FIELD_LABELS, LEVEL_SHEET
from webapp.formats.writing.archive import zipped
from webapp.language import say, say_in, translated
from webapp.puzzle.addresses import address, column_name
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.solver import Solution, solve

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_PARTS = (
    ("worksheet", "worksheets/sheet1.xml"),
    ("worksheet", "worksheets/sheet2.xml"),
    ("styles", "styles.xml"),
)

# The styles in order: the default, text, each shade, and each shade on the shown route.
_TEXT_STYLE = 1
_FIRST_SHADE_STYLE = 2
_ON_ROUTE = len(LIGHT_COLOURS)


def write_workbook(level: Level) -> bytes:
    solution = solve(level)
    sheets = "".join(
        f'<sheet name={quoteattr(translated(name))} sheetId="{number}" r:id="rId{number}"/>'
        for number, name in enumerate((LEVEL_SHEET, ABOUT_SHEET), 1)
    )
    parts: dict[str, Iterable[str]] = {
        "[Content_Types].xml": [_content_types()],
        "_rels/.rels": [_relationships(("officeDocument", "xl/workbook.xml"))],
        "xl/workbook.xml": [
            f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{sheets}</sheets></workbook>'
        ],
        "xl/_rels/workbook.xml.rels": [_relationships(*_PARTS)],
        "xl/styles.xml": [_styles()],
        "xl/worksheets/sheet1.xml": _level_sheet(solution),
        "xl/worksheets/sheet2.xml": [_about_sheet(solution)],
    }
    return zipped(
        {name: map(str.encode, chain([_DECLARATION], xml)) for name, xml in parts.items()}
    )


def _level_sheet(solution: Solution) -> Iterator[str]:
    level = solution.level
    scale = scale_of(level.grid)
    styles = shades(level.grid, scale) + _FIRST_SHADE_STYLE
    for room in solution.rooms:
        styles[room] += _ON_ROUTE
    yield (
        f'<worksheet {_MAIN}><dimension ref="{level.area}"/><cols>'
        f'<col min="1" max="{level.columns}" width="{len(str(scale)) + 4}" customWidth="1"/>'
        "</cols><sheetData>"
    )
    letters = list(map(column_name, range(level.columns)))
    for number, (values, row_styles) in enumerate(zip(level.grid, styles, strict=True), 1):
        cells = (
            _text_cell(f"{letter}{number}", "#", style)
            if value == WALL
            else f'<c r="{letter}{number}" s="{style}"><v>{value}</v></c>'
            for letter, value, style in zip(
                letters, values.tolist(), row_styles.tolist(), strict=True
            )
        )
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield "</sheetData></worksheet>"


def _about_sheet(solution: Solution) -> str:
    facts: dict[str, str | int] = {
        **{FIELD_LABELS[name]: text for name, text in solution.level.words.written().items()},
        say("Minimum health"): solution.min_health or say("No route"),
        say("Route"): solution.route or "",
        say_in("explains the colours", "Key"): say(
            "Demons are orange, orbs are blue and walls are #. The route is bold and boxed."
        ),
    }
    rows = []
    for index, (name, fact) in enumerate(facts.items()):
        place = address(index, 1)
        cell = (
            _text_cell(place, translated(fact))
            if isinstance(fact, str)
            else f'<c r="{place}"><v>{fact}</v></c>'
        )
        label = _text_cell(address(index, 0), translated(name))
        rows.append(f'<row r="{index + 1}">{label}{cell}</row>')
    return (
        f'<worksheet {_MAIN}><cols><col min="1" max="2" width="18" customWidth="1"/></cols>'
        f"<sheetData>{''.join(rows)}</sheetData></worksheet>"
    )


def _text_cell(place: str, text: str, style: int = _TEXT_STYLE) -> str:
    # Spreadsheets read _x0041_ as "A" unless its underscore is itself escaped.
    safe = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text))
    return f'<c r="{place}" s="{style}" t="inlineStr"><is><t>{safe}</t></is></c>'


def _styles() -> str:
    face = '<sz val="11"/>{}<name val="Calibri"/>'
    fonts = [face.format(""), "<b/>" + face.format(""), face.format('<color rgb="FFFFFFFF"/>')]
    # Spreadsheets reserve the first two fills.
    fills = [f'<patternFill patternType="{pattern}"/>' for pattern in ("none", "gray125")] + [
        f'<patternFill patternType="solid"><fgColor rgb="FF{colour[1:].upper()}"/></patternFill>'
        for colour in LIGHT_COLOURS
    ]
    sides = "left", "right", "top", "bottom"
    box = "".join(f'<{side} style="medium"><color rgb="FF000000"/></{side}>' for side in sides)
    borders = ["".join(f"<{side}/>" for side in sides), box]
    plain = 'fontId="0" fillId="0" borderId="0"'
    # As text with a quote prefix, a title stays text even after someone edits its cell.
    styles = [
        f'<xf numFmtId="0" {plain} xfId="0"/>',
        f'<xf numFmtId="49" {plain} xfId="0" quotePrefix="1" applyNumberFormat="1"/>',
    ] + [
        f'<xf numFmtId="0" fontId="{2 if shade == WALL_SHADE else on_route}" fillId="{shade + 2}" '
        f'borderId="{on_route}" xfId="0" applyFont="1" applyFill="1" applyBorder="1" '
        'applyAlignment="1"><alignment horizontal="center"/></xf>'
        for on_route in (0, 1)
        for shade in range(len(LIGHT_COLOURS))
    ]
    return (
        f"<styleSheet {_MAIN}>{_listed('font', fonts)}{_listed('fill', fills)}"
        f"{_listed('border', borders)}"
        f'<cellStyleXfs count="1"><xf numFmtId="0" {plain}/></cellStyleXfs>'
        f'<cellXfs count="{len(styles)}">{"".join(styles)}</cellXfs>'
        '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
        "</styleSheet>"
    )


def _listed(tag: str, contents: list[str]) -> str:
    items = "".join(f"<{tag}>{content}</{tag}>" for content in contents)
    return f'<{tag}s count="{len(contents)}">{items}</{tag}s>'


def _relationships(*parts: tuple[str, str]) -> str:
    items = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATIONS}/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(parts, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{items}</Relationships>'


def _content_types() -> str:
    prefix = "application/vnd.openxmlformats-"
    overrides = "".join(
        f'<Override PartName="/xl/{path}" '
        f'ContentType="{prefix}officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, path in (("sheet.main", "workbook.xml"), *_PARTS)
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{prefix}package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )
