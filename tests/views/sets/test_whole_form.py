"""A set as one form, as programs publish it and as earlier releases left it in browsers."""

import re

import pytest

from tests.support.designer import Designer
from tests.support.workspace import Workspace, words
from webapp.store.db.schema import publications, shared_levels, versions
from webapp.store.names import derived_name


def draft(client, title, first_room=-1):
    designer = Designer(client).open("/")
    designer.type("A1", first_room)
    designer.edit("describe", field="title", text=title)
    return designer


def draft_id(designer):
    return designer.address.removeprefix("/d/")


def pick(designer):
    return f"draft:{draft_id(designer)}"


def publish(client, *picks, path="/sets", **fields):
    return client.post(path, data={"title": "Tower", "level": list(picks), **fields})


def code_of(response):
    assert response.status_code == 303, response.text
    return response.location.partition("published=")[2]


def health(client, path):
    return int(re.search(r'id="min-health">(\d+)', client.get(path).text)[1])


@pytest.fixture
def levels(client):
    return [draft(client, title, -10 * n) for n, title in enumerate(["Gate", "Hall", "Roof"], 1)]


@pytest.fixture
def code(client, levels):
    return code_of(publish(client, *map(pick, levels)))


@pytest.fixture
def stranger(app):
    return app.test_client()


def test_anyone_plays_the_levels_in_order(stranger, code):
    assert [health(stranger, f"/s/{code}/{number}") for number in (1, 2, 3)] == [15, 25, 35]
    assert re.search(f'href="/s/{code}/2"[^>]*>Next level', stranger.get(f"/s/{code}/1").text)
    assert "Next level" not in stranger.get(f"/s/{code}/3").text


def test_edits_reach_players_only_with_a_correction(client, stranger, levels, code):
    levels[0].type("A1", -99)
    assert health(stranger, f"/s/{code}/1") == 15
    assert code_of(publish(client, *map(pick, levels), path=f"/sets/{code}")) == code
    assert health(stranger, f"/s/{code}/1") == 104


def test_a_refused_correction_changes_nothing(client, levels, code):
    before = client.get(f"/s/{code}").text
    response = publish(client, pick(levels[2]), "draft:gone", path=f"/sets/{code}", title="New")
    assert response.status_code == 422
    assert client.get(f"/s/{code}").text == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " \0"}, "Give the set a title"),
        ({"title": "x" * 101}, "the limit is 100"),
        ({"level": []}, "at least one level"),
        ({"level": ["\0"]}, "no such level"),
        ({"level": ["draft:\0"]}, "no such level"),
    ],
)
def test_bad_input_is_named_and_leaves_no_set(app, client, levels, fields, cause):
    response = publish(client, pick(levels[0]), **fields)
    assert response.status_code == 422 and cause in response.text
    with app.extensions["database"].read() as connection:
        assert connection.execute(publications.select()).all() == []


def test_publishing_one_form_twice_makes_one_set(client, levels):
    codes = {code_of(publish(client, pick(levels[0]), form_id="same")) for _ in range(2)}
    assert len(codes) == client.get("/sets").text.count("<article") == 1


def test_a_stranger_can_neither_see_nor_change_the_owners_side(stranger, code):
    own = pick(draft(stranger, "Mine"))
    before = stranger.get(f"/s/{code}").text
    assert stranger.get(f"/sets/{code}").status_code == 404
    assert publish(stranger, own, path=f"/sets/{code}").status_code == 404
    assert stranger.post(f"/sets/{code}/remove").status_code == 404
    assert stranger.get(f"/s/{code}").text == before
    for path in "/sets", "/sets/new", "/sets/drafts", "/sets/drafts?search=a":
        page = stranger.get(path).text
        assert code not in page and "Gate" not in page


def test_a_stranger_cannot_publish_the_owners_draft(stranger, levels):
    response = publish(stranger, pick(levels[0]))
    assert response.status_code == 422 and "no such level" in response.text


