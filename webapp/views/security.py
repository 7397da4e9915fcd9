"""Guards and headers for every request."""

import ipaddress
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, g, request

from webapp.views.context import settings

blueprint = Blueprint("security", __name__)

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors "
)


def allow_framing() -> None:
    g.may_be_framed = True


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


@blueprint.before_app_request
def refuse_unknown_hosts() -> None:
    """A stranger's domain that points at this server must not count as this site."""
    names = {name.strip().lower() for name in settings().trusted_hosts.split(",")}
    names = (names | {_host_name(settings().public_url)}) - {""}
    host = _host_name(f"//{request.host}")
    if names and host not in names and not is_loopback(host) and request.path != "/healthz":
        abort(
            400, "This host name is not trusted. Its operator can add it to DUNGEON_TRUSTED_HOSTS"
        )


@blueprint.before_app_request
def refuse_cross_site_posts() -> None:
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
        abort(403, "A page of another site may not post here")


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    headers = response.headers
    headers["Content-Security-Policy"] = _POLICY + ("*" if "may_be_framed" in g else "'none'")
    headers["X-Content-Type-Options"] = "nosniff"
    # Never the path, which may be a draft's address. `no-referrer` would blank Origin too.
    headers["Referrer-Policy"] = "strict-origin"
    headers.setdefault("Cache-Control", "no-store")
    return response


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
