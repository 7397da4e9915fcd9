"""A small installation with rows in every table, and a check that all of it still opens."""

import json
import re
from dataclasses import replace

from tests.support.audience import Audience, words_on
from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.together import guest_on, guests_of, invite
from tests.support.workspace import Workspace
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.edits.deeds import IMPORT
from webapp.puzzle.level import EXAMPLE
from webapp.store.db.schema import draft_links
from webapp.store.publishing import takedown


def furnish(app):
    """Returns what its users know of it, as plain data that can be kept beside a database."""
    me, laptop = Librarian(app), Librarian(app)
    key = me.key()
    laptop.join(key)
    crypt, vault, spare = me.make("Crypt ☠"), laptop.make("Vault"), me.make("Spare")
    versions = [crypt.rooms]
    for area, text in ("A1", -1_000_000_000), ("B2", "#"), ("C1", 4):
        crypt.type(area, text)
        versions.append(crypt.rooms)
    crypt.edit("undo")
    vault.edit("describe", field="intro", text="Mind\nthe gap")
    seen = vault.state["revision"]
    vault.edit("turn", how="transpose")
    last_edit = vault.numbered("add", area="A1", text="10")
    vault.send(last_edit)
    _note_link(app, crypt)
    me.make_set("Tower", crypt, vault, intro="Welcome")
    working = me.start_set("Pit", vault, crypt)
    working.arrange(hold=working.items[0])
    audience = Audience.of_link(spare, names="on")
    audience.play("D", comment="Nice", name="Ann")
    me.do("delete", spare.address, link="keep")
    me.shelf()
    host = Librarian(app)
    hall = host.make("Hall")
    guest = guest_on(app, hall, "Bo")
    guest.type("A1", 5)
    hall.type("B1", 6)
    guest.client.post(f"{hall.address}/live?page=open&room=A1")
    old_key = host.key()
    host.client.post("/library/key/change")
    importer = Designer(Librarian(app).client).open("/")
    importer.edit(**replace_message(replace(EXAMPLE, title="Imported"), IMPORT))
    guest_on(app, importer, "").type("A1", 5)
    up, down = (_short_link(me.client, rooms) for rooms in ([[1, -2]], [[6, 6, 6]]))
    with app.extensions["database"].write() as connection:
        takedown.take_down(connection, down.removeprefix("/l/"))
    return {
        "cookie": me.client.get_cookie("dungeon_owner").value,
        "key": key,
        "crypt": {"address": crypt.address, "versions": versions},
        "vault": {"address": vault.address, "rooms": vault.rooms, "last_edit": last_edit},
        "set": "/s/" + re.search(r"/s/(?!starter)(\w+)", me.client.get("/sets").text)[1],
        "links": {"up": up, "down": down},
        "results": audience.results,
        "before_transpose": seen,
        "published": audience.link,
        "working_set": working.code,
        "together": {
            "address": hall.address,
            "invitation": invite(hall),
            "guest": guest.client.get_cookie("dungeon_owner").value,
            "keys": [old_key, host.key()],
        },
        "deeds": {
            "address": importer.address,
            "cookie": importer.client.get_cookie("dungeon_owner").value,
        },
    }


def check_whole(app, known):
    me, phone = Librarian(app), Librarian(app)
    me.client.set_cookie("dungeon_owner", known["cookie"])
    phone.join(known["key"])
    assert sorted(me.titles()) == sorted(phone.titles()) == ["Crypt ☠", "Vault"]
    assert me.titles(show="deleted") == ["Spare"]

    # Working sets came with schema 0006. An earlier set begins as what it had published.
    tower = Workspace(phone.client, known["set"].removeprefix("/s/"))
    assert tower.titles == ["Crypt ☠", "Vault"]
    if "working_set" in known:
        pit = Workspace(phone.client, known["working_set"])
        assert pit.titles == ["Vault", "Crypt ☠"] and "Held back" in pit.rows[0]

    crypt, versions = _open(me, known["crypt"]["address"]), known["crypt"]["versions"]
    assert crypt.rooms == versions[-2]
    assert "/p/s" in me.client.post("/share", data={"source": crypt.source}).text
    crypt.edit("redo")
    for rooms in reversed(versions):
        assert crypt.rooms == rooms
        crypt.edit("undo")

    vault = _open(me, known["vault"]["address"])
    vault.send(known["vault"]["last_edit"])
    assert vault.rooms == known["vault"]["rooms"]

    assert "Tower" in me.client.get(known["set"]).text
    assert "Vault" in me.client.get(known["set"] + "/2").text
    assert _open(me, known["links"]["up"]).rooms == [[1, -2]]
    assert me.client.get(known["links"]["down"]).status_code == 410

    # Notes and results came with schema 0003.
    if "results" in known:
        assert vault.state["intro"] == "Mind\nthe gap"
        assert "Welcome" in me.client.get(known["set"]).text
        results = words_on(phone.client, known["results"])
        assert all(text in results for text in ("1 won unaided", "died most often in A2", "Nice"))

    # Moves came with schema 0004.
    if "before_transpose" in known:
        vault.edit("fill", area="B1", text="77", seen=known["before_transpose"], follows=True)
        assert vault.rooms[1][0] == 77

    # Published links and single plays came with schema 0005.
    if "published" in known:
        assert "Spare" in me.client.get(known["published"]).text
        assert "Ann won unaided 2" in results

    # Guests and changed keys came with schema 0007.
    if together := known.get("together"):
        guest, newcomer, tablet = Librarian(app), Librarian(app), Librarian(app)
        guest.client.set_cookie("dungeon_owner", together["guest"])
        hall = _open(guest, together["address"])
        hall.edit("undo")
        assert hall.rooms[0] == [-2, 6, 3]
        assert newcomer.client.post(together["invitation"]).location == together["address"]
        assert [tablet.join(key).status_code for key in together["keys"]] == [422, 200]
        assert tablet.titles() == ["Hall"]

    # Deeds and guests' numbers came with schema 0008.
    if deeds := known.get("deeds"):
        owner = Librarian(app)
        owner.client.set_cookie("dungeon_owner", deeds["cookie"])
        owner.client.set_cookie("dungeon_language", "zh")
        assert [label for label, _ in owner.steps(deeds["address"])[:2]] == [
            "将 A1 设为 5",
            "导入关卡",
        ]
        imported = _open(owner, deeds["address"])
        assert list(guests_of(imported)) == ["协作者 1"]
        imported.edit(**replace_message(EXAMPLE, IMPORT))
        assert imported.state["title"] == ""


def _note_link(app, designer):
    """As Share did before schema 0005. It still lists such links."""
    dialog = designer.client.post("/share", data={"source": designer.source, "kind": "short"}).text
    link = {"draft_id": designer.address[3:], "code": re.search(r"/p/(\w+)", dialog)[1]}
    with app.extensions["database"].write() as connection:
        rest = {"digest": "", "short": True, "created_at": 1.0, "options": ""}
        connection.execute(draft_links.insert(), link | rest)


def _open(librarian, path):
    designer = Designer(librarian.client).open(path)
    # The stored pages have the very ids that this run's designers get.
    designer.page += "later"
    return designer


def _short_link(client, rooms):
    url = client.post("/api/v1/levels", data=json.dumps(rooms)).json["edit_url"]
    return url.removeprefix("http://localhost")
