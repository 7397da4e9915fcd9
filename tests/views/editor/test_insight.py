"""The wording of the panel, the generator and the tuner."""

import html
import re

import pytest

from tests.support.levels import FIENDISH, GENTLE, source_of
from webapp.language import languages

CHINESE = {"HX-Request": "true", "Accept-Language": "zh-CN"}
BRICKED = [[0, 5, None, 0], [0, None, 0, 0], [0, None, 5, 0], [0, 0, 0, 0]]


def plain(page):
    return " ".join(html.unescape(re.sub("<.*?>", "", page, flags=re.S)).split())


def panel(client, source, **form):
    return client.post("/insight", data={"source": source, "open": "1", **form}).text


@pytest.mark.parametrize(
    ("source", "lead", "harder"),
    [
        ("example", "Always taking the higher number solves it. To make it harder, put", "gentle"),
        (source_of(GENTLE), "Looking two rooms ahead solves it. To make it harder, make", "tricky"),
        (source_of(FIENDISH), "trial and error is slow. Next, playtest", None),
        ("new:1x5", "Try adding rows or columns", None),
        ("new:60x60", "Always taking the higher number solves it.", None),
        ("new:201x200", "too large to grade", None),
        (
            source_of([[1, None, 3], [-3, None, -5], [1, 2, 3]]),
            "only one route. To make it harder, remove a wall",
            None,
        ),
        (source_of([[0, None, 0]]), "Nobody can win it. Remove a wall", None),
    ],
)
def test_the_lead_and_the_next_thing_to_do(client, source, lead, harder):
    page = panel(client, source)
    assert lead in plain(page)
    assert re.findall(r'data-tune="(\w+)"', page) == [harder] * bool(harder)


@pytest.mark.parametrize(
    ("rows", "shortcut", "fate", "drawn"),
    [
        (GENTLE, "two-ahead", "This route wins.", ("RDRRDDRD", "0 0")),
        (GENTLE, "richest", "dies at C3, because this route needs 11 health.", ("RDDRDDRR", "0 0")),
        (BRICKED, "greedy", "This route meets a dead end at B1.", ("R", "0 0")),
        ([[0, 0, 0], [None, None, 0], [0, 5, 0]], "backwards", "dead end at A3.", ("RR", "0 2")),
    ],
)
def test_a_shortcut_shows_its_route_and_its_fate(client, rows, shortcut, fate, drawn):
    page = panel(client, source_of(rows), show=shortcut)
    assert fate in plain(page)
    assert re.search(r'data-moves="(\w+)"\s+transform="translate\((.*?)\)', page).groups() == drawn


def test_a_large_levels_grade_does_not_ride_on_an_edit(designer):
    designer.open("/new?rows=40&columns=40").type("A1", -1)
    assert "Obvious" not in designer.html
    assert "Obvious" in designer.client.post("/insight", data={"source": designer.source}).text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"walls": "150"}, "Walls: enter a percentage from 0 to 100."),
        ({"health": "many"}, "or a range such as 5 to 15."),
        ({"health": "900"}, "(the lowest value) or a larger size."),
    ],
)
def test_a_refusal_speaks_of_the_field_and_ends_in_one_full_stop(client, changes, cause):
    form = {"rows": 8, "columns": 8, "health": 5, "low": -9, "high": 9} | changes
    reply = client.post("/generate", data=form, headers={"HX-Request": "true"})
    assert (reply.status_code, plain(reply.text)[-len(cause) :]) == (422, cause)


def in_chinese(client, path, **form):
    return plain(client.post(path, data={"source": "example", **form}, headers=CHINESE).text)


def test_the_panel_in_chinese(client):
    page = in_chinese(client, "/insight", open="1", show="richest", overlay="need", room="B2")
    assert "选择数字总和最高的路线。骑士会在 A2 倒下，因为这条路线需要 8 点。" in page
    assert "至少要有 11 点才能获胜。下一步，C2 需要 5 点，B3 需要 1 点。" in page
    assert set(re.findall("[A-Za-z]{2,}", page)) == {"max", "min"}


def test_the_generator_reads_what_a_chinese_keyboard_types(client):
    def level(**form):
        page = client.post("/generate", data=form, headers=CHINESE).text
        assert "随机种子是 1000。" in page
        return re.search(r'"level": "(.*?)"', page)[1]

    usual = level(rows=5, columns=6, health="5 to 15", low=-9, high=9, walls=10, seed=1000)
    for walls in "10%", "１０％", "10 %":
        wide = {"rows": "５", "columns": "６", "health": "５～１５", "low": "－９", "high": "９"}
        assert level(**wide, walls=walls, seed="1，000") == usual


@pytest.mark.parametrize("language", languages())
def test_the_generator_takes_the_dialogs_own_defaults(client, language):
    page = client.get("/", query_string={"lang": language}).text
    dialog = page[page.index('id="new-form"') :].partition("</form>")[0]
    form = dict(re.findall(r'name="(\w+)"\s+value="(.*?)"', dialog))
    assert form["health"] == {"en": "5 to 15", "zh": "5 至 15"}.get(language, form["health"])
    assert client.post("/generate", query_string={"lang": language}, data=form).status_code == 200


@pytest.mark.parametrize("route", ["ddrr", "ｄｄＲＲ", "↓↓→→", "⬇️⬇️➡️➡️", "下下右右", "下、下，右 右"])
def test_the_tuner_reads_what_a_chinese_keyboard_types(client, route):
    wish = {"unique": "on", "health": "５", "locks": "A1：C1，B2、Ｃ２"}
    page = in_chinese(client, "/tune", **wish, route=route)
    assert "将改动 1 个房间。调整后最低健康点数为 5。" in page
    assert "A2：-5 → -2" in page


@pytest.mark.parametrize(
    ("wish", "refusal"),
    [
        (
            {"health": "3", "locks": "A1:C3"},
            "无法做到。关卡所需的健康点数至少为 7。锁定的房间不能改动。"
            "可以试试：解锁 A1:C3 的房间或换一个最低健康点数。",
        ),
        ({"health": "多"}, "最低健康点数：“多”不是数字。"),
        ({"route": "右上"}, "“右上”不是路线：请用 R 或“右”表示向右，用 D 或“下”表示向下。"),
        ({"route": "右下"}, "路线“RD”的终点不是公主的房间：需要向右 2 步、向下 2 步。"),
    ],
)
def test_the_tuner_refuses_in_chinese(client, wish, refusal):
    assert in_chinese(client, "/tune", **wish) == refusal
