"""Add the working states of a library file's sets to a library. No unpublished work is lost.

A later state replaces a set that is just as it was published, and never had guests. Any other state
with work of its own becomes a set beside it, as another version of a draft does.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping

from sqlalchemy import Connection, select

from webapp.formats.library_file import Stamp
from webapp.formats.library_file.published import SavedPublication, SavedWorkingSet
from webapp.formats.options import Options
from webapp.formats.sets import Details
from webapp.language import say
from webapp.store.db.schema import guests, publications, set_items, working_sets
from webapp.store.library.batches import Row, Unit, Write
from webapp.store.library.titles import title_from_file
from webapp.store.names import derived_name
from webapp.store.publishing.publications import in_library

_WORKING_SET = Write(working_sets, (*Details().columns, "changed_at"))
_ITEM = Write(set_items, ("removed_at",))


class WorkingMerge:
    def __init__(
        self, connection: Connection, browser: str, draft_id_for: Callable[[Stamp], str]
    ) -> None:
        self._draft_id_for = draft_id_for
        query = select(working_sets, publications.c.changed_at.label("published_at"))
        rows = connection.execute(query.join(publications).where(in_library(connection, browser)))
        self._here: dict[str, Row] = {row.publication: row._asdict() for row in rows}
        shared = select(guests.c.subject).where(guests.c.subject.in_(self._here))
        self._shared = set(connection.scalars(shared))
        self._items = defaultdict[str, list[Row]](list)
        kept = set_items.c.publication.in_(self._here), set_items.c.removed_at.is_(None)
        for row in connection.execute(select(set_items).where(*kept)):
            self._items[row.publication].append(row._asdict())

    def replaces(self, code: str, saved: SavedWorkingSet) -> bool:
        here = self._here.get(code)
        if code in self._shared:
            return False
        return not here or here["published_at"] >= here["changed_at"] < saved.changed_at

    def beside(self, code: str, saved: SavedPublication) -> SavedPublication | None:
        """The unpublished set to add for it, if it needs one."""
        working = saved.working
        if (
            self.replaces(code, working)
            or working.changed_at <= saved.changed_at
            or working.changed_at == self._here[code]["changed_at"]
        ):
            return None
        title = title_from_file(working.details.title or say("Untitled set"))
        items = [item._replace(number=None) for item in working.items]
        copy = SavedWorkingSet(working.details._replace(title=title), working.changed_at, items)
        origin = derived_name(saved.origin, repr(working.changed_at), length=16)
        return SavedPublication(
            origin, True, "", "", "", Options(), saved.created_at, 0, saved_working=copy
        )

    def rows(self, code: str, saved: SavedPublication, numbers: Mapping[int, int]) -> Unit:
        """`numbers` leads from the file's entries to those here."""
        working = saved.working
        if not self.replaces(code, working):
            here = self._here[code]
            # What stays here must still count as unpublished after the file's later publication.
            if saved.changed_at > here["changed_at"] > here["published_at"]:
                return [(_WORKING_SET, here | {"changed_at": saved.changed_at + 0.001})]
            return []
        removed = [row | {"removed_at": time.time()} for row in self._items[code]]
        self._items[code] = [
            {
                "publication": code,
                "id": derived_name(repr(working.changed_at), str(place), length=12),
                "place": place,
                "draft_id": source and self._draft_id_for(source),
                "number": numbers.get(number or 0),
                "is_held": is_held,
                "removed_at": None,
                "removed_by": "",
            }
            for place, (source, number, is_held) in enumerate(working.items, 1)
        ]
        times = {"changed_at": working.changed_at, "published_at": saved.changed_at}
        self._here[code] = heading = working.details.columns | {"publication": code} | times
        return [(_WORKING_SET, heading), *((_ITEM, row) for row in removed + self._items[code])]
