import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE
from tests.browser.play.driver import NO_STORAGE, Player

REPORTS = "**/reports"


@pytest.fixture
def link(editor):
    """It collects results. The designer's page is left on them."""
    page = editor.page
    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_label("Collect results").check()
    results = page.get_by_role("link", name="how its players fare").get_attribute("href")
    play_link = page.locator("#play-link").input_value()
    page.goto(results)
    return play_link


def sent(page, kind):
    """Waits, on leaving, until the server has answered a report of this kind."""
    return page.expect_response(lambda reply: f'"kind":"{kind}"' in (reply.request.post_data or ""))


def expect_figures(page, *figures):
    page.reload()
    expect(page.locator(".figures b")).to_have_text(list(map(str, figures)))


def test_she_sees_how_three_players_fared(page, new_page, link):
    one, two, three = (Player(new_page()).open(link) for _ in range(3))
    expect(one.page.get_by_text("go to the designer, anonymously")).to_be_visible()
    with sent(one.page, "unaided"):
        one.press("DrRRDD")
    one.page.get_by_label("A word for the designer?").fill("Hard, right?")
    assert violations(one.page) == []
    with sent(one.page, "comment"):
        one.page.keyboard.press("Enter")
    two.press("h")
    two.expect_report("can still win")
    with sent(two.page, "hinted"):
        two.press("RRDD")
    with sent(three.page, "gave-up"):
        three.button("Give up").click()
    assert one.page.context.cookies() == []

    expect_figures(page, 3, 1, 1, 1, 0)
    for text in "Hard, right?", "Most died in A2 (1)", "1.5 tries":
        expect(page.get_by_role("main")).to_contain_text(text)
    assert violations(page) == []
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.goto("/")
    page.get_by_text("Is it a good puzzle?").click()
    page.get_by_label("Players", exact=True).check()
    expect(page.locator("#overlay .of-death")).to_have_text("×1")


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with storage", "without"])
def test_reloading_and_playing_again_count_once(page, new_page, link, script):
    player = Player(new_page())
    player.page.add_init_script(script)
    with sent(player.page, "began"):
        player.open(link).press("R")
    player.page.reload()
    with sent(player.page, "unaided"):
        player.ready().press("rRRDD")
    player.page.reload()
    player.ready().press("rRRDD")
    player.expect("RRDD", 1, "rescued")
    player.page.get_by_label("A word for the designer?").fill("Done")
    with sent(player.page, "comment"):
        player.page.keyboard.press("Enter")
    expect_figures(page, 1, 1, 0, 0, 0)


def test_nothing_is_sent_by_the_designer_or_a_player_who_declines(page, new_page, link):
    reports = []
    player, designer = Player(new_page()), Player(page.context.new_page())
    for each in player, designer:
        each.page.on("request", lambda request: request.post_data and reports.append(request))
        each.open(link)
    player.button("Don’t send").click()
    player.page.reload()
    expect(player.page.get_by_text("Nothing is sent to the designer")).to_be_visible()
    for each in player, designer:
        each.ready().press("DrRRDD")
        each.expect("RRDD", 1, "rescued")
    assert reports == []


@pytest.mark.intercepts
def test_a_report_that_cannot_be_sent_waits_and_the_game_goes_on(page, new_page, link):
    player = Player(new_page()).open(link)
    # The server takes it, and its answer is lost.
    player.page.route(REPORTS, lambda route: (route.fetch(), route.abort()))
    with player.page.expect_event("requestfailed"):
        player.press("RRDD")
    player.expect_report("Princess rescued!")
    player.page.unroute(REPORTS)
    with sent(player.page, "unaided"):
        player.page.reload()
    expect_figures(page, 1, 1, 0, 0, 0)
