import re

import pytest

from tests.support.audience import Audience, new_run, plays_of, words_on
from tests.support.librarian import Librarian, stored_rows
from webapp.store.publishing import takedown
from webapp.store.results import comments, runs

RESULT_TABLES = "tallies", "runs", "plays", "comments"


def overlay(designer):
    fields = {"source": designer.source, "window": "A1:C3", "overlay": "players", "open": "1"}
    return re.findall(r">([×?]\d+)</text>", designer.client.post("/insight", data=fields).text)


def has_results(app):
    rows = stored_rows(app)
    return any(rows[table] for table in RESULT_TABLES)


def test_the_page_tells_how_players_fared(me, audience, wait):
    audience.play(ending=None)
    wait(31)
    audience.play(seconds=20)
    audience.play("D", "D", seconds=75, comment="<b>Sly</b> & mean")
    audience.play("RD", "D", "D", ending="hinted", seconds=300)
    audience.play("RD", ending="gave-up")
    audience.play(ending=None)
    words = words_on(me.client, audience.results)
    assert (
        "6 played 2 won unaided 1 won with hints 1 gave up 1 still playing 1 did not finish"
        in words
    )
    assert "A typical winner (the median) took 3 tries and 1 min 15 secs." in words
    assert "The knight died most often in A2 (4 times), B2 (2 times)." in words
    assert "<b>Sly</b> & mean" in words
    assert "won with hints 4 0 5 mins " in words
    assert "Crypt 6 people played." in words_on(me.client, "/results")


def test_she_sees_the_healths_that_each_player_named(me, crypt):
    audience = Audience.of_link(crypt, ask="health", names="on")
    audience.play(healths=[5, 9, 7], name="<i>Ann")
    audience.play(healths=[5], ending="gave-up")
    words = words_on(me.client, audience.results)
    assert "The minimum health is 7. Players guessed 5 (2 players)," in words
    assert "<i>Ann won unaided 1 0 30 secs 5, 9, 7" in words
    assert re.search(r"Player \w{5} gave up 1 0 30 secs 5 ", words)


def test_a_name_is_kept_only_where_she_asks_for_one(app, audience):
    audience.play(name="Annabel")
    assert "Annabel" not in repr(stored_rows(app))


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-2", "@SUM(A1)", "＝1", "1/2", "1e5", "May 5", "5月1日", "TRUE"]
)
def test_what_a_spreadsheet_would_reckon_stays_text_in_the_table(me, crypt, text):
    crypt.edit("describe", field="title", text=text)
    audience = Audience.of_link(crypt, names="on")
    audience.play(name=text, comment=text)
    [row] = plays_of(me.client, audience.code)
    assert (row["Name"], row["Title"], row["Comment"]) == (f"'{text}",) * 3


def test_the_table_has_each_play_whole(app, me, tower):
    run = new_run()
    tower.level(1).play("D", run=run, name='Zoë "Z", 王', comment="Nice, this", seconds=41)
    tower.level(2).play(run=run, name='Zoë "Z", 王', ending="gave-up", hints=2)
    columns = "Name", "Level", "Title", "Ending", "Tries", "Hints", "Seconds", "Comment"
    assert [[row[name] for name in columns] for row in plays_of(me.client, tower.code)] == [
        ['Zoë "Z", 王', "1", "Crypt", "won unaided", "2", "0", "41", "Nice, this"],
        ['Zoë "Z", 王', "2", "Hall", "gave up", "1", "2", "30", ""],
    ]
    assert app.test_client().get(f"{tower.results}/plays.csv").status_code == 404


def test_the_overlay_lasts_while_the_rooms_are_unchanged(app, crypt, audience):
    audience.play("D", "D")
    crypt.edit("describe", field="title", text="Vault")
    assert overlay(crypt) == ["×2", "?2"]
    assert overlay(Librarian(app).make("Crypt")) == []
    crypt.type("C3", -4)
    assert overlay(crypt) == []
    crypt.edit("undo")
    assert overlay(crypt) == ["×2", "?2"]


def test_mended_words_reset_nothing_and_other_rooms_start_afresh(me, crypt, audience):
    audience.play()
    crypt.edit("describe", field="intro", text="Mended")
    assert Audience.of_link(crypt).version == audience.version
    crypt.type("A3", 11)
    corrected = Audience.of_link(crypt)
    assert corrected.link == audience.link and "0 played" in words_on(me.client, corrected.results)
    # He was still playing what she has corrected since.
    audience.play()
    words = words_on(me.client, audience.results)
    assert "results of an earlier version" in words and "2 played 2 won unaided" in words


def test_she_can_stop_resume_and_delete_and_the_link_plays_on(app, me, audience):
    def after(action):
        response = me.client.post(f"/results/{audience.code}", data={"action": action})
        assert response.status_code == 303
        page = audience.client.get(audience.link)
        return page.status_code, "reporter.js" in page.text, audience.report().status_code

    assert after("stop") == (200, False, 410)
    assert after("resume") == (200, True, 200)
    assert after("delete") == (200, False, 410)
    assert not has_results(app)


def test_full_comments_are_told_to_both_and_she_can_make_space(me, audience, monkeypatch):
    monkeypatch.setattr(comments, "MAX_COMMENTS", 2)
    stored = [audience.play(comment=text)["hasComment"] for text in ("One", "Two", "Three")]
    assert stored == [True, True, False]
    assert "no space for more comments" in audience.client.get(audience.link).text
    words = words_on(me.client, audience.results)
    assert "The limit of 2 comments has been reached" in words
    assert "1 comment was not saved" in words and "Three" not in words
    newest = re.search(r'name="run"\s+value="(\w+)"', me.client.get(audience.results).text)[1]
    me.client.post(f"{audience.results}/comments", data={"run": newest})
    assert audience.play(comment="Four")["hasComment"]
    assert [row["Comment"] for row in plays_of(me.client, audience.code)] == ["One", "", "", "Four"]


def test_the_oldest_runs_live_on_in_the_sums_with_their_comments(app, me, audience, monkeypatch):
    monkeypatch.setattr(runs, "MAX_RUNS", 3)
    audience.play(comment="First")
    for _ in range(4):
        audience.play(ending="gave-up")
    words = words_on(me.client, audience.results)
    assert "5 played 1 won unaided" in words and "3 of the 5 plays" in words and "First" in words
    assert len(stored_rows(app)["plays"]) == 3
    assert plays_of(me.client, audience.code)[-1]["Comment"] == "First"


def test_results_lead_back_to_the_level_even_once_it_is_deleted(me, crypt, audience):
    me.do("delete", crypt.address, link="keep")
    assert me.client.post(f"{audience.results}/edit").location == crypt.address
    assert me.titles() == ["Crypt"]


@pytest.mark.parametrize("path", ["results", "remove"])
def test_a_sets_results_go_with_it(app, me, tower, path):
    tower.level(1).play(comment="Rude")
    me.client.post(f"/sets/{tower.code}/{path}", data={"action": "delete"})
    assert not has_results(app)


def test_a_takedown_deletes_a_links_results(app, audience):
    audience.play(comment="Rude")
    [version] = stored_rows(app)["versions"]
    with app.extensions["database"].write() as connection:
        takedown.take_down(connection, version.level_code)
    assert not has_results(app) and audience.report().status_code == 404
    assert audience.client.get(audience.link).status_code == 410
