"""What Waitress and Gunicorn must do alike."""

import json

import pytest

from tests.hosting.oversize import announce, send_in_chunks, send_whole
from tests.support.servers import Gunicorn, Server

MB = 2**20


@pytest.fixture(scope="module", params=["waitress", "gunicorn"])
def server(request, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('server') / 'studio.sqlite3'}"
    settings = {"max_request_mb": 1, "costly_per_minute": 1, "trusted_proxies": "192.0.2.1"}
    is_waitress = request.param == "waitress"
    chosen = Server(url, **settings) if is_waitress else Gunicorn(url, "--workers=1", **settings)
    with chosen:
        yield chosen


@pytest.mark.parametrize("size", [MB + 1, 30 * MB])
@pytest.mark.parametrize("send", [send_whole, send_in_chunks])
def test_a_large_body_gets_a_refusal_that_names_the_limit(server, send, size):
    cause = "The request is larger than this site's limit of 1 MB"
    status, text = send(server, "/api/v1/solve", size)
    assert (status, json.loads(text)) == (413, {"error": cause})
    status, text = send(server, "/edits", size)
    assert (status, "limit of 1 MB" in text) == (413, True)


def test_a_body_that_would_fill_the_disk_is_not_waited_for(server):
    assert announce(server, "/api/v1/solve", 2**30)[0] == 413


@pytest.mark.parametrize("server", ["gunicorn"], indirect=True)
def test_gunicorn_waits_for_no_body_over_the_limit(server):
    status, text = announce(server, "/api/v1/solve", MB + 1)
    assert (status, "limit of 1 MB" in json.loads(text)["error"]) == (413, True)


def test_a_body_within_the_limit_is_read(server):
    for send in send_whole, send_in_chunks:
        status, text = send(server, "/api/v1/solve", MB)
        assert (status, json.loads(text)["rooms"]) == (200, [[1]])


def test_a_proxy_on_loopback_that_nobody_named_is_limited_and_not_believed(server):
    client = server.test_client()

    def solve(**headers):
        return client.post("/api/v1/solve", data="1", headers=headers).status_code

    assert [solve(X_Forwarded_For=f"198.51.100.{last}") for last in (1, 2)] == [200, 429]
    assert [solve(), solve()] == [200, 200]
    assert "Secure" not in client.get("/", headers={"X-Forwarded-Proto": "https"}).headers.get(
        "Set-Cookie"
    )
