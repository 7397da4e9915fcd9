"""What she is working on can be seen, and takes her keys."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, START, Editor
from tests.browser.editor.network import held, spoil

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}


def contrast_in(room):
    """Between the lightest and the darkest pixel, clear of the room's edges."""
    picture = Image.open(io.BytesIO(room.screenshot())).convert("L")
    width, height = picture.size
    low, high = picture.crop(
        (width // 3, height // 3, width * 2 // 3, height * 2 // 3)
    ).getextrema()
    return high - low


def test_one_long_value_leaves_the_board_its_size(page):
    editor = Editor(page).open_rooms([[-1] * 20] * 20)
    box = page.locator("#sheet").bounding_box()
    editor.type("R18", -100, then="Tab")
    editor.expect_state("saved")
    for tab in editor, editor.new_tab():
        assert tab.page.locator("#sheet").bounding_box() == box


def test_the_cursor_stays_in_view_when_the_rooms_grow(page):
    editor = Editor(page).open_rooms([[-1] * 20] * 20)
    editor.room("R18").click()
    editor.unfold()
    page.get_by_label("Health needed").check()
    expect(page.locator("#overlay .labels text").first).to_be_attached()
    expect(editor.room("R18")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("before", ["Orb brush", "Hide the answer", "a reload", "plain text"])
def test_the_grid_takes_keys_after(editor, before):
    if before == "a reload":
        editor.page.reload()
    elif before == "plain text":
        editor.page.get_by_text("Health along the route").click()
    else:
        editor.page.get_by_label(before).click()
    editor.ready().press("ArrowRight", "9", "Enter")
    assert editor.stored() == [[-2, 9, 3], *START[1:]]


def test_a_control_that_was_reached_by_tab_keeps_its_keys(editor):
    editor.page.locator("#resize").focus()
    editor.press("Tab", "ArrowRight")
    expect(editor.page.get_by_label("Demon brush")).to_be_checked()


def test_a_withheld_clipboard_pastes_an_older_copy_only_if_she_says_so(editor):
    editor.page.evaluate("() => { navigator.clipboard.readText = () => Promise.reject(); }")
    editor.room("A1").click()
    editor.press("Control+c", "ArrowRight")
    editor.choose("Edit", "Paste")
    editor.expect_notice("does not let this menu read the clipboard")
    assert editor.stored() == START
    editor.page.get_by_role("button", name="Paste your last copy of A1").click()
    assert editor.stored()[0] == [-2, -2, 3]


def test_a_number_typed_over_a_wall_can_be_read_before_it_is_saved(page):
    editor = Editor(page).open_rooms([[1, None, 1], [1, 1, 1]])
    spoil(page)
    with held(page):
        editor.type("B1", 88)
        assert contrast_in(editor.room("B1")) > 180


def test_printing_leaves_out_the_selection(editor):
    editor.drag("A1", "B2")
    editor.page.emulate_media(media="print")
    expect(editor.page.locator("#selection")).to_be_hidden()
    expect(editor.page.get_by_role("button")).to_have_count(0)
    expect(editor.page.get_by_text("For the whole level, choose Print")).to_be_visible()
    assert contrast_in(editor.room("A1")) > 150


def test_hiding_the_answer_hides_the_tuners_route_and_reaches_another_tab(editor):
    other = editor.new_tab()
    editor.unfold("Tune it")
    editor.page.get_by_label("Make this route win").fill("DDRR")
    expect(editor.page.locator("#drawn")).to_be_visible()
    editor.page.get_by_label("Hide the answer").check()
    expect(editor.page.locator("#drawn")).to_be_hidden()
    expect(other.page.locator("#route")).to_be_hidden()
    other.page.get_by_label("Hide the answer").uncheck()
    expect(editor.page.locator("#drawn")).to_be_visible()


def test_rooms_that_have_not_arrived_have_addresses_and_f2_waits_for_their_text(page):
    editor = Editor(page).open_rooms([[7] * 100] * 100)
    page.evaluate("""() => {
      const realFetch = window.fetch;
      const line = new Promise((resolve) => (window.release = resolve));
      window.fetch = (...request) => line.then(() => realFetch(...request));
    }""")
    editor.room("A1").click()
    editor.press("Control+End", "F2", "3", "Enter")
    for label in "CV", "100":
        expect(page.locator("#rulers").get_by_text(label, exact=True)).to_be_in_viewport(ratio=0.9)
    page.evaluate("release()")
    assert editor.stored()[99][99] == 73
    expect(page.locator("#rulers")).to_be_hidden()


def test_a_pinch_paints_nothing_and_a_tap_does(new_page):
    editor = Editor(new_page(**PHONE)).open("/")
    editor.page.get_by_label("Orb brush").tap()
    screen = editor.page.context.new_cdp_session(editor.page)
    editor.room("C1").tap()
    box = editor.room("B2").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(kind, *offsets):
        points = [{"id": index, "x": x + by, "y": y} for index, by in enumerate(offsets)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", -10)
    touch("touchStart", -10, 10)
    for by in 40, 80, 120:
        touch("touchMove", -by, by)
    touch("touchEnd")
    assert editor.stored() == [[-2, -3, 5], *START[1:]]


def test_the_sign_key_and_then_a_composed_digit(new_page):
    editor = Editor(new_page(**PHONE)).open("/")
    editor.room("C1").tap()
    editor.page.get_by_role("button", name="±").tap()
    keyboard = editor.page.context.new_cdp_session(editor.page)
    keyboard.send("Input.imeSetComposition", {"text": "5", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "5"})
    expect(editor.room("C1")).to_have_value("-5")
    assert editor.stored()[0][2] == -5


@pytest.mark.parametrize("side", [3, 6])
def test_on_a_phone_the_offline_notice_covers_neither_grid_nor_answer(new_page, side):
    editor = Editor(new_page(**SMALL_PHONE)).open_rooms([[-1] * side] * side)
    spoil(editor.page, always="lost request")
    editor.type("A1", 1)
    editor.expect_notice("cannot be reached")
    notice = editor.page.locator(".notice").bounding_box()
    assert (
        0 <= notice["y"] < notice["y"] + notice["height"] <= editor.room("A1").bounding_box()["y"]
    )


@pytest.mark.parametrize("fold", ["rules of thumb", "Tune it", "More figures"])
def test_the_panel_stays_short_whatever_is_unfolded(editor, fold):
    editor.unfold("Tune it", fold)
    expect(editor.page.locator("#room-facts")).to_contain_text("Room A1")
    expect(editor.page.locator("[data-fold][open]")).to_have_count(1)
    assert editor.page.locator("#insight").bounding_box()["height"] < 800
