import io
import json
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import violations


def test_the_editor_leads_to_an_accessible_print_layout(editor):
    page = editor.page
    editor.type("A1", -4)
    editor.choose("File", "Print")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("He needs 9 health")
    page.wait_for_load_state()
    page.evaluate("() => { window.print = () => (document.title = 'Printed'); }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printed")
    assert violations(page) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("size", [(3, 3), (24, 22), (16, 30), (1000, 1), (300, 300)])
def test_the_puzzle_and_the_answer_take_one_page_each(page, size, paper):
    names = {"title": "Wide words " * 9, "author": "Wide words " * 9}
    rooms = json.dumps(np.full(size, -1).tolist())
    link = page.request.post("/api/v1/levels", params=names, data=rooms).json()["edit_url"]
    page.goto("/print?source=link:" + link.rpartition("/")[2])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_a_browser_draws_the_svg_as_the_png_is_drawn(editor, new_page):
    files = []
    for item in "SVG with solution", "PNG with solution":
        editor.choose("File", "Export")
        with editor.page.expect_download() as download:
            editor.page.get_by_role("button", name=item).click()
        files.append(download.value.path().read_bytes())
    png, viewer = Image.open(io.BytesIO(files[1])), new_page()
    viewer.set_content(files[0].decode())
    shown = Image.open(io.BytesIO(viewer.locator("svg").screenshot()))
    shown, png = (np.asarray(image.convert("RGB"), int) for image in (shown, png))
    assert (np.abs(shown - png).max(axis=2) > 60).mean() < 0.02


def test_a_booklet_keeps_its_language_and_has_the_switch_only_on_screen(page):
    page.goto("/s/starter/print?lang=zh")
    with page.expect_navigation():
        page.get_by_label("打印内容").select_option("cover")
    expect(page.get_by_role("heading", name="玩法")).to_be_visible()
    switch = page.get_by_role("link", name="English")
    expect(switch).to_be_visible()
    page.emulate_media(media="print")
    expect(switch).to_be_hidden()
