import json
import random
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from tests.support.databases import BACKENDS
from tests.support.designer import Designer, state_in
from tests.support.librarian import Librarian, stored_rows
from tests.support.strangers import client_at
from webapp.http import allowance

LARGE = "/new?rows=201&columns=200"


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time stands still, and each request takes `cost` seconds of computing."""
    clock = SimpleNamespace(now=0, cost=0, computed=0)

    def thread_time():
        clock.computed += clock.cost
        return clock.computed

    monkeypatch.setattr(allowance, "monotonic", lambda: clock.now)
    monkeypatch.setattr("time.thread_time", thread_time)
    return clock


def solve(client, **options):
    return client.post("/api/v1/solve", data="1 2", **options)


def noise(seed):
    """A level of about 160 KB, however it is packed."""
    dice = random.Random(seed)
    return json.dumps([[dice.randint(-(10**9), 10**9) for _ in range(200)] for _ in range(200)])


def test_past_the_rate_a_refusal_names_it_and_says_when_to_come_back(make_app, clock):
    app = make_app(costly_per_minute=7)
    client = client_at(app)
    assert [solve(client).status_code for _ in range(9)] == [200] * 7 + [429] * 2
    refused = solve(client)
    assert "limit of 7 requests a minute" in refused.json["error"]
    assert solve(client_at(app, "198.51.100.8")).status_code == 200
    assert Designer(client).open("/").type("A1", 5) == []
    clock.now += int(refused.headers["Retry-After"]) - 1
    assert solve(client).status_code == 429
    clock.now += 1
    assert [solve(client).status_code for _ in range(2)] == [200, 429]


def test_every_costly_route_counts(make_app):
    client = client_at(make_app(costly_per_minute=1))
    solve(client)
    posts = "/api/v1/analyze /api/v1/solve /api/v1/levels /generate /tune /import /library/restore"
    gets = "/export/x /library/download /l/x/preview.png /p/x/preview.png /print"
    for method, paths in ("POST", posts), ("GET", gets):
        for path in paths.split():
            assert client.open(path, method=method).status_code == 429, path


@pytest.mark.slow
def test_ones_own_loopback_server_has_no_rates(make_app, clock):
    clock.cost = 5
    rates = ("costly_per_minute", "large_per_minute", "work_seconds_per_minute")
    app = make_app(**dict.fromkeys(rates, 1), stored_mb_per_day=1)
    for address, host in ("127.0.0.1", "localhost:8000"), ("::1", "[::1]:8000"):
        client = client_at(app, address)
        for seed in range(4):
            body, headers = noise(f"{address}{seed}"), {"Host": host}
            assert client.post("/api/v1/levels", data=body, headers=headers).status_code == 200
            assert client.get(LARGE, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({}, {"X-Forwarded-For": "127.0.0.1"}),
        ({}, {"Forwarded": "for=unknown"}),
        ({}, {"Host": "dungeons.example.org"}),
        ({"trusted_proxies": "127.0.0.1"}, {}),
        ({"trusted_proxies": "127.0.0.1"}, {"X-Forwarded-For": "127.0.0.1"}),
    ],
)
def test_a_proxy_on_loopback_is_not_ones_own_machine(make_app, settings, headers):
    client = make_app(costly_per_minute=1, **settings).test_client()
    assert [solve(client, headers=headers).status_code for _ in range(2)] == [200, 429]


def test_a_rate_of_0_is_off(make_app):
    client = client_at(make_app(costly_per_minute=0, stored_mb_per_day=0))
    assert {client.post("/api/v1/levels", data=str(n)).status_code for n in range(3)} == {200}


@pytest.mark.parametrize("backend", BACKENDS)
def test_large_levels_have_a_rate_and_a_refused_edit_can_be_sent_again(make_app, clock):
    app = make_app(large_per_minute=3)
    links = app.test_client().post("/api/v1/levels", data=json.dumps([[0] * 200] * 201)).json
    client = client_at(app)
    designer = Designer(client).open(LARGE)
    designer.type("A1", 1)
    designer.type("B1", 2)
    edit, source = designer.numbered("add", area="A1", text="10"), {"source": designer.source}
    before = stored_rows(app)
    replies = [
        designer.post(edit),
        client.post("/insight", data=source),
        client.get("/signposts", query_string=source),
        *map(client.get, (LARGE, designer.address, links["edit_url"], links["play_url"])),
    ]
    assert {(each.status_code, "40,000 rooms" in each.text) for each in replies} == {(429, True)}
    assert stored_rows(app) == before
    assert Designer(client).open("/new?rows=200&columns=200").type("A1", 5) == []
    clock.now += 20
    designer.send(edit)
    assert designer.rooms[0][:2] == [11, 2]


def test_out_of_computing_small_levels_go_on_until_the_debt_doubles(make_app, clock):
    client = client_at(make_app(work_seconds_per_minute=10))
    designer = Designer(client).open("/")
    clock.cost = 4
    assert [solve(client).status_code for _ in range(3)] == [200] * 3
    clock.cost = 0
    assert "10 seconds of computing a minute" in solve(client).json["error"]
    assert client.get(LARGE).status_code == 429
    assert designer.type("A1", 5) == []
    clock.cost = 9
    assert [client.get("/").status_code for _ in range(2)] == [200, 429]
    assert [client.get(path).status_code for path in ("/healthz", "/static/icon.svg")] == [200] * 2
    clock.now += 180
    assert solve(client).status_code == 200


@pytest.mark.parametrize("backend", BACKENDS)
def test_past_the_days_storage_nothing_large_is_added_and_small_edits_go_on(make_app, clock):
    app = make_app(stored_mb_per_day=1)
    statuses = [client_at(app).post("/api/v1/levels", data=noise(n)).status_code for n in range(8)]
    assert statuses == [200] * 6 + [429] * 2
    designer = Designer(client_at(app)).open("/new?rows=200&columns=200")
    assert designer.type("A1", 5) == []
    fill = {"area": "A1:GR200", "low": "-999999999", "high": "999999999", "seed": 1}
    edit, before = designer.numbered("randomise", **fill), stored_rows(app)
    refused = designer.post(edit)
    assert (refused.status_code, "1 MB stored a day" in refused.text) == (429, True)
    assert stored_rows(app) == before
    clock.now += int(refused.headers["Retry-After"])
    assert designer.send(edit) == []


@pytest.mark.parametrize("cost", [0.03, 1])
def test_slow_edits_are_taken_a_few_at_a_time_and_in_order(make_app, clock, cost):
    designer = Designer(client_at(make_app(work_seconds_per_minute=0))).open("/")
    pages = designer, designer.new_tab("/")
    outbox = [page.numbered("add", area="A1", text="1") for page in pages for _ in range(3)]
    clock.cost, requests = cost, 0
    while outbox:
        designer.state = state_in(designer.post(*outbox).text)
        applied, requests = designer.state["applied"], requests + 1
        left = [edit for edit in outbox if edit["number"] > applied.get(edit["page"], 0)]
        assert len(left) < len(outbox) and left == outbox[len(outbox) - len(left) :]
        outbox = left
    assert (designer.rooms[0][0], requests > 1) == (4, True)


def new_draft_with_a_new_cookie(app, _designer, turn):
    return Designer(client_at(app)).open("/").type("A1", turn)


def edit_from_a_new_page(_app, designer, turn):
    designer.page = f"{turn:064}"
    return designer.type("A1", "not a number")


def share_a_new_version(_app, designer, turn):
    designer.type("A1", turn)
    designer.client.post("/share", data={"source": designer.source, "kind": "short"})


def ask_for_a_key(app, _designer, _turn):
    Librarian(SimpleNamespace(test_client=lambda: client_at(app))).key()


@pytest.mark.parametrize(
    "trick",
    [
        new_draft_with_a_new_cookie,
        edit_from_a_new_page,
        share_a_new_version,
        ask_for_a_key,
    ],
)
@pytest.mark.slow
def test_small_rows_count_for_no_less_than_they_take_on_disk(make_app, trick):
    app = make_app(stored_mb_per_day=1)
    designer = Designer(client_at(app)).open("/")

    def size():
        with app.extensions["database"].read() as connection:
            # A migration that drops a table leaves free pages, which new rows use first.
            used = "SELECT page_count-freelist_count FROM pragma_page_count, pragma_freelist_count"
            return 4096 * connection.exec_driver_sql(used).scalar()

    before = size()
    for turn in range(80):
        trick(app, designer, turn)
    stored = app.extensions["limits"].stored.allowance
    counted = stored.wait(bytes([198, 51, 100, 7]), stored.amount) / 86_400 * stored.amount
    assert 0 < size() - before <= counted


def test_a_busy_classroom_behind_one_address_meets_no_limit(app, clock):
    me = Librarian(SimpleNamespace(test_client=lambda: client_at(app)))
    designer = me.make("Crypt")
    clock.cost = 0.1
    for _ in range(30):
        assert me.client.get("/export/csv", query_string={"source": "example"}).status_code == 200
        assert me.client.get(LARGE).status_code == 200
        assert me.titles() == ["Crypt"]
        assert designer.edit("add", area="A1", text="1") == []


def test_limits_add_no_statement_to_an_edit(app):
    statements = []
    engine = app.extensions["database"].engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def statements_of_an_edit(client):
        designer = Designer(client).open("/")
        designer.type("A1", 1)
        statements.clear()
        designer.type("A1", 2)
        return list(statements)

    assert statements_of_an_edit(client_at(app)) == statements_of_an_edit(app.test_client()) != []
