"""What she reads agrees with what her players did, and were told."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, START, Editor
from tests.browser.play.driver import NO_STORAGE, Player
from tests.browser.results.owner import ASK, COLLECT, NAMES, Owner
from tests.browser.sets.driver import button

ENDING = "Ending", "Tries"


def test_she_sees_how_three_players_fared(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    draft = page.url
    one, two, three = (Player(new_page()).open(owner.link) for _ in range(3))
    expect(one.page.get_by_text("go to the designer, anonymously")).to_be_visible()
    one.press("DrRRDD")
    assert violations(one.page) == []
    one.comment("Hard, right?")
    one.expect_thanks("Thank you.")
    two.press("h")
    two.expect_report("can still win")
    two.press("RRDD")
    three.give_up()
    assert one.page.context.cookies() == []

    owner.expect_plays(ENDING, ("won unaided", "2"), ("won with hints", "1"), ("gave up", "0"))
    owner.expect_words("Hard, right?", "died most often in A2 (once)", "1.5 tries")
    expect(page.locator(".figures b")).to_have_text(["3", "1", "1", "1", "0"])
    expect(page.locator(".heat-map .headers text")).to_have_text(list("ABC123"))
    assert violations(page) == []
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.goto(draft)
    page.get_by_text("Is it a good puzzle?").click()
    page.get_by_label("Players’ mistakes", exact=True).check()
    expect(page.locator("#overlay .of-death")).to_have_text("×1")


def test_a_class_shares_one_computer_and_she_sees_each_pupils_answers(page, new_page):
    owner = Owner.of_set(page, COLLECT, NAMES, ASK)
    player = Player(new_page())
    player.page.goto(owner.link)
    for name, healths in ("Ann", (5, 9, 6)), ("=Bo", (6,)):
        expect(player.page.locator("#tally-text")).to_have_text("0 of 2 rescued")
        expect(player.page.get_by_label("Your name")).to_have_value("")
        player.page.get_by_label("Your name").fill(name)
        player.page.get_by_role("link", name="Start").click()
        for health in healths:
            player.ready().button("Restart").click(force=True)
            player.set_out(health)
            player.press("RRDD")
            player.expect_outcome({5: "dead", 9: "spare", 6: "rescued"}[health])
        player.button("New player").click()
        player.button("Start afresh").click()
    owner.expect_plays(
        ("Name", "Healths named", *ENDING),
        ("Ann", "5; 9; 6", "won unaided", "3"),
        ("'=Bo", "6", "won unaided", "1"),
    )
    owner.expect_words("2 people played. 2 are still playing", "Nobody has dropped out")
    expect(page.get_by_role("row", name="Ann")).to_contain_text("guessed 5, 9, 6")
    assert violations(page) == []


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with storage", "without"])
def test_reloading_and_playing_again_count_once(page, new_page, script):
    owner, player = Owner.of_level(page, COLLECT), Player(new_page())
    player.page.add_init_script(script)
    player.open(owner.link).press("R")
    player.page.reload()
    player.ready().press("RDD")
    player.page.reload()
    player.ready().press("rDrRRDD")
    player.comment("Done")
    owner.expect_plays((*ENDING, "Comment"), ("won unaided", "1", "Done"))


def test_nothing_is_sent_by_the_designer_or_a_player_who_declines(page, new_page):
    owner, reports = Owner.of_level(page, COLLECT), []
    player, designer = Player(new_page()), Player(page.context.new_page())
    for each in player, designer:
        each.page.on("request", lambda request: request.post_data and reports.append(request))
        each.open(owner.link)
    player.button("What is kept?").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("No cookie is set")
    player.button("Close").click()
    player.button("Don’t send").click()
    player.page.reload()
    expect(player.page.get_by_text("Nothing is sent to the designer")).to_be_visible()
    for each in player, designer:
        each.ready().press("DrRRDD")
        each.expect("RRDD", 1, "rescued")
    assert reports == []


def test_a_dead_end_that_he_leaves_by_undo_is_a_failed_try(page, new_page):
    owner = Owner.of_level(page, COLLECT, rooms=[[0, 0, None], [0, None, 0], [0, 0, 0]])
    player = Player(new_page()).open(owner.link)
    player.press("R")
    player.expect("R", 1, "stuck")
    player.press("zDDRR")
    owner.expect_plays(ENDING, ("won unaided", "2"))
    owner.expect_words("B1 (once)")


def test_a_level_of_one_room_is_won_by_opening_it(page, new_page):
    owner = Owner.of_level(page, COLLECT, rooms=[[-4]])
    Player(new_page()).open(owner.link).expect_outcome("rescued")
    owner.expect_plays(ENDING, ("won unaided", "1"))


def test_a_win_under_another_link_is_no_progress_on_hers(page, new_page):
    owner, player = Owner.of_level(page, COLLECT), Player(new_page())
    player.open_rooms(START).press("RRDD")
    player.expect_outcome("rescued")
    player.open(owner.link).expect("", 5)
    player.press("RRDD")
    owner.expect_plays(ENDING, ("won unaided", "1"))


@pytest.mark.parametrize("look", ["gives up on a copy", "asks why", "remixes", "prints"])
def test_a_win_after_a_look_at_the_answer_is_not_unaided(page, new_page, look):
    owner, player = Owner.of_level(page, COLLECT), Player(new_page())
    if look == "gives up on a copy":
        player.open_rooms(START).give_up()
        player.expect_route("RRDD")
    elif look == "asks why":
        friend = Player(new_page()).open_rooms(START)
        friend.press("RRDD")
        player.page.goto(friend.page.get_by_role("link", name="Why 7?").get_attribute("href"))
    elif look == "remixes":
        player.open(owner.link).page.get_by_role("link", name="Remix").click()
        Editor(player.page).ready()
    else:
        player.page.goto(f"{owner.link}/print")
    player.open(owner.link).press("RRDD")
    player.expect_report("seen the answer")
    owner.expect_plays(ENDING, ("won after seeing the answer", "1"))


def test_a_play_counts_for_its_version_although_she_corrects_it_meanwhile(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    player = Player(new_page()).open(owner.link)
    page.keyboard.press("Escape")
    Editor(page).type("A1", -30)
    button(page, "Share").click()
    button(page, "Publish changes").click()
    expect(page.get_by_text("Players get the level as it is now")).to_be_visible()
    player.press("Rh")
    player.expect_report("can still win")
    player.press("RDD")
    player.comment("Before")
    player.expect_thanks("Thank you.")
    player.open(owner.link).expect("", 5)
    player.press("RRDD")
    owner.expect_plays(("Ending", "Comment"), ("won with hints", "Before"), ("won unaided", ""))
    owner.expect_words("Other versions", "1 person played. 1 won with hints")


def test_the_pager_takes_a_full_width_number_and_keeps_the_language(page, new_page):
    owner, player = Owner.of_level(page, COLLECT), Player(new_page())
    key = player.open(owner.link).page.locator("#game").get_attribute("data-key")
    for number in range(26):
        report = {"run": f"{number:016}", "number": 1, "ending": "gave-up"}
        assert player.page.request.post(f"/plays/{key.partition('/')[2]}", data=report).ok
    page.goto(f"{owner.results}?lang=zh")
    page.get_by_label("共 2 页").fill("２")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="较新")).to_be_visible()
    expect(page.locator(".plays tbody tr")).to_have_count(1)
