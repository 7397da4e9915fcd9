import io
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor

from tests.support.levels import NO_FONT_HAS
from webapp.drawing import pictures
from webapp.drawing.pictures.fallback import lost_letters_notice
from webapp.drawing.pictures.layouts import LEAST_HEALTH, MAX_SIDE, card, sheet
from webapp.drawing.pictures.lettering import text_width, wrapped
from webapp.drawing.resources import static_text
from webapp.drawing.shading import LIGHT_THEME
from webapp.formats.writing import write_png, write_svg
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level

SVG = "{http://www.w3.org/2000/svg}"


def filled(rows, columns, value=-1):
    return Level(np.full((rows, columns), value, np.int32))


def texts(level, solved=False, group=None):
    root = ElementTree.fromstring(write_svg(level, solved))
    parents = root.findall(f".//{SVG}g[@class='{group}']") if group else [root]
    return [text.text for parent in parents for text in parent.iter(f"{SVG}text")]


def pixels(level, solved=False):
    return np.asarray(Image.open(io.BytesIO(write_png(level, solved))).convert("RGB"))


def rooms_of(level, solved=False):
    """The pixels of each room, by row and column."""
    picture = sheet(level, solved=solved)
    (left, top), drawing = picture.board_at, picture.drawing
    board = pixels(level, solved)[top : top + drawing.height, left : left + drawing.width]
    return board.reshape(level.rows, drawing.room, level.columns, drawing.room, 3).swapaxes(1, 2)


def has_colour(image, name):
    return (image == ImageColor.getrgb(LIGHT_THEME[name])).all(axis=-1).any()


def test_pictures_have_the_colours_of_the_pages_light_theme():
    light = static_text("css/shared/theme.css").partition("@media")[0]
    assert [
        name for name, colour in LIGHT_THEME.items() if f"--{name}: {colour};" not in light
    ] == []


def test_a_conditional_rule_stays_conditional_in_a_picture(monkeypatch):
    before = write_png(EXAMPLE)
    rule = "@media print { .grout { fill: var(--bad); } }"
    monkeypatch.setattr(pictures, "static_text", lambda name: static_text(name) + rule)
    assert b"@media print { .grout" in write_svg(EXAMPLE)
    assert write_png(EXAMPLE) == before


def test_every_room_has_its_shade_and_its_number():
    rooms = rooms_of(Level.from_rows([[-9, 0, 9], [-1, None, 1]]))
    expected = ["demon-4", "empty", "orb-4", "demon-2", "wall", "orb-2"]
    for room, shade in zip(rooms.reshape(6, *rooms.shape[2:]), expected, strict=True):
        assert has_colour(room, shade)
        assert has_colour(room[40:70, 40:70], "ink") == (shade != "wall")


def test_a_crowded_png_has_the_ink_and_the_shades_of_its_svg():
    rows = np.random.default_rng(1).integers(-999, 1000, (26, 100)).tolist()
    rows[3][4] = None
    level = Level.from_rows(rows)
    (left, top), room = (picture := sheet(level, solved=True)).board_at, picture.drawing.room
    exact = Image.open(io.BytesIO(pictures.as_png(write_svg(level, True)))).convert("RGB")
    board = np.asarray(exact)[top : top + 26 * room, left : left + 100 * room]
    expected, drawn = board.reshape(26, room, 100, room, 3).swapaxes(1, 2), rooms_of(level, True)
    assert (drawn[:, :, -6, -6] == expected[:, :, -6, -6]).all()
    # The middle of a room is as dark as its number is long and heavy.
    middles = [rooms[:, :, 12:-12].mean(axis=(2, 3, 4)) for rooms in (drawn, expected)]
    assert np.abs(middles[0] - middles[1]).max() < 6


def test_only_the_solution_shows_the_route_and_the_answer():
    on_route = [[has_colour(room, "route") for room in row] for row in rooms_of(EXAMPLE, True)]
    assert on_route == [[True, True, True], [False, False, True], [False, False, True]]
    assert "3 × 3 · Minimum health 7" in texts(EXAMPLE, True)
    assert not has_colour(rooms_of(EXAMPLE), "route")
    assert not any("7" in text for text in texts(EXAMPLE))


