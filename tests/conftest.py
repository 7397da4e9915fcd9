import pytest
from hypothesis import settings

from tests.designer import Designer
from webapp.app import build_app
from webapp.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'studio.sqlite3'}"


@pytest.fixture
def make_app(database_url):
    """Call with any settings. All apps of one test share a database."""
    apps = []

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
