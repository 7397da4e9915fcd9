"""A set of fifty beside a page of the library that holds it, and generating twenty levels."""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import report, seconds
from tests.browser.chromium import launch
from tests.support.audience import Audience
from tests.support.librarian import Librarian
from tests.support.servers import Server
from webapp.app import build_app
from webapp.settings import Settings

ENDS = {"first": (5, "gentle"), "last": (10, "fiendish")}
LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"


def main():
    with tempfile.TemporaryDirectory() as folder:
        app = build_app(Settings(url := f"sqlite:///{folder}/studio.sqlite3"))
        me = Librarian(app)
        taken = sorted(seconds(lambda: me.start_set("Pit").generate(20, **ENDS)) for _ in range(10))
        figure = f"median {taken[5]:.1f} s, slowest of ten {taken[-1]:.1f} s"
        report("twenty levels up to 10 x 10", figure, "10 s", taken[-1] < 10)
        tower = me.start_set("Tower")
        tower.generate(50, **ENDS)
        tower.describe(collect="on")
        tower.publish()
        for number in range(1, 51):
            Audience(app, f"{tower.link}/{number}").report()
        rounds = [(seconds(lambda: tower.page), seconds(me.shelf)) for _ in range(61)]
        compare("on the server", *map(statistics.median, zip(*rounds, strict=True)))
        cookie = me.client.get_cookie("dungeon_owner")
        with Server(url) as server, sync_playwright() as playwright:
            page = launch(playwright).new_page(base_url=server.url)
            page.context.add_cookies(
                [{"name": cookie.key, "value": cookie.value, "url": server.url}]
            )
            loads = {tower.path: [], "/library": []}
            for _ in range(21):
                for path, times in loads.items():
                    page.goto(path)
                    times.append(page.wait_for_function(LOADED).json_value() / 1000)
        compare("loaded in Chromium", *map(statistics.median, loads.values()))


def compare(name, of_set, of_library):
    figure = (
        f"{of_set * 1000:.0f} ms against {of_library * 1000:.0f} ms, {of_set / of_library:.2f}x"
    )
    report(f"a set of fifty against a page of Levels, {name}", figure, "1x", of_set <= of_library)
