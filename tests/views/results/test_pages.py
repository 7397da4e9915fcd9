import re

import pytest

from tests.support.audience import Audience, words_on
from tests.support.librarian import Librarian, stored_rows
from webapp.store.publishing import takedown


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def crypt(me):
    return me.make("Crypt")


@pytest.fixture
def audience(crypt):
    return Audience.of_link(crypt)


@pytest.fixture
def tower(me, crypt):
    """The code of a set of three levels, each won as the example is."""
    return me.make_set("Tower", crypt, me.make("Hall"), me.make("Roof"), collect="on")


def overlay(designer):
    fields = {"source": designer.source, "window": "A1:C3", "overlay": "players", "open": "1"}
    return re.findall(r">([×?]\d+)</text>", designer.client.post("/insight", data=fields).text)


def test_the_page_tells_how_players_fared(me, audience):
    audience.play(seconds=20)
    audience.play("D", "D", seconds=75, comment="<b>Sly</b> & mean")
    audience.play("RD", "D", "D", ending="hinted", seconds=300)
    audience.play("RD", ending="gave-up")
    audience.play(ending=None)
    words = words_on(me.client, audience.results)
    assert "5 began 2 won unaided 1 won with hints 1 gave up 1 did not finish" in words
    assert "The median winner took 3 tries and 1 min 15 s." in words
    assert "Most died in A2 (4), B2 (2)." in words and "<b>Sly</b> & mean" in words
    assert "Crypt 5 began" in words_on(me.client, "/results")


def test_the_overlay_lasts_while_the_rooms_are_unchanged(app, crypt, audience):
    audience.play("D", "D")
    crypt.edit("describe", field="title", text="Vault")
    assert overlay(crypt) == ["×2", "?2"]
    assert overlay(Librarian(app).make("Crypt")) == []
    crypt.type("C3", -4)
    assert overlay(crypt) == []
    crypt.edit("undo")
    assert overlay(crypt) == ["×2", "?2"]


def test_a_corrected_level_starts_afresh_and_the_old_figures_stay(me, crypt, audience):
    audience.play()
    assert Audience.of_link(crypt).link == audience.link
    crypt.type("A3", 11)
    assert "0 began" in words_on(me.client, Audience.of_link(crypt).results)
    assert "1 began" in words_on(me.client, audience.results)


def test_she_can_stop_resume_and_delete_and_the_link_plays_on(app, me, audience):
    def after(action):
        assert me.client.post(audience.results, data={"action": action}).status_code == 303
        page = audience.client.get(audience.link)
        return page.status_code, "reporter.js" in page.text, audience.report("began").status_code

    assert after("stop") == (200, False, 410)
    assert after("resume") == (200, True, 204)
    assert after("delete") == (200, False, 410)
    assert stored_rows(app)["tallies"] == set()


def test_a_set_shows_where_players_drop_out(app, me, tower):
    for number, (winners, leavers) in enumerate([(5, 0), (1, 3), (1, 0)], 1):
        audience = Audience(app, f"/s/{tower}/{number}")
        for ending in ["unaided"] * winners + [None] * leavers:
            audience.play(ending=ending)
    words = words_on(me.client, f"/sets/{tower}/results")
    assert "Most players drop out at level 2" in words
    assert "2. Hall 4 began, 1 won unaided. 3 went no further." in words
    assert app.test_client().get(f"/sets/{tower}/results").status_code == 404


def test_a_correction_restarts_only_the_levels_that_changed(app, me, crypt, tower):
    first, second = (Audience(app, f"/s/{tower}/{number}") for number in (1, 2))
    first.play()
    second.play(ending="hinted")
    crypt.type("A3", 11)
    picks = re.findall(r'value="(draft:\w+)"', me.client.get(f"/sets/{tower}").text)[-3:]
    me.client.post(f"/sets/{tower}", data={"title": "Tower", "level": picks})
    now, _, before = words_on(me.client, f"/sets/{tower}/results").partition("Before corrections")
    assert "1. Crypt Not played yet" in now and "2. Hall 1 began, 1 won with hints" in now
    assert "Crypt 1 began, 1 won unaided" in before
    assert first.report("began").status_code == 410


@pytest.mark.parametrize("how", ["delete", "remove", "take down"])
def test_a_sets_results_go_with_it(app, me, tower, how):
    Audience(app, f"/s/{tower}/1").play()
    if how == "take down":
        with app.extensions["database"].write() as connection:
            takedown.remove_set(connection, tower)
    else:
        path = "results" if how == "delete" else "remove"
        me.client.post(f"/sets/{tower}/{path}", data={"action": "delete"})
    assert stored_rows(app)["tallies"] == set()


def test_a_takedown_deletes_a_links_results(app, audience):
    audience.play(comment="Rude")
    with app.extensions["database"].write() as connection:
        takedown.take_down(connection, re.search(r"/p/(\w+)", audience.link)[1])
    assert stored_rows(app)["tallies"] == set()
    assert audience.report("began").status_code == 410


def test_results_travel_in_a_library_file_and_are_not_added_twice(
    app, make_app, new_database, me, audience, tower
):
    audience.play("D", comment="Nice")
    Audience(app, f"/s/{tower}/2").play(ending="hinted")
    file, far = me.download(), Librarian(make_app(database_url=new_database("sqlite")))
    assert "Added the results of 4 levels" in far.restore(file).text
    for librarian in me, far:
        assert "Added the results" not in librarian.restore(file).text
    of_set, of_link = re.findall(
        r'href="(/sets/\w+/results|/results/\w+)"', far.client.get("/results").text
    )
    assert "2. Hall 1 began, 1 won with hints" in words_on(far.client, of_set)
    assert "Nice" in words_on(far.client, of_link)

    audience.play()
    assert "Added the results of 1 level" in far.restore(me.download()).text
    listing = words_on(far.client, "/results")
    assert "Crypt 1 began" in listing and "Crypt 2 began" in listing
