"""URL-encoded forms, counted before they are parsed.

Werkzeug sets no limit on their fields, and urllib takes 200 bytes of memory for each escape.
"""

import re
from typing import IO, Any
from urllib.parse import unquote_to_bytes

import flask
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.formparser import FormDataParser

MOST_ESCAPES = 6_000_000
"""The largest level has five million as an HTML table."""

_WHOLE_ESCAPES = re.compile(rb".{1,65536}+[^%]*+", re.S)


class _Parser(FormDataParser):
    def parse(self, stream: IO[bytes], mimetype: str, *details: Any, **named: Any) -> Any:
        if mimetype != "application/x-www-form-urlencoded":
            return super().parse(stream, mimetype, *details, **named)
        body = stream.read()
        if body.count(b"&") >= (self.max_form_parts or 0) or body.count(b"%") > MOST_ESCAPES:
            flask.abort(413)
        pairs = (pair.split(b"=", 1) for pair in body.split(b"&") if pair)
        fields = [(_unquoted(name), _unquoted(b"".join(rest))) for name, *rest in pairs]
        return stream, ImmutableMultiDict(fields), ImmutableMultiDict()


class Request(flask.Request):
    form_data_parser_class = _Parser


def _unquoted(data: bytes) -> str:
    pieces = (match[0].replace(b"+", b" ") for match in _WHOLE_ESCAPES.finditer(data))
    return b"".join(map(unquote_to_bytes, pieces)).decode(errors="replace")
