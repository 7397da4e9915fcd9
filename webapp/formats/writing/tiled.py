"""A Tiled map and its tileset in one zip. Layers hold only tile ids, so each value is a tile."""

import io
import json
import math
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from webapp.drawing.shading import LIGHT_COLOURS, scale_of, shades
from webapp.formats.writing.archive import zipped
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import WALL, Grid, Level
from webapp.puzzle.values import value_text

MAX_TILES = 4_096

_TILE = 48
_IMAGE_NAME = "tiles.png"
_CHARACTERS_PER_LINE = 6
_PROPERTY_TYPES = {int: "int", str: "string", bool: "bool"}


def write_tiled(level: Level) -> bytes:
    values, tiles = np.unique(level.grid, return_inverse=True)
    if len(values) > MAX_TILES:
        raise Refusal(
            say(
                "A Tiled map takes at most {limit} different values, but this level has {found}",
                limit=MAX_TILES,
                found=len(values),
            )
        )
    columns = math.ceil(math.sqrt(len(values)))
    image = _tileset_image(values, columns)
    size = {"width": level.columns, "height": level.rows}
    tile_size = {"tilewidth": _TILE, "tileheight": _TILE}
    layer = {"type": "tilelayer", "id": 1, "name": "Rooms", "x": 0, "y": 0, **size}
    layer |= {"opacity": 1, "visible": True, "data": (tiles.ravel() + 1).tolist()}
    tileset = {
        "firstgid": 1,
        "name": "Rooms",
        "image": _IMAGE_NAME,
        "imagewidth": image.width,
        "imageheight": image.height,
        "columns": columns,
        "tilecount": columns * (image.height // _TILE),
        "margin": 0,
        "spacing": 0,
        **tile_size,
        "tiles": [_tile(index, value) for index, value in enumerate(values.tolist())],
    }
    document = {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "nextlayerid": 2,
        "nextobjectid": 1,
        **size,
        **tile_size,
        "properties": _properties(**level.words.written()),
        "tilesets": [tileset],
        "layers": [layer],
    }
    png = io.BytesIO()
    image.save(png, "PNG")
    tmj = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
    return zipped({"level.tmj": [tmj], _IMAGE_NAME: [png.getvalue()]})


def _tile(index: int, value: int) -> dict[str, Any]:
    """Tiled's CSV export writes a tile's `name` in place of its id."""
    meaning = {"wall": True} if value == WALL else {"value": value}
    return {"id": index, "properties": _properties(name=value_text(value), **meaning)}


def _properties(**values: int | str) -> list[dict[str, Any]]:
    return [
        {"name": name, "type": _PROPERTY_TYPES[type(value)], "value": value}
        for name, value in values.items()
    ]


def _tileset_image(values: Grid, columns: int) -> Image.Image:
    rows = math.ceil(len(values) / columns)
    image = Image.new("RGB", (columns * _TILE, rows * _TILE), "white")
    draw = ImageDraw.Draw(image)
    large, small = ImageFont.load_default(18), ImageFont.load_default(12)
    for index, shade in enumerate(shades(values, scale_of(values))):
        top, left = (_TILE * place for place in divmod(index, columns))
        draw.rectangle(
            (left, top, left + _TILE - 1, top + _TILE - 1), LIGHT_COLOURS[shade], "white"
        )
        text = value_text(int(values[index]))
        font = large if len(text) <= 4 else small
        if len(text) > _CHARACTERS_PER_LINE:
            text = f"{text[:-_CHARACTERS_PER_LINE]}\n{text[-_CHARACTERS_PER_LINE:]}"
        centre = left + _TILE // 2, top + _TILE // 2
        draw.text(centre, text, "white" if text == "#" else "black", font, "mm", align="right")
    return image
