import pytest

from tests.support.strangers import client_at
from webapp.http.proxies import this_client

PROXIES = "10.0.0.0/24, 127.0.0.1"
SITE = "https://dungeons.example.org"


@pytest.fixture
def backend():
    return "sqlite"


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("198.51.100.7", "203.0.113.1", "198.51.100.7"),
        ("10.0.0.5", "203.0.113.1", "203.0.113.1"),
        ("10.0.0.5", "127.0.0.1, 192.0.2.9, 203.0.113.1, 10.0.0.6", "203.0.113.1"),
        ("::ffff:10.0.0.5", "203.0.113.1:4711", "203.0.113.1"),
        ("10.0.0.5", "[2001:db8::1]:4711", "2001:db8::1"),
        ("10.0.0.5", "203.0.113.1, unknown", "10.0.0.5"),
        ("", "203.0.113.1", "203.0.113.1"),
    ],
)
def test_the_visitor_is_the_last_hop_that_is_not_a_proxy(make_app, peer, forwarded_for, visitor):
    app = make_app(trusted_proxies=PROXIES)
    app.get("/who")(lambda: str(this_client().address))
    assert client_at(app, peer, x_forwarded_for=forwarded_for).get("/who").text == visitor


def test_visitors_of_a_proxy_have_their_own_rates_and_an_ipv6_network_has_one(make_app):
    app = make_app(trusted_proxies=PROXIES, costly_per_minute=1)
    visitors = "203.0.113.1", "203.0.113.2", "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"
    clients = (client_at(app, "127.0.0.1", x_forwarded_for=visitor) for visitor in visitors)
    statuses = [client.post("/api/v1/solve", data="1").status_code for client in clients]
    assert statuses == [200, 200, 200, 429, 200]


@pytest.mark.parametrize(("peer", "scheme"), [("10.0.0.5", "https"), ("198.51.100.7", "http")])
def test_only_a_trusted_proxy_sets_the_scheme_and_none_the_host(make_app, peer, scheme):
    headers = {"x_forwarded_proto": "https", "x_forwarded_host": "elsewhere.example"}
    client = client_at(make_app(trusted_proxies=PROXIES), peer, **headers)
    link = client.post("/api/v1/levels", data="1").json["play_url"]
    assert link.startswith(f"{scheme}://localhost/p/")
    assert ("; Secure" in client.get("/").headers["Set-Cookie"]) == (scheme == "https")


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [({"Host": "dungeons.example.org"}, True), ({"X-Real-IP": "203.0.113.1"}, True), ({}, False)],
)
def test_under_an_https_public_url_the_cookie_is_secure(make_app, headers, is_secure):
    response = make_app(public_url=SITE).test_client().get("/", headers=headers)
    assert ("; Secure" in response.headers["Set-Cookie"]) == is_secure


def test_only_the_configured_host_names_are_answered(make_app):
    client = make_app(public_url=SITE, trusted_hosts="Old.example:8443, lan").test_client()
    known = "dungeons.example.org", "old.example", "lan:8000", "localhost", "127.0.0.1:8000"
    unknown = "elsewhere.example", "dungeons.example.org.elsewhere.example", "[oops", "a b"
    statuses = [client.get("/", headers={"Host": host}).status_code for host in known + unknown]
    assert statuses == [200] * len(known) + [400] * len(unknown)
    assert client.get("/healthz", headers={"Host": "10.0.0.7"}).status_code == 200
