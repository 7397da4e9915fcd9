"""A reply that the browser saves as a file, named after a title."""

import unicodedata
from urllib.parse import quote

from flask import Response

from webapp.language import say_in, translated

_LONGEST_STEM = 200
"""In bytes. A file system allows 255, and a browser adds to the name while it downloads."""
_UNTITLED = say_in("the name of a file whose level has no title", "dungeon")


def download(data: bytes, mimetype: str, *, title: str, ending: str) -> Response:
    """`ending` follows the title's words: ".csv", or "-solution.png". Either may be a message."""
    name = (_stem(translated(title)) or translated(_UNTITLED)) + translated(ending)
    # For clients that know only ASCII. Flask's `send_file` would leave them ".csv" of "龍.csv".
    ascii_title = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    ascii_name = (_stem(ascii_title) or _UNTITLED) + ending
    names = {"filename": ascii_name}
    if name != ascii_name:
        names["filename*"] = f"UTF-8''{quote(name)}"
    response = Response(data, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", **names)
    return response


def _stem(title: str) -> str:
    words = [""]
    for char in unicodedata.normalize("NFC", title.lower()):
        if char.isalnum() or char == "_" or (words[-1] and _is_part_of_letter(char)):
            words[-1] += char
        else:
            words.append("")
    stem = "-".join(filter(None, words)).encode()[:_LONGEST_STEM].decode(errors="ignore")
    return stem.rstrip("-")


def _is_part_of_letter(char: str) -> bool:
    """Accents, and the vowels and tones of Hindi or Thai; not what turns a digit into an emoji."""
    return unicodedata.category(char) in {"Mn", "Mc"} and char not in "\ufe0e\ufe0f"
