"""Who may do what to a draft, a set or a published link. `permit` alone decides."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select, union_all

from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store.db import Gone, Missing
from webapp.store.db.schema import guests, set_items
from webapp.store.ownership import library_browsers

Role = Literal["owner", "guest", "former guest", "stranger"]

Action = Literal["view", "reopen", "copy", "design", "manage"]
"""To view is to see a draft as it is now, by its address. To reopen is to see again a revision
that she was shown, and to copy is to take her edits of it into a draft of her own. To design is
to edit, playtest and read the history. To manage is all else: publish, delete, invite, see results.
"""

_OF_A_VISITOR: set[Action] = {"view", "reopen", "copy"}

_ALLOWED: dict[Role, set[Action]] = {
    "owner": _OF_A_VISITOR | {"design", "manage"},
    "guest": _OF_A_VISITOR | {"design"},
    "former guest": _OF_A_VISITOR,
    "stranger": _OF_A_VISITOR,
}
# The owner's edit brings it back. Its guests are former guests meanwhile.
_ALLOWED_ONCE_DELETED: dict[Role, set[Action]] = {
    "owner": _ALLOWED["owner"] - {"view"},
    "former guest": {"copy"},
    "stranger": set(),
}

DELETED = say("This level was deleted. You can bring it back under Levels")
_MISSING = {
    "level": say("This level is not in your library"),
    "set": say("This set is not in your library. It may have been deleted"),
    "link": say("You have not published anything at this address"),
}


class NotAllowed(Refusal):
    """It is there, and she knows it, but this is not hers to do."""


class Subject(NamedTuple):
    """What an action is done to."""

    kind: Literal["level", "set", "link"]
    id: str
    maker: str
    """The browser in whose library it is. It is empty if there is no such thing."""
    is_deleted: bool = False
    is_closed: bool = False
    """Whether someone who knew its address has lost her place, so that it opens for no visitor."""


class Designer(NamedTuple):
    role: Role
    id: str = ""
    """The same on all of a guest's devices. The owner's is empty."""
    name: str = ""
    number: int = 0
    """A guest who has given no name goes by this."""

    @property
    def is_guest(self) -> bool:
        return self.role == "guest"

    @property
    def may_design(self) -> bool:
        return "design" in _ALLOWED[self.role]


OWNER, FORMER_GUEST, STRANGER = Designer("owner"), Designer("former guest"), Designer("stranger")


def shown_name(name: str, number: int = 0) -> str:
    """A designer's own name, or else one that each reader gets in her language."""
    return name or (say("Guest {number}", number=number) if number else say("The owner"))


def permit(connection: Connection, browser: str, action: Action, subject: Subject) -> Designer:
    """Who she is there, if she may do this. Otherwise it raises the refusal to show her."""
    designer = _identify(connection, browser, subject)
    if subject.is_deleted and designer.is_guest:
        designer = FORMER_GUEST
    role, is_level = designer.role, subject.kind == "level"
    is_shut_out = action == "view" and subject.is_closed and not designer.may_design
    allowed = (_ALLOWED_ONCE_DELETED if subject.is_deleted else _ALLOWED)[role]
    if action in allowed and not is_shut_out:
        return designer
    if role == "stranger" and action not in _OF_A_VISITOR:
        raise Missing(_MISSING[subject.kind])
    if subject.is_deleted:
        raise Gone(DELETED if role == "owner" else say("This level was deleted by its owner"))
    if role == "guest":
        raise NotAllowed(
            say("Only the owner of this level can do that")
            if is_level
            else say("Only the owner of this set can do that")
        )
    if role == "former guest":
        raise NotAllowed(
            say("This level is no longer shared with you")
            if is_level
            else say("This set is no longer shared with you")
        )
    raise NotAllowed(
        say("Only the owner and invited guests can open this level. Ask for an invitation")
    )


def permitted(
    connection: Connection, browser: str, action: Action, subject: Subject
) -> Designer | None:
    """The same, for a caller that has another way to go on."""
    try:
        return permit(connection, browser, action, subject)
    except (Missing, Gone, NotAllowed):
        return None


_HER_ROWS = select(*guests.c["designer", "name", "number", "joined_at"]).where(
    guests.c.browser.in_(bindparam("browsers", expanding=True))
)
_IS_IN = guests.c.left_at.is_(None)
# She is a guest of the subject itself, or of a set that holds it.
_PLACES = union_all(
    _HER_ROWS.add_columns(_IS_IN.label("is_in")).where(guests.c.subject == bindparam("subject")),
    _HER_ROWS.add_columns(_IS_IN & set_items.c.removed_at.is_(None))
    .join(set_items, set_items.c.publication == guests.c.subject)
    .where(set_items.c.draft_id == bindparam("subject")),
).order_by("joined_at")


def _identify(connection: Connection, browser: str, subject: Subject) -> Designer:
    if not subject.maker:
        return STRANGER
    if subject.maker == browser:
        return OWNER
    if subject.maker in (browsers := library_browsers(connection, browser)):
        return OWNER
    places = connection.execute(_PLACES, {"browsers": browsers, "subject": subject.id}).all()
    for place in places:
        if place.is_in:
            return Designer("guest", place.designer, place.name, place.number)
    return FORMER_GUEST if places else STRANGER
