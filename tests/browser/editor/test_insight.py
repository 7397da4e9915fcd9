"""The verdict and figures, and the generator."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import START, Editor
from tests.browser.editor.network import mend, spoil
from webapp.puzzle import minimum_health


@pytest.fixture
def insight(editor):
    editor.page.get_by_text("Is it a good puzzle?").click()
    return editor.page.locator("#insight")


def test_the_figures_and_the_focused_room(editor, insight):
    insight.get_by_text("More figures").click()
    editor.room("B2").click()
    expect(insight).to_contain_text("Any value up to -1 keeps the answer at 7")
    expect(insight).to_contain_text("max(1, min(5, 1) − (-10)) = 11")
    expect(insight.locator("#figure-runner-up")).to_contain_text("8 health")
    insight.get_by_role("button", name="Show the route: Second-best route").click()
    expect(editor.page.locator("#overlay .rival")).to_have_attribute("data-moves", "DDRR")


def test_a_shortcut_shows_where_it_dies(editor, insight):
    expect(insight.locator("#fate-greedy")).to_have_text("wins")
    editor.unfold("rules of thumb")
    insight.get_by_role("button", name="Show the route: Highest total").click()
    expect(insight).to_contain_text("The knight dies at A2")
    expect(editor.page.locator("#overlay .rival")).to_have_attribute("data-moves", "DDRR")
    expect(editor.page.locator("#overlay .dead text")).to_have_text("×")


def test_the_switch_hides_every_trace_of_the_answer_over_edits_and_a_reload(editor, insight):
    page = editor.page
    insight.get_by_label("Health needed").check()
    page.get_by_label("Hide the answer").check()
    editor.type("A1", -70)
    assert editor.stored()[0][0] == -70
    for _ in range(2):
        editor.expect_health(75)
        assert "75" not in page.inner_text("body")
        for drawing in "#route", "#overlay-layer", ".chart":
            expect(page.locator(drawing)).to_be_hidden()
        page.reload()
    address = editor.stored_state()["address"]
    for path in "/library", f"{address}/history":
        page.goto(path)
        expect(page.locator(".verdict").first).to_be_visible()
        assert "75" not in page.inner_text("body")
        expect(page.locator("main :is(.casing, .outline)")).to_have_count(0)
    editor.open(address)
    page.get_by_label("Hide the answer").uncheck()
    expect(page.get_by_role("button", name="Why 75?")).to_be_visible()
    page.reload()
    expect(page.locator("#route")).to_be_visible()


def test_outdated_figures_are_hidden_until_the_new_ones_come(editor, insight):
    insight.get_by_text("More figures").click()
    figure = insight.locator("#figure-runner-up p")
    expect(figure).to_be_visible()
    spoil(editor.page, always="lost request")
    editor.type("A2", -9)
    expect(figure).to_be_hidden()
    expect(insight.locator("#lead p").first).to_be_hidden()
    expect(insight.locator("#fate-greedy")).to_be_hidden()
    mend(editor.page)
    expect(figure).to_be_visible()
    expect(figure).to_contain_text("12 health")


def test_overlays_come_one_at_a_time_with_a_legend(editor, insight):
    labels = editor.page.locator("#overlay .labels text")
    insight.get_by_label("Health needed").check()
    expect(labels).to_have_text(["7→", "5→", "2↓", "6↓", "11↓", "5↓", "1→", "1→", "6"])
    insight.get_by_label("Winning rooms").check()
    expect(insight.locator("#legend")).to_contain_text("winning route")
    expect(labels).to_have_count(0)
    assert editor.page.locator("#overlay .framed").get_attribute("d").count("M") == 5


def test_stepping_through_the_rivals(page):
    Editor(page).open("/new?rows=2&columns=3")
    expect(page.locator("#verdict")).to_have_text("3 winning routes")
    for number, moves in (2, "DRR"), (3, "RDR"):
        page.get_by_role("button", name="Next winning route").click()
        expect(page.locator("#rival")).to_have_text(f"Route {number}")
        expect(page.locator("#overlay .rival")).to_have_attribute("data-moves", moves)


def test_a_large_levels_verdict_follows_the_route(page):
    editor = Editor(page).open("/new?rows=100&columns=100")
    expect(page.locator("#verdict")).to_have_text("1,000 or more winning routes")
    editor.page.get_by_role("rowheader", name="2", exact=True).click()
    editor.press("#", "Control+Enter")
    expect(page.locator("#verdict")).to_have_text("No route")


def test_a_generated_level_is_one_undo_step(editor):
    page = editor.page
    page.get_by_role("button", name="New level").click()
    dialog = page.locator("#new-dialog")
    dialog.get_by_label("Fiendish").check()
    dialog.get_by_text("More settings").click()
    dialog.get_by_label("Minimum health").fill("13")
    dialog.get_by_label("Variation").fill("5")
    editor.press("Enter")
    expect(dialog).to_contain_text("variation 5.")
    dialog.get_by_role("button", name="Replace the open grid").click()
    assert minimum_health(editor.stored()) == 13
    expect(page.locator("#verdict")).to_have_text("One winning route")
    expect(page.locator("#grade")).to_have_text("Fiendish")
    editor.press("Control+z")
    assert editor.stored() == START
