"""Acts as one editor page does, through Flask's test client."""

import itertools
import json
import re

_page_ids = (f"page{number}" for number in itertools.count(1))
_STATE = re.compile(r'(?:id="state" hidden|hx-target="#state")>(.*?)</')


def state_in(html):
    return json.loads(_STATE.search(html)[1])


class Designer:
    def __init__(self, client):
        self.client = client

    def open(self, path):
        response = self.client.get(path)
        assert response.status_code == 200, response.text
        self.html, self.state = response.text, state_in(response.text)
        self.page, self.numbers = next(_page_ids), itertools.count(1)
        return self

    def new_tab(self, path=None):
        """The same browser, on the same draft unless told otherwise."""
        return Designer(self.client).open(path or self.address)

    @property
    def address(self):
        return self.state["address"]

    @property
    def source(self):
        return self.state["source"]

    @property
    def rooms(self):
        rows = (line.split() for line in self.state["texts"])
        return [[None if text == "#" else int(text) for text in row] for row in rows]

    def numbered(self, kind, **fields):
        stamp = {"page": self.page, "number": next(self.numbers), "seen": self.state["revision"]}
        return {"kind": kind, **stamp, **fields}

    def post(self, *edits, **fields):
        """Send edits, and ignore the reply as if it were lost."""
        body = {"source": self.source, "firstPage": self.page, "window": "A1:T20", "edits": edits}
        return self.client.post("/edits", json=body | fields, headers={"HX-Request": "true"})

    def send(self, *edits, **fields):
        """Returns the refusals and notices. As the page does, it sends again what was left."""
        response = self.post(*edits, **fields)
        assert response.status_code == 200, response.text
        self.html, self.state = response.text, state_in(response.text)
        outcomes, applied = self.state["outcomes"], self.state["applied"]
        left = [edit for edit in edits if edit["number"] > applied.get(edit["page"], 0)]
        return outcomes + self.send(*left, **fields) if left else outcomes

    def edit(self, kind, **fields):
        return self.send(self.numbered(kind, **fields))

    def type(self, area, text):
        return self.edit("fill", area=area, text=str(text))
