import re

import pytest

from tests.support.audience import Audience, words_on
from tests.support.librarian import Librarian


@pytest.fixture
def me(app):
    return Librarian(app)


def test_the_answers_come_after_every_puzzle(me):
    crypt = me.make("Crypt")
    for field in "intro", "epilogue":
        crypt.edit("describe", field=field, text=f"The {field}")
    path = f"/s/{me.make_set('Tower', crypt, me.make('Hall'))}/print"
    puzzles, _, answers = words_on(me.client, path).partition("Answers · ")
    assert puzzles.count("He starts with 7 health") == answers.count("He needs 7 health") == 2
    assert "The intro" in puzzles and "The epilogue" in answers
    assert "He needs" not in puzzles and "on entering" not in answers
    table = me.client.get(f"{path}?needs=on").text.partition('class="panel needs"')[2]
    assert re.findall(r">(\d+)</text>", table.partition('"numbers"')[2])[:9] == (
        ["7", "5", "2", "6", "11", "5", "1", "1", "6"]
    )


def test_a_level_too_large_to_print_is_pointed_to_and_answered(me):
    code = me.make_set("Tower", me.make("Vast", start="/new?rows=200&columns=200"))
    puzzles, _, answers = words_on(me.client, f"/s/{code}/print").partition("Answers · ")
    assert "too large to print" in puzzles and f"Play it at http://localhost/s/{code}" in puzzles
    assert "1. Vast He needs 1 health" in answers


@pytest.mark.parametrize("asks", [False, True])
def test_the_paper_poses_the_question_that_its_link_does(me, asks):
    code = me.make_set("Tower", me.make("Crypt"), **{"ask": "health"} if asks else {})
    paper = words_on(me.client, f"/s/{code}/print").partition("Answers · ")[0]
    link_tells = 'id="min-health">7<' in me.client.get(f"/s/{code}/1").text
    assert ("7 health" in paper) == link_tells != ("Minimum health to start with" in paper) == asks


def test_the_paper_gives_the_extra_health_that_its_link_does(me):
    code = Audience.of_link(me.make("Crypt"), extra="3").code
    assert "He starts with 10 health" in words_on(me.client, f"/s/{code}/print")


@pytest.mark.parametrize(
    ("part", "pages", "has", "lacks"),
    [
        ("cover", 1, "How to play", "Page 1"),
        ("puzzles", 2, "Page 2 of 2", "He needs"),
        ("answers", 2, "He needs", "He starts with"),
        ("all", 5, "Page 5 of 5", "Page 1 of"),
    ],
)
def test_each_part_prints_alone(me, part, pages, has, lacks):
    workspace = me.start_set("Tower")
    workspace.generate(8, last=(4, "gentle"))
    page = me.client.get(f"{workspace.path}/print?part={part}&per_page=4").text
    assert page.count('class="paper leaf') == pages and has in page and lacks not in page
    assert ('alt="QR code' in page) == (part != "answers")
    assert ('name="answers"' in page) == (part in ("answers", "all"))


def test_answers_that_are_kept_back_cannot_be_printed_alone(app, me):
    path = f"/s/{me.make_set('Tower', me.make('Crypt'), keep='on')}/print?part=answers&answers"
    assert "kept the answers back" in app.test_client().get(path).text
    assert "He needs" in me.client.get(path).text


def test_an_unknown_layout_is_refused(client):
    response = client.get("/s/starter/print?per_page=3")
    assert response.status_code == 422 and "1, 2 or 4" in response.text


def test_a_booklet_is_in_its_readers_language_and_its_link_names_none(me):
    code = me.make_set("Tower", me.make("Crypt"))
    puzzles, _, answers = words_on(me.client, f"/s/{code}/print?lang=zh").partition("答案 · ")
    assert "骑士的初始健康点数为 7。" in puzzles and "第 2 页，共 3 页" in puzzles
    assert f"在线游玩：http://localhost/s/{code} " in puzzles
    assert "骑士的最低健康点数是 7" in answers
