"""The designer's side: the results of a link or a set, and stopping or deleting them."""

from itertools import zip_longest
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from webapp.drawing.heat import Heat, hottest
from webapp.formats.game import Game
from webapp.formats.results import MAX_TRIES
from webapp.http.context import reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.puzzle.errors import Refusal, quoted
from webapp.store.publishing import sets, tallies
from webapp.store.publishing.tallies import Tally
from webapp.views.paging import Paging
from webapp.views.sources import open_code

blueprint = Blueprint("results", __name__)

_LINKS_ON_A_PAGE = 25
_WIDEST_MAP = 20


class Step(NamedTuple):
    """A level of a set, on the players' way through it."""

    number: int
    tally: Tally
    dropped: int


@blueprint.get("/results")
def listing() -> str:
    renew_cookie()
    browser = this_browser()
    with reading() as connection:
        paging = Paging.requested(tallies.count_links(connection, browser), _LINKS_ON_A_PAGE)
        links = tallies.of_links(connection, browser, paging.skipped, paging.length)
        codes = tallies.sets_with_results(connection, browser)
        own_sets = [listed for listed in sets.listed(connection, browser) if listed.code in codes]
    return render_template("results/listing.html", links=links, sets=own_sets, paging=paging)


@blueprint.get("/results/<code>")
def of_level(code: str) -> str:
    with reading() as connection:
        tally = tallies.get_own(connection, this_browser(), code)
        game = Game(open_code(tally.level_code, connection), tally.extra, tally.asks)
    renew_cookie()
    heat = Heat(tally.results.deaths, tally.results.wrong_turns)
    return render_template(
        "results/level.html",
        tally=tally,
        game=game,
        heat=heat,
        scene=heat.scene(game.level, _WIDEST_MAP),
        hottest=hottest,
        max_tries=MAX_TRIES,
    )


@blueprint.post("/results/<code>")
def change_level(code: str) -> Response:
    action = _requested_action()
    with writing() as connection:
        if tallies.get_own(connection, this_browser(), code).set_code:
            raise Refusal("These results belong to a set. Stop or delete them on the set's page")
        if action == "delete":
            tallies.delete(connection, code)
        else:
            tallies.set_open(connection, code, action == "resume")
    return _after(action)


@blueprint.get("/sets/<code>/results")
def of_set(code: str) -> str:
    with reading() as connection:
        level_set = sets.get_own(connection, this_browser(), code)
        found = tallies.of_set(connection, code)
    renew_cookie()
    newest = {tally.level_code: tally for tally in reversed(found) if tally.asks == level_set.asks}
    current = [
        (number, newest[entry.code])
        for number, entry in enumerate(level_set.entries, 1)
        if entry.code in newest
    ]
    steps = [
        Step(number, tally, _dropped(tally, following))
        for (number, tally), (_, following) in zip_longest(
            current, current[1:], fillvalue=(0, None)
        )
        if tally
    ]
    shown = {step.tally.code for step in steps}
    earlier = [tally for tally in found if tally.code not in shown]
    return render_template("results/set.html", set=level_set, steps=steps, earlier=earlier)


@blueprint.post("/sets/<code>/results")
def change_set(code: str) -> Response:
    action, browser = _requested_action(), this_browser()
    with writing() as connection:
        found = sets.get_own(connection, browser, code, lock=True)
        levels = {entry.code: entry.level for entry in found.entries if entry.level}
        collects = action == "resume"
        tallies.follow_set(connection, browser, code, levels, asks=found.asks, collects=collects)
        if action == "delete":
            tallies.delete_of_set(connection, code)
    return _after(action)


def _dropped(tally: Tally, following: Tally | None) -> int:
    """Who began this level but not the next; if those counts differ in age, who did not end it."""
    is_comparable = following and following.created_at == tally.created_at
    went_on = following.results.began if following and is_comparable else tally.results.ended
    return max(tally.results.began - went_on, 0)


def _requested_action() -> str:
    if (action := request.form.get("action", "")) not in ("stop", "resume", "delete"):
        raise Refusal(f"Results can be stopped, resumed or deleted, not {quoted(action)}")
    return action


def _after(action: str) -> Response:
    same_page = request.script_root + request.path
    return redirect(url_for("results.listing") if action == "delete" else same_page, 303)
