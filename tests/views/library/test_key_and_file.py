import gzip
import logging
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.designer import Designer
from tests.support.librarian import Librarian, stored_rows
from webapp.store.db.schema import shared_levels
from webapp.store.library import parts
from webapp.store.publishing import publications


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def far_app(make_app, tmp_path):
    return make_app(database_url=f"sqlite:///{tmp_path / 'far.sqlite3'}", max_drafts=3)


@pytest.fixture
def far(far_app):
    """A browser on another installation."""
    return Librarian(far_app)


def test_a_key_joins_two_libraries_and_loses_nothing(app, me):
    phone = Librarian(app)
    me.make_set("Desk set", me.make("Desk"))
    phone.make_set("Phone set", phone.make("Phone"))
    assert "now one" in phone.join(me.key()).text
    me.make("Later")
    for browser in me, phone:
        assert browser.titles() == ["Later", "Phone", "Desk"]
        page = browser.client.get("/sets").text
        assert "Desk set" in page and "Phone set" in page
    assert "already have open" in me.join(phone.key()).text
    assert Librarian(app).titles() == []


def test_joins_at_the_same_time_leave_one_library(app):
    browsers = [Librarian(app) for _ in range(6)]
    for browser in browsers:
        browser.make("Level")
    keys = [browser.key() for browser in browsers]
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(Librarian.join, browsers, keys[1:] + keys[:1]))
    assert {reply.status_code for reply in replies} == {200}
    assert {len(browser.titles()) for browser in browsers} == {6}


def test_the_key_of_an_empty_library_works_however_it_is_spaced(app, me):
    phone = Librarian(app)
    assert (
        phone.join(f" {me.key().upper().replace('-', ' ').replace('O', '0')}\n").status_code == 200
    )
    me.make("Crypt")
    assert phone.titles() == ["Crypt"]


def test_a_mistyped_key_is_refused_and_never_repeated(app, me, caplog):
    caplog.set_level(logging.DEBUG)
    key, phone = me.key(), Librarian(app)
    before = stored_rows(app)
    slip = key[:-1] + ("a" if key[-1] != "a" else "c")
    for typed, cause in (slip, "No library"), (key[:-1], "31 characters"), ("é" * 32, "No library"):
        response = phone.join(typed)
        assert response.status_code == 422 and cause in response.text
        assert key[:9] not in response.text
    assert stored_rows(app) == before
    assert key[:9] not in caplog.text and key.replace("-", "")[:9] not in caplog.text


def test_the_key_is_only_in_the_reply_to_a_post(app, me):
    key = me.key()
    assert key not in me.client.get("/library/backup").text
    assert me.client.post("/library/key").headers["Cache-Control"] == "no-store"
    assert key.replace("-", "") not in repr(stored_rows(app))
    assert Librarian(app).client.post(f"/library/join?key={key}").status_code == 422
    assert app.test_client().post("/library/join", data={"key": key}).status_code == 403


def test_a_file_carries_drafts_history_and_sets_to_another_installation(me, far):
    tab = me.make("Crypt")
    first = tab.numbered("fill", area="B2", text="1")
    tab.send(first, tab.numbered("fill", area="B2", text="12", joins=first["number"]))
    tab.edit("turn", how="transpose"), tab.edit("undo"), tab.type("A2", "#")
    me.make_set("Tour", me.make("Cellar"), tab)
    me.do("delete", me.make("Deleted").address)
    far.make("Already mine")

    assert "Restored 2 levels and 1 set." in far.restore(me.download()).text

    assert far.titles() == ["Already mine", "Cellar", "Crypt"]
    copy = Designer(far.client).open(far.addresses()[2])
    assert copy.rooms == tab.rooms
    assert far.steps(copy.address) == me.steps(tab.address)
    for _ in range(5):
        assert copy.edit("undo") == []
    assert (copy.rooms[1], copy.state["title"], copy.state["undo"]) == ([-5, -10, 1], "", None)
    link = re.search(r'href="/sets/(\w{14,})"', far.client.get("/sets").text)[1]
    page = far.client.get(f"/s/{link}").text
    assert "Tour" in page and page.index("Cellar") < page.index("Crypt")


def test_restoring_adds_nothing_twice(app, me, far, far_app):
    me.make_set("Tour", me.make("Crypt"))
    file = me.download()
    far.restore(file)
    there_and_back = far.download()
    far.do("rename", far.addresses()[0], title="Changed since")
    before = stored_rows(app), stored_rows(far_app)
    for browser, data in (far, file), (me, file), (me, there_and_back):
        assert (
            "Restored the file. 2 items in the file were already here" in browser.restore(data).text
        )
    assert (stored_rows(app), stored_rows(far_app)) == before


def test_another_version_is_added_beside_a_draft_and_a_deleted_one_comes_back(me):
    changed, deleted = me.make("Old"), me.make("Deleted")
    file = me.download()
    me.do("rename", changed.address, title="New"), me.do("delete", deleted.address)
    me.restore(file)
    assert me.titles() == ["New", "Deleted", "Old"]


def test_someone_elses_file_gives_copies_and_no_way_into_her_library(app, me):
    tab, other = me.make("Crypt"), Librarian(app)
    text = gzip.decompress(me.download()).decode()
    assert tab.address.removeprefix("/d/") not in text
    other.restore(me.download())
    other.do("rename", other.addresses()[0], title="Hers")
    assert (me.titles(), other.titles()) == (["Crypt"], ["Hers"])


def test_a_refused_file_is_named_and_restores_nothing(me, far, far_app, monkeypatch):
    me.make_set("Tour", me.make("Crypt"))
    file = me.download()
    response = far.restore(file[:-9], "<old>.dungeons")
    assert response.status_code == 422
    assert "&lt;old&gt;.dungeons" in response.text and "is incomplete" in response.text
    monkeypatch.setattr(publications, "MAX_SETS", 0)
    assert far.restore(file).status_code == 413
    assert "Choose a library file" in far.client.post("/library/restore").text
    assert not any(stored_rows(far_app).values())


def test_a_file_that_would_overfill_the_library_is_refused(me, far):
    for title in "AB":
        me.make(title), far.make(title)
    response = far.restore(me.download())
    assert response.status_code == 413 and "would make 4 levels" in response.text
    assert far.titles() == ["B", "A"]


def test_long_histories_give_way_to_short_ones(me, far, monkeypatch):
    monkeypatch.setattr(parts, "MOST_HISTORY_WEIGHT", 6 * 256)
    tab = me.make("Long")
    tab.send(*(tab.numbered("fill", area="A1", text=str(value)) for value in range(20)))
    me.make("Short")
    far.restore(me.download())
    short, long = (far.steps(address) for address in far.addresses())
    assert (len(short), len(long), long[0][0]) == (2, 6, "Set A1 to 19")
    assert (short[-1][0], long[-1][0]) == ("The first version", "The oldest version kept")


def test_a_level_that_was_taken_down_stays_down(app, me):
    me.make_set("Tour", me.make("Crypt"))
    file = me.download()
    with app.extensions["database"].write() as connection:
        connection.execute(shared_levels.update().values(level=None))
    assert b'"version",' not in gzip.decompress(me.download())
    assert Librarian(app).restore(file).status_code == 200
    assert [row.level for row in stored_rows(app)["shared_levels"]] == [None]
