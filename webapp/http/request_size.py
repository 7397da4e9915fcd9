"""Refuse a body that is over the limit, on any route and before anything is done with it."""

import io
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import IO

from flask import Flask, Response, abort, request
from werkzeug.exceptions import ClientDisconnected

from webapp.settings import Settings

_DISCARDING_SECONDS = 10
"""A client that is still sending would see a broken connection, and never the refusal."""

_CHUNK = 2**16


def init_app(app: Flask, settings: Settings) -> None:
    most = settings.largest_request
    app.config.update(MAX_CONTENT_LENGTH=most, MAX_FORM_MEMORY_SIZE=most, MAX_FORM_PARTS=2_000)
    app.before_request(partial(_refuse_large_body, most))
    app.after_request(_discard_refused_body)


def _refuse_large_body(most: int) -> None:
    size = request.content_length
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
