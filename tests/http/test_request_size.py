"""Every route refuses what is too large for it before that costs much memory."""

import sys
from urllib.parse import urlencode

import pytest

from tests.support.heavy import (
    FORM,
    HEAVY_EDITS,
    HEAVY_FORMS,
    JSON,
    MULTIPART,
    blank_library,
    repeated,
    upload,
)
from tests.support.librarian import Librarian
from tests.support.routes import path_of, sound_forms
from tests.support.servers import Server
from webapp.http.request_size import Capacity
from webapp.puzzle.caption import MAX_NOTE, MAX_TEXT

LEVEL = 33 * 2**10
KILOBYTES = {
    **dict.fromkeys(["/edits", "/import", "/sets/<code>/import"], LEVEL),
    **dict.fromkeys(["/api/v1/solve", "/api/v1/analyze", "/api/v1/levels"], LEVEL),
    **dict.fromkeys(["/sets", "/sets/review", "/sets/<code>", "/plays/<version>"], 48),
    "/sets/waiting": 48,
    "/sets/<code>/details": 16,
    "/sets/<code>/captions": 64,
    "/form": 256,
    "/new/generated": 96,
    "/tune": 32,
    "/library/restore": 64 * 2**10,
}
"""Of the routes that take a larger body than the rest. A new one must be listed."""

MEMORY_CAP = """
import os, resource
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20,) * 2)
"""
PART = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n'


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def capped(database_url):
    """Going over the cap gives a 500."""
    with Server(database_url, prelude=MEMORY_CAP if sys.platform == "linux" else "") as server:
        yield server


def most_bytes(rule):
    return 2**10 * KILOBYTES.get(rule.rule, 0) * ("POST" in rule.methods) or Capacity().size


def method_of(rule):
    return "POST" if "POST" in rule.methods else "GET"


def test_every_route_takes_no_more_than_is_listed(app, client):
    for rule in app.url_map.iter_rules():
        path = path_of(rule, {"number": "1"})
        for more in 0, 1:
            # Only a size is claimed, so a route that accepts it finds the body cut short.
            claim = {"CONTENT_LENGTH": str(most_bytes(rule) + more)}
            response = client.open(path, method=method_of(rule), environ_overrides=claim)
            assert (response.status_code == 413) == bool(more), rule
            response.close()
        assert client.open(f"{path}?{'a=&' * 11_000}", method=method_of(rule)).status_code == 414


@pytest.mark.slow
def test_every_route_bears_the_fullest_bodies_fields_and_lists(app, capped):
    me = Librarian(app)
    forms, client = sound_forms(me), capped.test_client(like=me.client)
    for rule in app.url_map.iter_rules():
        sound, method = dict(forms.get(rule.endpoint, {})), method_of(rule)
        path = path_of(rule, sound if rule.endpoint in forms else {"number": "1"})
        size = most_bytes(rule) - 1_000
        bodies = [(FORM, repeated("a=&", size)), (JSON, b"[" + repeated("[],", size) + b"0]")]
        bodies += [(MULTIPART, repeated(PART, size) + b"--x--")]
        for kind, body in bodies if method == "POST" else []:
            assert client.post(path, data=body, content_type=kind).status_code < 500, (rule, kind)
        for name in sound:
            start = urlencode({each: sound[each] for each in sound.keys() - {name}}) + f"&{name}="
            for piece in "9", "A1%2C", f"&{name}=1":
                query = start + repeated(piece, 30_000).decode()
                response = client.open(f"{path}?{query}", method=method, data="1 2")
                assert response.status_code < 500, (rule, name, piece)
                if method == "POST" and not path.startswith("/api/"):
                    body = start.encode() + repeated(piece, size)
                    status = client.post(path, data=body, content_type=FORM).status_code
                    assert status < 500, (rule, name, piece)


@pytest.mark.slow
def test_the_heaviest_requests_are_answered(capped):
    client = capped.test_client()
    client.get("/")
    for name, make in (HEAVY_EDITS | HEAVY_FORMS).items():
        path, kind, body = make()
        assert client.post(path, data=body, content_type=kind).status_code in (200, 413, 422), name
    path, kind, body = upload("/library/restore", blank_library(1_000))
    assert "Restored 1,000 levels" in client.post(path, data=body, content_type=kind).text


@pytest.mark.parametrize("kind", [FORM, "multipart/form-data"])
def test_a_form_with_too_many_fields_is_told_so(client, kind):
    form = {f"field{number}": "x" for number in range(21)}
    refused = client.post("/import", data=form, content_type=kind)
    assert (refused.status_code, "limit of 20 fields" in refused.text) == (413, True)


def test_the_longest_words_fit_wherever_they_are_sent(app):
    me, name, note = Librarian(app), "😀" * MAX_TEXT, "😀" * MAX_NOTE
    words = {"title": name, "author": name, "intro": note}
    designer = me.make("Crypt")
    assert me.do("rename", designer.address, title=name, search=name).status_code == 200
    assert me.make_set(name, *[designer] * 50, author=name, intro=note)
    stored = me.client.post("/api/v1/levels", query_string=words | {"epilogue": note}, data="1 2")
    assert stored.status_code == 200
