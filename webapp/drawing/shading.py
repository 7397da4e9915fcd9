"""The shade of each room. Orange demons and blue orbs stay apart for colour-blind eyes."""

import base64
import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from webapp.puzzle.level import WALL, Grid

STEPS = 4
WALL_SHADE = 2 * STEPS + 1

SHADE_NAMES = (
    *(f"demon-{step}" for step in range(STEPS, 0, -1)),
    "empty",
    *(f"orb-{step}" for step in range(1, STEPS + 1)),
    "wall",
)
"""By shade number. Each is also a CSS class, and a colour in static/css/shared/theme.css."""

LIGHT_COLOURS = (
    *("#f5ba90", "#f8cdad", "#fbdfc9", "#fdefe3"),
    "#fffefb",
    *("#eaf2fa", "#d5e7f6", "#bcd9f1", "#a1c9eb"),
    "#4b4857",
)
"""The light theme by shade number, for pictures and workbooks."""

LIGHT_THEME = dict(zip(SHADE_NAMES, LIGHT_COLOURS, strict=True)) | {
    "card": "#fffdf9",
    "ink": "#262338",
    "soft-ink": "#5c586d",
    "accent": "#5b34c4",
    "bad": "#b01f2b",
    "grout": "#cfc8bb",
    "mortar": "#7b7789",
    "demon-ink": "#96350b",
    "orb-ink": "#175a96",
    "route": "#5b34c4",
    "plate": "#fff",
}
"""Every colour of theme.css that a picture uses. A test holds the two together."""


def scale_of(grid: Grid) -> int:
    """The size of value that gets the deepest shade."""
    low = grid.min()
    if low == WALL:
        low = np.where(grid == WALL, 0, grid).min()
    return max(int(grid.max()), -int(low), STEPS)


def shades(grid: Grid, scale: int) -> NDArray[np.uint8]:
    """Shade numbers. The square root keeps small values apart beside one large one."""
    depth = np.ceil(STEPS * np.sqrt(np.minimum(np.abs(grid / scale), 1)))
    numbers: NDArray[np.uint8] = (STEPS + np.sign(grid) * depth).astype(np.uint8)
    numbers[grid == WALL] = WALL_SHADE
    return numbers


def bitmap_url(numbers: NDArray[np.uint8]) -> str:
    """A pixel for each shade number, as a data URL."""
    image = Image.fromarray(np.ascontiguousarray(numbers))
    image.putpalette(bytes.fromhex("".join(LIGHT_COLOURS).replace("#", "")))
    return data_url(image)


def data_url(image: Image.Image) -> str:
    image.save(png := io.BytesIO(), "PNG", compress_level=3)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
