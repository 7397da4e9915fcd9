import base64
import html
import re

import pytest
from sqlalchemy import func, select

from tests.support.designer import Designer
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE, Level
from webapp.store.db.schema import metadata

PLAY = f"/p/{links.encode(EXAMPLE)}"


def signposts_url(page):
    return html.unescape(re.search(r'data-signposts-url="([^"]*)', page)[1])


def way_back(page):
    link = re.search(r'href="([^"]*)">(?:(?!</a>).)*Back to the editor', page, re.DOTALL)
    return html.unescape(link[1])


def row_counts(app):
    with app.extensions["database"].read() as connection:
        count = select(func.count())
        return [connection.scalar(count.select_from(table)) for table in metadata.sorted_tables]


def test_the_page_gives_the_health_and_no_solution(client):
    page = client.get(PLAY).text
    assert '<b id="min-health">7</b>' in page
    assert "RRDD" not in page and "data-signposts=" not in page and 'id="route"' not in page


def test_signposts_come_when_asked_for(client):
    packed = client.get(signposts_url(client.get(PLAY).text)).text
    bits = int.from_bytes(base64.b64decode(packed), "little")
    assert [bits >> room & 1 for room in (0, 1, 2, 5)] == [0, 0, 1, 1]


def test_a_short_link_plays(client):
    url = client.post("/api/v1/levels?title=Crypt", data="[[-3,1]]").json["play_url"]
    page = client.get(url).text
    assert '<b id="min-health">4</b>' in page
    assert f'content="{url}/preview.png"' in page
    assert re.search(rf'href="/l/{url.rpartition("/")[2]}"[^>]*>Remix', page)


def test_extra_health_is_added(client):
    assert "starts with <b>1,007</b> health" in client.get(f"{PLAY}?extra=1000").text


@pytest.mark.parametrize("extra", ["-1", "1.5", "lots", "9" * 17, "9" * 400])
def test_bad_extra_health_is_named(client, extra):
    response = client.get(PLAY, query_string={"extra": extra})
    assert response.status_code == 422 and "Extra health" in response.text


@pytest.mark.parametrize("path", [PLAY[:-2], "/p/snothing", "/playtest", "/signposts?source=x"])
def test_an_unknown_level_is_a_404(client, path):
    assert client.get(path).status_code == 404


def test_a_level_without_a_route_says_so(client):
    page = client.get(f"/p/{links.encode(Level.from_rows([[0, None, 0]]))}?extra=3").text
    assert "no route" in page and "Give up" not in page


def test_title_and_author_stay_text(client):
    page = client.get(f"/p/{links.encode(Level(EXAMPLE.grid, '<i>Crypt', '<u>Ada'))}").text
    assert "&lt;i&gt;Crypt" in page and "<i>" not in page and "<u>" not in page


@pytest.mark.parametrize(
    ("path", "ancestors"),
    [
        (PLAY, ""),
        ("/playtest?source=example", "'none'"),
        ("/s/starter", ""),
        ("/s/starter/1", ""),
        ("/s/starter/print", "'none'"),
        ("/results", "'none'"),
        ("/sets", "'none'"),
    ],
)
def test_only_what_is_played_may_be_framed(client, path, ancestors):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert policy.partition("frame-ancestors ")[2] == ancestors


def test_playing_and_playtesting_store_nothing(app, designer):
    designer.type("A1", -9)
    before = row_counts(app)
    for path in PLAY, f"/playtest?source={designer.source}", "/s/starter/1":
        response = designer.client.get(path)
        assert "Set-Cookie" not in response.headers
        assert designer.client.get(signposts_url(response.text)).status_code == 200
    assert row_counts(app) == before


@pytest.mark.parametrize("path", [PLAY, "/s/starter/8"])
def test_it_plays_with_hints_while_the_database_is_away(make_app, tmp_path, path):
    client = make_app(database_url=f"sqlite:///{tmp_path}").test_client()
    assert client.get("/healthz").status_code == 503
    assert client.get(signposts_url(client.get(path).text)).status_code == 200


@pytest.mark.parametrize("path", ["/", "/new?rows=2&columns=7", f"/l/{links.encode(EXAMPLE)}"])
def test_a_playtest_leads_back_to_where_it_came_from(client, path):
    designer = Designer(client).open(path)
    assert way_back(client.get(f"/playtest?source={designer.source}").text) == path
    designer.type("A1", -9)
    assert way_back(client.get(f"/playtest?source={designer.source}").text) == designer.address


def test_a_game_that_asks_gives_its_answer_nowhere(client):
    code = links.encode(Level.from_rows([[-4_000, -320], [-900, 0]]))
    assert ">4,321<" in client.get(f"/p/{code}").text
    page = client.get(f"/p/{code}?ask=health&extra=5").text
    assert "<b>minimum health</b>" in page and not re.search(r"\b4,?32[16]\b", page)
    assert f'/p/{code}/preview.png?ask=health"' in page
    pictures = [client.get(f"/{kind}/{code}/preview.png?ask=health").data for kind in "pl"]
    assert pictures[0] == pictures[1] != client.get(f"/l/{code}/preview.png").data
    assert client.get(f"/p/{code}?ask=route").status_code == 422


def test_each_reader_gets_the_starter_set_in_his_language_with_the_same_progress(client):
    english, chinese, again = (
        client.get("/s/starter", headers={"Accept-Language": tag}).text
        for tag in ("en", "zh", "en")
    )
    assert "骑士初闯地下城" in chinese and "当心归零" in chinese and "Mind the zero" not in chinese
    assert "Mind the zero" in english and again == english
    places = re.compile(r'data-key="[^"]+"|href="/s/starter/\d+"')
    assert places.findall(chinese) == places.findall(english) != []


def test_a_remix_of_a_starter_level_keeps_the_title_that_she_read(client):
    page = client.get("/s/starter/2?lang=zh").text
    code = re.search(r'href="/l/(\w+)\?lang=zh"', page)[1]
    assert links.decode(code).title == "甜蜜的诱饵"
