"""Her results read in Chinese, and programs still get the file that they know."""

import re

import pytest

from tests.support.audience import Audience, new_run, plays_of, rows_in, words_on
from webapp.language import ENGLISH, languages, speaking
from webapp.views.results.words import duration


def in_chinese(me, path):
    return words_on(me.client, f"{path}?lang=zh")


def test_a_levels_results(me, audience):
    audience.play("D", seconds=75)
    audience.play("D", "D", ending="hinted", seconds=75, comment="好难")
    words = in_chinese(me, audience.results)
    assert "2 总人数 1 独立通关 1 借助提示通关" in words
    assert "通关一般需要 2.5 次尝试，用时 1分钟15秒（中位数）。" in words
    assert "骑士最常倒下的房间：A2（3 次）。" in words
    listed = "2 人玩过。1 人独立通关。1 人借助提示通关。1 人留言。正在收集成绩。"
    assert listed in in_chinese(me, "/results")


def test_a_sets_results(me, tower, wait):
    tower.level(1).play(run=(run := new_run()))
    tower.level(2).play(run=run, ending=None)
    wait(31)
    words = in_chinese(me, tower.results)
    assert "玩家最常在第 2 关退出 共 1 人玩过。1 人中途退出。" in words
    assert "1 人未完成。1 人在这一关退出。" in words


def test_the_link_to_all_comments_keeps_the_language(me, audience):
    for _ in range(26):
        audience.play(comment="好玩")
    page = me.client.get(f"{audience.results}?lang=zh").text
    link = re.search(r'href="([^"]*all_comments[^"#]*)', page)[1].replace("&amp;", "&")
    words = words_on(me.client, link)
    assert words.count("好玩") == 26 and "删除 26 条留言" in words


def test_the_table_for_programs_is_the_same_in_every_language(me, crypt):
    audience = Audience.of_link(crypt, names="on")
    audience.play(name="王小明", comment="太难了，再来！")
    path = f"/results/{audience.code}/plays.csv"
    data = me.client.get(f"{path}?lang=zh").data
    assert data == me.client.get(path).data and data.startswith(b"\xef\xbb\xbf")
    [row] = plays_of(me.client, audience.code)
    assert (row["Name"], row["Comment"]) == ("王小明", "太难了，再来！")
    assert row["Ending"] == "won unaided" and row["Player"].startswith("Player ")


def test_the_table_for_programs_names_earlier_versions_and_levels_taken_out(me, tower):
    crypt, hall, _ = tower.levels
    for number in 1, 2, 3:
        tower.level(number).play()
    hall.type("B3", 29)
    tower.publish(crypt, hall)
    plays = {play["Title"]: play for play in plays_of(me.client, tower.code)}
    assert (plays["Crypt"]["Version"], plays["Roof"]["Level"]) == ("latest", "taken out")
    assert re.fullmatch(r"earlier, of \d{4}-\d\d-\d\d \d\d:\d\d:\d\d", plays["Hall"]["Version"])


def test_the_table_that_she_downloads_is_in_her_language(me, audience):
    audience.play(comment="=1+1")
    page = me.client.get(f"{audience.results}?lang=zh").text
    english, chinese = (
        rows_in(me.client.get(link.replace("&amp;", "&")).data)[0]
        for link in re.findall(r'href="([^"]*plays\.csv[^"]*)', page)
    )
    assert english["Ending"] == "won unaided" and len(english) == len(chinese)
    assert (chinese["结果"], chinese["版本"], chinese["留言"]) == ("独立通关", "最新", "'=1+1")
    assert chinese["玩家"] == english["Player"].replace("Player", "玩家")


@pytest.mark.parametrize(
    ("seconds", "english", "chinese"),
    [
        (0, "0 secs", "0秒"),
        (60, "1 min", "1分钟"),
        (61.5, "1 min 1 sec", "1分钟1秒"),
        (659, "10 mins", "10分钟"),
    ],
)
def test_a_duration_is_written_by_the_locale(seconds, english, chinese):
    for language, text in (ENGLISH, english), (languages()["zh"], chinese):
        with speaking(language):
            assert duration(seconds) == text
