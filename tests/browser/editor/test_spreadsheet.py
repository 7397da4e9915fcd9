"""Ranges, brushes, the clipboard, rows and columns."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, START, Editor


def check_one_step(editor, rooms):
    assert editor.stored() == rooms
    editor.page.locator("#undo").click()
    assert editor.stored() == START


def change(editor, button, **fields):
    editor.choose("Edit", "Fill, add or randomise")
    dialog = editor.page.locator("#change-dialog")
    for name, text in fields.items():
        dialog.locator(f"[name={name}]").fill(text)
    dialog.get_by_role("button", name=button).click()


def test_drag_then_fill_from_the_keyboard(editor):
    editor.drag("B1", "C2")
    editor.press("-", "4", "Control+Enter")
    check_one_step(editor, [[-2, -4, -4], [-5, -4, -4], START[2]])


def test_shift_arrows_then_clear(editor):
    editor.room("A2").click()
    editor.press("Shift+ArrowRight", "Shift+ArrowDown", "Delete")
    check_one_step(editor, [START[0], [0, 0, 1], [0, 0, -5]])


def test_a_column_header_then_subtract(editor):
    editor.page.get_by_role("columnheader", name="B").click()
    change(editor, "Subtract", text="2")
    check_one_step(editor, [[-2, -5, 3], [-5, -12, 1], [10, 28, -5]])


def test_row_headers_with_shift_then_randomise(editor):
    editor.page.get_by_role("rowheader", name="2").click()
    editor.page.get_by_role("rowheader", name="3").click(modifiers=["Shift"])
    change(editor, "Randomise", low="100", high="900")
    first, second, third = editor.stored()
    assert first == START[0] and len({*second, *third}) > 1
    assert all(100 <= value <= 900 for value in second + third)


@pytest.mark.parametrize(("brush", "value"), [("Demon", -5), ("Orb", 5), ("Wall", None)])
def test_a_brush_stroke(editor, brush, value):
    editor.page.get_by_label(f"{brush} brush").check()
    editor.drag("B1", "B3")
    check_one_step(editor, [[left, value, right] for left, _, right in START])


def test_the_wall_brush_says_why_it_skips_the_knight_and_the_princess(editor):
    editor.page.get_by_label("Wall brush").check()
    editor.drag("A1", "B1")
    expect(editor.page.get_by_text("A1 is the knight's room and cannot be a wall.")).to_be_visible()
    editor.room("C3").click()
    expect(editor.page.get_by_text("C3 is the princess's room and cannot be a")).to_be_visible()
    check_one_step(editor, [[-2, None, 3], *START[1:]])


def test_copy_and_cut_give_what_spreadsheets_take(editor):
    editor.type("B2", "#")
    editor.drag("A1", "B2")
    editor.press("Control+x")
    assert editor.clipboard() == "-2\t-3\n-5\t#"
    editor.room("B1").click()
    editor.press("Control+v")
    assert editor.stored() == [[0, -2, -3], [0, -5, None], START[2]]


def test_a_spreadsheets_range_is_pasted_at_the_cursor(editor):
    editor.room("B2").click()
    editor.paste("1\t\r\n−3\t4\r\n")
    check_one_step(editor, [START[0], [-5, 1, 0], [10, -3, 4]])


def test_a_paste_that_does_not_fit_offers_to_grow_the_grid(editor):
    editor.room("C3").click()
    editor.paste("1\t2\n3\t4")
    editor.page.get_by_role("button", name="Grow the grid to 4 × 4").click()
    check_one_step(editor, [[*START[0], 0], [*START[1], 0], [10, 30, 1, 2], [0, 0, 3, 4]])


def test_a_bad_value_in_a_paste_is_named_by_its_room(editor):
    editor.room("B2").click()
    editor.paste("1\t2\n3\tx")
    expect(editor.page.locator("#notices")).to_contain_text("C3: ")
    assert editor.stored() == START


@pytest.mark.parametrize(
    ("item", "rooms"),
    [
        ("Insert row above", [START[0], [0, 0, 0], *START[1:]]),
        ("Insert column right", [[a, b, 0, c] for a, b, c in START]),
        ("Delete row", [START[0], START[2]]),
        ("Delete column", [[a, c] for a, _, c in START]),
        ("Rotate right", [[10, -5, -2], [30, -10, -3], [-5, 1, 3]]),
    ],
)
def test_the_grid_menu(editor, item, rooms):
    editor.room("B2").click(button="right")
    editor.page.get_by_role("button", name=item).click()
    check_one_step(editor, rooms)


def test_the_keyboard_alone_reaches_menus_and_leaves_the_grid(editor):
    page = editor.page
    while not page.evaluate("document.activeElement.matches('.rooms input')"):
        editor.press("Tab")
    editor.press("Shift+F10", "ArrowDown", "Enter", "ArrowDown", "8", "Enter")
    assert editor.stored() == [START[0], [8, 0, 0], *START[1:]]
    editor.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    editor.press("Escape")
    expect(editor.room("A3")).to_be_focused()
    editor.press("Escape", "Tab")
    assert not page.evaluate("document.activeElement.closest('.board')")


def test_a_screen_reader_hears_room_value_and_answer(editor):
    editor.type("C3", -15)
    heard = "C3 is now -15. The minimum health is 8. One winning route. Gentle."
    expect(editor.page.locator("#announcer")).to_have_text(heard)


def test_a_phone_has_a_sign_key_and_selects_by_touch(new_page):
    editor = Editor(new_page(**PHONE)).open("/")
    page = editor.page
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    editor.room("C1").tap()
    page.keyboard.type("12")
    page.get_by_role("button", name="±").tap()
    for name in ("Move down", "Select", "Move left", "# wall"):
        page.locator("#keypad").get_by_role("button", name=name).tap()
    page.get_by_role("button", name="Grid", exact=True).tap()
    page.get_by_role("button", name="Insert row below").tap()
    assert editor.stored() == [[-2, -3, -12], [-5, None, None], [0, 0, 0], START[2]]


def test_a_stroke_goes_on_when_its_values_are_longer_than_any_before(page):
    editor = Editor(page).open("/new?rows=1&columns=3")
    page.get_by_label("Orb brush").check()
    page.get_by_label("Strength").fill("50")
    editor.room("A1").hover()
    page.mouse.down()
    editor.expect_state("saved")
    editor.room("C1").hover()
    page.mouse.up()
    assert editor.stored() == [[50, 50, 50]]
