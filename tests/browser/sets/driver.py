"""Makes and publishes sets in a designer's browser."""

from playwright.sync_api import expect

from tests.browser.editor.driver import Editor


def make_drafts(page, *titles):
    """Variations on the example, all won by RRDD. Returns their addresses."""
    addresses = []
    for number, title in enumerate(titles, 1):
        editor = Editor(page).open("/")
        page.get_by_label("Title", exact=True).fill(title)
        editor.type("A1", -number)
        addresses.append(editor.stored_state()["address"])
    return addresses


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def compose(page, *titles):
    """A new set, Tower, of these levels of her library. She is left in its workspace."""
    page.goto("/sets/new")
    page.get_by_label("Title", exact=True).fill("Tower")
    button(page, "Create the set").click()
    page.wait_for_url(lambda url: not url.endswith("/new"))
    if titles:
        button(page, "Add my levels…").click()
        for title in titles:
            page.get_by_role("checkbox", name=title, exact=True).check()
        button(page, "Done").click()
        expect_order(page, *titles)


def choose(page, title, name):
    """From the menu of a row or a card."""
    page.get_by_label(f"More for {title}", exact=True).click()
    page.locator(".more[open]").get_by_text(name).click()


def publish(page, name="Publish"):
    button(page, name).click()
    return page.get_by_role("textbox", name="Published link").input_value()


def publish_changes(page):
    """Of a set. Returns the list that she confirmed."""
    button(page, "Publish changes").click()
    told = page.get_by_role("dialog").inner_text()
    button(page.get_by_role("dialog"), "Publish changes").click()
    expect(page.locator("#publishing .verdict")).to_have_text("Published")
    return told


def expect_order(page, *titles):
    """On the screen, and on the server."""
    fields = page.locator("#levels input")
    expect(fields).to_have_count(len(titles))
    for index, title in enumerate(titles):
        expect(fields.nth(index)).to_have_value(title)
    expect(page.locator("#save-state")).to_have_text("Saved")
    exported = page.request.get(f"{page.url}/export").json()
    assert [level["title"] for level in exported["levels"]] == list(titles)
