import io
import re
from html import unescape

import pytest
from PIL import Image

from webapp.drawing.shading import LIGHT_THEME
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE
from webapp.store.db.schema import shared_levels

CODE = links.encode(EXAMPLE)


def board_shows_route(response):
    board = Image.open(io.BytesIO(response.data)).convert("RGB").crop((0, 0, 600, 630))
    colours = {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in board.getcolors(10**6)}
    return LIGHT_THEME["route"] in colours


def test_only_the_edit_links_preview_shows_the_route(client):
    edit, play = (client.get(f"/{page}/{CODE}/preview.png") for page in "lp")
    assert edit.mimetype == play.mimetype == "image/png"
    assert Image.open(io.BytesIO(play.data)).size == (1200, 630)
    assert board_shows_route(edit)
    assert not board_shows_route(play)


def test_the_editor_points_chats_at_a_preview_that_exists(client):
    url = re.search(r'og:image" content="([^"]+)', client.get(f"/l/{CODE}").text)[1]
    assert client.get(url).mimetype == "image/png"


def open_graph(client, path, language):
    page = client.get(path, headers={"Accept-Language": language}).text
    return {name: unescape(text) for name, text in re.findall(r'og:(\w+)" content="(.*?)"', page)}


@pytest.mark.parametrize("path", [f"/l/{CODE}", f"/p/{CODE}?extra=3", "/s/starter", "/s/starter/2"])
def test_a_chinese_page_points_chats_at_itself_and_its_preview_in_chinese(client, path):
    english, chinese = (open_graph(client, path, language) for language in ("en", "zh-CN"))
    assert (english["locale"], chinese["locale"]) == ("en_GB", "zh_CN")
    assert chinese["description"].endswith("你能让骑士活着救出公主吗？")
    for name in "url", "image":
        assert "lang=" not in english[name]
        assert re.fullmatch(re.escape(english[name]) + "[?&]lang=zh", chinese[name])
    first = client.get(english["image"])
    second = client.get(chinese["image"], headers={"If-None-Match": first.headers["ETag"]})
    assert second.mimetype == "image/png" and second.data != first.data


def test_a_preview_is_cached_for_a_while_and_sets_no_cookie(client):
    first = client.get(f"/p/{CODE}/preview.png")
    assert first.headers["Cache-Control"] == "public, max-age=3600"
    assert "Set-Cookie" not in first.headers
    known = {"If-None-Match": first.headers["ETag"]}
    assert client.get(f"/p/{CODE}/preview.png", headers=known).status_code == 304
    assert client.get(f"/l/{CODE}/preview.png", headers=known).status_code == 200


def test_a_level_that_was_taken_down_has_no_preview(app, client):
    url = client.post("/api/v1/levels", data="[[1, -2]]").json["play_url"] + "/preview.png"
    known = {"If-None-Match": client.get(url).headers["ETag"]}
    with app.extensions["database"].write() as connection:
        connection.execute(shared_levels.update().values(level=None))
    response = client.get(url, headers=known)
    assert (response.status_code, response.headers["Cache-Control"]) == (410, "no-store")


@pytest.mark.parametrize("path", ["/l/nonsense/preview.png", "/print", "/print?source=link:x"])
def test_an_unknown_level_has_no_picture(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(("name", "mimetype"), [("svg", "image/svg+xml"), ("png", "image/png")])
def test_the_file_menu_exports_both_variants(designer, name, mimetype):
    assert f"export {name}-solution" in designer.html
    plain, solved = (
        designer.client.get(f"/export/{key}?source=example") for key in (name, f"{name}-solution")
    )
    assert plain.mimetype == solved.mimetype == mimetype
    assert plain.data != solved.data
    assert f"dungeon-solution.{name}" in solved.headers["Content-Disposition"]


def test_the_printed_puzzle_gives_nothing_away(client):
    puzzle, answer = client.get("/print?source=example").text.split('aria-label="Answer"')
    assert 'class="outline"' in answer and "<b>7</b>" in answer
    assert 'class="outline"' not in puzzle and "<b>7</b>" not in puzzle


def test_printing_says_when_the_numbers_are_left_off(client):
    assert "too small to read" in client.get("/print?source=new:200x200").text
    assert "too small to read" not in client.get("/print?source=new:30x30").text


def test_a_printed_title_stays_text(designer):
    designer.edit("describe", field="title", text="<i>Crypt</i>")
    page = designer.client.get("/print", query_string={"source": designer.source}).text
    assert "&lt;i&gt;Crypt" in page and "<i>" not in page
