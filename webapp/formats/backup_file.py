"""A backup: gzipped lines of JSON. Later releases must read it, so it is only ever added to.

{"dungeon-studio-backup": 1, "schema": "0001"}
{"table": "drafts", "columns": ["id", ...]}      for each table
["k3x...", ...]                                  for each of its rows; bytes are in base64
{"rows": 1234}
"""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import IO, Any

from webapp.puzzle.errors import Refusal

_MARK = "dungeon-studio-backup"
_VERSION = 1
_LONGEST_LINE = 2**26

Columns = Mapping[str, type]


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The backup is damaged or cut short ({cause})")


def write_backup(
    file: IO[bytes], schema: str, tables: Iterable[tuple[str, Columns, Iterable[Sequence[Any]]]]
) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as zipped:
        zipped.write(_line({_MARK: _VERSION, "schema": schema}))
        total = 0
        for name, columns, rows in tables:
            zipped.write(_line({"table": name, "columns": list(columns)}))
            for row in rows:
                zipped.write(_line(list(row)))
                total += 1
        zipped.write(_line({"rows": total}))


class BackupReader:
    """Ask for the rows of every table in turn, then `finish`: only then are they known sound."""

    def __init__(self, file: IO[bytes]) -> None:
        self._zipped = gzip.GzipFile(fileobj=file, mode="rb")
        self._total = 0
        try:
            header = self._read()
        except Damaged:
            header = None
        if not isinstance(header, dict) or _MARK not in header:
            raise Refusal("This is not a file made by dungeon backup, or its start is damaged")
        if header[_MARK] != _VERSION:
            raise Refusal("This backup was made by a newer Dungeon Studio")
        self.schema = str(header.get("schema"))
        self._next = self._read()

    def rows(self, table: str, columns: Columns) -> Iterator[dict[str, Any]]:
        if self._next != {"table": table, "columns": list(columns)}:
            raise Damaged(f"the table {table} is missing")
        while isinstance(row := self._read(), list):
            self._total += 1
            try:
                pairs = zip(columns.items(), row, strict=True)
                yield {name: _decoded(value, kind) for (name, kind), value in pairs}
            except ValueError:
                raise Damaged(f"a row does not fit the table {table}") from None
        self._next = row

    def finish(self) -> None:
        # Reading past the last line makes gzip compare its checksum.
        if self._next != {"rows": self._total} or self._read() is not None:
            raise Damaged("its rows do not add up")

    def _read(self) -> object:
        try:
            line = self._zipped.readline(_LONGEST_LINE)
            return json.loads(line) if line else None
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
            raise Damaged("it cannot be unpacked") from None


def _line(record: object) -> bytes:
    text = json.dumps(record, separators=(",", ":"), default=_encoded)
    return text.encode() + b"\n"


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _decoded(value: object, kind: type) -> object:
    if kind is bytes and isinstance(value, str):
        return base64.b64decode(value, validate=True)
    if value is not None and type(value) is not kind:
        raise ValueError
    return value
