import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.editor.network import deafen
from tests.browser.play.driver import Player
from tests.browser.sets.driver import (
    button,
    choose,
    compose,
    expect_order,
    link,
    make_drafts,
    publish,
)

TITLES = "Gate", "Hall", "Roof"


@pytest.fixture
def tower(page):
    make_drafts(page, *TITLES)
    compose(page, *TITLES)
    return page


def title_of(page, position):
    return page.get_by_label(f"Title of level {position}", exact=True)


def test_eight_actions_publish_a_pack_of_twenty(page, new_page):
    page.goto("/library")
    link(page, "Sets").click()
    link(page, "New set").click()
    page.get_by_label("Title").fill("Tower")
    page.get_by_label("Author").fill("Ada")
    button(page, "Create the set").click()
    button(page, "Generate…").click()
    button(page, "Generate").click()
    expect(page.locator("#done")).to_contain_text("Generated 20 levels", timeout=90_000)
    address = publish(page)
    grades = ["Gentle"] * 7 + ["Tricky"] * 7 + ["Fiendish"] * 6
    expect(page.locator("#levels .grade")).to_have_text(grades)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert violations(page) == []
    player = Player(new_page()).open(f"{address}/20")
    expect(player.page.locator(".heading")).to_contain_text(
        re.compile(r"Tower 20\s*10 × 10, by Ada")
    )


@pytest.mark.intercepts
def test_generating_goes_on_after_a_failure_and_stops_when_told(page):
    compose(page)
    held = []
    page.route("**/generate", lambda route: held.append(route))

    def next_request():
        while not held:
            page.wait_for_timeout(20)
        return held.pop()

    button(page, "Generate…").click()
    page.get_by_label("How many").fill("50")
    button(page, "Generate").click()
    next_request().continue_()
    next_request().abort()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    button(page, "Try again").click()
    turn = next_request()
    button(page, "Stop").click()
    turn.continue_()
    expect(title_of(page, 1)).to_have_value("Tower 1")
    expect_order(page, *(f"Tower {n + 1}" for n in range(page.locator("#levels > li").count())))
    expect(page.locator("#done")).to_contain_text("Stopped.")
    assert not held and not page.get_by_role("progressbar").count()


def test_ordering_by_mouse_keyboard_and_menu(tower):
    button(tower, "Move Gate").drag_to(button(tower, "Move Roof"), steps=20)
    expect_order(tower, "Hall", "Roof", "Gate")
    button(tower, "Move Hall").focus()
    for key in "ArrowUp", "End", "ArrowUp":
        tower.keyboard.press(key)
    expect_order(tower, "Roof", "Hall", "Gate")
    expect(tower.locator("#announcer")).to_have_text("It is now level 2 of 3.")
    expect(button(tower, "Move Hall")).to_be_focused()
    choose(tower, "Gate", "Move up")
    expect_order(tower, "Roof", "Gate", "Hall")
    expect(tower.locator(".handle")).to_have_text(["1", "2", "3"])


def test_ordering_by_touch_on_a_phone(new_page):
    page = new_page(**PHONE)
    make_drafts(page, *TITLES)
    compose(page, *TITLES)
    start, end = (button(page, f"Move {title}").bounding_box() for title in ("Gate", "Roof"))
    device, x = page.context.new_cdp_session(page), start["x"] + 15
    for step, y in enumerate(range(int(start["y"]) + 20, int(end["y"] + end["height"]) - 5, 6)):
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        device.send("Input.dispatchTouchEvent", event)
        page.wait_for_timeout(20)
    expect(page.locator("#levels input").nth(2)).to_have_value("Gate")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_order(page, "Hall", "Roof", "Gate")
    page.get_by_label("More for Gate").tap()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page) == []


def test_a_double_click_removes_one_level_and_undo_puts_it_back(tower):
    tower.get_by_label("More for Gate").click()
    button(tower, "Remove from the set").dblclick()
    expect_order(tower, "Hall", "Roof")
    expect(button(tower, "Undo")).to_be_focused()
    tower.keyboard.press("Enter")
    expect_order(tower, *TITLES)
    expect(button(tower, "Move Gate")).to_be_focused()


def test_a_double_click_on_delete_ends_on_the_list(tower):
    button(tower, "Delete…").click()
    assert violations(tower) == []
    button(tower, "Delete the set").dblclick()
    expect(tower.get_by_text("You have no sets yet")).to_be_visible()


@pytest.mark.intercepts
def test_a_late_reply_undoes_nothing_that_she_did_since(tower):
    held = []
    tower.route("**/retitle", lambda route: held.append(route), times=1)
    with tower.expect_request("**/retitle"):
        title_of(tower, 1).fill("Door")
        title_of(tower, 2).fill("Stair")
    button(tower, "Move Roof").press("Home")
    tower.get_by_label("Collect results").check()
    tower.get_by_label("Intro").press_sequentially("Come")
    held[0].continue_()
    expect_order(tower, "Roof", "Door", "Stair")
    tower.keyboard.type(" in")
    link(tower, "Playtest").click()
    expect(tower.get_by_text("Come in")).to_be_visible()
    link(tower, "Back to the set").click()
    expect(tower.get_by_label("Collect results")).to_be_checked()


def test_what_she_changes_offline_is_said_to_be_unsaved_and_then_saved(tower):
    tower.context.set_offline(True)
    title_of(tower, 1).fill("Door")
    button(tower, "Move Roof").press("Home")
    expect(tower.locator("#save-state")).to_have_text("Not saved")
    tower.context.set_offline(False)
    expect_order(tower, "Roof", "Door", "Hall")
    expect(tower.get_by_role("alert")).to_have_count(0)


