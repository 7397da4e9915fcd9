"""Write a library file, a record at a time."""

import base64
import gzip
import json
from collections.abc import Iterable
from typing import IO

from webapp.formats.library_file import FORMAT, VERSION, Change, weight
from webapp.formats.packing import stated_rooms
from webapp.formats.patches import is_whole


class Writer:
    """Levels go in as they are stored, so that none has to be unpacked."""

    def __init__(self, file: IO[bytes], part: int = 1, parts: int = 1) -> None:
        self._file = gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0)
        self._file.write(_line(format=FORMAT, version=VERSION, part=part, parts=parts))

    def add_draft(self, packed: bytes, patch: bytes, **details: object) -> None:
        """`patch` leads from the packed level to the draft as it is now."""
        self._file.write(_line(type="draft", **details, patch=patch, level=packed))

    def add_history(self, newest_first: Iterable[Change], most_weight: int, is_cut: bool) -> int:
        """As much of the last draft's history as the weight allows. Returns the weight used."""
        used = 0
        for change in newest_first:
            line = _line(type="change", **change._asdict())
            more = weight("change", len(line), is_whole(change.patch) * stated_rooms(change.patch))
            if used + more > most_weight:
                is_cut = True
                break
            self._file.write(line)
            used += more
        if is_cut:
            self._file.write(_line(type="forgotten"))
        return used

    def add(self, kind: str, **fields: object) -> None:
        """A record of a publication or its results."""
        self._file.write(_line(type=kind, **fields))

    def finish(self) -> None:
        self._file.write(_line(type="end"))
        self._file.close()


def _line(**fields: object) -> bytes:
    return (
        json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=_text).encode()
        + b"\n"
    )


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()
