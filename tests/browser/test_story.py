"""From a designer's first edit to a player's remix, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, Editor
from tests.browser.play.driver import Player

DESIGNED = [[-2, -8, 3], [-5, None, 1], [10, 30, -5]]
CHINESE = {
    "Title": "标题",
    "Share": "分享",
    "Play link": "游玩链接",
    "Hint": "提示",
    "The mistake was going right from A1 to B1.": "错在从 A1 向右走到了 B1。",
    "Go back to A1": "退回 A1",
    "Remix": "改编",
}


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_design_share_play_die_take_a_hint_win_and_remix(new_page, locale):
    def shown(text):
        return CHINESE[text] if locale == "zh-CN" else text

    designer = Editor(new_page(locale=locale)).open("/")
    designer.page.get_by_label(shown("Title"), exact=True).fill("The Sunken Crypt")
    designer.type("B1", -8)
    designer.type("B2", "#")
    designer.expect_health(8)
    designer.page.get_by_role("button", name=shown("Share")).click()
    link = designer.page.get_by_role("textbox", name=shown("Play link")).input_value()

    player = Player(new_page(locale=locale)).open(link)
    expect(player.page.get_by_role("heading")).to_have_text("The Sunken Crypt")
    expect(player.page.locator("#min-health")).to_have_text("8")
    player.press("R")
    player.expect("R", 0, "dead")

    player.button(shown("Hint")).click()
    player.expect_report(shown("The mistake was going right from A1 to B1."))
    player.button(shown("Go back to A1")).click()
    player.press("DDRR")
    player.expect("DDRR", 36, "rescued")

    player.page.get_by_role("link", name=shown("Remix")).click()
    remixer = Editor(player.page).ready()
    remixer.type("A2", -1)
    remixer.expect_health(4)
    assert remixer.stored() == [[-2, -8, 3], [-1, None, 1], [10, 30, -5]]
    assert remixer.path != designer.path
    assert designer.stored() == DESIGNED

    # Neither the remix nor the designer's next edit reaches the link.
    designer.press("Escape")
    designer.type("A1", -50)
    assert designer.stored()[0][0] == -50
    latecomer = Player(new_page(**PHONE, locale=locale)).open(link)
    latecomer.expect("", 6)
    expect(latecomer.room("A2")).to_have_text("-5")
