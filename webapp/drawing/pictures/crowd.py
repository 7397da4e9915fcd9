"""The numbers of a board with thousands of rooms, as one image.

resvg lays out and outlines each text by itself, which for 10,000 rooms takes seconds. Here each
character is set once, and copied.
"""

from functools import cache

from PIL import Image, ImageColor, ImageDraw

from webapp.drawing.pictures.fitting import Drawing, type_size
from webapp.drawing.pictures.lettering import font
from webapp.drawing.shading import LIGHT_THEME, data_url

_MOST_ROOMS_DRAWN_SINGLY = 50 * 50
"""Beyond this, a room is also too small for its emblem to be made out."""
_GROUT_OPACITY = 28


def is_crowded(drawing: Drawing) -> bool:
    return drawing.has_tiles and drawing.level.size > _MOST_ROOMS_DRAWN_SINGLY


def numbers_image(drawing: Drawing) -> str:
    """A data URL. It has the lines between the rooms too, which resvg is slow to stroke."""
    room = int(drawing.room)
    image = Image.new("L", (drawing.width, drawing.height))
    for y, row in enumerate(drawing.scene.texts if drawing.has_numbers else []):
        for x, text in enumerate(row):
            size = room * type_size(len(text))
            glyphs = [_glyph(char, size, room) for char in text.strip("#")]
            left = x * room + (room + 1 - sum(glyph.width for glyph in glyphs)) // 2
            for glyph in glyphs:
                image.paste(glyph, (left, y * room))
                left += glyph.width
    for x in range(0, image.width, room):
        image.paste(_GROUT_OPACITY, (x, 0, x + 1, image.height))
    for y in range(0, image.height, room):
        image.paste(_GROUT_OPACITY, (0, y, image.width, y + 1))
    # Every grey becomes the ink, and as opaque as it was light.
    image.putpalette(ImageColor.getrgb(LIGHT_THEME["ink"]) * 256)
    image.info["transparency"] = bytes(range(256))
    return data_url(image)


@cache
def _glyph(char: str, size: float, room: int) -> Image.Image:
    """As tall as a room, and as wide as the character."""
    sized = font(size)
    image = Image.new("L", (round(sized.getlength(char)), room))
    ImageDraw.Draw(image).text((0, room / 2 + 0.36 * size), char, 255, sized, anchor="ls")
    return image
