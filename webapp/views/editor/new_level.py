"""The two ways out of the New level dialog. Neither touches the level that is open."""

from flask import Blueprint, abort, request
from werkzeug.wrappers import Response

from webapp.formats.edit_messages import level_from_text
from webapp.http.context import go_to, settings
from webapp.http.cookie import has_cookie, renew_cookie, this_browser
from webapp.http.limits import admit_level, writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.caption import Words, clean_field
from webapp.store import drafts
from webapp.store.names import derived_name
from webapp.views.editor.fields import number_field
from webapp.views.sources import Opened, blank_source, editor_url

blueprint = Blueprint("new_level", __name__)


@blueprint.post("/new")
def start_blank() -> Response:
    """It stores nothing. Asking first lets the dialog show a refusal beside what she typed."""
    rows, columns = number_field("rows", say("Rows")), number_field("columns", say("Columns"))
    return go_to(editor_url(blank_source(rows, columns, request.form.get("author", ""))))


@blueprint.post("/new/generated")
@takes(kilobytes=96)
def keep_generated() -> Response:
    if not has_cookie():
        renew_cookie()
        abort(428, say("Saving needs this site's cookie. Allow it, then try again"))
    text, author = request.form.get("level", ""), request.form.get("author", "")
    level = admit_level(level_from_text(text))
    level = level.with_words(Words(author=clean_field("author", author)))
    # One offer makes one level, however often it is sent.
    browser = this_browser()
    draft_id = derived_name("generated", browser, request.form.get("offer", ""), text)
    with writing() as connection:
        draft = drafts.find(connection, draft_id) or drafts.create(
            connection, browser, draft_id, level, max_drafts=settings().max_drafts
        )
    return go_to(editor_url(Opened.of_draft(draft).source))
