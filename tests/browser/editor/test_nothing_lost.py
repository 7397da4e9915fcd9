"""Whatever goes wrong, the server ends up with every edit, once."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import START, Editor
from tests.browser.editor.network import held, mend, spoil, wait_for_arrival
from tests.support.servers import Server

THIRTY = [[-(6 * row + column) - 1 for column in range(6)] for row in range(5)]


@pytest.fixture
def blank(page):
    return Editor(page).open("/new?rows=5&columns=6")


def type_rows(editor, rows, first_room="A1"):
    editor.room(first_room).click()
    for value in (value for row in rows for value in row):
        editor.page.keyboard.type(str(value))
        editor.press("Tab")


def steps_to_undo(editor):
    """Counted by undoing them all, so an edit that was applied twice would show."""
    steps = 0
    while editor.stored_state()["undo"]:
        editor.page.locator("#undo").click()
        steps += 1
    return steps


def drafts_listed(page):
    page.goto("/library")
    paths = page.eval_on_selector_all('a[href^="/d/"]', "links => links.map((a) => a.pathname)")
    return {path.split("/")[2] for path in paths}


def test_thirty_rooms_typed_quickly_on_a_slow_line(blank):
    spoil(blank.page, delay=200)
    type_rows(blank, THIRTY)
    assert blank.stored() == THIRTY


@pytest.mark.slow
def test_failed_requests_and_lost_replies(blank):
    faults = ["lost reply", "lost request", 503, 429, 200, None, None, None]
    spoil(blank.page, "lost reply", *random.Random(3).sample(faults, len(faults)), delay=30)
    type_rows(blank, THIRTY)
    assert blank.stored() == THIRTY
    assert steps_to_undo(blank) == 30


def test_the_save_state_tells_the_truth(editor):
    spoil(editor.page, always="lost request")
    with held(editor.page):
        editor.type("A1", 1, then=None)
        editor.expect_state("saving")
    editor.expect_state("failed")
    expect(editor.page.locator("#notices")).to_contain_text("kept in this browser")
    mend(editor.page)
    assert editor.stored()[0][0] == 1
    expect(editor.page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize("fault", ["lost request", "lost reply"])
@pytest.mark.parametrize("has_draft", [False, True])
@pytest.mark.slow
def test_a_reload_mid_queue(blank, fault, has_draft):
    if has_draft:
        blank.type("F5", 99)
        blank.expect_state("saved")
    spoil(blank.page, always=fault)
    type_rows(blank, THIRTY[:2])
    blank.page.keyboard.type("-13")  # Not even committed.
    blank.page.reload()
    type_rows(blank.ready(), [THIRTY[2][1:], *THIRTY[3:]], "B3")
    assert blank.stored() == THIRTY
    assert len(drafts_listed(blank.page)) == 1


def test_a_later_page_sends_what_a_closed_one_left(editor):
    editor.type("A1", 1)
    editor.expect_state("saved")
    spoil(editor.page, always="lost request")
    editor.type("B1", 2)
    editor.expect_state("failed")
    later, url = Editor(editor.page.context.new_page()), editor.page.url
    editor.page.close()
    assert later.open(url).stored()[0] == [1, 2, 3]


def test_a_duplicated_tab_neither_doubles_nor_drops_edits(editor):
    editor.type("A1", 1)
    editor.expect_state("saved")
    spoil(editor.page, always="lost reply")
    editor.choose("Grid", "Insert row below")
    wait_for_arrival(editor.page)
    with editor.page.expect_popup() as opened:  # It copies sessionStorage, as Duplicate does.
        editor.page.evaluate("void window.open(location.href)")
    twin = Editor(opened.value).ready()
    twin.type("C1", 7)
    twin.expect_state("saved")
    mend(editor.page)
    editor.expect_state("saved")
    editor.type("B1", 8)
    assert editor.stored() == [[1, 8, 7], START[1], [0, 0, 0], START[2]]


@pytest.mark.slow
def test_a_server_restart(new_page, database_url):
    with Server(database_url) as server:
        editor = Editor(new_page(base_url=server.url)).open("/new?rows=5&columns=6")
        type_rows(editor, THIRTY[:2])
        server.kill()
        type_rows(editor, THIRTY[2:], "A3")
        editor.expect_state("failed")
        server.start()
        assert editor.stored() == THIRTY


def test_an_edit_from_a_tab_that_missed_a_change_of_shape_follows_its_room(editor):
    editor.type("A1", 1)
    editor.expect_state("saved")
    other = editor.new_tab()
    spoil(editor.page, always="lost request")
    editor.type("B2", 77)
    editor.expect_state("failed")
    other.choose("Grid", "Insert row above")
    other.expect_state("saved")
    mend(editor.page)
    assert editor.stored() == editor.shown() == [[0, 0, 0], [1, -3, 3], [-5, 77, 1], START[2]]
    expect(editor.room("B4")).to_be_focused()


def test_an_edit_whose_room_another_tab_has_deleted_is_refused_visibly(editor):
    editor.type("A1", 1)
    editor.expect_state("saved")
    other = editor.new_tab()
    spoil(editor.page, always="lost request")
    editor.type("B1", 77)
    editor.expect_state("failed")
    other.choose("Grid", "Delete row")
    other.expect_state("saved")
    mend(editor.page)
    editor.expect_notice("not saved: “77” in B1. That room was deleted")
    assert editor.stored() == editor.shown() == START[1:]


def test_a_reply_leaves_half_typed_text_alone(editor):
    spoil(editor.page)
    with held(editor.page):
        editor.type("B1", -12)
        editor.press("-")
    editor.expect_health(8)
    editor.press("4", "Enter")
    assert editor.stored()[1] == [-5, -4, 1]


def test_a_visitor_edits_her_own_copy_of_what_she_saw(editor, new_page):
    editor.type("A1", 1)
    editor.expect_state("saved")
    visitor = Editor(new_page()).open(editor.page.url)
    editor.type("B1", 2)
    editor.expect_state("saved")
    spoil(visitor.page, "lost reply")
    visitor.type("C1", 9)
    assert visitor.stored()[0] == [1, -3, 9]
    assert editor.stored()[0] == [1, 2, 3]
    assert len(drafts_listed(visitor.page)) == 1


@pytest.mark.intercepts
def test_typing_before_the_scripts_arrive_is_saved(page):
    waiting = []
    page.route("**/input/menus.js", lambda route: waiting.append(route))
    page.goto("/", wait_until="commit")
    page.wait_for_selector("#state", state="attached")
    page.evaluate("""() => {
      document.querySelector("[name=A1]").value = "4";
      document.querySelector("#title").value = "Early";
    }""")
    waiting[0].continue_()
    editor = Editor(page).ready()
    assert (editor.stored()[0][0], editor.stored_state()["title"]) == (4, "Early")


@pytest.mark.slow
def test_a_paste_larger_than_local_storage_survives_a_reload(page):
    editor = Editor(page).open("/new?rows=1000&columns=1000")
    spoil(page, always="lost request")
    editor.room("A1").click()
    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      const line = Array(1000).fill("-999999999").join("\\t");
      clipboardData.setData("text/plain", Array(1000).fill(line).join("\\n"));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    expect(page.locator("#notices")).to_contain_text("kept in this browser")
    page.reload()
    editor.expect_health(1999 * 999_999_999 + 1)
    assert json.dumps(editor.stored()).count("-999999999") == 1_000_000


@pytest.mark.parametrize("has_draft", [False, True])
@pytest.mark.intercepts
@pytest.mark.slow
def test_a_reload_that_overtakes_an_edit_catches_up(editor, has_draft):
    page = editor.page
    if has_draft:
        editor.type("A1", -3)
        editor.expect_state("saved")
    drawn_too_early = page.request.get(editor.path)
    page.evaluate("history.replaceState = () => {}")  # The reload has taken the address already.
    editor.type("C3", -50)
    editor.expect_state("saved")
    page.route(page.url, lambda route: route.fulfill(response=drawn_too_early), times=1)
    page.reload()
    expect(editor.room("C3")).to_have_value("-50")
    assert editor.stored()[2][2] == -50
    assert editor.open("/").stored() == START
    page.reload()
    assert editor.ready().stored() == START


def test_the_draft_gets_edits_from_a_page_that_never_learned_its_address(editor):
    spoil(editor.page, "lost reply", always="lost request")
    editor.type("A1", 1)
    wait_for_arrival(editor.page)
    editor.type("B1", 2)
    [draft] = drafts_listed(editor.page)
    assert editor.open(f"/d/{draft}").stored()[0] == [1, 2, 3]
    assert editor.open("/").stored() == START
