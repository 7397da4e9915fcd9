"""Import with its preview, and export."""

from playwright.sync_api import expect

from tests.browser.editor.driver import START


def use_preview(editor):
    editor.page.get_by_role("button", name="Use this level").click()


def test_pasted_text_is_previewed_before_it_replaces_the_level(editor):
    editor.choose("File", "Import")
    editor.page.get_by_label("Paste a grid").fill("int[][] d = {{1, -2}, {-3, 4}};")
    expect(editor.page.locator("#import-dialog")).to_contain_text("2 × 2, minimum health 2")
    assert editor.stored() == START
    use_preview(editor)
    assert editor.stored() == [[1, -2], [-3, 4]]


def test_a_file_with_several_levels_lets_her_choose(editor):
    editor.choose("File", "Import")
    upload = {"name": "two.txt", "mimeType": "text/plain", "buffer": b"[[1,2]]\n[[3],[4]]\n"}
    editor.page.get_by_label("choose a file").set_input_files(upload)
    editor.page.locator("#import-form .result button").nth(1).click()
    use_preview(editor)
    assert editor.stored() == [[3], [4]]


def test_a_dropped_file_with_a_bad_value_names_the_room(editor):
    editor.page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["1,2\\n3,4x"], "level.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect(editor.page.locator("#import-dialog .error")).to_contain_text("B2")


def test_another_installations_link_opens_without_being_fetched(editor):
    editor.room("A1").click()
    editor.paste("https://dungeons.invalid/p/1P3FNRmT1a0wfl1T?extra=2")
    use_preview(editor)
    assert editor.stored() == [[5]]


def test_an_exported_workbook_imports_again(editor):
    page = editor.page
    page.get_by_label("Title").fill("Höhle / 龍")
    editor.type("B2", "#", then=None)
    editor.choose("File", "Export")
    with page.expect_download() as download:
        page.get_by_role("button", name="Excel").click()
    assert download.value.suggested_filename == "höhle-龍.xlsx"
    editor.open("/new").choose("File", "Import")
    page.get_by_label("choose a file").set_input_files(download.value.path())
    use_preview(editor)
    assert editor.stored() == [START[0], [-5, None, 1], START[2]]
