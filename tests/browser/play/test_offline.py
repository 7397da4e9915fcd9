import numpy as np
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.play.driver import Player
from webapp.cli import main
from webapp.formats.writing import write_html
from webapp.language import languages, speaking
from webapp.puzzle.level import EXAMPLE, Level
from webapp.puzzle.solver import solve


@pytest.fixture
def open_file(new_page):
    """In a browser without a network. Any request but for the file fails the test."""
    requests = []

    def open_offline(path):
        page = new_page(offline=True)
        page.on("request", lambda request: requests.append(request.url))
        return Player(page).open(path.as_uri())

    yield open_offline
    assert all(url.endswith(".html") and url.startswith("file:") for url in requests)


@pytest.fixture
def open_level(open_file, tmp_path):
    def write_and_open(level):
        (tmp_path / "level.html").write_bytes(write_html(level))
        return open_file(tmp_path / "level.html")

    return write_and_open


def test_the_commands_file_plays_with_hints_and_the_route(open_file, tmp_path):
    path = tmp_path / "level.html"
    arguments = ["convert", "-", "--to", "html", "-o", str(path)]
    assert CliRunner().invoke(main, arguments, input=str(EXAMPLE.to_rows())).exit_code == 0
    player = open_file(path)
    expect(player.page.locator("#route")).to_have_count(0)
    assert violations(player.page) == []
    player.press("RDh")
    player.expect_report("The mistake was going down from B1 to B2.")
    player.give_up()
    player.expect_route("RRDD")
    assert violations(player.page) == []
    player.press("zR")
    player.page.reload()
    player.ready().press("DD")
    player.expect("RRDD", 1, "rescued")


def test_the_share_dialog_gives_the_file(editor, open_file, tmp_path):
    editor.type("A1", -12)
    editor.page.get_by_role("button", name="Share").click()
    with editor.page.expect_download() as download:
        editor.page.get_by_role("link", name="offline file").click()
    download.value.save_as(tmp_path / "level.html")
    expect(open_file(tmp_path / "level.html").page.locator("#min-health")).to_have_text("17")


def test_a_title_in_any_script_or_with_markup_is_shown_as_it_is(open_level):
    title = "</script><!-- 地牢 זירה"
    player = open_level(Level(EXAMPLE.grid, title))
    expect(player.page.get_by_role("heading")).to_have_text(title)


def test_a_file_that_is_written_in_chinese_plays_in_chinese(open_level):
    with speaking(languages()["zh"]):
        player = open_level(EXAMPLE)
    player.press("RDh")
    player.expect_report("错在从 B1 向下走到了 B2。")


def test_the_largest_level_plays_offline(open_level):
    level = Level(np.random.default_rng(2).integers(-(10**9), 10**9, (1_000, 1_000)))
    solution, player = solve(level), open_level(level)
    player.press(solution.route[:20])
    player.expect(solution.route[:20], solution.health[20])
    player.give_up()
    player.expect_route(solution.route)
