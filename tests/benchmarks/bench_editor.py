"""From committing a room to the repainted route, against an empty htmx round trip."""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import random_level, report
from tests.browser.chromium import launch
from tests.browser.editor import Editor
from tests.servers import Server
from webapp.puzzle.addresses import address
from webapp.puzzle.solver import route_rooms

ROUNDS = 60
TARGETS = {10: 1.5, 20: 1.5, 200: 1.5, 1000: 3}

# Both are timed from a real key press. After the swap, the first mark is when the page has been
# laid out and its drawing handed over; the second is when that is done and the next frame begins.
STOPWATCH = """() => {
  const empty = document.body.appendChild(document.createElement("div"));
  const frame = () => new Promise(requestAnimationFrame);
  const task = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  let start = null;
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" && event.key !== "F9") return;
    start = event.timeStamp;
    window.lap = new Promise((resolve) => (window.endLap = resolve));
    if (event.key === "F9") htmx.ajax("POST", "/bench/empty", { source: empty, target: empty });
  }, true);
  const observer = new MutationObserver(async () => {
    const began = start;
    if (began === null) return;
    start = null;
    await frame();
    const handedOver = task().then(() => performance.now() - began);
    await frame();
    endLap({ repainted: performance.now() - began, handedOver: await handedOver });
  });
  for (const node of [empty, document.getElementById("layers")]) {
    observer.observe(node, { childList: true });
  }
}"""

WITH_EMPTY_ROUTE = """
from webapp.views.api import blueprint
blueprint.post("/bench/empty")(lambda: "<p></p>")
"""


def lap(page, key, rest):
    page.wait_for_timeout(rest)
    page.keyboard.press(key)
    return page.evaluate("lap")


def laps(page, side):
    """Every edit is to a room of the route, so the route or its badges do change."""
    editor = Editor(page).open_rooms(random_level(side, side).to_rows())
    page.evaluate(STOPWATCH)
    commits, empties = [], []
    for turn in range(ROUNDS):
        moves = page.locator("#route").get_attribute("data-moves")
        room = editor.room(address(*route_rooms(moves)[turn % 9]))
        room.focus()
        page.keyboard.type(str((int(room.input_value()) + 27) % 41 - 20))
        # The rests vary, so that neither kind keeps meeting the same point of a frame.
        commits.append(lap(page, "Tab", 100 + turn % 17))
        empties.append(lap(page, "F9", 40 + turn % 17))
    return commits, empties


def compared(commits, empties, mark):
    commit, empty = (statistics.median(lap[mark] for lap in run) for run in (commits, empties))
    return commit / empty, f"{commit / empty:.2f}× ({commit:.1f} ms against {empty:.1f} ms)"


def first_load(page):
    Editor(page).open("/")
    return page.evaluate("""() => performance.getEntries()
      .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)""")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/bench.sqlite3", prelude=WITH_EMPTY_ROUTE) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        options = {"base_url": server.url, "viewport": {"width": 1280, "height": 800}}
        size = first_load(browser.new_page(**options))
        report("first load", f"{size / 1000:.1f} KB compressed", "80 KB", size <= 80_000)
        for side, most in TARGETS.items():
            page = browser.new_page(**options)
            runs = laps(page, side)
            page.close()
            ratio, figure = compared(*runs, "repainted")
            report(f"{side} × {side}, commit to repaint", figure, f"{most}×", ratio <= most)
            report("  up to the hand-over", compared(*runs, "handedOver")[1])
