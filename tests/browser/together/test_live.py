import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import START, Editor
from tests.browser.editor.fresh import FreshLoad
from tests.browser.editor.network import mend, spoil
from tests.browser.sets.driver import button
from tests.browser.together.driver import cursor, expect_cursor, pair


@pytest.fixture
def ann(editor):
    return editor


@pytest.fixture
def bo(ann, new_page):
    return pair(ann, new_page())


def test_each_sees_the_others_edits_route_and_cursor_and_undoes_only_her_own(ann, bo):
    expect(bo.page.get_by_label("Whose level")).to_contain_text("Shared with you by Ann")
    ann.type("B1", -12)
    expect(bo.room("B1")).to_have_value("-12")
    expect(bo.page.locator("#route")).to_have_attribute("data-moves", "DDRR")
    bo.expect_health(8)
    expect_cursor(bo, "Ann", "B2")
    bo.type("C1", 4)
    expect(ann.room("C1")).to_have_value("4")
    expect_cursor(ann, "Bo", "C2")
    assert violations(ann.page) == []
    ann.press("Control+z")
    expect(bo.room("B1")).to_have_value("-3")
    assert ann.shown() == bo.shown() == ann.stored() == [[-2, -3, 4], *START[1:]]
    bo.page.goto("/library")
    expect(cursor(ann, "Bo")).to_have_count(0)


@pytest.mark.intercepts
@pytest.mark.parametrize("file", ["live/editor.js", "live/polling.js", "together/company.css"])
def test_a_page_follows_others_although_the_line_dropped_after_its_first_save(ann, file):
    ann.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    with ann.page.expect_event("requestfailed", lambda request: request.url.endswith(file)):
        ann.type("A1", 1)
    other = ann.new_tab()
    other.type("B1", 9)
    expect(ann.room("B1")).to_have_value("9")
    expect(cursor(ann, "You")).to_have_css("position", "absolute")
    expect_cursor(ann, "You", "B2")


def test_the_later_wins_and_the_other_is_told_even_across_a_reload(ann, bo):
    ann.type("A1", 5)
    ann.page.locator("#title").fill("Crypt")
    ann.press("Enter")
    expect(bo.page.locator("#title")).to_have_value("Crypt")
    bo.page.locator("#title").fill("Vault")
    ann.expect_notice("Bo replaced your title “Crypt”.")
    expect(ann.page.locator("#title")).to_have_value("Vault")
    ann.page.goto("/library")
    bo.type("A1", 7)
    bo.expect_state("saved")
    ann.page.goto(bo.page.url)
    ann.ready().expect_notice("Bo replaced your 5 in A1.")
    button(ann.page, "Undo").click()
    ann.expect_notice("Undo skipped the title")


MOVES = {"Insert row above": "C4", "Flip left to right": "A3", "Delete row": "C2"}


@pytest.mark.parametrize(("command", "moved_to"), MOVES.items())
def test_an_input_method_goes_on_in_its_room_through_a_move(ann, bo, command, moved_to):
    ann.room("C3").click()
    keyboard = ann.page.context.new_cdp_session(ann.page)
    ann.page.evaluate(
        "() => { window.ended = 0; addEventListener('compositionend', () => ended++); }"
    )
    keyboard.send("Input.imeSetComposition", {"text": "４", "selectionStart": 1, "selectionEnd": 1})
    bo.room("A1").click()
    bo.choose("Grid", command)
    expect(ann.room(moved_to)).to_be_focused()
    expect(ann.room(moved_to)).to_have_value("４")
    assert ann.page.evaluate("ended") == 0
    keyboard.send(
        "Input.imeSetComposition", {"text": "４２", "selectionStart": 2, "selectionEnd": 2}
    )
    keyboard.send("Input.insertText", {"text": "４２"})
    ann.press("Enter")
    expect(bo.room(moved_to)).to_have_value("42")
    expect(ann.room(moved_to)).to_have_value("42")
    assert ann.shown() == bo.shown() == ann.stored()
    FreshLoad(ann).expect_same_grid(command)


