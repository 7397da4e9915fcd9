"""An edit lands in the room where she saw it, and no command is taken without a visible effect."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import START, Editor
from tests.browser.editor.network import deafen, held, mend, spoil, wait_for_arrival

TWO_ROWS = [[-1, -2, -3], [-5, -6, 0]]


@pytest.fixture
def slow(page):
    editor = Editor(page).open_rooms(TWO_ROWS)
    editor.room("A1").click()
    spoil(page)
    return editor


def expect_waiting(editor, text):
    expect(editor.page.locator("#waiting")).to_contain_text(text)


@pytest.mark.slow
def test_offline_her_typing_is_undone_in_sight_and_older_steps_are_declined(editor):
    editor.type("A1", 1)
    editor.type("B1", 2)
    editor.expect_state("saved")
    spoil(editor.page, always="lost request")
    editor.type("C1", 9)
    editor.expect_state("failed")
    editor.press("Control+z", "Control+y")
    assert editor.shown()[0] == [1, 2, 9]
    editor.press("Control+z", "Control+z", "Control+z")
    assert editor.shown()[0] == [1, 2, 3]
    declined = editor.page.locator(
        ".notice p", has_text="cannot be reached. The editor had to skip this: Undo."
    )
    expect(declined).to_have_attribute("data-times", "2")
    mend(editor.page)
    assert editor.stored()[0] == [1, 2, 3]
    expect(editor.page.locator("#notices")).to_be_empty()


def test_commands_repeated_before_an_outage_is_noticed_are_declined(editor):
    for room in "A1", "B1", "C1":
        editor.type(room, 1)
    editor.expect_state("saved")
    spoil(editor.page, always="lost request")
    with held(editor.page):
        editor.press("Control+z", "Control+z", "Control+z")
        expect_waiting(editor, "Undo “Set C1 to 1”… Then: Undo, Undo")
    editor.expect_notice("had to skip this: Undo, Undo.")
    mend(editor.page)
    assert editor.stored()[0] == [1, 1, 3]


def test_a_click_and_half_typed_text_follow_their_room(slow):
    with held(slow.page):
        slow.choose("Grid", "Insert row above")
        expect_waiting(slow, "Insert row above…")
        slow.point_at("C2")
        slow.press("5", "5")
    expect(slow.room("C3")).to_be_focused()
    slow.press("5", "Enter")
    assert slow.stored() == [[0, 0, 0], TWO_ROWS[0], [-5, -6, 555]]


@pytest.mark.parametrize("fault", ["lost request", "lost reply"])
def test_typing_after_an_insert_that_hangs_is_shown_and_outlasts_a_reload(slow, fault):
    slow.page.on("dialog", lambda dialog: dialog.accept())
    slow.page.evaluate("(fault) => { line.always = fault; }", fault)
    with held(slow.page):
        slow.choose("Grid", "Insert row below")
        slow.point_at("B1")
        slow.press("2", "1", "Tab", "2", "2", "Tab", "2", "3", "Tab")
        assert slow.shown() == [[-1, 21, 22], [23, -6, 0]]
    slow.expect_notice("kept in this browser, and will be sent again")
    slow.page.reload()
    assert slow.ready().stored() == slow.shown() == [[-1, 21, 22], [0, 0, 0], [23, -6, 0]]


def test_a_waiting_click_on_a_room_that_goes_is_dropped_with_what_was_typed_there(slow):
    with held(slow.page):
        slow.choose("Grid", "Delete row")
        slow.press("ArrowRight")
        slow.point_at("C1")
        slow.press("5", "5")
    slow.expect_notice("had to skip this: a click on C1, 55.")
    slow.press("5", "Enter")
    assert slow.stored() == TWO_ROWS[1:]


def test_a_paste_fills_the_row_that_is_on_its_way(slow):
    before = slow.stored()
    slow.room("A2").click()
    with held(slow.page):
        slow.choose("Grid", "Insert row above")
        slow.paste("7\t8")
    assert slow.stored() == slow.shown() == [before[0], [7, 8, 0], *before[1:]]


def test_a_cut_copies_what_the_paste_before_it_brings(slow):
    slow.allow_clipboard()
    with held(slow.page):
        slow.paste("7\t8")
        slow.point_at("B1")
        slow.press("Control+x")
    expect(slow.room("B1")).to_have_value("0")
    assert (slow.stored()[0], slow.clipboard()) == ([7, 0, -3], "8")


def test_a_refused_text_whose_room_moved_elsewhere_is_told_of_once(editor):
    editor.type("A1", -1)
    editor.type("B2", "abc")
    editor.expect_state("saved")
    deafen(editor.page)
    other = editor.new_tab()
    other.choose("Grid", "Insert row above")
    other.expect_state("saved")
    for times in 1, 0:
        editor.page.reload()
        expect(editor.ready().page.locator(".notice", has_text="abc")).to_have_count(times)


def test_a_click_counts_if_the_rooms_stay_put(slow):
    with held(slow.page):
        slow.paste("7\t8")
        slow.point_at("C2")
        slow.press("5", "5", "Enter")
    assert slow.stored() == [[7, 8, -3], [-5, -6, 55]]


def test_keys_typed_ahead_apply_to_the_grid_that_arrives(slow):
    slow.page.locator("#rows").fill("1")
    slow.press("Enter")
    slow.expect_state("saved")
    with held(slow.page):
        slow.press("Control+z", "ArrowDown", "-", "4", "9", "Backspace", "Tab", "F2", "Home")
        slow.press("Delete", "Enter")
        expect_waiting(slow, "Then: Down, -49, Backspace")
        assert slow.shown() == TWO_ROWS[:1]
    assert slow.stored() == [TWO_ROWS[0], [-4, 6, 0]]


def test_text_from_an_input_method_waits_too(slow):
    chromium = slow.page.context.new_cdp_session(slow.page)
    compose = {"text": "７", "selectionStart": 1, "selectionEnd": 1}
    with held(slow.page):
        slow.choose("Grid", "Insert row below")
        slow.press("ArrowDown")
        chromium.send("Input.imeSetComposition", compose)
        chromium.send("Input.insertText", {"text": "７"})
        slow.press("Tab")
        chromium.send("Input.imeSetComposition", compose)
    assert slow.stored() == [TWO_ROWS[0], [7, 7, 0], TWO_ROWS[1]]


def test_waiting_keys_reach_the_grid_though_she_has_gone_to_the_title(slow):
    with held(slow.page):
        slow.choose("Grid", "Insert row above")
        slow.press("4", "Enter")
        slow.page.get_by_label("Title").click()
        slow.page.keyboard.type("Cry")
    expect(slow.room("A1")).to_have_value("4")
    slow.page.keyboard.type("pt")
    assert (slow.stored()[0], slow.stored_state()["title"]) == ([4, 0, 0], "Crypt")


@pytest.mark.parametrize("fault", ["lost request", "lost reply"])
@pytest.mark.parametrize("command", ["Insert row above", "Control+z"])
@pytest.mark.slow
def test_a_command_caught_by_an_outage_gives_way_to_typing(slow, fault, command):
    slow.type("A1", 1)
    slow.expect_state("saved")
    slow.page.evaluate("(fault) => { line.always = fault; }", fault)
    slow.press(command) if "+" in command else slow.choose("Grid", command)
    expect_waiting(slow, "waiting for the server")
    slow.type("C2", 55)
    slow.expect_notice("was cancelled")
    assert slow.shown() == [[1, -2, -3], [-5, -6, 55]]
    mend(slow.page)
    assert slow.stored() == [[1, -2, -3], [-5, -6, 55]]


def test_the_reply_to_a_cancelled_command_is_never_shown(slow):
    slow.page.evaluate("""() => {
      new MutationObserver(() => (window.wasRedrawn = true)).observe(rooms, { childList: true });
      const faults = (line.faults = ["lost request"]);
      // From the second try on, the reply is held.
      faults.shift = () => faults.pop() ?? void setTimeout(() => (line.held = line.later));
      line.later = new Promise((resolve) => (line.release = resolve));
    }""")
    slow.choose("Grid", "Insert row above")
    wait_for_arrival(slow.page)
    slow.press("Escape")
    slow.page.evaluate("line.release()")
    assert slow.stored() == TWO_ROWS
    assert not slow.page.evaluate("window.wasRedrawn")


def test_offline_a_generated_level_stays_on_offer(editor):
    editor.page.get_by_role("button", name="New level").click()
    editor.page.locator("#new-dialog").get_by_label("Tricky").check()
    offer = editor.page.get_by_role("button", name="Replace the open grid")
    offer.wait_for()
    editor.page.context.set_offline(True)
    editor.expect_notice("cannot be reached")
    offer.click()
    expect(editor.page.locator("dialog[open] .error")).to_contain_text("cannot be reached")
    editor.page.context.set_offline(False)
    expect(editor.page.locator("#notices")).to_be_empty()
    offer.click()
    assert editor.stored() != START


def test_a_command_that_changes_nothing_says_so(page):
    editor = Editor(page).open("/new")
    editor.press("Control+z")
    editor.expect_notice("There is nothing to undo.")
    editor.choose("Grid", "Swap rows and columns")
    editor.expect_notice("“Swap rows and columns” changed nothing.")


def test_a_bad_text_that_is_undone_offline_leaves_no_mark(editor):
    spoil(editor.page, always="lost request")
    editor.type("B2", "abc")
    editor.press("Control+z")
    assert editor.shown() == START
    mend(editor.page)
    assert editor.stored() == START
    expect(editor.page.locator("[aria-invalid], .notice")).to_have_count(0)


def test_an_outbox_of_the_first_release_is_sent_whole(editor):
    editor.page.evaluate("""() => [
      { kind: "insert", axis: "row", at: 0, count: 1 },
      { kind: "fill", area: "B1", text: "7", typedIn: "B1" },
      { kind: "fill", area: "C1", text: "8", typedIn: "C1" },
      { kind: "undo", step: "old:3" },
    ].forEach((fields, index) => {
      const edit = { seen: 0, ...fields, page: "old", number: index + 1 };
      const record = { source: "example", firstPage: "old", at: index, size: 99, edit };
      localStorage.setItem(`dungeon-outbox/old/${edit.number}`, JSON.stringify(record));
    })""")
    assert editor.open("/").stored() == [[0, 7, 0], *START]


def test_cancelling_takes_back_a_command_that_arrived_though_a_title_was_typed(slow):
    slow.page.evaluate("line.always = 'lost reply'")
    with held(slow.page):
        slow.choose("Grid", "Delete row")
        slow.page.get_by_label("Title").click()
        slow.page.keyboard.type("Crypt")
    slow.page.get_by_role("button", name="Cancel").click()
    slow.expect_notice("had to skip this: Crypt.")
    mend(slow.page)
    assert slow.stored() == TWO_ROWS


def test_keys_typed_for_a_command_that_is_refused_are_dropped(slow):
    slow.type("A1", 4)
    slow.expect_state("saved")
    deafen(slow.page)
    other = slow.new_tab()
    other.room("A2").click()
    other.choose("Grid", "Delete row")
    rooms = other.stored()
    with held(slow.page):
        slow.choose("Grid", "Delete row")
        slow.press("5", "5", "Enter")
    slow.expect_notice("had to skip this: 55, Enter.")
    assert slow.stored() == rooms


def test_keys_that_have_left_the_grid_land_in_no_room(slow):
    slow.room("C2").click()
    with held(slow.page):
        slow.choose("Grid", "Flip left to right")
        slow.press("1", "Tab", "3", "4")
    slow.expect_notice("had to skip this: 34.")
    assert slow.stored() == [[-3, -2, -1], [0, -6, 1]]


def test_go_to_can_be_typed_ahead(slow):
    with held(slow.page):
        slow.paste("7\t8")
        slow.press("Control+g", "c", "2", "Enter", "7", "7", "Enter")
    assert slow.stored() == [[7, 8, -3], [-5, -6, 77]]


def test_waiting_keys_leave_a_half_typed_size_alone(slow):
    with held(slow.page):
        slow.paste("7\t8")
        slow.press("ArrowDown")
        slow.page.locator("#rows").click()
        slow.press("1")
    slow.expect_state("saved")
    slow.press("2", "Enter")
    assert len(slow.stored()) == 12


def test_a_brush_stroke_waits_too(slow):
    slow.page.get_by_label("Wall brush").check()
    slow.room("A1").click()
    with held(slow.page):
        slow.paste("7\t8")
        slow.point_at("B2")
    assert slow.stored() == [[7, 8, -3], [-5, None, 0]]
