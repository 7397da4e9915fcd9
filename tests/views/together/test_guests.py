import gzip
import logging
import re

import pytest

from tests.support.audience import Audience, words_on
from tests.support.designer import Designer
from tests.support.librarian import Librarian, stored_rows
from tests.support.together import change_team, guest_on, guests_of, invite, join, remove
from tests.support.workspace import words
from webapp.store.together import teams


def export(page):
    return page.client.get("/export/json", query_string={"source": page.source})


def test_a_guest_edits_the_very_same_level_and_finds_it_marked_in_her_library(app, owner, ann):
    owner.make("Private")
    guest, address = join(app, invite(ann), "Bo")
    assert address == ann.address
    Designer(guest.client).open(address).type("A1", 9)
    assert ann.new_tab().rooms[0][0] == 9
    assert guest.titles() == ["Crypt"] and "Shared with you" in guest.shelf()
    assert "Shared with 1 guest" in owner.shelf()
    phone = Librarian(app)
    phone.join(guest.key())
    assert phone.addresses() == [address] and list(guests_of(ann)) == ["Bo"]


def test_opening_an_invitation_changes_nothing_and_shows_nothing_of_the_level(app, ann):
    invitation = invite(ann)
    before, page = stored_rows(app), app.test_client().get(invitation)
    assert stored_rows(app) == before
    assert "Ann invites you" in words(page.text) and "noindex" in page.text
    assert not any(text in page.text for text in ("Crypt", "og:", invitation, ann.address))
    assert page.headers["Referrer-Policy"] == "strict-origin"


def test_inviting_and_joining_twice_change_nothing_more(app, ann):
    invitation = invite(ann)
    guest, _ = join(app, invitation)
    assert invite(ann) == invitation
    for client in guest.client, ann.client:
        assert client.post(invitation, data={"name": "Again"}).location == ann.address
    join(app, invitation, "<b>Cy</b>")
    assert list(guests_of(ann)) == ["Guest 1", "<b>Cy</b>"]


def test_to_invite_to_an_unsaved_level_makes_it_a_draft(app, owner):
    _, address = join(app, invite(Designer(owner.client).open("/")))
    assert owner.addresses() == [address]


def test_an_ended_invitation_lets_nobody_in_and_keeps_those_who_came(app, ann, bo):
    old = invite(ann)
    change_team(ann, "end")
    assert [Librarian(app).client.open(old, method=way).status_code for way in ("GET", "POST")] == [
        410,
        410,
    ]
    assert bo.type("A1", 9) == [] and bo.address == ann.address
    assert invite(ann) != old


def test_a_name_that_is_too_long_and_a_guest_too_many_are_refused(app, ann, bo, monkeypatch):
    refused = Librarian(app).client.post(invite(ann), data={"name": "x" * 41})
    assert (
        refused.status_code == 422
        and "the limit is 40" in refused.text
        and "x" * 41 in refused.text
    )
    monkeypatch.setattr(teams, "MAX_GUESTS", 1)
    assert Librarian(app).client.post(invite(ann)).status_code == 413


def test_a_removed_guest_needs_a_new_invitation_and_one_who_left_does_not(app, ann, bo):
    invitation = invite(ann)
    assert bo.client.post(f"{bo.address}/leave").status_code == 303
    assert guests_of(ann) == {} and bo.client.get(bo.address).status_code == 403
    assert bo.client.post(invitation, data={"name": "Bo"}).status_code == 303
    remove(ann, "Bo")
    assert bo.client.post(invitation).status_code == 403
    change_team(ann, "end")
    assert bo.client.post(invite(ann)).status_code == 303


@pytest.mark.parametrize("loss", ["removed", "deleted"])
def test_unsent_edits_of_a_guest_who_lost_her_place_make_a_copy_of_what_she_saw(
    owner, ann, bo, loss
):
    bo.type("A1", 1)
    unsent = [bo.numbered("fill", area=area, text="7") for area in ("B1", "C1")]
    ann.type("A2", 99)
    if loss == "removed":
        remove(ann, "Bo")
    else:
        owner.do("delete", ann.address)
    reloaded = Designer(bo.client).open(f"{ann.address}?source={bo.source}")
    assert reloaded.rooms == bo.rooms and reloaded.address is None
    bo.post(*unsent)
    assert bo.send(*unsent) == []
    assert bo.rooms[:2] == [[1, 7, 7], [-5, -10, 1]]
    assert bo.address != ann.address and bo.state["isCopy"]
    assert bo.client.get("/library").text.count('<h2 id="name-') == 1
    assert owner.titles() == (["Crypt"] if loss == "removed" else [])


def test_an_edit_begun_before_a_move_finds_its_room_in_her_copy(ann, bo):
    begun = bo.numbered("fill", area="A1", text="7", follows=True)
    ann.edit("insert", axis="row", at=0, count=1)
    bo.send()
    remove(ann, "Bo")
    assert bo.send(begun) == [] and bo.rooms[:2] == [[0, 0, 0], [7, -3, 3]]
    bo.edit("undo")
    assert bo.state["undo"] is None and bo.rooms[1][0] == -2
    assert bo.client.get(f"{bo.address}/history").status_code == 200


