from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from tests.support.databases import BACKENDS, EVERYTHING, empty_database
from tests.support.designer import Designer
from webapp.app import build_app
from webapp.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips((yield))


def pytest_collection_modifyitems(config, items):
    if not EVERYTHING and "slow" not in config.option.markexpr:
        slow = {item for item in items if item.get_closest_marker("slow")}
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def _without_skips(report):
    is_excused = hasattr(report, "wasxfail") or "outside_data" in getattr(report, "keywords", {})
    if EVERYTHING and report.skipped and not is_excused:
        report.outcome = "failed"
        report.longrepr = f"With DUNGEON_TEST_EVERYTHING a skip is a failure. {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def search_clock(monkeypatch):
    """Searches end by their count of work alone, unless a test sets `tick`, seconds a look."""
    clock = SimpleNamespace(now=0, tick=0)

    def monotonic():
        clock.now += clock.tick
        return clock.now

    for module in "webapp.puzzle.search.budget", "webapp.cli.design":
        monkeypatch.setattr(f"{module}.monotonic", monotonic)
    return clock


@pytest.fixture
def new_database(tmp_path):
    """Call with "sqlite" or "postgresql" for the URL of an empty database."""
    with ExitStack() as made:
        yield lambda backend: made.enter_context(empty_database(backend, tmp_path))


@pytest.fixture(params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture
def database_url(new_database, backend):
    return new_database(backend)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Or compiling them anew for each app would be half of the tests' time."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def make_app(database_url, compiled_templates, monkeypatch):
    """Call with any settings. All apps of one test share a database."""
    apps = []
    monkeypatch.setattr("flask.Flask.jinja_options", {"bytecode_cache": compiled_templates})

    def make(**chosen):
        apps.append(build_app(Settings(**{"database_url": database_url, **chosen})))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["database"].engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def designer(app):
    return Designer(app.test_client()).open("/")
