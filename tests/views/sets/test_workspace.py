import random
import re

import pytest

from tests.support.designer import Designer
from tests.support.levels import FIENDISH, GENTLE
from tests.support.librarian import Librarian, stored_rows
from tests.support.routes import path_of
from tests.support.workspace import Workspace, words
from webapp.store.publishing import publications


def test_a_set_is_saved_and_listed_before_players_can_open_it(app, me, tower):
    phone = Librarian(app)
    phone.join(me.key())
    assert Workspace(phone.client, tower.code).titles == ["Gate", "Hall", "Roof"]
    assert re.search("Tower 3 levels .* Not published yet", words(phone.client.get("/sets").text))
    for ending in "", "/1", "/print", "/offline", "/qr.svg", "/preview.png":
        assert me.client.get(tower.link + ending).status_code == 404
    me.client.post(f"/results/{tower.code}", data={"action": "publish"})
    assert me.client.get(tower.link).status_code == 404
    assert "Tower" not in me.client.get("/results").text


def test_one_form_makes_one_set_and_the_next_has_its_author(me):
    form = {"title": "Tower", "author": "Ada", "form_id": "same"}
    assert len({me.client.post("/sets/new", data=form).location for _ in "ab"}) == 1
    assert 'value="Ada"' in me.client.get("/sets/new").text


def test_the_limit_on_sets_counts_unpublished_ones(me, empty, monkeypatch):
    monkeypatch.setattr(publications, "MAX_SETS", 1)
    assert "at most 1 sets" in me.client.post("/sets/new").text
    empty.describe(title="Still mine to change")


def test_removing_can_be_undone_in_place_and_twice_is_once(tower):
    gate, hall, roof = tower.items
    assert "Removed “Hall”. It is still on your Levels page." in tower.arrange(remove=hall)
    undo = tower.reply
    tower.arrange(remove=hall)
    tower.arrange(order=[roof, gate])
    tower.reply = undo
    tower.undo()
    assert tower.titles == ["Roof", "Hall", "Gate"]


def test_an_order_from_an_older_page_loses_no_level(me, tower):
    gate, hall, roof = tower.items
    tower.do("tick", draft=me.make("Moat").address[3:], level="on")
    tower.arrange(remove=hall)
    tower.arrange(order=[roof, hall, "unknown", gate, roof])
    assert tower.titles == ["Roof", "Gate", "Moat"]


def test_a_title_is_changed_in_place_as_an_edit_of_the_level(tower, tabs):
    tower.do("retitle", item=tower.items[0], title='"><b>Door')
    assert tower.titles[0] == '"><b>Door' and "<b>Door" not in tower.page
    tabs[0].new_tab().edit("undo")
    assert tower.titles[0] == "Gate"
    assert "the limit is 100" in tower.refusal("retitle", item=tower.items[0], title="x" * 101)


def test_sorting_by_difficulty_can_be_undone(empty):
    empty.add_file(str([FIENDISH, [[1, 2]], GENTLE]).encode())
    empty.do("sort")
    assert [row.split()[3] for row in empty.rows] == ["Obvious", "Gentle", "Fiendish"]
    empty.undo()
    assert empty.titles == ["Pit 1", "Pit 2", "Pit 3"]


def test_rows_warn(me):
    blank, twin, shut, secret = (me.make(name, "/new") for name in "abcd")
    shut.type("A2:E2", "#")
    secret.type("A1", -3)
    me.client.post("/share/publish", data={"source": secret.source, "keep": "on"})
    workspace = me.start_set("Tower", blank, twin, shut, secret)
    warnings = "Several winning", "Same rooms as level 1", "No route", "keeps the answer back"
    assert all(warning in row for warning, row in zip(warnings, workspace.rows, strict=True))
    assert "Level 3: “c” has no route" in workspace.refusal("publish")
    workspace.describe(keep="on")
    assert "keeps the answer back" not in workspace.rows[3]


def test_ticks_add_and_remove_and_the_list_shows_only_her_kept_levels(app, me, tabs, empty):
    me.do("delete", tabs[2].address)
    hers = Librarian(app).make("Hers").address[3:]
    for tab in tabs[1], tabs[0], tabs[1]:
        empty.do("tick", draft=tab.address[3:], level="on")
    empty.do("tick", draft=tabs[0].address[3:])
    found = me.client.get(f"/sets/drafts?set={empty.code}").text
    assert re.findall(r'aria-label="(\w+)"\s+(checked)?', found) == [
        ("Hall", "checked"),
        ("Gate", ""),
    ]
    assert "not in your library" in empty.refusal("tick", draft=hers, level="on")
    assert "was deleted" in empty.refusal("tick", draft=tabs[2].address[3:], level="on")
    assert empty.titles == ["Hall"]


def test_nothing_takes_a_set_past_fifty_levels(me, empty):
    empty.add_file(str([[[-number]] for number in range(50)]).encode())
    empty.arrange(remove=(first := empty.items[0]))
    empty.do("tick", draft=me.make("Last").address[3:], level="on")
    for refusal in (
        empty.refusal("arrange", put_back=first),
        empty.refusal("tick", draft=me.make("More").address[3:], level="on"),
        empty.refusal("import", text="[[5, 5]]"),
        empty.begin_generating(1).text,
    ):
        assert "at most 50 levels, and that would make 51" in refusal
    assert len(empty.items) == 50


