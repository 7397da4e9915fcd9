import json

import pytest

from tests.support.librarian import Librarian
from tests.support.workspace import hidden_fields, words


def speak(librarian, tag):
    librarian.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag


@pytest.fixture
def untitled(me):
    return me.start_set("")


def test_default_titles_are_numbered_on_across_languages(me, untitled):
    speak(me, "zh-CN")
    untitled.generate(3)
    speak(me, "en")
    untitled.arrange(remove=untitled.items[0])
    untitled.generate(1)
    assert untitled.titles == ["第 2 关", "第 3 关", "Level 4"]
    untitled.do("replace", item=untitled.items[1])
    assert untitled.titles == ["第 2 关", "Level 3", "Level 4"]
    speak(me, "zh-CN")
    assert "已修改 3 个标题。" in untitled.do("renumber")
    speak(me, "en")
    assert untitled.titles == ["第 1 关", "第 2 关", "第 3 关"]
    untitled.describe(title="高塔")
    untitled.do("renumber")
    assert untitled.titles == ["高塔 1", "高塔 2", "高塔 3"]


def test_generating_takes_full_width_digits_and_names_a_bad_field(me, empty):
    speak(me, "zh-CN")
    assert "最后一关的“行数”：" in words(empty.begin_generating("２", last=("五", "gentle")).text)
    empty.generate("２", first=("４", "gentle"), last=("５", "tricky"))
    assert "已生成 2 个关卡。" in empty.reply
    assert empty.rows == ["4 × 4 适中", "5 × 5 困难"]


def test_the_list_of_changes_is_in_whole_sentences(me, tower, tabs):
    tower.publish()
    for tab in tabs:
        tab.type("B2", 4)
    tower.do("retitle", item=tower.items[0], title="<门>")
    tower.arrange(hold=tower.items[2])
    speak(me, "zh-CN")
    told = tower.do("publish")
    assert "“<门>”的房间和标题有改动。它原来叫“Gate”。" in told
    assert "玩家在“<门>”和“Hall”的进度将重置。" in told
    assert "有 1 个关卡已暂缓发布，这次不会发布：“Roof”。" in told
    assert "已发布。" in tower.do("publish", **hidden_fields(tower.reply))


def test_a_sets_file_is_the_same_in_every_language_and_its_faults_are_translated(app, me, tower):
    file = me.client.get(f"{tower.path}/export").data
    speak(me, "zh-CN")
    assert me.client.get(f"{tower.path}/export").data == file
    speak(other := Librarian(app), "zh-CN")
    copy, damaged = other.start_set(""), json.loads(file)
    damaged["levels"][1]["rooms"][0][0] = None
    assert "第 2 关：A1 是骑士" in copy.refusal("import", text=json.dumps(damaged))
    assert "已导入 3 个关卡。" in copy.add_file(file)
