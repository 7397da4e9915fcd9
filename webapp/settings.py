"""Settings. Each comes from the environment variable DUNGEON_ plus its name in capitals."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path

from webapp.puzzle.errors import Refusal, quoted


@dataclass(frozen=True)
class Settings:
    """docs/hosting.md explains each one."""

    database_url: str = ""
    public_url: str = ""
    trusted_hosts: str = ""
    max_request_mb: int = 64
    max_drafts: int = 2_000
    max_history: int = 50_000
    max_history_mb: int = 64

    def __post_init__(self) -> None:
        url = urlsplit(self.public_url)
        is_origin = url.scheme in ("http", "https") and url.hostname and url.path in ("", "/")
        if self.public_url and not is_origin:
            raise Refusal("DUNGEON_PUBLIC_URL must look like https://dungeons.example.org")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        values: dict[str, Any] = {}
        for field in fields(cls):
            name = f"DUNGEON_{field.name.upper()}"
            text = environment.get(name, "").strip()
            if text and field.type is int and not text.isdecimal():
                raise Refusal(f"{name} must be a whole number, not {quoted(text)}")
            if text:
                values[field.name] = int(text) if field.type is int else text
        return cls(**values)

    def database(self) -> str:
        """The database's URL; by default a file in the user's data folder."""
        default = user_data_path("dungeon-studio", appauthor=False) / "studio.sqlite3"
        return self.database_url or f"sqlite:///{default}"
