import re

import pytest

from tests.support.audience import Audience
from tests.support.librarian import Librarian
from tests.support.workspace import Workspace, hidden_fields, words
from webapp import store
from webapp.puzzle.edits import Describe
from webapp.settings import Settings
from webapp.store.access import OWNER
from webapp.store.db.schema import drafts
from webapp.store.sets import publishing

RESET = "Players’ progress will reset"


@pytest.fixture
def tower(tower):
    tower.describe(collect="on")
    assert tower.publish() == ""
    return tower


def healths(workspace, *numbers):
    pages = (workspace.client.get(f"{workspace.link}/{number}").text for number in numbers)
    return [int(re.search(r'id="min-health">(\d+)', page)[1]) for page in pages]


def test_every_change_is_listed_before_it_reaches_players(me, tower, tabs):
    gate, hall, roof = tower.items
    tabs[0].type("A1", -99)
    tabs[1].edit("describe", field="intro", text="Half writ")
    tower.do("retitle", item=hall, title="Stair")
    tower.arrange(remove=roof, order=[hall, gate])
    tower.do("tick", draft=me.make("Moat").address[3:], level="on")
    tower.describe(title="Keep", keep="on")
    assert ["Unpublished changes" in row for row in tower.rows] == [True, True, False]
    told = tower.do("publish")
    for change in (
        "title becomes “Keep”",
        "“Keep the answer back” is turned on",
        "“Stair” has changes to its title and intro. It used to be called “Hall”.",
        "“Gate” has changes to its rooms.",
        "A new level, “Moat”, replaces level 3, “Roof”",
        "The order of the levels changes",
        f"{RESET} on “Gate”.",
    ):
        assert change in told
    assert tower.players_titles == ["Gate", "Hall", "Roof"]
    tower.publish()
    assert (tower.players_titles, tower.standing) == (["Stair", "Gate", "Moat"], "Published")
    assert healths(tower, 1, 2, 4) == [104, 25, 7]


def test_only_other_rooms_or_another_question_warn_of_a_reset(tower, tabs):
    tabs[0].edit("describe", field="intro", text="Hello")
    assert RESET not in (told := tower.publish()) and "its intro." in told
    tower.describe(ask="health")
    assert f"{RESET} on every level" in tower.publish()


def test_a_list_that_is_out_of_date_publishes_nothing(tower, tabs):
    tower.describe(title="Keep")
    tower.do("publish")
    form = hidden_fields(tower.reply)
    tabs[0].type("A1", -99)
    assert "Nothing was published" in tower.do("publish", **form) and healths(tower, 1) == [15]
    form = hidden_fields(tower.reply)
    assert all("Published." in tower.do("publish", **form) for _ in "ab")


def test_a_level_that_is_held_back_stays_held_back(me, tower, tabs):
    tabs[0].type("A1", -99)
    tower.do("tick", draft=me.make("Moat").address[3:], level="on")
    tower.arrange(hold=(held := tower.items[::3]))
    assert tower.standing == "Published"
    for health in 50, 60:
        tabs[1].type("A1", 5 - health)
        assert "held back, so they are not published now: “Gate” and “Moat”." in tower.publish()
        assert healths(tower, 1, 2) == [15, health] and "Moat" not in tower.players_titles
    tower.arrange(release=held)
    tower.publish()
    assert healths(tower, 1, 4) == [104, 7]


def test_a_published_level_outlives_its_draft_and_opens_again(app, me, tower):
    with app.extensions["database"].write() as connection:
        connection.execute(drafts.delete())
    tower.arrange(order=tower.items[::-1])
    tower.publish()
    assert tower.players_titles == tower.titles == ["Roof", "Hall", "Gate"]
    opened = me.client.post(re.search(r'action="(/results/\w+/\w+/edit)', tower.page)[1])
    assert [opened.location] == [f"{each}?set={tower.code}" for each in tower.addresses]
    assert tower.standing == "Published"


def test_rows_cards_and_lists_show_how_players_fared(app, me, tower):
    Audience(app, f"{tower.link}/2").play(health=25)
    assert ["1 person played" in row for row in tower.rows] == [False, True, False]
    for path in "/sets", "/results":
        assert "1 play" in words(me.client.get(path).text)
    assert "Published 1 play In Tower" in words(me.shelf(search="hall"))
    assert me.client.get(f"/results/{tower.code}").text.count("Open in the editor") == 3