def test_an_input_method_goes_on_when_its_room_leaves_the_window(ann, new_page):
    ann.open("/new?rows=100&columns=60")
    bo = pair(ann, new_page())
    ann.room("B2").click()
    keyboard = ann.page.context.new_cdp_session(ann.page)
    keyboard.send("Input.imeSetComposition", {"text": "４", "selectionStart": 1, "selectionEnd": 1})
    bo.type("A1", 1)
    bo.choose("Grid", "Flip top to bottom")
    expect(ann.page.get_by_label("B99", exact=True)).to_be_focused()
    expect(ann.room("B99")).to_be_in_viewport()
    keyboard.send("Input.insertText", {"text": "４５"})
    ann.press("Enter")
    assert ann.stored()[98][1] == 45


def test_words_in_which_she_only_rests_give_way_and_news_does_not_pile_up(ann, bo):
    for value in range(1, 5):
        ann.type("A1", value)
        expect(bo.room("A1")).to_have_value(str(value))
        bo.type("A1", 9)
        ann.expect_notice(f"your {value} in A1")
    ann.page.locator("#title").fill("Crypt")
    expect(bo.page.locator("#title")).to_have_value("Crypt")
    bo.page.locator("#title").fill("Vault")
    expect(ann.page.locator("#title")).to_have_value("Vault")
    expect(ann.page.locator("#title")).to_be_focused()
    expect(ann.page.locator(".notice")).to_have_count(1)


def test_half_typed_text_keeps_its_caret_and_wins_when_she_enters_it(ann, bo):
    ann.room("B2").click()
    ann.press("F2", "ArrowLeft", "7")
    expect(bo.room("B2")).to_have_value("-170")
    bo.room("A1").click()
    bo.choose("Grid", "Insert column left")
    expect(ann.room("C2")).to_be_focused()
    ann.press("8")
    expect(bo.room("C2")).to_have_value("-1780")
    bo.type("C2", 1)
    ann.expect_notice("Bo replaced your -1780 in C2.")
    expect(ann.room("C2")).to_have_value("-1780")
    ann.press("Enter")
    bo.expect_notice("Ann replaced your 1 in C2.")
    assert ann.stored()[1][2] == -1780
    bo.type("A1", 5, then=None)
    expect(ann.room("A1")).to_have_value("5")
    ann.type("A1", 6)
    bo.expect_notice("Ann replaced your 5 in A1.")
    bo.room("B3").click()
    expect(bo.room("A1")).to_have_value("6")
    assert bo.stored()[0][0] == 6


def test_a_remote_change_takes_the_focus_from_no_control_and_closes_nothing(ann, bo):
    ann.type("B1", 0), ann.type("A2", 0)
    ann.unfold()
    ann.expect_state("saved")
    expect(ann.page.locator("#insight")).not_to_contain_class("stale")
    controls = ann.page.locator(":is(.answer, .panels) :is(button, a, summary, input):visible")
    values = iter(range(31, 99))

    def change():
        bo.type("B3", value := next(values))
        expect(ann.room("B3")).to_have_value(str(value))
        expect(ann.page.locator("#insight")).not_to_contain_class("stale")

    for index in range(controls.count()):
        controls.nth(index).focus()
        change()
        expect(controls.nth(index)).to_be_focused()
    button(ann.page, "Grid").click()
    change()
    expect(ann.page.locator(".menu:popover-open")).to_be_visible()
    ann.press("Escape")
    button(ann.page, "New level").click()
    ann.page.keyboard.type("1")
    change()
    ann.page.keyboard.type("2")
    expect(ann.page.locator("dialog[open] :focus")).to_have_value("12")


