import re

import pytest

from tests.support.levels import FIENDISH, GENTLE
from tests.support.librarian import Librarian
from webapp.formats import links
from webapp.puzzle.level import Level
from webapp.views import ordering


@pytest.fixture
def me(app):
    me = Librarian(app)
    levels = {"Gentle": GENTLE, "Closed": [[0, None, 0]], "Fiendish": FIENDISH, "Plain": [[1, 2]]}
    for title, rows in levels.items():
        me.make(title, f"/l/{links.encode(Level.from_rows(rows))}")
    return me


def test_cards_have_grades_and_sort_by_them_with_the_ungraded_last(me):
    assert me.titles(order="easiest") == ["Plain", "Gentle", "Fiendish", "Closed"]
    assert me.titles(order="hardest") == ["Fiendish", "Gentle", "Plain", "Closed"]
    grades = re.findall(r'class="verdict grade (\w+)', me.shelf(order="hardest"))
    assert grades == ["fiendish", "gentle", "obvious"]
    offered = re.findall(r'"draft:(\w+)', me.client.get("/sets/drafts?order=hardest").text)
    assert [f"/d/{draft_id}" for draft_id in offered] == me.addresses(order="hardest")


def test_an_edit_moves_a_level_in_the_order(me):
    [address] = me.addresses(order="hardest", search="fiendish")
    designer = me.make("Other").new_tab(address)
    designer.edit("fill", area="A1:E5", text="0")
    assert me.titles(order="hardest")[0] == "Gentle"


def test_the_order_outlasts_a_delete(me):
    page = me.client.post(f"{me.addresses()[0]}/delete?order=hardest")
    assert "order=hardest" in page.location


def test_grading_is_bounded_and_says_so(me, monkeypatch):
    monkeypatch.setattr(ordering, "_GRADING_SECONDS", 0)
    assert "4 levels are not graded yet" in me.shelf(order="easiest")
    assert "no time" not in me.shelf(order="easiest")
