"""docs/designers/guide.md and its Chinese twin, step by step, as a reader would do it.

With DUNGEON_TEST_PICTURES=1, it also takes their pictures anew.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.play.driver import Player
from webapp.language import languages, say, speaking, translated
from webapp.puzzle.analysis.grade_names import GRADE_NAMES

DOCS = Path(__file__).parents[2] / "docs"
TITLES = {"en": ("The Sunken Crypt", "The Tower", "Sly!"), "zh": ("沉没的墓穴", "高塔", "真狡猾！")}


class Reader:
    """She uses only what the guide names in bold."""

    def __init__(self, page, code):
        self.page, self.code = page, code
        guide = DOCS / "designers" / ("guide.md" if code == "en" else f"guide.{code}.md")
        self.bold = {
            name.rstrip("?") for name in re.findall(r"\*\*(.+?)\*\*", guide.read_text("utf-8"))
        }
        self.used = set()

    def text(self, english):
        with speaking(languages()[self.code]):
            return translated(english if hasattr(english, "wording") else say(english))

    def find(self, english, role="button"):
        name = self.text(english)
        self.used.add(name.rstrip("?？"))
        if role == "summary":
            return self.page.locator("summary", has_text=name)
        return self.page.get_by_role(role, name=name, exact=True).last

    def press(self, english, role="button"):
        self.find(english, role).click()

    def picture(self, name):
        path = DOCS / "pictures" / f"{name}.{self.code}.png"
        if os.environ.get("DUNGEON_TEST_PICTURES"):
            self.page.mouse.move(0, 0)
            self.page.wait_for_timeout(600)
            self.page.screenshot(path=path)
        assert path.exists()


@pytest.mark.parametrize("code", TITLES)
def test_from_a_first_level_to_a_published_pack(new_page, code):
    title, set_title, comment = TITLES[code]
    she = Reader(page := new_page(locale=code, viewport={"width": 1280, "height": 960}), code)
    editor = Editor(page).open("/")
    editor.type("B1", -12)
    editor.expect_health(8)
    she.press("Undo")
    editor.expect_health(7)

    she.press("New level")
    she.press(GRADE_NAMES["tricky"], "radio")
    page.locator("#new-form summary").click()
    page.locator("#new-form [name=seed]").fill("7")
    page.locator("#new-form [name=seed]").press("Enter")
    expect(page.locator("#new-form .result")).to_contain_text(re.compile(r"(variation|是) 7"))
    she.press("Create this level")
    expect(page.locator("#grade")).to_have_text(she.text(GRADE_NAMES["tricky"]))
    editor.ready().page.locator("#title").fill(title)
    she.press("Is it a good puzzle?", "summary")
    expect(page.locator("#lead")).not_to_be_empty()
    editor.expect_state("saved")
    she.picture("editor")
    route = page.locator("#route").get_attribute("data-moves")
    expect(she.find("Playtest")).to_be_visible()

    she.press("Share")
    she.press("Collect results", "checkbox")
    she.press("Publish")
    link = she.find("Published link", "textbox").input_value()
    she.picture("share")
    she.press("Keep the answer back", "checkbox")
    she.used.remove(she.text("Keep the answer back"))
    for name in "Publish changes", "Withdraw", "Invite":
        expect(she.find(name)).to_be_visible()
    editor.press("Escape")

    player = Player(new_page(locale=code)).open(link)
    player.press("RRRRDDDDrDDDDRRRRr" + route)
    player.page.locator("#comment-text").fill(comment)
    player.page.locator("#comment-text").press("Enter")
    player.expect_thanks(she.text("Thank you."))
    she.press("Results", "link")
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("main")).to_contain_text(comment)
    she.picture("results")

    she.press("Sets", "link")
    she.press("New set", "link")
    page.get_by_label(she.text("Title"), exact=True).fill(set_title)
    for name in "Create the set", "Generate…", "Generate":
        she.press(name)
    expect(page.locator("#levels input")).to_have_count(20)
    she.press("Add my levels…")
    page.get_by_role("checkbox", name=title, exact=True).check()
    she.press("Done")
    expect(page.locator("#levels input")).to_have_count(21)
    she.press("Collect results", "checkbox")
    she.press("Publish")
    player.page.goto(she.find("Published link", "textbox").input_value())
    expect(player.page.get_by_role("main")).to_contain_text(title)
    page.reload()
    she.picture("set")
    she.press("Links and files", "link")

    she.press("Levels", "link")
    she.press("Key and backup", "link")
    she.press("Show my key")
    expect(page.locator("#key")).not_to_be_empty()
    assert she.used == she.bold
