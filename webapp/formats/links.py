"""Self-contained link codes, which must open for ever: see docs/contributors/links.md."""

import hashlib
import math
import re
import string
import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import numpy as np

from webapp.language import say
from webapp.puzzle.caption import MAX_NOTE
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_VALUE, WALL, Grid, Level, check_size

MAX_ROOMS = 40_000
MAX_LINK = 2_000
SHORT_PREFIX = "s"
"""Codes that start with this name a level in one installation's database."""

_PLAIN, _WITH_NOTES = _VERSIONS = "1", "2"
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_MAX_CODE = MAX_LINK - len("/l/")
_MAX_BYTES = int(_MAX_CODE * math.log2(62) / 8)
_MAX_NOTES_BYTES = 2 * 4 * MAX_NOTE + 1
_CHECKSUM_SIZE = 5
_DENSE, _DENSE_WITH_WALLS, _SPARSE = range(3)
_WRAP = r"(?:[-=]?[ \t]*+\n[\s>]*+|[ \xad\u200b])"
_LINK = re.compile(rf"/{_WRAP}?[lp]{_WRAP}?/(?=((?>{_WRAP}?[0-9A-Za-z]++){{1,80}}+))")
_LONGEST_MESSAGE = 20 * MAX_LINK

_DAMAGED = say("This link is cut short or mistyped. Ask for it again, and copy all of it")


def encode(level: Level) -> str | None:
    """The level's code, or None if it is too large for a self-contained link."""
    if level.size > MAX_ROOMS:
        return None
    bodies = filter(None, (_dense(level.grid), _sparse(level.grid)))
    version = _WITH_NOTES if level.has_notes else _PLAIN
    texts = [level.title.encode(), level.author.encode()]
    if level.has_notes:
        texts.append(zlib.compress(f"{level.intro}\0{level.epilogue}".encode(), 9, wbits=-15))
    payload = _varints([level.rows, level.columns])
    for text in texts:
        payload += _varints([len(text)]) + text
    payload += min(bodies, key=len)
    if len(payload) > _MAX_BYTES:
        return None
    number = int.from_bytes(payload + _checksum(version, payload))
    digits = []
    while number:
        number, digit = divmod(number, 62)
        digits.append(_DIGITS[digit])
    code = version + "".join(reversed(digits))
    return code if len(code) <= _MAX_CODE else None


def decode(code: str) -> Level:
    try:
        return _read_payload(code[:1], iter(_payload(code)))
    except (StopIteration, UnicodeDecodeError, zlib.error):
        raise Refusal(_DAMAGED) from None


def _payload(code: str) -> bytes:
    if len(code) > MAX_LINK:
        raise Refusal(
            say("This link is longer than the limit of {limit} characters", limit=MAX_LINK)
        )
    if not re.fullmatch("[1-9][1-9A-Za-z][0-9A-Za-z]*", code):
        raise Refusal(_DAMAGED)
    if (version := code[0]) not in _VERSIONS:
        raise Refusal(say("This link is mistyped, or was made by a newer Dungeon Studio"))
    number = 0
    for char in code[1:]:
        number = number * 62 + _DIGITS.index(char)
    data = _to_bytes(number)
    payload = data[:-_CHECKSUM_SIZE]
    if data[-_CHECKSUM_SIZE:] != _checksum(version, payload):
        raise Refusal(_DAMAGED)
    return payload


def codes_in(text: str) -> list[str]:
    """Of the links in a message, from any installation. A damaged one only if all are."""
    sound: list[str] = []
    damaged = []
    for match in islice(_LINK.finditer(text if len(text) <= _LONGEST_MESSAGE else ""), 50):
        # Mail wraps a long link over lines, and only the checksum tells where it ends.
        joins = list(accumulate(re.findall("[0-9A-Za-z]+", match[1])))
        sound += islice(filter(_is_code, joins), 1)
        damaged.append(joins[0])
    return list(dict.fromkeys(sound)) or damaged[:1]


def _is_code(code: str) -> bool:
    try:
        _payload(code)
    except Refusal:
        return False
    return True


