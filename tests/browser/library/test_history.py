import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor


def test_browse_restore_and_undo(editor):
    page = editor.page
    editor.type("A1", -12)
    editor.type("A1", -22)
    editor.choose("File", "History")
    page.wait_for_url("**/history*")
    step = page.get_by_role("link", name="Set A1 to -12")
    step.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("minimum health 17")
    expect(step).to_be_focused()
    assert violations(page) == []
    page.reload()
    page.get_by_role("button", name="Restore this version").click()
    editor.ready().expect_health(17)
    page.get_by_role("button", name="Undo").click()
    editor.expect_health(27)
    assert editor.stored()[0][0] == -22


@pytest.mark.slow
def test_a_long_history_of_a_large_level_on_a_phone(new_page):
    page = new_page(**PHONE)
    editor = Editor(page).open("/new?rows=40&columns=40")
    editor.type("A1", 1)
    editor.expect_state("saved")
    for number in range(14):
        page.request.post(f"{editor.path}/rename", form={"title": f"Title {number}"})
    page.goto(f"{editor.path}/history")
    page.locator(".steps li a").last.tap()
    expect(page.locator(".version").get_by_text("Title 2 ·")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page) == []
    page.get_by_role("link", name="Older").tap()
    expect(page.get_by_role("link", name="The first version")).to_be_visible()
