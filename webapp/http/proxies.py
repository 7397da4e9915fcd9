"""Who is really asking. Forwarded headers count only from the proxies that the settings name."""

import ipaddress
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request

from webapp.settings import Settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_SIGNS_OF_A_PROXY = frozenset(
    f"HTTP_{name}"
    for name in ("FORWARDED", "VIA", "X_REAL_IP", "X_FORWARDED_FOR", "X_FORWARDED_PROTO")
)
_UNIX_SOCKET = ipaddress.ip_address("127.0.0.1")


class Client(NamedTuple):
    address: Address
    is_forwarded: bool


def this_client() -> Client:
    return cast(Client, request.environ["dungeon.client"])


def init_app(app: Flask, settings: Settings) -> None:
    """Werkzeug's ProxyFix counts hops, and so believes anyone who gets past the proxy."""
    proxies, wsgi_app = settings.proxies(), app.wsgi_app

    @cache
    def advise_once() -> None:
        app.logger.warning(
            "Forwarded headers were ignored. If a proxy of yours sent them, name it in "
            "DUNGEON_TRUSTED_PROXIES, or all its visitors share one address's limits"
        )

    def is_proxy(address: Address) -> bool:
        return any(address in network for network in proxies)

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        address = _parsed(environ.get("REMOTE_ADDR") or "") or _UNIX_SOCKET
        if is_forwarded := is_proxy(address):
            # Each proxy adds to the end. What comes before the first stranger is her own claim.
            hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
            while hops and is_proxy(address) and (hop := _parsed(hops.pop().strip()[:64])):
                address = hop
            scheme = environ.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip()
            if scheme in ("http", "https"):
                environ["wsgi.url_scheme"] = scheme
        elif is_forwarded := any(name in environ for name in _SIGNS_OF_A_PROXY):
            advise_once()
        environ["dungeon.client"] = Client(address, is_forwarded)
        return wsgi_app(environ, start_response)

    app.wsgi_app = serve  # type: ignore[method-assign]


def _parsed(text: str) -> Address | None:
    """Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711."""
    has_port = text.count(":") == 1 or "]:" in text
    try:
        address = ipaddress.ip_address((text.rpartition(":")[0] if has_port else text).strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
