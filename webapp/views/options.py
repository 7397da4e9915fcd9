"""A link's options, as Share and a set's workspace send them."""

from flask import request

from webapp.formats.game import check_extra
from webapp.formats.options import Options
from webapp.http.context import whole_number
from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted

OPTIONS_BY_FIELD = {
    "ask": "asks",
    "keep": "keeps_answer",
    "collect": "collects",
    "names": "asks_name",
}
FIELDS = "extra", *OPTIONS_BY_FIELD


def requested_terms() -> tuple[int, bool]:
    """The extra health, and whether the player is asked for the minimum, which overrides it."""
    if (ask := request.values.get("ask", "")) not in ("", "health"):
        raise Refusal(say("A link can ask for “health”, not for {text}", text=quoted(ask)))
    check_extra(extra := 0 if ask else whole_number("extra", say("Extra health")) or 0)
    return extra, bool(ask)


def requested_options() -> Options:
    keeps_answer, collects, asks_name = map(_is_ticked, ("keep", "collect", "names"))
    return Options(*requested_terms(), keeps_answer, collects, asks_name)


def _is_ticked(name: str) -> bool:
    if (value := request.form.get(name, "")) not in ("", "on"):
        raise Refusal(
            say("To choose “{name}”, send “on”, not {text}", name=name, text=quoted(value))
        )
    return bool(value)
