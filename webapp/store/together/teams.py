"""A team is the owner of a level or a set, with its invitation and its guests."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from webapp.language import say
from webapp.store.access import NotAllowed, Subject, shown_name
from webapp.store.db import Gone, OverLimit, insert_if_absent, insert_or_update
from webapp.store.db.schema import drafts, guests, presences, publications, set_items, teams
from webapp.store.names import is_name, random_name
from webapp.store.ownership import close_drafts, library_browsers

MAX_GUESTS = 40
MAX_NAME = 40

_IS_IN = guests.c.left_at.is_(None)


class Guest(NamedTuple):
    designer: str
    name: str
    """It is empty until she gives one."""
    number: int
    joined_at: float

    @property
    def shown_name(self) -> str:
        return shown_name(self.name, self.number)


class Team(NamedTuple):
    subject: str
    is_set: bool
    owner_name: str
    invitation: str | None
    guests: list[Guest]
    """Those who are in it now, the earliest first."""
    has_barred: bool = False
    """Whether someone was removed while this invitation was open."""


def find(connection: Connection, subject: str) -> Team | None:
    """There is none until the owner first invites."""
    return _find(connection, teams.c.subject == subject)


def invited_by(connection: Connection, invitation: str) -> Team:
    team = _find(connection, teams.c.invitation == invitation) if is_name(invitation) else None
    if not team:
        raise Gone(say("This invitation has ended, or its link is incomplete. Ask for a new one"))
    return team


def invite(connection: Connection, subject: Subject, owner_name: str) -> None:
    """An invitation that is open stays as it is, so a second click changes nothing."""
    whole = {"draft_id" if subject.kind == "level" else "publication": subject.id}
    insert_if_absent(connection, teams, subject=subject.id, owner_name=owner_name, **whole)
    this = teams.c.subject == subject.id, teams.c.invitation.is_(None)
    connection.execute(teams.update().where(*this).values(invitation=random_name(26)))


def end_invitation(connection: Connection, subject: str) -> None:
    """Those who have joined stay."""
    connection.execute(teams.update().where(teams.c.subject == subject).values(invitation=None))


def rename(connection: Connection, subject: str, designer: str, name: str) -> None:
    """A guest has to be told from the others, so hers cannot become blank."""
    if not designer:
        connection.execute(teams.update().where(teams.c.subject == subject).values(owner_name=name))
    elif name:
        this = guests.c.subject == subject, guests.c.designer == designer
        connection.execute(guests.update().where(*this).values(name=name))


def has_joined(connection: Connection, browser: str, team: Team) -> bool:
    """Whether she is in it now. It refuses her if she was removed under this invitation."""
    query = select(guests).where(guests.c.subject == team.subject, _is_hers(connection, browser))
    rows = connection.execute(query).all()
    if any(not row.left_at for row in rows):
        return True
    if team.invitation and any(row.barred_from == team.invitation for row in rows):
        raise NotAllowed(say("The owner has removed you, so you can no longer use this invitation"))
    return False


def join(connection: Connection, browser: str, team: Team, name: str) -> None:
    """The team's level or set must be locked."""
    if has_joined(connection, browser, team):
        return
    if len(team.guests) >= MAX_GUESTS:
        raise OverLimit(say("Nobody else can join: the limit is {limit} guests", limit=MAX_GUESTS))
    # One id in all teams, so that her Undo is the same whichever of them leads her to a level.
    earlier = select(guests.c.designer).where(_is_hers(connection, browser))
    designer = connection.scalar(earlier.order_by(guests.c.joined_at).limit(1)) or random_name(12)
    others = guests.c.subject == team.subject, guests.c.designer != designer
    number = 1 + (connection.scalar(select(func.count()).where(*others)) or 0)
    row = {"browser": browser, "name": name, "number": number, "joined_at": time.time()}
    row |= {"left_at": None, "barred_from": None}
    insert_or_update(
        connection, guests, [row | {"subject": team.subject, "designer": designer}], row
    )


def remove(connection: Connection, team: Team, designer: str) -> None:
    """The invitation that is open now will not let her in again."""
    if is_name(designer):
        _depart(connection, team.subject, guests.c.designer == designer, team.invitation)


def leave(connection: Connection, browser: str, subject: str) -> bool:
    """False if she was no guest of that very level or set."""
    return is_name(subject) and _depart(connection, subject, _is_hers(connection, browser), None)


def has_left(connection: Connection, browser: str, subject: str) -> bool:
    hers = guests.c.subject == subject, _is_hers(connection, browser), ~_IS_IN
    return is_name(subject) and bool(connection.scalar(select(exists().where(*hers))))


