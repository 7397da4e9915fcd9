"""She can find her work, and act on several levels at once."""

import re

import pytest

from tests.support.audience import Audience
from tests.support.librarian import Librarian
from tests.support.workspace import hidden_fields, words


@pytest.fixture
def me(app):
    return Librarian(app)


def test_every_page_of_a_designers_has_the_same_navigation(me):
    crypt = me.make("Crypt")
    code = me.make_set("Tower", crypt)
    for path in (
        *("/", crypt.address, f"{crypt.address}/history", "/library", "/library/backup"),
        *("/sets", "/sets/new", f"/sets/{code}", f"/sets/{code}/links", f"/sets/{code}/print"),
        *("/results", f"/results/{code}", "/nowhere"),
    ):
        navigation = re.search(r'aria-label="Site">(.*?)</nav>', me.client.get(path).text, re.S)[1]
        assert words(navigation).startswith("Levels Sets Results"), path


def test_the_front_page_offers_her_latest_work_and_a_newcomer_none(app, me):
    first, second, deleted = me.make("First"), me.make("Second"), me.make("Deleted")
    me.start_set("Tower", second)
    me.do("delete", deleted.address)
    first.type("A1", 1)
    assert "Continue with First or the set Tower · See all 2 levels" in words(
        me.client.get("/").text
    )
    assert "Continue with" not in Librarian(app).client.get("/").text


def test_a_card_says_what_players_have_and_plays_the_level(me):
    audience = Audience.of_link(crypt := me.make("Crypt"))
    audience.play("D")
    assert "Published 1 play" in words(me.shelf())
    crypt.type("A1", -3)
    assert "Unpublished changes 1 play" in words(me.shelf())
    assert (
        'id="min-health">8<' in me.client.get(f"{crypt.address}/play", follow_redirects=True).text
    )


def test_several_are_deleted_and_brought_back_with_their_links(me):
    tabs = [me.make(title) for title in ("A", "B", "C")]
    link, chosen = Audience.of_link(tabs[0]).link, {"draft": [tab.address[3:] for tab in tabs[:2]]}
    asked = me.client.post("/library/delete", data=chosen, follow_redirects=True)
    assert "These levels have 1 published link" in words(asked.text) and len(me.titles()) == 3
    done = me.client.post(
        "/library/delete", data=chosen | {"link": "withdraw"}, follow_redirects=True
    )
    assert (me.titles(), me.client.get(link).status_code) == (["C"], 410)
    me.client.post("/library/undelete", data=hidden_fields(done.text))
    assert (len(me.titles()), me.client.get(link).status_code) == (3, 200)


def test_several_join_a_set_or_begin_one(me):
    ids = [me.make(title).address[3:] for title in ("A", "B")]
    tower = me.start_set("Tower")
    assert (
        me.client.post("/sets/chosen", data={"draft": ids, "set": tower.code}).location
        == tower.path
    )
    assert tower.titles == ["A", "B"]
    form = me.client.post("/sets/chosen", data={"draft": ids}, follow_redirects=True)
    assert hidden_fields(form.text)["draft"] == ids


def test_a_history_preview_shows_the_notes_and_what_a_restore_does_to_them(me):
    crypt = me.make("Crypt")
    for text in "<i>First", "Second":
        crypt.edit("describe", field="intro", text=text)
    previews = [me.client.get(f"{crypt.address}/history?at={at}").text for at in (1, 2, 3)]
    assert "Restoring it removes" in words(previews[0])
    assert "&lt;i&gt;First" in previews[1] and "replaces the intro" in previews[1]
    assert "Second" in previews[2] and "Restoring" not in previews[2]
