"""Ways to send a body that is too large. Each returns the status and the text of the reply."""

from contextlib import closing


def announce(server, path, size):
    """The body never comes, so only a server that does not wait for it answers."""
    return _post(server, path, None, {"Content-Length": str(size)})


def send_whole(server, path, size):
    return _post(server, path, b"1" + b" " * (size - 1), {"Connection": "close"})


def send_in_chunks(server, path, size):
    return _post(server, path, iter([b"1", b" " * (size - 1)]), {})


def _post(server, path, body, headers):
    with closing(server.connect()) as connection:
        connection.request("POST", path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
