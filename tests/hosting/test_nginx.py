"""The hosting page's examples, run as they stand."""

import http.client
from contextlib import closing

import pytest
from werkzeug import Client

from tests.hosting.nginx import Nginx
from tests.hosting.oversize import announce
from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.servers import Gunicorn
from webapp.puzzle.caption import MAX_NOTE, MAX_TEXT

SITE = "https://dungeons.example.org"


class Visitors:
    """Clients that name the site in Host, while they connect to nginx on loopback."""

    def __init__(self, nginx):
        self._application = nginx.test_client().application

    def test_client(self):
        return _SiteClient(self._application)


class _SiteClient(Client):
    def open(self, *args, **options):
        is_path = isinstance(args[0], str)
        return super().open(*args, **({"base_url": SITE} if is_path else {}) | options)


@pytest.fixture
def gunicorn(new_database):
    settings = {"public_url": SITE, "trusted_proxies": "127.0.0.1", "costly_per_minute": 1}
    options = "--workers", "1", "--access-logfile", "-"
    with Gunicorn(new_database("sqlite"), *options, **settings) as running:
        yield running


@pytest.fixture
def nginx(gunicorn, tmp_path):
    with Nginx(tmp_path, gunicorn) as running:
        yield running


def test_a_designer_works_over_https_and_no_log_learns_her_secrets(nginx, gunicorn):
    me = Librarian(Visitors(nginx))
    designer = me.make("Crypt")
    draft_id, key = designer.address.removeprefix("/d/"), me.key()
    cookie = me.client.get(designer.address).headers["Set-Cookie"]
    assert "; Secure" in cookie
    assert f"{SITE}/p/" in me.client.post("/share", data={"source": designer.source}).text
    assert me.client.get("/playtest", query_string={"source": designer.source}).status_code == 200
    assert me.do("rename", designer.address, title="Vault").status_code == 200
    assert me.join(key).status_code == 200
    assert me.client.get("/", base_url="https://other.example").status_code == 400
    logs = gunicorn.log
    gunicorn.kill()
    away = me.client.get(designer.address, headers={"Referer": SITE + designer.address})
    assert (away.status_code, "is not answering" in away.text) == (502, True)
    with closing(http.client.HTTPConnection("127.0.0.1", nginx.plain_port)) as plain:
        plain.request("GET", designer.address)
        assert plain.getresponse().headers["Location"] == SITE + designer.address
    nginx.kill()
    logs += nginx.log
    assert "GET /d 200" in logs and "GET /d/..." in logs
    secrets = draft_id, key, key.replace("-", ""), cookie.split(";")[0].split("=")[1]
    assert [secret for secret in secrets if secret in logs] == []


def test_limits_hold_behind_it(nginx):
    client = Visitors(nginx).test_client()
    assert client.post("/api/v1/solve", data="1 2").status_code == 200
    refused = client.post("/api/v1/solve", data="1 2", headers={"Host": "localhost"})
    assert refused.status_code == 429 and refused.headers["Retry-After"]
    assert Designer(client).open("/").type("A1", 5) == []

    for path, start in ("/edits", '<p class="error">'), ("/api/v1/solve", '{"error"'):
        status, text = announce(nginx, path, 64 * 2**20 + 1)
        assert (status, text.startswith(start), "64 MB" in text) == (413, True, True)
    assert client.post("/api/v1/solve", data=" " * 2**25).status_code == 429
    assert client.post("/share", data={"source": "example"}).status_code == 200


def test_the_longest_words_pass_in_a_query_and_a_longer_one_is_told_why_not(nginx):
    client, name, note = Visitors(nginx).test_client(), "😀" * MAX_TEXT, "😀" * MAX_NOTE
    words = {"title": name, "author": name, "intro": note, "epilogue": note}
    stored = client.post("/api/v1/levels", query_string=words, data="1 2")
    page = client.get(stored.json["play_url"].removeprefix(SITE))
    assert page.text.count(note) == 2
    for kilobytes in 33, 60:
        refused = client.get("/", query_string={"at": "A" * kilobytes * 2**10})
        assert (refused.status_code, "limit of 32 KB" in refused.text) == (414, True)


def test_the_longest_headers_of_a_reply_fit_its_buffer(nginx):
    me = Librarian(Visitors(nginx))
    designer = me.make("😀" * MAX_TEXT)
    assert me.client.get("/export/csv", query_string={"source": designer.source}).status_code == 200
    path, query = f"{designer.address}/rename", {"search": "😀" * 2_000}
    assert me.client.post(path, query_string=query, data={"title": "Vault"}).status_code == 303


def test_its_own_rate_limit_is_named(gunicorn, tmp_path):
    with Nginx(tmp_path, gunicorn, {"300r/s": "1r/m", "burst=3000": "burst=1"}) as nginx:
        replies = [nginx.test_client().post("/share", data={"source": "example"}) for _ in "abc"]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert replies[2].headers["Retry-After"] and "limit of 300 requests" in replies[2].text