def test_to_stop_collecting_is_not_undone_by_the_next_publishing(me, tower):
    me.client.post(f"/results/{tower.code}", data={"action": "stop"})
    assert tower.standing == "Published"


def test_the_list_of_sets_warns_of_links_that_others_cannot_reach(me, tower):
    assert "your own computer" in me.client.get("/sets").text
    tower.do("withdraw")
    assert "your own computer" not in me.client.get("/sets").text


def test_withdraw_and_publish_again(me, tower, tabs):
    tower.do("withdraw")
    assert (tower.standing, me.client.get(tower.link).status_code) == ("Withdrawn", 410)
    tabs[0].type("A1", -99)
    assert "its rooms" in tower.publish() and healths(tower, 1) == [104]


def test_players_need_a_title_and_a_level(me, tower):
    assert "The set is empty" in me.start_set("Pit").refusal("publish")
    nameless = me.start_set("", me.make("Moat"))
    assert "Give the set a title" in nameless.refusal("publish")
    nameless.describe(title="Pit")
    nameless.arrange(hold=nameless.items)
    assert "Every level is held back" in nameless.refusal("publish")


def test_an_edit_that_arrives_while_it_publishes_is_not_published(tower, tabs, monkeypatch):
    tower.do("retitle", item=tower.items[0], title="Door")
    tower.do("publish")
    form, real = hidden_fields(tower.reply), publishing.offers

    def offers(connection, plan):
        draft = store.drafts.get(connection, tabs[0].address[3:], lock=True)
        store.library.edit(connection, draft, OWNER, Describe("intro", "Unseen"), Settings(""))
        return real(connection, plan)

    monkeypatch.setattr(publishing, "offers", offers)
    assert "edited just now" in tower.refusal("publish", **form)
    assert tower.players_titles[0] == "Gate"


def test_a_level_that_is_held_from_the_start_uses_up_no_address(me, tabs):
    pit = me.start_set("Pit", *tabs)
    pit.arrange(hold=pit.items[0])
    pit.publish()
    assert healths(pit, 1, 2) == [25, 35]


def sets_of(librarian):
    page = librarian.client.get("/sets").text
    found = re.findall(r'id="title-(\w+)".*?<bdi>(.*?)</bdi>', page, re.DOTALL)
    assert len(found) == len({title for _, title in found})
    return {title: Workspace(librarian.client, code) for code, title in found}


def test_a_library_file_carries_the_working_state_and_the_later_one_stands(app, me, tower, tabs):
    older = me.download()
    tabs[0].type("A1", -99)
    gate, hall, roof = tower.items
    tower.arrange(hold=gate, order=[roof, gate], remove=hall)
    tower.describe(intro="Soon")
    for files in [older, me.download()], [me.download(), older]:
        far = Librarian(app)
        for file in files * 2:
            assert far.restore(file).status_code == 200
        [copy] = sets_of(far).values()
        assert copy.rows == tower.rows and copy.titles == ["Roof", "Gate"] and "Soon" in copy.page
        assert copy.players_titles == ["Gate", "Hall", "Roof"]


@pytest.mark.parametrize("is_published_there", [False, True])
def test_a_restore_overwrites_no_unpublished_work(app, me, tower, is_published_there):
    far = Librarian(app)
    far.restore(me.download())
    tower.arrange(hold=tower.items[0], remove=tower.items[2])
    there = sets_of(far)["Tower"]
    there.describe(author="Bea")
    if is_published_there:
        there.publish()
    for _ in range(2):
        me.restore(far.download())
    assert tower.titles == ["Gate", "Hall"] and "Held back" in tower.rows[0]
    if is_published_there:
        assert "Bea" in me.client.get(tower.link).text and len(sets_of(me)) == 1
    else:
        beside = sets_of(me)["Tower (from a file)"]
        assert (beside.titles, beside.standing) == (["Gate", "Hall", "Roof"], "Not published yet")


def test_a_library_file_carries_a_set_that_was_never_published(app, me, tabs):
    pit, far = me.start_set("Pit", tabs[1]), Librarian(app)
    far.restore(me.download())
    copy = sets_of(far)["Pit"]
    assert copy.titles == ["Hall"] and far.client.get(copy.link).status_code == 404
    pit.publish()
    far.restore(me.download())
    assert (copy.standing, copy.players_titles) == ("Published", ["Hall"])
