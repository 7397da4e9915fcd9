"""The dialogs that post by their attributes, and the one way in which they show an error."""

import pytest
from playwright.sync_api import expect

TWO_QUESTIONS = "Input: 7\nInput:\n2 2\n-1 5\n3 -4"


def open_dialog(editor, name):
    if name == "import":
        editor.choose("File", "Import")
        editor.page.get_by_label("Paste a grid").fill("1 2")
    elif name == "new":
        editor.page.get_by_role("button", name="New level").click()
        editor.page.locator("#new-dialog").get_by_label("Tricky").check()
    else:
        editor.page.get_by_role("button", name=name.capitalize(), exact=True).click()
    return editor.page.locator(f"#{name}-dialog")


def test_choosing_a_grade_generates_again_with_the_same_fields(editor):
    dialog = open_dialog(editor, "new")
    expect(dialog).to_contain_text("rate it Tricky")
    expect(dialog.get_by_label("Minimum health")).to_have_value("5 to 15")
    dialog.get_by_text("More settings").click()
    dialog.get_by_label("Variation").fill("5")
    expect(dialog.locator(".preview")).to_have_count(0)
    dialog.get_by_label("Gentle").check()
    expect(dialog).to_contain_text("rate it Gentle")
    expect(dialog).to_contain_text("variation 5.")


def test_a_generated_level_waits_while_its_dialog_is_closed(editor):
    dialog = open_dialog(editor, "new")
    offer = dialog.locator("[data-edit]").get_attribute("data-edit")
    editor.press("Escape")
    open_dialog(editor, "new")
    expect(dialog.locator(".htmx-request")).to_have_count(0)
    expect(dialog.locator("[data-edit]")).to_have_attribute("data-edit", offer)


@pytest.mark.intercepts
def test_a_reply_for_fields_that_have_changed_is_dropped(editor):
    editor.page.route("**/generate", lambda route: None)
    dialog = open_dialog(editor, "new")
    expect(dialog.get_by_text("Searching")).to_be_visible()
    with editor.page.expect_event("requestfailed"):
        dialog.get_by_label("Rows").fill("5")
    expect(dialog.get_by_text("Searching")).to_be_hidden()
    expect(dialog.locator(".result")).to_be_empty()


@pytest.mark.parametrize(
    ("name", "path"), [("new", "generate"), ("import", "import"), ("share", "share")]
)
@pytest.mark.intercepts
def test_a_failure_is_told_in_the_dialog_until_a_request_succeeds(editor, name, path):
    page, address = editor.page, f"**/{path}"
    page.route(address, lambda route: route.abort())
    dialog = open_dialog(editor, name)
    error, form = dialog.get_by_role("alert"), dialog.locator(f"#{name}-form")
    expect(error).to_have_text("The server cannot be reached.")
    # Share has no button that submits: it asks again when it is opened again.
    again = f"(form) => htmx.trigger(form, '{'opened' if name == 'share' else 'submit'}')"

    page.route(address, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    form.evaluate(again)
    expect(error).to_have_text("The server gave an unexpected answer (502).")

    page.unroute(address)
    form.evaluate(again)
    expect(dialog.locator(".preview, .ways-to-share")).to_be_visible()
    expect(error).to_have_count(0)


def test_two_questions_are_answered_by_keyboard(editor):
    dialog = open_dialog(editor, "import")
    dialog.get_by_label("Paste a grid").fill(TWO_QUESTIONS)
    dialog.get_by_role("button", name="Read the first line as rooms").press("Enter")
    expect(dialog.get_by_role("button", name="1 × 1, starting")).to_be_focused()
    editor.press("Tab", "Enter")
    expect(dialog.get_by_role("button", name="Use this level")).to_be_focused()
    editor.press("Enter")
    assert editor.stored() == [[2, 2], [-1, 5], [3, -4]]


def test_an_empty_import_is_an_error_only_when_she_asks(editor):
    editor.page.clock.install()
    dialog = open_dialog(editor, "import")
    expect(dialog.locator(".preview")).to_be_visible()
    dialog.get_by_label("Paste a grid").fill("")
    editor.page.clock.run_for(1_000)
    expect(dialog.locator(".htmx-request, .result > *")).to_have_count(0)
    dialog.get_by_role("button", name="Preview").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Paste a grid, or choose a file")


def test_share_gives_the_level_as_it_is_now(editor):
    editor.type("B1", -12)
    dialog = open_dialog(editor, "share")
    dialog.get_by_label("Extra health").fill("x")
    expect(dialog.get_by_role("alert")).to_contain_text("Extra health must be")
    dialog.get_by_label("Extra health").fill("")
    editor.open(dialog.locator("#edit-link").input_value()).expect_health(8)


@pytest.mark.intercepts
def test_an_outdated_offer_cannot_be_reached(editor):
    dialog = open_dialog(editor, "new")
    expect(dialog.locator("[data-edit]")).to_be_visible()
    editor.page.route("**/generate", lambda route: None)
    dialog.get_by_role("button", name="Generate a level").click()
    expect(dialog.locator("[data-edit]")).to_be_hidden()


def test_preview_takes_an_answer_back(editor):
    dialog = open_dialog(editor, "import")
    dialog.get_by_label("Paste a grid").fill(TWO_QUESTIONS)
    dialog.get_by_role("button", name="Read the first line as rooms").click()
    expect(dialog).to_contain_text("This holds 2 levels")
    dialog.get_by_role("button", name="Preview").click()
    expect(dialog.get_by_role("button", name="Read the first line as rooms")).to_be_visible()
