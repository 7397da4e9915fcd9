import gzip
import io
import os
import random
import tracemalloc

import pytest
from click.testing import CliRunner
from sqlalchemy import inspect

from tests.support.databases import BACKENDS
from tests.support.designer import Designer
from tests.support.installation import check_whole, furnish
from tests.support.librarian import Librarian, stored_rows
from webapp.cli import main
from webapp.puzzle.errors import Refusal
from webapp.store.db import Database, backup, schema


def dungeon(command, file, url, **options):
    return CliRunner().invoke(main, [command, str(file), "--database", url], **options)


def backup_of(app):
    backup.back_up(app.extensions["database"], file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("target", BACKENDS)
def test_an_installation_moves_whole(app, make_app, database_url, new_database, tmp_path, target):
    known, file, url = furnish(app), tmp_path / "studio.backup", new_database(target)
    summary = "5 drafts, 5 short links, 1 published link, 2 sets"
    assert summary in dungeon("backup", file, database_url).stderr
    assert summary in dungeon("restore", file, url).stderr
    moved = make_app(database_url=url)
    assert stored_rows(moved) == stored_rows(app)
    assert all(stored_rows(moved).values())
    check_whole(moved, known)


def test_a_pipe_fills_a_database_whose_server_is_already_running(
    app, make_app, database_url, new_database, backend
):
    known, url = furnish(app), new_database(backend)
    running = make_app(database_url=url)
    piped = dungeon("backup", "-", database_url).stdout_bytes
    assert dungeon("restore", "-", url, input=piped).exit_code == 0
    check_whole(running, known)


def test_a_backup_is_of_one_moment_while_editing_goes_on(app, make_app, new_database, monkeypatch):
    furnish(app)
    me, before, columns_of = Librarian(app), stored_rows(app), backup._columns

    def edit_before_each_table(table):
        me.make(f"Made before {table.name}")
        return columns_of(table)

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(backup, "_columns", edit_before_each_table)
        file = backup_of(app)
    restored = make_app(database_url=new_database("sqlite"))
    backup.restore(restored.extensions["database"], io.BytesIO(file))
    assert stored_rows(restored) == before
    assert len(me.titles()) == len(schema.metadata.tables)


def test_neither_command_holds_the_database_in_memory(app, make_app, new_database, tmp_path):
    noise, source = random.Random(1).randbytes(20_000), app.extensions["database"]
    target = make_app(database_url=new_database("sqlite")).extensions["database"]
    # Batches and migrations take about 7 MB at any size, so the database is well beyond that.
    rows = [{"code": f"s{n}", "digest": str(n), "created_at": 0} for n in range(2_000)]
    with source.write() as connection:
        connection.execute(schema.shared_levels.insert().values(level=noise), rows)
    tracemalloc.start()
    with (tmp_path / "large.backup").open("w+b") as file:
        backup.back_up(source, file)
        file.seek(0)
        restored = backup.restore(target, file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert restored == {"shared_levels": len(rows)} and peak < len(rows) * len(noise) / 3


def damaged_versions(file):
    dice, lines = random.Random(1), gzip.decompress(file).splitlines(keepends=True)
    yield from (b"", b"SQLite format 3\0", gzip.compress(b"[1]\n"), file + file, file + b"junk")
    yield from (file[:end] for end in (len(file) // 2, -8, -1))
    for at in [len(file) - 6, *dice.sample(range(10, len(file) - 10), 8)]:
        yield file[:at] + bytes([file[at] ^ 16]) + file[at + 1 :]
    # Whole as gzip, and wrong inside.
    for at in dice.sample(range(len(lines)), 4):
        yield gzip.compress(b"".join(lines[:at] + lines[at + 1 :]))
    yield gzip.compress(b"".join([*lines[:3], lines[2], *lines[4:]]))
    for old, new in (b'"Vault"', b"7"), (b'"Vault"', b'"\\ud800"'), (b",0,", b",%d," % 2**70):
        yield gzip.compress(b"".join(lines).replace(old, new, 1))


@pytest.mark.slow
def test_a_damaged_backup_is_refused_and_leaves_nothing(app, new_database, backend):
    furnish(app)
    target = Database(new_database(backend))
    for file in damaged_versions(backup_of(app)):
        with pytest.raises(Refusal, match="damaged"):
            backup.restore(target, io.BytesIO(file))
        assert inspect(target.engine).get_table_names() == []
    target.engine.dispose()


@pytest.mark.parametrize("change", [(b'backup":1', b'backup":2'), (b'"schema":"', b'"schema":"9')])
def test_a_backup_from_a_newer_release_is_refused(app, database_url, change):
    file = gzip.compress(gzip.decompress(backup_of(app)).replace(*change))
    result = dungeon("restore", "-", database_url, input=file)
    assert (result.exit_code, "newer Dungeon Studio" in result.stderr) == (1, True)


def test_a_database_with_rows_is_refused_untouched(app, database_url):
    file = backup_of(app)
    Designer(app.test_client()).open("/").type("A1", 1)
    before, result = stored_rows(app), dungeon("restore", "-", database_url, input=file)
    assert (result.exit_code, "not empty" in result.stderr) == (1, True)
    assert stored_rows(app) == before


@pytest.mark.usefixtures("app")
def test_only_a_whole_backup_replaces_a_file_and_only_an_earlier_one(
    database_url, new_database, backend, tmp_path
):
    (folder := tmp_path / "backups").mkdir()
    file, notes = folder / "studio.backup", folder / "notes.txt"
    notes.write_text("Mine")
    assert [dungeon("backup", file, database_url).exit_code for _ in range(2)] == [0, 0]
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "is not a backup" in dungeon("backup", notes, database_url).stderr
    assert "cannot be written" in dungeon("backup", folder / "no/such", database_url).stderr
    assert " no " in dungeon("backup", file, new_database(backend)).stderr
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
