"""A link sent in a sentence often arrives with some of that sentence on its end."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote_to_bytes
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

_SENT = ("/l/", "/p/", "/s/")
# Codes and options end in a letter or digit of ASCII. Further letters are damage, and stay.
_PUNCTUATION = re.compile(r"(?<=[0-9A-Za-z])(?:_|[^\w%=])+\Z")


def init_app(app: Flask) -> None:
    wsgi_app = app.wsgi_app

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # WSGI passes bytes as Latin-1 text.
        if (path := environ.get("PATH_INFO", "")).startswith(_SENT):
            environ["PATH_INFO"] = _trimmed(path.encode("latin-1")).decode("latin-1")
            rest, equals, last = environ.get("QUERY_STRING", "").rpartition("=")
            last = quote(_trimmed(unquote_to_bytes(last.encode("latin-1"))), safe="+&")
            environ["QUERY_STRING"] = rest + equals + last
        return wsgi_app(environ, start_response)

    app.wsgi_app = serve  # type: ignore[method-assign]


def _trimmed(data: bytes) -> bytes:
    return _PUNCTUATION.sub("", data.decode(errors="replace")).encode()
