import base64
import gzip
import struct
import zlib

from tests.formats.reading.files import tiled_map, zip_of
from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms

TILES = struct.pack("<6I", 1, 2, 3, 4, 5, 6)


def packed(data, compression):
    return {
        "encoding": "base64",
        "compression": compression,
        "data": base64.b64encode(data).decode(),
    }


@cases(
    {
        "plain": tiled_map(),
        "base64": tiled_map(packed(TILES, "")),
        "zlib": tiled_map(packed(zlib.compress(TILES), "zlib")),
        "gzip": tiled_map(packed(gzip.compress(TILES), "gzip")),
        "flipped tile": tiled_map({"data": [1 | 0x80000000, 2, 3, 4, 5, 6]}),
        "in a group": tiled_map(
            {
                "type": "group",
                "layers": [{"type": "tilelayer", "width": 3, "height": 2, **packed(TILES, "")}],
            }
        ),
        "beside other layers": tiled_map({"type": "objectgroup"}, {"data": [0] * 6}, {}),
        "zipped on a mac": zip_of({"a/level.tmj": tiled_map(), "__MACOSX/a/._level.tmj": "x"}),
    }
)
def test_maps(case):
    assert rooms(case) == ROOMS


def test_a_place_without_a_tile_is_an_empty_room():
    data = tiled_map({"data": [0, 0, 0, 4, 5, 6]})
    assert rooms(data) == [[0, 0, 0], [-12, 3, -1]]
    assert "3 blank cells" in notes(data)


def test_several_layers_are_offered():
    assert offered(tiled_map({}, {"data": [1] * 6})) == {"1": ROOMS, "2": [[4] * 3] * 2}


@cases(
    {
        "unknown tile": (tiled_map({"data": [1, 2, 3, 4, 9, 6]}), "B2: This tile has no value"),
        "too few tiles": (tiled_map({"data": [1]}), "do not fit its size"),
        "too large": (tiled_map({"width": 10**6}), "at most 1,000 columns"),
        "infinite": (tiled_map(infinite=True), "untick Infinite"),
        "outside tileset": (tiled_map(tilesets=[{"source": "a.tsx"}]), "embed its tileset"),
        "zstd": (tiled_map(packed(b"", "zstd")), "Zstandard"),
        "cut short": (tiled_map()[:-9], "cut short"),
        "xml": (
            '<?xml version="1.0"?>\n<map tilewidth="8"><data>\n1,2,\n3,4\n</data></map>',
            ".tmj",
        ),
    }
)
def test_a_fault_is_named(case):
    data, expected = case
    assert expected in cause(data)
