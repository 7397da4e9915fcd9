"""Errors as a page, as a line for htmx to show, or as JSON. Never a traceback."""

import errno

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import BadHost, HTTPException, ServiceUnavailable

from webapp.formats.reading import Choice
from webapp.http.context import is_htmx
from webapp.http.language import is_for_programs
from webapp.http.request_size import capacity
from webapp.language import Message, say
from webapp.puzzle.errors import Refusal
from webapp.store.access import NotAllowed
from webapp.store.db import Gone, Missing, OverLimit, Unavailable
from webapp.store.results.recording import Crowded

_STATUSES = {NotAllowed: 403, Missing: 404, Gone: 410, OverLimit: 413, Crowded: 429}
_DISK_FAULTS = errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS
_HEADINGS = {
    403: say("Not allowed"),
    404: say("Nothing here"),
    410: say("No longer here"),
    413: say("Over a limit"),
    414: say("Over a limit"),
    429: say("Too many requests"),
    500: say("Something went wrong"),
    503: say("Back in a moment"),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(OSError, _out_of_space)
    app.register_error_handler(HTTPException, _failed)


def error_response(cause: str, status: int) -> Response:
    if is_for_programs():
        return make_response(jsonify(error=cause), status)
    # The page has links, and url_for can build none on a host that is no name.
    is_bare = is_htmx() or isinstance(request.routing_exception, BadHost)
    template = "errors/_line.html" if is_bare else "errors/page.html"
    heading = _HEADINGS.get(status, say("That did not work"))
    return make_response(render_template(template, heading=heading, cause=cause), status)


def _refused(refusal: Refusal) -> Response:
    cause = refusal.message
    if isinstance(refusal, Choice) and is_for_programs():
        cause = refusal.advice("?{option}={value}")
    statuses = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return error_response(cause, next(statuses, 422))


def _unavailable(error: Unavailable) -> Response:
    current_app.logger.warning("The database does not answer: %s", error)
    response = error_response(say("The database is not answering right now"), 503)
    response.headers["Retry-After"] = "2"
    return response


def _out_of_space(error: OSError) -> Response:
    """A library's file and a large upload each pass through a temporary file."""
    # If `tempfile` can write to no folder at all, it reports a missing file without a name.
    lacks_folder = error.errno == errno.ENOENT and error.filename is None
    if error.errno not in _DISK_FAULTS and not lacks_folder:
        raise error
    current_app.logger.warning("The disk cannot be written: %s", error)
    cause = say("The server has no disk space for this right now. What was saved before is safe")
    return _failed(ServiceUnavailable(cause, retry_after=60))


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    causes = {
        404: say("There is no page at this address. The link may be cut short or mistyped"),
        405: say(
            "This address cannot be used in that way. If a form led here, go back and reload it"
        ),
        413: _size_limit(),
        500: say("Something went wrong on the server. What was saved before is safe"),
    }
    # Werkzeug's own descriptions are in English, and speak to programmers.
    is_ours = isinstance(error.description, Message) or is_for_programs()
    described = error.description if is_ours else say("The server could not understand the request")
    response = error_response(causes.get(status) or described or error.name, status)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _size_limit() -> str:
    size, fields, _ = capacity()
    if 0 < (request.content_length or 0) <= size:
        return say(
            "The form is over the limit of {limit} fields, or one of them is too long", limit=fields
        )
    if size >= 2**20:
        return say(
            "The request is larger than this site's limit of {limit} MB", limit=size // 2**20
        )
    return say("The request is larger than this site's limit of {limit} KB", limit=size // 2**10)
