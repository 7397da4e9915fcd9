import time

import pytest
from sqlalchemy import event

from tests.support.librarian import Librarian, stored_rows
from webapp.http.cookie import COOKIE
from webapp.store.db.schema import drafts
from webapp.store.library import deleting, summaries
from webapp.views.library import shelf


@pytest.fixture
def me(app):
    return Librarian(app)


def test_an_empty_library_shows_the_way_on_and_stores_nothing(app, client):
    page = client.get("/library").text
    assert all(f'href="{path}"' in page for path in ("/new#new", "/s/starter", "/sets"))
    assert client.get_cookie(COOKIE)
    assert not any(stored_rows(app).values())


def test_a_card_follows_its_draft(me):
    tab = me.make("Crypt")
    page = me.shelf()
    assert "3 × 3" in page and "minimum health <b>7</b>" in page and "One winning route" in page
    assert 'class="line" d="M0.5 0.5h2v2"' in page and "<time" in page
    tab.type("A2:C2", "#")
    page = me.shelf()
    assert "No route" in page and "minimum health" not in page and 'class="line"' not in page


def test_the_latest_change_comes_first(me):
    first, _ = me.make("First"), me.make("Second")
    assert me.titles() == ["Second", "First"]
    first.type("A1", 1)
    assert me.titles() == ["First", "Second"]


def test_a_large_draft_is_solved_once_and_sent_small(me, monkeypatch):
    me.make("Abyss", "/new?rows=1000&columns=1000").type("A2:ALK1000", "#")
    first = me.shelf()
    assert "1,000 × 1,000" in first and len(first) < 40_000
    monkeypatch.delattr(summaries, "_summarised")
    assert "One winning route" in me.shelf()


def test_editing_never_touches_what_the_library_keeps(app, me):
    tab, statements = me.make("Crypt"), []
    me.shelf()
    engine = app.extensions["database"].engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    tab.type("A1", 1)
    assert statements and not any("summaries" in statement for statement in statements)


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("CRÈME", ["Crème brûlée"]),
        ("brulee creme", ["Crème brûlée"]),
        ("подземелье", ["Подземелье"]),
        ("%", ["100% <b>"]),
        ("builder", ["Подземелье"]),
        ("_", []),
        ("crème\0zzz", []),
    ],
)
def test_search_takes_words_as_they_are_in_any_case(me, search, found):
    me.make("Crème brûlée"), me.make("100% <b>")
    me.make("Подземелье").edit("describe", field="author", text="The builder")
    assert me.titles(search=search) == found


def test_titles_and_searches_stay_text(me):
    tab = me.make('"><i>')
    pages = me.shelf(search='"><i>'), me.do("delete", tab.address).text
    assert all("&lt;i&gt;" in page and "<i>" not in page for page in pages)


def test_pages_hold_every_draft_once(me, monkeypatch):
    monkeypatch.setattr(shelf, "PAGE_LENGTH", 2)
    tabs = [me.make(f"Level {number}") for number in range(5, 0, -1)]
    pages = [me.titles(page=page) for page in (1, 2, 3, 99)]
    assert pages == [["Level 1", "Level 2"], ["Level 3", "Level 4"], ["Level 5"], ["Level 5"]]
    assert 'href="/library?page=2&amp;search=level"' in me.shelf(search="level")
    assert me.client.get("/library?page=two").status_code == 422
    back = me.client.post(f"{tabs[0].address}/delete?page=3&search=level").location
    assert "search=level&page=3" in back


def test_a_rename_reaches_an_open_tab_which_can_undo_it(me):
    tab = me.make("Old")
    assert "Renamed to" in me.do("rename", tab.address, title=" New\nname ").text
    assert tab.type("A1", 1) == []
    assert tab.state["title"] == "New name"
    tab.edit("undo"), tab.edit("undo")
    assert me.titles() == ["Old"]


def test_a_title_that_is_too_long_is_refused(me):
    response = me.do("rename", me.make("Old").address, title="x" * 101)
    assert response.status_code == 422 and "the limit is 100" in response.text
    assert me.titles() == ["Old"]


def test_a_duplicate_is_made_once_and_is_its_own_draft(me):
    tab = me.make("x" * 100)
    for _ in range(2):
        me.do("duplicate", tab.address, form_id="same")
    assert me.titles() == ["x" * 93 + " (copy)", "x" * 100]
    copy = tab.new_tab(me.addresses()[0])
    assert copy.rooms == tab.rooms
    copy.type("A1", 9)
    assert tab.new_tab().rooms[0][0] == -2


def test_a_deleted_draft_comes_back_with_its_history(me):
    tab = me.make("Crypt")
    assert "/library/undelete" in me.do("delete", tab.address).text
    assert (me.titles(), me.titles(show="deleted")) == ([], ["Crypt"])
    assert me.client.get(tab.address).status_code == 410
    assert me.do("rename", tab.address, title="New").status_code == 410
    me.do("undelete", tab.address)
    assert (me.titles(), me.titles(show="deleted")) == (["Crypt"], [])
    assert tab.new_tab().state["undo"]["label"] == "Change the title"


def test_a_full_library_takes_no_copy_and_brings_nothing_back(make_app):
    me = Librarian(make_app(max_drafts=1))
    gone = me.make("Gone")
    me.do("delete", gone.address)
    kept = me.make("Kept")
    assert me.do("duplicate", kept.address).status_code == 413
    assert me.do("undelete", gone.address).status_code == 413
    assert me.titles() == ["Kept"]


def test_only_the_latest_deleted_drafts_are_kept(app, me, monkeypatch):
    monkeypatch.setattr(deleting, "MOST_KEPT", 2)
    other = Librarian(app)
    other.do("delete", other.make("Theirs").address)
    tabs = [me.make(title) for title in "ABCD"]
    for tab in tabs[:3]:
        me.do("delete", tab.address)
    assert (me.titles(), me.titles(show="deleted")) == (["D"], ["C", "B"])
    assert me.do("undelete", tabs[0].address).status_code == 404
    assert other.titles(show="deleted") == ["Theirs"]


def test_long_deleted_drafts_are_purged_whoever_visits(app, me):
    me.do("delete", me.make("Old").address)
    long_ago = time.time() - (deleting.DAYS_KEPT + 1) * 24 * 3600
    with app.extensions["database"].write() as connection:
        connection.execute(drafts.update().values(deleted_at=long_ago))
    Librarian(app).shelf()
    assert not any(stored_rows(app).values())


@pytest.mark.parametrize(
    ("title", "search"),
    [
        ("Ødegård", "odegard"),
        ("d’Élise", "d'elise"),
        ("d'Elise", "D’ÉLISE"),
        ("Łódź – Straße", "lodz - strasse"),
        ("Œuvre d’Þór", "oeuvre thor"),
    ],
)
def test_search_takes_a_plain_keyboards_spelling(me, title, search):
    me.make(title)
    me.make("Other")
    assert me.titles(search=search) == [title]


def test_a_copy_of_anothers_draft_is_labelled(app, me):
    theirs = Librarian(app).make("Hers")
    me.make("Mine")
    assert "A copy of" not in me.shelf()
    assert me.make("Now mine", start=theirs.address).state["isCopy"]
    assert me.shelf().count("A copy of someone else’s level") == 1
