"""Whatever the screen, a player can read all that he needs."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE
from tests.browser.play.driver import Player
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE, Level

SCREENS = {"phone": (390, 844), "small": (320, 568), "sideways": (844, 390), "embed": (640, 640)}
# Of the first and the last room: the type size, and how far a piece reaches into the digits.
NUMBERS = """() => {
  const cells = [...document.querySelectorAll("#rooms tbody td")];
  return [[cells[0], ".hero svg"], [cells.at(-1), ".captive"]].map(([cell, selector]) => {
    const range = new Range();
    range.selectNodeContents(cell);
    const size = parseFloat(getComputedStyle(cell).fontSize);
    const text = range.getBoundingClientRect();
    const piece = document.querySelector(selector).getBoundingClientRect();
    const middle = (text.top + text.bottom) / 2;
    const across = Math.min(text.right, piece.right) - Math.max(text.left, piece.left);
    const [top, bottom] = [middle - size * 0.36, middle + size * 0.36];
    const down = Math.min(bottom, piece.bottom) - Math.max(top, piece.top);
    return [size, Math.min(across, down)];
  });
}"""
IS_WHOLE = "(report) => report.scrollHeight <= report.clientHeight + 1"
FIRST_LETTER_SHOWS = """(element) => {
  const range = new Range();
  range.setStart(element.firstChild, 0);
  range.setEnd(element.firstChild, 1);
  const [letter, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
  const isCut = element.scrollWidth > box.width;
  return isCut && letter.left >= box.left && letter.right <= box.right + 1;
}"""


def link(level):
    return f"/p/{links.encode(level)}"


def on_each_screen(page):
    for name, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        yield name


@pytest.mark.parametrize(("side", "value"), [(3, -7), (8, -17), (12, -17), (8, -12_345), (30, -9)])
def test_no_piece_hides_a_number_of_a_question(page, side, value):
    Player(page).open(link(Level.from_rows([[value] * side] * side)) + "?ask=health")
    for screen in on_each_screen(page):
        for size, covered in page.evaluate(NUMBERS):
            assert size >= 9.5 and covered < 1, screen


def test_a_hint_is_shown_whole(page):
    rows = [[0, 0, 0], [-20_000, -20_000, -10_000], [-5, -5, 0]]
    player = Player(page).open(link(Level.from_rows(rows)))
    player.press("Dh")
    player.expect_report("A2 he needs 20,011 health, but he arrives with 10,001.")
    for screen in on_each_screen(page):
        assert player.report.evaluate(IS_WHOLE), screen
        expect(player.report).to_be_in_viewport(ratio=1)


def test_a_long_title_and_name_from_the_right_keep_their_beginnings(new_page):
    words = "המבוך הגדול והנורא של הדרקון האדום מן ההרים הרחוקים!"
    page = new_page(**PHONE)
    Player(page).open(link(replace(EXAMPLE, title=words)))
    assert page.locator("#level-title").evaluate(FIRST_LETTER_SHOWS)
    level = replace(EXAMPLE, title="מבוך!", author=words)
    Player(page).open(link(level))
    assert page.locator(".heading bdi").evaluate(FIRST_LETTER_SHOWS)
    page.goto(f"/l/{links.encode(level)}")
    expect(page.get_by_label("Title", exact=True)).to_have_css("direction", "rtl")


def test_the_keys_work_in_a_browser_without_popovers(page):
    page.add_init_script("""
      const { matches } = Element.prototype;
      Element.prototype.matches = function (selector) {
        if (selector.includes(":popover-open")) throw new DOMException("", "SyntaxError");
        return matches.call(this, selector);
      };""")
    player = Player(page).open(link(EXAMPLE))
    player.press("RRDD")
    player.expect_outcome("rescued")
