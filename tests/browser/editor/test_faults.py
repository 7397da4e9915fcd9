"""The page keeps its edits, and catches up by itself, whatever the server's trouble."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import START, Editor
from tests.browser.play.driver import Player
from tests.support import outages
from tests.support.servers import Server
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE

CODE = links.encode(EXAMPLE)


@pytest.mark.parametrize(
    ("kind", "outage"),
    [
        ("sqlite", outages.file_moved),
        ("sqlite", outages.disk_full),
        ("sqlite", outages.locked),
        ("postgresql", outages.refusing_connections),
        ("postgresql", outages.read_only),
    ],
)
@pytest.mark.slow
def test_an_outage_of_the_database(new_page, new_database, kind, outage):
    with Server(new_database(kind), trusted_proxies="127.0.0.1") as server:
        editor = Editor(new_page(base_url=server.url)).open("/")
        editor.type("A1", 1)
        editor.expect_state("saved")
        with outage(server):
            editor.type("B1", 2)
            editor.type("C1", 4)
            expect(editor.page.locator("#save-state")).to_have_text("Not saved")
            expect(editor.page.get_by_text("database is not answering")).to_be_visible()

            visitor = new_page(base_url=server.url)
            Editor(visitor).open(f"/l/{CODE}").expect_health(7)
            player = Player(visitor).open(f"/p/{CODE}")
            player.press("RRDD")
            player.expect("RRDD", 1, "rescued")
        state = editor.stored_state()
        assert (editor.stored(), state["revision"]) == ([[1, 2, 4], *START[1:]], 3)


@pytest.mark.slow
def test_a_rate_limit(new_page, new_database, tmp_path):
    later = tmp_path / "later"
    # The server's clock stands still, until the test moves it on.
    prelude = (
        "import os, webapp.http.allowance as allowance\n"
        f"allowance.monotonic = lambda: 3600 * os.path.exists({str(later)!r})"
    )
    settings = {"trusted_proxies": "127.0.0.1", "large_per_minute": 30}
    with Server(new_database("sqlite"), prelude=prelude, **settings) as server:
        editor = Editor(new_page(base_url=server.url)).open("/new?rows=201&columns=200")
        for _ in range(30):
            editor.page.request.get("/new?rows=201&columns=200")
        editor.type("A1", -4)
        editor.type("B1", 9)
        editor.expect_state("failed")
        expect(editor.page.get_by_text("limit of 30 requests a minute").first).to_be_visible()
        later.touch()
        assert editor.stored()[0][:3] == [-4, 9, 0]


@pytest.mark.slow
def test_a_paste_over_the_size_limit(new_page, new_database):
    url = new_database("sqlite")
    with Server(url, max_request_mb=1) as server:
        editor = Editor(new_page(base_url=server.url)).open("/new?rows=600&columns=600")
        editor.room("A1").click()
        editor.paste(("\t".join(["12345678"] * 600) + "\n") * 600)
        editor.expect_state("failed")
        expect(editor.page.get_by_text("limit of 1 MB")).to_be_visible()
        editor.page.get_by_role("button", name="Discard what was refused").click()
        editor.type("A1", 5)
        assert editor.stored()[0][:2] == [5, 0]
