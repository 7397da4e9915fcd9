"""`dungeon serve`."""

import contextlib
import ctypes
import logging
import platform
import socket
from dataclasses import replace

import click
from waitress.server import create_server

from webapp.app import build_app
from webapp.cli.database import uses_database
from webapp.http.security import is_loopback
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings

_M_ARENA_MAX = -8


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@uses_database
def serve(settings: Settings, host: str, port: int) -> None:
    """Serve the editor."""
    if is_loopback(host) and not settings.trusted_hosts:
        settings = replace(settings, trusted_hosts="localhost")
    _use_one_heap()
    app = build_app(settings)
    app.extensions["database"].prepare()
    # A browser's burst of requests for static files is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        sockets = _listen(host, port)
        server = create_server(
            app,
            sockets=sockets,
            threads=8,
            # A browser keeps up to six connections open, and the default stops at 100.
            connection_limit=300,
            # Waitress refuses in words of its own, so this only guards the disk that it spools to.
            max_request_body_size=max(2**30, 2 * settings.largest_request),
            # The application must see them, to tell a proxy on loopback from a person there.
            clear_untrusted_proxy_headers=False,
        )
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot listen on {host}:{port} ({error}). Try another --port") from None
    bound_port = sockets[0].getsockname()[1]
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    shown_host = f"[{shown_host}]" if ":" in shown_host else shown_host
    click.echo(f"Dungeon Studio is at http://{shown_host}:{bound_port}/ (Ctrl+C stops it)")
    with contextlib.suppress(KeyboardInterrupt):
        server.run()


def _listen(host: str, port: int) -> list[socket.socket]:
    """Waitress would bind with SO_REUSEADDR, with which Windows lets it share a busy port."""
    name = None if host == "*" else host.strip("[]")
    found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    addresses = {address: family for family, _, _, _, address in found}
    return [socket.create_server(address, family=family) for address, family in addresses.items()]


def _use_one_heap() -> None:
    """glibc gives each thread a heap, and each would keep the space of the largest level it met."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