def test_a_visitors_copy_gets_none_of_the_history(app, ann, bo):
    ann.edit("insert", axis="row", at=0, count=1)
    visitor = Designer(app.test_client()).open(ann.address)
    remove(ann, "Bo")
    [outcome] = visitor.edit("fill", area="A1", text="7", seen=1, follows=True)
    assert (
        outcome["conflict"]
        and visitor.client.get(f"{visitor.address}/history?at=1").status_code == 410
    )


def test_a_guest_cannot_use_up_the_numbers_of_the_owners_page(ann, bo):
    bo.post(bo.numbered("fill", area="A1", text="1", page=ann.page, number=1000))
    assert ann.type("B1", 9) == [] and ann.rooms[0][1] == 9


def test_nothing_that_a_removed_guest_holds_reads_the_later_level(app, ann, bo):
    stranger = app.test_client()
    assert stranger.get(ann.address).status_code == 200
    bo.client.post(f"{bo.address}/live?page=open")
    remove(ann, "Bo")
    ann.type("A1", 99)
    for client in bo.client, stranger:
        assert client.get(ann.address).status_code == 403
        assert client.get(f"{ann.address}/live?page=open").status_code in (403, 404)
    assert "99" not in export(bo).text
    bo.send(since=0, told=0)
    assert bo.rooms[0][0] == -2 and bo.address is None and bo.state["news"] == []


def test_no_source_but_the_owners_opens_a_deleted_level(app, owner, ann, bo):
    visitor = Designer(app.test_client()).open(ann.address)
    owner.do("delete", ann.address)
    assert [export(page).status_code for page in (ann, bo, visitor)] == [200, 410, 410]
    assert visitor.post().status_code == 410
    assert visitor.post(visitor.numbered("fill", area="A1", text="1")).status_code == 410
    assert app.test_client().get(invite_path(app)).status_code == 410
    owner.do("undelete", ann.address)
    assert bo.type("A1", 5) == [] and bo.address == ann.address


def invite_path(app):
    [team] = stored_rows(app)["teams"]
    return f"/join/{team.invitation}"


def test_a_guest_takes_a_copy_that_is_her_own(ann, bo):
    taken = [bo.client.post(f"{bo.address}/copy", data={"form_id": "one"}) for _ in range(2)]
    assert taken[0].location == taken[1].location != ann.address
    copy = Designer(bo.client).open(taken[0].location)
    copy.type("A1", 9)
    assert copy.state["title"] == "Crypt (copy)" and ann.new_tab().rooms[0][0] == -2


def test_a_guest_sees_no_link_results_or_other_set_and_her_plays_do_not_count(app, owner, ann, bo):
    audience = Audience.of_link(ann)
    owner.make_set("Secret set", ann)
    pages = (
        bo.new_tab().html,
        bo.client.get("/library").text,
        bo.client.post("/share", data={"source": bo.source}).text,
    )
    for text in pages:
        assert not any(
            each in text for each in (audience.code, "Secret set", "Published", "/join/")
        )
    seen = words_on(bo.client, audience.link)
    assert "Your own play is not counted" in seen and "See the results" not in seen
    assert bo.client.post(f"/plays/{audience.version}", json={}).json == {"hasComment": False}


def test_invitations_and_guests_stay_out_of_logs_and_library_files(app, owner, ann, caplog):
    guest_on(app, ann, "Bodkin").type("A1", 9)
    invitation = invite(ann)
    saved = gzip.decompress(owner.download()).decode()
    assert invitation.removeprefix("/join/") not in saved and "Bodkin" not in saved
    with caplog.at_level(logging.WARNING):
        app.logger.warning("GET %s and %s", invitation, invitation[:16])
    assert caplog.messages == ["GET /join/... and /join/..."]


def test_the_history_says_who_made_each_step(owner, ann, bo):
    bo.edit("fill", area="A1", text="1")
    ann.type("B1", 6)
    bo.edit("fill", area="A1", text="12", joins=1)
    change_team(bo, "rename", name="Bob")
    bo.edit("undo")
    told = [words_on(each.client, f"{ann.address}/history") for each in (ann, bo)]
    assert all(
        each in told[0] for each in ("to 12” Bob ·", "Set A1 to 12 Bo ·", "Set B1 to 6 You ·")
    )
    assert all(each in told[1] for each in ("Set A1 to 12 You ·", "Set B1 to 6 Ann ·"))
    assert "This step changed the outlined room" in words_on(
        ann.client, f"{ann.address}/history?at=4"
    )
    assert [revision for _, revision in owner.steps(ann.address)] == [5, 4, 3, 1, 0]


def test_a_name_is_offered_again(app, owner, ann, bo):
    other = owner.make("Vault")
    invitation = re.search(r"/join/\w+", change_team(other, "invite", author="A. N. Other").text)[0]
    page = bo.client.get(invitation).text
    assert "Ann invites you" in words(page) and 'value="Bo"' in page
