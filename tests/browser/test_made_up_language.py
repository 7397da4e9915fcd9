"""A walk through the product in a made-up language. Any plain word that shows was left out.

Users' own texts are in Chinese here, and the browser is a phone, where longer words hurt first.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NO_SEARCH_DEADLINE
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.play.driver import Player
from tests.language.made_up import CODE, made_up, prelude, write_made_up
from tests.support.servers import Server

# It reports every text that enters the page, hidden or not, however briefly.
WATCHER = """
const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
const seen = new Set();
function note(text) {
  if (text && /[A-Za-z]{2}/.test(text) && !seen.has(text)) seen.add(text), window.noteText(text);
}
function read(node) {
  const holder = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
  if (holder?.closest?.("script, style, noscript, #state, #level-data, [hreflang], .key")) return;
  if (node.nodeType === Node.TEXT_NODE) return note(node.data);
  for (const name of ATTRIBUTES) note(node.getAttribute?.(name));
  if (node.matches?.("meta[property$=title], meta[property$=description]")) note(node.content);
  for (const child of (node.content?.childNodes ?? node.childNodes)) read(child);
}
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes)
    for (const node of type === "childList" ? addedNodes : [target]) read(node);
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES,
});
"""
SPILL = """Math.max(
  document.documentElement.scrollWidth - 390,
  ...[...document.querySelectorAll("dialog[open]")].map((at) => at.scrollWidth - at.clientWidth),
)"""
SAME_IN_ANY_LANGUAGE = re.compile(
    r"""Dungeon\ Studio | https?://\S+ | \b(?:Chrome|Linux|UTC)\b
    | \b[RD]+\b | \bA[A-Z]\d*\b | (?<=Ƥĺááýééŕ\ )\w+  # A route, a column or a room, a player's tag.
    | \b(?:Ctrl|Shift|Alt|Enter|Tab|Esc|Delete|Backspace|Home|End|Page\ ?(?:Up|Down))\b
    | \b(?:JSON|CSV|TSV|Markdown|SVG|PNG)\b | \.dungeons\b""",
    re.VERBOSE,
)


def english_in(texts):
    return sorted(t for t in texts if re.search("[A-Za-z]{2}", SAME_IN_ANY_LANGUAGE.sub("", t)))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    write_made_up(folder)
    before = f"{prelude(folder)}\n{NO_SEARCH_DEADLINE}"
    with Server(f"sqlite:///{folder}/studio.sqlite3", prelude=before) as running:
        yield running


class Walk:
    def __init__(self, new_page):
        self._new_page, self.texts, self.too_wide = new_page, set(), []

    def page(self):
        page = self._new_page(locale=CODE, **PHONE)
        page.context.expose_function("noteText", lambda text: self.texts.add(text))
        page.context.add_init_script(WATCHER)
        return page

    def look(self, page, text=None):
        """Waits for a text of the English source, and measures the page and its open dialog."""
        if text:
            expect(page.locator("body")).to_contain_text(made_up(text))
        if page.evaluate(SPILL) > 1:
            self.too_wide.append((page.url, text))

    def visit(self, page, path):
        page.goto(path)
        expect(page.locator("a[hreflang=en]:visible")).to_be_visible()
        self.look(page)


@pytest.fixture
def walk(new_page):
    yield (walk := Walk(new_page))
    assert (english_in(walk.texts), walk.too_wide) == ([], [])


def press(page, name, role="button"):
    page.get_by_role(role, name=made_up(name), exact=True).last.click()


def field(page, label):
    return page.get_by_label(made_up(label), exact=True).filter(visible=True).last


def unfold(page, text):
    page.locator("summary", has_text=made_up(text)).first.click()


def command(page, name):
    page.locator(f"[data-command='{name}']").first.dispatch_event("click")


def titled_level(page):
    editor = Editor(page).open("/")
    field(page, "Title").fill("地牢")
    field(page, "Author").fill("小明")
    editor.type("A1", -1)
    editor.expect_state("saved")
    return editor


def test_a_text_that_was_left_out_is_noticed(new_page):
    walk = Walk(new_page)
    walk.visit(page := walk.page(), "/sets")
    page.evaluate(
        """document.querySelector("h1").title = "Left out";
        document.body.append("Also this", document.createElement("hr"));
        document.querySelector("body > hr").style.width = "500px";"""
    )
    walk.look(page)
    assert (english_in(walk.texts), len(walk.too_wide)) == (["Also this", "Left out"], 1)


@pytest.mark.intercepts
def test_editing(walk):
    editor = titled_level(page := walk.page())
    editor.type("B1", "错")
    walk.look(page, "is not a number")
    editor.type("B1", "#")
    editor.type("A2", "#")
    walk.look(page, "No route")
    for name in "undo", "undo", "redo", "undo", "insert row after", "turn transpose", "bottleneck":
        command(page, name)
        editor.expect_state("saved")
    field(page, "Rows").fill("2")
    field(page, "Rows").press("Enter")
    walk.look(page, "Undo brings the rooms back.")
    editor.room("B2").click()
    editor.paste("1\t2\t3\t4\t5\n4\t5\t6\t7\t8")
    press(page, "Paste what fits")
    editor.expect_state("saved")
    for name in "go-to", "change", "formats", "shortcuts":
        command(page, name)
        expect(page.locator("dialog[open]")).to_be_visible()
        walk.look(page)
        editor.press("Escape")

    command(page, "import")
    for text, told in ("1,2\n3,错", "is not a number"), ("1 2\n\n3 4\n5 6", "Which do you mean?"):
        page.locator("#import-form textarea").fill(text)
        walk.look(page, told)
    page.locator("#import-form textarea").fill("# 注\n1,,2\n3,4,5")
    press(page, "Use this level")
    editor.expect_state("saved")
    walk.visit(page, f"{editor.path}/history")
    page.go_back()

    page.route("**/edits*", lambda route: route.abort())
    editor.ready().type("A1", 9)
    walk.look(page, "The server cannot be reached.")
    walk.visit(page, "/library")
    walk.look(page, "not saved yet")


def test_judging_generating_and_tuning(walk):
    editor = Editor(page := walk.page()).open("/")
    editor.type("A2", -4)
    for text in "Is it a good puzzle?", "Try seven rules of thumb":
        unfold(page, text)
    page.locator("[data-show=greedy]").click()
    unfold(page, "More figures")
    walk.look(page, "Trial and error")
    for overlay in "need", "winning", "sensitive", "players":
        page.locator(f"[name=overlay][value={overlay}]").check()
    walk.look(page, "No player has lost")
    unfold(page, "Tune it")
    field(page, "Locked rooms").fill("Ａ１：Ｃ３")
    press(page, "Propose changes")
    walk.look(page, "That is impossible")
    field(page, "Locked rooms").fill("")
    press(page, "Propose changes")
    walk.look(page, "will change.")
    press(page, "Accept")
    editor.expect_state("saved")
    command(page, "new")
    page.locator("#new-form [value=gentle]").check()
    unfold(page, "More settings")
    walk.look(page, "This is variation")
    source = editor.stored_state()["source"]
    for step in range(12):
        walk.visit(page, f"/explain?source={source}&step={step}")
    for path in f"/print?source={source}", f"/playtest?source={source}", "/new?rows=60&columns=60":
        walk.visit(page, path)


def test_publishing_playing_and_results(walk):
    editor = titled_level(page := walk.page())
    press(page, "Share")
    for option in "Ask the player for the minimum health", "Collect results":
        field(page, option).check()
    field(page, "Ask players for a name").check()
    press(page, "Publish")
    link = page.locator("#published-link").input_value()
    walk.look(page)

    player = Player(walk.page()).open(link)
    for health, moves in ("0", ""), ("2", "Dhh"), ("9", "RRDD"), ("6", "hhRRDD"):
        field(player.page, "Starting health").fill(health)
        press(player.page, "Set out")
        player.press(moves)
        walk.look(player.page)
        if moves and health != "6":
            player.press("r")
    field(player.page, "A word for the designer?").fill("好玩")
    field(player.page, "A word for the designer?").press("Enter")
    walk.look(player.page, "Thank you.")
    quitter = Player(walk.page()).open("/s/starter/6")
    quitter.press("p5xpD")
    press(quitter.page, "Give up")
    press(quitter.page, "Show the route")
    walk.look(quitter.page, "Here is the route.")

    results = f"/results/{link.rpartition('/')[2]}"
    for path in "/results", results:
        walk.visit(page, path)
    expect(page.get_by_role("main")).to_contain_text("好玩")
    press(page, "Edit the level")
    editor.ready()
    press(page, "Share")
    press(page, "Withdraw")
    walk.look(page, "Withdrawn.")
    for path in link, "/l/1", "/nothing", "/s/starter", "/s/starter/print":
        walk.visit(player.page, path)


def test_a_set_and_the_library(walk, tmp_path):
    page = walk.page()
    for path in "/library", "/results", "/sets":
        walk.visit(page, path)
    titled_level(page)
    walk.visit(page, "/sets/new")
    field(page, "Title").fill("高塔")
    press(page, "Create the set")
    press(page, "Generate…")
    field(page, "How many").fill("２")
    walk.look(page)
    press(page, "Generate")
    walk.look(page, "Generated")
    press(page, "Add my levels…")
    page.get_by_role("checkbox", name="地牢", exact=True).check()
    walk.look(page)
    press(page, "Done")
    field(page, "Collect results").check()
    press(page, "Publish")
    link, workspace = page.locator("#published-link").input_value(), page.url
    page.locator("#levels input").first.fill("入口")
    page.locator("#levels input").first.press("Enter")
    press(page, "Publish changes")
    walk.look(page, "It used to be called")
    results = f"/results/{link.rpartition('/')[2]}"
    for path in "/links", "/playtest", "/print":
        walk.visit(page, workspace + path)
    player = Player(walk.page()).open(f"{link}/1")
    player.press("R")
    for path in "/sets", "/results", results, "/library?q=无", "/library":
        walk.visit(page, path)
    for action, told in ("Duplicate", "Created"), ("Delete", "Deleted"):
        page.locator(".more > summary").first.click()
        page.locator(".more[open]").get_by_text(made_up(action)).click()
        walk.look(page, told)
    press(page, "Key and backup", "link")
    press(page, "Show my key")
    walk.look(page, "Your key")

    (tmp_path / "set.html").write_bytes(page.request.get(f"{link}/offline?lang={CODE}").body())
    player.page.goto((tmp_path / "set.html").as_uri() + "#1")
    player.ready().press("h")
    walk.look(player.page, "Ask again for the next move.")


def test_designing_together(walk):
    owner = titled_level(walk.page())
    press(owner.page, "Share")
    press(owner.page, "Invite")
    walk.visit(page := walk.page(), field(owner.page, "Invitation link").input_value())
    owner.press("Escape")
    press(page, "Join")
    guest = Editor(page).ready()
    guest.type("A1", 4)
    walk.look(owner.page, "replaced your")
    command(page, "insert column after")
    walk.look(owner.page, "changed the grid with")
    command(owner.page, "undo")
    press(page, "Share")
    walk.look(page, "Take a copy")
    for each in owner.page, page:
        walk.visit(each, f"{owner.path}/history")
        walk.visit(each, "/library")
