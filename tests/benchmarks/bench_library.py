"""A library of 2,000 drafts on SQLite, of which the whole first page is 1,000 x 1,000."""

import tempfile

from sqlalchemy import select

from tests.benchmarks.measure import median_seconds, random_level, report, seconds
from tests.support.librarian import Librarian
from webapp.app import build_app
from webapp.settings import Settings
from webapp.store import drafts
from webapp.store.db import schema
from webapp.views.library.shelf import PAGE_LENGTH

DRAFTS = 2_000


def main():
    with tempfile.TemporaryDirectory() as folder:
        app, far_app = (build_app(Settings(f"sqlite:///{folder}/{name}")) for name in "ab")
        me, far = Librarian(app), Librarian(far_app)
        me.make("First")
        with app.extensions["database"].write() as connection:
            browser = connection.scalar(select(schema.drafts.c.browser))
            for left in range(DRAFTS - 1, 0, -1):
                side = 1000 if left <= PAGE_LENGTH else 20
                level = random_level(side, side, seed=left)
                drafts.create(connection, browser, f"draft{left}", level, max_drafts=DRAFTS)
        report("first listing", f"{seconds(me.shelf):.2f} s")
        report("later listings", f"{median_seconds(me.shelf):.3f} s")
        report("search", f"{median_seconds(lambda: me.shelf(search='untitled')):.3f} s")
        files = []
        taken = seconds(lambda: files.append(me.download()))
        report("download", f"{taken:.1f} s, {len(files[0]) / 2**20:.0f} MB")
        report("restore", f"{seconds(lambda: far.restore(files[0])):.1f} s")
