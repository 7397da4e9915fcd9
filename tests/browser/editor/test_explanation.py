from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE


def test_from_the_editor_by_key_and_back(editor):
    page, telling = editor.page, editor.page.locator("#telling")
    editor.type("B1", -12)
    page.get_by_role("button", name="Why 8?").click()
    expect(telling).to_contain_text("The question")
    page.wait_for_load_state()
    editor.press(*["ArrowRight"] * 8, "ArrowLeft")
    expect(telling).to_contain_text(
        "B1 takes 12 health. The better way forward needs 2. So B1 needs 14."
    )
    expect(page.locator(".needs text")).to_have_text(["14", "2", "11", "5", "1", "1", "6"])
    assert violations(page) == []
    page.wait_for_url("**step=7")
    page.reload()
    editor.press("End", "PageDown")
    expect(telling).to_contain_text("He enters A1 with 8")
    editor.press("Escape")
    editor.ready().expect_health(8)


def test_by_touch_and_by_diagonal_on_a_phone(new_page):
    page = new_page(**PHONE)
    page.goto("/explain?source=example&step=1")
    telling = page.locator("#telling")
    page.get_by_role("link", name="Step by diagonal").tap()
    expect(page.get_by_role("link", name="Step by room")).to_be_visible()
    page.locator(".half").last.tap()
    expect(telling).to_contain_text("C2 gives 1")
    expect(telling).to_contain_text("B3 gives 30")
    page.locator(".half").first.tap()
    expect(telling).to_contain_text("C3 takes 5")
    expect(page.get_by_role("link", name="Next")).to_be_in_viewport(ratio=1)


def test_text_that_does_not_fit_scrolls_by_key(new_page):
    page = new_page(viewport={"width": 320, "height": 480})
    page.goto("/explain?source=example&by=diagonal&step=6")
    assert violations(page) == []
    telling = page.locator("#telling")
    telling.press("ArrowDown")
    expect(telling).not_to_have_js_property("scrollTop", 0)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "6")


def test_a_lost_step_is_told_and_the_keys_go_on(page):
    page.goto("/explain?source=example")
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
    page.context.set_offline(False)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#telling")).to_contain_text("C3 takes 5")


def test_space_presses_the_button_that_has_the_focus(page):
    page.goto("/explain?source=example&step=4")
    page.keyboard.press("Space")
    page.wait_for_url("**step=5")
    page.get_by_role("link", name="Previous").focus()
    for step in 4, 3:
        page.keyboard.press("Space")
        expect(page.get_by_role("progressbar")).to_have_attribute("value", str(step))


def test_the_keys_outlast_a_limit_on_changing_the_address(page):
    page.goto("/explain?source=example")
    page.evaluate("() => { history.replaceState = () => { throw new DOMException(''); }; }")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "3")
    page.evaluate("delete history.replaceState")
    page.wait_for_url("**step=3")
