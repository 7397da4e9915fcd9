"""`dungeon serve`."""

import contextlib
import logging
from dataclasses import replace

import click
from waitress.server import create_server

from webapp.app import build_app
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings
from webapp.store.database import Unavailable
from webapp.views.security import is_loopback


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--database", metavar="URL", help="SQLAlchemy URL; also DUNGEON_DATABASE_URL.")
def serve(host: str, port: int, database: str | None) -> None:
    """Serve the editor."""
    settings = Settings.from_environment()
    settings = replace(settings, database_url=database or settings.database_url)
    if is_loopback(host) and not settings.trusted_hosts:
        settings = replace(settings, trusted_hosts="localhost")
    app = build_app(settings)
    try:
        app.extensions["database"].prepare()
    except Unavailable as error:
        raise Refusal(f"The database cannot be opened: {error}") from None
    # A browser's burst of requests for static files is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(app, host=host, port=port, threads=8)
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot listen on {host}:{port} ({error}). Try another --port") from None
    bound_port = getattr(server, "effective_port", port)
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    shown_host = f"[{shown_host}]" if ":" in shown_host else shown_host
    click.echo(f"Dungeon Studio is at http://{shown_host}:{bound_port}/ (Ctrl+C stops it)")
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
