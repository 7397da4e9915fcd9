"""A set as a booklet, an embed and an offline file."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE
from tests.browser.play.driver import Player
from tests.browser.sets.driver import compose, make_drafts, publish
from webapp.puzzle.starter import LESSONS

POINTS = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture
def owner(page):
    """On the links and files of a set of two levels."""
    make_drafts(page, "Gate", "Hall")
    compose(page, "Gate", "Hall")
    page.get_by_label("Intro").fill("Come in")
    publish(page)
    page.get_by_role("link", name="Links and files").click()
    return page


def play_through(player):
    expect(player.frame.get_by_text("Come in")).to_be_visible()
    win_gate_and_hall(player)


def win_gate_and_hall(player):
    player.frame.get_by_role("link", name="Start").click()
    for title, onward in ("Gate", "Next level"), ("Hall", "See all levels"):
        expect(player.frame.get_by_role("heading", level=1)).to_have_text(title)
        player.ready().room("C1").click()
        player.room("C3").click()
        player.frame.get_by_role("link", name=onward).click()
    expect(player.frame.get_by_role("heading", level=1)).to_have_text("Tower")


@pytest.mark.parametrize("paper", POINTS)
@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_every_leaf_of_a_booklet_is_one_sheet(page, paper, per_page):
    page.goto(f"/s/starter/print?paper={paper}&per_page={per_page}&needs=on")
    pdf = page.pdf(prefer_css_page_size=True)
    puzzles, answers = -(-len(LESSONS) // per_page), -(-len(LESSONS) // 2)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1 + puzzles + answers
    size = re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups()
    assert tuple(map(float, size)) == pytest.approx(POINTS[paper], abs=1)


def test_the_booklet_is_laid_out_anew_for_each_choice(owner):
    owner.get_by_role("link", name="Booklet").click()
    expect(owner.locator(".leaf")).to_have_count(3)
    assert violations(owner) == []
    owner.get_by_label("Puzzles per page").select_option("1")
    expect(owner.locator(".leaf")).to_have_count(4)
    owner.wait_for_load_state()
    owner.get_by_label("What to print").select_option("puzzles")
    expect(owner.locator(".page-number")).to_have_text(["Page 1 of 2", "Page 2 of 2"])
    owner.wait_for_load_state()
    owner.get_by_label("A line for the name").check()
    expect(owner.locator(".name-line")).to_have_count(2)
    owner.wait_for_load_state()
    owner.get_by_label("Blank grids").check()
    expect(owner.locator(".working svg")).to_have_count(2)
    assert violations(owner) == []


def test_it_plays_in_a_blog_on_a_phone_without_widening_it(owner, new_page, blog):
    """A private window denies the frame storage, so this plays without any."""
    reader = new_page(**PHONE)
    reader.goto(blog(owner.get_by_label("Embed snippet").first.input_value()))
    play_through(Player(reader, reader.frame_locator("iframe")))
    assert reader.evaluate("document.documentElement.scrollWidth") == 390


def test_it_plays_from_one_file(owner, new_page, tmp_path):
    with owner.expect_download() as download:
        owner.get_by_role("link", name="Offline file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    reader = new_page(offline=True)
    reader.goto(file.as_uri())
    play_through(Player(reader))
    expect(reader.get_by_text("You have rescued every princess")).to_be_visible()


@pytest.mark.parametrize("note", ["word " * 200, "W" * 1_000, "龍" * 1_000], ids=range(3))
@pytest.mark.parametrize("per_page", [1, 4])
def test_long_words_shrink_no_grid_and_overflow_no_page(page, note, per_page):
    compose(page)
    words = {"title": "W" * 100, "author": "M" * 100, "intro": note, "epilogue": note}
    levels = [words | {"rooms": [[-side] * side] * side} for side in (4, 10, 20, 4, 60)]
    file = {"format": "dungeon-studio-set", "version": 1, "set": {"intro": note}, "levels": levels}
    assert page.request.post(f"{page.url}/import", form={"text": json.dumps(file)}).ok
    page.goto(f"{page.url}/print?per_page={per_page}&needs=on&working=on&name=on")
    page.emulate_media(media="print")
    assert (
        page.evaluate("""[...document.querySelectorAll(".leaf, .panel")]
      .filter((box) => box.scrollHeight > box.clientHeight + 1).length""")
        == 0
    )
    points = page.evaluate("""[...document.querySelectorAll(".numbers text")]
      .map((text) => 0.75 * text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize))""")
    assert min(points) > 6.5
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == page.locator(".leaf").count()
