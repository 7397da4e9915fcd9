"""Keep a database that hangs from tying up every thread of the server."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

_SLOW_SECONDS = 2


class Unavailable(Exception):
    """The database does not answer, or cannot be written. Worth another try later."""


class Breaker:
    """After a slow failure one thread at a time tries again, and the others fail at once."""

    def __init__(self) -> None:
        self._cause: str | None = None
        self._trying = threading.Lock()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        cause, started = self._cause, monotonic()
        if cause is not None and not self._trying.acquire(blocking=False):
            raise Unavailable(cause)
        try:
            yield
            self._cause = None
        except Unavailable as error:
            self._cause = str(error) if monotonic() - started > _SLOW_SECONDS else None
            raise
        finally:
            if cause is not None:
                self._trying.release()
