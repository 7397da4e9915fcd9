"""A set to a file, and the levels of a file into a set."""

from flask import Blueprint, Response, render_template, request
from sqlalchemy import Connection

from webapp.formats.packing import rooms_digest
from webapp.formats.reading import Choice
from webapp.formats.set_file import Contents, read_set, write_set
from webapp.formats.sets import WORDS, check_count, check_rooms
from webapp.http.context import reading, settings
from webapp.http.limits import admit_level, costly
from webapp.http.request_size import carries_level
from webapp.language import say, say_in
from webapp.store import library, sets
from webapp.store.names import random_name
from webapp.store.sets import WorkingSet, filling, items, numbering, publishing
from webapp.views.downloads import download
from webapp.views.editor.fields import file_or_text
from webapp.views.sets.rows import draft_summaries, summarised_plan
from webapp.views.sets.workspace import changing, open_set, render_workspace

blueprint = Blueprint("set_files", __name__, url_prefix="/sets/<code>")


@blueprint.get("/export")
@costly
def export(code: str) -> Response:
    working = open_set(code)
    plan, _ = summarised_plan(working)
    with reading() as connection:
        found = publishing.every_level(connection, plan)
    levels = ((level, row.item.is_held) for row, level, _ in found if level)
    data = write_set(working.details, levels)
    title = working.details.title or say_in("a file's name", "set")
    return download(data, "application/json", title=title, ending=".json")


@blueprint.post("/import")
@costly
@carries_level
def add_file(code: str) -> str:
    """Levels whose rooms the set already has are skipped, so a mended file can be added again."""
    summaries = draft_summaries(open_set(code))
    data = file_or_text(if_empty=say("Choose a file, or paste some levels"))
    try:
        contents = read_set(data, request.form.get("reading") or None)
    except Choice as choice:
        return render_template("sets/_question.html", code=code, choice=choice.detached())
    there = {summary.rooms_digest for summary in summaries.values()}
    wanted = [
        index
        for index, level in enumerate(contents.levels)
        if rooms_digest(admit_level(level)) not in there
    ]
    rooms = sum(summary.rooms for summary in summaries.values())
    check_rooms(rooms + sum(contents.levels[index].size for index in wanted))
    with changing(code) as (connection, working):
        added = _add(connection, working, contents, wanted)
    outcome = {"added": len(added), "known": len(contents.levels) - len(added)}
    undo = added and {"discard": added}
    return render_workspace(code, "imported", notes=contents.notes, undo=undo, **outcome)


def _add(
    connection: Connection, working: WorkingSet, contents: Contents, indexes: list[int]
) -> list[str]:
    """An empty set also takes the file's options, and its words where it has none."""
    code, most = working.code, settings().max_drafts
    check_count(len(working.items) + len(indexes))
    library.check_space(connection, working.published.browser, len(indexes), most)
    if contents.details and not working.items:
        own = {name: text for name in WORDS if (text := getattr(working.details, name))}
        sets.change(connection, code, **contents.details.columns | own)
    added = {}
    for number, index in enumerate(indexes, numbering.next_number(working)):
        level = contents.levels[index]
        added[index] = filling.add_new(
            connection, working, random_name(), level, number, max_drafts=most
        )
    held = [added[index] for index in contents.held if index in added]
    items.hold(connection, code, held, is_held=True)
    return list(added.values())
