"""A whole library as one file: JSON objects, one on a line, in gzip.

Every version that was ever written must stay readable. docs/library.md describes them.
"""
