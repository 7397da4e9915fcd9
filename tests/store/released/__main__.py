"""Keep a database and a backup of today's schema version: python -m tests.store.released"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.installation import furnish
from webapp.app import build_app
from webapp.settings import Settings
from webapp.store.db import backup, migrate

stem = Path(__file__).with_name(migrate.versions()[-1])
with tempfile.TemporaryDirectory() as folder:
    app = build_app(Settings(f"sqlite:///{folder}/studio.sqlite3"))
    known, database = furnish(app), app.extensions["database"]
    # Never over a released version's: what it stored must go on opening.
    with stem.with_suffix(".backup").open("xb") as file:
        backup.back_up(database, file)
    with closing(sqlite3.connect(database.file)) as connection:
        stem.with_suffix(".sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
    stem.with_suffix(".json").write_text(json.dumps(known) + "\n")
    database.engine.dispose()
