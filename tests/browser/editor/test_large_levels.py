import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import Editor


@pytest.fixture
def large(page):
    return Editor(page).open("/new?rows=1000&columns=1000")


def go_to(editor, area):
    editor.page.get_by_role("button", name="Go to room", exact=True).click()
    editor.page.keyboard.type(area)
    editor.press("Enter")


@pytest.mark.slow
def test_typing_across_the_windows_edge_loses_no_keystroke(large):
    large.page.evaluate("""() => {
      const realFetch = window.fetch;
      window.fetch = (...request) =>
        new Promise((resolve) => setTimeout(resolve, 300)).then(() => realFetch(...request));
    }""")
    large.room("A1").click()
    for step in range(1, 91):
        large.page.keyboard.type(f"-{step}")
        large.press("ArrowDown" if step % 2 else "ArrowRight")
    rooms = large.stored()
    assert [rooms[(step + 1) // 2][step // 2] for step in range(90)] == [*range(-1, -91, -1)]
    assert sum(map(sum, rooms)) == -sum(range(91))
    assert large.page.locator("#rooms input").count() < 1_500


def test_scrolling_away_keeps_half_typed_text(large):
    large.type("B2", "-", then=None)
    large.page.mouse.wheel(0, 44 * 500)
    expect(large.room("B505")).to_be_visible()
    large.press("4", "2", "Enter")
    assert large.stored()[1][1] == -42
    expect(large.room("B3")).to_be_focused()


def test_go_to_room_and_to_the_bottleneck(large):
    go_to(large, "all1000")
    large.press("-", "9", "Enter")
    large.expect_health(10)
    large.press("Control+Home")
    expect(large.room("A1")).to_be_focused()
    large.page.get_by_role("button", name="Go to bottleneck").click()
    expect(large.room("ALL1000")).to_be_focused()
    expect(large.room("ALL1000")).to_have_value("-9")
    expect(large.room("ALL1000")).to_be_in_viewport()


def test_the_overview_shows_the_whole_route_and_moves_the_view(large):
    expect(large.page.locator("#overview .line")).to_have_attribute("d", "M0.5 0.5h999v999")
    large.page.locator("#overview").click()
    expect(large.room("SG500")).to_be_in_viewport()


@pytest.mark.slow
def test_copying_reaches_beyond_the_window(large):
    large.allow_clipboard()
    go_to(large, "A1:B300")
    large.press("7", "Control+Enter", "Control+c")
    expect(large.page.locator("#notices")).to_contain_text("A1:B300 copied")
    assert large.clipboard().splitlines() == ["7\t7"] * 300


@pytest.mark.slow
def test_a_cut_whose_rooms_stop_arriving_halfway_says_so_and_clears_nothing(large):
    large.page.evaluate("""() => {
      const realFetch = window.fetch;
      const broken = new ReadableStream({ pull: (body) => body.error(new TypeError("Lost")) });
      window.fetch = async (url, options) =>
        String(url).startsWith("/range") ? new Response(broken) : realFetch(url, options);
    }""")
    go_to(large, "A1:B300")
    large.press("7", "Control+Enter", "Control+x")
    large.expect_notice("Nothing was copied")
    assert [row[:2] for row in large.stored()[:300]] == [[7, 7]] * 300


@pytest.mark.slow
@pytest.mark.intercepts
@pytest.mark.parametrize(("area", "keys"), [("A1:B300", "Control+c"), ("A1", "Control+x")])
def test_a_slow_copy_shows_and_its_failure_gives_way_to_the_next_copy(large, area, keys):
    large.allow_clipboard()
    notices, waiting = large.page.locator("#notices"), []
    large.page.route("**/range?*", lambda route: waiting.append(route), times=1)
    go_to(large, "A1:B300")
    large.press("7", "Control+Enter", "Control+c")
    large.expect_notice("Copying A1:B300…")
    while not waiting:
        large.page.wait_for_timeout(20)
    waiting[0].abort()
    large.expect_notice("Nothing was copied")
    expect(notices).not_to_contain_text("Copying")
    go_to(large, area)
    large.press(keys)
    expect(notices).not_to_contain_text("Nothing was copied")
    expect(notices).not_to_contain_text("Copying")
    assert set(large.clipboard().split()) == {"7"}


@pytest.mark.slow
def test_it_reopens_where_she_was(large):
    go_to(large, "CV700")
    large.press("5", "Enter")
    large.expect_state("saved")
    path = large.path
    large.page.goto("/library")
    expect(large.open(path).room("CV700")).to_be_in_viewport()
    large.press("Tab", "Enter")
    expect(large.room("CV701")).to_be_focused()
