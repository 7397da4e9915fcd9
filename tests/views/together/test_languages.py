"""Co-designers read one history, and each other's default names, in their own languages."""

from dataclasses import replace

import pytest

from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.together import change_team, guest_on, guests_of, invite, join, news
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.level import EXAMPLE


def in_chinese(user):
    user.client.set_cookie("dungeon_language", "zh")
    return user


def labels(librarian, address):
    return [label for label, _ in librarian.steps(address)]


@pytest.fixture
def owner(app):
    return in_chinese(Librarian(app))


def test_each_reads_the_same_steps_in_her_own_language(app, owner):
    ann = owner.make("Hall")
    guest, address = join(app, invite(ann))
    bo = Designer(guest.client).open(address)
    bo.edit("insert", axis="row", at=1, count=1)
    bo.edit("undo")
    assert news(ann) == ["协作者 1 修改了网格：“插入 1 行”。协作者 1 撤销了“插入 1 行”。"]
    ann.type("B1", 50)
    assert (ann.state["undo"]["label"], bo.state["redo"]["label"]) == (
        "将 B1 设为 50",
        "Insert a row",
    )
    assert labels(owner, address)[:3] == ["将 B1 设为 50", "撤销“插入 1 行”", "插入 1 行"]
    assert labels(guest, address)[:3] == ["Set B1 to 50", "Undo “Insert a row”", "Insert a row"]


def test_a_library_file_keeps_the_history_translatable(app, owner):
    writer = Librarian(app)
    tab = writer.make("Hall")
    tab.type("B1", "#")
    tab.edit("undo")
    owner.restore(writer.download())
    steps = ["撤销“将 B1 设为墙”", "将 B1 设为墙", "修改标题", "最初的版本"]
    assert labels(owner, owner.addresses()[0]) == steps


def test_a_refusal_that_is_sent_again_comes_in_the_language_of_the_day(app):
    tab = Librarian(app).make("Hall")
    edit = tab.numbered("fill", area="Z9", text="1")
    assert tab.send(edit)[0]["refused"] == "Z9 is outside the 3 × 3 grid"
    assert in_chinese(tab).send(edit)[0]["refused"] == "Z9 不在 3 × 3 的网格内"


def test_waiting_edits_of_an_earlier_release_apply_and_show(owner):
    def send(level, label):
        tab.edit("replace", level=replace_message(level)["level"], label=label)

    tab = Designer(owner.client).open("/")
    send(replace(EXAMPLE, title="First"), "Import a level")
    send(EXAMPLE, "Import a level")
    assert tab.state["title"] == ""
    send(replace(EXAMPLE, title="Third"), "Generate a level")
    assert labels(owner, tab.address)[:2] == ["Generate a level", "导入关卡"]


def test_default_names_are_in_the_readers_language(app, owner):
    ann = owner.make("Hall")
    guest, address = join(app, invite(ann, name=""))
    for client in owner.client, guest.client:
        client.post(f"{address}/live?page=open")

    def others(client):
        return [each["name"] for each in client.get(f"{address}/live?page=open").json["others"]]

    assert (others(owner.client), others(guest.client)) == (["协作者 1"], ["The owner"])
    assert others(in_chinese(guest).client) == ["所有者"]


def test_a_name_that_looks_like_a_default_is_her_own(app, owner):
    ann = owner.make("Hall")
    bo = guest_on(app, ann, "Guest star")
    assert list(guests_of(ann)) == ["Guest star"]
    assert 'value="Guest star"' in bo.client.get(invite(Librarian(app).make("Keep"))).text
    change_team(bo, "rename", name="Guest 7")
    assert list(guests_of(ann)) == ["Guest 7"]


def test_news_and_undo_notices_in_chinese(app, owner):
    ann = owner.make("Hall")
    bo = guest_on(app, ann, "Bo")
    ann.type("A1:B1", 5)
    bo.send()
    bo.type("A1", 6)
    assert news(ann) == ["Bo 覆盖了你填写的“5”（A1）。"]
    assert ann.edit("undo")[0]["notices"] == ["撤销时跳过了其他人改过的内容：A1。"]
