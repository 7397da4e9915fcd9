"""The plain form always comes back as the editor, at an address that can be opened again."""

import pytest
from playwright.sync_api import expect

LARGE = "/new?rows=60&columns=60"


@pytest.fixture
def page(new_page):
    return new_page(java_script_enabled=False)


def field(page, name):
    return page.locator(f'[name="{name}"]').first


def submit(page, **texts):
    for name, text in texts.items():
        field(page, name.replace("_", "-")).fill(text)
    with page.expect_navigation():
        page.get_by_role("button", name="Solve").click()


def test_undo_and_redo_stay_at_hand_beside_a_bad_value(page):
    page.goto("/")
    for text in "-12", "5":
        submit(page, B1=text)
    page.get_by_role("button", name="Undo").click()
    submit(page, C1="abc")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    page.get_by_role("button", name="Undo").click()
    expect(field(page, "B1")).to_have_value("-3")
    expect(field(page, "C1")).to_have_value("abc")


@pytest.mark.parametrize("is_saved", [False, True], ids=["first edit", "later edit"])
def test_the_address_after_a_shrink_opens_her_level(page, is_saved):
    page.goto("/")
    if is_saved:
        submit(page, A1="1")
    submit(page, rows="2", B1="9")
    expect(page.locator("#notices")).to_contain_text("row 3")
    page.goto(page.url)
    assert "/d/" in page.url
    expect(field(page, "rows")).to_have_value("2")
    expect(field(page, "B1")).to_have_value("9")


def test_the_address_after_a_refusal_opens_the_same_level(page):
    page.goto(f"{LARGE}&at=AA30")
    submit(page, AB31="abc")
    page.goto(page.url)
    expect(field(page, "rows")).to_have_value("60")


@pytest.mark.parametrize(
    ("text", "cause"), [("B", "“B” is not a room address"), ("B61", "B61 is outside")]
)
def test_a_mistyped_room_is_told_in_the_editor(page, text, cause):
    page.goto(f"{LARGE}&at=AA30")
    submit(page, AB31="7", go_to=text)
    expect(page.locator("#problems")).to_contain_text(f"Go to room: {cause}")
    expect(field(page, "go-to")).to_have_value(text)
    expect(field(page, "AB31")).to_have_value("7")
    submit(page, go_to="b60")
    expect(field(page, "B60")).to_be_attached()

    page.goto(f"{LARGE}&at={text}")
    expect(page.locator("#problems")).to_contain_text(cause)
    expect(field(page, "A1")).to_be_visible()


def test_go_to_room_waits_for_a_bad_value_to_be_mended(page):
    page.goto(LARGE)
    submit(page, A1="abc", go_to="BH60")
    submit(page, A1="1")
    expect(field(page, "BH60")).to_be_attached()


def test_a_shrink_from_a_far_window_shows_what_is_left(page):
    page.goto(f"{LARGE}&at=AA40")
    submit(page, rows="3", columns="3")
    expect(field(page, "C3")).to_be_visible()
    expect(page.locator("#problems li")).to_have_count(0)


def test_without_the_cookie_the_form_comes_back_as_typed(page):
    page.goto("/")
    page.context.clear_cookies()
    submit(page, B1="-12", title="Crypt", rows="4")
    expect(page.locator("#notices")).to_contain_text("Nothing was saved. Saving needs")
    submit(page)
    assert "/d/" in page.url
    for name, text in {"B1": "-12", "title": "Crypt", "rows": "4"}.items():
        expect(field(page, name)).to_have_value(text)
