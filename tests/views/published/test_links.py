"""What a published link gives to players."""

import html
import re

import pytest

from tests.support.audience import Audience, publish, words_on
from tests.support.librarian import Librarian, stored_rows

PARTS = "", "/preview.png", "/qr.svg", "/print", "/offline"


@pytest.fixture
def me(app):
    return Librarian(app)


@pytest.fixture
def crypt(me):
    return me.make("Crypt")


def title_at(client, path):
    return re.search(r'id="level-title" dir="auto">(.*?)<', client.get(path).text)[1]


def href_of(page, mark):
    return html.unescape(re.search(rf'{mark}\s+href="(.*?)"', page)[1])


def test_edits_reach_players_only_when_she_publishes_them(client, crypt):
    link = publish(crypt)
    crypt.edit("describe", field="title", text="Vault")
    assert title_at(client, link) == "Crypt"
    assert publish(crypt, extra="2") == link and title_at(client, link) == "Vault"
    assert "starts with <b>9</b> health" in client.get(f"{link}?extra=50").text


def test_each_level_of_a_set_keeps_its_address(me, client, crypt):
    hall, roof = me.make("Hall"), me.make("Roof")
    roof.type("A3", 11)
    code = me.make_set("Tower", crypt, hall)
    hall.type("A1", 5)
    for levels in (hall, crypt), (roof, hall), (crypt, roof, hall):
        picks = [f"draft:{level.address[3:]}" for level in levels]
        me.client.post(f"/sets/{code}", data={"title": "Tower", "level": picks})
        assert title_at(client, f"/s/{code}/2") == "Hall"
    assert [title_at(client, f"/s/{code}/{number}") for number in (1, 3)] == ["Crypt", "Roof"]
    page = client.get(f"/s/{code}/3").text
    assert "2 of 3" in page and re.search(f'href="/s/{code}/2"[^>]*>Next level', page)


@pytest.mark.parametrize("is_set", [False, True])
def test_after_withdraw_all_of_it_is_gone_until_she_publishes_again(app, me, client, crypt, is_set):
    whole = f"/s/{me.make_set('Tower', crypt, collect='on')}" if is_set else None
    audience = Audience(app, f"{whole}/1") if is_set else Audience.of_link(crypt)
    audience.play(comment="Nice")
    page = client.get(audience.link).text
    paths = [(whole or audience.link) + part for part in PARTS]
    paths += [audience.link + part for part in PARTS[:3]] + [f"/signposts/{audience.version}"]
    paths += [href_of(page, 'class="button remix"'), href_of(page, 'id="why"')]
    for action, status in ("withdraw", 410), ("publish", 200):
        me.client.post(f"/results/{audience.code}", data={"action": action})
        assert [client.get(path).status_code for path in paths] == [status] * len(paths)
    assert "Nice" in words_on(me.client, audience.results)


def test_a_cache_must_ask_again_for_the_picture(client, crypt):
    assert "no-cache" in client.get(f"{publish(crypt)}/preview.png").headers["Cache-Control"]


def test_with_the_answer_kept_back_nothing_opens_in_the_editor(app, me, client, crypt):
    link, tower = publish(crypt, keep="on"), f"/s/{me.make_set('Tower', crypt, keep='on')}"
    version, [shared] = Audience(app, link).version, stored_rows(app)["shared_levels"]
    secrets = shared.code, crypt.address[3:], "/remix/", "/explain", "/l/", "He needs"
    for path in link, tower, f"{tower}/1", f"{tower}/print?answers&needs=on", f"{link}/offline":
        response = client.get(path)
        assert response.status_code == 200
        assert not [secret for secret in secrets if secret in response.text], path
    for path in "/remix/{}", "/explain?source=published:{}", "/export/csv?source=published:{}":
        assert client.get(path.format(version)).status_code == 403
    assert client.get(f"/signposts/{version}").status_code == 200
    assert "He needs" in me.client.get(f"{tower}/print?answers").text


def test_remix_makes_the_players_own_copy(app, client, crypt):
    player = Librarian(app)
    copy = player.make("Mine", href_of(client.get(publish(crypt)).text, 'class="button remix"'))
    assert (copy.rooms, player.titles()) == (crypt.rooms, ["Mine"])


def test_the_way_back_from_why_never_leads_to_another_site(client, crypt):
    why = href_of(client.get(link := publish(crypt)).text, 'id="why"')
    assert href_of(client.get(why).text, 'id="back"') == link
    elsewhere = why.partition("&game")[0] + "&game=//a.example/s/x"
    assert href_of(client.get(elsewhere).text, 'id="back"').startswith("/remix/")


def test_a_level_a_set_and_its_levels_have_full_previews(me, client, crypt):
    tower = f"/s/{me.make_set('Tower', crypt, me.make('Hall'))}"
    pictures = set()
    for path, title in (publish(crypt), "Crypt"), (tower, "Tower"), (f"{tower}/2", "Hall"):
        page = client.get(path).text
        tags = dict(re.findall(r'property="og:([\w:]+)" content="(.*?)"', page))
        assert (tags["title"], tags["url"]) == (title, f"http://localhost{path}")
        assert tags["description"] and "summary_large_image" in page
        pictures.add(picture := client.get(tags["image"]).data)
        assert picture.startswith(b"\x89PNG")
        assert client.get(f"{path}/qr.svg").mimetype == "image/svg+xml"
    assert len(pictures) == 3
    assert me.client.get(f"/sets{tower[2:]}/links").text.count("qr.svg") == 3


def test_the_preview_has_a_new_address_after_a_change(client, crypt):
    def image():
        return re.search(r'og:image" content="(.*?)"', client.get(publish(crypt)).text)[1]

    before = image()
    crypt.type("A1", 1)
    assert image() != before


@pytest.mark.parametrize(("choice", "status"), [("withdraw", 410), ("keep", 200)])
def test_deleting_a_published_level_asks_about_its_link(me, client, crypt, choice, status):
    link = publish(crypt)
    assert "What should happen to its link?" in me.do("delete", crypt.address).text
    assert me.titles() == ["Crypt"]
    done = me.do("delete", crypt.address, link=choice).text
    assert (me.titles(), client.get(link).status_code) == ([], status)
    me.do("undelete", crypt.address, withdrawn=re.findall(r'"withdrawn" value="(\w+)"', done))
    assert (me.titles(), client.get(link).status_code) == (["Crypt"], 200)
