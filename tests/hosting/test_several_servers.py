import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.hosting.typist import Typist, check_applied_once
from tests.support.designer import Designer
from tests.support.servers import Gunicorn, Server
from webapp.store.db import Database, migrate

_PREPARE_ON_SIGNAL = """
import sys
from webapp.store.db import Database
database = Database(sys.argv[1])
print(flush=True)
sys.stdin.read()
database.prepare()
"""


def test_servers_that_start_together_migrate_once(database_url):
    command = [sys.executable, "-c", _PREPARE_ON_SIGNAL, database_url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as running:
        servers = [running.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for server in servers:
            server.stdout.readline()
        for server in servers:
            server.stdin.close()
    assert [server.returncode for server in servers] == [0, 0, 0]
    database = Database(database_url)
    with database.snapshot() as connection:
        assert migrate.is_current(connection)
    database.engine.dispose()


@pytest.mark.parametrize("options", [[], ["--preload"]], ids=["plain", "preload"])
@pytest.mark.slow
def test_two_servers_take_edits_to_one_draft(database_url, options):
    with Gunicorn(database_url, *options) as gunicorn, Server(database_url) as waitress:
        first = Designer(waitress.test_client()).open("/new?rows=8&columns=25")
        first.edit("describe", field="title", text="Shared")
        clients = [server.test_client(like=first.client) for server in (gunicorn, waitress)]
        typists = [Typist(first.new_tab(), row) for row in range(1, 7)]

        def type_row(typist):
            # Every edit goes to both servers at once, as when a proxy retries a slow request.
            for edit in typist.edits(25):
                replies = racing.map(lambda client, edit=edit: typist.post(client, edit), clients)
                assert [reply.status_code for reply in replies] == [200, 200]

        with ThreadPoolExecutor(12) as racing, ThreadPoolExecutor(6) as typing:
            list(typing.map(type_row, typists))
        assert len(gunicorn.workers) == 2
        assert "Traceback" not in gunicorn.log and "does not answer" not in gunicorn.log
        check_applied_once(first.new_tab(), typists, other_edits=1)
