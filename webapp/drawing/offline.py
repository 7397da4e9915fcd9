"""A level or a set as one file that needs no network: its styles and scripts are inlined."""

import base64
import hashlib
import posixpath
import re
from collections.abc import Mapping, Sequence

from webapp.drawing.resources import static_text, template
from webapp.language import current_language
from webapp.language.scripts import translated_script

_STYLESHEETS = (
    *("shared/theme", "shared/base", "shared/scene", "shared/board"),
    *("play/page", "play/board", "play/dialogs"),
)
_IMPORT = re.compile(r'^import [^"]*"([^"]+)";\n', re.MULTILINE)


def offline_page(game: object, signposts: str) -> str:
    scripts = ["play/main"]
    return _self_contained("play/offline.html", [], scripts, game=game, signposts=signposts)


def offline_set(publication: object, signposts: Mapping[int, str]) -> str:
    """`signposts` are by the entries' numbers."""
    stylesheets = ["sets/page", "published/place"]
    scripts = ["published/offline", "published/overview", "published/pips", "play/main"]
    context = {"publication": publication, "all_signposts": signposts, "entry_path": _fragment}
    return _self_contained("published/offline.html", stylesheets, scripts, **context)


def _fragment(_publication: object, entry: object = None) -> str:
    return f"#{getattr(entry, 'number', 'all')}"


def _self_contained(
    name: str, stylesheets: Sequence[str], scripts: Sequence[str], **context: object
) -> str:
    style = "".join(static_text(f"css/{sheet}.css") for sheet in (*_STYLESHEETS, *stylesheets))
    joined = {script: _joined_modules(f"js/{script}.js", set()) for script in scripts}
    return template(name).render(
        favicon=base64.b64encode(static_text("icon.svg").encode()).decode(),
        style=style,
        scripts=joined,
        # The browser itself then keeps the file from running or fetching anything else.
        policy=(
            f"default-src 'none'; img-src data:; "
            f"style-src {_hash(style)}; script-src {' '.join(map(_hash, joined.values()))}"
        ),
        **context,
    )


def _joined_modules(name: str, joined: set[str]) -> str:
    """A module after those that it imports, as one: a page on file:// can import nothing."""
    if name in joined:
        return ""
    joined.add(name)
    text = translated_script(name, static_text(name), current_language())
    imported = (posixpath.normpath(f"{name}/../{path}") for path in _IMPORT.findall(text))
    return "".join(_joined_modules(other, joined) for other in imported) + _IMPORT.sub("", text)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
