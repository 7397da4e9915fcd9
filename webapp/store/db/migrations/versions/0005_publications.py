"""Sets and collecting links become publications, and a play becomes a record of its own.

Every code stays: a set's, and a tally's, which also becomes the code of a link's publication.
What is worked out here must match formats/library_file/early.py, which reads the same results
from older library files.
"""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any
from urllib.parse import parse_qs

import sqlalchemy as sa
from alembic import op

from webapp.formats.library_file.early import comment_id
from webapp.formats.packing import rooms_digest, unpack
from webapp.store.names import derived_name

revision = "0005"
down_revision = "0004"

Row = dict[str, Any]
Tables = dict[str, sa.Table]

_OLD_TABLES = "tallies", "set_levels", "level_sets"
_ENDINGS = "unaided", "hinted", "gave-up"


def upgrade() -> None:
    for name in _OLD_TABLES:
        op.execute(f"CREATE TABLE old_{name} AS SELECT * FROM {name}")
        op.drop_table(name)
    op.create_index("old_levels_by_set", "old_set_levels", ["set_code"])
    op.create_index("old_tallies_by_set", "old_tallies", ["set_code"])
    tables = _create_tables()
    taken = set()
    for level_set in _rows(_SETS):
        # A restore could put a set's later state beside it. Both stay, as sets of their own.
        origin = repr(level_set["created_at"])
        if (level_set["library"], origin) in taken:
            origin += f"/{level_set['changed_at']!r}"
        taken.add((level_set["library"], origin))
        _convert_set(tables, level_set, origin)
    noted = _rows("SELECT draft_id, options FROM draft_links WHERE options LIKE '%results=%'")
    draft_ids = {parse_qs(link["options"])["results"][0]: link["draft_id"] for link in noted}
    for tally in _rows(f"{_TALLIES} WHERE set_code IS NULL"):
        _convert_link(tables, tally, draft_ids.get(tally["code"]))
    for name in _OLD_TABLES:
        op.drop_table(f"old_{name}")


_SETS = """
    SELECT s.*, COALESCE(m.library, s.browser) AS library
    FROM old_level_sets s LEFT JOIN members m ON m.browser = s.browser ORDER BY s.changed_at DESC
"""
_TALLIES = "SELECT t.*, digest FROM old_tallies t JOIN shared_levels s ON s.code = t.level_code"


def _rows(query: str, **values: object) -> Iterator[Row]:
    statement = sa.text(query).execution_options(yield_per=50)
    with op.get_bind().execute(statement, values) as rows:
        yield from map(dict, rows.mappings())


def _convert_link(tables: Tables, tally: Row, draft_id: str | None) -> None:
    shared = {"origin": _origin(tally), "is_set": False, "author": "", "intro": ""}
    times = {"changed_at": tally["created_at"], "collects": tally["is_open"]}
    _add_publication(tables, tally | shared | times)
    version = _add_version(tables, tally["code"], 1, tally)
    _add_entry(tables, tally["code"], 1, 1, version, draft_id)
    _add_tally(tables, version, tally, None)


def _convert_set(tables: Tables, level_set: Row, origin: str) -> None:
    """An entry's number is its position, so that each numbered address stays what it was."""
    code, terms = level_set["code"], {"extra": 0, "asks": level_set["asks"]}
    _add_publication(tables, level_set | terms | {"origin": origin, "is_set": True})
    query = "SELECT * FROM old_set_levels WHERE set_code = :code ORDER BY position"
    levels = list(_rows(query, code=code))
    for level in levels:
        level |= terms | {"rooms_digest": _rooms_of(level), "created_at": level_set["changed_at"]}
        number = level["position"]
        version = _add_version(tables, code, number, level)
        _add_entry(tables, code, number, number, version, level["draft_id"])

    found = list(_rows(f"{_TALLIES} WHERE set_code = :code ORDER BY t.created_at", code=code))
    newest = {each["level_code"]: each for each in found if each["asks"] == level_set["asks"]}
    current = [newest[level["level_code"]] for level in levels if level["level_code"] in newest]
    following = {one["code"]: other for one, other in zip_longest(current, current[1:])}
    for tally in found:
        number = _number_of(tally, levels)
        is_new = not number
        if is_new:
            number = 1 + max((level["position"] for level in levels), default=0)
            levels.append(tally | {"position": number})
        version = _add_version(tables, code, number, tally)
        if is_new:
            _add_entry(tables, code, number, None, version, None)
        _add_tally(tables, version, tally, following.get(tally["code"]))


def _rooms_of(level: Row) -> str:
    [shared] = _rows("SELECT level FROM shared_levels WHERE code = :code", code=level["level_code"])
    return rooms_digest(unpack(bytes(shared["level"]))) if shared["level"] else ""


def _number_of(tally: Row, levels: list[Row]) -> int:
    """The entry of which these results are likely to be a version; 0 if it has left the set."""
    for likeness in "level_code", "rooms_digest", "title":
        for level in levels:
            if tally[likeness] and level[likeness] == tally[likeness]:
                return int(level["position"])
    return 0


def _origin(tally: Row) -> str:
    return f"{tally['created_at']!r}:{tally['digest'][:16]}:{tally['extra']}:{int(tally['asks'])}"


def _add_publication(tables: Tables, row: Row) -> None:
    new = dict.fromkeys(("keeps_answer", "asks_name", "is_withdrawn"), False)
    _insert(tables["publications"], row | new)


