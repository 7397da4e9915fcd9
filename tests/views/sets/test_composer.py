import re

import pytest
from werkzeug.datastructures import MultiDict

from tests.support.librarian import Librarian


@pytest.fixture
def me(app):
    return Librarian(app)


def offered(me, **query):
    page = me.client.get("/sets/drafts", query_string=query).text
    return [f"/d/{draft_id}" for draft_id in re.findall(r'value="draft:(\w+)"', page)]


def test_paging_reaches_every_draft_once(me):
    addresses = [me.make(f"Level {number}").address for number in range(20)]
    pages = [offered(me, page=page) for page in (1, 2, 3)]
    assert sorted(address for page in pages for address in page) == sorted(addresses)
    assert offered(me, page=99) == pages[-1]


def test_search_ignores_case_and_has_no_wildcards(me):
    eclair, percent = me.make("Éclair").address, me.make("100%").address
    found = [offered(me, search=search) for search in (" éCLAIR", "%", "\0")]
    assert found == [[eclair], [percent], []]


def test_neither_a_deleted_draft_nor_anothers_is_offered(app, me):
    kept, deleted = me.make("Kept").address, me.make("Deleted").address
    me.do("delete", deleted)
    Librarian(app).make("Hers")
    assert offered(me) == [kept]


def form_on(page):
    """What the page would post, left as it is."""
    form = page.partition('id="set"')[2]
    fields = re.findall(r'name="(level|shown|seen|title|replaces)"\s+value="([^"]*)"', form)
    return MultiDict(fields)


def test_a_page_does_not_publish_edits_that_it_never_showed(me):
    crypt = me.make("Crypt")
    code = me.make_set("Tower", crypt)
    form = form_on(me.client.get(f"/sets/{code}").text)
    crypt.type("A1", -50)
    refused = me.client.post(f"/sets/{code}", data=form)
    assert refused.status_code == 409 and "draft of level 1 has changed" in refused.text
    assert 'id="min-health">7<' in me.client.get(f"/s/{code}/1").text
    assert "Keep as published" in me.client.post(f"/sets/review?code={code}", data=form).text


def test_a_page_overwrites_a_newer_correction_only_when_told_to(me):
    code = me.make_set("Tower", me.make("Crypt"))
    older, newer = (form_on(me.client.get(f"/sets/{code}").text) for _ in range(2))
    older["title"], newer["title"] = "Older", "Newer"
    assert [me.client.post(f"/sets/{code}", data=newer).status_code for _ in "ab"] == [303, 303]
    assert me.client.post(f"/sets/{code}", data=older).status_code == 409
    assert "Newer" in me.client.get(f"/s/{code}").text
    review = me.client.post(f"/sets/review?code={code}", data=older).text
    older["replaces"] = re.search(r'name="replaces" value="(\w+)"', review)[1]
    assert me.client.post(f"/sets/{code}", data=older).status_code == 303
    assert "Older" in me.client.get(f"/s/{code}").text


def test_a_level_with_several_winning_routes_is_flagged(me):
    me.make("Unique")
    assert "Several winning routes" not in me.client.get("/sets/new").text
    me.make("Blank", start="/new")
    assert "Several winning routes" in me.client.get("/sets/new").text
