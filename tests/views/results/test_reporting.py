import itertools
import re

import pytest

from tests.support.audience import Audience, new_run, plays_of, words_on
from tests.support.designer import Designer
from tests.support.librarian import stored_rows
from webapp.store.results import runs, tallies

WIN = {"ending": "unaided", "moves": "RRDD", "health": 7}


def results_of(audience):
    with audience.client.application.extensions["database"].read() as connection:
        return tallies.of_versions(connection, [audience.version])[audience.version]


def test_the_server_finds_where_a_knight_died_and_first_went_wrong(designer):
    designer.open("/new?rows=2&columns=3").edit("paste", area="A1", text="0\t0\t0\n0\t-5\t0")
    audience = Audience.of_link(designer)
    audience.play("DR", "RD", "D", "R", ending=None, health=1)
    results = results_of(audience)
    assert (results.deaths, results.wrong_turns) == ({4: 2}, {3: 2, 4: 1})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (WIN | {"moves": "DDRR"}, "cannot have entered A3"),
        (WIN | {"moves": "RRD"}, "do not win"),
        (WIN | {"health": 8}, "did not start with that health"),
        (WIN | {"moves": "RRRD"}, "cannot have entered D1"),
        ({"failed": [{"moves": "RLD", "health": 7}]}, "cannot be played"),
        ({"failed": [{"moves": "RDD", "health": 7}]}, "cannot have entered B3"),
        (WIN | {"comment": "a" * 201}, "the limit is 200"),
        ({"name": "a" * 41}, "the limit is 40"),
        ({"run": "short"}, "16 to 64 characters"),
        ({"healths": [0]}, "starting health that is not valid"),
    ],
)
def test_only_what_can_happen_is_counted(audience, fields, cause):
    response = audience.report(**fields)
    assert (response.status_code, cause in response.text) == (422, True)
    assert results_of(audience).began == 0


def test_where_he_names_the_health_only_the_least_wins(designer):
    audience, failed = Audience.of_link(designer, ask="health"), [{"moves": "RRDD", "health": 6}]
    assert audience.report(**WIN | {"health": 8}).status_code == 422
    assert audience.report(**WIN, failed=failed).status_code == 200
    # With too little health he died on the right route, and took no wrong turn.
    assert (results_of(audience).deaths, results_of(audience).wrong_turns) == ({8: 1}, {})


def test_reports_may_come_twice_or_in_any_order(me, audience):
    death = {"moves": "D", "health": 7}
    reports = [
        {"number": 1, "tries": 1},
        {"number": 2, "tries": 1, "failed": [death]},
        {"number": 3, "tries": 2, "failed": [death], "comment": "Nice", **WIN},
    ]
    for order in itertools.permutations(reports):
        run = new_run()
        for report in (*order, *order):
            assert audience.report(run, **report).status_code == 200
    results = results_of(audience)
    assert (results.began, results.counts["unaided"], results.deaths) == (6, 6, {3: 6})
    plays = plays_of(me.client, audience.code)
    assert [(row["Ending"], row["Tries"], row["Comment"]) for row in plays] == [
        ("won unaided", "2", "Nice")
    ] * 6


def test_the_first_ending_stands(audience):
    run = new_run()
    audience.play(run=run, ending="gave-up")
    audience.play(run=run)
    assert (results_of(audience).counts["gave-up"], results_of(audience).ended) == (1, 1)


def test_a_stranger_can_neither_end_a_play_nor_erase_a_comment(me, audience, monkeypatch):
    monkeypatch.setattr(runs, "MAX_RUNS", 30)
    monkeypatch.setattr("webapp.store.results.comments.MAX_COMMENTS", 10)
    audience.play(comment="Honest")
    audience.play(run=(playing := new_run()), ending=None)
    # Not even with the ids that the designer's own page and file show.
    for row in stored_rows(me.client.application)["runs"]:
        audience.play(run=row.id, ending="gave-up", comment="Junk")
    assert "1 still playing" in words_on(me.client, audience.results)
    for _ in range(40):
        audience.play(ending="gave-up", comment="Junk")
    audience.play(run=playing)
    words = words_on(me.client, audience.results)
    assert "2 won unaided" in words and "Honest" in words