def test_the_route_leaves_its_rooms_their_shades():
    solved, plain = rooms_of(EXAMPLE, True), rooms_of(EXAMPLE)
    room = solved.shape[2]
    bare_floor = np.s_[:, :, room // 5, room // 2]
    assert (solved[bare_floor] == plain[bare_floor]).all()


def test_a_level_without_a_route_says_so():
    assert "1 × 3 · No route" in texts(Level.from_rows([[0, None, 0]]), True)


def test_the_svg_needs_nothing_that_plain_viewers_lack():
    markup = write_svg(EXAMPLE, True).decode()
    assert [word for word in ("var(", "calc(", ":is(", "--", " href=") if word in markup] == []
    assert ".badges.bottleneck path, .badges.dead path" in " ".join(markup.split())
    assert texts(EXAMPLE, group="numbers") == ["-2", "-3", "3", "-5", "-10", "1", "10", "30", "-5"]


@pytest.mark.parametrize("rows", [1, 2, 35, 36, 117, 162, 163, 974, 1000])
@pytest.mark.parametrize("columns", [1, 36, 166, 1000])
def test_no_picture_outgrows_its_limit(rows, columns):
    level = replace(filled(rows, columns), title="W" * 100, author="W" * 100)
    for picture in sheet(level, solved=True), card(level, solved=True):
        (left, top), drawing = picture.board_at, picture.drawing
        assert 0 < left < left + drawing.width < picture.width <= MAX_SIDE
        assert 0 < top < top + drawing.height < picture.height <= MAX_SIDE
        for line in picture.lines:
            assert line.x + text_width(line.text, line.size) < picture.width
            assert line.size <= line.y < picture.height


@pytest.mark.parametrize("size", [(1000, 1000), (1, 1000), (1000, 1)])
def test_the_largest_levels_have_shading_and_a_route_but_no_numbers(size):
    level = filled(*size)
    image = pixels(level, True)
    assert max(image.shape) <= MAX_SIDE
    assert has_colour(image, "demon-2") and has_colour(image, "route")
    assert texts(level, group="numbers") == []


def test_long_numbers_are_left_off_sooner_than_short_ones():
    assert len(texts(filled(100, 100), group="numbers")) == 10_000
    assert texts(filled(100, 100, -MAX_VALUE), group="numbers") == []
    assert len(texts(filled(40, 40, -MAX_VALUE), group="numbers")) == 1_600


@pytest.mark.parametrize("title", ["Crème brûlée", "Подземелье", "Λαβύρινθος", "מבוך"])
def test_titles_in_the_fonts_scripts_are_drawn(title):
    level = replace(EXAMPLE, title=title)
    assert texts(level)[0] == title
    assert has_colour(pixels(level)[:56], "ink")


@pytest.mark.parametrize("title", ["地下城", "Level 一", "زنزانة", "कालकोठरी", "The 🐉"])
def test_an_svg_keeps_any_script_for_the_viewers_fonts(title):
    level = replace(EXAMPLE, title=title, author=title)
    assert texts(level)[:2] == [title, f"3 × 3 · by {title}"]


@pytest.mark.parametrize("words", ["title", "author"])
def test_the_mark_that_ends_a_hebrew_title_or_name_is_drawn_on_its_left(words):
    def captions(text):
        return pixels(replace(filled(3, 9), **{words: text}))[:90, :300].astype(int)

    # The override spells out the order in which the letters should be seen, from the left.
    assert np.abs(captions("מבוך!") - captions("\u202d!ךובמ\u202c")).max() < 40


def test_a_png_takes_the_letters_that_it_lacks_from_the_systems_fonts():
    """It needs a font with Arabic, such as DejaVu."""
    one, other = (replace(EXAMPLE, title=title) for title in ("باب", "سجن"))
    assert lost_letters_notice(one) == ""
    # Boxes would be the same for both.
    assert write_png(one) != write_png(other)


def test_letters_that_no_font_has_are_named_and_cost_the_title_no_others():
    level = replace(EXAMPLE, title=f"Crypt {NO_FONT_HAS}")
    assert f"boxes for “{NO_FONT_HAS}”" in lost_letters_notice(level)
    assert write_png(level) != write_png(replace(level, title=f"Vault {NO_FONT_HAS}"))


def test_a_puzzle_states_its_question_and_a_solution_does_not():
    assert LEAST_HEALTH in texts(EXAMPLE) and LEAST_HEALTH not in texts(EXAMPLE, True)


def test_a_title_stays_text():
    title = '</text><a href="x">&amp;{{ 1 }}'
    assert texts(replace(filled(5, 9), title=title))[0] == title


def test_lines_break_between_words_and_end_in_an_ellipsis():
    width = int(text_width("one two t", 20))
    assert wrapped("one two three four five", 20, width, 2) == ["one two", "three f…"]
    assert wrapped("", 20, width) == []