@pytest.mark.parametrize("closes_the_page", [False, True])
def test_a_removed_guest_is_told_and_keeps_his_unsent_edits(ann, bo, closes_the_page):
    address = bo.path
    spoil(bo.page, always="lost request")
    bo.type("A1", 9)
    bo.expect_state("failed")
    button(ann.page, "Share").click()
    button(ann.page, "Remove Bo").click()
    expect(ann.page.locator("#guest-removed")).to_contain_text("end the invitation")
    expect(cursor(ann, "Bo")).to_have_count(0)
    expect(ann.page.get_by_role("heading", name="Design together")).to_be_focused()
    ann.press("Escape")
    ann.type("C3", 77)
    ann.expect_state("saved")
    if closes_the_page:
        bo.page.on("dialog", lambda dialog: dialog.accept())
        bo.page.reload()
        expect(bo.page.get_by_role("main")).to_contain_text("no longer shared with you")
        bo.page.get_by_role("link", name="Open it to save").click()
    else:
        mend(bo.page)
    expect(bo.page.get_by_text("no longer shared with you")).to_be_visible()
    bo.expect_notice("own copy" if closes_the_page else "your own copy")
    assert bo.stored() == bo.shown() == [[9, -3, 3], *START[1:]] and bo.path != address
    expect(bo.page.get_by_label("Whose level")).to_have_count(0)
    assert ann.stored()[0][0] == -2


def test_a_guest_who_is_only_watching_is_told_at_once(ann, bo):
    ann.page.request.post(f"{ann.path}/delete")
    bo.expect_notice("no longer shared with you")
    expect(bo.page.locator("#save-state")).to_have_text("Edits go to your own copy")
    expect(cursor(bo, "Ann")).to_have_count(0)


def test_a_guest_takes_a_copy_and_leaves(ann, bo):
    button(bo.page, "Share").click()
    expect(button(bo.page, "Take a copy")).to_be_visible()
    for name in "Publish", "Invite":
        expect(button(bo.page, name)).to_have_count(0)
    assert violations(bo.page) == []
    button(bo.page, "Take a copy").click()
    expect(bo.page.locator("#title")).to_have_value("Untitled level (copy)")
    bo.open(ann.path + "#share")
    button(bo.page, "Leave").click()
    expect(bo.page.get_by_role("main")).to_contain_text("You have left the level.")
    expect(bo.page.locator(".level-card")).to_have_count(1)


def test_her_own_tabs_follow_each_other(ann):
    ann.type("A1", 1)
    ann.expect_state("saved")
    other = ann.new_tab()
    other.type("B1", 2)
    expect(ann.room("B1")).to_have_value("2")
    expect_cursor(ann, "You", "B2")


COUNT_POLLS = """
window.polls = 0;
window.fetch = new Proxy(fetch, {
  apply(real, self, given) {
    if (!String(given[0]).includes("/live")) return real.apply(self, given);
    polls++;
    return Promise.resolve({ status: 200, json: async () => ({ version: "0", ...reply }) });
  },
});
window.reply = { company: "", others: [], isKnown: true, mayHaveCompany: false };
"""


def test_a_page_asks_only_as_often_as_a_change_is_likely(ann, new_page):
    ann.type("A1", 1)
    ann.expect_state("saved")
    page = new_page(storage_state=ann.page.context.storage_state())
    page.clock.install(time=0)
    page.add_init_script(COUNT_POLLS)
    Editor(page).open(ann.path)
    page.wait_for_function("() => polls")
    page.clock.pause_at(5)

    def polls_in(seconds):
        before = page.evaluate("polls")
        page.clock.run_for(1000 * seconds)
        return page.evaluate("polls") - before

    def show(is_hidden):
        page.evaluate(
            "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })",
            is_hidden,
        )
        page.evaluate("dispatchEvent(new Event('visibilitychange'))")

    assert polls_in(60) == 6
    page.evaluate("reply.others = [{ name: 'Bo', room: 'A1', seen: 1, colour: 1 }]")
    polls_in(10)
    assert polls_in(10) == 25
    show(is_hidden=True)
    assert polls_in(600) == 0
    show(is_hidden=False)
    polls_in(310)
    assert polls_in(60) == 2
    polls_in(1500)
    assert polls_in(600) == 0
    page.keyboard.press("Shift")
    assert polls_in(2) >= 4
