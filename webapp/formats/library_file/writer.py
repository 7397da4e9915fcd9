"""Write a library file, a record at a time."""

import base64
import gzip
import json
from collections.abc import Iterable
from typing import IO

from webapp.formats.library_file import FORMAT, VERSION, Change, Version, weight
from webapp.formats.packing import stated_rooms
from webapp.formats.patches import is_whole


class Writer:
    """Levels go in as they are stored, so that none has to be unpacked."""

    def __init__(self, file: IO[bytes], part: int = 1, parts: int = 1) -> None:
        self._file = gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0)
        self._file.write(_line(format=FORMAT, version=VERSION, part=part, parts=parts))

    def add_draft(self, packed: bytes, patch: bytes, **details: object) -> None:
        """`patch` leads from the packed level to the draft as it is now."""
        self._file.write(_line(type="draft", **details, patch=_text(patch), level=_text(packed)))

    def add_history(self, newest_first: Iterable[Change], most_weight: int, is_cut: bool) -> int:
        """As much of the last draft's history as the weight allows. Returns the weight used."""
        used = 0
        for change in newest_first:
            line = _line(type="change", **change._asdict() | {"patch": _text(change.patch)})
            more = weight("change", len(line), is_whole(change.patch) * stated_rooms(change.patch))
            if used + more > most_weight:
                is_cut = True
                break
            self._file.write(line)
            used += more
        if is_cut:
            self._file.write(_line(type="forgotten"))
        return used

    def add_set(self, title: str, created_at: float, changed_at: float, **details: object) -> None:
        times = {"created_at": created_at, "changed_at": changed_at}
        self._file.write(_line(type="set", title=title, **times, **details))

    def add_set_level(self, packed: bytes, source: Version | None) -> None:
        """`source` is the draft that it came from, which may be in another part."""
        named = source and source._asdict()
        self._file.write(_line(type="set_level", source=named, level=_text(packed)))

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
