"""Empty databases for tests. DUNGEON_TEST_POSTGRESQL is the URL of a user who may make them."""

import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url

POSTGRESQL = os.environ.get("DUNGEON_TEST_POSTGRESQL", "")
EVERYTHING = bool(os.environ.get("DUNGEON_TEST_EVERYTHING"))
BACKENDS = ["sqlite", "postgresql"] if POSTGRESQL or EVERYTHING else ["sqlite"]


def administer(*statements):
    import psycopg

    with psycopg.connect(POSTGRESQL, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@contextmanager
def empty_database(backend, folder):
    name = f"dungeon_test_{secrets.token_hex(6)}"
    if backend == "sqlite":
        yield f"sqlite:///{folder / name / 'studio.sqlite3'}"
        return
    if not POSTGRESQL:
        pytest.skip("needs PostgreSQL: .ci/with-postgresql make test")
    administer(f"CREATE DATABASE {name}")
    yield make_url(POSTGRESQL).set(database=name).render_as_string(hide_password=False)
    administer(f"DROP DATABASE {name} WITH (FORCE)")
