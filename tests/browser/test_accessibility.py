import pytest

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor


def test_the_editor_with_everything_open(editor):
    page = editor.page
    page.get_by_text("Is it a good puzzle?").click()
    page.get_by_label("Need").check()
    editor.type("A1", "#")
    editor.type("A2", -4)
    page.get_by_role("button", name="Make it unique").click()
    page.get_by_role("button", name="Accept").wait_for()
    page.get_by_role("button", name="Edit", exact=True).click()
    assert violations(page) == []


@pytest.mark.parametrize(
    ("command", "content"),
    [
        ("share", "#play-link"),
        ("new", "input"),
        ("import", "textarea"),
        ("change", "input"),
        ("go-to", "input"),
        ("shortcuts", "dl"),
    ],
)
def test_dialogs(editor, command, content):
    editor.page.locator(f"[data-command={command}]").first.dispatch_event("click")
    editor.page.locator(f"dialog[open] {content}").first.wait_for()
    assert violations(editor.page) == []


def test_a_large_level_on_a_phone(new_page):
    editor = Editor(new_page(**PHONE)).open("/new?rows=40&columns=2")
    editor.page.locator("#overview .line").wait_for(state="attached")
    assert violations(editor.page) == []


def test_an_error_page(page):
    page.goto("/l/1cutshort")
    assert violations(page) == []
