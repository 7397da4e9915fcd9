"""What is assumed of SQLite, of a pooler before PostgreSQL, and of a port."""

import os
import shutil
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from tests.support.designer import Designer
from tests.support.waiting import wait_until
from webapp.cli import main


@pytest.fixture
def backend():
    return "sqlite"


def test_an_old_sqlite_is_refused_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = CliRunner().invoke(main, ["serve", "--port", "0", "--database", database_url])
    assert result.exit_code and "SQLite 3.35 or newer, and this Python has 3.34.1" in result.output


def test_sqlite_is_asked_to_flush_the_drive(app):
    with app.extensions["database"].read() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_busy_port_is_refused(database_url):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        result = CliRunner().invoke(main, ["serve", "--port", port, "--database", database_url])
    assert result.exit_code and "Try another --port" in result.output


@pytest.fixture
def pooled_url(new_database, tmp_path):
    """Of PgBouncer in transaction mode, which hands its two sessions round."""
    url = make_url(new_database("postgresql"))
    if not shutil.which("pgbouncer"):
        pytest.skip("needs pgbouncer")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "users").write_text(f'"{url.username}" "{url.password}"')
    (tmp_path / "pgbouncer.ini").write_text(f"""
[databases]
* = host={url.host} port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {tmp_path / "users"}
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
""")

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    as_user = ["--user", "nobody"] if os.getuid() == 0 else []
    with subprocess.Popen(["pgbouncer", "--quiet", *as_user, tmp_path / "pgbouncer.ini"]) as pooler:
        try:
            wait_until(is_listening)
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            pooler.kill()


def test_edits_are_saved_through_pgbouncer(pooled_url, make_app):
    app = make_app(database_url=pooled_url)

    def type_on(_):
        designer = Designer(app.test_client()).open("/")
        for value in range(25):
            assert designer.type("A1", value) == []
        return designer.new_tab().rooms[0][0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(type_on, range(4))) == [24] * 4
