"""Acts as one browser on the library's pages, through Flask's test client."""

import html
import io
import re

from sqlalchemy import select

from tests.support.designer import Designer
from tests.support.workspace import Workspace
from webapp.store.db.schema import metadata


class Librarian:
    def __init__(self, app):
        self.client = app.test_client()
        self.client.get("/library")

    def make(self, title, start="/"):
        """A new draft, open in a tab."""
        designer = Designer(self.client).open(start)
        designer.edit("describe", field="title", text=title)
        return designer

    def make_set(self, title, *designers, **fields):
        """Returns its code."""
        picks = ["draft:" + designer.address.removeprefix("/d/") for designer in designers]
        response = self.client.post("/sets", data={"title": title, "level": picks, **fields})
        assert response.status_code == 303, response.text
        return response.location.partition("published=")[2]

    def start_set(self, title, *designers, author=""):
        """Unpublished, and open in its workspace."""
        drafts = [designer.address.removeprefix("/d/") for designer in designers]
        form = {"title": title, "author": author, "draft": drafts}
        response = self.client.post("/sets/new", data=form)
        assert response.status_code == 303, response.text
        return Workspace(self.client, response.location.removeprefix("/sets/"))

    def shelf(self, **query):
        return self.client.get("/library", query_string=query).text

    def titles(self, **query):
        names = re.findall(r'<h2 id="name-.*?<bdi>(.*?)</bdi>', self.shelf(**query), re.DOTALL)
        return [html.unescape(name) for name in names]

    def addresses(self, **query):
        return [f"/d/{name}" for name in re.findall(r'<h2 id="name-(\w+)', self.shelf(**query))]

    def do(self, action, address, **form):
        return self.client.post(f"{address}/{action}", data=form, follow_redirects=True)

    def steps(self, address, **query):
        """The history's labels and revisions, the newest first."""
        page = self.client.get(f"{address}/history", query_string=query).text
        found = re.findall(r'at=(\d+)"\s+hx-get[^>]*>\s*<span>(.*)</span>', page)
        return [(html.unescape(label), int(revision)) for revision, label in found]

    def key(self):
        return re.search(r">([\w-]+)</textarea>", self.client.post("/library/key").text)[1]

    def join(self, key):
        return self.client.post("/library/join", data={"key": key})

    def download(self):
        with self.client.get("/library/download") as response:
            return response.data

    def restore(self, data, name="mine.dungeons"):
        return self.client.post("/library/restore", data={"file": (io.BytesIO(data), name)})


def stored_rows(app, *but):
    """Every row of the database, by table."""
    with app.extensions["database"].read() as connection:
        tables = (table for table in metadata.sorted_tables if table.name not in but)
        return {table.name: set(connection.execute(select(table))) for table in tables}
