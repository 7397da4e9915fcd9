import io
import json

import numpy as np
import pytest
from PIL import Image

from tests.formats.reading.files import members_of
from webapp.formats.reading import read_level
from webapp.formats.writing.tiled import write_tiled
from webapp.language import languages, speaking
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level

LEVEL = Level.from_rows([[-2, None, 7], [7, 0, -2]], "Crypt")


@pytest.fixture(scope="module")
def members():
    return members_of(write_tiled(LEVEL))


def test_each_distinct_value_is_one_tile_with_a_value_and_a_name(members):
    document = json.loads(members["level.tmj"])
    (tileset,), (layer,) = document["tilesets"], document["layers"]
    properties = {
        tileset["firstgid"] + tile["id"]: {
            each["name"]: (each["type"], each["value"]) for each in tile["properties"]
        }
        for tile in tileset["tiles"]
    }
    assert len(properties) == 4
    assert [properties[tile] for tile in layer["data"][:2]] == [
        {"value": ("int", -2), "name": ("string", "-2")},
        {"wall": ("bool", True), "name": ("string", "#")},
    ]


def test_the_picture_beside_the_map_fits_the_tileset(members):
    (tileset,) = json.loads(members["level.tmj"])["tilesets"]
    width, height = Image.open(io.BytesIO(members[tileset["image"]])).size
    assert (width, height) == (tileset["imagewidth"], tileset["imageheight"])
    assert width // tileset["tilewidth"] == tileset["columns"]
    assert tileset["columns"] * height // tileset["tileheight"] == tileset["tilecount"]


def test_the_map_reads_back_without_its_zip(members):
    assert read_level(members["level.tmj"]).level == LEVEL


def test_the_limit_is_4096_distinct_values():
    grid = np.arange(17 * 241, dtype=np.int32).reshape(17, 241)
    with pytest.raises(Refusal, match="at most 4,096 different values, but this level has 4,097"):
        write_tiled(Level(grid))
    fitting = Level(np.maximum(grid, 1))
    assert read_level(write_tiled(fitting)).level == fitting


def test_a_map_is_the_same_in_any_language():
    level = Level.from_rows([[4, None], [-7, 3]], "龙穴", "安")
    with speaking(languages()["zh"]):
        chinese = write_tiled(level)
    assert chinese == write_tiled(level)
