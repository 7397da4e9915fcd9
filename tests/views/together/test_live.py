import time

from sqlalchemy import event

from tests.support.librarian import Librarian
from tests.support.together import invite, join, news, remove
from webapp.store.drafts import news as news_module
from webapp.store.together import presence


def greet(tab, room="A1", **more):
    query = {"page": tab.page, "room": room, "seen": tab.state["revision"], **more}
    return tab.client.post(f"{tab.address}/live", query_string=query)


def poll(tab, tag):
    return tab.client.get(f"{tab.address}/live?page={tab.page}", headers={"If-None-Match": tag})


def test_a_poll_that_finds_no_change_is_one_statement_and_a_304(app, ann, bo):
    greet(ann)
    tag, statements = greet(bo).headers["ETag"], []

    def count(_connection, _cursor, statement, *_):
        statements.append(statement)

    assert poll(bo, tag).status_code == 304
    with app.extensions["database"].glance() as connection:
        event.listen(connection.engine, "before_cursor_execute", count)
    assert poll(bo, tag).status_code == 304 and len(statements) == 1
    stranger = Librarian(app).client
    assert (
        stranger.get(
            f"{bo.address}/live?page={bo.page}", headers={"If-None-Match": tag}
        ).status_code
        == 404
    )
    greet(ann)
    assert poll(bo, tag).status_code == 304
    ann.type("A1", 1)
    assert poll(bo, tag).json["version"] == str(ann.state["revision"])


def test_each_sees_the_others_named_cursors_until_they_go(ann, bo, monkeypatch):
    def seen_by(tab):
        return sorted((each["name"], each["room"]) for each in poll(tab, "").json["others"])

    phone = ann.new_tab()
    greet(ann, "B2"), greet(bo, "C3"), greet(phone)
    assert seen_by(bo) == [("Ann", "A1"), ("Ann", "B2")]
    assert seen_by(ann) == [("Bo", "C3"), ("You, in another window", "A1")]
    greet(phone, gone="")
    assert seen_by(ann) == [("Bo", "C3")]
    later = time.time() + presence.LIFETIME + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert seen_by(ann) == [] and not poll(ann, "").json["isKnown"]


def test_moving_the_cursor_keeps_no_removed_guest_in(ann, bo):
    greet(ann), greet(bo)
    assert greet(bo, "C1", moved="").status_code == 200
    assert [each["room"] for each in greet(ann).json["others"]] == ["C1"]
    tag = poll(bo, "").headers["ETag"]
    remove(ann, "Bo")
    assert [greet(bo, moved="").status_code, poll(bo, tag).status_code] == [403, 403]
    assert greet(ann).json["others"] == []


def test_a_page_is_told_whether_anyone_else_could_come(app, owner, ann):
    other = owner.make("Other")
    assert not greet(ann).json["mayHaveCompany"]
    invite(ann)
    assert [greet(tab).json["mayHaveCompany"] for tab in (ann, other)] == [True, False]
    Librarian(app).join(owner.key())
    assert greet(other).json["mayHaveCompany"]


def test_a_sets_version_follows_the_set_and_its_levels(app, owner, ann):
    tower = owner.start_set("Tower", ann)
    guest, _ = join(app, invite(tower))
    versions = []
    changes = lambda: tower.describe(title="Pit"), lambda: ann.type("A1", 1), tower.publish
    for change in *changes, lambda: owner.do("delete", ann.address), lambda: None:
        versions.append(guest.client.get(f"{tower.path}/live").json["version"])
        assert f'data-version="{versions[-1]}"' in tower.page
        change()
    assert len(set(versions)) == 5


def test_the_later_wins_and_the_other_is_told_what_was_replaced(ann, bo):
    ann.type("A1:B1", 5)
    ann.edit("describe", field="intro", text="Mind the gap")
    bo.edit("turn", how="transpose")
    bo.type("A1:A3", 7)
    bo.edit("describe", field="intro", text="Run")
    bo.edit("describe", field="author", text="Bo")
    assert news(ann) == [
        "Bo changed the grid with “Swap rows and columns”.",
        "Bo replaced your intro “Mind the gap”. Bo replaced your 5 in A1 and 5 in A2.",
    ]
    assert (ann.rooms[0][0], ann.state["intro"]) == (7, "Run")
    assert news(ann) == news(bo) == []


def test_an_edit_that_arrives_late_wins_and_it_is_the_other_who_is_told(ann, bo):
    ann.type("A1", 1)
    late = ann.numbered("fill", area="A1", text="12")
    bo.type("A1", 7)
    assert news(ann, late) == []
    assert news(bo) == ["Ann replaced your 7 in A1."]


def test_her_own_windows_are_told_of_a_clash_but_not_of_an_undo(ann):
    ann.type("A1", 1), ann.type("B1", 2)
    phone = ann.new_tab()
    phone.edit("undo")
    phone.type("A1", 3)
    assert news(ann) == ["An edit in your other window replaced your 1 in A1."]


def test_many_replaced_rooms_are_counted_and_a_long_absence_is_summed_up(ann, bo, monkeypatch):
    ann.type("A1:C3", 5)
    bo.type("A1:C3", 6)
    assert news(ann)[0].endswith("5 in B3 and 1 more room.")
    monkeypatch.setattr(news_module, "_MOST_MISSED", 1)
    bo.type("A1", 1), bo.type("A1", 2)
    assert "A lot has changed" in news(ann)[0]
