import html

import pytest

from tests.views.editor.test_share import share

INTRO, EPILOGUE = "Mind <i>the</i>\ngap 龍", "Well </textarea> done"


def write(designer, intro=INTRO, epilogue=EPILOGUE):
    designer.edit("describe", field="intro", text=intro)
    designer.edit("describe", field="epilogue", text=epilogue)


def notes(designer):
    return designer.state["intro"], designer.state["epilogue"]


def test_notes_are_saved_and_undone_like_any_edit(designer):
    write(designer)
    designer.edit("turn", how="transpose")
    designer.edit("describe", field="title", text="Crypt")
    assert notes(designer.new_tab()) == (INTRO, EPILOGUE)
    for expected in (INTRO, EPILOGUE), (INTRO, EPILOGUE), (INTRO, ""), ("", ""):
        designer.edit("undo")
        assert notes(designer) == expected
    designer.edit("redo")
    assert notes(designer) == (INTRO, "")


def test_a_note_past_the_limit_is_refused_and_the_old_one_stays(designer):
    assert designer.edit("describe", field="intro", text="a\r\n" * 499 + "aa") == []
    [outcome] = designer.edit("describe", field="intro", text="b" * 1_001)
    assert "1,001 characters; the limit is 1,000" in str(outcome)
    assert designer.state["intro"] == "a\n" * 499 + "aa"


def test_notes_can_be_written_without_scripts(designer):
    form = {"source": designer.source, "first-page": "plain", "intro": "Mind\r\nthe gap"}
    response = designer.client.post("/form", data=form, follow_redirects=True)
    assert ">Mind\nthe gap</textarea>" in response.text


@pytest.mark.parametrize("kind", ["", "short"])
def test_notes_travel_in_links_and_leave_no_trace_when_cleared(designer, kind):
    _, plain = share(designer, kind=kind)
    write(designer)
    _, urls = share(designer, kind=kind)
    assert notes(designer.new_tab(urls["edit"])) == (INTRO, EPILOGUE)
    write(designer, "", "")
    assert share(designer, kind=kind)[1] == plain


@pytest.mark.parametrize("path", ["/playtest", "/print", "/export/html"])
def test_notes_appear_as_text(designer, path):
    write(designer)
    page = designer.client.get(path, query_string={"source": designer.source}).text
    assert html.escape(INTRO) in page and html.escape(EPILOGUE) in page


def test_the_api_takes_notes(client):
    reply = client.post("/api/v1/levels", query_string={"intro": INTRO}, data="1 2").json
    assert html.escape(INTRO) in client.get(reply["play_url"]).text
