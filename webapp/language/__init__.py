"""What the product says, and the languages that it says it in. docs/contributors/languages.md
has the rules for writing a message."""

from webapp.language.languages import ENGLISH, Language, current_language, languages, speaking
from webapp.language.messages import (
    Either,
    Message,
    Parts,
    from_stored,
    full_stop,
    listed,
    say,
    say_count,
    say_in,
    sentences,
    to_stored,
    translated,
)

__all__ = [
    "ENGLISH",
    "Either",
    "Language",
    "Message",
    "Parts",
    "current_language",
    "from_stored",
    "full_stop",
    "languages",
    "listed",
    "say",
    "say_count",
    "say_in",
    "sentences",
    "speaking",
    "to_stored",
    "translated",
]
