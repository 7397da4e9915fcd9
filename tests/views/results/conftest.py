import time
from types import SimpleNamespace

import pytest

from tests.support.audience import Audience
from tests.support.librarian import Librarian


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def crypt(me):
    return me.make("Crypt")


@pytest.fixture
def audience(crypt):
    return Audience.of_link(crypt)


class Tower:
    """A set that collects, of three levels that are each won as the example is."""

    def __init__(self, me, crypt):
        self.me, self.levels = me, [crypt, me.make("Hall"), me.make("Roof")]
        for value, level in enumerate(self.levels[1:], 21):
            level.type("B3", value)
        self.code = me.make_set("Tower", *self.levels, collect="on", names="on")
        self.results = f"/results/{self.code}"

    def level(self, number):
        return Audience(self.me.client.application, f"/s/{self.code}/{number}")

    def publish(self, *levels):
        picks = [f"draft:{level.address[3:]}" for level in levels or self.levels]
        form = {"title": "Tower", "level": picks}
        assert self.me.client.post(f"/sets/{self.code}", data=form).status_code == 303

    def do(self, action):
        assert self.me.client.post(self.results, data={"action": action}).status_code == 303


@pytest.fixture
def tower(me, crypt):
    return Tower(me, crypt)


@pytest.fixture
def wait(monkeypatch):
    """Call with the minutes that pass, as results see them."""
    passed = [0]
    clock = SimpleNamespace(time=lambda: time.time() + 60 * sum(passed))
    for module in "runs", "recording":
        monkeypatch.setattr(f"webapp.store.results.{module}.time", clock)
    return passed.append
