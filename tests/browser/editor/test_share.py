"""Share, from a first look to a withdrawn link."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.play.driver import Player
from tests.browser.results.owner import COLLECT, Owner
from tests.browser.sets.driver import button, choose, publish


def test_she_publishes_corrects_withdraws_and_publishes_again(editor, new_page):
    page, player = editor.page, Player(new_page())
    standing = page.locator("#standing")
    button(page, "Share").click()
    link = publish(page)
    assert violations(page) == []
    editor.press("Escape")
    expect(standing).to_have_text("Published")

    # Publishing made a draft of the unsaved example, and her edits go on in that one.
    editor.type("A1", -30)
    expect(standing).to_have_text("Unpublished changes")
    assert page.request.get("/library").text().count('<h2 id="name-') == 1
    player.open(link)
    expect(player.page.locator("#min-health")).to_have_text("7")
    editor.press("Control+z")
    expect(standing).to_have_text("Published")
    editor.type("A1", -20)
    button(page, "Share").click()
    button(page, "Publish changes").click()
    expect(standing).to_have_text("Published")
    player.open(link)
    expect(player.page.locator("#min-health")).to_have_text("25")

    button(page, "Withdraw").click()
    expect(standing).to_have_text("Withdrawn")
    assert player.page.reload().status == 410
    expect(player.page.get_by_role("main")).to_contain_text("withdrawn")
    assert publish(page) == link
    assert player.page.reload().status == 200


@pytest.mark.intercepts
def test_no_link_is_on_offer_for_options_that_she_has_changed(editor):
    page, held = editor.page, []
    button(page, "Share").click()
    plain = page.locator("#play-link").input_value()
    page.route("**/share/copy", lambda route: held.append(route))
    with page.expect_request("**/share/copy"):
        page.get_by_label("Extra health").fill("1")
    expect(page.locator("#play-link")).to_have_value("")
    page.unroute_all()
    page.get_by_label("Extra health").press("2")
    expect(page.locator("#play-link")).to_have_value(f"{plain}?extra=12")
    editor.allow_clipboard()
    button(page, "Copy the play link").click()
    assert editor.clipboard() == f"{plain}?extra=12"


def test_her_options_are_remembered_before_and_after_publishing(editor):
    page = editor.page
    editor.type("A1", -3)
    editor.stored()
    button(page, "Share").click()
    page.get_by_label("Extra health").fill("4")
    page.get_by_label("Keep the answer back").check()
    expect(page.get_by_text("anyone could type the grid")).to_be_visible()
    for is_published in False, True:
        if is_published:
            publish(page)
            page.evaluate("localStorage.clear()")
        page.reload()
        editor.ready()
        button(page, "Share").click()
        expect(page.get_by_label("Extra health")).to_have_value("4")
        expect(page.get_by_label("Keep the answer back")).to_be_checked()
    expect(button(page, "Publish changes")).to_be_hidden()
    page.get_by_label("Keep the answer back").uncheck()
    expect(button(page, "Publish changes")).to_be_visible()


def test_in_chinese_she_types_full_width_digits_and_her_links_name_no_language(editor):
    page = editor.page
    editor.open("/?lang=zh")
    button(page, "分享").click()
    plain = page.get_by_role("textbox", name="游玩链接").input_value()
    page.get_by_label("给玩家的额外健康点数").fill("１，０００")
    expect(page.locator("#play-link")).to_have_value(f"{plain}?extra=1000")
    page.reload()
    editor.ready()
    button(page, "分享").click()
    expect(page.get_by_label("给玩家的额外健康点数")).to_have_value("1000")
    button(page, "发布").click()
    expect(page.get_by_text("玩家玩到的就是当前版本。")).to_be_visible()
    links = [field.input_value() for field in page.locator("#sharing input[readonly]").all()]
    assert len(links) == 5 and not any("lang=" in link for link in links)


def test_on_a_phone_the_options_stand_above_the_links(new_page):
    page = Editor(new_page(**PHONE)).open("/").page
    button(page, "Share").tap()
    publish(page)
    parts = map(page.get_by_label, ("Extra health", COLLECT))
    links = map(page.locator, ("#published-link", "#play-link"))
    tops = [part.bounding_box()["y"] for part in (*parts, *links)]
    assert tops == sorted(tops)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(
    ("answer", "status"), [("Withdraw and delete", 410), ("Delete, but keep the link", 200)]
)
def test_deleting_a_published_level_asks_about_its_link(page, answer, status):
    link = Owner.of_level(page).link
    page.goto("/library")
    choose(page, "Untitled level", "Delete")
    button(page, answer).click()
    expect(page.locator('h2[id^="name-"]')).to_have_count(0)
    assert page.request.get(link).status == status