def shut_out_browser(connection: Connection, browser: str) -> None:
    """One that has just left this library knows its invitations, and what is shared with it."""
    connection.execute(teams.update().where(_is_owned(connection, browser)).values(invitation=None))
    for subject in connection.scalars(joined(connection, browser)).all():
        close_addresses(connection, subject)


def close_addresses(connection: Connection, subject: str, *, only_removed: bool = False) -> None:
    """Call when guests lose a level or levels of a set, whose addresses they know.

    The pages that are open on them have to show their right again at their next poll.
    """
    if not connection.scalar(select(exists().where(guests.c.subject == subject))):
        return
    items = select(set_items.c.draft_id).where(set_items.c.publication == subject)
    items = items.where(set_items.c.removed_at.is_not(None)) if only_removed else items
    lost = [*filter(None, connection.scalars(items)), *([] if only_removed else [subject])]
    close_drafts(connection, drafts.c.id.in_(lost))
    of_guests = presences.c.subject.in_(lost), presences.c.designer != ""
    connection.execute(presences.delete().where(*of_guests))


def joined(connection: Connection, browser: str) -> Select[str]:
    """The query for the levels and sets of which her library is a guest."""
    return select(guests.c.subject).where(_is_hers(connection, browser), _IS_IN)


def around(connection: Connection, subject: str) -> list[Team]:
    """The team of a level or a set, and for a level those of the sets that hold it."""
    holding = set_items.c.draft_id == subject, set_items.c.removed_at.is_(None)
    in_sets = teams.c.subject.in_(select(set_items.c.publication).where(*holding))
    return _all(connection, (teams.c.subject == subject) | in_sets)


def owner_name(found: list[Team]) -> str:
    """It is empty if she has given none."""
    return next((team.owner_name for team in found if team.owner_name), "")


def usual_name(connection: Connection, browser: str) -> str:
    """One that she has given before, as an owner or else as a guest."""
    as_owner = select(func.max(teams.c.owner_name)).where(_is_owned(connection, browser))
    given = _is_hers(connection, browser), guests.c.name != ""
    as_guest = select(guests.c.name).where(*given).order_by(guests.c.joined_at.desc()).limit(1)
    return connection.scalar(as_owner) or connection.scalar(as_guest) or ""


def count_guests(connection: Connection, subjects: list[str]) -> dict[str, int]:
    query = select(guests.c.subject, func.count()).where(guests.c.subject.in_(subjects), _IS_IN)
    return {row[0]: row[1] for row in connection.execute(query.group_by(guests.c.subject))}


def _is_hers(connection: Connection, browser: str) -> ColumnElement[bool]:
    return guests.c.browser.in_(library_browsers(connection, browser))


def _is_owned(connection: Connection, browser: str) -> ColumnElement[bool]:
    browsers = library_browsers(connection, browser)
    levels = select(drafts.c.id).where(drafts.c.browser.in_(browsers))
    sets = select(publications.c.code).where(publications.c.browser.in_(browsers))
    return teams.c.draft_id.in_(levels) | teams.c.publication.in_(sets)


def _depart(
    connection: Connection, subject: str, who: ColumnElement[bool], barred_from: str | None
) -> bool:
    this = guests.update().where(guests.c.subject == subject, who, _IS_IN)
    has_left = connection.execute(
        this.values(left_at=time.time(), barred_from=barred_from)
    ).rowcount
    if has_left:
        close_addresses(connection, subject)
    return bool(has_left)


def _find(connection: Connection, which: ColumnElement[bool]) -> Team | None:
    return next(iter(_all(connection, which)), None)


def _all(connection: Connection, which: ColumnElement[bool]) -> list[Team]:
    """A level's own team comes before those of sets."""
    removed = guests.alias()
    is_barred = (removed.c.subject == teams.c.subject) & (
        removed.c.barred_from == teams.c.invitation
    )
    query = (
        select(teams, *guests.c[Guest._fields], exists().where(is_barred).label("has_barred"))
        .outerjoin(guests, (guests.c.subject == teams.c.subject) & _IS_IN)
        .where(which)
        .order_by(teams.c.draft_id.is_(None), teams.c.subject, guests.c.joined_at)
    )
    found: dict[str, Team] = {}
    for row in connection.execute(query):
        team = Team(
            row.subject, bool(row.publication), row.owner_name, row.invitation, [], row.has_barred
        )
        team = found.setdefault(row.subject, team)
        if row.designer:
            team.guests.append(Guest(row.designer, row.name, row.number, row.joined_at))
    return list(found.values())
