"""A calm page: what is in view, what stays put, and what covers what."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, Editor
from tests.browser.editor.network import spoil

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

# Pairs of a room's number and a mark that overlap. A number's box is that of its ink.
COVERED_NUMBERS = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const ink = (text, font, { x, y, width, height }, scale = 1) => {
    pen.font = font;
    const size = pen.measureText(text);
    const [wide, tall] = [size.width * scale, size.actualBoundingBoxAscent * scale];
    return new DOMRect(x + (width - wide) / 2, y + (height - tall) / 2, wide, tall);
  };
  const fontOf = (node) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(node);
    return `${fontWeight} ${fontSize} ${fontFamily}`;
  };
  const boxOf = (node) => {
    const box = node.getBoundingClientRect();
    if (node.matches("text"))
      return ink(node.textContent, fontOf(node), box, node.getScreenCTM().a);
    return node.matches("input") ? ink(node.value, fontOf(node), box) : box;
  };
  const marks = [...document.querySelectorAll(".board text, .cast use")]
    .filter((mark) => mark.getBoundingClientRect().width);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return [...document.querySelectorAll("#rooms input")].flatMap((input) =>
    marks.filter((mark) => meet(boxOf(input), boxOf(mark)))
      .map((mark) => [input.name, mark.outerHTML]));
}"""


def box(editor, selector):
    found = editor.page.locator(selector).bounding_box()
    return found | {"bottom": found["y"] + found["height"]}


@pytest.mark.parametrize("side", [3, 10, 14, 20])
def test_nothing_covers_a_number(page, side):
    rooms = [[(7 * y + 11 * x) % 41 - 20 for x in range(side)] for y in range(side)]
    Editor(page).open_rooms(rooms)
    assert page.evaluate(COVERED_NUMBERS) == []
    page.get_by_text("Is it a good puzzle?").click()
    page.get_by_label("Health needed").check()
    expect(page.locator("#overlay .labels text")).to_have_count(side * side)
    assert page.evaluate(COVERED_NUMBERS) == []


@pytest.mark.parametrize("screen", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_grid_stays_put_whatever_the_verdict_or_notice(new_page, screen):
    editor = Editor(new_page(**screen)).open("/")
    page, place = editor.page, box(editor, "#sheet")
    page.get_by_label("Orb brush").check()
    page.get_by_label("No brush").check()
    for room, text in ("A2", -4), ("B2", "x" * 30), ("A3", "y" * 30), ("B1", "#"), ("A2", "#"):
        editor.type(room, text)
        editor.expect_state("saved")
        assert box(editor, "#sheet") == place
    spoil(page, always="lost request")
    editor.type("C1", 1)
    editor.expect_state("failed")
    assert box(editor, "#sheet") == place


def test_a_small_phone_shows_a_whole_six_by_six_and_its_answer(new_page):
    editor = Editor(new_page(**SMALL_PHONE)).open_rooms([[-1] * 6] * 6)
    assert box(editor, '[name="A1"]')["y"] < 664 / 3
    assert editor.page.evaluate("level.scrollHeight - level.clientHeight") == 0
    assert box(editor, "#answer")["bottom"] <= box(editor, "#keypad")["y"]


def test_the_cursor_is_never_under_the_keypad(new_page):
    editor = Editor(new_page(**SMALL_PHONE)).open("/new?rows=30&columns=6")
    editor.room("A8").tap()
    editor.page.set_viewport_size({"width": 390, "height": 360})  # The keyboard opens.
    for _ in range(6):
        editor.page.wait_for_function(
            "() => document.activeElement.getBoundingClientRect().bottom <= keypad.offsetTop"
        )
        editor.page.get_by_role("button", name="Move down").tap()
    expect(editor.room("A14")).to_be_in_viewport(ratio=0.9)


def test_on_a_phone_an_overlay_and_a_proposal_bring_the_grid_into_view(new_page):
    editor = Editor(new_page(**SMALL_PHONE)).open("/")
    page, grid = editor.page, editor.page.locator("#sheet")
    page.get_by_text("Is it a good puzzle?").tap()
    page.get_by_label("Health needed").tap()
    expect(grid).to_be_in_viewport(ratio=0.99)
    page.get_by_text("Tune it").tap()
    page.get_by_label("Set the minimum health").fill("9")
    page.get_by_role("button", name="Propose changes").tap()
    expect(page.get_by_role("button", name="Accept")).to_be_in_viewport()
    expect(grid).to_be_in_viewport(ratio=0.99)


def test_on_a_laptop_the_analysis_is_seen_whole(new_page):
    page = Editor(new_page(**LAPTOP)).open("/").page
    page.get_by_text("Is it a good puzzle?").click()
    expect(page.locator("#room-facts")).to_contain_text("Room A1")
    expect(page.locator("#insight")).to_be_in_viewport(ratio=0.99)


def test_a_long_value_is_set_smaller_in_its_own_room_only(editor):
    size = "(input) => getComputedStyle(input).fontSize"
    usual = editor.room("A1").evaluate(size)
    editor.type("B2", -1_000_000_000)
    editor.expect_state("saved")
    for tab in editor, editor.new_tab():
        assert tab.room("A1").evaluate(size) == usual
        assert tab.room("B2").evaluate("(input) => input.scrollWidth <= input.clientWidth")


def test_the_chosen_brush_shows_in_forced_colours(new_page):
    page = Editor(new_page(forced_colors="active")).open("/").page
    wall = page.get_by_title("Paint walls")
    unchosen = wall.screenshot()
    page.get_by_label("Wall brush").check()
    assert wall.screenshot() != unchosen


def test_an_offer_to_paste_again_goes_with_her_next_edit(editor):
    editor.room("C3").click()
    for _ in range(2):
        editor.paste("1\t2")
        editor.expect_state("saved")
    expect(editor.page.locator(".notice")).to_have_count(1)
    editor.choose("Grid", "Insert row above")
    expect(editor.page.locator(".notice")).to_have_count(0)