def test_a_deleted_level_is_left_out_until_it_is_brought_back(me, tower, tabs):
    me.do("delete", tabs[1].address)
    tower.publish()
    assert "Players will not get this level" in tower.rows[1] and tower.players_titles == [
        "Gate",
        "Roof",
    ]
    assert me.do("undelete", tabs[1].address, from_set=tower.code).request.path == tower.path
    assert "“Hall” is added as level 2" in tower.publish()


def test_the_editor_names_the_set_and_steps_to_its_neighbours(app, me, tower, tabs):
    other = me.start_set("Keep", tabs[2], tabs[1])

    def bearings(client, path):
        found = re.search(
            r'<nav class="bearings" aria-label="Set".*?</nav>', client.get(path).text, re.S
        )
        return found and (words(found[0]), re.findall(r'href="(/d/\w+)', found[0]))

    text, steps = bearings(me.client, f"{tabs[1].address}?set={tower.code}")
    assert text.startswith("Level 2 of 3 in Tower") and "Also in Keep" in text
    assert steps == [tabs[0].address, tabs[2].address]
    assert bearings(me.client, tabs[1].address)[1] == other.addresses[:1]
    assert bearings(app.test_client(), f"{tabs[1].address}?set={tower.code}") is None


def test_a_playtest_is_what_players_would_get_and_counts_nowhere(app, me, tower):
    tower.describe(ask="health", collect="on", intro="Come in")
    tower.arrange(hold=tower.items[1])
    before = stored_rows(app)
    assert "Come in" in me.client.get(f"{tower.path}/play").text
    first, second = (me.client.get(f"{tower.path}/play/{number}").text for number in (1, 2))
    assert re.search(f'href="{tower.path}/play/2"[^>]*>Next level', first)
    assert "Roof" in second and "data-asks" in second and "/plays/" not in second
    assert stored_rows(app) == before


def test_a_second_click_on_delete_is_no_error_and_the_levels_stay(me, tower):
    tower.publish()
    for path in f"{tower.path}/remove", f"{tower.path}/remove", f"/results/{tower.code}/remove":
        assert me.client.post(path, follow_redirects=True).status_code == 200
    assert me.client.get(tower.link).status_code == me.client.get(tower.path).status_code == 404
    assert len(me.titles()) == 3


def test_no_route_of_a_set_is_open_to_a_stranger(app, tower):
    tower.publish()
    stranger = Librarian(app)
    draft = stranger.make("Mine").address[3:]
    form = {"item": tower.items[0], "remove": tower.items[0], "field": "title", "title": "Mine"}
    form |= {"action": "withdraw", "draft": draft, "level": f"draft:{draft}", "text": "1 2"}
    before = stored_rows(app, "summaries")
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/sets/<code>")]
    assert len(rules) > 15
    for rule in rules:
        path = path_of(rule, {"code": tower.code, "number": "1"})
        for method in rule.methods & {"GET", "POST"}:
            assert stranger.client.open(path, method=method, data=form).status_code == 404, rule
    assert stranger.client.get(f"/sets/drafts?set={tower.code}").status_code == 404
    assert stranger.client.post("/sets/chosen", data=form | {"set": tower.code}).status_code == 404
    assert stored_rows(app, "summaries") == before


@pytest.mark.parametrize("seed", range(3))
def test_random_work_gives_players_what_a_plain_model_says(me, seed):
    """A level is its title, which holds its address and the value of its one room."""
    dice, workspace = random.Random(seed), me.start_set("Tower")
    order, held, values, players, links = [], set(), {}, {}, {}
    tabs = {name: me.make(name, "/new?rows=1&columns=1") for name in "abcde"}
    for turn, tab in enumerate(tabs.values(), 100):
        tab.type("A1", -turn)
        values[tab.state["title"]] = turn
    for turn in range(60):
        name, act = dice.choice("abcde"), dice.randrange(6)
        items = dict(zip(order, workspace.items, strict=True))
        if act == 0:
            tabs[name].type("A1", -turn)
            values[name] = turn
        elif name not in order:
            workspace.do("tick", draft=tabs[name].address[3:], level="on")
            order.append(name)
        elif act == 1:
            workspace.arrange(remove=items[name])
            order.remove(name)
        elif act == 2:
            workspace.arrange(**{"release" if name in held else "hold": items[name]})
            held ^= {name}
        elif act == 3:
            dice.shuffle(order)
            workspace.arrange(order=[items[each] for each in order])
        elif wanted := {
            each: (players if each in held else values)[each]
            for each in order
            if each in players or each not in held
        }:
            is_same = list(wanted.items()) == list(players.items())
            assert (workspace.standing == "Published") == is_same
            workspace.publish()
            players, page = wanted, me.client.get(workspace.link).text.partition('"entries"')[2]
            assert workspace.players_titles == list(players)
            for each, link in zip(players, re.findall(r'href="(/s/\w+/\d+)', page), strict=True):
                assert links.setdefault(each, link) == link
                assert f'id="min-health">{players[each] + 1}<' in me.client.get(link).text
    assert players and Designer(me.client).open(workspace.addresses[0]).state["title"] == order[0]
