"""Static files, translated and compressed once and cached by content; and compression for pages."""

import gzip
import hashlib
from collections.abc import Callable, Collection
from functools import cache, partial
from pathlib import PurePosixPath

import brotli
from flask import Flask, Response, abort, request, url_for

from webapp.drawing.resources import STATIC
from webapp.http.limits import free
from webapp.language import ENGLISH, Language, current_language, languages
from webapp.language.languages import CATALOGUES
from webapp.language.scripts import translated_script

# Not `mimetypes`: the Windows registry may call a script plain text, and then no module loads.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_COMPRESSIBLE = {"text/html", "application/json", "image/svg+xml", "text/plain"}
# Brotli has a dictionary of its own, which suits many small files.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(gzip.compress, mtime=0),
}


def init_app(app: Flask) -> None:
    paths = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    # One for all files, so that modules can import each other by relative paths.
    translations = [path.read_bytes() for path in sorted(CATALOGUES.glob("*.po"))]
    version = "v" + hashlib.sha256(repr((files, translations)).encode()).hexdigest()[:12]

    @cache
    def content(name: str, language: Language, encoding: str | None) -> bytes:
        data = files[name]
        if language is not ENGLISH:
            data = translated_script(name, data.decode(), language).encode()
        return _COMPRESSORS[encoding](data) if encoding else data

    @app.template_global()
    def static_url(name: str) -> str:
        """A script's path names its language, and so do those of the scripts that it imports."""
        language = current_language() if name.startswith("js/") else ENGLISH
        folder = version if language is ENGLISH else f"{version}_{language.code}"
        return url_for("static", path=f"{folder}/{name}")

    @app.template_global()
    def static_urls(folder: str, but: Collection[str] = ()) -> list[str]:
        inside = (name for name in files if name.startswith(f"{folder}/"))
        return [static_url(name) for name in inside if PurePosixPath(name).name not in but]

    @app.get("/static/<path:path>")
    @free
    def static(path: str) -> Response:
        folder, _, name = ("", "", path) if path in files else path.partition("/")
        if name not in files:
            abort(404)
        wanted, _, code = folder.partition("_")
        language = languages().get(code, ENGLISH) if name.startswith("js/") else ENGLISH
        encoding = request.accept_encodings.best_match(_COMPRESSORS)
        mimetype = _TYPES[PurePosixPath(name).suffix]
        response = Response(content(name, language, encoding), mimetype=mimetype)
        if encoding:
            response.content_encoding = encoding
        response.vary.add("Accept-Encoding")
        # During an upgrade a page may ask for another version: answer, but not for keeps.
        for_keeps = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = for_keeps if wanted == version else "no-cache"
        return response

    app.after_request(_compress_page)


def _compress_page(response: Response) -> Response:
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
