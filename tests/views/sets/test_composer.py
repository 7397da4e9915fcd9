import re

import pytest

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
