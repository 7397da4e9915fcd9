import re

from playwright.sync_api import expect

from tests.browser.sets.driver import button, link


def test_a_workspace_keeps_the_language_of_its_address_and_still_hears_of_changes(page):
    page.goto("/sets?lang=zh")
    link(page, "新建关卡集").click()
    button(page, "创建关卡集").click()
    button(page, "生成…").click()
    page.get_by_label("数量").fill("２")
    page.get_by_role("group", name="最后一关").get_by_label("难度").select_option("gentle")
    button(page, "生成").click()
    expect(page.locator("#done")).to_contain_text("已生成 2 个关卡。")
    expect(page.get_by_label("第 2 关的标题")).to_have_value("第 2 关")

    english = page.context.new_page()
    english.goto(page.url.partition("?")[0])
    english.get_by_label("Title", exact=True).fill("高塔")
    expect(page.get_by_label("标题", exact=True)).to_have_value("高塔")
    expect(page.locator("#count")).to_have_text("2 个关卡")

    button(page, "发布").click()
    expect(page.get_by_role("textbox", name="发布链接")).to_have_value(re.compile(r"/s/\w+$"))
    link(page, "试玩").click()
    link(page, "返回关卡集").click()
    link(page, "链接和文件").click()
    expect(page).to_have_title("“高塔”的链接 · Dungeon Studio")


def test_a_title_is_saved_only_once_the_input_method_has_finished(page):
    page.clock.install()
    page.goto("/sets/new")
    button(page, "Create the set").click()
    button(page, "Generate…").wait_for()
    sent = []
    page.on("request", lambda each: each.url.endswith("/details") and sent.append(each.post_data))
    page.get_by_label("Title", exact=True).focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "ta", "selectionStart": 2, "selectionEnd": 2})
    page.clock.run_for(2000)
    keyboard.send("Input.insertText", {"text": "塔"})
    expect(page).to_have_title("塔 · Dungeon Studio")
    assert len(sent) == 1
