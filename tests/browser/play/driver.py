"""Plays a level: on its page, in a frame or from the offline file."""

import json

from playwright.sync_api import expect

ARROWS = {"R": "ArrowRight", "D": "ArrowDown"}
SANDBOX = 'sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"'
NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


class Player:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page
        self.game = self.frame.locator("#game")
        self.report = self.frame.locator("#report")

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def open_rooms(self, rooms, query=""):
        reply = self.page.request.post("/api/v1/levels", data=json.dumps(rooms))
        return self.open(reply.json()["play_url"] + query)

    def ready(self):
        self.frame.locator("#board.sized").wait_for()
        return self

    def press(self, keys):
        """R and D are moves; any other letter is that key."""
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def room(self, address):
        """Of a level with up to 26 columns, all in the page."""
        row = self.frame.locator("#rooms tbody tr").nth(int(address[1:]) - 1)
        return row.locator("td").nth(ord(address[0]) - ord("A"))

    def expect(self, moves, health, fate="playing"):
        expect(self.game).to_have_attribute("data-moves", moves)
        expect(self.game).to_have_attribute("data-fate", fate)
        expect(self.frame.locator("#health")).to_have_text(f"{health:,}")

    def expect_outcome(self, outcome):
        expect(self.game).to_have_attribute("data-outcome", outcome)

    def set_out(self, health):
        self.frame.get_by_label("Starting health").fill(str(health))
        self.button("Set out").click()

    def expect_report(self, text):
        expect(self.report).to_contain_text(text)

    def expect_route(self, moves):
        expect(self.frame.locator("#route")).to_have_attribute("data-moves", moves)

    def give_up(self):
        self.button("Give up").click()
        self.button("Show the route").click()

    def go_on(self, title):
        self.frame.get_by_role("link", name="Next level").click()
        expect(self.frame.get_by_role("heading", level=1)).to_have_text(title)
        return self.ready()

    def comment(self, text):
        field = self.frame.get_by_label("A word for the designer?")
        field.fill(text)
        field.press("Enter")

    def expect_thanks(self, text):
        expect(self.frame.locator("#thanks")).to_have_text(text)
