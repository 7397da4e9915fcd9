import re

import pytest

from tests.support.audience import Audience, words_on
from tests.support.designer import Designer
from tests.support.librarian import stored_rows
from webapp.store.publishing import tallies


@pytest.fixture
def audience(designer):
    return Audience.of_link(designer)


def results_of(audience):
    with audience.client.application.extensions["database"].read() as connection:
        return tallies.find(connection, audience.code).results


def test_the_server_finds_where_a_knight_died_and_first_went_wrong(designer):
    designer.open("/new?rows=2&columns=3").edit("paste", area="A1", text="0\t0\t0\n0\t-5\t0")
    audience = Audience.of_link(designer)
    audience.play("DR", "RD", "D", "R", ending=None, health=1)
    results = results_of(audience)
    assert (results.deaths, results.wrong_turns) == ({4: 2}, {3: 2, 4: 1})


@pytest.mark.parametrize(
    ("kind", "moves", "health", "cause"),
    [
        ("unaided", "DDRR", 7, "cannot have entered A3"),
        ("unaided", "RRD", 7, "do not win"),
        ("unaided", "DDRR", 8, "did not start with that health"),
        ("hinted", "RRRD", 7, "cannot have entered D1"),
        ("lost", "RLD", 7, "cannot be played"),
        ("lost", "RDD", 7, "cannot have entered B3"),
    ],
)
def test_only_what_can_happen_is_counted(audience, kind, moves, health, cause):
    audience.report("began")
    before = results_of(audience)
    response = audience.report(kind, moves=moves, health=health, tries=1, seconds=5)
    assert (response.status_code, cause in response.text) == (422, True)
    assert results_of(audience) == before


def test_no_more_end_than_began_and_no_more_comment_than_ended(audience):
    assert audience.report("comment", text="Early").status_code == 422
    audience.play(comment="Nice")
    assert audience.report("gave-up", tries=1, seconds=1).status_code == 422
    assert audience.report("comment", text="Again").status_code == 422
    assert results_of(audience).counts == {"began": 1, "unaided": 1, "commented": 1}


def test_where_he_names_the_health_only_the_least_wins(designer):
    audience = Audience.of_link(designer, ask="health")
    audience.play("RRDD", ending=None, health=6)
    win = {"moves": "RRDD", "tries": 2, "seconds": 5}
    assert audience.report("unaided", health=8, **win).status_code == 422
    assert audience.report("unaided", health=7, **win).status_code == 204
    # With too little health he died on the right route, and took no wrong turn.
    assert (results_of(audience).deaths, results_of(audience).wrong_turns) == ({8: 1}, {})


def test_a_report_that_is_sent_again_counts_once(audience):
    for receipt in "one", "two", "one":
        assert audience.report("began", receipt=receipt).status_code == 204
    assert results_of(audience).began == 2


def test_her_own_play_does_not_count(designer, audience):
    page = designer.client.get(audience.link).text
    assert "Your own play is not counted" in page and "reporter.js" not in page
    designer.client.post(audience.url, json={"kind": "began", "receipt": "mine"})
    assert results_of(audience).began == 0


def test_a_player_gets_no_cookie_and_only_the_tally_changes(app, audience):
    before = stored_rows(app, "tallies")
    player = app.test_client()
    player.environ_base |= {"REMOTE_ADDR": "192.0.2.77", "HTTP_USER_AGENT": "Rare browser"}
    sent = player.post(audience.url, json={"kind": "began", "receipt": "one"})
    assert "Set-Cookie" not in [*player.get(audience.link).headers.keys(), *sent.headers.keys()]
    assert results_of(audience).began == 1 and stored_rows(app, "tallies") == before
    assert not re.search(r"192\.0\.2|Rare", repr(stored_rows(app)))


def test_other_links_to_the_level_collect_nothing(audience):
    plain = audience.link.partition("?")[0]
    for link in (
        plain,
        f"{audience.link}&extra=1",
        f"{audience.link}&ask=health",
        f"{plain}?results=x",
    ):
        response = audience.client.get(link)
        assert response.status_code == 200 and "reporter.js" not in response.text


def test_two_designers_of_the_same_rooms_see_only_their_own_players(app, designer, audience):
    other = Designer(app.test_client()).open("/")
    hers = Audience.of_link(other)
    audience.play("D")
    assert "0 began" in words_on(other.client, hers.results)
    assert other.client.get(audience.results).status_code == 404
    assert other.client.post(audience.results, data={"action": "delete"}).status_code == 404
    assert audience.code not in other.client.get("/results").text
    assert "1 began" in words_on(designer.client, audience.results)


@pytest.mark.parametrize("body", ["[" * 1_000, '{"a":' * 1_500, "\xff", ""])
def test_a_report_that_is_not_json_is_refused(audience, body):
    reply = audience.client.post(audience.url, data=body, content_type="application/json")
    assert (reply.status_code, "not JSON" in reply.text) == (422, True)


def test_every_page_of_a_designers_renews_her_cookie_and_a_player_gets_none(designer, audience):
    designer.type("A1", 1)
    cookie = designer.client.get_cookie("dungeon_owner").value
    for path in "/results", audience.results, f"{designer.address}/history", "/sets/new":
        [renewed] = designer.client.get(path).headers.getlist("Set-Cookie")
        assert cookie in renewed and "Max-Age=34560000" in renewed
    assert "Set-Cookie" not in audience.client.get(audience.link).headers
