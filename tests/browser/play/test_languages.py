"""A game in Chinese: embedded, switched, offline, and with an input method."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.driver import NO_STORAGE, SANDBOX, Player
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE
from webapp.puzzle.solver import solve
from webapp.puzzle.starter import LESSONS

PLAY = f"/p/{links.encode(EXAMPLE)}"
FIRST_ROUTE = solve(LESSONS[0].level).route


def link(player, name):
    return player.frame.get_by_role("link", name=name)


def expect_title(player, title):
    expect(player.frame.get_by_role("heading", level=1)).to_have_text(title)


def press_with_input_method(page, key, code):
    page.locator("#board").dispatch_event("keydown", {"key": key, "code": code, "keyCode": 229})


@pytest.mark.parametrize("has_storage", [True, False])
def test_an_embed_stays_in_its_language_through_a_set(page, server, blog, has_storage):
    if not has_storage:
        page.add_init_script(NO_STORAGE)
    url = f"{server.url}/s/starter?lang=zh"
    page.goto(blog(f'<iframe src="{url}" width="640" height="640" {SANDBOX}></iframe>'))
    player = Player(page, page.frame_locator("iframe"))
    link(player, "开始").click()
    player.ready().button("提示").click()
    player.expect_report("从 A1 出发还有机会获胜。")
    player.press(FIRST_ROUTE)
    player.expect_report("成功救出公主！")

    with page.context.expect_page() as opened:
        link(player, "为什么是").click()
    why = Player(opened.value)
    link(why, "下一步").click()
    expect(why.page.locator("#telling")).to_contain_text("从公主那里倒推")
    link(why, "返回游戏").click()
    expect_title(why, "当心归零")

    link(player, "下一关").click()
    expect_title(player, "甜蜜的诱饵")
    page.frames[1].evaluate("location.reload()")
    link(player, "骑士初闯地下城").click()
    expect(player.frame.locator("#tally-text")).to_have_text("已通关 1 / 11")
    link(player, "English").click()
    expect(player.frame.locator("#tally-text")).to_have_text("1 of 11 rescued")
    assert page.context.cookies() == []


def test_switching_keeps_his_moves_and_marks_and_lasts_without_a_cookie(page):
    player = Player(page).open("/s/starter/1")
    player.press(FIRST_ROUTE[0] + "p4p")
    link(player, "中文").click()
    expect_title(player, "当心归零")
    expect(player.ready().frame.locator("[data-mark]")).to_have_attribute("data-mark", "4")
    player.press(FIRST_ROUTE[1:])
    expect(link(player, "第 1 关，已通关")).to_be_visible()

    link(player, "为什么是").click()
    link(player, "English").click()
    link(player, "Back to the game").click()
    player.expect_report("Princess rescued!")
    link(player, "中文").click()
    expect_title(player, "当心归零")
    page.goto("/s/starter/3")
    expect_title(player, "远水不救近火")
    assert page.context.cookies() == []


def test_an_offline_set_is_in_the_language_of_its_download(page, new_page, tmp_path):
    path = tmp_path / "set.html"
    path.write_bytes(page.request.get("/s/starter/offline?lang=zh").body())
    player = Player(new_page(offline=True))
    player.page.goto(path.as_uri())
    expect_title(player, "骑士初闯地下城")
    link(player, "开始").click()
    player.ready().press("h")
    player.expect_report("从 A1 出发还有机会获胜。")
    player.press(FIRST_ROUTE)
    player.button("路线").click()
    player.expect_report("路线如下。 向右 2 步，向下 2 步。")
    expect(player.page.locator("[data-language]")).to_have_count(0)
    link(player, "下一关").click()
    expect_title(player, "甜蜜的诱饵")


def test_an_input_method_can_give_the_health_and_pencil_marks(new_page):
    page = new_page(locale="zh-CN")
    player = Player(page).open(f"{PLAY}?ask=health")
    page.get_by_label("初始健康点数").fill("１，０００")
    player.button("出发").click()
    player.expect("", 998)
    for key, code in ("Process", "KeyP"), ("１", "Digit1"), ("，", "Comma"), ("Process", "Digit0"):
        press_with_input_method(page, key, code)
    player.press("00")
    expect(player.room("A1")).to_have_attribute("data-mark", "1000")
    player.expect_report("A1（-2）已标记为 1000。")
