"""Guards and headers for every request."""

import ipaddress
from functools import partial
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request

from webapp.http.context import settings
from webapp.http.proxies import this_client
from webapp.language import say
from webapp.settings import Settings

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)


def init_app(app: Flask, settings: Settings) -> None:
    app.before_request(partial(_refuse_unknown_hosts, _trusted_names(settings)))
    app.before_request(_refuse_cross_site_posts)
    app.after_request(_add_headers)


def allow_framing() -> None:
    g.may_be_framed = True


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_own_machine() -> bool:
    """Whether a person or script is using their own loopback server, with no proxy between."""
    client = this_client()
    return client.address.is_loopback and not client.is_forwarded and is_loopback(_requested_name())


def links_are_local() -> bool:
    """Whether the links that this site gives out point at the visitor's own computer."""
    return is_loopback(_host_name(settings().public_url or request.host_url))


def is_https() -> bool:
    """As the browser sees it, even through a proxy that does not say."""
    public_url = settings().public_url
    is_public = this_client().is_forwarded or _host_name(public_url) == _requested_name()
    return request.is_secure or (public_url.startswith("https://") and is_public)


def _refuse_unknown_hosts(names: set[str]) -> None:
    """A stranger's domain that points at this server must not count as this site."""
    if is_loopback(_requested_name()) or request.path == "/healthz":
        return
    if names and _requested_name() not in names:
        abort(
            400,
            say(
                "This host name is not trusted. Its operator can add it to {setting}",
                setting="DUNGEON_TRUSTED_HOSTS",
            ),
        )


def _refuse_cross_site_posts() -> None:
    """Browsers say where a request comes from. Scripts say nothing, and hold no cookie."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if site:
        is_ours = site in ("same-origin", "none")
    else:
        ours = request.host, settings().public_url.rstrip("/").partition("://")[2] or request.host
        is_ours = origin is None or origin.partition("://")[2] in ours
    if not is_ours:
        abort(403, say("A page from another site cannot send forms to this one"))


def _add_headers(response: Response) -> Response:
    headers = response.headers
    # Not `frame-ancestors *`, which would shut out a snippet being tried in a local file.
    framing = "" if "may_be_framed" in g else "; frame-ancestors 'none'"
    headers["Content-Security-Policy"] = _POLICY + framing
    headers["X-Content-Type-Options"] = "nosniff"
    # Never the path, which may be a draft's address. `no-referrer` would blank Origin too.
    headers["Referrer-Policy"] = "strict-origin"
    headers.setdefault("Cache-Control", "no-store")
    return response


def _trusted_names(settings: Settings) -> set[str]:
    hosts = f"{settings.trusted_hosts} {settings.public_url}".replace(",", " ").split()
    return {_host_name(host if "//" in host else f"//{host}") or host.lower() for host in hosts}


def _requested_name() -> str:
    return _host_name(f"//{request.host}")


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
