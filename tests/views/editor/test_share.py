import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from tests.support.audience import Audience, publish
from tests.support.designer import Designer
from tests.support.librarian import stored_rows


def share(designer, path="/share", **fields):
    html = designer.client.post(path, data={"source": designer.source, **fields}).text
    return html, dict(re.findall(r'id="(\w+)-link" readonly value="(.*?)"', html))


def standing(designer):
    """What the masthead says, in the last reply and on a fresh load alike."""
    pages = designer.html, designer.client.get(designer.address).text
    said = {re.search(r'standing">(.*?)</(?:p|hx-partial)>', page, re.DOTALL)[1] for page in pages}
    [words] = {re.sub("<.*?>", "", text).strip() for text in said}
    return words


@pytest.mark.parametrize("start", ["/", "/new?rows=300&columns=300"])
def test_opening_it_and_choosing_options_store_nothing(app, designer, start):
    designer.open(start).type("A1", 1)
    before = stored_rows(app)
    for path in "/share", "/share/copy":
        share(designer, path, extra="12", collect="on", keep="on")
    assert stored_rows(app) == before


def test_it_shows_the_options_as_they_stand_and_restarts_no_collecting(designer):
    audience = Audience.of_link(designer, extra="3", keep="on")
    designer.client.post(f"/results/{audience.code}", data={"action": "stop"})
    html, urls = share(designer, collect="on")
    assert re.findall(r'name="(\w+)"[^>]* checked', html) == ["keep"] and 'value="3"' in html
    assert urls["published"].endswith(audience.link) and audience.report().status_code == 410


def test_the_editor_says_whether_players_have_the_level(designer):
    designer.type("A1", 1)
    assert standing(designer) == ""
    publish(designer)
    assert standing(designer) == "Published"
    designer.edit("describe", field="intro", text="Mended")
    assert standing(designer) == "Unpublished changes"
    designer.edit("undo")
    assert standing(designer) == "Published"
    share(designer, "/share/withdraw")
    designer.send()
    assert standing(designer) == "Withdrawn"


def test_to_publish_an_unsaved_level_twice_makes_one_draft_and_one_link(app, designer):
    links = {share(designer, "/share/publish", first_page="one")[1]["published"] for _ in range(2)}
    assert len(links) == len(stored_rows(app)["drafts"]) == 1


def test_a_level_without_a_route_is_not_published(app, designer):
    designer.type("A2:C2", "#")
    assert "has no route" in share(designer, "/share/publish")[0]
    assert not stored_rows(app)["publications"]


def test_later_edits_never_change_a_copy(designer):
    designer.type("A1", 1)
    first = share(designer, kind="short")[1]
    assert share(designer, kind="short")[1] == first
    designer.type("A1", 2)
    assert share(designer, kind="short")[1] != first
    assert designer.new_tab(urlsplit(first["edit"]).path).rooms[0][0] == 1


def test_a_level_too_large_for_a_link_gets_a_short_one_when_she_asks(designer):
    designer.open("/new?rows=300&columns=300")
    html, urls = share(designer)
    assert "too large to fit in a link" in html and not urls
    edit_link = share(designer, "/share/copy", kind="short")[1]["edit"]
    assert designer.new_tab(urlsplit(edit_link).path).state["rows"] == 300


def test_on_loopback_the_dialog_offers_the_offline_file(designer):
    html, urls = share(designer, extra="3")
    assert "others cannot open" in html and urls["play"].endswith("?extra=3")
    offline = unescape(re.search(r'href="(/export/html.*?)"', html)[1])
    assert "starts with <b>10</b> health" in designer.client.get(offline).text


def test_links_and_previews_use_the_public_url(make_app):
    designer = Designer(make_app(public_url="https://dungeons.example/").test_client()).open("/")
    html, urls = share(designer, "/share/publish")
    assert "others cannot open" not in html
    assert urls["edit"].startswith("https://dungeons.example/l/1")
    assert urls["published"].startswith("https://dungeons.example/s/")
    page = designer.new_tab(urlsplit(urls["edit"]).path).html
    assert f'property="og:image" content="{urls["edit"]}/preview.png"' in page


def test_a_visitor_can_neither_see_nor_change_her_link(app, designer):
    link = publish(designer)
    visitor = Designer(app.test_client()).open(designer.address)
    assert "published" not in share(visitor)[1]
    assert "have not published this level" in share(visitor, "/share/withdraw")[0]
    assert publish(visitor) != link and visitor.client.get(link).status_code == 200


def test_a_window_that_is_behind_is_told_so(designer):
    designer.type("A1", 1)
    designer.new_tab().type("A1", 2)
    assert "changed in another window" in share(designer)[0]


def test_the_embed_snippet_is_never_wider_than_its_page(designer):
    assert 'style="max-width: 100%"' in unescape(share(designer)[0])
