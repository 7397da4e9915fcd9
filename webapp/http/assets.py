"""Static files, compressed once and cached by content; and compression for pages."""

import gzip
import hashlib
from functools import cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request

from webapp.drawing.resources import STATIC

blueprint = Blueprint("assets", __name__)

# Not `mimetypes`: the Windows registry may call a script plain text, and then no module loads.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_COMPRESSIBLE = {"text/html", "application/json", "image/svg+xml", "text/plain"}


@cache
def _files() -> dict[str, bytes]:
    paths = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _TYPES)
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def _version() -> str:
    """One for all files, so that modules can import each other by relative paths."""
    return "v" + hashlib.sha256(repr(_files()).encode()).hexdigest()[:12]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@blueprint.app_template_global()
def static_url(name: str) -> str:
    return f"/static/{_version()}/{name}"


@blueprint.app_template_global()
def static_urls(folder: str) -> list[str]:
    return [static_url(name) for name in _files() if name.startswith(f"{folder}/")]


@blueprint.get("/static/<path:path>")
def static_file(path: str) -> Response:
    version, _, name = ("", "", path) if path in _files() else path.partition("/")
    if name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[PurePosixPath(name).suffix])
    if request.accept_encodings["gzip"]:
        response.set_data(_compressed(name))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # During an upgrade a page may ask this server for another version: answer, but not for keeps.
    for_keeps = version == _version()
    cache_control = "public, max-age=31536000, immutable" if for_keeps else "no-cache"
    response.headers["Cache-Control"] = cache_control
    return response


@blueprint.after_app_request
def compress_page(response: Response) -> Response:
    # A reply to an edit is small and in a hurry.
    smallest = 1_000 if request.method == "GET" else 30_000
    if (
        (response.content_length or 0) > smallest
        and response.mimetype in _COMPRESSIBLE
        and not response.content_encoding
        and not response.direct_passthrough
    ):
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            data = response.get_data()
            response.set_data(gzip.compress(data, 6 if len(data) < 200_000 else 1))
            response.content_encoding = "gzip"
    return response
