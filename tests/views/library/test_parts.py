"""Whatever "Download my library" gives, the same site restores."""

import html
import re

import pytest

from tests.support.librarian import Librarian


@pytest.fixture
def app(make_app):
    return make_app(max_request_mb=1)


def links_to_parts(me):
    page = me.client.get("/library/backup").text
    return list(map(html.unescape, re.findall(r'href="(/library/download\?[^"]*)"', page)))


def restored(app, me):
    """Another browser, which has restored the parts, the last one first."""
    other = Librarian(app)
    for link in reversed(links_to_parts(me)):
        with me.client.get(link) as file:
            response = other.restore(file.data)
        assert response.status_code == 200 and "restore every part" in response.text
    return other


@pytest.mark.slow
def test_many_large_blank_drafts_come_in_parts(app):
    me = Librarian(app)
    for number in range(34):
        me.make(f"Vast {number}", "/new?rows=1000&columns=1000")
    assert me.client.get("/library/download").status_code == 300
    other = restored(app, me)
    assert "34 levels" in other.shelf(search="Vast")


def test_full_drafts_come_in_parts_with_their_set_and_history(app):
    me = Librarian(app)
    tabs = [me.make(title, "/new?rows=300&columns=300") for title in "ABCD"]
    for seed, tab in enumerate(tabs):
        tab.edit("randomise", area="A1:KN300", low="-9999999", high="9999999", seed=seed)
    me.make_set("Tour", tabs[0])
    other = restored(app, me)
    assert other.titles() == me.titles() and "Tour" in other.client.get("/sets").text
    for mine, theirs in zip(me.addresses(), other.addresses(), strict=True):
        assert other.steps(theirs) == me.steps(mine)

    stale = links_to_parts(me)[0]
    me.do("delete", tabs[1].address)
    refused = me.client.get(stale)
    assert (refused.status_code, "has changed since" in refused.text) == (409, True)
