"""Changing the key, removing a browser, and the warning about the cookie."""

import re

import pytest

from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.together import invite, join
from tests.support.workspace import words
from webapp.views.library.shelf import GROWN

WARNING = "Your work is tied to a cookie"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def phone(app, me):
    phone = Librarian(app)
    phone.client.environ_base["HTTP_USER_AGENT"] = IPHONE
    phone.join(me.key())
    return phone


def shown_key(response):
    return re.search(r">([\w-]+)</textarea>", response.text)[1]


def remove_other(browser):
    page = browser.client.get("/library/backup").text
    other = re.search(r'name="browser"\s+value="(\w+)"', page)[1]
    return browser.client.post("/library/browsers/remove", data={"browser": other})


def test_after_a_change_no_earlier_key_opens_anything_and_cookies_still_do(app, me, phone):
    me.make("Crypt")
    old = me.key(), phone.key()
    new = shown_key(me.client.post("/library/key/change"))
    assert [Librarian(app).join(key).status_code for key in old] == [422, 422]
    assert me.key() == new and phone.key() not in old
    for key in new, phone.key():
        tablet = Librarian(app)
        tablet.join(key)
        assert tablet.titles() == phone.titles() == me.titles() == ["Crypt"]
    me.client.post("/library/key/change")
    assert Librarian(app).join(new).status_code == 422


def test_reloading_the_page_of_a_new_key_does_not_void_it(me):
    stamp = re.search(r'name="replaces" value="(\w+)"', me.client.get("/library/backup").text)[1]
    keys = {
        shown_key(me.client.post("/library/key/change", data={"replaces": stamp})) for _ in "12"
    }
    assert keys == {me.key()}


def test_a_removed_browser_loses_everything_and_the_library_nothing(app, me, phone):
    tab, old_keys = phone.make("Made on the phone"), [me.key(), phone.key()]
    tower = phone.start_set("Tower", tab)
    invitation, theirs = invite(tower), Librarian(app).make("Theirs")
    phone.client.post(invite(theirs))
    listed = words(me.client.get("/library/backup").text)
    assert (
        "Safari on iPhone" in listed and "1 level made in it" in listed and "This browser" in listed
    )
    assert shown_key(remove_other(me)) not in old_keys
    assert (
        sorted(me.titles()) == ["Made on the phone", "Theirs"]
        and "Tower" in me.client.get("/sets").text
    )
    assert phone.titles() == []
    assert [phone.join(key).status_code for key in old_keys] == [422, 422]
    tried = tab.address, theirs.address, tower.path, invitation
    assert [phone.client.get(path).status_code for path in tried] == [403, 403, 404, 410]


def test_a_removed_browser_finds_nothing_again_by_repeating_what_it_did(app, me, phone):
    source = Librarian(app)
    source.make_set("Tower", source.make("Restored"))
    phone.restore(saved := source.download())
    tab = Designer(phone.client).open("/")
    first = tab.numbered("describe", field="title", text="Typed")
    tab.post(first)
    before = me.addresses()
    remove_other(me)
    tab.send(first)
    phone.restore(saved)
    assert me.addresses() == before and not {*phone.addresses()} & {*before}
    assert all("Tower" in each.client.get("/sets").text for each in (me, phone))
    assert sorted(phone.titles()) == sorted(me.titles()) == ["Restored", "Typed"]


def test_nobody_removes_herself_or_a_browser_of_another_library(app, me, phone):
    page, stranger = me.client.get("/library/backup").text, Librarian(app)
    other = {"browser": re.search(r'name="browser"\s+value="(\w+)"', page)[1]}
    for browser in phone, stranger:
        assert "does not share" in browser.client.post("/library/browsers/remove", data=other).text
    assert "2 browsers share" in me.client.get("/library/backup").text


@pytest.mark.parametrize("first", ["level", "set"])
def test_her_first_publish_warns_of_the_cookie(me, first):
    tab = me.make("Crypt")
    tower = me.start_set("Tower", tab)
    replies = [
        lambda: me.client.post("/share/publish", data={"source": tab.source}).text,
        lambda: tower.try_to("publish").text,
    ]
    told = [reply() for reply in (replies if first == "level" else replies[::-1])]
    assert [WARNING in each for each in told] == [True, False]
    assert "/library/backup" in told[0] and "/library/download" in told[0]


@pytest.mark.parametrize("answer", ["/library/warned", "/library/key"])
def test_a_grown_library_warns_until_she_answers(app, me, answer):
    for number in range(GROWN):
        assert WARNING not in me.shelf()
        tab = me.make(f"Level {number}")
    assert WARNING in me.shelf() and WARNING not in join(app, invite(tab))[0].shelf()
    me.client.post(answer)
    assert WARNING not in me.shelf()
