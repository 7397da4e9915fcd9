"""Alembic's entry point. The caller holds the lock and the transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
