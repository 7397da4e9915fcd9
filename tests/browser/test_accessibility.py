import pytest

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor

LABELS = {
    "en-GB": ("Is it a good puzzle?", "Health needed", "Make it unique", "Accept", "Edit"),
    "zh-CN": ("这是道好谜题吗？", "所需点数", "只保留一条", "采用", "编辑"),
}


@pytest.fixture(params=LABELS)
def locale(request):
    return request.param


@pytest.fixture
def page(new_page, locale):
    return new_page(locale=locale)


def test_the_editor_with_everything_open(editor, locale):
    page, (insight, needs, make_unique, accept, edit) = editor.page, LABELS[locale]
    page.get_by_text(insight).click()
    page.get_by_label(needs).check()
    editor.type("A1", "#")
    editor.type("A2", -4)
    page.get_by_role("button", name=make_unique).click()
    page.get_by_role("button", name=accept, exact=True).wait_for()
    page.get_by_role("button", name=edit, exact=True).click()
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


def test_a_large_level_on_a_phone(new_page, locale):
    editor = Editor(new_page(**PHONE, locale=locale)).open("/new?rows=40&columns=2")
    editor.page.locator("#overview .line").wait_for(state="attached")
    assert violations(editor.page) == []


def test_an_error_page(page):
    page.goto("/l/1cutshort")
    assert violations(page) == []
