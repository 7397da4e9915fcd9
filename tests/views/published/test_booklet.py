import re

import pytest

from tests.support.audience import words_on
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
    assert puzzles.count("What is the least health") == answers.count("He needs 7 health") == 2
    assert "The intro" in puzzles and "The epilogue" in answers
    assert "He needs" not in puzzles and "must bring" not in answers
    table = me.client.get(f"{path}?needs=on").text.partition('class="panel needs"')[2]
    assert re.findall(r">(\d+)</text>", table.partition('"numbers"')[2])[:9] == (
        ["7", "5", "2", "6", "11", "5", "1", "1", "6"]
    )


def test_a_level_too_large_to_print_is_pointed_to(me):
    code = me.make_set("Tower", me.make("Vast", start="/new?rows=200&columns=200"))
    assert f"too large to print. Play it at http://localhost/s/{code}/1" in words_on(
        me.client, f"/s/{code}/print"
    )


def test_an_unknown_layout_is_refused(client):
    response = client.get("/s/starter/print?per_page=3")
    assert response.status_code == 422 and "1 or 2 or 4" in response.text
