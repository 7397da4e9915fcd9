import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.sets.driver import expect_order
from tests.support.servers import Server


def make(page, title):
    editor = Editor(page).open("/")
    page.get_by_label("Title", exact=True).fill(title)
    editor.press("Enter")
    page.wait_for_url("**/d/*")
    editor.expect_state("saved")


def titles(page):
    return page.locator(".level-card h2")


def button(page, title, name):
    """In the card's menu, which this opens."""
    page.get_by_label(f"More for {title}", exact=True).click()
    return page.get_by_role("group", name=title, exact=True).get_by_role("button", name=name)


@pytest.fixture
def shelf(page):
    for title in "Cellar", "Crypt":
        make(page, title)
    page.get_by_role("link", name="Levels").click()
    expect(titles(page)).to_have_text(["Crypt", "Cellar"])
    page.wait_for_load_state()
    return page


def test_rename_duplicate_delete_and_undo_by_keyboard(shelf):
    button(shelf, "Cellar", "Rename").press("Enter")
    expect(shelf.locator(".rename:popover-open input")).to_be_focused()
    shelf.keyboard.type("Attic\n")
    expect(titles(shelf)).to_have_text(["Attic", "Crypt"])
    button(shelf, "Crypt", "Duplicate").press("Enter")
    expect(titles(shelf)).to_have_text(["Crypt (copy)", "Attic", "Crypt"])
    button(shelf, "Attic", "Delete").press("Enter")
    expect(titles(shelf)).to_have_text(["Crypt (copy)", "Crypt"])
    expect(shelf.get_by_role("button", name="Undo")).to_be_focused()
    shelf.keyboard.press("Enter")
    expect(titles(shelf)).to_have_count(3)
    shelf.reload()
    expect(titles(shelf)).to_have_text(["Crypt (copy)", "Attic", "Crypt"])


def test_search_follows_typing_and_survives_a_reload(shelf):
    shelf.get_by_role("searchbox").press_sequentially("cell")
    expect(titles(shelf)).to_have_text(["Cellar"])
    expect(shelf.get_by_role("status")).to_have_text("1 level matches “cell”")
    expect(shelf.get_by_role("searchbox")).to_be_focused()
    shelf.reload()
    expect(titles(shelf)).to_have_text(["Cellar"])


def test_a_double_click_deletes_one_level(shelf):
    button(shelf, "Crypt", "Delete").hover()
    for count in 1, 2:
        shelf.mouse.down(click_count=count)
        shelf.mouse.up(click_count=count)
        expect(titles(shelf)).to_have_text(["Cellar"])
    button(shelf, "Cellar", "Duplicate").press("Enter")
    expect(titles(shelf)).to_have_text(["Cellar (copy)", "Cellar"])


@pytest.mark.intercepts
def test_an_action_taken_while_another_is_under_way_is_not_dropped(shelf):
    held = []
    shelf.route("**/delete", lambda route: held.append(route), times=1)
    with shelf.expect_request("**/delete"):
        button(shelf, "Crypt", "Delete").click()
    button(shelf, "Cellar", "Duplicate").click()
    held[0].continue_()
    expect(titles(shelf)).to_have_text(["Cellar (copy)", "Cellar"])


@pytest.mark.intercepts
def test_a_failure_is_told(shelf):
    shelf.route("**/delete", lambda route: route.abort(), times=1)
    button(shelf, "Crypt", "Delete").click()
    expect(shelf.get_by_role("alert")).to_contain_text("cannot be reached")
    shelf.request.post(titles(shelf).first.locator("a").get_attribute("href") + "/delete")
    button(shelf, "Crypt", "Duplicate").click()
    expect(shelf.get_by_role("alert")).to_contain_text("This level was deleted")


