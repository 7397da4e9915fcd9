"""Requests at the same moment. On PostgreSQL their transactions really overlap."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from functools import partial

from tests.support.audience import Audience, words_on
from tests.support.designer import Designer
from tests.support.librarian import Librarian, stored_rows
from webapp.store.publishing import short_links

SHARING = "/share/publish", "/share/withdraw"
ACTIONS = "resume", "resume", "publish", "delete", "withdraw"


def together(*tasks):
    start = threading.Barrier(len(tasks))

    def run(task):
        start.wait()
        return task()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))


def twin(app, user):
    """The same browser, with a client that another thread may use."""
    other = copy(user)
    other.client = app.test_client()
    other.client.set_cookie("dungeon_owner", user.client.get_cookie("dungeon_owner").value)
    return other


def test_a_first_edit_sent_many_times_at_once_makes_one_draft(app, designer):
    edit = designer.numbered("add", area="A1", text="10")
    tabs = [twin(app, designer) for _ in range(6)]
    together(*(lambda tab=tab: tab.send(edit) for tab in tabs))
    assert len({tab.source for tab in tabs}) == len(stored_rows(app)["drafts"]) == 1
    assert {tab.rooms[0][0] for tab in tabs} == {8}


def test_a_level_shared_many_times_at_once_gets_one_code(app):
    replies = together(*[lambda: app.test_client().post("/api/v1/levels", data="1 2")] * 6)
    assert len({reply.json["play_url"] for reply in replies}) == 1


def test_reports_at_the_same_moment_are_each_counted_once(app, designer):
    link = Audience.of_link(designer).link
    pages = [Audience(app, link) for _ in range(8)]
    runs = [f"{number % 4:016}" for number in range(8)]
    together(*(partial(page.play, run=run) for page, run in zip(pages, runs, strict=True)))
    assert "4 played 4 won unaided" in words_on(designer.client, pages[0].results)


def test_sets_with_the_same_new_levels_in_opposite_orders_do_not_deadlock(app, monkeypatch):
    owners = Librarian(app), Librarian(app)
    first, second = ([owner.make(title).address[3:] for title in "AB"] for owner in owners)
    share, halfway = short_links.share, threading.Barrier(2)

    def share_and_wait_for_the_other(connection, level):
        code = share(connection, level)
        # It times out when all is well: the other is waiting for its turn.
        with suppress(threading.BrokenBarrierError):
            halfway.wait(0.3)
        return code

    def publish(owner, ids):
        form = {"title": "Tower", "level": [f"draft:{draft_id}" for draft_id in ids]}
        return lambda: owner.client.post("/sets", data=form).status_code

    monkeypatch.setattr(short_links, "share", share_and_wait_for_the_other)
    assert together(publish(owners[0], first), publish(owners[1], second[::-1])) == [303, 303]


def test_a_library_used_in_every_way_at_once_meets_no_error(app, monkeypatch):
    # So that deleting a draft may purge one that another request is using.
    monkeypatch.setattr("webapp.store.library.deleting.MOST_KEPT", 1)
    owner = Librarian(app)
    tabs = [owner.make(title) for title in "ABCD"]
    code = owner.make_set("Tower", *tabs, collect="on")
    audience = Audience(app, f"/s/{code}/1")
    audience.play(comment="Nice")
    file = owner.download()

    def act(me, dice):
        tab = Designer(me.client).open("/")
        address = (chosen := dice.choice(tabs)).address
        tab.state = chosen.state
        picks = {"title": "T", "level": [f"draft:{t.address[3:]}" for t in dice.sample(tabs, 2)]}
        return dice.choice(
            [
                lambda: tab.post(tab.numbered("add", area="A1", text="1")),
                lambda: tab.post(tab.numbered("undo")),
                lambda: me.do(
                    dice.choice(["delete", "undelete", "undelete"]), address, link="withdraw"
                ),
                lambda: me.do(dice.choice(["duplicate", "rename"]), address, title="New"),
                lambda: me.do("history", address, at=1),
                lambda: me.client.post("/share", data={"source": tab.source, "kind": "short"}),
                lambda: me.client.post(dice.choice(["/sets", f"/sets/{code}"]), data=picks),
                lambda: me.client.post(dice.choice(SHARING), data={"source": tab.source}),
                lambda: me.client.post(f"/results/{code}", data={"action": dice.choice(ACTIONS)}),
                lambda: audience.report(f"{dice.randrange(3):016}", ending="gave-up", comment="No"),
                lambda: me.restore(file),
                lambda: me.client.get(dice.choice(["/library", f"/s/{code}"])),
            ]
        )().status_code

    def session(seed):
        me, dice = twin(app, owner), random.Random(seed)
        return lambda: max(act(me, dice) for _ in range(25))

    assert max(together(*map(session, range(6)))) < 500
