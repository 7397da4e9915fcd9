"""Zip files that are the same, byte for byte, whenever they are written."""

import io
import zipfile
from collections.abc import Iterable, Mapping


def zipped(members: Mapping[str, Iterable[bytes]]) -> bytes:
    """Each member comes in pieces, so that a large one is never whole in memory."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, pieces in members.items():
            member = zipfile.ZipInfo(name)
            member.compress_type = zipfile.ZIP_DEFLATED
            member.external_attr = 0o644 << 16
            with archive.open(member, "w") as file:
                file.writelines(pieces)
    return buffer.getvalue()
