"""Drives the editor's page, and asks the server what it has stored."""

import json
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from tests.support.designer import state_in

START = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Editor:
    def __init__(self, page):
        self.page = page

    def open(self, path):
        self.page.goto(path)
        return self.ready()

    def open_rooms(self, rooms):
        reply = self.page.request.post("/api/v1/levels", data=json.dumps(rooms))
        return self.open(reply.json()["edit_url"])

    def new_tab(self):
        return Editor(self.page.context.new_page()).open(self.page.url)

    def ready(self):
        self.page.wait_for_selector(".board.sized:not([inert])")
        return self

    def room(self, address):
        return self.page.locator(f'#rooms input[name="{address}"]')

    def type(self, address, text, then="Enter"):
        self.room(address).click()
        self.page.keyboard.type(str(text))
        if then:
            self.page.keyboard.press(then)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, menu, item):
        self.page.get_by_role("button", name=menu, exact=True).click()
        self.page.locator(".menu:popover-open").get_by_role("button", name=item).first.click()

    def unfold(self, *names):
        """The puzzle's panel, and then these folds of it."""
        for name in "Is it a good puzzle?", *names:
            summary = self.page.locator("summary", has_text=name)
            if summary.evaluate("(summary) => !summary.parentElement.open"):
                summary.click()

    def expect_state(self, state):
        expect(self.page.locator("#save-state")).to_have_attribute("data-state", state)

    def expect_health(self, health):
        expect(self.page.locator("#min-health")).to_have_text(str(health))

    def stored_state(self):
        """Once the page says that all is saved: what the server shows at the page's address."""
        self.expect_state("saved")
        return state_in(self.page.request.get(self.page.evaluate("location.href")).text())

    def stored(self):
        """All rooms, as the server has them."""
        source = {"source": self.stored_state()["source"]}
        return self.page.request.get(urljoin(self.page.url, "/export/json"), params=source).json()

    def shown(self):
        """The rooms on the screen."""
        texts = self.page.locator("#rooms tbody tr").evaluate_all(
            "(rows) => rows.map((row) => [...row.querySelectorAll('input')].map((at) => at.value))"
        )
        return [[None if text == "#" else int(text) for text in row] for row in texts]

    def point_at(self, address):
        """Click where the room is now, without waiting for it to take clicks."""
        box = self.room(address).bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def expect_notice(self, text):
        expect(self.page.locator("#notices")).to_contain_text(text)

    @property
    def path(self):
        return urlsplit(self.page.evaluate("location.href")).path

    def drag(self, start, end):
        self.room(start).hover()
        self.page.mouse.down()
        self.room(end).hover()
        self.page.mouse.up()

    def paste(self, text):
        self.allow_clipboard()
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def allow_clipboard(self):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def clipboard(self):
        self.allow_clipboard()
        return self.page.evaluate("navigator.clipboard.readText()")
