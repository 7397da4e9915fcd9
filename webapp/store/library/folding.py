"""Text as it is searched: spelt as on a plain keyboard, without case or accents."""

import re
import unicodedata
from functools import lru_cache

_RESPELT = {
    **{"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ŋ": "n", "ı": "i", "ə": "e", "ɛ": "e", "ɔ": "o"},
    **dict.fromkeys("‘’‚‛‹›′`´ʹʻʼʾʿ", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    "−": "-",
    "×": "x",
}
# Unicode does not part these from their marks, as it does é. Only their names tell: ø, ł, đ, ħ.
_MARKED_LETTER = re.compile(r"LATIN SMALL LETTER ([A-Z]) (?:WITH|BAR)\b")


def folded(text: str) -> str:
    return "".join(map(_folded_character, text))


@lru_cache(maxsize=4096)
def _folded_character(char: str) -> str:
    if char in _RESPELT:
        return _RESPELT[char]
    if (parts := unicodedata.normalize("NFKD", char).casefold()) != char:
        return folded(parts)
    if letter := _MARKED_LETTER.match(unicodedata.name(char, "")):
        return letter[1].lower()
    category = unicodedata.category(char)
    if unicodedata.combining(char) or category == "Cf":  # Cf is unseen, like a soft hyphen.
        return ""
    return "-" if category == "Pd" else char