def test_a_refused_text_stays_for_her_to_mend(tower):
    tower.get_by_label("Intro").fill("a" * 1_001)
    expect(tower.get_by_role("alert")).to_contain_text("the limit is 1,000")
    choose(tower, "Gate", "Hold back")
    expect(tower.locator(".held")).to_be_visible()
    expect(tower.locator("#save-state")).to_have_text("Not saved")
    tower.get_by_label("Intro").press("Backspace")
    expect(tower.locator("#save-state")).to_have_text("Saved")
    assert tower.request.get(f"{tower.url}/export").json()["set"]["intro"] == "a" * 1_000


@pytest.mark.intercepts
def test_publishing_waits_for_a_hold_and_is_called_off_if_that_fails(tower):
    held = []
    tower.route("**/arrange", lambda route: held.append(route), times=1)
    with tower.expect_request("**/arrange"):
        choose(tower, "Gate", "Hold back")
    button(tower, "Publish").click()
    held[0].abort()
    expect(tower.get_by_role("alert")).to_contain_text("Nothing was published")
    assert tower.request.get(tower.url.replace("/sets/", "/s/")).status == 404
    assert "/s/" in publish(tower)


def test_a_refusal_stays_in_its_dialog(tower):
    button(tower, "Generate…").click()
    tower.get_by_label("How many").fill("48")
    button(tower, "Generate").click()
    expect(tower.get_by_role("dialog").get_by_role("alert")).to_contain_text("would make 51")
    tower.get_by_label("How many").fill("1")
    button(tower, "Generate").click()
    expect(title_of(tower, 4)).to_have_value("Tower 4")


def test_what_another_tab_did_shows_when_she_comes_back(tower):
    deafen(tower)
    other = tower.context.new_page()
    other.goto(tower.url)
    other.get_by_label("Author", exact=True).fill("Bea")
    choose(other, "Gate", "Remove")
    expect_order(other, "Hall", "Roof")
    title_of(tower, 1).fill("Door")
    tower.get_by_label("Author", exact=True).focus()
    expect(tower.get_by_role("alert")).to_contain_text("no longer in this set")
    tower.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect_order(tower, "Hall", "Roof")
    expect(tower.get_by_label("Author", exact=True)).to_have_value("Bea")


def test_she_steps_through_the_levels_in_the_editor_and_playtests_them(tower):
    link(tower, "Open Gate").click()
    link(tower, "Next level: Hall").click()
    editor = Editor(tower).ready()
    expect(tower.get_by_role("navigation", name="Set", exact=True)).to_contain_text("Level 2 of 3")
    assert violations(tower) == []
    editor.type("B2", "#")
    editor.type("B1", "#")
    editor.type("A2", "#")
    link(tower, "Tower").click()
    expect(tower.locator("#levels > li").nth(1)).to_contain_text("No route")
    choose(tower, "Hall", "Hold back")
    link(tower, "Playtest").click()
    link(tower, "Start").click()
    Player(tower).ready().press("RRDD")
    link(tower, "Next level").click()
    expect(tower.get_by_role("heading", level=1)).to_have_text("Roof")
    expect(tower.locator(".pips .rescued")).to_have_count(1)
    assert tower.evaluate("Object.keys(localStorage).filter((key) => key.includes('play'))") == []


@pytest.mark.parametrize("width", [320, 860, 1_200])
def test_the_editors_title_and_navigation_fit_beside_each_other(tower, width):
    publish(tower)
    link(tower, "Open Gate").click()
    Editor(tower).ready().type("A1", -9)
    expect(tower.locator("#standing")).to_have_text("Unpublished changes")
    tower.set_viewport_size({"width": width, "height": 700})
    for control in link(tower, "Levels"), button(tower, "Share"), link(tower, "Next level: Hall"):
        expect(control).to_be_in_viewport(ratio=1)
    assert tower.locator("#title").bounding_box()["width"] > 90


def test_an_import_asks_about_a_doubt_and_an_export_comes_back(page, tmp_path):
    compose(page)
    button(page, "Import…").click()
    page.get_by_label("Or paste").fill("1,2\n3,4\n\n5,6\n7,8")
    button(page, "Import").click()
    button(page, "Read each block as a separate level").click()
    expect_order(page, "Tower 1", "Tower 2")
    with page.expect_download() as download:
        link(page, "Export as JSON").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.goto("/sets/new")
    button(page, "Create the set").click()
    button(page, "Import…").click()
    page.get_by_label("Choose a file").set_input_files(file)
    expect_order(page, "Tower 1", "Tower 2")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Tower")


@pytest.mark.parametrize("path", ["/sets", "/sets/new"])
def test_a_form_that_an_earlier_release_left_in_the_browser_is_taken_over(page, path):
    picks = [f"draft:{address[3:]}" for address in make_drafts(page, "Gate", "Hall")[::-1]]
    form = {"form_id": "old", "seen": "x", "title": "Old", "intro": "Come\r\nin", "collect": "on"}
    waiting = urlencode(form | {"level": picks}, doseq=True)
    page.evaluate("(form) => localStorage.setItem('dungeon-set:/sets', form)", waiting)
    page.goto(path, wait_until="commit")
    if path == "/sets":
        link(page, "Old").click()
    expect_order(page, "Hall", "Gate")
    expect(page.get_by_label("Intro")).to_have_value("Come\nin")
    expect(page.get_by_label("Collect results")).to_be_checked()
    assert page.evaluate("localStorage.getItem('dungeon-set:/sets')") is None
