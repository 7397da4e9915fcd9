"""Write a library file, a record at a time."""

import base64
import gzip
import json
from collections.abc import Iterable
from typing import IO

from webapp.formats.library_file import FORMAT, VERSION, Change, weight
from webapp.formats.packing import pack
from webapp.formats.patches import rooms_in
from webapp.puzzle.level import Level


class Writer:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0)
        self._file.write(_line(format=FORMAT, version=VERSION))

    def add_draft(
        self, level: Level, created_at: float, changed_at: float, is_copy: bool = False
    ) -> None:
        times = {"created_at": created_at, "changed_at": changed_at}
        self._file.write(_line(type="draft", **times, is_copy=is_copy, level=_text(pack(level))))

    def add_history(self, newest_first: Iterable[Change], most_weight: int) -> int:
        """As much of the last draft's history as the weight allows. Returns the weight used."""
        used = 0
        for change in newest_first:
            line = _line(type="change", **change._asdict() | {"patch": _text(change.patch)})
            more = weight(line, rooms_in(change.patch))
            if used + more > most_weight:
                break
            self._file.write(line)
            used += more
        return used

    def add_set(self, title: str, created_at: float, changed_at: float, **details: object) -> None:
        times = {"created_at": created_at, "changed_at": changed_at}
        self._file.write(_line(type="set", title=title, **times, **details))

    def add_set_level(self, packed: bytes, draft: int | None) -> None:
        """`draft` counts the file's drafts from 0."""
        self._file.write(_line(type="set_level", draft=draft, level=_text(packed)))

    def add_results(self, packed: bytes, results: str, *, of_set: bool, **terms: object) -> None:
        """Of a level of the last set, or of a link."""
        kind, data = "set_results" if of_set else "link_results", _text(results.encode())
        self._file.write(_line(type=kind, **terms, level=_text(packed), results=data))

    def finish(self) -> None:
        self._file.write(_line(type="end"))
        self._file.close()


def _line(**fields: object) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()
