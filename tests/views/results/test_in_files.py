"""Publications and their results in a library file."""

import re

import pytest

from tests.support.audience import Audience, first_results, new_run, plays_of, publish, words_on
from tests.support.librarian import Librarian, stored_rows
from webapp.store.library import batches, from_file


@pytest.fixture
def far(make_app, new_database, backend):
    return Librarian(make_app(database_url=new_database(backend)))


def figures(librarian):
    """All that her pages of results say, but for their addresses."""
    client = librarian.client
    codes = dict.fromkeys(re.findall(r'href="/results/(\w+)', client.get("/results").text))
    pages = [words_on(client, "/results"), *(words_on(client, f"/results/{c}") for c in codes)]
    return pages, [plays_of(client, code) for code in codes]


def test_a_file_carries_plays_names_and_comments_and_adds_nothing_twice(app, me, far, tower):
    audience = Audience.of_link(tower.levels[0], ask="health", names="on", keep="on")
    audience.play("D", healths=[7], name="Ann", comment="Nice")
    tower.level(2).play(ending="hinted", name="Bo")
    file, before = me.download(), stored_rows(app)
    assert "results of 2 published versions" in far.restore(file).text
    assert figures(far) == figures(me)
    for librarian in me, far:
        assert "results of" not in librarian.restore(file).text
    me.restore(far.download())
    assert stored_rows(app) == before and figures(far) == figures(me)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_an_older_and_a_newer_file_the_newer_stands(me, far, tower, audience, order):
    run, first = new_run(), tower.level(1)
    first.play(run=run, ending=None)
    audience.play(comment="Early")
    files = [me.download()]
    first.play("D", run=run, comment="Nice")
    audience.play(comment="Late")
    tower.levels[1].type("A3", 11)
    tower.publish(*reversed(tower.levels))
    tower.level(2).play(run=run)
    files.append(me.download())
    for place in order:
        far.restore(files[place])
    assert figures(far) == figures(me)


def test_a_restored_level_is_corrected_from_its_restored_draft(me, far, crypt):
    publish(crypt, keep="on")
    me.client.post("/share/withdraw", data={"source": crypt.source})
    far.restore(me.download())
    assert ">Withdrawn</span>" in far.client.get(far.addresses()[0]).text


@pytest.mark.parametrize("last", [2, 12], ids=["within a history", "within the results"])
def test_a_restore_writes_in_short_transactions_and_can_be_finished(
    me, far, crypt, audience, monkeypatch, last
):
    for number in range(30):
        crypt.type("A3", number)
        audience.play(comment="Nice")
    monkeypatch.setattr(batches, "MOST_WEIGHT", 3_000)
    monkeypatch.setattr(from_file, "_PAUSE", 0)
    write, written = batches.Batch.write, []

    def fail_at_last(batch, connection):
        written.append(batch.weight)
        if len(written) == last:
            raise from_file.Interrupted("It was cut off")
        write(batch, connection)

    monkeypatch.setattr(batches.Batch, "write", fail_at_last)
    assert "It was cut off" in far.restore(me.download()).text
    assert far.titles() == (["Crypt"] if last > 2 else [])
    assert far.restore(me.download()).status_code == 200
    assert far.steps(far.addresses()[0]) == me.steps(crypt.address)
    assert figures(far) == figures(me) and max(written) < 6_000


def changed_copy(me, title):
    """Another library restores her set, and adds a level to it."""
    other = Librarian(me.client.application)
    other.restore(me.download())
    other.make("Theirs").type("B3", 66)
    form = {"title": title, "level": [f"draft:{each[3:]}" for each in other.addresses()]}
    assert other.client.post(first_results(other).replace("results", "sets"), data=form).location
    return other


def test_a_set_and_its_copy_stay_two_once_their_libraries_are_joined(me, far, tower):
    tower.level(1).play()
    changed_copy(me, "Other class").join(me.key())
    tower.level(1).play()
    before = figures(me)
    for librarian in me, far:
        librarian.restore(me.download())
        assert figures(librarian) == before


def test_a_restore_repoints_no_address(me, client, tower):
    file, mine = me.download(), me.make("Mine")
    earlier = Librarian(me.client.application)
    earlier.restore(file)
    tower.publish(*tower.levels, mine)
    theirs = changed_copy(earlier, "Tower").download()
    for _ in range(2):
        me.restore(theirs)
        assert client.get(f"/s/{tower.code}/4").location.endswith("missing=4")
        assert "Theirs</h1>" in client.get(f"/s/{tower.code}/5").text
