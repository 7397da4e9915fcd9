"""Settings. Each comes from the environment variable DUNGEON_ plus its name in capitals."""

import ipaddress
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path

from webapp.puzzle.errors import Refusal, quoted

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True)
class Settings:
    """docs/operators/hosting.md explains each one."""

    database_url: str = ""
    public_url: str = ""
    trusted_hosts: str = ""
    trusted_proxies: str = ""
    max_request_mb: int = 64
    max_drafts: int = 2_000
    max_history: int = 50_000
    max_history_mb: int = 64
    costly_per_minute: int = 600
    large_per_minute: int = 3_000
    work_seconds_per_minute: int = 40
    stored_mb_per_day: int = 1_000

    def __post_init__(self) -> None:
        if self.public_url and not _is_origin(self.public_url):
            raise Refusal("DUNGEON_PUBLIC_URL must look like https://dungeons.example.org")
        for name, value in vars(self).items():
            # 0 switches a rate off, so it is easily taken to do that here too.
            if name.startswith("max_") and value < 1:
                raise Refusal(f"DUNGEON_{name.upper()} must be at least 1")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        values: dict[str, Any] = {}
        for field in fields(cls):
            name = f"DUNGEON_{field.name.upper()}"
            text = environment.get(name, "").strip()
            if text and field.type is int and not (text.isdecimal() and len(text) <= 12):
                raise Refusal(f"{name} must be a whole number, not {quoted(text)}")
            if text:
                values[field.name] = int(text) if field.type is int else text
        return cls(**values)

    @property
    def largest_request(self) -> int:
        return self.max_request_mb * 2**20

    def database(self) -> str:
        """The database's URL; by default a file in the user's data folder."""
        default = user_data_path("dungeon-studio", appauthor=False) / "studio.sqlite3"
        return self.database_url or f"sqlite:///{default}"

    def proxies(self) -> list[Network]:
        names = self.trusted_proxies.replace(",", " ").split()
        try:
            return [ipaddress.ip_network(name, strict=False) for name in names]
        except ValueError as error:
            raise Refusal(f"DUNGEON_TRUSTED_PROXIES: {error}") from None


def _is_origin(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    is_bare = url.path in ("", "/") and not (url.query or url.fragment)
    return url.scheme in ("http", "https") and bool(url.hostname) and is_bare
