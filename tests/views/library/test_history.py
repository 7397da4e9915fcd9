import pytest

from tests.support.librarian import Librarian
from webapp.views.library.history import PAGE_LENGTH


@pytest.fixture
def me(app):
    return Librarian(app)


def labels(me, tab, **query):
    return [label for label, _ in me.steps(tab.address, **query)]


def test_history_lists_undo_steps_and_not_pauses_in_typing(me):
    tab = me.make("Crypt")
    first = tab.numbered("fill", area="B2", text="1", typedIn="B2")
    tab.send(first, tab.numbered("fill", area="B2", text="12", joins=first["number"]))
    tab.edit("undo"), tab.edit("redo")
    assert labels(me, tab) == [
        "Redo “Set B2 to 12”",
        "Undo “Set B2 to 12”",
        "Set B2 to 12",
        "Change the title",
        "The first version",
    ]


def test_cancelled_typing_is_no_step(me):
    tab = me.make("Crypt")
    first = tab.numbered("fill", area="B2", text="1", typedIn="B2")
    tab.send(first, tab.numbered("cancel", joins=first["number"], typedIn="B2"))
    assert labels(me, tab) == ["Change the title", "The first version"]
    tab.type("A1", 4)
    assert labels(me, tab) == ["Set A1 to 4", "Change the title", "The first version"]


@pytest.mark.parametrize("edits", [PAGE_LENGTH - 2, PAGE_LENGTH - 1, PAGE_LENGTH + 3])
def test_pages_hold_every_step_once(me, edits):
    tab = me.make("Crypt")
    tab.send(*(tab.numbered("fill", area="A1", text=str(value)) for value in range(edits)))
    pages = range(1, (edits + 1) // PAGE_LENGTH + 2)
    revisions = [revision for page in pages for _, revision in me.steps(tab.address, page=page)]
    assert revisions == list(range(edits + 1, -1, -1))


def test_a_preview_shows_that_version_and_what_its_step_changed(me):
    tab = me.make("<i>")
    tab.type("B1", -40), tab.type("B1", 0)
    page = me.client.get(f"{tab.address}/history?at=2").text
    assert ">-40</text>" in page and "minimum health <b>8</b>" in page
    assert 'class="changed" d="M1 0h1v1h-1z"' in page and "Restore this version" in page
    assert "<i>" not in page
    assert "Restore this version" not in me.client.get(f"{tab.address}/history").text


def test_rooms_stay_themselves_when_a_version_with_the_same_layout_is_restored(me):
    tab = me.make("Crypt")
    tab.type("A1", -4)
    tab.edit("insert", axis="row", at=0, count=1), tab.edit("undo")
    late = tab.numbered("fill", area="B2", text="99", follows=True)
    me.client.post(f"{tab.address}/history", data={"at": 1})
    tab.send(late)
    assert tab.rooms == [[-2, -3, 3], [-5, 99, 1], [10, 30, -5]]


def test_a_large_level_is_previewed_where_it_changed(me):
    tab = me.make("Abyss", "/new?rows=500&columns=500")
    tab.type("Z500", 77)
    page = me.client.get(f"{tab.address}/history").text
    assert ">77</text>" in page and "show T489:AE500" in page and len(page) < 60_000


def test_restoring_is_one_more_step_that_an_open_tab_can_undo(me):
    tab = me.make("Crypt")
    tab.edit("resize", rows="2", columns="2")
    assert me.client.post(f"{tab.address}/history", data={"at": 0}).location == tab.address
    assert tab.type("A1", 5)[0]["conflict"]
    assert (tab.state["title"], len(tab.rooms)) == ("", 3)
    tab.edit("undo")
    assert (tab.state["title"], len(tab.rooms)) == ("Crypt", 2)


@pytest.mark.parametrize(("at", "status"), [(0, 410), (99, 410), (10**17, 410), ("x", 422)])
def test_a_version_that_is_not_kept_is_refused(make_app, at, status):
    me = Librarian(make_app(max_history=3))
    tab = me.make("Crypt")
    for value in range(6):
        tab.type("A1", value)
    assert labels(me, tab)[-1] == "The oldest version kept"
    assert me.client.get(f"{tab.address}/history?at={at}").status_code == status
    assert me.do("history", tab.address, at=at).status_code == status
