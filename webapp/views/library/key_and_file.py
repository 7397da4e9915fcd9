"""Keeping a library: its key, and its file. A key travels only in a POST and in the reply."""

import re
import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime
from textwrap import wrap

from flask import Blueprint, Response, abort, render_template, request, send_file
from werkzeug.exceptions import TooManyRequests

from webapp.formats.library_file import EXTENSION, most_weight
from webapp.formats.library_file.reader import read_library
from webapp.formats.library_file.records import TooLarge
from webapp.http.context import reading, settings, whole_number
from webapp.http.cookie import browser_of, has_cookie, library_key, renew_cookie, this_browser
from webapp.http.limits import costly, writing
from webapp.http.request_size import carries_library
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import counted
from webapp.store import ownership
from webapp.store.db import OverLimit
from webapp.store.library.from_file import Interrupted, merge_library
from webapp.store.library.parts import fingerprint, plan
from webapp.store.library.to_file import write_library
from webapp.store.publishing import origins

blueprint = Blueprint("key_and_file", __name__, url_prefix="/library")

_KEY_LENGTH = 32
# Keys have no 0, 1 or 8, so these can only be misread letters.
_LOOKALIKES = str.maketrans("018", "olb")


@blueprint.before_request
def require_cookie() -> None:
    if request.method == "POST" and not has_cookie():
        abort(403, "A library needs this site's cookie. Allow it, then reload the page")


@blueprint.get("/backup")
def page() -> str:
    return _render()


@blueprint.post("/key")
def show_key() -> str:
    with writing() as connection:
        ownership.enrol(connection, this_browser())
    return _render(key="-".join(wrap(library_key(), 4)))


@blueprint.post("/join")
def join() -> tuple[str, int]:
    try:
        other = browser_of(_typed_key())
        with writing() as connection:
            joined = ownership.join(connection, this_browser(), other)
            origins.separate(connection, this_browser())
    except Refusal as refusal:
        return _render(key_problem=refusal), 422
    return _render(joined=joined), 200


@blueprint.get("/download")
@costly
def download() -> Response | tuple[str, int]:
    """Of a library in several parts, one that is named. The page lists them."""
    with reading() as connection:
        parts = plan(connection, this_browser(), settings())
    number = whole_number("part")
    if number is None and len(parts) > 1:
        return _render(), 300
    if number is not None and not (
        1 <= number <= len(parts) and request.args.get("of") == fingerprint(parts)
    ):
        return _render(is_replanned=True), 409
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
            raise Refusal("Choose a library file first")
        limits = {
            "most_weight": most_weight(settings().largest_request),
            "most_drafts": settings().max_drafts,
        }
        saved = read_library(upload.stream, **limits)
        merged = merge_library(reading, writing, this_browser(), saved, settings())
    except (Interrupted, TooManyRequests) as halt:
        cause, status = (halt, 409) if isinstance(halt, Interrupted) else (halt.description, 429)
        return _render(file_problem=cause, is_unfinished=True), status
    except Refusal as refusal:
        status = 413 if isinstance(refusal, OverLimit | TooLarge) else 422
        return _render(file_problem=refusal, file_name=upload and upload.filename), status
    return _render(merged=merged, saved=saved), 200


def _typed_key() -> str:
    """No message repeats it: a key with one slip is nearly the key."""
    key = re.sub(r"[\W_]", "", request.form.get("key", "")).lower().translate(_LOOKALIKES)
    if len(key) != _KEY_LENGTH:
        typed = counted(len(key), "character")
        raise Refusal(f"A library key has {_KEY_LENGTH} letters and digits, and that was {typed}")
    return key


def _render(**outcome: object) -> str:
    renew_cookie()
    with reading() as connection:
        browsers = len(ownership.library_browsers(connection, this_browser()))
        parts = plan(connection, this_browser(), settings())
    return render_template(
        "library/key_and_file.html",
        browsers=browsers,
        extension=EXTENSION,
        parts=parts,
        fingerprint=fingerprint(parts),
        most_megabytes=settings().max_request_mb,
        **outcome,
    )
