"""The composer neither loses a set nor acts on a view that is out of date."""

from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.sets.test_sets import button, compose, expect_order, make_drafts, publish


def test_an_unpublished_set_waits_until_it_is_published(page):
    make_drafts(page, "Gate", "Hall")
    compose(page, "Hall", "Gate")
    page.get_by_label("Intro").fill("Come\nin")
    page.get_by_label("Collect results").check()
    page.goto("/library")
    page.goto("/sets/new")
    expect_order(page, "Hall", "Gate")
    expect(page.get_by_label("Intro")).to_have_value("Come\nin")
    expect(page.get_by_label("Collect results")).to_be_checked()
    publish(page)
    page.goto("/sets/new")
    expect(page.get_by_label("Title", exact=True)).to_have_value("")


def test_a_double_click_takes_out_one_level(page):
    make_drafts(page, "Gate", "Hall", "Roof")
    compose(page, "Gate", "Hall", "Roof")
    button(page, "Take out: Gate").dblclick()
    expect_order(page, "Hall", "Roof")


def test_two_quick_presses_in_one_place_add_two_levels(page):
    make_drafts(page, "Gate", "Hall")
    compose(page, "Gate")
    button(page, "Add : Hall").dispatch_event("click", {"detail": 2})
    expect_order(page, "Gate", "Hall")


def test_an_open_correction_asks_before_it_publishes_or_overwrites_what_it_never_showed(page):
    [gate] = make_drafts(page, "Gate")
    compose(page, "Gate")
    link = publish(page)
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Title", exact=True).wait_for()
    other = page.context.new_page()
    editor = Editor(other).open(gate)
    editor.type("A1", -30)
    editor.stored()
    other.goto(page.url)
    other.get_by_label("Title", exact=True).fill("Keep")
    other.get_by_label("The draft has changed").select_option(index=1)
    publish(other, "Publish changes")

    button(page, "Publish changes").click()
    expect(page.get_by_label("The draft has changed")).to_be_visible()
    expect(page.locator("#review")).to_contain_text("It is now “Keep”")
    assert "Keep" in page.request.get(link).text()
    page.get_by_label("Publish mine over it").check()
    page.goto(publish(page, "Publish changes"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Tower")
