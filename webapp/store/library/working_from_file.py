"""Add the working states of a library file's sets to a library. Of two states, the later stands."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping

from sqlalchemy import Connection, select

from webapp.formats.library_file import Stamp
from webapp.formats.library_file.published import SavedWorkingSet
from webapp.formats.sets import Details
from webapp.store.db.schema import publications, set_items, working_sets
from webapp.store.library.batches import Row, Unit, Write
from webapp.store.names import derived_name
from webapp.store.publishing.publications import in_library

_WORKING_SET = Write(working_sets, (*Details().columns, "changed_at"))
_ITEM = Write(set_items, ("removed_at",))


class WorkingMerge:
    def __init__(
        self, connection: Connection, browser: str, draft_id_for: Callable[[Stamp], str]
    ) -> None:
        self._draft_id_for = draft_id_for
        here = select(working_sets).join(publications).where(in_library(connection, browser))
        self._times = {row.publication: row.changed_at for row in connection.execute(here)}
        self._items = defaultdict[str, list[Row]](list)
        kept = set_items.c.publication.in_(self._times), set_items.c.removed_at.is_(None)
        for row in connection.execute(select(set_items).where(*kept)):
            self._items[row.publication].append(row._asdict())

    def is_newer(self, code: str, saved: SavedWorkingSet) -> bool:
        return bool(saved.changed_at > self._times.get(code, -1))

    def rows(self, code: str, saved: SavedWorkingSet, numbers: Mapping[int, int]) -> Unit:
        """`numbers` leads from the file's entries to those here."""
        if not self.is_newer(code, saved):
            return []
        removed = [row | {"removed_at": time.time()} for row in self._items[code]]
        self._times[code] = saved.changed_at
        self._items[code] = [
            {
                "publication": code,
                "id": derived_name(repr(saved.changed_at), str(place), length=12),
                "place": place,
                "draft_id": source and self._draft_id_for(source),
                "number": numbers.get(number or 0),
                "is_held": is_held,
                "removed_at": None,
            }
            for place, (source, number, is_held) in enumerate(saved.items, 1)
        ]
        heading = saved.details.columns | {"publication": code, "changed_at": saved.changed_at}
        return [(_WORKING_SET, heading), *((_ITEM, row) for row in removed + self._items[code])]
