import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import outages
from tests.support.designer import Designer
from tests.support.servers import Gunicorn
from webapp.formats import links
from webapp.puzzle.level import EXAMPLE
from webapp.store.db import breaker
from webapp.store.db.breaker import Breaker, Unavailable


def test_gunicorn_starts_without_its_database_and_migrates_when_it_is_back(new_database):
    server = Gunicorn(new_database("postgresql"), "--workers=1", trusted_proxies="127.0.0.1")
    try:
        with outages.refusing_connections(server):
            client = server.start().test_client()
            designer = Designer(client).open(f"/l/{links.encode(EXAMPLE)}")
            edit = designer.numbered("fill", area="A1", text="5")
            refused = designer.post(edit)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
            assert client.get("/healthz").status_code == 503
            assert client.get("/s/starter/1").status_code == 200
            assert client.post("/api/v1/solve", data="1 2").status_code == 200
        assert designer.send(edit) == []
        assert client.get("/healthz").status_code == 200
    finally:
        server.kill()


@pytest.mark.parametrize(("seconds", "are_others_spared"), [(3, True), (0.1, False)])
def test_after_a_slow_failure_only_one_thread_waits(monkeypatch, seconds, are_others_spared):
    guard, clock = Breaker(), [0]
    monkeypatch.setattr(breaker, "monotonic", lambda: clock[0])
    is_trying, is_back = threading.Event(), threading.Event()

    def attempt(work):
        try:
            with guard.attempt():
                work()
        except Unavailable:
            return False
        return True

    def fail():
        clock[0] += seconds
        raise Unavailable("timed out")

    assert not attempt(fail)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(attempt, lambda: (is_trying.set(), is_back.wait()))
        is_trying.wait()
        got_through = attempt(lambda: None)
        is_back.set()
    assert first.result() and got_through != are_others_spared
    assert attempt(lambda: attempt(lambda: None) or fail())