def test_a_crowd_waits_rather_than_push_out_someone_who_is_playing(me, audience, monkeypatch, wait):
    monkeypatch.setattr(runs, "MAX_RUNS", 3)
    monkeypatch.setattr("webapp.store.results.recording.MAX_WITH_PLAYING", 6)
    audience.play(run=(playing := new_run()), ending=None)
    assert [audience.report().status_code for _ in range(7)] == [200] * 5 + [429] * 2
    audience.play(ending="gave-up")
    audience.play(run=playing)
    assert "7 played 1 won unaided 0 won with hints 1 gave up 5 still" in words_on(
        me.client, audience.results
    )
    wait(31)
    assert audience.report().status_code == 200
    assert len(plays_of(me.client, audience.code)) == 3


@pytest.mark.parametrize(("health", "ending"), [(7, "won with hints"), (8, "still playing")])
def test_the_server_judges_a_rescue_that_his_page_could_not(me, crypt, health, ending):
    audience = Audience.of_link(crypt, ask="health")
    audience.report(tries=1, rescue={"moves": "RRDD", "health": health, "aid": "hinted"})
    assert [row["Ending"] for row in plays_of(me.client, audience.code)] == [ending]


def test_her_own_play_does_not_count(crypt, audience):
    page = crypt.client.get(audience.link).text
    assert "Your own play is not counted" in page and "reporter.js" not in page
    response = crypt.client.post(audience.url, json={"run": new_run(), "number": 1})
    assert (response.status_code, results_of(audience).began) == (200, 0)


def test_a_player_gets_no_cookie_and_leaves_no_address(app, crypt, audience):
    tables, run = ("tallies", "runs", "plays"), new_run()
    before, player = stored_rows(app, *tables), app.test_client()
    player.environ_base |= {"REMOTE_ADDR": "192.0.2.77", "HTTP_USER_AGENT": "Rare browser"}
    sent = player.post(audience.url, json={"run": run, "number": 1})
    assert "Set-Cookie" not in [*player.get(audience.link).headers.keys(), *sent.headers.keys()]
    assert results_of(audience).began == 1 and stored_rows(app, *tables) == before
    assert not re.search(rf"192\.0\.2|Rare|{run}", repr(stored_rows(app)))


def test_two_designers_of_the_same_rooms_see_only_their_own_players(app, crypt, audience):
    other = Designer(app.test_client()).open("/")
    hers = Audience.of_link(other)
    audience.play("D", comment="Nice")
    assert "0 played" in words_on(other.client, hers.results)
    for path in audience.results, f"/results/{hers.code}/{audience.version}":
        assert other.client.get(path).status_code == 404
        for action in "comments", "edit":
            assert other.client.post(f"{path}/{action}").status_code == 404
    for path in f"/results/{audience.code}", f"/results/{audience.code}/remove":
        assert other.client.post(path, data={"action": "delete"}).status_code == 404
    assert audience.code not in other.client.get("/results").text
    assert "Nice" in words_on(crypt.client, audience.results)


@pytest.mark.parametrize("body", ["[" * 1_000, '{"a":' * 1_500, "\xff", ""])
def test_a_report_that_is_not_json_is_refused(audience, body):
    reply = audience.client.post(audience.url, data=body, content_type="application/json")
    assert (reply.status_code, "not JSON" in reply.text) == (422, True)


def test_every_page_of_a_designers_renews_her_cookie_and_a_player_gets_none(crypt, audience):
    cookie = crypt.client.get_cookie("dungeon_owner").value
    for path in "/results", audience.results, f"{crypt.address}/history", "/sets/new":
        [renewed] = crypt.client.get(path).headers.getlist("Set-Cookie")
        assert cookie in renewed and "Max-Age=34560000" in renewed
    assert "Set-Cookie" not in audience.client.get(audience.link).headers
