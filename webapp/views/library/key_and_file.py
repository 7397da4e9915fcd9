"""Key and backup: the page, and the library's file. `keys.py` takes its other forms."""

import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime

from flask import Blueprint, Response, abort, render_template, request, send_file
from sqlalchemy import Connection
from werkzeug.exceptions import TooManyRequests

from webapp.formats.library_file import EXTENSION, most_weight
from webapp.formats.library_file.reader import read_library
from webapp.formats.library_file.records import TooLarge
from webapp.http.context import reading, settings, whole_number
from webapp.http.cookie import has_cookie, renew_cookie, this_browser
from webapp.http.devices import device_name
from webapp.http.limits import costly, writing
from webapp.http.request_size import carries_library
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store import ownership
from webapp.store.db import OverLimit
from webapp.store.library.from_file import Interrupted, merge_library
from webapp.store.library.parts import fingerprint, plan
from webapp.store.library.to_file import write_library
from webapp.store.names import derived_name

blueprint = Blueprint("key_and_file", __name__, url_prefix="/library")


@blueprint.before_request
def require_cookie() -> None:
    if request.method == "POST" and not has_cookie():
        abort(
            403,
            say("Your library needs a cookie. Allow cookies for this site, then reload the page"),
        )


@blueprint.get("/backup")
def page() -> str:
    return render_page()


@blueprint.get("/download")
@costly
def download() -> Response | tuple[str, int]:
    """Of a library in several parts, one that is named. The page lists them."""
    with reading() as connection:
        parts = plan(connection, this_browser(), settings())
    number = whole_number("part")
    if number is None and len(parts) > 1:
        return render_page(), 300
    if number is not None and not (
        1 <= number <= len(parts) and request.args.get("of") == fingerprint(parts)
    ):
        return render_page(is_replanned=True), 409
    with ExitStack() as on_failure, reading() as connection:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        write_library(connection, this_browser(), file, parts, number or 1)
        size = file.tell()
        file.seek(0)
        on_failure.pop_all()  # The response closes it.
    which = f"-part-{number}-of-{len(parts)}" if number else ""
    name = f"library-{datetime.now(UTC):%Y-%m-%d}{which}.{EXTENSION}"
    response = send_file(file, "application/octet-stream", as_attachment=True, download_name=name)
    response.content_length = size
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/restore")
@costly
@carries_library
def merge_file() -> tuple[str, int]:
    upload = request.files.get("file")
    try:
        if not upload:
            raise Refusal(say("Choose a library file first"))
        limits = {
            "most_weight": most_weight(settings().largest_request),
            "most_drafts": settings().max_drafts,
        }
        saved = read_library(upload.stream, **limits)
        merged = merge_library(reading, writing, this_browser(), saved, settings())
    except Interrupted as halt:
        return render_page(file_problem=halt.message, is_unfinished=True), 409
    except TooManyRequests as halt:
        return render_page(file_problem=halt.description, is_unfinished=True), 429
    except Refusal as refusal:
        status = 413 if isinstance(refusal, OverLimit | TooLarge) else 422
        name = upload and upload.filename
        return render_page(file_problem=refusal.message, file_name=name), status
    return render_page(merged=merged, saved=saved), 200


def key_stamp(connection: Connection) -> str:
    """It changes with the key, and tells nothing of it."""
    return derived_name("stamp", ownership.key_salt(connection, this_browser()), length=8)


def render_page(**outcome: object) -> str:
    renew_cookie()
    with reading() as connection:
        members, stamp = ownership.list_members(connection, this_browser()), key_stamp(connection)
        parts = plan(connection, this_browser(), settings())
    return render_template(
        "library/key_and_file.html",
        members=members,
        device_name=device_name,
        this_browser=this_browser(),
        key_stamp=stamp,
        extension=EXTENSION,
        parts=parts,
        fingerprint=fingerprint(parts),
        most_megabytes=settings().max_request_mb,
        **outcome,
    )
