import re

import pytest

from tests.support.audience import Audience
from tests.support.librarian import Librarian
from tests.support.workspace import Workspace, hidden_fields, words
from webapp.store.db.schema import drafts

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
    tower.do("retitle", item=hall, title="Stair")
    tower.arrange(remove=roof, order=[hall, gate])
    tower.do("tick", draft=me.make("Moat").address[3:], level="on")
    tower.describe(title="Keep", keep="on")
    assert ["Unpublished changes" in row for row in tower.rows] == [True, True, False]
    told = tower.do("publish")
    for change in (
        "title becomes “Keep”",
        "“Keep the answer back” is turned on",
        "“Stair” is the new title of “Hall”",
        "“Gate” has other rooms",
        "“Moat” is added, as level 3",
        "level 3, “Roof”, is taken out",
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
    assert RESET not in (told := tower.publish()) and "other notes" in told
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
        assert "Held back, and not published: “Gate”, “Moat”." in tower.publish()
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
    assert ["1 began" in row for row in tower.rows] == [False, True, False]
    for path in "/sets", "/results":
        assert "1 play" in words(me.client.get(path).text)
    assert "Published 1 play In Tower" in words(me.shelf(search="hall"))
    assert me.client.get(f"/results/{tower.code}").text.count("Open in the editor") == 3


def test_to_stop_collecting_is_not_undone_by_the_next_publishing(me, tower):
    me.client.post(f"/results/{tower.code}", data={"action": "stop"})
    assert tower.standing == "Published"


def test_withdraw_and_publish_again(me, tower, tabs):
    tower.do("withdraw")
    assert (tower.standing, me.client.get(tower.link).status_code) == ("Withdrawn", 410)
    tabs[0].type("A1", -99)
    assert "other rooms" in tower.publish() and healths(tower, 1) == [104]


def test_players_need_a_title_and_a_level(me, tower):
    assert "The set is empty" in me.start_set("Pit").refusal("publish")
    nameless = me.start_set("", me.make("Moat"))
    assert "Give the set a title" in nameless.refusal("publish")
    nameless.describe(title="Pit")
    nameless.arrange(hold=nameless.items)
    assert "Every level is held back" in nameless.refusal("publish")


def restored(librarian):
    return Workspace(
        librarian.client, re.search(r'id="set-(\w+)', librarian.client.get("/sets").text)[1]
    )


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
        copy = restored(far)
        assert copy.rows == tower.rows and copy.titles == ["Roof", "Gate"] and "Soon" in copy.page
        assert copy.players_titles == ["Gate", "Hall", "Roof"]


def test_a_library_file_carries_a_set_that_was_never_published(app, me, tabs):
    pit, far = me.start_set("Pit", tabs[1]), Librarian(app)
    far.restore(me.download())
    copy = restored(far)
    assert copy.titles == ["Hall"] and far.client.get(copy.link).status_code == 404
    pit.publish()
    far.restore(me.download())
    assert (copy.standing, copy.players_titles) == ("Published", ["Hall"])
