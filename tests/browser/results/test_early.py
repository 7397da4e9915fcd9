"""What a release before schema 0005 left in a player's browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.driver import NO_STORAGE, Player
from tests.browser.results.owner import Owner
from tests.support.early import KNOWN, restore_early
from tests.support.servers import Server

TOWER, FIRST, SECOND = f"/s/{KNOWN['tower']}", KNOWN["first"], KNOWN["second"]
STORE = (
    "(kept) => kept.forEach(([name, value]) => localStorage.setItem(name, JSON.stringify(value)))"
)


@pytest.fixture
def server(tmp_path):
    restore_early(url := f"sqlite:///{tmp_path / 'early.sqlite3'}")
    with Server(url) as running:
        yield running


@pytest.fixture
def owner(page, server):
    page.context.add_cookies(
        [{"name": "dungeon_owner", "value": KNOWN["cookie"], "url": server.url}]
    )
    return Owner(page, TOWER)


def player_with(new_page, kept):
    player = Player(new_page())
    player.page.goto("/healthz")
    player.page.evaluate(STORE, list(kept.items()))
    return player


def test_progress_and_a_play_that_was_under_way_go_on(owner, new_page):
    player = player_with(
        new_page,
        {
            f"dungeon-play:{FIRST['key']}": {"moves": "RRDD", "rescued": True},
            f"dungeon-results:{FIRST['tally']}": {"hasBegun": True, "hasEnded": True, "unsent": []},
            f"dungeon-play:{SECOND['key']}": {"moves": "R", "marks": {"B2": "12"}},
            f"dungeon-results:{SECOND['tally']}": {"hasBegun": True, "failures": 2, "unsent": []},
        },
    )
    player.page.goto(TOWER)
    expect(player.page.locator(".entries .verdict")).to_have_text(["Rescued", "Started", ""])
    player.open(f"{TOWER}/1").press("rRRDD")
    player.go_on("Hall")
    expect(player.room("B2")).to_have_attribute("data-mark", "12")
    player.press("RDD")
    owner.expect_plays(("Title", "Ending", "Tries"), ("Hall", "won unaided", "3"))
    owner.expect_words(
        "5 people played. 5 won unaided", "5 people played. 2 won unaided. 1 won with hints. 2 did"
    )


@pytest.mark.parametrize("place", ["storage", "history"])
def test_unsent_reports_arrive(owner, new_page, place):
    unsent = [
        {"kind": "began", "receipt": "first"},
        {"kind": "gave-up", "receipt": "second", "tries": 1, "seconds": 5},
        {"kind": "comment", "receipt": "third", "text": "From the train"},
    ]
    kept = {f"dungeon-results:{FIRST['tally']}": {"hasEnded": True, "unsent": unsent}}
    player = player_with(new_page, kept if place == "storage" else {})
    if place == "history":
        player.page.add_init_script(NO_STORAGE)
        player.open(f"{TOWER}/1").page.evaluate("(kept) => history.replaceState(kept, '')", kept)
        player.page.reload()
    else:
        player.open(f"{TOWER}/1")
    owner.expect_plays(["Comment"], ("From the train",))
    owner.expect_words("6 people played. 5 won unaided. 1 gave up. 1 left a comment.")


def test_a_player_who_had_declined_still_sends_nothing(new_page):
    player = player_with(new_page, {"dungeon-results:declined": True}).open(f"{TOWER}/1")
    expect(player.page.get_by_text("Nothing is sent to the designer")).to_be_visible()
