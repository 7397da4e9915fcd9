"""How much a request may hold: little, unless its view declares more. Checked before parsing."""

import io
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import IO, NamedTuple

from flask import Flask, Response, abort, current_app, request
from werkzeug.exceptions import ClientDisconnected

from webapp.formats.reading import MAX_INPUT_BYTES
from webapp.http.context import settings
from webapp.http.forms import Request
from webapp.http.limits import View
from webapp.language import say

_LONGEST_QUERY = 32 * 2**10
"""Both notes of a level fit, in any script."""
_DISCARDING_SECONDS = 10
"""A client that is still sending would see a broken connection, and never the refusal."""

_CHUNK = 2**16


class Capacity(NamedTuple):
    """DUNGEON_MAX_REQUEST_MB caps every one."""

    size: int = 8 * 2**10
    fields: int = 20
    longest_field: int = 2**20
    """Of a multipart form, files aside."""


def takes(kilobytes: int, fields: int = 20, longest_field: int = 2**20) -> Callable[[View], View]:
    """Mark a view whose requests may be larger than most."""

    def mark(view: View) -> View:
        vars(view)["capacity"] = Capacity(kilobytes * 2**10, fields, longest_field)
        return view

    return mark


def carries_level(view: View) -> View:
    """The largest file that is read, and a little for what wraps it."""
    return takes(MAX_INPUT_BYTES // 2**10 + 2**10, longest_field=2 * MAX_INPUT_BYTES)(view)


def carries_library(view: View) -> View:
    return takes(2**40)(view)


def capacity() -> Capacity:
    """Of this request."""
    view = current_app.view_functions.get(request.endpoint or "")
    declared: Capacity = getattr(view, "capacity", Capacity())
    return declared._replace(size=min(declared.size, settings().largest_request))


def init_app(app: Flask) -> None:
    app.request_class = Request
    app.before_request(_refuse_large_request)
    app.after_request(_discard_refused_body)


def _refuse_large_request() -> None:
    if len(request.query_string) > _LONGEST_QUERY:
        abort(
            414,
            say(
                "The address is longer than the limit of {limit} KB", limit=_LONGEST_QUERY // 2**10
            ),
        )
    most, request.max_form_parts, request.max_form_memory_size = capacity()
    request.max_content_length, size = most, request.content_length
    if size is None and "HTTP_TRANSFER_ENCODING" in request.environ:
        size = _measure_chunks(most)
    if size is not None and size > most:
        abort(413)


def _discard_refused_body(response: Response) -> Response:
    # Only a server that ends the input with the body can be read from until nothing is left.
    if response.status_code >= 400 and request.environ.get("wsgi.input_terminated"):
        body = request.environ["wsgi.input"]
        response.call_on_close(lambda: _discard(body))
    return response


def _measure_chunks(most: int) -> int:
    """Werkzeug would cut a chunked body off at the limit and hand it over as if it were whole."""
    body, kept = request.environ["wsgi.input"], io.BytesIO()
    try:
        while kept.tell() <= most and (chunk := body.read(_CHUNK)):
            kept.write(chunk)
    except OSError:
        raise ClientDisconnected from None
    size = kept.tell()
    if size <= most:
        kept.seek(0)
        request.environ["wsgi.input"] = kept
    return size


def _discard(body: IO[bytes]) -> None:
    deadline = monotonic() + _DISCARDING_SECONDS
    with suppress(OSError, ValueError):
        while monotonic() < deadline and body.read(_CHUNK):
            pass
