"""Sources: the short text by which a page tells the server which level it shows.

example                          the front page
new:5x8                          a blank level
new:5x8:<author>                 the same with an author, who is URL-encoded
link:<code>                      a self-contained or short link
published:<version>              a published level, while it is up and shows its answer
draft:<id>:<revision>:<seal>     a draft, exactly as it was shown
"""

import hmac
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from urllib.parse import quote, unquote

from flask import abort, request, url_for
from sqlalchemy import Connection

from webapp.formats import links
from webapp.formats.game import Game
from webapp.http.context import reading, settings
from webapp.http.cookie import this_browser
from webapp.http.limits import admit_level, writing
from webapp.language import say
from webapp.puzzle.caption import Words, clean_field
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, Level, check_size
from webapp.store import drafts
from webapp.store.access import FORMER_GUEST, OWNER, Action, Designer, permit, permitted
from webapp.store.db import Missing
from webapp.store.drafts import Draft
from webapp.store.drafts.history import History
from webapp.store.drafts.inheriting import inherit
from webapp.store.names import derived_name
from webapp.store.ownership import id_seed
from webapp.store.publishing import publications, short_links, versions
from webapp.store.publishing.publications import Publication
from webapp.store.publishing.versions import Version
from webapp.views.options import requested_terms

_PUBLISHED = "published:"
_BLANK = re.compile(r"new:([0-9]{1,9})x([0-9]{1,9})(?::([A-Za-z0-9%._~-]{1,1200}))?")
_DRAFT = re.compile(r"draft:([a-z2-7]{1,64}):([0-9]{1,9}):([a-z2-7]{1,64})")


@dataclass(frozen=True)
class Opened:
    level: Level
    source: str
    revision: int = 0
    draft: Draft | None = None
    """As it is now, if she may design it."""
    designer: Designer = OWNER
    """Who she is there. A level that is not stored yet becomes her own."""

    def __post_init__(self) -> None:
        admit_level(self.level)

    @property
    def subject(self) -> str:
        """The same for every revision of a draft."""
        return ":".join(self.source.split(":")[:2])

    @property
    def is_visiting(self) -> bool:
        """Whether it is a draft that she may only look at and copy."""
        return not self.designer.may_design

    @property
    def is_for_players(self) -> bool:
        """Whether a link led here, so that whoever sees the answer may also play it."""
        return self.source.startswith(("link:", _PUBLISHED))

    @property
    def editor_url(self) -> str:
        return editor_url(self.source)

    @classmethod
    def of_draft(cls, draft: Draft, designer: Designer = OWNER) -> "Opened":
        source = f"draft:{draft.id}:{draft.revision}:{draft.seal(draft.revision)}"
        return cls(
            draft.level, source, draft.revision, draft if designer.may_design else None, designer
        )


def blank_source(rows: int, columns: int, author: str) -> str:
    check_size(rows, columns)
    encoded = quote(clean_field("author", author), safe="")
    return f"new:{rows}x{columns}:{encoded}".removesuffix(":")


def published_source(version: str) -> str:
    return _PUBLISHED + version


def editor_url(source: str, at: str | None = None) -> str:
    """Where the level is edited now. `at` is the first room of its window."""
    if named := _DRAFT.fullmatch(source):
        return url_for("editor.draft", draft_id=named[1], at=at)
    if source.startswith("link:"):
        return url_for("editor.link", code=source.removeprefix("link:"), at=at)
    if source.startswith(_PUBLISHED):
        return url_for("editor.remix", version=source.removeprefix(_PUBLISHED), at=at)
    if blank := _BLANK.fullmatch(source):
        author = blank[3] and unquote(blank[3])
        return url_for("editor.blank", rows=blank[1], columns=blank[2], author=author, at=at)
    return url_for("editor.example", at=at)


def open_code(code: str, connection: Connection | None = None) -> Level:
    """The level of a link. Only a short link needs the database."""
    if code.startswith(links.SHORT_PREFIX):
        with nullcontext(connection) if connection else reading() as connection:
            return admit_level(short_links.shared_level(connection, code))
    try:
        return links.decode(code)
    except Refusal as refusal:
        raise Missing(refusal.message) from None


