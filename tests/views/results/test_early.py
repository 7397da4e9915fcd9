"""What a release before schema 0005 stored, and what its pages may still send."""

import gzip
import re

import pytest

from tests.support.audience import Audience, words_on
from tests.support.designer import Designer
from tests.support.early import KNOWN, NEWER, OLDER, restore_early
from tests.support.librarian import Librarian, stored_rows

ASKING, TOWER = KNOWN["asking"], KNOWN["tower"]


@pytest.fixture
def app(make_app, database_url):
    restore_early(database_url)
    return make_app()


@pytest.fixture
def me(app):
    me = Librarian(app)
    me.client.set_cookie("dungeon_owner", KNOWN["cookie"])
    return me


def check_figures(client):
    listing = client.get("/results").text
    of_set = words_on(client, re.search(r'href="(/results/\w+)"', listing)[1])
    assert "1. Crypt 5 people played. 5 won unaided." in of_set
    # Its intro was mended, which then began a second tally.
    assert "2. Hall 5 people played. 1 won unaided. 1 won with hints. 3 did not finish." in of_set
    assert re.search(
        "3. Roof Not played since you changed it.*: 1 person played. 1 won unaided", of_set
    )
    assert "most often drop out at level 2" in of_set and "dropped out." not in of_set
    links = words_on(client, "/results")
    crypt = "Crypt 3 people played. 1 won unaided. 1 gave up. 1 did not finish. 2 left comments."
    assert crypt in links
    assert "Hall 1 person played. 1 won unaided. Not collecting results." in links
    assert links.count(" played.") == 2


def test_sets_and_collecting_links_are_hers_with_their_sums_and_comments(me):
    check_figures(me.client)
    words = words_on(me.client, f"/results/{ASKING['tally']}")
    assert "died most often in A2 (2 times)" in words and words.index("Too hard") < words.index(
        "Nice"
    )
    assert "Results for Hall" in words_on(me.client, f"/results/{KNOWN['second']['tally']}")
    assert "Results for Tower" in words_on(me.client, f"/sets/{TOWER}/results")


def test_every_address_opens_what_it_did(app, client):
    for number, title in enumerate(["Crypt", "Hall", "Roof"], 1):
        assert f'dir="auto">{title}</h1>' in client.get(f"/s/{TOWER}/{number}").text
    asking, stopped = (client.get(KNOWN[name]["link"]).text for name in ("asking", "stopped"))
    assert "<b>minimum health</b>" in asking and "reporter.js" in asking
    assert f'data-early-key="{ASKING["key"]}"' in asking
    assert "Hall" in stopped and "reporter.js" not in stopped


def test_a_link_that_was_changed_to_pose_another_game_collects_nothing(client):
    plain = ASKING["link"].partition("?")[0]
    for link in plain, f"{plain}?results={ASKING['tally']}", f"{plain}?ask=health&results=x":
        response = client.get(link)
        assert response.status_code == 200 and "reporter.js" not in response.text


def test_she_can_correct_and_withdraw_a_link_that_she_gave_out_before(me, client):
    crypt = Designer(me.client).open(KNOWN["crypt"])
    crypt.page += "later"
    crypt.edit("describe", field="title", text="Mended")
    assert Audience.of_link(crypt, ask="health").code == ASKING["tally"]
    assert "Mended" in client.get(ASKING["link"]).text
    me.client.post("/share/withdraw", data={"source": crypt.source})
    assert client.get(ASKING["link"]).status_code == 410


def test_reports_that_waited_in_a_browser_count_once(me, client):
    reports = [
        {"kind": "lost", "receipt": "delivered", "moves": "D", "health": 7},
        {"kind": "hinted", "receipt": "a", "moves": "RRDD", "health": 7, "tries": 2, "seconds": 9},
        {"kind": "comment", "receipt": "b", "text": "Late"},
    ]
    for report in reports * 2:
        assert client.post(f"/results/{ASKING['tally']}/reports", json=report).status_code == 204
    words = words_on(me.client, f"/results/{ASKING['tally']}")
    assert "3 played 1 won unaided 1 won with hints 1 gave up 0 did not finish" in words
    assert "died most often in A2 (2 times)" in words and words.count("Late") == 1


def test_a_play_that_began_before_and_ends_now_is_one_play(app, me):
    audience = Audience(app, ASKING["link"])
    audience.play(isContinued=True)
    assert "3 played 2 won unaided" in words_on(me.client, audience.results)


@pytest.mark.parametrize("files", [[NEWER], [OLDER, NEWER], [NEWER, OLDER]], ids=range(3))
def test_files_from_before_count_no_player_twice_in_any_order(app, files):
    other = Librarian(app)
    for file in files:
        assert other.restore(file).status_code == 200
    check_figures(other.client)
    assert other.client.get("/sets").text.count("<article") == 1


def test_files_from_before_add_no_results_to_the_migrated_library(app, me):
    tables = "publications", "entries", "versions", "tallies", "comments"
    before = [stored_rows(app)[table] for table in tables]
    for file in OLDER, NEWER:
        assert me.restore(file).status_code == 200
    assert [stored_rows(app)[table] for table in tables] == before


def test_two_states_of_a_set_that_stood_side_by_side_stay_two_sets(app):
    older, newer = (gzip.decompress(file).splitlines(keepends=True) for file in (OLDER, NEWER))
    of_set = [line for line in older if line.startswith(b'{"type":"set')]
    other = Librarian(app)
    for _ in range(2):
        other.restore(gzip.compress(b"".join([*newer[:-1], *of_set, newer[-1]])))
        assert other.client.get("/sets").text.count("<article") == 2
