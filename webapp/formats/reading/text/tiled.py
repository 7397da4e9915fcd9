"""Tiled maps in JSON, whose tiles carry their room's value as a property."""

import base64
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import MAX_CELLS, NO_VALUE, Table, check_count, in_rows
from webapp.language import say
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import check_size

Node = dict[str, Any]

_TILE_BITS = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""


def map_tables(document: Node, request: Request) -> list[Table]:
    """A table for each tile layer."""
    try:
        return _map_tables(document, request)
    except Refusal:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, zlib.error):
        raise Refusal(say("The Tiled map is damaged")) from None


def _map_tables(document: Node, request: Request) -> list[Table]:
    if document.get("infinite"):
        raise Refusal(say("The Tiled map is infinite: untick Infinite in its properties"))
    cells = _cells_by_tile(document["tilesets"])
    properties = _properties(document)
    words = Words(*(str(properties.get(name, "")) for name in Words._fields))
    tables, total = [], 0
    for layer in _layers(document):
        name = quoted(layer.get("name", ""))
        if layer["type"] != "tilelayer":
            request.note(say("Skipped the layer {name}, which has no tiles.", name=name))
            continue
        height, width = layer["height"], layer["width"]
        check_size(height, width)
        total += height * width
        check_count(total, MAX_CELLS)
        tiles = _tiles(layer, height * width)
        if not any(cells.get(tile & _TILE_BITS) for tile in set(tiles)):
            request.note(say("Skipped the layer {name}, whose tiles have no values.", name=name))
            continue
        flat = [cells.get(tile & _TILE_BITS, NO_VALUE) for tile in tiles]
        label = say("Layer {name}", name=name)
        tables.append(Table(in_rows(flat, width), name=label, is_code=True, words=words))
    if not tables:
        raise Refusal(
            say("The Tiled map has no tiles with values: embed its tileset")
            if any("source" in tileset for tileset in document["tilesets"])
            else say("The Tiled map has no tiles with values: give each tile the property “value”")
        )
    return tables


def _layers(parent: Node) -> Iterator[Node]:
    for layer in parent["layers"]:
        yield from _layers(layer) if layer["type"] == "group" else [layer]


def _cells_by_tile(tilesets: list[Node]) -> dict[int, str]:
    cells = {0: ""}
    for tileset in tilesets:
        for tile in tileset.get("tiles", []):
            properties = _properties(tile)
            if properties.get("wall") is True or properties.get("name") == "#":
                cells[tileset["firstgid"] + tile["id"]] = "#"
            elif "value" in properties:
                cells[tileset["firstgid"] + tile["id"]] = str(properties["value"])
    return cells


def _properties(node: Node) -> Node:
    return {each["name"]: each["value"] for each in node.get("properties", [])}


def _tiles(layer: Node, count: int) -> list[int]:
    tiles: list[int] = layer["data"]
    if layer.get("encoding") == "base64":
        data = base64.b64decode(layer["data"])
        if layer.get("compression") == "zstd":
            raise Refusal(
                say("The Tiled map uses Zstandard: save it with another tile layer format")
            )
        if layer.get("compression"):
            data = zlib.decompressobj(wbits=47).decompress(data, 4 * count + 4)  # zlib or gzip
        tiles = np.frombuffer(data, "<u4").tolist()
    if len(tiles) != count:
        raise Refusal(say("The Tiled map is damaged: a layer's tiles do not fit its size"))
    return tiles
