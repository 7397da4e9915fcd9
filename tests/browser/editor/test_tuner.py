"""The tuner's panel, and the two buttons that lead to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, START, Editor
from webapp.puzzle import minimum_health


def press(editor, name):
    editor.page.get_by_role("button", name=name).click()


@pytest.fixture
def route(editor):
    editor.unfold("Tune it")
    return editor.page.get_by_label("Make this route win")


def test_the_tuner_makes_a_drawn_route_win_around_a_lock(editor):
    page = editor.page
    editor.unfold("Tune it")
    editor.room("A2").click()
    page.get_by_role("button", name="Lock the selected rooms").click()
    page.get_by_role("button", name="Draw").click()
    editor.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight")
    expect(page.get_by_label("Make this route win")).to_have_value("DDRR")
    page.get_by_role("button", name="Propose changes").click()
    expect(page.locator("#proposed .before").first).to_be_visible()
    assert editor.stored() == START
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#route")).to_have_attribute("data-moves", "DDRR")
    tuned = editor.stored()
    assert (minimum_health(tuned), tuned[1][0]) == (7, -5)
    editor.press("Control+z")
    assert editor.stored() == START


def test_an_impossible_wish_says_so_and_changes_nothing(editor):
    page = editor.page
    editor.unfold("Tune it")
    page.get_by_label("Set the minimum health to").fill("3")
    page.get_by_label("Locked rooms").fill("A1:C3")
    editor.press("Enter")
    expect(page.locator("#tuner-form .error")).to_contain_text("impossible", ignore_case=True)
    assert editor.stored() == START


def test_make_it_harder_goes_up_one_grade_on_the_same_health_and_route(editor, route):
    page = editor.page
    page.get_by_label("Locked rooms").fill("A1:C1")
    for grade in "Gentle", "Tricky":
        press(editor, "Make it harder")
        page.get_by_role("button", name="Accept").click(timeout=20_000)
        expect(page.locator("#grade")).to_have_text(grade)
    assert (editor.stored()[0], minimum_health(editor.stored())) == (START[0], 7)
    expect(page.locator("#route")).to_have_attribute("data-moves", "RRDD")
    expect(page.locator("#lead")).to_contain_text("too small to be harder")


def test_make_it_unique_ignores_what_was_left_in_the_closed_panel(editor, route):
    page = editor.page
    page.get_by_label("Set the minimum health to").fill("20")
    page.get_by_label("Aim for the grade").select_option("fiendish")
    page.locator("#tuner-form").get_by_label("Lowest value").fill("5")
    page.get_by_text("Is it a good puzzle?").click()
    editor.type("A2", -4)
    press(editor, "Make it unique")
    press(editor, "Accept")
    expect(page.locator("#verdict")).to_have_text("One winning route")
    assert minimum_health(editor.stored()) == 7


def test_drawing_and_a_brush_exclude_each_other(editor, route):
    page = editor.page
    page.get_by_label("Demon brush").check()
    press(editor, "Draw")
    expect(page.get_by_label("No brush")).to_be_checked()
    editor.room("B2").click()
    expect(route).to_have_value("RD")
    assert editor.stored() == START
    page.get_by_label("Orb brush").check()
    expect(page.locator("#draw")).to_have_attribute("aria-pressed", "false")
    editor.room("C2").click()
    assert editor.stored()[1][2] == 5
    expect(route).to_have_value("RD")


def test_drawing_selects_nothing_and_escape_ends_it(editor, route):
    press(editor, "Draw")
    editor.drag("A1", "A2")
    editor.press("Shift+ArrowRight")
    expect(route).to_have_value("DR")
    expect(editor.page.locator("#selection.range")).to_have_count(0)
    editor.press("Escape", "ArrowRight")
    expect(editor.room("C2")).to_be_focused()
    expect(route).to_have_value("DR")
    press(editor, "Draw")
    editor.room("B3").hover()
    editor.page.mouse.down()
    for room in "C3", "C2":
        editor.room(room).hover()
    editor.page.mouse.up()
    expect(route).to_have_value("DRDR")
    expect(editor.page.locator("#selection.range")).to_have_count(0)


def test_locks_and_route_outlast_the_first_edit_a_reload_and_a_playtest(editor, route):
    page, locks = editor.page, editor.page.get_by_label("Locked rooms")
    route.fill("DDRR")
    locks.fill("A2")
    page.reload()
    editor.ready().type("B1", -4)
    address = editor.stored_state()["address"]
    press(editor, "Playtest")
    page.get_by_role("link", name="Back to the editor").click()
    expect(route).to_have_value("DDRR")
    expect(locks).to_have_value("A2")
    expect(page.locator("#locked")).to_be_visible()
    editor.open("/")
    expect(locks).to_have_value("")

    editor.open(address).choose("Grid", "Insert row above")
    expect(locks).to_have_value("A3")
    page.reload()
    expect(route).to_have_value("DDDRR")


def test_a_lock_follows_its_room_with_the_panel_folded_and_undo_brings_it_back(editor):
    page, locks = editor.page, editor.page.get_by_label("Locked rooms")
    editor.unfold("Tune it")
    locks.fill("A1:C1")
    page.get_by_text("Is it a good puzzle?").click()
    editor.choose("Grid", "Swap rows and columns")
    expect(locks).to_have_value("A1:A3")
    editor.choose("File", "Import")
    page.get_by_label("Paste a grid").fill("1 2")
    press(editor, "Use this level")
    editor.expect_notice("Some locked rooms are gone")
    editor.press("Control+z")
    editor.unfold()
    press(editor, "Make it harder")
    page.get_by_role("button", name="Accept").click(timeout=20_000)
    expect(page.locator("#grade")).to_have_text("Gentle")
    assert [row[0] for row in editor.stored()] == START[0]


def test_locks_kept_by_the_last_release_are_still_there(editor):
    wish = {"address": "example", "locks": "A2", "route": "DD", "moved": 0, "isOpen": True}
    editor.page.evaluate("(wish) => localStorage['dungeon-wishes'] = JSON.stringify([wish])", wish)
    editor.open("/")
    expect(editor.page.locator("#locked")).to_be_visible()
    expect(editor.page.get_by_label("Make this route win")).to_have_value("DD")


def test_locks_that_the_last_release_kept_for_a_copy_follow_their_rooms(editor, new_page):
    editor.type("A1", -1)
    visitor = Editor(new_page()).open(editor.stored_state()["address"])
    visitor.type("A1", -3)
    wish = {"address": visitor.stored_state()["address"], "locks": "B2", "route": "", "moved": 0}
    page = visitor.page
    page.evaluate("(wish) => localStorage['dungeon-wishes'] = JSON.stringify([wish])", wish)
    page.reload()
    visitor.ready().choose("Grid", "Insert row above")
    expect(page.get_by_label("Locked rooms")).to_have_value("B3")
    page.reload()
    expect(page.get_by_label("Locked rooms")).to_have_value("B3")


def test_locks_reach_a_tab_that_is_open_already_and_withdraw_its_proposal(editor):
    editor.type("A1", -1)
    editor.expect_state("saved")
    other, locks = editor.new_tab(), editor.page.get_by_label("Locked rooms")
    editor.unfold()
    press(editor, "Make it harder")
    expect(editor.page.locator("#accept")).to_be_visible(timeout=20_000)
    other.choose("Grid", "Insert row above")
    other.expect_state("saved")
    other.unfold("Tune it")
    other.page.get_by_label("Locked rooms").fill("A4:C4")
    expect(editor.room("C4")).to_be_visible()
    expect(locks).to_have_value("A4:C4")
    expect(editor.page.locator("#accept")).to_be_hidden()
    other.page.get_by_label("Locked rooms").fill("")
    expect(locks).to_have_value("")


def test_a_phone_says_that_she_is_drawing_and_lets_her_stop(new_page):
    editor = Editor(new_page(**PHONE)).open("/")
    editor.unfold("Tune it")
    editor.page.locator("#draw").tap()
    expect(editor.page.locator("#draw-hint")).to_be_in_viewport(ratio=1)
    editor.room("A2").tap()
    editor.page.get_by_role("button", name="Stop", exact=True).tap()
    editor.room("A3").tap()
    expect(editor.page.get_by_label("Make this route win")).to_have_value("D")
    expect(editor.page.locator("#draw-hint")).to_be_hidden()


def test_another_tab_that_opens_the_panel_leaves_the_locks(editor):
    other = Editor(editor.page.context.new_page()).open("/")
    editor.unfold("Tune it")
    editor.page.get_by_label("Locked rooms").fill("A2")
    other.unfold("Tune it")
    expect(other.page.get_by_label("Locked rooms")).to_be_visible()
    editor.page.reload()
    expect(editor.page.get_by_label("Locked rooms")).to_have_value("A2")


def test_a_phone_shows_what_was_given_up_beside_accept(new_page):
    editor = Editor(new_page(**PHONE)).open("/")
    editor.unfold("Tune it")
    editor.page.get_by_label("Set the minimum health to").fill("100")
    press(editor, "Propose changes")
    expect(editor.page.get_by_text("the range was widened")).to_be_in_viewport(ratio=1)
    expect(editor.page.locator("#proposed rect").first).to_be_in_viewport()


def test_locks_and_a_route_typed_in_chinese_are_drawn_and_obeyed(new_page):
    editor = Editor(page := new_page(locale="zh-CN")).open("/")
    for fold in "这是道好谜题吗？", "调整关卡":
        page.locator("summary", has_text=fold).click()
    route = page.get_by_label("让这条路线获胜")
    route.fill("DDRR")
    drawn = page.locator("#drawn").get_attribute("d")
    route.fill("下↓右ｒ")
    page.get_by_label("锁定的房间").fill("B1：C1，Ａ２、B2")
    expect(page.locator("#locked")).to_have_attribute("d", "M1 0h2v1h-2zM0 1h1v1h-1zM1 1h1v1h-1z")
    expect(page.locator("#drawn")).to_have_attribute("d", drawn)
    press(editor, "生成调整方案")
    editor.page.get_by_role("button", name="采用", exact=True).click()
    expect(page.locator("#route")).to_have_attribute("data-moves", "DDRR")
    tuned = editor.stored()
    assert (tuned[0][1:], tuned[1][:2]) == (START[0][1:], START[1][:2])
