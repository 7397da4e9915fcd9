"""Tallies of results, a set's notes and choices, a link's options, and the mark of a copy."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, name in ("drafts", "is_copy"), ("level_sets", "asks"), ("level_sets", "collects"):
        no = sa.false()
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=no))
    for name in "intro", "author":
        op.add_column("level_sets", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    _key_links_by_their_options()
    op.create_table(
        "tallies",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("browser", sa.Text(), nullable=False),
        sa.Column("set_code", sa.Text(), sa.ForeignKey("level_sets.code", ondelete="CASCADE")),
        sa.Column("level_code", sa.Text(), sa.ForeignKey("shared_levels.code"), nullable=False),
        sa.Column("extra", sa.BigInteger(), nullable=False),
        sa.Column("asks", sa.Boolean(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("rooms_digest", sa.Text(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("results", sa.Text(), nullable=False),
        sa.Column("receipts", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    for name, key in ("browser", "browser"), ("set", "set_code"), ("level", "level_code"):
        op.create_index(f"tallies_by_{name}", "tallies", [key])


def _key_links_by_their_options() -> None:
    """SQLite cannot change a primary key, so the table is made anew."""
    op.execute("CREATE TABLE old_draft_links AS SELECT * FROM draft_links")
    op.drop_table("draft_links")
    op.create_table(
        "draft_links",
        sa.Column(
            "draft_id", sa.Text(), sa.ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("short", sa.Boolean(), primary_key=True),
        sa.Column("options", sa.Text(), primary_key=True, server_default=""),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    kept = "draft_id, digest, short, code, created_at"
    op.execute(f"INSERT INTO draft_links ({kept}) SELECT {kept} FROM old_draft_links")
    op.drop_table("old_draft_links")
