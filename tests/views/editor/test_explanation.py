import html
import json
import re

import pytest

from tests.puzzle.analysis.figures import rooms_on, seeded_grids
from tests.puzzle.enumeration import least_health
from tests.support.levels import source_of
from webapp.puzzle.addresses import parse_address
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve


def words_in(page):
    telling = re.search(r'id="telling">(.*?)<nav', page, re.S)[1]
    return " ".join(html.unescape(re.sub("<.*?>", "", telling)).split())


def button(page, name):
    return html.unescape(re.search(rf'id="{name}"\s+href="(.*?)"', page)[1])


def steps(client, source, by):
    """Every page, by pressing Next. Previous must lead back."""
    pages = [client.get("/explain", query_string={"source": source, "by": by, "step": 0}).text]
    while (page := client.get(button(pages[-1], "next")).text) != pages[-1]:
        assert client.get(button(page, "previous")).text == pages[-1]
        pages.append(page)
    return [words_in(page) for page in pages]


def test_the_example_room_by_room(client):
    said = steps(client, "example", "room")
    assert len(said) == 1 + 9 + 5
    for step, words in {
        1: "C3 takes 5 health. He must have at least 1 left after it. So C3 needs 6.",
        3: "The only way forward needs 6. The orb covers that, but he must arrive alive, so B3",
        7: "The better way forward needs 2. So B1 needs 5. max(1, min(2, 11) − (-3)) = 5",
        9: "He starts here, so the answer is 7.",
        10: "A1 takes 2 health. That leaves 5. B1 needs 5 and A2 needs 6. So he goes right.",
        14: "with 7 health, and has rescued the princess. With 6 he would die at C3.",
    }.items():
        assert words in said[step]


@pytest.mark.parametrize("by", ["room", "diagonal"])
def test_every_room_is_told_once_with_its_true_need_and_then_the_route(client, by):
    for rows in seeded_grids(25, side=4, seed=5):
        said = " ".join(steps(client, source_of(rows), by))
        told = re.findall(r"[Ss]o ([A-D]\d) needs ([\d,]+)", said)
        blocked = re.findall(r"([A-D]\d) (?:is a wall|off from)", said)
        assert len({*dict(told), *blocked}) == len(told) + len(blocked) == len(rows) * len(rows[0])
        for name, need in told:
            row, column = parse_address(name)
            assert need == f"{least_health([line[column:] for line in rows[row:]]):,}"
        route = solve(Level.from_rows(rows)).route
        entered = [parse_address(name) for name in re.findall(r"He enters (\w+)", said)]
        assert entered == ([] if route is None else rooms_on(route))


def test_without_a_route_it_ends_at_the_knight(client):
    assert steps(client, source_of([[0, None, 0]]), "room")[-1].endswith("so there is no route.")


@pytest.mark.parametrize("by", ["room", "diagonal"])
@pytest.mark.parametrize("step", [1, 5_000, 9_000, 9_100, 10**17])
def test_a_large_level_shows_the_rooms_around_the_step(client, by, step):
    url = client.post("/api/v1/levels", data=json.dumps([[-1] * 100] * 90)).json["edit_url"]
    query = {"source": f"link:{url.rpartition('/')[2]}", "by": by, "step": step}
    page = client.get("/explain", query_string=query).text
    first, last = map(parse_address, re.search(r'"Rooms (\w+):(\w+)', page).groups())
    row, column = parse_address(re.search(r"\b[A-Z]+\d+\b", words_in(page))[0])
    assert first[0] <= row <= last[0] == first[0] + 8
    assert first[1] <= column <= last[1] == first[1] + 8


def test_the_heading_keeps_a_hidden_answer(client):
    assert "<h1>Why 7?" in client.get("/explain?source=example").text
    client.set_cookie("dungeon_answer", "hidden")
    assert "<h1>Why?" in client.get("/explain?source=example").text


def test_a_step_is_told_in_chinese(client):
    page = client.get("/explain?source=example&step=7&lang=zh").text
    assert "<h1>为什么是 7？" in page and 'data-language="en"' in page
    assert "在 B1 会损失 3 点。接下来较好的那条路需要 2 点。所以 B1 需要 5 点。" in words_in(page)
    assert "lang=zh" in button(page, "next")


@pytest.mark.parametrize(
    ("game", "language", "back"),
    [
        ("/s/starter/1", "zh", "/s/starter/1?lang=zh"),
        ("/p/code?ask=health", "zh", "/p/code?ask=health&lang=zh"),
        ("/s/starter/1", "en", "/s/starter/1?lang=en"),
    ],
)
def test_the_way_back_to_the_game_is_in_the_pages_language(client, game, language, back):
    query = {"source": "example", "game": game, "lang": language}
    assert button(client.get("/explain", query_string=query).text, "back") == back
