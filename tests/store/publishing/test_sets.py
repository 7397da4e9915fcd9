import pytest

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, Level
from webapp.store import drafts
from webapp.store.db import Missing, OverLimit, schema
from webapp.store.publishing import publications, sets, short_links


@pytest.fixture
def connection(app):
    with app.extensions["database"].write() as connection:
        yield connection


def add_draft(connection, draft_id, level=EXAMPLE, browser="owner"):
    drafts.create(connection, browser, draft_id, level, max_drafts=100)
    return f"draft:{draft_id}"


def publish(connection, *picks, code="tower", title="Tower", browser="owner"):
    publications.create(connection, browser, code, is_set=True)
    sets.publish(connection, browser, code, title, picks)
    return publications.get(connection, code).entries


def delete_draft(connection, draft_id):
    this = schema.drafts.update().where(schema.drafts.c.id == draft_id)
    connection.execute(this.values(deleted_at=1.0))


def test_levels_keep_their_order_and_are_ordinary_short_links(connection):
    other = Level.from_rows([[1, 2]], "Other")
    first, second = add_draft(connection, "a"), add_draft(connection, "b", other)
    entries = publish(connection, second, first)
    assert [entry.level for entry in entries] == [other, EXAMPLE]
    assert entries[1].level_code == short_links.share(connection, EXAMPLE)


def test_a_level_outlives_its_draft(connection):
    [entry] = publish(connection, add_draft(connection, "a"))
    connection.execute(schema.drafts.delete())
    assert (
        publish(connection, f"kept:{entry.level_code}", title="Renamed")[0].version == entry.version
    )


def test_only_a_level_of_the_same_set_can_be_kept(connection):
    with pytest.raises(Refusal, match="Level 1: It is no longer in this set"):
        publish(connection, f"kept:{short_links.share(connection, EXAMPLE)}")


def test_a_deleted_draft_is_not_taken(connection):
    pick = add_draft(connection, "a")
    delete_draft(connection, "a")
    with pytest.raises(Refusal, match="no such draft"):
        publish(connection, pick)


def test_a_level_without_a_route_is_refused_by_name(connection):
    walled = add_draft(connection, "b", Level.from_rows([[0, None, 0]], "Shut"))
    with pytest.raises(Refusal, match="Level 2: “Shut” has no route"):
        publish(connection, add_draft(connection, "a"), walled)


def test_browsers_of_one_library_share_its_sets(connection):
    pick = add_draft(connection, "a")
    publish(connection, pick)
    joined = [{"browser": browser, "library": "home"} for browser in ("owner", "laptop")]
    connection.execute(schema.members.insert(), joined)
    publish(connection, pick, pick, title="Twice", browser="laptop")
    [listed] = publications.listed(connection, "laptop", is_set=True)
    assert (listed.title, publications.count_entries(connection, ["tower"])) == (
        "Twice",
        {"tower": 2},
    )


def test_removing_a_set_leaves_its_levels_links(connection):
    [entry] = publish(connection, add_draft(connection, "a"))
    publications.delete(connection, "tower")
    with pytest.raises(Missing):
        publications.get(connection, "tower")
    assert connection.execute(schema.entries.select()).all() == []
    assert short_links.shared_level(connection, entry.level_code) == EXAMPLE


def test_the_limit_on_levels(connection):
    picks = [add_draft(connection, "a")] * sets.MAX_LEVELS
    assert len(publish(connection, *picks)) == 50
    with pytest.raises(OverLimit, match="at most 50 levels"):
        publish(connection, *picks, picks[0])


def test_the_limit_on_rooms(connection):
    picks = [add_draft(connection, "a", Level.blank(1_000, 1_000))] * 4
    assert len(publish(connection, *picks)) == 4
    with pytest.raises(OverLimit, match="4,000,000 rooms"):
        publish(connection, *picks, add_draft(connection, "b"))


def test_the_limit_on_sets_still_allows_corrections(connection):
    for number in range(publications.MAX_SETS):
        publications.create(connection, "owner", f"set{number}", is_set=True)
    assert publish(connection, add_draft(connection, "a"), code="set0")
    with pytest.raises(OverLimit, match="at most 100 sets"):
        publications.create(connection, "owner", "another", is_set=True)
