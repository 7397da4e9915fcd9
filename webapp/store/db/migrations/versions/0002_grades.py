"""A summary has its level's grade and effort."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("DELETE FROM summaries")  # Only a cache, which fills again.
    op.add_column("summaries", sa.Column("grade", sa.Text()))
    op.add_column("summaries", sa.Column("effort", sa.Integer()))
