import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.play.driver import Player
from tests.support.levels import FIENDISH, GENTLE
from webapp.cli import main
from webapp.puzzle.solver import solve
from webapp.puzzle.starter import LESSONS


def make_drafts(page, *titles):
    """Variations on the example, all won by RRDD. Returns their addresses."""
    addresses = []
    for number, title in enumerate(titles, 1):
        editor = Editor(page).open("/")
        page.get_by_label("Title", exact=True).fill(title)
        editor.type("A1", -number)
        addresses.append(editor.stored_state()["address"])
    return addresses


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def compose(page, *titles):
    page.goto("/sets/new")
    page.get_by_label("Title", exact=True).fill("Tower")
    for title in titles:
        button(page, f"Add : {title}").click()


def publish(page, name="Publish"):
    button(page, name).click()
    return page.get_by_role("textbox", name="Published link").input_value()


def expect_order(page, *titles):
    expect(page.locator("#chosen .name")).to_have_text(list(titles))


def test_a_set_is_sorted_by_difficulty(page):
    for title, rows in {"Hard": FIENDISH, "Plain": [[1, 2]], "Mild": GENTLE}.items():
        editor = Editor(page).open_rooms(rows)
        page.get_by_label("Title", exact=True).fill(title)
        editor.press("Enter")
        assert editor.stored_state()["title"] == title
    compose(page, "Hard", "Plain", "Mild")
    button(page, "Sort by difficulty").click()
    expect_order(page, "Plain", "Mild", "Hard")
    expect(page.locator("#chosen .grade")).to_have_text(["Obvious", "Gentle", "Fiendish"])
    page.get_by_label("Order").select_option("hardest")
    expect(page.locator("#drafts .name")).to_have_text(["Hard", "Mild", "Plain"])
    page.goto(publish(page))
    expect(page.locator(".entries bdi")).to_have_text(["Plain", "Mild", "Hard"])


def test_a_correction_keeps_the_link_and_the_progress_on_unchanged_levels(page, new_page):
    gate, _, _ = make_drafts(page, "Gate", "Hall", "Roof")
    compose(page, "Gate", "Hall", "Roof")
    link = publish(page)

    player = Player(new_page()).open(f"{link}/1")
    for title in "Hall", "Roof":
        player.press("RRDD")
        player.page.get_by_role("link", name="Next level").click()
        expect(player.page.get_by_role("heading")).to_have_text(title)
        player.ready()
    player.page.get_by_role("link", name="Tower").click()
    expect(player.page.locator("#tally-text")).to_have_text("2 of 3 rescued")

    editor = Editor(page).open(gate)
    editor.type("A1", -40)
    assert editor.stored()[0][0] == -40
    page.goto("/sets")
    page.get_by_role("link", name="Edit", exact=True).click()
    expect(page.get_by_label("The draft has changed")).to_have_count(1)
    assert violations(page) == []
    button(page, "Move up: Hall").click()
    assert publish(page, "Publish changes") == link

    player.page.reload()
    expect(player.page.locator(".entries .verdict")).to_have_text(["Rescued", "", ""])
    player.page.get_by_role("link", name="Continue").click()
    expect(player.page.locator("#min-health")).to_have_text("45")

    button(page, "Withdraw").click()
    page.get_by_text("Delete", exact=True).click()
    assert violations(page) == []
    assert player.page.reload().status == 410
    button(page, "Delete the set").click()
    expect(page.get_by_text("You have published no set yet")).to_be_visible()
    assert violations(page) == []
    assert player.page.reload().status == 404


def test_ordering_by_keyboard_keeps_the_focus_and_is_announced(page):
    make_drafts(page, "Gate", "Hall", "Roof")
    page.goto("/sets/new")
    page.get_by_label("Order").focus()
    for key in ["Tab", "Enter", "Enter"] * 3:
        page.keyboard.press(key)
    expect_order(page, "Roof", "Hall", "Gate")
    button(page, "Move down: Roof").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect_order(page, "Hall", "Gate", "Roof")
    expect(page.get_by_role("status")).to_have_text("Roof is level 3 of 3.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_order(page, "Hall", "Gate")
    expect(button(page, "Take out: Gate")).to_be_focused()


def test_searching_and_paging_by_touch_keep_the_picks(new_page):
    page = new_page(**PHONE)
    make_drafts(page, *(f"Floor {number}" for number in range(1, 10)))
    compose(page)
    button(page, "Next page").tap()
    button(page, "Add : Floor 1").tap()
    page.get_by_label("Search by title").fill("OOR 7")
    expect(page.locator("#found")).to_have_text("1 draft.")
    button(page, "Add : Floor 7").tap()
    button(page, "Move up: Floor 7").tap()
    expect_order(page, "Floor 7", "Floor 1")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page) == []


@pytest.mark.parametrize("fault", ["refused", "unreachable"])
@pytest.mark.intercepts
def test_a_failed_publication_says_why_and_keeps_the_form(page, fault):
    make_drafts(page, "Gate")
    compose(page, "Gate")
    if fault == "refused":
        page.get_by_label("Title", exact=True).fill(" ")
    else:
        page.route("**/sets", lambda route: route.abort(), times=1)
    button(page, "Publish").click()
    cause = "Give the set a title" if fault == "refused" else "cannot be reached"
    expect(page.get_by_role("alert")).to_contain_text(cause)
    page.get_by_label("Title", exact=True).fill("Tower")
    assert "/s/" in publish(page)


def test_a_player_gets_past_a_level_that_was_taken_down(page, server):
    make_drafts(page, "Taken down later", "Stays up")
    compose(page, "Taken down later", "Stays up")
    link = publish(page)
    taken = CliRunner().invoke(main, ["takedown", f"{link}/1", "--database", server.database_url])
    assert taken.exit_code == 0, taken.output
    page.goto(f"{link}/1")
    assert violations(page) == []
    page.get_by_role("link", name="Next level").click()
    expect(page.get_by_role("heading")).to_have_text("Stays up")
    page.goto(link)
    expect(page.locator("#tally-text")).to_have_text("0 of 1 rescued")
    assert violations(page) == []


def test_the_starter_set_from_start_to_finish_by_keyboard(page):
    page.goto("/s/starter")
    assert violations(page) == []
    page.get_by_role("link", name="Start").press("Enter")
    for number, (level, _) in enumerate(LESSONS, 1):
        expect(page.get_by_role("heading", level=1)).to_have_text(level.title)
        Player(page).ready().press(solve(level).route)
        expect(page.locator(".pips .rescued")).to_have_count(min(number, 8))  # The nearest.
        if number == 2:
            assert violations(page) == []
        page.keyboard.press("Enter")
    expect(page.get_by_text("Every princess is rescued.")).to_be_visible()
    assert violations(page) == []
