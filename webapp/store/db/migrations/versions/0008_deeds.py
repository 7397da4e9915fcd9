"""The history holds deeds, and an unnamed guest a number, where both had English text."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("history", sa.Column("deed", sa.Text(), nullable=False, server_default=""))
    numbers = {"history": "designer_number", "guests": "number", "presences": "number"}
    for table, name in numbers.items():
        op.add_column(table, sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE history SET deed = 'import', label = '' WHERE label = 'Import a level'")
    op.execute(
        "UPDATE history SET designer_name = '' "
        "WHERE designer = 'earlier' AND designer_name = 'The owner'"
    )
    _number_guests("guests", "name", "number")
    _number_guests("history", "designer_name", "designer_number")


def _number_guests(table_name: str, name: str, number: str) -> None:
    """A name such as "Guest 2" was the default. "Guest star" is her own."""
    table = sa.table(table_name, sa.column(name, sa.Text), sa.column(number, sa.Integer))
    names = op.get_bind().scalars(sa.select(table.c[name]).distinct())
    if defaults := [each for each in names if re.fullmatch(r"Guest [1-9][0-9]{0,5}", each)]:
        digits = sa.cast(sa.func.substr(table.c[name], len("Guest ") + 1), sa.Integer)
        numbered = table.update().where(table.c[name].in_(defaults))
        op.execute(numbered.values({name: "", number: digits}))
