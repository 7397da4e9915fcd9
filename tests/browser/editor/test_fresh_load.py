"""After each command and dialog, the editor draws what a fresh load of it draws."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editor.fresh import FreshLoad

ROOMS = [[-2, -3, 3, 1], [-5, -10, 1, -4], [-1, 30, 3, -2], [4, -6, -5, -1]]


def press(editor, name):
    editor.page.get_by_role("button", name=name, exact=True).click()


def run(editor, command):
    button = editor.page.locator(f'[data-command="{command}"]').first
    if menu := button.evaluate("(button) => button.closest('.menu')?.id"):
        editor.page.locator(f'[popovertarget="{menu}"]').click()
    button.click()


def commands_in(editor):
    buttons = editor.page.locator("[data-command]")
    return set(buttons.evaluate_all("(all) => all.map((each) => each.dataset.command)"))


def leave_and_return(editor):
    editor.page.wait_for_url(re.compile("playtest|explain|print|history"))
    editor.page.go_back()
    editor.ready()


def create(editor):
    press(editor, "Create")
    editor.page.wait_for_url("**/new?*")
    editor.ready()


def import_rooms(editor):
    editor.page.get_by_label("Paste a grid").fill("1 -200 3\n-4 # 6\n7 -8 -9")
    press(editor, "Use this level")


def export(editor):
    with editor.page.expect_download():
        run(editor, "export csv")


def share(editor):
    expect(editor.page.locator("#edit-link")).to_be_visible()
    editor.press("Escape")


def enter(text):
    return lambda editor: editor.press(*text, "Enter")


FINISHED_BY = {
    **dict.fromkeys(["playtest", "explain", "print", "history"], leave_and_return),
    "new": create,
    "import": import_rooms,
    "formats": export,
    "share": share,
    "shortcuts": lambda editor: editor.press("Escape"),
    "paste": lambda editor: expect(editor.room("B2")).to_have_value("-10"),
    "go-to": enter("C3"),
    "change": enter("-7"),
}
"""What she does once a command has opened its dialog or page."""

GROUPS = {
    "editing": "copy|clear|paste|undo|redo|cut|change|go-to|bottleneck|select-all",
    "reshaping": "(insert|delete|turn) .*",
    "dialogs": "shortcuts|formats|share|playtest|explain|print|history|import|new",
}


@pytest.fixture
def fresh(editor):
    editor.page.context.add_init_script("window.print = () => {}")
    editor.allow_clipboard()
    editor.open_rooms(ROOMS).type("A2", -6)
    return FreshLoad(editor)


def test_the_groups_hold_every_command(editor):
    known = re.compile("|".join([*GROUPS.values(), "export .*"]))
    assert [command for command in commands_in(editor) if not known.fullmatch(command)] == []


@pytest.mark.parametrize(
    "group", ["editing", pytest.param("reshaping", marks=pytest.mark.slow), "dialogs"]
)
def test_after_each_command(editor, fresh, group):
    commands = GROUPS[group].split("|")
    if group == "reshaping":
        commands = sorted(filter(re.compile(GROUPS[group]).fullmatch, commands_in(editor)))
    for command in commands:
        editor.room("B2").click()
        run(editor, command)
        FINISHED_BY.get(command, lambda _: None)(editor)
        fresh.expect_same_grid(command)


def test_after_a_generated_level_replaces_the_grid(editor, fresh):
    run(editor, "new")
    editor.page.locator("#new-dialog").get_by_label("Tricky").check()
    press(editor, "Replace the open grid")
    fresh.expect_same_grid("generate")


def test_after_the_tuner_the_overlays_a_brush_and_resizing(editor, fresh):
    page = editor.page
    editor.unfold("Tune it")
    endings = {
        "Accept": lambda: press(editor, "Accept"),
        "Discard": lambda: press(editor, "Discard"),
        "an edit": lambda: editor.type("B1", -4),
        "folding the panel": page.get_by_text("Is it a good puzzle?").click,
    }
    for health, (name, end) in enumerate(endings.items(), 11):
        page.get_by_label("Set the minimum health to").fill(str(health))
        press(editor, "Propose changes")
        expect(page.locator("#proposed .before").first).to_be_visible()
        end()
        fresh.expect_same_grid(name)

    page.get_by_text("Is it a good puzzle?").click()
    page.get_by_label("Health needed", exact=True).check()
    editor.unfold("rules of thumb")
    press(editor, "Show the route: Higher number")
    expect(page.locator("#overlay .rival")).to_be_visible()
    page.get_by_label("None", exact=True).check()
    page.get_by_text("Is it a good puzzle?").click()
    expect(page.locator("#overlay path")).to_have_count(0)
    page.get_by_label("Wall brush").check()
    editor.drag("B2", "C2")
    page.get_by_label("No brush").check()
    fresh.expect_same_grid("overlays and a brush")
    page.locator("#size").get_by_label("Rows", exact=True).fill("6")
    press(editor, "Resize")
    expect(editor.room("A6")).to_be_visible()
    fresh.expect_same_grid("Resize")
