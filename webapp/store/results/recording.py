"""Take a report of a play. It holds the whole play, so it may come twice, late or not at all."""

import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, select

from webapp.formats.play_reports import Report
from webapp.formats.plays import Play
from webapp.formats.results import Results
from webapp.puzzle.errors import Refusal
from webapp.store.db import Gone, Missing
from webapp.store.db.schema import entries, plays, publications, runs, shared_levels, versions
from webapp.store.names import derived_name
from webapp.store.publishing.publications import Publication
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, tallies
from webapp.store.results.runs import MAX_WITH_PLAYING, count, forget_oldest


class Crowded(Refusal):
    """The report must wait in the player's browser."""


def lock_if_collecting(connection: Connection, code: str) -> Publication:
    """Reports of one link take turns, with each other and with its owner's changes."""
    query = select(publications).where(publications.c.code == code).with_for_update()
    if not (row := connection.execute(query).first()):
        raise Missing("This link has been deleted")
    if not (publication := Publication.of_row(row)).takes_plays:
        raise Gone("Results are not being collected here")
    return publication


def record(connection: Connection, version: Version, report: Report) -> bool:
    """Returns whether the play's comment is stored."""
    code = version.publication
    publication = lock_if_collecting(connection, code)
    run_id = derived_name("run", code, report.run, length=16)
    this_run = runs.c.publication == code, runs.c.id == run_id
    this_play = plays.c.version == version.id, plays.c.run == run_id
    run = connection.execute(select(runs).where(*this_run)).first()
    stored = connection.execute(select(plays.c.number, plays.c.record).where(*this_play)).first()
    before = Play.from_text(stored.record) if stored else None
    if stored and before and report.number <= stored.number:
        return before.has_commented

    play = before.updated(report.play) if before else report.play
    with tallies.adding_to(connection, version.id) as results:
        results.add_play(play, before)
        results.counts["continued"] += report.is_continued and not before
        if report.comment and play.ending and not play.has_commented:
            play = replace(
                play, has_commented=comments.add(connection, version.id, run_id, report.comment)
            )
            results.counts["commented" if play.has_commented else "unheard"] += 1

        is_through = bool(run and run.is_through) or (
            bool(play.ending)
            and (report.is_last or _has_ended_the_rest(connection, version, run_id))
        )
        state: dict[str, Any] = {"is_through": is_through}
        if not run or report.number > run.number:
            state |= {"changed_at": time.time(), "is_cut_off": False}
            state |= {"name": report.name} if publication.options.asks_name else {}
            # To go back and comment on a level that he has ended is not to play there.
            if not (before and before.ending):
                state |= {"number": report.number, "version": version.id}
        _count_progress(connection, results, version.id, run, state)

    if run:
        connection.execute(runs.update().where(*this_run).values(state))
    else:
        connection.execute(runs.insert(), {"publication": code, "id": run_id, "name": ""} | state)
        forget_oldest(connection, code)
        if not is_through and count(connection, code) > MAX_WITH_PLAYING:
            raise Crowded("Too many are playing at this link to take another unfinished play")
    row = {"number": report.number, "ending": play.ending, "record": play.as_text()}
    if before:
        connection.execute(plays.update().where(*this_play).values(row))
    else:
        key = {"version": version.id, "run": run_id, "publication": code}
        connection.execute(plays.insert(), row | key | {"created_at": time.time()})
    return play.has_commented


def _count_progress(
    connection: Connection,
    results: Results,
    version: str,
    run: Row[Any] | None,
    state: dict[str, Any],
) -> None:
    """A run is counted at the version of its latest play, until it goes on or is through."""
    results.counts["runs"] += not run
    if run and run.is_through:
        return
    results.counts["through"] += state["is_through"]
    was_at = run.version if run else None
    is_at = None if state["is_through"] else state.get("version", was_at)
    if is_at == was_at:
        return
    results.counts["arrived"] += is_at == version
    if was_at == version:
        results.counts["went-on"] += 1
    elif was_at:
        with tallies.adding_to(connection, was_at) as earlier:
            earlier.counts["went-on"] += 1


def _has_ended_the_rest(connection: Connection, version: Version, run_id: str) -> bool:
    """Whether he has won or given up every other level that is on offer now, in any version."""
    code = version.publication
    ended = select(versions.c.number).join_from(plays, versions)
    ended = ended.where(plays.c.publication == code, plays.c.run == run_id, plays.c.ending != "")
    left = (
        select(entries.c.number)
        .join(versions, versions.c.id == entries.c.version)
        .join(shared_levels)
        .where(entries.c.publication == code, entries.c.position.is_not(None))
        .where(shared_levels.c.level.is_not(None), entries.c.number != version.number)
        .where(entries.c.number.not_in(ended.correlate(None)))
    )
    return connection.scalar(left.limit(1)) is None
