"""Slow requests leave threads for everyone else. Each test holds them, so none is timed."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.routes import path_of, sound_forms
from tests.support.strangers import client_at
from tests.support.waiting import PATIENCE, wait_until
from webapp.formats import links
from webapp.http import crowding
from webapp.http.crowding import MOST_PICTURES, MOST_SLOW_REQUESTS
from webapp.puzzle.level import EXAMPLE, Level

PNG = "/export/png?source=example"
PREVIEW = f"/p/{links.encode(EXAMPLE)}/preview.png"
LARGE_PREVIEW = f"/p/{links.encode(Level.from_rows([[-1] * 11] * 10))}/preview.png"
PRINT = "/print?source=example"


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def hold(app):
    """A block during which so many requests for a path are under way."""
    arrived, may_end = [], threading.Event()

    @app.after_request
    def linger(response):
        if threading.current_thread().name.startswith("held"):
            arrived.append(response.status_code)
            may_end.wait(PATIENCE)
        return response

    @contextmanager
    def holding(path, count):
        with ThreadPoolExecutor(count, "held") as pool:
            try:
                for _ in range(count):
                    pool.submit(app.test_client().get, path)
                wait_until(lambda: len(arrived) == count)
                assert set(arrived) == {200}
                yield may_end
            finally:
                may_end.set()

    return holding


def test_a_picture_is_refused_while_a_few_wait_and_all_else_goes_on(hold, client, monkeypatch):
    known = {"If-None-Match": client.get(PREVIEW).headers["ETag"]}
    with hold(PNG, MOST_PICTURES):
        assert client.get(PREVIEW, headers=known).status_code == 304
        monkeypatch.setattr(crowding, "_PATIENCE", 0)
        for path in PNG, PREVIEW:
            refused = client.get(path)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
            assert "busy with other pictures" in refused.text
        assert client.get("/export/svg?source=example").status_code == 200
    assert client.get(PREVIEW).status_code == 200


def test_when_slow_requests_are_stuck_only_other_slow_ones_are_refused(hold, app, monkeypatch):
    me = Librarian(app)
    forms, refused = sound_forms(me), set()
    forms["library.shelf"] = {"order": "easiest"}
    me.make("Not graded yet")
    with hold(PRINT, MOST_SLOW_REQUESTS), monkeypatch.context() as patch:
        patch.setattr(crowding, "_PATIENCE", 0)
        for endpoint, fields in forms.items():
            rule = next(app.url_map.iter_rules(endpoint))
            method = "POST" if "POST" in rule.methods else "GET"
            path = path_of(rule, fields)
            place = "data" if method == "POST" else "query_string"
            if me.client.open(path, method=method, **{place: fields}).status_code == 503:
                refused.add(endpoint)
        designer = Designer(me.client).open("/")
        assert designer.type("A1", 5) == []
        paste = designer.numbered("paste", area="A1", text="1" + " " * 2**19)
        assert "busy with other slow requests" in designer.post(paste).text
    costly = {name for name in forms if hasattr(app.view_functions[name], "is_costly")}
    assert refused - costly == {
        *("insight.figures", "files.copied_range", "library.shelf"),
        *("workspace.publish", "trying.overview", "trying.level", "whole_form.take_over"),
        *("captions.renumber", "captions.sign", "captions.put_back"),
        *("whole_form.review", "whole_form.publish_new", "whole_form.publish_again"),
    }
    assert costly < refused
    assert designer.send(paste) == []


@pytest.fixture
def clock(monkeypatch):
    """The seconds, and how often a request that found no place has looked at them."""
    clock = SimpleNamespace(seconds=0, looks=0)

    def look():
        clock.looks += 1
        return clock.seconds

    monkeypatch.setattr(crowding, "monotonic", look)
    monkeypatch.setattr(crowding, "_PATIENCE", PATIENCE)
    monkeypatch.setattr(crowding, "_CALM", 2 * PATIENCE)
    return clock


def test_a_small_picture_waits_its_turn_and_a_large_one_does_not(hold, client, clock):
    with hold(PNG, MOST_PICTURES) as may_end, ThreadPoolExecutor(1) as pool:
        assert (client.get(LARGE_PREVIEW).status_code, clock.looks) == (503, 0)
        reply = pool.submit(client.get, PREVIEW)
        wait_until(lambda: clock.looks)
        may_end.set()
        assert reply.result().status_code == 200


def test_slow_requests_wait_only_at_the_start_of_a_crowd(hold, app, clock):
    with hold(PRINT, MOST_SLOW_REQUESTS) as may_end, ThreadPoolExecutor(2) as pool:
        early = pool.submit(app.test_client().get, PRINT)
        wait_until(lambda: clock.looks)
        for _ in range(3):
            clock.seconds += PATIENCE
            assert app.test_client().get(PRINT).status_code == 503
        clock.seconds += 3 * PATIENCE
        after_a_calm = pool.submit(app.test_client().get, PRINT)
        wait_until(lambda: clock.looks == 5)
        may_end.set()
        assert early.result().status_code == after_a_calm.result().status_code == 200


def test_a_request_that_fails_gives_its_places_back(client):
    for _ in range(2 * MOST_SLOW_REQUESTS):
        assert client.get("/p/1damaged/preview.png").status_code < 500
        assert client.get("/export/png?source=example&extra=x").status_code == 422


def test_the_rasterisers_processor_time_is_charged(make_app, monkeypatch):
    monkeypatch.setattr("time.thread_time", lambda: 0)
    monkeypatch.setattr("webapp.http.allowance.monotonic", lambda: 0)
    monkeypatch.setattr("webapp.http.limits._FREE_SECONDS", 0)
    client = client_at(make_app(work_seconds_per_minute=0.001))
    assert [client.get(PRINT).status_code for _ in range(2)] == [200, 200]
    assert [client.get(PNG).status_code for _ in range(2)] == [200, 429]