def test_the_library_works_without_scripts(shelf, new_page):
    page = new_page(java_script_enabled=False, storage_state=shelf.context.storage_state())
    page.goto("/library")
    button(page, "Cellar", "Rename").click()
    page.locator(".rename:popover-open input").fill("Attic")
    page.keyboard.press("Enter")
    button(page, "Attic", "Delete").click()
    expect(titles(page)).to_have_text(["Crypt"])
    page.get_by_role("button", name="Undo").click()
    expect(titles(page)).to_have_text(["Attic", "Crypt"])


def test_several_cards_become_a_set_and_are_deleted_together(shelf):
    shelf.get_by_label("Tick Crypt").check()
    shelf.get_by_role("button", name="Tick all").click()
    expect(shelf.locator("#chosen-count")).to_have_text("2 ticked")
    assert violations(shelf) == []
    shelf.get_by_role("button", name="Add to set").click()
    shelf.get_by_label("Title", exact=True).fill("Tower")
    shelf.get_by_role("button", name="Create the set").click()
    expect_order(shelf, "Crypt", "Cellar")
    shelf.get_by_role("link", name="Levels").click()
    expect(shelf.locator(".sets")).to_have_text(["In Tower"] * 2)
    shelf.wait_for_load_state()
    shelf.get_by_label("Tick Crypt").click()
    shelf.get_by_label("Tick Cellar").click(modifiers=["Shift"])
    shelf.get_by_role("button", name="Delete").click()
    expect(titles(shelf)).to_have_count(0)
    shelf.get_by_role("button", name="Undo").click()
    expect(titles(shelf)).to_have_count(2)


def test_a_card_shares_and_new_level_asks_what_kind(shelf):
    shelf.get_by_role("link", name="Share").first.click()
    expect(shelf.get_by_role("textbox", name="Play link")).to_be_visible()
    assert "#" not in shelf.url
    shelf.go_back()
    shelf.get_by_role("link", name="New level").click()
    expect(shelf.get_by_role("dialog", name="New level")).to_be_visible()


def test_a_key_opens_the_library_on_a_phone(shelf, new_page):
    shelf.get_by_role("link", name="Key and backup").click()
    shelf.get_by_role("button", name="Show my key").click()
    key = shelf.get_by_label("Your key").input_value()
    assert violations(shelf) == []
    phone, urls = new_page(**PHONE), []
    phone.on("request", lambda request: urls.append(request.url))
    make(phone, "On the train")
    phone.goto("/library/backup")
    for typed, outcome in (key[::-1], "No library on this site"), (key, "now one"):
        phone.get_by_label("Key from the other browser").fill(typed)
        phone.get_by_role("button", name="Join").tap()
        expect(phone.get_by_text(outcome)).to_be_visible()
        assert violations(phone) == []
    phone.get_by_role("link", name="See my levels").tap()
    expect(titles(phone)).to_have_text(["On the train", "Crypt", "Cellar"])
    phone.set_viewport_size({"width": 320, "height": 640})
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    assert not any(key[:9] in url for url in urls)


def test_a_download_restores_on_another_installation(shelf, new_page, tmp_path):
    shelf.goto("/library/backup")
    with shelf.expect_download() as download:
        shelf.get_by_role("link", name="Download my library").click()
    assert download.value.suggested_filename.endswith(".dungeons")
    with Server(f"sqlite:///{tmp_path / 'far.sqlite3'}") as far:
        page = new_page(base_url=far.url)
        page.goto("/library")
        page.get_by_role("link", name="restore a file").click()
        page.get_by_label(".dungeons file").set_input_files(download.value.path())
        page.get_by_role("button", name="Restore").click()
        page.get_by_role("link", name="See my levels").click()
        expect(titles(page)).to_have_text(["Crypt", "Cellar"])


def test_every_state_of_the_shelf_is_accessible(shelf, new_page):
    button(shelf, "Crypt", "Delete").click()
    expect(titles(shelf)).to_have_count(1)
    assert violations(shelf) == []
    button(shelf, "Cellar", "Rename").click()
    assert violations(shelf) == []
    for page, path in (shelf, "?show=deleted"), (shelf, "?search=zzz"), (new_page(), ""):
        page.goto(f"/library{path}")
        assert violations(page) == []
