"""The player's side: which tally his page reports to, and taking his reports."""

from typing import NamedTuple

from flask import Blueprint, request
from sqlalchemy import Connection

from webapp.formats.edit_messages import Message
from webapp.formats.game import Game
from webapp.formats.play_reports import read_report
from webapp.formats.results import MAX_COMMENT
from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.http.limits import writing
from webapp.puzzle.errors import Refusal
from webapp.store.db import Gone
from webapp.store.names import is_name
from webapp.store.ownership import owns
from webapp.store.publishing import tallies
from webapp.store.publishing.tallies import RECEIPT_LENGTH, Tally
from webapp.views.sources import open_code

blueprint = Blueprint("reporting", __name__)


class Reporting(NamedTuple):
    code: str
    is_own: bool
    """Whether the visitor is the designer, whose play does not count."""
    longest_comment: int = MAX_COMMENT


def tally_of_link(level_code: str, game: Game) -> Reporting | None:
    """The one that the link names, unless the link was changed to pose another game."""
    if code := request.args.get("results"):
        with reading() as connection:
            tally = tallies.find(connection, code)
            posed = level_code, game.extra, game.asks
            if tally and (tally.level_code, tally.extra, tally.asks) == posed:
                return _reporting(connection, tally)
    return None


def tally_of_stage(set_code: str, level_code: str, asks: bool) -> Reporting | None:
    with reading() as connection:
        tally = tallies.of_stage(connection, set_code, level_code, asks)
        return _reporting(connection, tally) if tally else None


@blueprint.post("/results/<code>/reports")
def report(code: str) -> tuple[str, int]:
    message = Message.from_json(request.get_data())
    receipt = message.get("receipt", str)
    if not is_name(receipt) or len(receipt) > RECEIPT_LENGTH:
        raise Refusal(f"A receipt is at most {RECEIPT_LENGTH} letters and digits")
    with reading() as connection:
        tally = tallies.find(connection, code)
        if not tally or not (reporting := _reporting(connection, tally)):
            raise Gone("Results are no longer collected here")
        game = Game(open_code(tally.level_code, connection), tally.extra, tally.asks)
    if not reporting.is_own:
        change = read_report(message, game)
        with writing() as connection:
            tallies.record(connection, code, receipt, change)
    return "", 204


def _reporting(connection: Connection, tally: Tally) -> Reporting | None:
    is_own = owns(connection, this_browser(), tally.browser)
    return Reporting(tally.code, is_own) if tally.is_open else None
