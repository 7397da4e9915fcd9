"""One HTML file that plays a level without a network: the play page with everything inlined."""

import base64
import hashlib
import re

from webapp.drawing.resources import template
from webapp.formats.game import Game, packed_signposts
from webapp.puzzle.level import Level
from webapp.resources import STATIC

_STYLESHEETS = (
    "shared/theme",
    "shared/base",
    "shared/scene",
    "shared/board",
    "play/page",
    "play/board",
)
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


def write_html(level: Level) -> bytes:
    style = "".join(_static_text(f"css/{name}.css") for name in _STYLESHEETS)
    script = _joined_modules("main.js", set())
    page = template("play/offline.html")
    return page.render(
        game=Game(level),
        signposts=packed_signposts(level),
        icon=_base64(_static_text("icon.svg").encode()),
        style=style,
        script=script,
        # The browser itself then keeps the file from running or fetching anything else.
        policy=(
            f"default-src 'none'; img-src data:; "
            f"style-src '{_hash(style)}'; script-src '{_hash(script)}'"
        ),
    ).encode()


def _joined_modules(name: str, joined: set[str]) -> str:
    """A module after those that it imports, as one: a page on file:// can import nothing."""
    if name in joined:
        return ""
    joined.add(name)
    text = _static_text(f"js/play/{name}")
    imported = (_joined_modules(other, joined) for other in _IMPORT.findall(text))
    return "".join(imported) + _IMPORT.sub("", text)


def _static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{_base64(hashlib.sha256(text.encode()).digest())}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
