"""Results from a game inside another site's page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.play.driver import NO_STORAGE, Player
from tests.browser.results.owner import ASK, COLLECT, Owner
from tests.browser.sets.test_deliverables import win_gate_and_hall

MANUAL = (Path(__file__).parents[3] / "docs/designers/playing.md").read_text("utf-8")
SANDBOX = re.search(r'sandbox="[^"]+"', MANUAL)[0]
MINUTE = 60_000


def embedded(reader, blog, link, more=""):
    frame = f'<iframe src="{link}" width="640" height="640" {more}></iframe>'
    reader.goto(blog(frame + '<div style="height: 4000px"></div>'))
    return Player(reader, reader.frame_locator("iframe"))


def scroll_to(player, top):
    """Returns once the frame has been told whether its board is in view."""
    player.page.evaluate("(top) => scrollTo(0, top)", top)
    player.frame.locator("#board").evaluate(
        """(board, isWanted) => new Promise((done) => new IntersectionObserver(
             (entries) => entries.at(-1).isIntersecting === isWanted && done()).observe(board))""",
        top == 0,
    )


def test_the_clock_runs_from_his_first_action_and_only_in_view(page, new_page, blog):
    owner, reader = Owner.of_level(page, COLLECT), new_page()
    reader.add_init_script("window.now = 0; performance.now = () => window.now;")
    player = embedded(reader, blog, owner.link).ready()

    def wait(minutes):
        player.game.evaluate("(_, time) => { window.now += time; }", minutes * MINUTE)

    wait(10)
    player.room("C1").click()
    wait(1)
    scroll_to(player, 2000)
    wait(20)
    scroll_to(player, 0)
    wait(2)
    player.room("C3").click()
    owner.expect_plays(("Ending", "Seconds"), ("won unaided", "180"))


@pytest.mark.parametrize("declines", [True, False])
def test_a_frame_without_storage_keeps_his_progress_and_his_choice(page, new_page, blog, declines):
    owner, reader, reports = Owner.of_set(page, COLLECT), new_page(), []
    reader.add_init_script(NO_STORAGE)
    reader.on("request", lambda request: request.post_data and reports.append(request))
    player = embedded(reader, blog, owner.link)
    if declines:
        player.button("Don’t send").click()
    win_gate_and_hall(player)
    expect(player.frame.locator("#tally-text")).to_have_text("2 of 2 rescued")
    if declines:
        assert reports == []
    else:
        owner.expect_plays(["Ending"], ("won unaided",), ("won unaided",))
        owner.expect_words("1 person played. 1 reached the end")


def test_the_documented_sandbox_allows_all_that_a_player_is_offered(page, new_page, blog):
    owner, reader = Owner.of_set(page, COLLECT, ASK), new_page()
    player = embedded(reader, blog, owner.link, SANDBOX)
    downloads = []
    reader.on("download", lambda download: downloads.append(download))
    reader.context.on("page", lambda tab: tab.on("download", lambda got: downloads.append(got)))
    player.frame.get_by_role("link", name="one file that plays offline").click()
    player.frame.get_by_role("link", name="Start").click()
    player.ready().set_out(6)
    player.room("C1").click()
    player.room("C3").click()
    player.comment("From a sandbox")
    player.expect_thanks("Thank you.")
    with reader.context.expect_page() as opened:
        player.frame.get_by_role("link", name="Why 6?").click()
    expect(opened.value.get_by_role("heading", level=1)).to_contain_text("6")
    assert [download.suggested_filename.lower() for download in downloads] == ["tower.html"]
    assert owner.plays("Ending", "Comment") == [("won unaided", "From a sandbox")]
