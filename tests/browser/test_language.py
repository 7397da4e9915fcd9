"""The switch, and scripts in another language."""

from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.play.driver import Player
from tests.browser.results.owner import COLLECT, Owner
from tests.language.polish import a_little_polish
from webapp.drawing.resources import static_text
from webapp.language.scripts import LOCALE_SCRIPT, translated_script


def switch(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_a_script_counts_in_its_language(new_page, tmp_path):
    polish = a_little_polish(tmp_path)
    script = """return [
      ...[1, 3, 25000].map((n) => sayCount("{count} room", "{count} rooms", n)),
      say(
        "Say <a>this</a>"),
      sayCount("{count} wall in {area}", "{count} walls in {area}", 7, { area: ["A", "B"] }),
    ];"""
    library = static_text("js/shared/say.js").replace("import {", "// {")
    program = translated_script(LOCALE_SCRIPT, "", polish) + library
    program += translated_script("js/any.js", script, polish)
    assert "</script>" not in program and "{count} room" not in program
    assert new_page().evaluate("() => {" + program.replace("export ", "") + "}") == [
        *("jeden pokój", "3 pokoje", "25\xa0000 pokoi"),
        '<a>To</a> "</script><i onclick=x>',
        "7 walls in A i B",
    ]


def test_a_designer_switches_in_the_midst_of_her_level(editor):
    page = editor.page
    editor.type("B1", -12)
    editor.expect_health(8)
    editor.expect_state("saved")
    path = editor.path
    switch(page, "中文")
    expect(page.get_by_role("button", name="分享")).to_be_visible()
    assert page.url.endswith(path)
    editor.ready().expect_health(8)
    page.goto("/sets")
    expect(page.get_by_role("heading", level=1)).to_have_text("关卡集")
    switch(page, "English")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sets")


def test_a_tab_keeps_its_language_when_she_switches_in_another(editor):
    other = editor.page.context.new_page()
    other.goto("/library")
    switch(other, "中文")
    expect(other.locator("html")).to_have_attribute("lang", "zh-Hans")
    editor.type("B1", -12)
    editor.expect_health(8)
    expect(editor.page.locator("#answer")).to_contain_text("Minimum health")


def test_a_link_with_a_language_holds_it_through_her_first_edit(page):
    editor = Editor(page).open("/?lang=zh")
    editor.type("B1", "－１２")
    editor.expect_health(8)
    editor.expect_state("saved")
    page.reload()
    expect(page.locator("#answer")).to_contain_text("最低健康点数")
    editor.ready().expect_health(8)
    page.goto("/")
    expect(page.locator("#answer")).to_contain_text("Minimum health")


def test_a_players_choice_reaches_his_next_link_without_a_cookie(new_page):
    page = new_page(locale="zh-CN")
    page.goto("/s/starter/1")
    expect(page.get_by_role("button", name="提示")).to_be_visible()
    switch(page, "English")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    page.goto("/s/starter/5")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    page.goto("/s/starter/5?lang=zh")
    expect(page.get_by_role("button", name="提示")).to_be_visible()
    assert page.context.cookies() == []


def test_a_choice_holds_without_reloading_for_ever_if_its_cookie_is_lost(editor):
    switch(page := editor.page, "中文")
    expect(page.get_by_role("button", name="分享")).to_be_visible()
    page.context.clear_cookies(name="dungeon_language")
    page.goto("/sets")
    page.wait_for_url("**/sets?lang=zh")
    expect(page.get_by_role("heading", level=1)).to_have_text("关卡集")


def test_what_is_typed_and_not_sent_survives_the_switch(page, new_page):
    page.goto("/sets/new")
    page.get_by_label("Title").fill("Tower")
    switch(page, "中文")
    expect(page.get_by_label("标题")).to_have_value("Tower")
    switch(page, "English")
    expect(page.get_by_label("Title")).to_have_value("Tower")

    player = Player(new_page()).open(Owner.of_level(page, COLLECT).link)
    player.press("RRDD")
    player.page.get_by_label("A word for the designer?").fill("Sly")
    switch(player.page, "中文")
    expect(player.page.get_by_label("给设计者留句话吧")).to_have_value("Sly")
