import pytest

from tests.support.audience import first_results, new_run, words_on
from tests.support.librarian import Librarian


def play(tower, *numbers, last="unaided", **fields):
    """One player wins these levels in turn, but ends the last of them as `last`."""
    run = new_run()
    for place, number in enumerate(numbers, 1):
        tower.level(number).play(
            run=run, ending=last if place == len(numbers) else "unaided", **fields
        )


@pytest.fixture
def left_at_hall(tower, wait):
    play(tower, 1, 2, 3)
    play(tower, 1, 2, last=None)
    play(tower, 1, 2)
    wait(31)


def test_a_set_shows_where_players_drop_out(app, me, tower, left_at_hall):
    words = words_on(me.client, tower.results)
    assert "drop out at level 2 3 people played. 1 reached the end. 2 dropped out." in words
    assert "2. Hall 3 people played. 2 won unaided. 1 did not finish. 2 dropped out here." in words
    assert app.test_client().get(tower.results).status_code == 404


@pytest.mark.parametrize(
    ("change", "where"),
    [
        ("correct", "drop out at level 2"),
        ("retitle", "drop out at level 2"),
        ("reorder", "drop out at level 3"),
        ("take out", "dropped out at a level that you have since removed"),
        ("stop", "drop out at level 2"),
        ("withdraw", "drop out at level 2"),
    ],
)
def test_nothing_that_she_does_hides_a_drop_out(me, tower, left_at_hall, change, where):
    crypt, hall, roof = tower.levels
    if change == "correct":
        hall.type("A3", 11)
    elif change == "retitle":
        hall.edit("describe", field="title", text="Cellar")
    if change in ("stop", "withdraw"):
        tower.do(change)
    else:
        tower.publish(*{"reorder": (crypt, roof, hall), "take out": (crypt, roof)}.get(change, ()))
    words = words_on(me.client, tower.results)
    assert f"Players most often {where}" in words and "2 dropped out here" in words


def test_whoever_skips_a_level_or_plays_backwards_is_no_drop_out(me, tower, wait):
    play(tower, 1, 3)
    play(tower, 3, 2, 1)
    play(tower, 1, 2, 3, last="gave-up")
    wait(31)
    assert "Nobody has dropped out 3 people played. 3 reached the end." in words_on(
        me.client, tower.results
    )


def test_whoever_is_still_playing_is_no_drop_out_yet(me, tower, wait):
    play(tower, 1, 2, last=None)
    play(tower, 1)
    assert "Nobody has dropped out 2 people played. 2 are still playing." in words_on(
        me.client, tower.results
    )
    wait(31)
    assert "2 people played. 2 dropped out." in words_on(me.client, tower.results)


def test_whoever_was_playing_when_she_stopped_is_no_drop_out(me, tower, wait):
    play(tower, 1, 2, last=None)
    tower.do("stop")
    wait(31)
    words = words_on(me.client, tower.results)
    assert (
        "Nobody has dropped out 1 person played. 1 was still playing when you stopped collecting."
        in words
    )


def test_each_player_has_a_row(me, tower):
    play(tower, 1, 3, last="gave-up", name="Ann")
    words = words_on(me.client, tower.results)
    assert "Ann won unaided 1 try, 30 secs not started gave up 1 try, 30 secs" in words


def test_going_back_to_comment_does_not_move_a_drop_out(me, tower, wait):
    run = new_run()
    tower.level(1).play(run=run)
    tower.level(2).play(run=run, ending=None)
    tower.level(1).play(run=run, comment="Nice")
    assert "2. Hall 1 person played. 1 is still playing" in words_on(me.client, tower.results)
    other = Librarian(me.client.application)
    other.restore(me.download())
    assert "2. Hall 1 person played. 1 is still playing" in words_on(
        other.client, first_results(other)
    )
    wait(40)
    assert "Players most often drop out at level 2" in words_on(me.client, tower.results)


def test_one_who_has_reached_the_end_may_still_be_playing(me, tower):
    tower.level(3).play(run=(run := new_run()))
    tower.level(2).play(run=run, ending=None)
    words = words_on(me.client, tower.results)
    assert (
        "1 person played. 1 reached the end." in words
        and "Hall 1 person played. 1 is still playing" in words
    )
