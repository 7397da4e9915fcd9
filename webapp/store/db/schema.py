"""The tables as they are today. Every change here needs a migration; times are Unix seconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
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
    return Column("draft_id", Text, _part_of("drafts", "id"), primary_key=True)


def _text_or_empty(name: str) -> Column[str]:
    return Column(name, Text, nullable=False, server_default="")


def _part_of(table: str, key: str) -> ForeignKey:
    return ForeignKey(f"{table}.{key}", ondelete="CASCADE")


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
    # The tops of the owner's stacks.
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
    # Someone who knew its address has lost her place, so it no longer opens for visitors.
    Column("is_closed", Boolean, nullable=False, server_default=false()),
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
    # To tell whether it differs from what is published, unpacking neither.
    _text_or_empty("digest"),
    _text_or_empty("rooms_digest"),
)

history = Table(
    "history",
    metadata,
    _draft_key(),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("page", Text, nullable=False),
    Column("action", Text, nullable=False),
    # Before schema 0008, English text stood in place of the deed.
    Column("label", Text, nullable=False, default=""),
    Column("moves_rooms", Boolean, nullable=False),
    # An undo step is its revisions from step_start; its designer's stacks are as before it.
    Column("step", Text, nullable=False),
    Column("step_start", Integer, nullable=False),
    Column("undo_before", Integer),
    Column("redo_before", Integer),
    # From this revision back to the one before.
    Column("patch", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
    # JSON: see puzzle/moves.py. With moves_rooms, null counts as a replacement of the level.
    Column("moves", Text),
    # The guest who made it, with her name and number at the time. The owner has none of them.
    _text_or_empty("designer"),
    _text_or_empty("designer_name"),
    Column("designer_number", Integer, nullable=False, server_default="0"),
    # What was done: see puzzle/edits/deeds.py.
    _text_or_empty("deed"),
)

undo_stacks = Table(
    "undo_stacks",
    metadata,
    # The tops of a guest's stacks.
    _draft_key(),
    Column("designer", Text, primary_key=True),
    Column("undo_revision", Integer),
    Column("redo_revision", Integer),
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
    _text_or_empty("device"),
    # Both are empty until the key is changed: see store/ownership.py.
    _text_or_empty("key_salt"),
    _text_or_empty("key_hash"),
    Column("joined_at", Double),
    # How often it was removed from a library.
    Column("removals", Integer, nullable=False, server_default="0"),
    Index("members_by_library", "library"),
    Index("members_by_key", "key_hash"),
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
    # The copies that Share showed before schema 0005. It lists them, and adds no more.
    _draft_key(),
    Column("digest", Text, primary_key=True),
    Column("short", Boolean, primary_key=True),
    # The play link's query, such as "extra=3".
    Column("options", Text, primary_key=True, server_default=""),
    Column("code", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

publications = Table(
    "publications",
    metadata,
    # A published level or set, as players get it.
    Column("code", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    # The same wherever a library file restores it, although its code is then another.
    Column("origin", Text, nullable=False),
    Column("is_set", Boolean, nullable=False),
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("intro", Text, nullable=False),
    # These five are the Options of formats/options.py.
    Column("extra", BigInteger, nullable=False),
    Column("asks", Boolean, nullable=False),
    Column("keeps_answer", Boolean, nullable=False),
    Column("collects", Boolean, nullable=False),
    Column("asks_name", Boolean, nullable=False),
    Column("is_withdrawn", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    # When it was last published. It is 0 for a set that never was.
    Column("changed_at", Double, nullable=False),
    Index("publications_by_browser", "browser"),
)

working_sets = Table(
    "working_sets",
    metadata,
    # A set as its designer has it.
    Column("publication", Text, _part_of("publications", "code"), primary_key=True),
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("intro", Text, nullable=False),
    Column("asks", Boolean, nullable=False),
    Column("keeps_answer", Boolean, nullable=False),
    Column("collects", Boolean, nullable=False),
    Column("asks_name", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
)

set_items = Table(
    "set_items",
    metadata,
    Column("publication", Text, _part_of("working_sets", "publication"), primary_key=True),
    Column("id", Text, primary_key=True),
    # They are sorted by it. It may have gaps.
    Column("place", Integer, nullable=False),
    # No foreign key: a published level outlives its draft, and a library file's draft may follow.
    Column("draft_id", Text),
    # Of the entry that it was last published as.
    Column("number", Integer),
    Column("is_held", Boolean, nullable=False),
    Column("removed_at", Double),
    # A guest may put back only what she removed. It is empty for the owner.
    _text_or_empty("removed_by"),
    Index("set_items_by_draft", "draft_id"),
)

teams = Table(
    "teams",
    metadata,
    # A draft's id or a set's code. It is repeated in one of the next two, so as to go with it.
    Column("subject", Text, primary_key=True),
    Column("draft_id", Text, _part_of("drafts", "id"), unique=True),
    Column("publication", Text, _part_of("publications", "code"), unique=True),
    Column("owner_name", Text, nullable=False),
    # The end of the invitation's link. It is null once she has ended it.
    Column("invitation", Text, unique=True),
)

guests = Table(
    "guests",
    metadata,
    Column("subject", Text, _part_of("teams", "subject"), primary_key=True),
    Column("designer", Text, primary_key=True),
    # Every browser of its library is this guest.
    Column("browser", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    # The row stays, so that she can be told, and can keep her unsent edits.
    Column("left_at", Double),
    # The invitation that was open when she was removed.
    Column("barred_from", Text),
    # While her name is empty, she goes by this.
    Column("number", Integer, nullable=False, server_default="0"),
    Index("guests_by_browser", "browser"),
)

presences = Table(
    "presences",
    metadata,
    # An open page on a draft or a set. No foreign key: a row is cleared away once it is stale.
    Column("subject", Text, primary_key=True),
    Column("browser", Text, primary_key=True),
    Column("page", Text, primary_key=True),
    Column("designer", Text, nullable=False),
    Column("name", Text, nullable=False),
    # The cursor, by its address at the revision `seen`.
    Column("room", Text, nullable=False),
    Column("seen", Integer, nullable=False),
    Column("heard_at", Double, nullable=False),
    Column("number", Integer, nullable=False, server_default="0"),
)

entries = Table(
    "entries",
    metadata,
    Column("publication", Text, _part_of("publications", "code"), primary_key=True),
    # The end of its address. It never changes, and is never given to another entry.
    Column("number", Integer, primary_key=True, autoincrement=False),
    # From 1. It is null while the entry is out of its set.
    Column("position", Integer),
    Column("version", Text, nullable=False),
    # Where its changes come from. No foreign key: a publication outlives its drafts.
    Column("draft_id", Text),
    # It tells the entry in a library file. It is empty where the number does: for a published
    # level, and for an entry from before schema 0005.
    Column("origin", Text, nullable=False),
    Index("entries_by_draft", "draft_id"),
)

versions = Table(
    "versions",
    metadata,
    # The id follows from the entry, its rooms and its terms. An old version stays, since a page
    # may still be playing it.
    Column("id", Text, primary_key=True),
    Column("publication", Text, _part_of("publications", "code"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("extra", BigInteger, nullable=False),
    Column("asks", Boolean, nullable=False),
    # These rooms, with the words that they were last published with.
    Column("level_code", Text, ForeignKey("shared_levels.code"), nullable=False),
    # Copied from the level, so that results are listed and matched with a draft unpacking none.
    Column("title", Text, nullable=False),
    Column("rooms_digest", Text, nullable=False),
    # It was published before schema 0005, when browsers kept progress under the rooms alone.
    Column("is_early", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("versions_by_publication", "publication"),
    Index("versions_by_level", "level_code"),
    Index("versions_by_rooms", "rooms_digest"),
)

tallies = Table(
    "tallies",
    metadata,
    # The sums of a version's plays. The one whose code is the version's id takes new plays, and
    # others come from library files or from before schema 0005.
    Column("code", Text, primary_key=True),
    Column("version", Text, _part_of("versions", "id"), nullable=False),
    # Tallies of one origin count the same players, and the one with more activity is the later.
    Column("origin", Text, nullable=False),
    Column("activity", BigInteger, nullable=False),
    # JSON: see formats/results.py.
    Column("results", Text, nullable=False),
    # Only a tally from before schema 0005 has these: see store/results/early_reports.py.
    Column("receipts", Text),
    Index("tallies_by_version", "version"),
)

runs = Table(
    "runs",
    metadata,
    Column("publication", Text, _part_of("publications", "code"), primary_key=True),
    # A hash of the id that his browser made, so that nobody who reads it can report as him.
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The number of its latest report, and the version that this was about.
    Column("number", BigInteger, nullable=False),
    Column("version", Text, nullable=False),
    # He has reached the end of the set.
    Column("is_through", Boolean, nullable=False),
    # He was playing when she stopped collecting, so nobody knows how far he got.
    Column("is_cut_off", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
    Index("runs_by_time", "publication", "changed_at"),
)

plays = Table(
    "plays",
    metadata,
    Column("version", Text, _part_of("versions", "id"), primary_key=True),
    Column("run", Text, primary_key=True),
    Column("publication", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    # Copied from the record, for queries. It is empty while he has neither won nor given up.
    Column("ending", Text, nullable=False),
    # JSON: see formats/plays.py.
    Column("record", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    ForeignKeyConstraint(
        ["publication", "run"], ["runs.publication", "runs.id"], ondelete="CASCADE"
    ),
    Index("plays_by_run", "publication", "run"),
    Index("plays_by_time", "version", "created_at"),
)

comments = Table(
    "comments",
    metadata,
    Column("version", Text, _part_of("versions", "id"), primary_key=True),
    # No foreign key: a comment outlives its run.
    Column("run", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)
