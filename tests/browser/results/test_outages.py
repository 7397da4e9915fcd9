"""No play is lost, and no player is thanked for a comment that is."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.play.driver import NO_STORAGE, Player
from tests.browser.results.owner import ASK, COLLECT, NAMES, REPORTS, Owner
from tests.browser.sets.driver import button, publish, publish_changes
from tests.support.audience import new_run
from webapp.store.results.comments import MAX_COMMENTS

pytestmark = pytest.mark.intercepts

FULL_STORAGE = """
Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
"""
WAITS = (
    "Thank you. Your comment is saved in this browser, "
    "and will be sent once the site can be reached."
)


def cut_off(player, pattern=REPORTS):
    player.page.route(pattern, lambda route: route.abort())


def come_back(player):
    player.page.unroute_all()
    player.page.evaluate("dispatchEvent(new Event('online'))")


@pytest.mark.parametrize("script", ["", FULL_STORAGE, NO_STORAGE], ids=["kept", "full", "denied"])
def test_a_failed_report_is_sent_from_the_next_level(page, new_page, script):
    owner, player = Owner.of_set(page, COLLECT), Player(new_page())
    player.page.add_init_script(script)
    cut_off(player.open(f"{owner.link}/1"))
    player.press("DrRRDD")
    player.go_on("Hall")
    assert owner.plays("Title") == []
    come_back(player)
    owner.expect_plays(("Title", "Ending", "Tries"), ("Gate", "won unaided", "2"))


def test_a_report_whose_answer_is_lost_counts_once(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    player = Player(new_page()).open(owner.link)
    player.page.route(REPORTS, lambda route: (route.fetch(), route.abort()))
    player.press("DrRRDD")
    player.comment("Once")
    player.expect_thanks(WAITS)
    player.page.unroute_all()
    player.page.reload()
    player.expect_thanks("Thank you.")
    owner.expect_words("1 played", "1 won unaided", "died most often in A2 (once)")
    expect(page.get_by_text("Once", exact=True)).to_have_count(1)


@pytest.mark.parametrize(("options", "reloads"), [((), True), ((ASK,), True), ((ASK,), False)])
def test_a_win_without_a_network_counts_later(page, new_page, options, reloads):
    owner = Owner.of_level(page, COLLECT, *options)
    player = Player(new_page()).open(owner.link)
    cut_off(player, "**/*")
    if options:
        player.set_out(7)
    player.press("RRDD")
    player.expect("RRDD", 1, "rescued")
    if reloads:
        player.page.unroute_all()
        player.page.reload()
    else:
        player.expect_report("No answer from the server")
        come_back(player)
    player.expect_outcome("rescued")
    owner.expect_plays(("Ending", "Tries"), ("won unaided", "1"))


def test_a_comment_that_only_this_tab_holds_gets_no_thanks_yet(page, new_page):
    owner, player = Owner.of_level(page, COLLECT), Player(new_page())
    player.page.add_init_script(FULL_STORAGE)
    cut_off(player.open(owner.link))
    player.press("RRDD")
    player.comment("Later")
    player.expect_thanks("Not sent yet. Keep this page open, and it will be tried again.")
    come_back(player)
    player.expect_thanks("Thank you.")
    assert owner.plays("Comment") == [("Later",)]


def test_a_comment_after_she_has_stopped_collecting_gets_no_thanks(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    player = Player(new_page()).open(owner.link)
    player.press("RRDD")
    owner.expect_plays(["Ending"], ("won unaided",))
    page.goto(owner.results)
    button(page, "Stop collecting").click()
    button(page, "Collect results").wait_for()
    player.comment("Too late")
    player.expect_thanks(
        "The designer is not collecting results now, so your comment was not delivered."
    )


def test_a_play_goes_on_through_a_short_withdrawal(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    player = Player(new_page()).open(owner.link)
    button(page, "Withdraw").click()
    expect(page.locator("#standing")).to_have_text("Withdrawn")
    player.press("D")
    expect(player.page.get_by_text("sent only if collecting resumes")).to_be_visible()
    player.press("h")
    player.expect_report("This level has been withdrawn")
    publish(page)
    player.press("rRRDD")
    owner.expect_plays(("Ending", "Tries"), ("won unaided", "2"))


def test_a_rescue_that_could_not_be_judged_counts_although_he_moves_on(page, new_page):
    owner = Owner.of_set(page, COLLECT, ASK)
    player = Player(new_page()).open(f"{owner.link}/1")
    cut_off(player, "**/*")
    player.set_out(6)
    player.press("RRDD")
    player.expect_outcome("unjudged")
    player.page.unroute_all()
    player.open(f"{owner.link}/2")
    owner.expect_plays(("Title", "Ending", "Tries"), ("Gate", "won unaided", "1"))


def test_declining_stops_what_waits_for_another_link_and_send_gives_the_true_play(page, new_page):
    one, other = Owner.of_level(page, COLLECT), Owner.of_level(page, COLLECT, rooms=[[1, 2]])
    player = Player(new_page())
    cut_off(player.open(one.link))
    player.press("D")
    tab = Player(player.page.context.new_page())
    cut_off(tab)
    tab.open(other.link).button("Don’t send").click()
    come_back(player)
    expect(player.page.get_by_text("Nothing is sent to the designer")).to_be_visible()
    player.press("rDrRRDD")
    player.expect_outcome("rescued")
    assert one.plays("Tries") == []
    player.frame.locator("#reporting").get_by_role("button", name="Send", exact=True).click()
    one.expect_plays(("Ending", "Tries"), ("won unaided", "3"))


def test_both_are_told_when_the_space_for_comments_is_full(page, new_page):
    owner = Owner.of_level(page, COLLECT)
    player = Player(new_page()).open(owner.link)
    url = "/plays/" + player.game.get_attribute("data-key").partition("/")[2]
    for _ in range(MAX_COMMENTS):
        report = {"run": new_run(), "number": 1, "ending": "gave-up", "comment": "Hard"}
        assert player.page.request.post(url, data=report).ok
    player.press("RRDD")
    player.comment("One more")
    player.expect_thanks("The designer has no space for more comments, so yours was not kept.")
    owner.expect_words("comments has been reached", "1 comment was not saved")


@pytest.mark.parametrize("seed", [1, 2])
def test_players_outages_and_corrections_interleave(page, new_page, seed):
    """Each line that she downloads is checked against a count of what was done on the pages."""
    dice, titles = random.Random(seed), ("Gate", "Hall", "Roof")
    owner = Owner.of_set(page, COLLECT, NAMES, titles=titles)
    players = {name: Player(new_page()) for name in ("Ann", "Bo", "Cy")}
    versions, shown, plays = dict.fromkeys(titles, 0), {}, {}

    def visit(name, title):
        players[name].open(f"{owner.link}/{titles.index(title) + 1}")
        shown[name] = title, versions[title]

    def correct(title):
        versions[title] += 1
        editor = Editor(page).open(owner.drafts[titles.index(title)])
        editor.type("A3", 10 + versions[title])
        editor.stored()
        page.goto(owner.link.replace("/s/", "/sets/"))
        publish_changes(page)

    for name, player in players.items():
        visit(name, "Gate")
        player.page.get_by_label("Your name").fill(name)
        player.page.keyboard.press("Enter")
    for _ in range(45):
        name, title = dice.choice(list(players)), dice.choice(titles)
        player, key = players[name], (name, *shown[name])
        ending, tries = plays.get(key, ("", 0))
        action = dice.choices(["lose", "win", "visit", "cut", "back", "fix"], [4, 3, 5, 2, 1, 1])[0]
        if action in ("lose", "win"):
            player.press("rD" if action == "lose" else "rRRDD")
            player.expect_outcome("dead" if action == "lose" else "rescued")
            plays[key] = (ending, tries) if ending else (action == "win", tries + 1)
        elif action == "visit":
            visit(name, title)
        elif action == "fix":
            correct(title)
        else:
            (cut_off if action == "cut" else come_back)(player)

    for name, player in players.items():
        come_back(player)
        visit(name, "Gate")
    lines = [(name, title, str(tries)) for (name, title, _), (_, tries) in plays.items()]
    owner.expect_plays(("Name", "Title", "Tries"), *lines)
    wins = [(name, title, "won unaided") for (name, title, _), (won, _) in plays.items() if won]
    found = owner.plays("Name", "Title", "Ending")
    assert [row for row in found if row[2].startswith("won")] == sorted(wins)
    assert wins and any(versions.values())
