"""Zip files, opened with a limit on what they may unpack to."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from xml.parsers import expat

from webapp.formats.reading.table import MAX_CELLS, check_count
from webapp.language import say
from webapp.puzzle.errors import Refusal

MAX_UNPACKED_BYTES = 100 * 2**20
DAMAGED = say("The workbook or zip file is damaged or cut short")

_MAX_MEMBERS = 2_000
_CHUNK = 2**20
# Sheets shrink about tenfold. Only a file made to be large shrinks much further.
_ANY_RATIO_BYTES = 16 * 2**20
_MAX_RATIO = 100
_ZIP_ERRORS = zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError
_TOO_LARGE = say("This file unpacks to more than any level needs, so it was not read")

Attributes = dict[str, str]


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MAX_MEMBERS:
            raise Refusal(say("The zip file holds more than {limit} files", limit=_MAX_MEMBERS))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (*_ZIP_ERRORS, OverflowError):
            raise Refusal(DAMAGED) from None
        self.names = self._zip.namelist()
        # A part can be named many times over, so what is read counts as well as what is declared.
        self._bytes_left = min(MAX_UNPACKED_BYTES, max(_ANY_RATIO_BYTES, _MAX_RATIO * len(data)))
        self._tags = 0
        if sum(member.file_size for member in self._zip.infolist()) > self._bytes_left:
            raise Refusal(_TOO_LARGE)

    def chunks(self, name: str) -> Iterator[bytes]:
        try:
            member = self._zip.getinfo(name)
            self._bytes_left -= member.file_size
            # Python inflates the other methods without a bound.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with self._zip.open(member) as file:
                while self._bytes_left >= 0 and (chunk := file.read(_CHUNK)):
                    yield chunk
        except (*_ZIP_ERRORS, KeyError, OverflowError):
            raise Refusal(DAMAGED) from None
        if self._bytes_left < 0:
            raise Refusal(_TOO_LARGE)

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Stream an XML part to the handlers. Tags keep any prefix that they have."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text
        depth = 0
        try:
            for chunk in self.chunks(name):
                tags, closers = chunk.count(b"<"), chunk.count(b"</")
                self._tags += tags - closers
                depth += tags - 2 * closers - chunk.count(b"/>")
                check_count(self._tags, 2 * MAX_CELLS)
                if depth > 1_000 or (len(chunk) == _CHUNK and not tags):
                    raise Refusal(_TOO_LARGE)
                parser.Parse(chunk)
            parser.Parse(b"", True)
        except Refusal:
            raise
        except (expat.ExpatError, LookupError, ValueError):
            raise Refusal(DAMAGED) from None

    def elements(self, name: str) -> list[tuple[str, Attributes]]:
        """The tags of a small XML part, in order, without their prefixes."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append((local(tag), {local(key): value for key, value in attributes.items()}))
            check_count(len(found), MAX_CELLS // 8)

        self.parse(name, start)
        return found


def local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_doctype(*declaration: object) -> None:
    raise Refusal(
        say(
            "This workbook declares XML entities, which are not safe to read. "
            "Save it again from a spreadsheet program"
        )
    )
