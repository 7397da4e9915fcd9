import json
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from tests.support.designer import state_in
from webapp.cli import main

GRID = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"


@pytest.mark.parametrize(
    "content_type",
    ["application/json", "application/x-www-form-urlencoded", "multipart/form-data", None],
)
def test_solve_reads_the_body_whatever_its_type(client, content_type):
    assert client.post("/api/v1/solve", data=GRID, content_type=content_type).json == {
        "rows": 3,
        "columns": 3,
        "rooms": json.loads(GRID),
        "min_health": 7,
        "route": "RRDD",
        "link": "/l/11Yt9BWwuWTcKpYFfavEkXV4V",
    }


@pytest.mark.parametrize("name", ["solve", "analyze"])
@pytest.mark.parametrize("text", [GRID, "0,#\n#,0", "Level one\n1,,3\n4,5,6", "-4"])
def test_the_command_and_the_api_agree(client, name, text):
    printed = CliRunner().invoke(main, [name, "-", "--json"], input=text).stdout
    assert json.loads(printed) == client.post(f"/api/v1/{name}", data=text).json


def test_no_route_is_null(client):
    report = client.post("/api/v1/solve", data="0,#\n#,0").json
    assert (report["min_health"], report["route"]) == (None, None)


@pytest.mark.parametrize("path", ["solve", "analyze", "levels"])
@pytest.mark.parametrize(("body", "cause"), [("1,2\n3,x", "B2"), ("[[1,2],[3]]", "2"), ("[]", "")])
def test_errors_are_json_with_the_cause(client, path, body, cause):
    response = client.post(f"/api/v1/{path}", data=body)
    assert response.status_code == 422
    assert list(response.json) == ["error"] and cause in response.json["error"]


def test_a_stored_level_has_one_short_link(client):
    first, again, other = (
        client.post(f"/api/v1/levels?title={title}&author=Studio", data=GRID).json
        for title in ("One", "One", "Two")
    )
    assert first == again != other
    assert first["play_url"] == first["edit_url"].replace("/l/", "/p/")
    state = state_in(client.get(urlsplit(first["edit_url"]).path).text)
    assert (state["title"], state["author"], state["texts"][0]) == ("One", "Studio", "-2 -3 3")


def test_health(client):
    assert client.get("/healthz").json == {"status": "ok"}


@pytest.mark.parametrize("path", ["solve", "analyze", "levels"])
@pytest.mark.parametrize(
    ("body", "english"),
    [
        (
            "0,1,2\n4,-7,0\n-12,3,-1",
            "It was read as rooms. To change this, use the reading “header”",
        ),
        ("2 2\n-1 5\n3 -4", "Choose ?reading=size (Read the first line as a size"),
        ("1,2\n3,x", "B2: “x” is not a number"),
    ],
)
def test_the_api_is_english_whatever_the_language(client, path, body, english):
    def reply(**options):
        return client.post(f"/api/v1/{path}", data=body, **options).json

    usual = reply()
    assert english in json.dumps(usual, ensure_ascii=False)
    assert reply(headers={"Accept-Language": "zh-CN,zh;q=0.9"}) == usual
    assert reply(query_string={"lang": "zh"}) == usual