def _dense(grid: Grid) -> bytes | None:
    """All rooms as the digits of one number."""
    walls = grid == WALL
    low, high = int(grid[~walls].min()), int(grid[~walls].max())
    has_walls = bool(walls.any())
    base = high - low + 1 + has_walls
    if grid.size * math.log2(base) > 8 * _MAX_BYTES:
        return None
    number = 0
    for value in grid.ravel().tolist():
        number = number * base + (base - 1 if value == WALL else value - low)
    packing = _DENSE_WITH_WALLS if has_walls else _DENSE
    return _varints([packing, _zigzag(low), base]) + _to_bytes(number)


def _sparse(grid: Grid) -> bytes:
    """Only the rooms that are not empty, deflated."""
    places = np.flatnonzero(grid)
    gaps = np.diff(places, prepend=-1) - 1
    values = [0 if value == WALL else _zigzag(value) for value in grid.ravel()[places].tolist()]
    entries = _varints([len(places), *gaps.tolist(), *values])
    return _varints([_SPARSE]) + zlib.compress(entries, 6, wbits=-15)


def _read_payload(version: str, stream: Iterator[int]) -> Level:
    rows, columns = _read_varint(stream), _read_varint(stream)
    check_size(rows, columns)
    if rows * columns > MAX_ROOMS:
        raise Refusal(say("A link of this kind holds at most {limit} rooms", limit=MAX_ROOMS))
    title, author = _read_bytes(stream).decode(), _read_bytes(stream).decode()
    intro, epilogue = _read_notes(stream) if version == _WITH_NOTES else ("", "")
    packing = _read_varint(stream)
    if packing == _SPARSE:
        values = _read_sparse(stream, rows * columns)
    elif packing in (_DENSE, _DENSE_WITH_WALLS):
        values = _read_dense(stream, rows * columns, packing == _DENSE_WITH_WALLS)
    else:
        raise Refusal(_DAMAGED)
    grid = [values[start : start + columns] for start in range(0, len(values), columns)]
    return Level.from_rows(grid, title, author, intro, epilogue)


def _read_dense(stream: Iterator[int], count: int, has_walls: bool) -> list[int | None]:
    low, base = _unzigzag(_read_varint(stream)), _read_varint(stream)
    if not 1 <= base <= 2 * MAX_VALUE + 2:
        raise Refusal(_DAMAGED)
    number = int.from_bytes(bytes(stream))
    if base == 1 and number:
        raise Refusal(_DAMAGED)
    values: list[int | None] = []
    for _ in range(count):
        number, digit = divmod(number, base)
        values.append(None if has_walls and digit == base - 1 else low + digit)
    if number:
        raise Refusal(_DAMAGED)
    return values[::-1]


def _read_sparse(stream: Iterator[int], count: int) -> list[int | None]:
    inflater = zlib.decompressobj(wbits=-15)
    entries = iter(inflater.decompress(bytes(stream), 8 * count + 8))
    filled = _read_varint(entries)
    if not inflater.eof or filled > count:
        raise Refusal(_DAMAGED)
    values: list[int | None] = [0] * count
    place = -1
    for gap in [_read_varint(entries) for _ in range(filled)]:
        place += gap + 1
        if place >= count:
            raise Refusal(_DAMAGED)
        values[place] = _unzigzag(_read_varint(entries)) or None
    return values


def _read_notes(stream: Iterator[int]) -> list[str]:
    inflater = zlib.decompressobj(wbits=-15)
    notes = inflater.decompress(_read_bytes(stream), _MAX_NOTES_BYTES + 1).decode().split("\0")
    if not inflater.eof or len(notes) != 2:
        raise Refusal(_DAMAGED)
    return notes


def _read_bytes(stream: Iterator[int]) -> bytes:
    return bytes(islice(stream, _read_varint(stream)))


def _varints(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


def _read_varint(stream: Iterator[int]) -> int:
    number = 0
    for shift in range(0, 35, 7):
        byte = next(stream)
        number |= (byte & 127) << shift
        if byte < 128:
            return number
    raise Refusal(_DAMAGED)


def _zigzag(value: int) -> int:
    return 2 * value if value >= 0 else -2 * value - 1


def _unzigzag(number: int) -> int:
    return -(number + 1) // 2 if number & 1 else number // 2


def _to_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _checksum(version: str, payload: bytes) -> bytes:
    return hashlib.sha256(version.encode() + payload).digest()[:_CHECKSUM_SIZE]
