"""docs/designers/good-puzzle.md, step by step, as its reader would do it."""

import re

from playwright.sync_api import expect

from tests.browser.editor.fresh import FreshLoad
from tests.browser.play.driver import Player
from tests.support.guide import BLOCKS, GUIDE, LEVELS

PROSE = " ".join(GUIDE.split())
WALK = re.search(r"Draw and walk ([a-z, ]+)\.", PROSE)[1].split(", ")


def quoted(words):
    """They must be in the guide, so that it cannot drift from this test."""
    assert words.lower() in PROSE.lower()
    return words


def test_from_a_random_level_to_a_fiendish_one(editor):
    page, fresh = editor.page, FreshLoad(editor)
    lead, overlay = page.locator("#lead"), page.locator("#overlay")

    def press(name):
        page.get_by_role("button", name=quoted(name)).click()

    def accept(level, grade):
        expect(page.locator("#proposed .before").first).to_be_visible()
        press("Accept")
        expect(page.locator("#grade")).to_have_text(grade)
        expect(page.locator("#proposed *")).to_have_count(0)
        assert editor.stored() == editor.shown() == level
        editor.expect_health(10)
        expect(page.locator("#verdict")).to_have_text("One winning route")
        fresh.expect_same_grid(grade)

    editor.choose(*quoted("File, Import").split(", "))
    page.get_by_label("Paste a grid").fill(BLOCKS[0])
    page.get_by_role("button", name="Use this level").click()

    # 1. See what is wrong.
    expect(page.locator("#verdict")).to_contain_text(quoted("10 winning routes"))
    expect(page.locator("#grade")).to_have_text("Obvious")
    page.get_by_text(quoted("Is it a good puzzle?")).click()
    expect(lead).to_contain_text(quoted("Always taking the higher number solves it"))
    page.get_by_label(quoted("Rooms that decide the answer")).check()
    expect(overlay.locator(".framed")).to_be_visible()
    framed = re.findall(r"M(\d) (\d)", overlay.locator(".framed").get_attribute("d"))
    assert framed == [("0", "0"), ("0", "1"), ("1", "1")] and quoted("only A1, A2 and B2")
    page.get_by_label("None", exact=True).check()

    # 2. Choose one route.
    page.get_by_text(quoted("Tune it")).click()
    editor.room("A1").click()
    press("Lock")
    press("Draw")
    editor.press(*(f"Arrow{way.title()}" for way in WALK))
    press("Propose changes")
    accept(LEVELS[1], "Gentle")
    expect(lead).to_contain_text(quoted("Looking two rooms ahead solves it"))
    moves = "".join(way[0].upper() for way in WALK)
    editor.unfold(quoted("Try seven rules of thumb"))
    press("Look 2 rooms ahead")
    expect(overlay.locator(f'.rival[data-moves="{moves}"]')).to_be_visible()
    press("Highest total")
    expect(overlay.locator(".rival .dead text")).to_be_visible()
    press("Highest total")

    # 3. Make it harder.
    press("Make it harder")
    accept(LEVELS[2], "Tricky")
    expect(lead).to_contain_text(quoted("The route with the least damage"))
    press("Make it harder")
    accept(LEVELS[3], "Fiendish")
    press("Highest total")
    expect(page.locator("#figure-shortcut")).to_contain_text(quoted("dies at C1"))

    # 4. Finish by hand.
    page.get_by_text(quoted("More figures")).click()
    editor.room("B2").click()
    expect(page.locator("#room-facts")).to_contain_text("Only 9 keeps the answer at 10")
    press("Playtest")
    player = Player(page).ready()
    player.press(moves)
    player.expect_outcome("rescued")
