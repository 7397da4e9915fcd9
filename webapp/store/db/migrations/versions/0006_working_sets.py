"""A set has a working state, which begins as what is published. Summaries gain digests."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "working_sets",
        _key("publications.code"),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("title", "author", "intro")),
        *(
            sa.Column(name, sa.Boolean(), nullable=False)
            for name in ("asks", "keeps_answer", "collects", "asks_name")
        ),
        sa.Column("changed_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "set_items",
        _key("working_sets.publication"),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("draft_id", sa.Text()),
        sa.Column("number", sa.Integer()),
        sa.Column("is_held", sa.Boolean(), nullable=False),
        sa.Column("removed_at", sa.Double()),
    )
    op.create_index("set_items_by_draft", "set_items", ["draft_id"])
    op.execute(
        "INSERT INTO working_sets "
        "SELECT code, title, author, intro, asks, keeps_answer, collects, asks_name, changed_at "
        "FROM publications WHERE is_set"
    )
    op.execute(
        "INSERT INTO set_items (publication, id, place, draft_id, number, is_held) "
        "SELECT publication, CAST(number AS TEXT), position, draft_id, number, FALSE "
        "FROM entries JOIN working_sets USING (publication) WHERE position IS NOT NULL"
    )
    # They are only a cache, and are worked out again when they are next listed.
    op.execute("DELETE FROM summaries")
    for name in "digest", "rooms_digest":
        op.add_column("summaries", sa.Column(name, sa.Text(), nullable=False, server_default=""))


def _key(owner: str) -> sa.Column[str]:
    whole = sa.ForeignKey(owner, ondelete="CASCADE")
    return sa.Column("publication", sa.Text(), whole, primary_key=True)
