"""From an address to a publication, and back."""

from flask import url_for

from webapp.formats import links
from webapp.formats.game import Game
from webapp.http.context import public_url, reading
from webapp.http.limits import admit_level
from webapp.language import say, translated
from webapp.puzzle import starter
from webapp.store.db import Gone, Missing
from webapp.store.publishing import publications
from webapp.store.publishing.publications import Entry, Publication
from webapp.store.publishing.short_links import TAKEN_DOWN

STARTER = "starter"


def open_publication(code: str) -> Publication:
    """For a player. The starter set needs no database, and is made in his language."""
    if code == STARTER:
        lessons = [
            Entry(number, number, Game(level), links.encode(level) or "", idea=idea)
            for number, (level, idea) in enumerate(starter.translated_lessons(), 1)
        ]
        return Publication(code, translated(starter.TITLE), lessons)
    with reading() as connection:
        publication = publications.get(connection, code)
    publication.check_not_withdrawn()
    if not publication.is_set and not publication.playable:
        raise Gone(TAKEN_DOWN)
    return publication


def game_of(publication: Publication, number: int) -> Game:
    if not (entry := publication.numbered(number)):
        raise Missing(say("This set has no such level"))
    if not entry.game:
        raise Gone(TAKEN_DOWN)
    admit_level(entry.game.level)
    return entry.game


def entry_path(publication: Publication, entry: Entry | None = None) -> str:
    """Of an entry, or of the whole. The offline file has a function of its own for this."""
    if publication.is_trial:
        endpoint = "trying.level" if entry else "trying.overview"
        return url_for(endpoint, code=publication.code, number=entry and entry.number)
    if entry and publication.is_set:
        return url_for("published.level", code=publication.code, number=entry.number)
    return url_for("published.whole", code=publication.code)


def entry_url(publication: Publication, entry: Entry | None = None) -> str:
    """The same, as she gives it to others."""
    if entry and publication.is_set:
        return public_url("published.level", code=publication.code, number=entry.number)
    return public_url("published.whole", code=publication.code)
