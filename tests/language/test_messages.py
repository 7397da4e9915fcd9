import copy
import json
import pickle

import numpy as np
import pytest
from markupsafe import Markup, escape

from tests.language.made_up import CODE, made_up, write_made_up
from tests.language.polish import a_little_polish
from webapp.language import (
    Either,
    Language,
    Parts,
    from_stored,
    full_stop,
    languages,
    say,
    say_count,
    sentences,
    speaking,
    to_stored,
    translated,
)
from webapp.puzzle.addresses import Area
from webapp.puzzle.errors import Refusal
from webapp.puzzle.values import parse_value


@pytest.fixture
def polish(tmp_path):
    return a_little_polish(tmp_path)


def in_chinese(value):
    with speaking(languages()["zh"]):
        return translated(value)


def rooms(count):
    return say_count("{count} room", "{count} rooms", count)


def test_a_refusal_is_english_until_it_is_shown():
    with speaking(languages()["zh"]), pytest.raises(Refusal) as raised:
        parse_value("x")
    assert str(raised.value) == translated(raised.value.message) == "“x” is not a number"
    assert in_chinese({"causes": [raised.value.message]}) == {"causes": ["“x”不是数字"]}


def test_plurals_and_numbers_come_from_the_language(polish):
    messages = [rooms(count) for count in (1, 3, 12, np.int64(25_000))]
    assert messages == ["1 room", "3 rooms", "12 rooms", "25,000 rooms"]
    with speaking(polish):
        assert translated(messages) == ["jeden pokój", "3 pokoje", "12 pokoi", "25\xa0000 pokoi"]


@pytest.mark.parametrize(
    ("kind", "english", "chinese"),
    [
        (list, "A1:B2, 1,000 and c", "A1:B2、1,000和c"),
        (Either, "A1:B2, 1,000 or c", "A1:B2、1,000或c"),
        (Parts, "A1:B2, 1,000, c", "A1:B2，1,000，c"),
    ],
)
def test_lists_come_from_the_language_and_survive_storage(kind, english, chinese):
    message = say("{items}", items=kind([Area(0, 0, 2, 2), 1000, "c"]))
    stored = from_stored(json.loads(json.dumps(to_stored(message))))
    for each in message, stored, copy.deepcopy(message), pickle.loads(pickle.dumps(message)):
        assert (each, in_chinese(each)) == (english, chinese)


def test_sentences_are_joined_as_the_language_joins_them():
    told = sentences(full_stop(say("No route")), "", None, full_stop(say("Close")))
    assert (told, in_chinese(told)) == ("No route. Close.", "没有路线。关闭。")


def test_a_users_text_stays_text():
    message = say(
        "<b>{name}</b> & {mark}", name="<b>{mark}</b>", mark=Markup("<hr>"), b={"id": '"'}
    )
    assert escape(message) == '<b id="&#34;">&lt;b&gt;{mark}&lt;/b&gt;</b> &amp; <hr>'
    assert escape(say("{all}", all=["<i>", full_stop("<a>")])) == "&lt;i&gt; and &lt;a&gt;."


def test_a_translation_brings_no_markup_of_its_own(polish):
    with speaking(polish):
        shown = escape(say("Say <a>this</a>", a={"href": "/"}))
    assert shown == '<a href="/">To</a> &#34;&lt;/script&gt;&lt;i onclick=x&gt;'


def test_the_made_up_language_is_longer_and_keeps_parameters(tmp_path):
    write_made_up(tmp_path)
    with speaking(Language(CODE, tmp_path / f"{CODE}.po")):
        assert translated(say("More for {name}", name="x")) == "Ṁóóŕéé ƒóóŕ x"
    assert made_up("<a1>Go</a1>") == "<a1>Ǵóó</a1>"
