"""Publishes in a designer's browser, and reads her results."""

import time

from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.sets import driver as sets
from tests.support.audience import rows_in

COLLECT, NAMES = "Collect results", "Ask players for a name"
ASK = "Ask the player for the minimum health"
REPORTS = "**/plays/*"


class Owner:
    def __init__(self, page, link):
        self.page, self.link = page, link
        self.results = f"/results/{link.rpartition('/')[2]}"

    @classmethod
    def of_level(cls, page, *options, rooms=None):
        """The example, unless there are `rooms`. She is left in Share."""
        editor = Editor(page)
        editor.open_rooms(rooms) if rooms else editor.open("/")
        sets.button(page, "Share").click()
        for option in options:
            page.get_by_label(option).check()
        return cls(page, sets.publish(page))

    @classmethod
    def of_set(cls, page, *options, titles=("Gate", "Hall")):
        """RRDD wins each level, and D loses it."""
        drafts = sets.make_drafts(page, *titles)
        sets.compose(page, *titles)
        for option in options:
            page.get_by_label(option).check()
        owner = cls(page, sets.publish(page))
        owner.drafts = drafts
        return owner

    def plays(self, *headings):
        rows = rows_in(self.page.request.get(f"{self.results}/plays.csv").body())
        return sorted(tuple(row[heading] for heading in headings) for row in rows)

    def expect_plays(self, headings, *rows):
        """Reports travel by themselves, so this waits for them."""
        deadline = time.monotonic() + 20
        while self.plays(*headings) != sorted(rows) and time.monotonic() < deadline:
            self.page.wait_for_timeout(100)
        assert self.plays(*headings) == sorted(rows)

    def expect_words(self, *texts):
        self.page.goto(self.results)
        for text in texts:
            expect(self.page.get_by_role("main")).to_contain_text(text)
