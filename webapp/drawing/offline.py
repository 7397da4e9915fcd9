"""The play page as one file that needs no network: its styles and scripts are inlined."""

import base64
import hashlib
import posixpath
import re

from webapp.drawing.resources import static_text, template

_STYLESHEETS = (
    *("shared/theme", "shared/base", "shared/scene", "shared/board"),
    *("play/page", "play/board"),
)
_IMPORT = re.compile(r'^import [^"]*"([^"]+)";\n', re.MULTILINE)


def offline_page(game: object, signposts: str) -> str:
    style = "".join(static_text(f"css/{name}.css") for name in _STYLESHEETS)
    script = _joined_modules("js/play/main.js", set())
    return template("play/offline.html").render(
        game=game,
        signposts=signposts,
        favicon=base64.b64encode(static_text("icon.svg").encode()).decode(),
        style=style,
        script=script,
        # The browser itself then keeps the file from running or fetching anything else.
        policy=(
            f"default-src 'none'; img-src data:; "
            f"style-src '{_hash(style)}'; script-src '{_hash(script)}'"
        ),
    )


def _joined_modules(name: str, joined: set[str]) -> str:
    """A module after those that it imports, as one: a page on file:// can import nothing."""
    if name in joined:
        return ""
    joined.add(name)
    text = static_text(name)
    imported = (posixpath.normpath(f"{name}/../{path}") for path in _IMPORT.findall(text))
    return "".join(_joined_modules(other, joined) for other in imported) + _IMPORT.sub("", text)


def _hash(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