def open_version(connection: Connection, version: Version) -> tuple[Publication, Level]:
    """A published level, unless it is withdrawn. The publication comes without its entries."""
    publication = publications.get(connection, version.publication, with_entries=False)
    publication.check_not_withdrawn()
    return publication, open_code(version.level_code, connection)


def open_source(
    source: str, connection: Connection | None = None, action: Action = "reopen"
) -> Opened:
    """`action` is what she means to do with it, if it is a draft."""
    if source == "example":
        return Opened(EXAMPLE, source)
    if blank := _BLANK.fullmatch(source):
        words = Words(author=clean_field("author", unquote(blank[3] or "")))
        return Opened(Level.blank(int(blank[1]), int(blank[2])).with_words(words), source)
    if source.startswith("link:"):
        return Opened(open_code(source.removeprefix("link:"), connection), source)
    with nullcontext(connection) if connection else reading() as connection:
        if source.startswith(_PUBLISHED):
            return _open_published(source, connection)
        return _open_draft(source, connection, action)


def requested() -> Opened:
    """The level that the request's `source` parameter names."""
    return open_source(request.values.get("source", ""))


def requested_game(level: Level) -> Game:
    """With the options that `Game.options` puts in a link."""
    return Game(level, *requested_terms())


def designed_in(
    source: str, connection: Connection, *, lock: bool = False
) -> tuple[Draft, Designer] | None:
    """The draft as it is now, and who she is there, if the source names one that she may design."""
    named = _DRAFT.fullmatch(source)
    draft = drafts.find(connection, named[1], lock=lock) if named else None
    designer = draft and permitted(connection, this_browser(), "design", draft.subject)
    return (draft, designer) if draft and designer else None


def names_draft(source: str) -> bool:
    return _DRAFT.fullmatch(source) is not None


def new_draft_id(connection: Connection, source: str, first_page: str) -> str:
    """It follows from the browser and the page, so a retry finds the same draft."""
    return derived_name("draft", id_seed(connection, this_browser()), first_page, source)


@contextmanager
def editing(
    source: str, first_page: str, oldest_seen: int | None = None
) -> Iterator[tuple[Connection, Draft, Designer]]:
    """A transaction with the draft that takes this page's edits, locked; made if need be."""
    with writing() as connection:
        found = designed_in(source, connection, lock=True)
        yield (
            connection,
            *(found or (_own_copy(connection, source, first_page, oldest_seen), OWNER)),
        )


def _own_copy(
    connection: Connection, source: str, first_page: str, oldest_seen: int | None
) -> Draft:
    draft_id = new_draft_id(connection, source, first_page)
    if draft := drafts.find(connection, draft_id, lock=True):
        return draft
    start = open_source(source, connection, "copy")
    draft = drafts.create(
        connection,
        this_browser(),
        draft_id,
        start.level,
        revision=start.revision,
        first_page=first_page,
        is_copy=start.is_visiting,
        max_drafts=settings().max_drafts,
    )
    # The last condition fails if a repeat of this request has got there first.
    if start.is_visiting and draft.first_revision == draft.revision == start.revision:
        original = drafts.get(connection, start.subject.removeprefix("draft:"))
        # Only someone who could read that history gets any of it.
        since = oldest_seen if start.designer == FORMER_GUEST else None
        if original.is_closed or original.deleted_at:
            inherit(connection, draft, original, start.revision if since is None else since)
    return draft


def _open_published(source: str, connection: Connection) -> Opened:
    version = versions.get(connection, source.removeprefix(_PUBLISHED))
    publication, level = open_version(connection, version)
    if not version.position:
        abort(410, say("The designer has taken this level out of the set"))
    if publication.options.keeps_answer:
        abort(403, say("The designer of this level has kept its answer back"))
    return Opened(level, source)


def _open_draft(source: str, connection: Connection, action: Action) -> Opened:
    named = _DRAFT.fullmatch(source)
    draft = drafts.get(connection, named[1] if named else "")
    revision = int(named[2]) if named else 0
    if not named or not hmac.compare_digest(named[3], draft.seal(revision)):
        raise Missing(say("There is no such version of this level"))
    designer = permit(connection, this_browser(), action, draft.subject)
    level = History(connection, draft).level_at(revision)
    return Opened(level, source, revision, draft if designer.may_design else None, designer)
