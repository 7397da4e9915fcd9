"""From committing a room to the repainted route, against an empty htmx round trip."""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import random_level, report
from tests.browser.chromium import launch
from tests.browser.editor import Editor
from tests.servers import Server

ROUNDS = 60
TARGETS = {10: 1.5, 20: 1.5, 200: 1.5, 1000: 3}

# Both are timed from a real key press to the end of the frame that shows the swapped fragment.
STOPWATCH = """() => {
  const empty = document.body.appendChild(document.createElement("div"));
  window.laps = [];
  let start = null;
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" && event.key !== "F9") return;
    start = event.timeStamp;
    if (event.key === "F9") htmx.ajax("POST", "/bench/empty", { source: empty, target: empty });
  }, true);
  const observer = new MutationObserver(() => {
    const began = start;
    if (began === null) return;
    start = null;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => laps.push(performance.now() - began);
      port2.postMessage(null);
    });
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
    return page.evaluate("""async () => {
      while (!laps.length) await new Promise((resolve) => setTimeout(resolve, 50));
      return laps.pop();
    }""")


def medians(page, side):
    editor = Editor(page).open_rooms(random_level(side, side).to_rows())
    page.evaluate(STOPWATCH)
    commits, empties = [], []
    for turn in range(ROUNDS):
        if turn % 8 == 0:
            editor.room(f"A{1 + turn // 8}").click()
        # The rests vary, so that neither kind keeps meeting the same point of a frame.
        page.keyboard.type(str((turn * 7) % 41 - 20))
        commits.append(lap(page, "Tab", 60 + turn % 17))
        empties.append(lap(page, "F9", 60 + turn % 17))
    return statistics.median(commits), statistics.median(empties)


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
            commit, empty = medians(page, side)
            page.close()
            figure = f"{commit / empty:.2f}× ({commit:.1f} ms against {empty:.1f} ms)"
            report(
                f"commit to repaint, {side} × {side}", figure, f"{most}×", commit <= most * empty
            )
