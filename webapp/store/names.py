"""Unguessable names, in letters and digits so that they survive any chat."""

import base64
import hashlib
import re
import secrets

_NAME = re.compile(r"[0-9A-Za-z]{1,64}")


def random_name(length: int = 24) -> str:
    """Five bits a character."""
    return _spelled(secrets.token_bytes(32), length)


def derived_name(*parts: str, length: int = 24) -> str:
    """The same for the same parts, and no way back to them."""
    return _spelled(hashlib.sha256(repr(parts).encode()).digest(), length)


def is_name(text: str) -> bool:
    """Check before a query: PostgreSQL raises on some characters, such as NUL."""
    return _NAME.fullmatch(text) is not None


def _spelled(data: bytes, length: int) -> str:
    return base64.b32encode(data[: length * 5 // 8 + 1]).decode().lower()[:length]
