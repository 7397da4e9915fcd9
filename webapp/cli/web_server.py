"""Waitress, adjusted for many connections and to leave refusing a large body to the application.

By itself it stores the whole body first; or, given a limit, answers in words of its own and hangs
up on a client that is still sending.
"""

import socket
from time import monotonic
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from waitress.utilities import RequestEntityTooLarge

from webapp.http.request_size import DISCARDING_SECONDS


def web_server(app: Flask, host: str, port: int) -> BaseWSGIServer | MultiSocketServer:
    listeners: dict[int, Any] = {}
    server = create_server(
        app,
        listeners,
        host=host,
        port=port,
        threads=8,
        # A browser keeps up to six connections open, and the default stops at 100.
        connection_limit=300,
        max_request_body_size=app.config["MAX_CONTENT_LENGTH"] + 1,
        # The application must see them, to tell a proxy on loopback from a person there.
        clear_untrusted_proxy_headers=False,
    )
    for listener in listeners.values():
        listener.channel_class = _Channel
    return server


class _Parser(HTTPRequestParser):
    is_too_large = False

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if not isinstance(self.error, RequestEntityTooLarge):
            return consumed
        self.error, self.expect_continue, self.is_too_large = None, False, True
        size = max(self.content_length, self.body_bytes_received)
        self.headers = {**self.headers, "CONTENT_LENGTH": str(size), "CONNECTION": "close"}
        return len(data)


class _Channel(HTTPChannel):
    parser_class = _Parser
    has_unread_body = False
    is_sending = False

    def writable(self) -> bool:
        # Else the main loop spins over every connection for as long as a worker is sending.
        return not self.is_sending and super().writable()

    def _flush_some(self, do_close: bool = True) -> bool:
        self.is_sending = True
        try:
            return bool(super()._flush_some(do_close))  # type: ignore[misc]
        finally:
            self.is_sending = False

    def service(self) -> None:
        self.has_unread_body = getattr(self.requests[0], "is_too_large", False)
        super().service()

    def handle_close(self) -> None:
        if self.has_unread_body and self.socket:
            self.has_unread_body = False
            _Discarder(self.socket.dup(), self._map)  # type: ignore[attr-defined]
        super().handle_close()


class _Discarder(wasyncore.dispatcher):
    """Reads on for a while, so that the client gets to read the answer."""

    def __init__(self, connection: socket.socket, listeners: Any) -> None:
        self._deadline = monotonic() + DISCARDING_SECONDS
        super().__init__(map=listeners)
        self.connected = True
        connection.setblocking(False)
        self.set_socket(connection, listeners)

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return monotonic() > self._deadline

    def handle_read(self) -> None:
        self.recv(2**16)

    def handle_write(self) -> None:
        self.close()

    def handle_close(self) -> None:
        self.close()
