"""Reports as pages sent them before schema 0005, which may still wait in players' browsers.

Each told one thing, and had a random receipt by which a retry counts once. They can change only
the tallies of that time, never the record of a play.

    {"kind": "lost", "receipt": "k3x9…", "moves": "D", "health": 7}
"""

from collections.abc import Callable

from sqlalchemy import Connection, select

from webapp.formats.edit_messages import JsonFields
from webapp.formats.game import Game
from webapp.formats.play_reports import check_win, read_failure, read_text
from webapp.formats.plays import MAX_COMMENT
from webapp.formats.results import Results
from webapp.puzzle.errors import Refusal
from webapp.puzzle.solver import solve
from webapp.store.db.schema import tallies as tally_rows
from webapp.store.names import derived_name, is_name
from webapp.store.publishing import versions
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, tallies
from webapp.store.results.recording import lock_if_collecting

_MAX_RECEIPTS = 1_000
_RECEIPT_LENGTH = 12

Change = Callable[[Connection, Results], None]


def version_of(connection: Connection, code: str) -> Version | None:
    """The one that an early tally belongs to."""
    is_early = tally_rows.c.code == code, tally_rows.c.receipts.is_not(None)
    found = (
        connection.scalar(select(tally_rows.c.version).where(*is_early)) if is_name(code) else None
    )
    return versions.find(connection, found) if found else None


def codes_of(connection: Connection, version: str) -> list[str]:
    """Of a version's early tallies, under which browsers noted how far a play had got."""
    is_early = tally_rows.c.version == version, tally_rows.c.receipts.is_not(None)
    return list(connection.scalars(select(tally_rows.c.code).where(*is_early)))


def read(message: JsonFields, version: Version, game: Game) -> tuple[str, Change]:
    """Its receipt, and what it does. The moves are replayed now, before anything is locked."""
    receipt = message.get("receipt", str)
    if not is_name(receipt) or len(receipt) > _RECEIPT_LENGTH:
        raise Refusal(f"A receipt is at most {_RECEIPT_LENGTH} letters and digits")
    kind = message.choice("kind", ("began", "lost", "comment", "unaided", "hinted", "gave-up"))
    if kind == "began":
        return receipt, lambda _, results: results.counts.update(("began", "early", "arrived"))
    if kind == "lost":
        failure = read_failure(message, game, solve(game.level))
        return receipt, lambda _, results: results.add_failure(failure)
    if kind == "comment":
        return receipt, _commenting(version, receipt, read_text(message, "text", MAX_COMMENT))
    if kind != "gave-up":
        check_win(message, game, solve(game.level))
    tries, seconds = message.count("tries", 1), message.count("seconds")

    def end(_: Connection, results: Results) -> None:
        if results.ended >= results.counts["began"]:
            raise Refusal("Every game that was begun has ended already")
        results.add_ending(kind, tries, seconds)
        results.counts["early-ended"] += 1
        results.counts["went-on"] += results.counts["went-on"] < results.counts["arrived"]

    return receipt, end


def record(
    connection: Connection, version: Version, code: str, receipt: str, change: Change
) -> None:
    lock_if_collecting(connection, version.publication)
    this = tally_rows.c.code == code
    receipts = connection.scalar(select(tally_rows.c.receipts).where(this))
    if receipts is None or receipt in receipts.split():
        return
    with tallies.adding_to(connection, code) as results:
        change(connection, results)
    latest = " ".join([receipt, *receipts.split()][:_MAX_RECEIPTS])
    connection.execute(tally_rows.update().where(this).values(receipts=latest))


def _commenting(version: Version, receipt: str, text: str) -> Change:
    def comment(connection: Connection, results: Results) -> None:
        if not text or results.counts["commented"] >= results.ended:
            raise Refusal("The comment is empty, or every player who finished has commented")
        is_stored = comments.add(connection, version.id, derived_name(receipt, length=16), text)
        results.counts["commented" if is_stored else "unheard"] += 1

    return comment
