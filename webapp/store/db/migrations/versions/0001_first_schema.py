"""Drafts with their history, libraries, shared levels and sets."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("browser", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("first_page", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("first_revision", sa.Integer(), nullable=False),
        sa.Column("moved_revision", sa.Integer(), nullable=False),
        sa.Column("undo_revision", sa.Integer()),
        sa.Column("redo_revision", sa.Integer()),
        sa.Column("history_bytes", sa.BigInteger(), nullable=False),
        sa.Column("snapshot_id", sa.Text(), nullable=False),
        sa.Column("patch", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("deleted_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("drafts_by_browser", "drafts", ["browser"], unique=False)
    is_deleted = sa.text("deleted_at IS NOT NULL")
    op.create_index(
        "deleted_drafts",
        "drafts",
        ["deleted_at"],
        sqlite_where=is_deleted,
        postgresql_where=is_deleted,
    )
    op.create_table(
        "level_sets",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("browser", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("level_sets_by_browser", "level_sets", ["browser"], unique=False)
    op.create_table(
        "members",
        sa.Column("browser", sa.Text(), nullable=False),
        sa.Column("library", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("browser"),
    )
    op.create_index("members_by_library", "members", ["library"], unique=False)
    op.create_table(
        "shared_levels",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("level", sa.LargeBinary()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code"),
        sa.UniqueConstraint("digest"),
    )
    op.create_table(
        "draft_links",
        sa.Column("draft_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("short", sa.Boolean(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id", "digest", "short"),
    )
    op.create_table(
        "history",
        sa.Column("draft_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("page", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("moves_rooms", sa.Boolean(), nullable=False),
        sa.Column("step", sa.Text(), nullable=False),
        sa.Column("step_start", sa.Integer(), nullable=False),
        sa.Column("undo_before", sa.Integer()),
        sa.Column("redo_before", sa.Integer()),
        sa.Column("patch", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id", "revision"),
    )
    op.create_table(
        "pages",
        sa.Column("draft_id", sa.Text(), nullable=False),
        sa.Column("page", sa.Text(), nullable=False),
        sa.Column("last_number", sa.Integer(), nullable=False),
        sa.Column("outcomes", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id", "page"),
    )
    op.create_table(
        "set_levels",
        sa.Column("set_code", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("level_code", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("draft_id", sa.Text()),
        sa.ForeignKeyConstraint(
            ["level_code"],
            ["shared_levels.code"],
        ),
        sa.ForeignKeyConstraint(["set_code"], ["level_sets.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("set_code", "position"),
    )
    op.create_table(
        "snapshots",
        sa.Column("draft_id", sa.Text(), nullable=False),
        sa.Column("level", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id"),
    )
    op.create_table(
        "summaries",
        sa.Column("draft_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("row_count", sa.Integer(), nullable=False),
        sa.Column("column_count", sa.Integer(), nullable=False),
        sa.Column("min_health", sa.BigInteger()),
        sa.Column("winning_routes", sa.Integer(), nullable=False),
        sa.Column("route", sa.Text(), nullable=False),
        sa.Column("miniature", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["drafts.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id"),
    )
