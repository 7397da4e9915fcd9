"""The tables as they are today. Every change here needs a migration; times are Unix seconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

_IS_DELETED = text("deleted_at IS NOT NULL")


def _draft_key() -> Column[str]:
    return Column("draft_id", Text, ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True)


drafts = Table(
    "drafts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    # Signs the revisions that a visitor was shown, so that she cannot ask for others.
    Column("secret", Text, nullable=False),
    # The page whose first edit made it, so that later pages know that page's unsent edits.
    Column("first_page", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("first_revision", Integer, nullable=False),
    Column("moved_revision", Integer, nullable=False),
    Column("undo_revision", Integer),
    Column("redo_revision", Integer),
    Column("history_bytes", BigInteger, nullable=False),
    Column("snapshot_id", Text, nullable=False),
    # From the snapshot to the level as it is now.
    Column("patch", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("deleted_at", Double),
    # It began as a draft of another library's.
    Column("is_copy", Boolean, nullable=False, server_default=false()),
    Index("drafts_by_browser", "browser"),
    Index("deleted_drafts", "deleted_at", sqlite_where=_IS_DELETED, postgresql_where=_IS_DELETED),
)

snapshots = Table(
    "snapshots",
    metadata,
    _draft_key(),
    Column("level", LargeBinary, nullable=False),
)

summaries = Table(
    "summaries",
    metadata,
    # Only a cache: a row whose revision is not the draft's is worked out again.
    _draft_key(),
    Column("revision", Integer, nullable=False),
    Column("row_count", Integer, nullable=False),
    Column("column_count", Integer, nullable=False),
    Column("min_health", BigInteger),
    Column("winning_routes", Integer, nullable=False),
    Column("route", Text, nullable=False),
    Column("miniature", LargeBinary, nullable=False),
    Column("grade", Text),
    Column("effort", Integer),
)

history = Table(
    "history",
    metadata,
    _draft_key(),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("page", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("moves_rooms", Boolean, nullable=False),
    # An undo step is the run of revisions from step_start; the two stacks are as before it.
    Column("step", Text, nullable=False),
    Column("step_start", Integer, nullable=False),
    Column("undo_before", Integer),
    Column("redo_before", Integer),
    # From this revision back to the one before.
    Column("patch", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
    # JSON: see puzzle/moves.py. With moves_rooms, null counts as a replacement of the level.
    Column("moves", Text),
)

pages = Table(
    "pages",
    metadata,
    _draft_key(),
    Column("page", Text, primary_key=True),
    Column("last_number", Integer, nullable=False),
    # JSON: the refusals and notices of the last request, in case its reply was lost.
    Column("outcomes", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    # A browser without a row here is a library of its own.
    Column("browser", Text, primary_key=True),
    Column("library", Text, nullable=False),
    Index("members_by_library", "library"),
)

shared_levels = Table(
    "shared_levels",
    metadata,
    Column("code", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    # Null once taken down. The digest stays, so that it cannot be shared again.
    Column("level", LargeBinary),
    Column("created_at", Double, nullable=False),
)

draft_links = Table(
    "draft_links",
    metadata,
    _draft_key(),
    Column("digest", Text, primary_key=True),
    Column("short", Boolean, primary_key=True),
    # The play link's query, such as "extra=3".
    Column("options", Text, primary_key=True, server_default=""),
    Column("code", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

level_sets = Table(
    "level_sets",
    metadata,
    Column("code", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("intro", Text, nullable=False, server_default=""),
    Column("author", Text, nullable=False, server_default=""),
    # Whether its players must find the minimum health, and whether they report results.
    Column("asks", Boolean, nullable=False, server_default=false()),
    Column("collects", Boolean, nullable=False, server_default=false()),
    Index("level_sets_by_browser", "browser"),
)

set_levels = Table(
    "set_levels",
    metadata,
    Column("set_code", Text, ForeignKey("level_sets.code", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("level_code", Text, ForeignKey("shared_levels.code"), nullable=False),
    Column("title", Text, nullable=False),
    # Where a corrected level comes from. No foreign key: a set outlives its drafts.
    Column("draft_id", Text),
)

tallies = Table(
    "tallies",
    metadata,
    Column("code", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("set_code", Text, ForeignKey("level_sets.code", ondelete="CASCADE")),
    Column("level_code", Text, ForeignKey("shared_levels.code"), nullable=False),
    Column("extra", BigInteger, nullable=False),
    Column("asks", Boolean, nullable=False),
    # Copied from the level, so that tallies are listed and matched with a draft unpacking none.
    Column("title", Text, nullable=False),
    Column("rooms_digest", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    # JSON: see formats/results.py.
    Column("results", Text, nullable=False),
    # The random names of the latest reports, so that one sent twice counts once.
    Column("receipts", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("tallies_by_browser", "browser"),
    Index("tallies_by_set", "set_code"),
    Index("tallies_by_level", "level_code"),
)
