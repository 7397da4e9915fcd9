"""A link as a QR code."""

import io

import segno

LONGEST_LINK = 700
"""A longer one makes a code too fine to scan from a screen."""


def qr_code(url: str) -> bytes:
    """An SVG, dark on white whatever the page's theme."""
    file = io.BytesIO()
    segno.make(url, error="l", micro=False).save(file, "svg", scale=4, light="#fff", omitsize=True)
    return file.getvalue()
