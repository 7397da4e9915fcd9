from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import Editor
from tests.browser.play.driver import Player
from tests.browser.sets.driver import button, choose, compose, make_drafts, publish, publish_changes
from webapp.cli import main
from webapp.puzzle.solver import solve
from webapp.puzzle.starter import LESSONS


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
    assert violations(page) == []
    page.get_by_role("link", name="Edit", exact=True).click()
    expect(page.locator("#levels").get_by_text("Unpublished changes")).to_have_count(1)
    choose(page, "Hall", "Move up")
    button(page, "Publish changes").click()
    expect(page.get_by_role("dialog")).to_contain_text("progress will reset on “Gate”")
    assert violations(page) == []
    button(page, "Cancel").click()
    assert "order of the levels" in publish_changes(page)

    player.page.reload()
    expect(player.page.locator(".entries .verdict")).to_have_text(["Rescued", "", ""])
    player.page.get_by_role("link", name="Continue").click()
    expect(player.page.locator("#min-health")).to_have_text("45")

    button(page, "Withdraw").click()
    expect(page.locator("#publishing .verdict")).to_have_text("Withdrawn")
    button(page, "Delete…").click()
    assert player.page.reload().status == 410
    button(page, "Delete the set").click()
    expect(page.get_by_text("You have no sets yet")).to_be_visible()
    assert violations(page) == []
    assert player.page.reload().status == 404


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
    expect(page.get_by_text("You have rescued every princess.")).to_be_visible()
    assert violations(page) == []
