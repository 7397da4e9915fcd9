"""The New level dialog's routes, and the source of a blank level with an author."""

import json
import re

import pytest

from tests.support.designer import Designer
from tests.support.librarian import Librarian

HTMX = {"HX-Request": "true"}
RECIPE = {"rows": 4, "columns": 5, "health": 5, "low": -9, "high": 9}


def offer(client, **changes):
    preview = client.post("/generate", data=RECIPE | changes, headers=HTMX).text
    return json.loads(re.search(r"hx-vals='(.*?)'", preview)[1])


@pytest.mark.parametrize("author", ["", "Ann", "a:b/c%41 +&<i>", "😀" * 100])
def test_a_blank_level_keeps_its_author_through_a_playtest_and_a_first_edit(designer, author):
    form = {"rows": "2", "columns": "3", "author": author}
    url = designer.client.post("/new", data=form, headers=HTMX).headers["HX-Redirect"]
    assert (designer.open(url).state["author"], designer.address) == (author, None)
    assert (designer.source == "new:2x3") == (not author)
    playtest = designer.client.get("/playtest", query_string={"source": designer.source})
    assert url.replace("&", "&amp;") in playtest.text
    designer.type("A1", 1)
    assert designer.new_tab().state["author"] == author


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": "x"}, "Rows: “x” is not"),
        ({"columns": ""}, "Columns: enter a number"),
        ({"columns": "0"}, "at least one column"),
    ],
)
@pytest.mark.parametrize("path", ["/new", "/generate"])
def test_a_bad_size_is_told_in_rows_and_columns(client, path, changes, cause):
    reply = client.post(path, data=RECIPE | changes, headers=HTMX)
    assert reply.status_code == 422 and cause in reply.text


def test_a_name_that_is_too_long_is_refused(designer):
    form = RECIPE | offer(designer.client) | {"author": "a" * 101}
    for path in "/new", "/new/generated":
        assert "the limit is 100" in designer.client.post(path, data=form).text


def test_one_offer_makes_one_level_even_if_that_fills_the_library(make_app):
    me = Librarian(make_app(max_drafts=1))
    me.client.get("/")
    form = offer(me.client) | {"author": "Ann"}
    first, again = (me.client.post("/new/generated", data=form).location for _ in range(2))
    state = Designer(me.client).open(first).state
    assert (again, state["author"], state["rows"], state["undo"]) == (first, "Ann", 4, None)
    refused = me.client.post("/new/generated", data=offer(me.client))
    assert refused.status_code == 413 and "limit of 1 level" in refused.text


def test_the_largest_generated_level_can_be_kept(designer):
    form = offer(designer.client, rows=100, columns=100, low=-(10**9), high=10**9, seed=1)
    assert designer.client.post("/new/generated", data=form).status_code == 303


def test_without_the_cookie_a_second_try_keeps_the_level(client):
    form = offer(client)
    assert [client.post("/new/generated", data=form).status_code for _ in range(2)] == [428, 303]
