"""Typing, bad values, undo and links, as a designer meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import START, Editor


def test_the_example_is_solved_and_the_route_follows_typing(editor):
    editor.expect_health(7)
    expect(editor.page.locator("#route")).to_have_attribute("data-moves", "RRDD")
    assert editor.path == "/"
    editor.type("B1", -12)
    expect(editor.page.locator("#route")).to_have_attribute("data-moves", "DDRR")
    editor.expect_health(8)
    assert editor.stored() == [[-2, -12, 3], *START[1:]]
    assert editor.path.startswith("/d/")


def test_tab_enter_and_arrows_move_and_typing_replaces(editor):
    editor.type("A1", 1, then="Tab")
    editor.press("2", "Tab", "3", "Tab", "4", "ArrowRight", "#", "Enter", "Backspace")
    editor.press("ArrowLeft", "7", "Shift+Enter", "ArrowRight", "ArrowRight", "6", "Enter")
    assert editor.stored() == [[1, 2, 3], [4, None, 6], [7, 0, -5]]


def test_a_pause_updates_the_route_within_one_undo_step(editor):
    editor.type("C3", -1, then=None)
    editor.expect_health(6)
    editor.press("5")
    editor.expect_health(8)
    expect(editor.room("C3")).to_have_value("-15")
    editor.press("Enter", "Control+z")
    assert editor.stored() == START
    expect(editor.page.locator("#undo")).to_be_disabled()


def test_escape_restores_the_room_after_a_pause_has_saved_a_prefix(editor):
    editor.type("C3", -1, then=None)
    editor.expect_health(6)
    editor.press("2", "Escape")
    expect(editor.room("C3")).to_have_value("-5")
    assert editor.stored() == START


def test_a_bad_final_value_restores_the_room_and_keeps_the_text(editor):
    editor.type("C3", -1, then=None)
    editor.expect_health(6)
    editor.press(".", "5", "Enter")
    expect(editor.room("C3")).to_have_attribute("aria-invalid", "true")
    expect(editor.room("C3")).to_have_value("-1.5")
    assert editor.stored() == START


@pytest.mark.parametrize(
    ("room", "text", "reason"),
    [("B2", "abc", "not a number"), ("B2", "9" * 11, "outside"), ("A1", "#", "cannot be a wall")],
)
def test_a_bad_value_is_marked_while_other_edits_go_on(editor, room, text, reason):
    editor.type(room, text)
    editor.type("C1", 4)
    assert editor.stored() == [[-2, -3, 4], *START[1:]]
    for _ in range(2):
        expect(editor.page.locator("#callout")).to_contain_text(reason)
        expect(editor.room(room)).to_have_value(text)
        expect(editor.page.locator("#save-state")).to_have_text(f"Saved, except {room}")
        editor.page.reload()
    editor.ready().type(room, 5)
    expect(editor.page.locator("#save-state")).to_have_text("Saved")
    expect(editor.page.locator("[aria-invalid]")).to_have_count(0)


def test_unicode_minus_and_full_width_digits_are_read(editor):
    editor.type("A1", "−１２")
    assert editor.stored()[0][0] == -12
    expect(editor.room("A1")).to_have_value("-12")


def test_undo_and_redo_cover_a_resize_and_names_and_survive_a_reload(editor):
    page = editor.page
    page.get_by_label("Title").fill("The Crypt")
    page.locator("#size").get_by_label("Rows", exact=True).fill("2")
    editor.press("Enter")
    assert editor.stored() == START[:2]
    page.reload()
    page.get_by_role("button", name="Undo").click()
    assert editor.stored() == START
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Title")).to_have_value("")
    page.reload()
    editor.ready().press("Control+y", "Control+y")
    assert editor.stored() == START[:2]
    expect(page).to_have_title("The Crypt · Dungeon Studio")


def test_a_new_level_is_blank(editor):
    editor.page.get_by_role("button", name="New level").click()
    editor.page.locator("#new-dialog").get_by_label("Rows").fill("2")
    editor.press("Enter")
    editor.page.wait_for_url("**/new?*")
    assert editor.ready().stored() == [[0] * 5] * 2


def test_a_friend_sees_the_shared_level(editor, new_page):
    editor.allow_clipboard()
    editor.type("B2", "#", then=None)
    editor.page.get_by_role("button", name="Share").click()
    editor.page.get_by_role("button", name="Copy the link to edit").click()
    friend = Editor(new_page()).open(editor.clipboard())
    assert friend.path.startswith("/l/1")
    assert friend.stored() == editor.stored() == [START[0], [-5, None, 1], START[2]]


def test_back_shows_the_draft_as_it_is(editor):
    editor.type("B1", -12)
    editor.expect_state("saved")
    editor.page.goto("/new")
    editor.page.go_back()
    editor.expect_health(8)
    expect(editor.room("B1")).to_have_value("-12")


def test_the_form_works_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    page.get_by_label("B1", exact=True).fill("-12")
    page.keyboard.press("Enter")
    expect(page.locator("#min-health")).to_have_text("8")
    expect(page.locator("#route")).to_have_attribute("data-moves", "DDRR")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#min-health")).to_have_text("7")


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_first_load_is_small_and_all_from_this_server(new_page, server, locale):
    loaded = (
        Editor(new_page(locale=locale))
        .open("/")
        .page.evaluate(
            """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
        .map((entry) => [entry.name, entry.encodedBodySize])"""
        )
    )
    assert all(url.startswith(server.url) for url, _ in loaded)
    assert 20_000 < sum(size for _, size in loaded) <= 100_000


def test_after_edits_the_floor_is_that_of_a_fresh_page(editor):
    floor = """() => [...Array(9).keys()].map((room) => {
      const middle = new DOMPoint((room % 3) + 0.5, Math.floor(room / 3) + 0.5);
      const tiles = [...document.querySelectorAll("#shading path")];
      return tiles.findLast((path) => path.isPointInFill(middle)).getAttribute("fill");
    })"""
    for room, text in ("A1", 1), ("B2", "#"), ("C2", -20), ("B2", 0), ("B3", 3):
        editor.type(room, text)
        editor.expect_state("saved")
    edited = editor.page.evaluate(floor)
    assert edited[4] == "url(#tile-empty)"
    assert edited == editor.new_tab().page.evaluate(floor)


def test_a_bad_text_gives_way_to_undo_and_to_a_paste(editor):
    editor.type("A1", 1)
    for way_out, value in ("undo", "-10"), ("paste", "4"):
        editor.type("B2", "abc")
        expect(editor.room("B2")).to_have_attribute("aria-invalid", "true")
        editor.room("A1").click()
        if way_out == "undo":
            editor.press("Control+z")
        else:
            editor.paste("1\t2\n3\t4")
        expect(editor.room("B2")).to_have_value(value)
        assert editor.stored()[0][0] == 1


def test_typing_goes_on_after_a_click_on_undo(editor):
    editor.type("A1", 1)
    editor.type("B1", 2)
    editor.page.locator("#undo").click()
    editor.press("9", "Enter")
    assert editor.stored() == [[1, -3, 3], [-5, 9, 1], START[2]]
