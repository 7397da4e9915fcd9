import gzip
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from click.testing import CliRunner
from sqlalchemy import inspect

from tests.support.designer import Designer
from tests.support.installation import check_whole, furnish
from tests.support.librarian import Librarian, stored_rows
from tests.support.together import guests_of
from webapp.cli import main
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.edits.deeds import IMPORT
from webapp.puzzle.level import EXAMPLE
from webapp.store.db import Database, Unavailable, backup, migrate, schema

RELEASED = Path(__file__).parents[1] / "released"
every_version = pytest.mark.parametrize("version", migrate.versions())

_NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {latest!r}

def upgrade():
    op.add_column("drafts", sa.Column("title_length", sa.Integer()))
    op.execute("UPDATE drafts SET title_length = length(title)")
    {last_step}
"""


def known_of(version):
    return json.loads((RELEASED / f"{version}.json").read_text())


@pytest.fixture
def database(database_url):
    database = Database(database_url)
    yield database
    database.engine.dispose()


@pytest.fixture
def release_next(tmp_path, monkeypatch):
    """Call to become a later release, with one more migration."""

    def release(last_step=""):
        folder = tmp_path / "next" / "migrations"
        shutil.copytree(Path(migrate.__file__).with_name("migrations"), folder)
        text = _NEXT_MIGRATION.format(latest=migrate.versions()[-1], last_step=last_step)
        (folder / "versions" / "next.py").write_text(text)
        monkeypatch.setattr(migrate, "__file__", str(folder.with_name("migrate.py")))
        migrate.versions.cache_clear()

    yield release
    migrate.versions.cache_clear()


def test_every_schema_version_has_its_fixtures():
    kinds = "sql", "backup", "json"
    wanted = {f"{version}.{kind}" for version in migrate.versions() for kind in kinds}
    assert {path.name for path in RELEASED.glob("[0-9]*")} == wanted, (
        "Run python -m tests.store.released"
    )


@every_version
def test_a_database_of_each_version_opens_whole(make_app, tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as old:
        old.executescript((RELEASED / f"{version}.sql").read_text("utf-8"))
        for table in migrate.tables_at(version):
            assert old.execute(f"SELECT * FROM {table.name}").fetchall(), table.name
    app = make_app(database_url=f"sqlite:///{tmp_path / 'old.sqlite3'}")
    # It also fails if a migration was changed after its release.
    check_matches_schema(app.extensions["database"])
    check_whole(app, known_of(version))


@every_version
def test_a_backup_of_each_version_opens_whole(make_app, database, version):
    backup.restore(database, io.BytesIO((RELEASED / f"{version}.backup").read_bytes()))
    check_whole(make_app(), known_of(version))


def restored_0007(make_app, database, old, new):
    """With one text of that backup in place of another."""
    text = gzip.decompress((RELEASED / "0007.backup").read_bytes()).decode()
    assert json.dumps(old) in text
    text = text.replace(json.dumps(old), json.dumps(new))
    backup.restore(database, io.BytesIO(gzip.compress(text.encode())))
    return Librarian(make_app())


def test_old_labels_stand_and_an_old_import_counts_as_one(make_app, database):
    me, known = (
        restored_0007(make_app, database, "Change the title", "Import a level"),
        known_of("0007"),
    )
    me.client.set_cookie("dungeon_owner", known["cookie"])
    me.client.set_cookie("dungeon_language", "zh")
    steps = [label for label, _ in me.steps(known["vault"]["address"])]
    assert steps == ["Add 10 to A1", "Transpose", "Change the intro", "导入关卡", "最初的版本"]
    vault = Designer(me.client).open(known["vault"]["address"])
    vault.page += "later"
    vault.edit("undo")
    assert me.steps(vault.address)[0][0] == "撤销“Add 10 to A1”"
    vault.edit(**replace_message(EXAMPLE, IMPORT))
    assert (vault.state["title"], vault.state["intro"]) == ("", "Mind\nthe gap")


@pytest.mark.parametrize(
    ("name", "shown"), [("Guest 12", "协作者 12"), ("Guest star", "Guest star")]
)
def test_an_old_default_name_is_translated(make_app, database, name, shown):
    host, known = restored_0007(make_app, database, "Bo", name), known_of("0007")["together"]
    host.join(known["keys"][1])
    host.client.set_cookie("dungeon_language", "zh")
    assert list(guests_of(Designer(host.client).open(known["address"]))) == [shown]
    assert f"<bdi>{shown}</bdi>" in host.client.get(known["address"] + "/history").text


def check_matches_schema(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        # Alembic does not compare these.
        for table in schema.metadata.sorted_tables:
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_the_migrations_make_the_tables_of_schema_py(database):
    check_matches_schema(database)


def test_a_database_from_a_newer_release_is_refused_untouched(app, database_url, tmp_path):
    furnish(app)
    database, before = app.extensions["database"], stored_rows(app)
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.engine.dispose()
    content = database.file and database.file.read_bytes()
    for command in (
        ["serve", "--port", "0"],
        ["backup", str(tmp_path / "new.backup")],
        ["restore", str(RELEASED / "0001.backup")],
        ["takedown", "sabc"],
    ):
        result = CliRunner().invoke(main, [*command, "--database", database_url])
        assert (result.exit_code, "9999, from a newer" in result.stderr) == (1, True), command
    assert content == (database.file and database.file.read_bytes())
    assert stored_rows(app) == before


def test_a_newer_database_that_turns_up_later_makes_the_page_wait(make_app, database, monkeypatch):
    def stay_away(_database):
        raise Unavailable("away")

    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with monkeypatch.context() as at_start:
        at_start.setattr(Database, "prepare", stay_away)
        designer = Designer(make_app().test_client()).open("/")
    assert designer.post(designer.numbered("fill", area="A1", text="1")).status_code == 503


def test_a_later_release_backs_up_without_migrating_and_migrates_what_it_restores(
    app, make_app, new_database, backend, database, release_next
):
    known, today = furnish(app), migrate.versions()[-1]
    release_next()
    backup.back_up(database, file := io.BytesIO())
    with database.snapshot() as connection:
        assert migrate.version_of(connection) == today
    # Its server has been started once, so the newer tables are there.
    later = make_app(database_url=new_database(backend))
    backup.restore(later.extensions["database"], io.BytesIO(file.getvalue()))
    for migrated in later, make_app():
        with migrated.extensions["database"].read() as connection:
            assert connection.exec_driver_sql("SELECT max(title_length) FROM drafts").scalar() == 8
        check_whole(migrated, known)


def test_a_migration_that_fails_leaves_the_database_as_it_was(app, database, release_next):
    release_next(last_step="raise RuntimeError('halfway')")
    with pytest.raises(RuntimeError, match="halfway"):
        database.prepare()
    check_matches_schema(app.extensions["database"])
