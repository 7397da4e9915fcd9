"""Naming the health, the pencil, hints, notes and what counts as a rescue."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE
from tests.browser.play.driver import Player
from webapp.formats import links
from webapp.formats.game import Game
from webapp.puzzle.level import EXAMPLE
from webapp.puzzle.solver import solve
from webapp.puzzle.starter import LESSONS

PLAY = f"/p/{links.encode(replace(EXAMPLE, intro='Tread softly', epilogue='Bravo'))}"


@pytest.fixture
def player(page):
    return Player(page).open(PLAY)


def expect_rescues(page, count):
    overview = page.context.new_page()
    overview.goto("/s/starter")
    expect(overview.locator("#rescues")).to_have_text(str(count))
    overview.close()


def test_he_learns_whether_his_health_was_the_least_only_after_a_rescue(page):
    asked = []
    page.on("request", lambda request: "signposts?" in request.url and asked.append(request))
    player = Player(page).open(f"{PLAY}?ask=health")
    player.press("R")
    player.expect_report("First enter his starting health")
    player.set_out("seven")
    player.expect_report("a whole number")
    assert violations(page) == []
    player.set_out(6)
    player.press("RRDD")
    player.expect("RRDD", 0, "dead")
    assert asked == []
    player.button("Restart").click()
    player.set_out(9)
    player.press("RR")
    page.reload()
    player.expect("RR", 7)
    player.ready().press("DD")
    player.expect_report("9 is not the minimum")
    expect(page.get_by_text("Bravo")).to_be_hidden()
    player.button("Try with less").click()
    player.set_out(7)
    player.press("RRDD")
    player.expect_report("7 is the minimum health")
    expect(page.get_by_text("Bravo")).to_be_visible()


def test_the_epilogue_waits_for_a_win(player):
    expect(player.page.get_by_text("Tread softly")).to_be_visible()
    player.press("RRD")
    expect(player.page.get_by_text("Bravo")).to_be_hidden()
    player.press("D")
    expect(player.page.get_by_text("Bravo")).to_be_visible()


def test_pencil_marks_and_failed_trails_survive_a_reload(player):
    player.press("RDrpD19Rx")
    player.page.reload()
    player.ready().expect("", 5)
    expect(player.room("A2")).to_have_attribute("data-mark", "19")
    expect(player.room("B2")).to_have_attribute("data-mark", "×")
    expect(player.page.locator("#failed path")).to_have_attribute("data-moves", "RD")
    player.press(["p", "D", "Delete"])
    expect(player.page.locator("[data-mark]")).to_have_count(1)


def test_the_pencil_writes_by_touch(new_page):
    player = Player(new_page(**PHONE)).open(PLAY)
    player.button("Pencil").tap()
    player.room("C3").tap()
    player.button("6").tap()
    expect(player.room("C3")).to_have_attribute("data-mark", "6")
    assert violations(player.page) == []
    player.button("Pencil").tap()
    player.room("B1").tap()
    player.expect("R", 2)


def test_hints_tell_more_each_time(player):
    for keys, words in [
        ("h", "He can still win from A1"),
        ("h", "Go right from A1 to B1. To win from A2 he needs 6 health, but he arrives with 5."),
        ("RDh", "down from B1 to B2. To win from B2 he needs 11 health, but he arrives with 2."),
        ("h", "Go right from B1 to C1."),
    ]:
        player.press(keys)
        player.expect_report(words)


def test_a_win_after_giving_up_is_no_rescue(page):
    player = Player(page).open("/s/starter/1")
    player.button("Give up").click()
    player.button("Keep trying").click()
    expect(page.locator("#route")).to_have_count(0)
    player.give_up()
    route = page.locator("#route").get_attribute("data-moves")
    page.reload()
    player.ready().press(route)
    player.expect_report("does not count as a rescue")
    expect_rescues(page, 0)


def test_an_older_tab_cannot_erase_a_rescue(page):
    older = Player(page).open("/s/starter/1")
    newer = Player(page.context.new_page()).open("/s/starter/1")
    route = solve(LESSONS[0].level).route
    newer.press(route)
    newer.expect_outcome("rescued")
    older.press(route[0])
    expect(older.game).to_have_attribute("data-moves", route[0])
    expect_rescues(page, 1)


def test_progress_from_the_first_release_opens(player):
    name = f"dungeon-play:{Game(EXAMPLE).progress_key}"
    saved = '{"moves":"RR","rescued":true}'
    player.page.evaluate("([name, saved]) => localStorage.setItem(name, saved)", [name, saved])
    player.page.reload()
    player.ready().press("D")
    player.expect("RRD", 6)
    assert player.page.evaluate("(name) => JSON.parse(localStorage.getItem(name)).rescued", name)


def test_a_phone_shows_ten_by_ten_whole_and_opens_the_rules(new_page):
    player = Player(new_page(**PHONE)).open_rooms([[-19] * 10] * 10)
    for part in player.room("A1"), player.room("J10"), player.button("Right"):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.button("Rules").tap()
    expect(player.page.get_by_text("Every room counts")).to_be_in_viewport()
