"""Drafts, their history and shared levels, in SQLite or PostgreSQL."""