def _add_version(tables: Tables, code: str, number: int, row: Row) -> str:
    terms = "ask" if row["asks"] else str(row["extra"])
    version = derived_name("version", code, str(number), row["rooms_digest"], terms, length=16)
    if not list(_rows("SELECT id FROM versions WHERE id = :id", id=version)):
        place = {"id": version, "publication": code, "number": number, "is_early": True}
        _insert(tables["versions"], row | place)
    return version


def _add_entry(
    tables: Tables, code: str, number: int, position: int | None, version: str, draft: str | None
) -> None:
    place = {"publication": code, "number": number, "position": position}
    _insert(tables["entries"], place | {"version": version, "draft_id": draft, "origin": ""})


def _add_tally(tables: Tables, version: str, tally: Row, following: Row | None) -> None:
    """These sums know no runs, so drop-outs are estimated from who began the next level."""
    results, origin = json.loads(tally["results"]), _origin(tally)
    counts, texts = Counter(results["counts"]), results.pop("comments")
    went_on = ended = sum(counts[ending] for ending in _ENDINGS)
    if following and following["created_at"] == tally["created_at"]:
        went_on = min(json.loads(following["results"])["counts"].get("began", 0), counts["began"])
    began = counts["began"]
    estimate = {"early": began, "early-ended": ended, "arrived": began, "went-on": went_on}
    results["counts"] = counts = counts + Counter(estimate)
    heat = sum(results["deaths"].values()) + sum(results["wrong_turns"].values())
    sums = {
        "activity": counts.total() + heat,
        "results": json.dumps(results, separators=(",", ":")),
    }
    _insert(tables["tallies"], tally | sums | {"version": version, "origin": origin})
    for age, text in enumerate(texts):
        ordinal = counts["commented"] - age
        run = comment_id(origin, ordinal, text)
        if not list(
            _rows("SELECT 1 FROM comments WHERE version = :v AND run = :r", v=version, r=run)
        ):
            # Their times were not kept, so these only keep their order.
            when = tally["created_at"] + ordinal / 1000
            row = {"version": version, "run": run, "text": text, "created_at": when}
            _insert(tables["comments"], row)


def _insert(table: sa.Table, row: Row) -> None:
    """SQLite gives booleans as numbers to a query that is only text."""
    values = {
        column.name: bool(row[column.name])
        if isinstance(column.type, sa.Boolean)
        else row[column.name]
        for column in table.columns
    }
    op.get_bind().execute(table.insert(), values)


def _create_tables() -> Tables:
    def needed(kind: Any, names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names.split()]

    def part_of(name: str, key: str, **how: Any) -> sa.Column[str]:
        return sa.Column(name, sa.Text(), sa.ForeignKey(key, ondelete="CASCADE"), **how)

    columns: dict[str, list[Any]] = {
        "publications": [
            sa.Column("code", sa.Text(), primary_key=True),
            *needed(sa.Text(), "browser origin title author intro"),
            *needed(sa.BigInteger(), "extra"),
            *needed(sa.Boolean(), "is_set asks keeps_answer collects asks_name is_withdrawn"),
            *needed(sa.Double(), "created_at changed_at"),
        ],
        "entries": [
            part_of("publication", "publications.code", primary_key=True),
            sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
            sa.Column("position", sa.Integer()),
            *needed(sa.Text(), "version origin"),
            sa.Column("draft_id", sa.Text()),
        ],
        "versions": [
            sa.Column("id", sa.Text(), primary_key=True),
            part_of("publication", "publications.code", nullable=False),
            *needed(sa.Integer(), "number"),
            *needed(sa.BigInteger(), "extra"),
            sa.Column("level_code", sa.Text(), sa.ForeignKey("shared_levels.code"), nullable=False),
            *needed(sa.Text(), "title rooms_digest"),
            *needed(sa.Boolean(), "asks is_early"),
            *needed(sa.Double(), "created_at"),
        ],
        "tallies": [
            sa.Column("code", sa.Text(), primary_key=True),
            part_of("version", "versions.id", nullable=False),
            *needed(sa.BigInteger(), "activity"),
            *needed(sa.Text(), "origin results"),
            sa.Column("receipts", sa.Text()),
        ],
        "runs": [
            part_of("publication", "publications.code", primary_key=True),
            sa.Column("id", sa.Text(), primary_key=True),
            *needed(sa.BigInteger(), "number"),
            *needed(sa.Text(), "name version"),
            *needed(sa.Boolean(), "is_through is_cut_off"),
            *needed(sa.Double(), "changed_at"),
        ],
        "plays": [
            part_of("version", "versions.id", primary_key=True),
            sa.Column("run", sa.Text(), primary_key=True),
            *needed(sa.BigInteger(), "number"),
            *needed(sa.Text(), "publication ending record"),
            *needed(sa.Double(), "created_at"),
            sa.ForeignKeyConstraint(
                ["publication", "run"], ["runs.publication", "runs.id"], ondelete="CASCADE"
            ),
        ],
        "comments": [
            part_of("version", "versions.id", primary_key=True),
            sa.Column("run", sa.Text(), primary_key=True),
            *needed(sa.Text(), "text"),
            *needed(sa.Double(), "created_at"),
        ],
    }
    tables = {name: op.create_table(name, *parts) for name, parts in columns.items()}
    for name, keys in {
        "publications_by_browser": ["browser"],
        "entries_by_draft": ["draft_id"],
        "versions_by_publication": ["publication"],
        "versions_by_level": ["level_code"],
        "versions_by_rooms": ["rooms_digest"],
        "tallies_by_version": ["version"],
        "runs_by_time": ["publication", "changed_at"],
        "plays_by_run": ["publication", "run"],
        "plays_by_time": ["version", "created_at"],
    }.items():
        op.create_index(name, name.partition("_")[0], keys)
    return tables
