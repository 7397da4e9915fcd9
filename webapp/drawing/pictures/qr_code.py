"""A link as a QR code."""

import base64
import io

import segno

LONGEST_LINK = 700
"""A longer one makes a code too fine to scan from a screen."""


def qr_code(url: str) -> bytes:
    """An SVG, dark on white whatever the page's theme."""
    file = io.BytesIO()
    segno.make(url, error="l", micro=False).save(file, "svg", scale=4, light="#fff", omitsize=True)
    return file.getvalue()


def qr_data_url(url: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(qr_code(url)).decode()}"
