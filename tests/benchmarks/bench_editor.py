"""From committing a room to the repainted route, against an empty htmx round trip."""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import random_level, report
from tests.browser.chromium import launch
from tests.browser.editor.driver import Editor
from tests.support.servers import Server
from webapp.puzzle.addresses import address
from webapp.puzzle.solver import route_rooms

ROUNDS = 68
TARGETS = {10: 1.5, 20: 1.5, 200: 1.5, 1000: 2}

# A lap runs from a real key press until the frame after the swap is drawn and the next begins.
STOPWATCH = """() => {
  const empty = document.body.appendChild(document.createElement("div"));
  const frame = () => new Promise(requestAnimationFrame);
  let start = null;
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" && event.key !== "F9") return;
    start = event.timeStamp;
    window.lap = new Promise((resolve) => (window.endLap = resolve));
    if (event.key === "F9") htmx.ajax("POST", "/bench/empty", { source: empty, target: empty });
  }, true);
  document.addEventListener("htmx:after:swap", async ({ detail: { ctx } }) => {
    const began = start;
    if (began === null || ![empty, outbox].includes(ctx.sourceElement)) return;
    start = null;
    await frame();
    await frame();
    endLap(performance.now() - began);
  });
}"""

# How long each of 40 moves of the focus keeps the page busy.
FOCUS_MOVES = """async () => {
  const [rooms, times] = [document.querySelectorAll(".rooms input"), []];
  for (let move = 0; move < 40; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    rooms[move % 9].focus();
    times.push(performance.now() - start);
  }
  return times;
}"""

WITH_EMPTY_ROUTE = """
from webapp.views.api import blueprint
blueprint.post("/bench/empty")(lambda: "<p></p>")
"""


def lap(page, key, rest):
    page.wait_for_timeout(rest)
    page.keyboard.press(key)
    return page.evaluate("lap")


def medians(page, side):
    """Of a commit by Tab, and of an empty round trip by a key that moves no cursor."""
    editor = Editor(page).open_rooms(random_level(side, side).to_rows())
    page.evaluate(STOPWATCH)
    rounds = []
    for turn in range(ROUNDS):
        # A room of the route, so that the route or its badges do change.
        moves = page.locator("#route").get_attribute("data-moves")
        room = editor.room(address(*route_rooms(moves)[turn % 9]))
        room.focus()
        page.keyboard.type(str((int(room.input_value()) + 27) % 41 - 20))
        # The rests vary, so that no kind keeps meeting the same point of a frame.
        rounds.append([lap(page, key, 100 + turn % 17) for key in ("Tab", "F9")])
    return [statistics.median(laps) for laps in zip(*rounds, strict=True)]


def focus_medians(page, side):
    """With the hidden inputs that main.js adds to the form, and without them."""
    Editor(page).open_rooms(random_level(side, side).to_rows())
    laps = {True: [], False: []}
    for has_spares in [True, False] * 4:
        page.reload()
        if not has_spares:
            page.locator("input.spare").evaluate_all("(all) => all.forEach((one) => one.remove())")
        laps[has_spares] += page.evaluate(FOCUS_MOVES)
    return [statistics.median(times) for times in laps.values()]


def compared(commit, empty):
    return f"{commit / empty:.2f}× ({commit:.1f} ms against {empty:.1f} ms)"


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
        browser = launch(playwright, whole=True)
        options = {"base_url": server.url, "viewport": {"width": 1280, "height": 800}}
        size = first_load(browser.new_page(**options))
        report("first load", f"{size / 1000:.1f} KB compressed", "95 KB", size <= 95_000)
        for side in 3, 10, 13:
            page = browser.new_page(**options)
            spared, plain = focus_medians(page, side)
            page.close()
            name = f"{side} × {side}, moving the focus with the hidden inputs"
            report(name, compared(spared, plain), "under 1×", spared < plain)
        for side, most in TARGETS.items():
            page = browser.new_page(**options)
            commit, empty = medians(page, side)
            page.close()
            name = f"{side} × {side}, commit to repaint"
            report(name, compared(commit, empty), f"{most}×", commit <= most * empty)
