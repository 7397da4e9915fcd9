"""The library reads in Chinese, and nothing that it does depends on the language."""

import pytest

from tests.support.librarian import Librarian
from tests.support.workspace import Workspace, words
from webapp.puzzle.caption import MAX_TEXT

FIREFOX = "Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0"


def speak(librarian, tag):
    librarian.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


@pytest.fixture
def me(app):
    speak(me := Librarian(app), "zh-CN")
    return me


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("巢穴", ["龙的巢穴 B2"]),
        ("龙\u3000ｂ２", ["龙的巢穴 B2"]),
        ("tower3", ["Ｔｏｗｅｒ３"]),
        ("未命名", ["未命名关卡"]),
        ("untitled", []),
    ],
)
def test_search_finds_what_she_sees(me, search, found):
    me.make("龙的巢穴 B2")
    me.make("Ｔｏｗｅｒ３")
    me.make("").type("A1", 1)
    assert me.titles(search=search) == found


@pytest.mark.parametrize(
    ("title", "copy"),
    [("", "未命名关卡（副本）"), ("龙" * MAX_TEXT, "龙" * (MAX_TEXT - 4) + "（副本）")],
)
def test_a_copy_is_named_in_her_language(me, title, copy):
    (tab := me.make(title)).type("A1", 1)
    assert f"已创建“{copy}”。" in words(me.do("duplicate", tab.address).text)
    speak(me, "en")
    assert me.titles()[0] == copy


def test_a_file_restored_in_two_languages_adds_one_set(app, me):
    code = me.make_set("高塔", me.make("地窖"))
    far = Librarian(app)
    far.restore(me.download())
    Workspace(me.client, code).describe(intro="这边")
    there = far.client.get("/sets").text.partition('id="title-')[2].partition('"')[0]
    Workspace(far.client, there).describe(intro="那边")
    assert "已恢复 0 个关卡和 1 个关卡集。" in me.restore(far.download()).text
    speak(me, "en")
    assert "Restored the file." in me.restore(far.download()).text
    listed = words(me.client.get("/sets").text)
    assert "高塔（来自文件）" in listed and "from a file" not in listed


def test_a_key_may_be_typed_full_width_and_each_reads_the_browsers_name(app, me):
    other = Librarian(app)
    other.client.environ_base["HTTP_USER_AGENT"] = FIREFOX
    assert other.join(full_width(me.key())).status_code == 200
    assert "Windows 上的 Firefox" in me.client.get("/library/backup").text
    assert "Firefox on Windows" in other.client.get("/library/backup").text


def test_refusals_on_the_page_of_key_and_file(me):
    assert "而你输入了 3 个字符。" in me.join("abc").text
    assert "请先选择一个关卡库文件。" in me.client.post("/library/restore").text
