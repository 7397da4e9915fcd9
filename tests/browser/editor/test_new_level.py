"""The New level dialog: blank or generated, and what the browser remembers of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, START, Editor
from tests.browser.editor.network import spoil


def open_dialog(editor, grade=None):
    editor.page.get_by_role("button", name="New level").click()
    dialog = editor.page.locator("#new-dialog")
    if grade:
        dialog.get_by_label(grade).check()
    return dialog


def test_a_generated_level_is_one_new_level_with_her_name(editor):
    page = editor.page
    editor.type("A1", 1)
    edited, first = editor.stored(), editor.path
    dialog = open_dialog(editor, "Gentle")
    offer = dialog.locator("[data-edit]").get_attribute("data-edit")
    dialog.get_by_label("Your name").fill("Ann")
    expect(dialog.locator("[data-edit]")).to_have_attribute("data-edit", offer)
    assert violations(page) == []
    with page.expect_navigation():
        dialog.get_by_role("button", name="Create this level").dblclick()
    expect(page.locator("#grade")).to_have_text("Gentle")
    assert editor.ready().stored_state()["author"] == "Ann"
    assert editor.open(first).stored() == edited
    page.goto("/library")
    expect(page.get_by_role("button", name="Duplicate", include_hidden=True)).to_have_count(2)


def test_offline_a_generated_level_can_be_created_later(editor):
    dialog = open_dialog(editor, "Gentle")
    create = dialog.get_by_role("button", name="Create this level")
    create.wait_for()
    editor.page.context.set_offline(True)
    create.click()
    expect(dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    editor.page.context.set_offline(False)
    create.click()
    editor.page.wait_for_url("**/d/*")
    assert editor.ready().stored() != START


def test_a_bad_size_is_told_in_the_dialog(editor):
    dialog = open_dialog(editor)
    expect(dialog.get_by_text("More settings")).to_be_hidden()
    dialog.get_by_label("Columns").fill("1001")
    editor.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("at most 1,000 columns")
    expect(dialog.get_by_label("Columns")).to_have_value("1001")


def test_her_settings_come_back_but_not_the_variation(editor):
    dialog = open_dialog(editor, "Gentle")
    dialog.get_by_text("More settings").click()
    texts = {"Rows": "6", "Your name": "Ann", "Minimum health": "9"}
    for label, text in (texts | {"Variation": "5"}).items():
        dialog.get_by_label(label).fill(text)
    open_dialog(editor.open("/"))
    expect(dialog).to_contain_text("rate it Gentle")
    for label, text in (texts | {"Variation": ""}).items():
        expect(dialog.get_by_label(label)).to_have_value(text)


def test_the_name_that_she_typed_in_the_editor_signs_a_blank_level(editor):
    editor.page.locator("#author").fill("Ann & <b>Bo")
    open_dialog(editor).get_by_role("button", name="Create").click()
    editor.page.wait_for_url("**/new?*")
    editor.ready().type("A1", 1)
    assert editor.stored_state()["author"] == "Ann & <b>Bo"


@pytest.mark.intercepts
def test_an_unsent_edit_of_a_blank_level_keeps_its_author(page):
    editor = Editor(page).open("/new?rows=1&columns=2&author=A%3A%26B")
    spoil(page, always="lost request")
    editor.type("A1", 7)
    editor.expect_state("failed")
    later = Editor(page.context.new_page())
    page.close()
    later.page.goto("/library")
    later.page.get_by_role("link", name="Open it to save").click()
    later.page.wait_for_url("**/d/*")
    assert (later.stored(), later.stored_state()["author"]) == ([[7, 0]], "A:&B")


def test_on_a_phone_it_stays_on_its_first_field(new_page):
    phone = PHONE | {"viewport": {"width": 390, "height": 500}}
    editor = Editor(new_page(**phone)).open("/")
    open_dialog(editor, "Tricky")
    dialog = open_dialog(editor.open("/"))
    expect(dialog.locator(".preview")).to_be_visible()
    expect(dialog.get_by_label("Rows")).to_be_focused()
    assert dialog.evaluate("(dialog) => dialog.scrollTop") == 0
