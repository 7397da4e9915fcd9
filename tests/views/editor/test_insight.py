"""The wording of the panel, the generator and the tuner."""

import html
import re

import pytest

from tests.support.levels import FIENDISH, GENTLE, source_of

BRICKED = [[0, 5, None, 0], [0, None, 0, 0], [0, None, 5, 0], [0, 0, 0, 0]]


def plain(page):
    return " ".join(html.unescape(re.sub("<.*?>", "", page, flags=re.S)).split())


def panel(client, source, **form):
    return client.post("/insight", data={"source": source, "open": "1", **form}).text


@pytest.mark.parametrize(
    ("source", "lead", "harder"),
    [
        ("example", "Always taking the higher number solves it. Next: put", "gentle"),
        (source_of(GENTLE), "Looking two rooms ahead solves it. Next: let", "tricky"),
        (source_of(FIENDISH), "trial and error is slow. Next: playtest", None),
        ("new:1x5", "Next: add rows or columns", None),
        ("new:60x60", "Always taking the higher number solves it.", None),
        ("new:201x200", "too large to grade", None),
        (source_of([[1, None, 3], [-3, None, -5], [1, 2, 3]]), "Next: remove a wall, as", None),
        (source_of([[0, None, 0]]), "Nobody can win it. Next: remove a wall.", None),
    ],
)
def test_the_lead_and_the_next_thing_to_do(client, source, lead, harder):
    page = panel(client, source)
    assert lead in plain(page)
    assert re.findall(r'data-tune="(\w+)"', page) == [harder] * bool(harder)


@pytest.mark.parametrize(
    ("rows", "shortcut", "fate", "drawn"),
    [
        (GENTLE, "two-ahead", "It wins.", ("RDRRDDRD", "0 0")),
        (GENTLE, "richest", "He dies at C3: this route takes 11 health.", ("RDDRDDRR", "0 0")),
        (BRICKED, "greedy", "It meets a dead end at B1.", ("R", "0 0")),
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
        ({"walls": "150"}, "Walls: give a share from 0 to 100 per cent."),
        ({"health": "many"}, "or a range such as 5..15."),
        ({"health": "900"}, "a lower lowest value or a larger size."),
    ],
)
def test_a_refusal_speaks_of_the_field_and_ends_in_one_full_stop(client, changes, cause):
    form = {"rows": 8, "columns": 8, "health": 5, "low": -9, "high": 9} | changes
    reply = client.post("/generate", data=form, headers={"HX-Request": "true"})
    assert (reply.status_code, plain(reply.text)[-len(cause) :]) == (422, cause)