def test_the_players_pages_name_no_draft_even_to_the_owner(client, levels, code):
    pages = "".join(client.get(f"/s/{code}{path}").text for path in ("", "/1", "/2", "/3"))
    assert "Roof" in pages
    assert not any(draft_id(designer) in pages for designer in levels)


def test_a_taken_down_level_is_skipped(app, client, stranger, code):
    with app.extensions["database"].write() as connection:
        hall = connection.execute(versions.select().where(versions.c.number == 2)).one().level_code
        this = shared_levels.update().where(shared_levels.c.code == hall)
        connection.execute(this.values(level=None))
    overview = stranger.get(f"/s/{code}").text
    assert (
        "2. Taken down" in words(overview) and "of 2 rescued" in overview and "Hall" not in overview
    )
    assert re.search(f'href="/s/{code}/3"[^>]*>Next level', stranger.get(f"/s/{code}/1").text)
    gone = stranger.get(f"/s/{code}/2")
    assert gone.status_code == 410 and re.search(f'href="/s/{code}/3"\\s*>Next level', gone.text)
    workspace = Workspace(client, code)
    workspace.describe(title="Keep")
    assert "took this level down" in workspace.rows[1] and "title becomes" in workspace.publish()
    assert "2. Taken down" in words(stranger.get(f"/s/{code}").text)


def test_a_removed_set_is_gone_for_all(client, stranger, code):
    assert client.post(f"/sets/{code}/remove").status_code == 303
    assert code not in client.get("/sets").text
    assert "its owner deleted it" in stranger.get(f"/s/{code}").text


def test_titles_stay_text(client):
    code = code_of(publish(client, pick(draft(client, '"><i>Gate')), title='"><u>Tower'))
    for path in "/sets", f"/sets/{code}", f"/s/{code}", f"/s/{code}/1":
        page = client.get(path).text
        assert "&lt;u&gt;Tower" in page and "<u>" not in page and "<i>" not in page


@pytest.mark.parametrize(
    "path", ["/s/nothing", "/s/%00", "/s/starter/0", "/s/starter/12", "/sets/starter", "/sets/%00"]
)
def test_an_unknown_set_or_level_is_a_404(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["", "/print", "/offline"])
def test_a_sets_intro_and_author_appear_as_text(client, stranger, levels, path):
    code = code_of(publish(client, pick(levels[0]), intro="<i>Come\r\nin", author="<u>Studio"))
    page = stranger.get(f"/s/{code}{path}").text
    assert "&lt;i&gt;Come\nin" in page and "&lt;u&gt;Studio" in page


def test_an_intro_past_the_limit_is_refused(client, levels):
    assert "the limit is 1,000" in publish(client, pick(levels[0]), intro="a" * 1_001).text


def test_a_set_can_ask_for_the_health(client, stranger, levels):
    code = code_of(publish(client, pick(levels[0]), ask="health"))
    for path in "/1", "/offline":
        page = stranger.get(f"/s/{code}{path}").text
        assert "<b>minimum health</b>" in page and 'id="min-health"' not in page


def test_a_level_that_was_taken_out_leads_to_the_sets_list(client, stranger, levels, code):
    publish(client, pick(levels[0]), path=f"/sets/{code}")
    page = stranger.get(f"/s/{code}/2", follow_redirects=True)
    assert page.status_code == 200 and "no longer in this set" in page.text


def level_code(app, number):
    with app.extensions["database"].read() as connection:
        return (
            connection.execute(versions.select().where(versions.c.number == number))
            .one()
            .level_code
        )


def test_a_form_can_keep_a_published_level_and_take_a_links(app, client, stranger, levels, code):
    levels[0].type("A1", -99)
    short = client.post("/api/v1/levels", data="-4 0").json["play_url"].rpartition("/")[2]
    picks = f"kept:{level_code(app, 1)}", f"shared:{short}", pick(levels[2]), pick(levels[2])
    assert code_of(publish(client, *picks, path=f"/sets/{code}")) == code
    assert [health(stranger, f"/s/{code}/{n}") for n in (1, 4, 3, 5)] == [15, 5, 35, 35]
    assert (
        "Held back" in Workspace(client, code).rows[0] and "3 levels" in client.get("/library").text
    )
    assert "Gate" in client.post("/sets/review", data={"level": list(picks)}).text


