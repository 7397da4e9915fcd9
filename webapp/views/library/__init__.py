"""Levels: the shelf, the history of a draft, and the library key and file."""
