"""What a level's card shows: its summary, the sets that hold it, and how it is published."""

from typing import NamedTuple

from webapp.http.context import reading
from webapp.store import sets
from webapp.store.library import Listed
from webapp.store.library.summaries import Summary
from webapp.store.publishing import levels
from webapp.store.publishing.levels import Outlet
from webapp.store.results import tallies
from webapp.views.ordering import summarised


class Card(NamedTuple):
    draft: Listed
    summary: Summary
    sets: list[sets.Named]
    standing: str
    plays: int | None
    """Under all its links. None if it has had none, and none of them collects results."""
    results_code: str | None
    """Of the publication whose results the card leads to."""


def cards_of(listed: list[Listed]) -> list[Card]:
    ids = [draft.id for draft in listed]
    with reading() as connection:
        holding, offerings = sets.holding(connection, ids), levels.offerings(connection, ids)
        codes = {each.publication.code for found in offerings.values() for each in found}
        counts = tallies.count_plays(connection, list(codes))
    cards = []
    for draft, summary in summarised(listed):
        found = offerings[draft.id]
        outlets = [Outlet(each.publication, each.digest == summary.digest) for each in found]
        played = [(counts[each.publication.code][each.number], each.publication) for each in found]
        played = [(count, link) for count, link in played if count or link.takes_plays]
        plays = sum(count for count, _ in played) if played else None
        code = max(played, key=lambda each: each[0])[1].code if played else None
        cards.append(Card(draft, summary, holding[draft.id], levels.standing(outlets), plays, code))
    return cards
