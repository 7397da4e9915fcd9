import re

import pytest

from tests.support.designer import Designer, state_in
from webapp.formats import links
from webapp.puzzle.level import Level

CODE = "11Yt9BWwuWTcKpYFfavEkXV4V"


def form_of(designer):
    inputs = re.findall(r'<input[^>]*? name="(\w+)"[^>]*? value="([^"]*)"', designer.html)
    return {name: value for name, value in reversed(inputs) if name not in ("brush", "preset")}


def submit(designer, **changes):
    return designer.client.post("/form", data=form_of(designer) | changes, follow_redirects=True)


def test_the_front_page_shows_the_example_solved(designer):
    assert '<strong id="min-health">7<' in designer.html
    assert 'data-moves="RRDD"' in designer.html


def test_a_link_opens_on_an_empty_database(designer):
    level = Level.from_rows([[1, None], [-4, 2]], "Crypt", "Studio")
    designer.open(f"/l/{links.encode(level)}")
    assert designer.rooms == level.to_rows()
    assert (designer.state["title"], designer.state["author"]) == ("Crypt", "Studio")


@pytest.mark.parametrize("code", [CODE[:-1], CODE.lower(), CODE + "x).", "", "sabc", "%00"])
def test_a_damaged_link_gets_a_page_that_says_so(client, code):
    response = client.get(f"/l/{code}")
    assert response.status_code == 404
    assert "mistyped" in response.text and 'id="min-health"' not in response.text


def test_a_level_without_a_route_is_an_answer(designer):
    designer.type("A2:C2", "#")
    assert "No route" in designer.html and 'data-moves=""' in designer.html


@pytest.mark.parametrize("query", ["rows=0", "columns=1001", "rows=x"])
def test_a_new_level_of_a_bad_size_is_refused(client, query):
    assert client.get(f"/new?{query}").status_code == 422


def test_the_plain_form_saves_rooms_names_and_size(designer):
    response = submit(designer, B1="-12", title="Plain", rows="4")
    state = state_in(response.text)
    assert response.request.path == state["address"]
    assert (state["texts"][0], state["title"], state["rows"]) == ("-2 -12 3", "Plain", 4)


def test_the_plain_form_keeps_a_bad_text_and_saves_the_rest(designer):
    response = submit(designer, B1="abc", A1="#", C1="8")
    assert response.status_code == 422
    assert re.search(r'value="abc"\s+aria-invalid="true"', response.text)
    assert "cannot be a wall" in response.text
    assert state_in(response.text)["texts"][0] == "-2 -3 8"


def test_the_plain_form_undoes_once_however_often_it_is_sent(designer):
    designer.type("A1", 1)
    designer.type("A1", 2)
    tab = designer.new_tab()
    for _ in range(2):
        assert state_in(submit(tab, command="undo").text)["texts"][0] == "1 -3 3"


def test_past_the_limit_on_drafts_the_refusal_names_it(make_app):
    designer = Designer(make_app(max_drafts=1).test_client()).open("/")
    designer.type("A1", 1)
    second = designer.new_tab("/")
    response = second.post(second.numbered("fill", area="A1", text="1"))
    assert response.status_code == 413 and "limit of 1 level" in response.text
    assert designer.type("A1", 2) == []


def test_words_keep_their_spaces_around_optional_parts(designer):
    designer.open("/new?rows=60&columns=60").type("B2", 1)
    pages = (designer.client.get(designer.address + page).text for page in ("", "/history"))
    editor, history = (" ".join(page.split()) for page in pages)
    assert "at 119 bottlenecks, starting with A1, B1, C1 and D1." in editor
    assert "the whole level. This step changed the outlined room" in history


def test_past_the_limit_on_drafts_the_plain_form_keeps_what_she_typed(make_app):
    designer = Designer(make_app(max_drafts=1).test_client()).open("/")
    designer.type("A1", 1)
    response = submit(designer.new_tab("/"), B1="77", title="Crypt")
    assert response.status_code == 413 and "limit of 1 level" in response.text
    assert 'value="77"' in response.text and 'value="Crypt"' in response.text


def test_the_bare_address_of_the_plain_form_leads_to_her_levels(client):
    assert client.get("/form").location == "/library"


def test_a_level_opened_in_chinese_keeps_a_bare_address(designer):
    designer.type("A1", 1)
    page = designer.client.get(f"{designer.address}?lang=zh").text
    assert state_in(page)["address"] == designer.address
    assert "最低健康点数" in page


def test_the_plain_form_takes_full_width_text_and_refuses_in_chinese(designer):
    form = form_of(designer) | {"B1": "－１２", "B2": "＃", "C1": "甲", "rows": "四"}
    page = designer.client.post("/form?lang=zh", data=form).text
    assert state_in(page)["texts"][:2] == ["-2 -12 3", "-5 # 1"]
    assert "C1：“甲”不是数字。" in page and "大小：“四”不是数字。" in page
