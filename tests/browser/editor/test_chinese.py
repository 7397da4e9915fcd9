"""The editor in Chinese: full-width input, an input method, and edits from an earlier release."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, Editor
from tests.browser.editor.network import spoil


@pytest.fixture
def editor(page):
    """The browser is English, so only the address says that she reads Chinese."""
    return Editor(page).open("/?lang=zh")


def compose(page, *stages):
    """As an input method does: it shows each stage in turn, and enters the last."""
    session = page.context.new_cdp_session(page)
    for text in stages:
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **caret})
    session.send("Input.insertText", {"text": stages[-1]})


def test_rooms_take_full_width_text_from_an_input_method(editor):
    editor.room("B1").click()
    for stages in ["－", "－５"], ["＃"], ["jia", "甲"]:
        compose(editor.page, *stages)
        editor.press("Enter")
    expect(editor.page.locator("#problems")).to_have_text("B3：“甲”不是数字。")
    expect(editor.page.locator("#save-state")).to_have_text("已保存，B3 除外")
    assert [row[1] for row in editor.stored()] == [-5, None, 30]


def test_the_size_go_to_fill_and_strength_take_full_width_text(editor):
    page = editor.page
    page.locator("#rows").click()
    compose(page, "４")
    editor.press("Enter")
    expect(editor.room("A4")).to_be_visible()
    editor.press("Control+g")
    compose(page, "Ｂ２", "Ｂ２：ｃ３")
    editor.press("Enter")
    editor.choose("编辑", "填充")
    expect(page.locator("#change-dialog")).to_contain_text("已选中：B2:C3")
    compose(page, "１，０００")
    editor.press("Enter")
    page.get_by_label("恶魔画笔").check()
    page.get_by_label("强度").fill("－７")
    editor.room("A1").click()
    assert editor.stored() == [[-7, -3, 3], [-5, 1000, 1000], [10, 1000, 1000], [0, 0, 0]]


def test_the_language_lasts_through_a_first_edit_and_a_command(editor):
    page = editor.page
    with page.expect_response("**/live?*") as poll:
        editor.type("B1", -12)
    assert poll.value.ok
    expect(page.locator("#why")).to_have_text("为什么是 8？")
    editor.choose("文件", "历史记录")
    page.wait_for_url("**/d/*/history?lang=zh")


def test_an_unsent_edit_with_an_english_label_is_shown_and_sent(page):
    editor = Editor(page).open("/")
    editor.type("B1", 1)
    editor.expect_state("saved")
    spoil(page, always="lost request")
    editor.choose("Grid", "Insert row above")
    editor.expect_state("failed")
    page.on("dialog", lambda warning: warning.accept())
    page.context.add_init_script(
        """const real = fetch, held = new Promise((resolve) => (window.release = resolve));
        window.fetch = (...given) => held.then(() => real(...given));"""
    )
    editor.open(f"{editor.path}?lang=zh")
    expect(page.locator("#awaited")).to_have_text("Insert row above…")
    page.evaluate("release()")
    assert len(editor.stored()) == 4


def test_on_a_phone_the_switch_is_at_the_foot_of_the_page(new_page):
    page = Editor(new_page(**PHONE)).open("/").page
    page.get_by_role("main").get_by_role("link", name="中文").tap()
    expect(page.get_by_role("button", name="分享")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
