"""kill -9 in a stream of edits."""

import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.typist import Typist, check_applied_once
from tests.support.designer import Designer
from tests.support.servers import Gunicorn, Server
from tests.support.waiting import wait_until

KILLS = 20


class Stream:
    def __init__(self, typist):
        self.typist, self.acknowledged, self.pending = typist, 0, None

    def run(self, is_killed):
        """Until the server dies. The edit that got no answer stays pending."""
        while not is_killed:
            [self.pending] = self.typist.edits(1)
            if not self.deliver():
                return

    def deliver(self):
        status = self.typist.designer.post(self.pending).status_code
        assert status in (200, 502)
        if status == 200:
            self.acknowledged, self.pending = self.acknowledged + 1, None
        return status == 200


def survive_kills(server, kill, restart):
    first, dice = Designer(server.test_client()).open("/new?rows=3&columns=20"), random.Random(1)
    first.edit("describe", field="title", text="Survivor")
    streams = [Stream(Typist(first.new_tab(), row)) for row in (1, 2, 3)]

    def acknowledged():
        return sum(stream.acknowledged for stream in streams)

    for _ in range(KILLS):
        is_killed, enough = [], acknowledged() + dice.randint(2, 10)
        with ThreadPoolExecutor() as pool:
            running = [pool.submit(stream.run, is_killed) for stream in streams]
            try:
                wait_until(lambda enough=enough: acknowledged() >= enough)
                time.sleep(dice.random() / 100)
                kill()
            finally:
                is_killed.append(True)
        for stream in running:
            stream.result()
        restart()
        # Before any retry, which could make up for a lost edit.
        for stream, row in zip(streams, first.new_tab().rooms, strict=True):
            assert 0 <= sum(row) - stream.acknowledged <= bool(stream.pending)
            assert not stream.pending or stream.deliver()
        check_applied_once(first.new_tab(), [stream.typist for stream in streams], other_edits=1)


@pytest.mark.slow
def test_dungeon_serve_on_sqlite_loses_no_acknowledged_edit(new_database):
    with Server(new_database("sqlite")) as server:
        survive_kills(server, server.kill, server.start)


@pytest.mark.slow
def test_a_gunicorn_worker_on_postgresql_loses_no_acknowledged_edit(new_database):
    with Gunicorn(new_database("postgresql"), "--preload", "--workers=1") as server:
        killed = []

        def kill():
            killed.append(server.workers[-1])
            os.kill(killed[-1], signal.SIGKILL)

        survive_kills(server, kill, lambda: wait_until(lambda: server.workers[-1] not in killed))
        assert len(server.workers) == KILLS + 1