def test_the_limits_on_levels_and_rooms(client, levels):
    assert "at most 50 levels" in publish(client, *[pick(levels[0])] * 51).text
    vast = Designer(client).open("/new?rows=1000&columns=1000")
    vast.type("A1", -1)
    assert "4,000,000 rooms" in publish(client, *[pick(vast)] * 4, pick(levels[0])).text
    assert code_of(publish(client, *[pick(levels[0])] * 50))


def take_over(client, code="", **form):
    response = client.post(f"/sets/waiting?code={code}", data={"form_id": "old", **form})
    assert response.status_code == 204, response.text
    return Workspace(client, response.location.removeprefix("/sets/"))


def test_a_waiting_form_is_saved_whole_and_once_and_not_published(client, levels):
    form = {"title": "Old", "intro": "a" * 1_200, "collect": "on", "author": "Ada"}
    form["level"] = [pick(levels[2]), "draft:purged", pick(levels[0])]
    client.post(f"{levels[0].address}/delete")
    workspace = take_over(client, **form)
    assert take_over(client, **form).code == workspace.code
    assert (workspace.titles, workspace.standing) == (["Roof", "Gate"], "Not published yet")
    assert "You deleted it" in workspace.rows[1]
    assert "a" * 1_200 in workspace.page and "the limit is 1,000" in workspace.refusal("publish")


def seen_by_an_old_page(app):
    """As release ac586aa worked it out."""
    details = {"title": "Tower", "intro": "", "author": "", "asks": False, "collects": False}
    return derived_name(repr(details), *(level_code(app, number) for number in (1, 2, 3)))


def test_a_waiting_correction_goes_into_its_set_once(app, client, levels, code):
    for level in levels[:2]:
        level.type("A1", -99)
    form = {"title": "Keep", "seen": seen_by_an_old_page(app)}
    form["level"] = [f"kept:{level_code(app, 1)}", pick(levels[1])]
    assert [take_over(client, code, **form).code for _ in "ab"] == [code, code]
    workspace = Workspace(client, code)
    workspace.arrange(hold=workspace.items[1])
    assert all("Players keep the version" in row for row in workspace.rows)
    assert (workspace.standing, len(workspace.players_titles)) == ("Unpublished changes", 3)


@pytest.mark.parametrize("is_published", [False, True])
def test_an_old_form_overwrites_no_later_work(app, client, levels, code, is_published):
    form = {"title": "Old", "seen": seen_by_an_old_page(app), "level": pick(levels[1])}
    workspace = Workspace(client, code)
    workspace.describe(intro="Later")
    if is_published:
        workspace.publish()
    assert client.post(f"/sets/{code}", data=form).status_code == 409
    assert (take_over(client, code, **form).titles, len(workspace.titles)) == (["Hall"], 3)


def test_an_old_page_publishes_only_the_edits_that_it_showed(app, client, levels, code):
    form = {"title": "Keep", "seen": seen_by_an_old_page(app), "level": pick(levels[0])}
    assert (
        client.post(f"/sets/{code}", data=form | {"shown": f"{draft_id(levels[0])}:0x"}).status_code
        == 409
    )
    assert [client.post(f"/sets/{code}", data=form).status_code for _ in "ab"] == [303, 303]


def test_a_form_publishes_no_words_that_it_does_not_name(client, levels, code):
    workspace = Workspace(client, code)
    workspace.describe(intro="Unfinished", ask="health")
    publish(client, pick(levels[0]), path=f"/sets/{code}")
    assert (
        "Unfinished" not in client.get(f"/s/{code}").text and health(client, f"/s/{code}/1") == 15
    )
    assert "Unfinished" in workspace.page
