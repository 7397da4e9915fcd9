"""The line that says what the corner numbers are."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import PHONE, Editor

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": PHONE | {"viewport": {"width": 390, "height": 664}},
    "narrowest": PHONE | {"viewport": {"width": 320, "height": 640}},
}


@pytest.mark.parametrize("screen", SCREENS)
def test_the_key_is_seen_at_first_look_and_hides_without_moving_the_grid(new_page, screen):
    page = Editor(new_page(**SCREENS[screen])).open("/").page
    key, place = page.locator(".corner-key"), "sheet.getBoundingClientRect().top + scrollY"
    for part in "health after that room", "a bottleneck":
        expect(key.get_by_text(part)).to_be_in_viewport(ratio=1)
    before = page.evaluate(place)
    page.get_by_label("Hide the answer").check()
    expect(key).to_be_hidden()
    assert page.evaluate(place) == before
