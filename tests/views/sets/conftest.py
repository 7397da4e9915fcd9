import pytest

from tests.support.librarian import Librarian


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def tabs(me):
    """The example three times over, which needs 15, 25 and 35 health."""
    made = [me.make(title) for title in ("Gate", "Hall", "Roof")]
    for number, tab in enumerate(made, 1):
        tab.type("A1", -10 * number)
    return made


@pytest.fixture
def tower(me, tabs):
    return me.start_set("Tower", *tabs)


@pytest.fixture
def empty(me):
    return me.start_set("Pit", author="Ada")
