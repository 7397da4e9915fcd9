"""What the library shows of each draft. Worked out when first listed, never during an edit."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from webapp.drawing.scene import Scene
from webapp.formats.packing import digest, pack, rooms_digest, unpack
from webapp.formats.patches import patched
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.difficulty import rank
from webapp.puzzle.caption import Words
from webapp.puzzle.edits import with_open_ends
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.store.db import insert_if_absent
from webapp.store.db.schema import drafts, snapshots, summaries
from webapp.store.library import Listed, in_library

_MINIATURE_SIDE = 24


class Summary(NamedTuple):
    revision: int
    row_count: int
    column_count: int
    min_health: int | None
    winning_routes: int
    route: str
    miniature: bytes
    """A packed level: the draft's own, or an even sample of a large one."""
    grade: str | None
    effort: int | None
    digest: str
    rooms_digest: str

    @classmethod
    def of(cls, level: Level, revision: int) -> "Summary":
        analysis = Analysis(solution := solve(level))
        down, across = (-(-side // _MINIATURE_SIDE) for side in level.grid.shape)
        sample = level.grid[::down, ::across].copy()
        miniature = with_open_ends(level, sample).level.with_words(Words())
        answer = solution.min_health, analysis.winning_routes, solution.route or ""
        (grade, effort), packed = analysis.grading, pack(miniature)
        facts = *answer, packed, grade, effort, digest(level), rooms_digest(level)
        return cls(revision, level.rows, level.columns, *facts)

    @property
    def rooms(self) -> int:
        return self.row_count * self.column_count

    @property
    def scene(self) -> Scene:
        miniature = unpack(self.miniature)
        return Scene(miniature, miniature.area)


def find(
    connection: Connection, listed: Sequence[Listed]
) -> tuple[dict[str, Summary], dict[str, Summary]]:
    """By draft id: all the summaries, and those of them that are new, for `keep`."""
    wanted = summaries.c.draft_id.in_([draft.id for draft in listed])
    query = select(summaries.c.draft_id, *summaries.c[Summary._fields]).where(wanted)
    known = {row[0]: Summary(*row[1:]) for row in connection.execute(query)}
    fresh = {}
    for draft in listed:
        is_current = draft.id in known and known[draft.id].revision == draft.revision
        if not is_current and (summary := _summarised(connection, draft.id)):
            fresh[draft.id] = summary
    return known | fresh, fresh


def ranks(connection: Connection, browser: str) -> dict[str, int | None]:
    """By id, the difficulty of each of the library's drafts whose summary is up to date."""
    query = (
        select(drafts.c.id, summaries.c.grade, summaries.c.effort)
        .join_from(drafts, summaries)
        .where(in_library(connection, browser), summaries.c.revision == drafts.c.revision)
    )
    return {row.id: rank(row.grade, row.effort) for row in connection.execute(query)}


def _summarised(connection: Connection, draft_id: str) -> Summary | None:
    """Past the level cache, which is for the drafts that are being edited."""
    query = select(snapshots.c.level, *drafts.c["patch", "revision"]).join_from(drafts, snapshots)
    row = connection.execute(query.where(drafts.c.id == draft_id)).first()
    return Summary.of(patched(unpack(row.level), [row.patch]), row.revision) if row else None


def keep(connection: Connection, fresh: dict[str, Summary]) -> None:
    # Locked, so that none is purged meanwhile. One that is being edited is left for next time.
    present = select(drafts.c.id).where(drafts.c.id.in_(fresh)).with_for_update(skip_locked=True)
    ids = connection.scalars(present).all()
    connection.execute(summaries.delete().where(summaries.c.draft_id.in_(ids)))
    for draft_id in ids:
        insert_if_absent(connection, summaries, draft_id=draft_id, **fresh[draft_id]._asdict())
