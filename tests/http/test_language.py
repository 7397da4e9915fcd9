"""Which language a request gets, and that nothing mixes two."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from tests.support.designer import Designer
from webapp.language import ENGLISH, current_language

CHINESE = {"Accept-Language": "zh-CN,zh;q=0.9,en;q=0.8"}
COPY = "/p/11Yt9BWwuWTcKpYFfavEkXV4V"


def language_of(reply):
    tag = re.search('<html\\s+lang="(.*?)"', reply.text)[1]
    assert reply.headers["Content-Language"] == tag
    return tag


def switch_of(reply):
    return unescape(re.search(r'language"\s+href="(.*?)"', reply.text)[1])


@pytest.mark.parametrize(
    ("query", "accepted", "expected"),
    [
        ("", "", "en"),
        ("", "zh-CN", "zh-Hans"),
        ("", "ZH-tw", "zh-Hans"),
        ("", "zh-Hans-SG", "zh-Hans"),
        ("", "fr, zh;q=0.8, en;q=0.5", "zh-Hans"),
        ("", "zh;q=0.5, en-US", "en"),
        ("", "zh;q=0", "en"),
        ("", "*", "en"),
        ("?lang=zh", "en", "zh-Hans"),
        ("?lang=zh-CN", "en", "zh-Hans"),
        ("?lang=en", "zh", "en"),
        ("?lang=../xx%00", "zh", "zh-Hans"),
    ],
)
def test_the_address_comes_before_the_browser(client, query, accepted, expected):
    for path in "/", "/library", "/s/starter", COPY, "/nothing":
        reply = client.get(path + query, headers={"Accept-Language": accepted})
        assert language_of(reply) == expected
        assert {"accept-language", "cookie"} <= reply.vary.as_set()
    assert current_language() is ENGLISH


def test_a_designers_choice_lasts_and_a_link_does_not_change_it(client):
    chosen = client.get("/library" + switch_of(client.get("/library?q=a+b&lang=en")))
    assert (chosen.status_code, chosen.location) == (303, "/library?q=a+b")
    assert language_of(client.get("/sets?lang=en")) == "en"
    assert language_of(client.get("/sets", headers={"Accept-Language": "en"})) == "zh-Hans"


def test_a_players_choice_needs_no_cookie(client):
    switch = switch_of(client.get("/s/starter"))
    page = client.get(f"/s/starter{switch}", follow_redirects=True)
    assert language_of(page) == "zh-Hans"
    links = re.findall(r'href="(/s/starter/\d+[^"]*)"', page.text)
    assert len(set(links)) == 11
    assert {language_of(client.get(link)) for link in links} == {"zh-Hans"}
    assert not client._cookies


def test_what_a_page_fetches_is_in_its_own_language(client):
    client.set_cookie("dungeon_language", "zh")
    reply = client.get("/nothing", headers={"HX-Request": "true", "Page-Language": "en"})
    assert "There is no page" in reply.text


def test_a_shared_cache_gets_only_english_under_a_bare_address(client):
    english, chinese, named = (
        client.get(f"{COPY}/preview.png{query}", headers=headers)
        for query, headers in [("", {}), ("", CHINESE), ("?lang=zh", {})]
    )
    assert [each.cache_control.public for each in (english, chinese, named)] == [True, False, True]
    assert english.data != chinese.data == named.data
    assert english.get_etag() != chinese.get_etag()


def test_a_script_has_its_own_messages_in_the_language_of_its_address(client):
    def script(page_headers, own_headers):
        page = client.get(COPY, headers=page_headers).text
        return client.get(re.search('"([^"]*/js/shared/errors.js)"', page)[1], headers=own_headers)

    english, chinese = script({}, CHINESE), script(CHINESE, {})
    assert "The server cannot be reached" in english.text and "服务器" not in english.text
    assert "The server cannot be reached" not in chinese.text and "服务器" in chinese.text
    assert "骑士" not in chinese.text
    assert english.cache_control.immutable and chinese.cache_control.immutable


def test_the_api_stays_english(client):
    client.set_cookie("dungeon_language", "zh")
    reply = client.post("/api/v1/solve?lang=zh", data="[[1, 2.5]]", headers=CHINESE)
    assert "is not a whole number" in reply.json["error"]


def test_a_guard_refuses_in_her_language(client):
    reply = client.post("/edits", headers={**CHINESE, "Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 403 and "其他网站" in reply.text


def test_the_switch_passes_the_guards_first(make_app):
    client = make_app(trusted_hosts="studio.test").test_client()
    assert client.get("/?choose-lang=zh", base_url="http://other.test").status_code == 400


def test_the_switch_of_a_forms_reply_leads_to_a_page(client):
    assert switch_of(client.post("/nothing")) == "/?choose-lang=zh"
    client.get("/library")
    assert switch_of(client.post("/library/key")) == "/library/backup?choose-lang=zh"


def test_a_preview_is_in_the_language_that_its_page_was_asked_for(client):
    page = client.get("/s/starter?lang=en", headers=CHINESE).text
    assert re.search('og:image" content="(.*?)"', page)[1].endswith("lang=en")


def test_requests_side_by_side_keep_their_languages(app):
    def has_chinese(code):
        return "最低健康点数" in app.test_client().get(f"/?lang={code}").text

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(has_chinese, ["zh", "en"] * 12)) == [True, False] * 12


@pytest.mark.parametrize("typed", ["1000", "1,000", "１，０００", "　１０００"])
def test_a_whole_number_may_be_typed_on_any_keyboard(app, typed):
    client = Designer(app.test_client()).open("/").client
    assert "1,007" in client.get(COPY, query_string={"extra": typed}).text
