"""Ways in which a running server's database fails. Each lasts for a `with` block."""

import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.databases import administer


@contextmanager
def file_moved(server):
    if sys.platform == "win32":
        pytest.skip("an open file cannot be moved")
    file = Path(_name(server))
    moved = file.rename(file.with_suffix(".moved"))
    yield
    assert not file.exists()
    moved.rename(file)


@contextmanager
def disk_full(server):
    """Taking away permissions would stop neither root nor a file that is already open."""
    if sys.platform != "linux":
        pytest.skip("needs prlimit")
    import resource

    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(server):
    with closing(sqlite3.connect(_name(server))) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def refusing_connections(server):
    administer(f"ALTER DATABASE {_name(server)} ALLOW_CONNECTIONS false", _hang_up(server))
    yield
    administer(f"ALTER DATABASE {_name(server)} ALLOW_CONNECTIONS true")


@contextmanager
def read_only(server):
    """As after a failover: connections made meanwhile stay read-only for good."""
    database = f"ALTER DATABASE {_name(server)}"
    administer(f"{database} SET default_transaction_read_only = on", _hang_up(server))
    yield
    administer(f"{database} RESET default_transaction_read_only")


def _name(server):
    return make_url(server.database_url).database


def _hang_up(server):
    theirs = f"datname = '{_name(server)}'"
    return f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {theirs}"
