"""Acts as the players of a published level, through Flask's test client."""

import csv
import html
import io
import itertools
import re

_numbers = itertools.count(1)


def new_run():
    return f"run{next(_numbers):016}"


def publish(designer, **options):
    """As Publish does in Share. Returns the path of the published link."""
    fields = {"source": designer.source, "first_page": designer.page, **options}
    response = designer.client.post("/share/publish", data=fields)
    assert response.status_code == 200, response.text
    designer.state["source"] = re.search(r'name="source" value="(.*?)"', response.text)[1]
    designer.send()
    return re.search(r'id="published-link" readonly value="\w+://[^/]*(.*?)"', response.text)[1]


class Audience:
    """Those who have the page of `link` open, as it was when this was made."""

    def __init__(self, app, link):
        self.client, self.link = app.test_client(use_cookies=False), link
        game = self.client.get(link).text.partition('id="game"')[2].partition(">")[0]
        self.code, self.version = re.search(r'data-key="(\w+)/(\w+)"', game).groups()
        self.is_last = "data-last" in game
        self.results = f"/results/{self.code}/{self.version}"
        self.url = f"/plays/{self.version}"

    @classmethod
    def of_link(cls, designer, **options):
        return cls(designer.client.application, publish(designer, collect="on", **options))

    def report(self, run=None, **fields):
        stamp = {"run": run or new_run(), "number": next(_numbers), "isLast": self.is_last}
        return self.client.post(self.url, json=stamp | fields)

    def play(self, *lost, ending="unaided", moves="RRDD", health=7, seconds=30, **more):
        """One player loses with each of `lost`, and then ends, by default on the example."""
        failed = [{"moves": each, "health": health} for each in lost]
        fields = {"ending": ending or "", "moves": moves, "health": health, "seconds": seconds}
        response = self.report(failed=failed, tries=len(lost) + 1, **fields, **more)
        assert response.status_code == 200, response.text
        return response.json


def words_in(page):
    """A page's main text, on one line."""
    main = page.partition("<main")[2].partition(">")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", main)).split())


def words_on(client, path):
    response = client.get(path)
    assert response.status_code == 200, response.text
    return words_in(response.text)


def first_results(librarian):
    return re.search(r'href="(/results/\w+)', librarian.client.get("/results").text)[1]


def rows_in(data):
    """Of a downloaded table of plays, by heading."""
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def plays_of(client, code):
    return rows_in(client.get(f"/results/{code}/plays.csv").data)
