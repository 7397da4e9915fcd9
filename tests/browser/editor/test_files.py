"""Import with its preview, and export."""

from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import START
from tests.formats.reading.files import members_of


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


THREE = "1 -2\n3 4\n\n5 -6\n7 8\n\n-9 1\n2 3\n"


def preview(editor, text):
    editor.choose("File", "Import")
    editor.page.get_by_label("Paste a grid").fill(text)
    return editor.page.locator("#import-form .result")


def test_blocks_are_a_question_with_a_picture_of_each_answer(editor):
    result = preview(editor, THREE)
    apart = result.get_by_role("button", name="Read each block as a separate level")
    expect(apart.locator("svg.picture")).to_have_count(3)
    expect(result.get_by_role("button", name="as one level").locator("svg")).to_have_count(1)
    assert not violations(editor.page)
    apart.click()
    result.get_by_role("button", name="starting with “5, -6”").click()
    result.get_by_role("button", name="Use this level").wait_for()
    result.get_by_role("button", name="Choose again").click()
    result.get_by_role("button", name="as one level").click()
    use_preview(editor)
    assert editor.stored() == [[1, -2], [3, 4], [5, -6], [7, 8], [-9, 1], [2, 3]]


def test_an_assumption_has_a_button(editor):
    result = preview(editor, "0,1,2\n-4,5,6\n7,-8,9")
    result.get_by_role("button", name="Read the first row as column numbers").click()
    expect(result).to_contain_text("2 × 3")
    use_preview(editor)
    assert editor.stored() == [[-4, 5, 6], [7, -8, 9]]


def test_a_paste_on_the_grid_can_be_read_in_the_other_way(editor):
    editor.room("A1").click()
    editor.paste("0,1,2\n-4,5,6\n7,-8,9")
    editor.page.get_by_role("button", name="Read the first row as column numbers").click()
    expect(editor.room("A1")).to_have_value("-4")
    assert editor.stored() == [[-4, 5, 6], [7, -8, 9], START[2]]


def test_blocks_pasted_on_the_grid_lead_to_their_list(editor):
    editor.room("A1").click()
    editor.paste(THREE)
    editor.page.get_by_role("button", name="Read each block as a separate level").click()
    editor.page.get_by_role("button", name="starting with “-9, 1”").click()
    use_preview(editor)
    assert editor.stored() == [[-9, 1], [2, 3]]


def test_a_link_in_a_sentence_is_previewed_when_pasted_on_the_grid(editor):
    editor.room("B2").click()
    editor.paste("Try [this](https://dungeons.invalid/p/1P3FNRmT1a0wfl1T).")
    use_preview(editor)
    assert editor.stored() == [[5]]


def test_a_file_that_was_edited_and_chosen_again_gives_its_new_grid(editor, tmp_path):
    page, file = editor.page, tmp_path / "level.csv"
    result = page.locator("#import-form .result")
    editor.choose("File", "Import")
    for text, size in ("5,-2\n3,4", "2 × 2"), ("5,-2,8\n3,4,9", "2 × 3"):
        file.write_text(text)
        page.get_by_label("choose a file").set_input_files(file)
        expect(result).to_contain_text(size)
    file.unlink()
    with page.expect_response("**/import") as reply:
        page.get_by_role("button", name="Preview").click()
    assert "2 × 3" in reply.value.text()


def test_a_chinese_page_in_an_english_browser_imports_and_exports_in_chinese(editor):
    page = editor.open("/?lang=zh").page
    editor.choose("文件", "导入")
    page.get_by_label("粘贴来自").fill("０，１，２\n－４，５，６\n７，－８，９")
    page.get_by_role("button", name="把第一行当作列号").click()
    expect(page.locator("#import-form .result")).to_contain_text("2 × 3，最低健康点数 5。")
    page.get_by_role("button", name="使用这个关卡").click()
    expect(editor.room("A1")).to_have_value("-4")
    page.get_by_label("标题", exact=True).fill("龙穴")
    editor.choose("文件", "导出")
    with page.expect_download() as download:
        page.get_by_role("button", name="Excel 工作簿").click()
    assert download.value.suggested_filename == "龙穴.xlsx"
    assert (
        'name="关于"' in members_of(download.value.path().read_bytes())["xl/workbook.xml"].decode()
    )
