import re
from html import unescape
from urllib.parse import urlsplit

from tests.support.designer import Designer


def share(designer, **fields):
    html = designer.client.post("/share", data={"source": designer.source, **fields}).text
    return html, dict(re.findall(r'id="(\w+)-link" readonly value="(.*?)"', html))


def test_later_edits_never_change_what_was_shared(designer):
    designer.type("A1", 1)
    html, first = share(designer, kind="short")
    assert "Up to date" in html and share(designer, kind="short")[1] == first
    designer.type("A1", 2)
    html, second = share(designer, kind="short")
    assert "has changed since" in html and second != first
    assert designer.new_tab(urlsplit(first["edit"]).path).rooms[0][0] == 1


def test_a_level_too_large_for_a_link_gets_a_short_one(designer):
    designer.open("/new?rows=300&columns=300")
    html, urls = share(designer)
    assert "too large to fit in a link" in html and "/l/s" in urls["edit"]
    assert designer.new_tab(urlsplit(urls["edit"]).path).state["rows"] == 300


def test_on_loopback_the_dialog_offers_the_offline_file(designer):
    html, urls = share(designer, extra="3")
    assert "others cannot reach" in html and "/export/html" in html
    assert urls["play"].endswith("?extra=3")


def test_links_and_previews_use_the_public_url(make_app):
    designer = Designer(make_app(public_url="https://dungeons.example/").test_client()).open("/")
    html, urls = share(designer)
    assert "others cannot reach" not in html
    assert urls["edit"].startswith("https://dungeons.example/l/1")
    page = designer.new_tab(urlsplit(urls["edit"]).path).html
    assert f'property="og:image" content="{urls["edit"]}/preview.png"' in page


def test_a_visitor_does_not_see_the_drafts_links(app, designer):
    designer.type("A1", 1)
    share(designer)
    html, _ = share(Designer(app.test_client()).open(designer.address))
    assert "Links from this draft" not in html


def test_the_options_reach_the_offline_file_and_the_drafts_list(designer):
    designer.type("A1", -2)
    designer.type("C3", -6)
    share(designer, ask="health")
    html, _ = share(designer, extra="3")
    listed = html.partition("Links from this draft")[2]
    assert "3 extra health" in listed and "?extra=3" in listed and "?ask=health" in listed
    offline = unescape(re.search(r'href="(/export/html.*?)"', html)[1])
    assert "starts with <b>11</b> health" in designer.client.get(offline).text


def test_a_window_that_is_behind_is_told_so(designer):
    designer.type("A1", 1)
    designer.new_tab().type("A1", 2)
    html, _ = share(designer)
    assert "changed in another window" in html and "Up to date" not in html


def test_the_embed_snippet_is_never_wider_than_its_page(designer):
    assert 'style="max-width: 100%"' in unescape(share(designer)[0])
