"""Acts as the players of a game that collects results, through Flask's test client."""

import html
import itertools
import re

_receipts = (f"r{number}" for number in itertools.count())


class Audience:
    def __init__(self, app, link):
        self.client, self.link = app.test_client(use_cookies=False), link
        self.code = re.search(r'data-tally="(\w+)"', self.client.get(link).text)[1]
        self.results = f"/results/{self.code}"
        self.url = f"{self.results}/reports"

    @classmethod
    def of_link(cls, designer, **options):
        fields = {"source": designer.source, "collect": "on", **options}
        dialog = designer.client.post("/share", data=fields).text
        link = re.search(r'id="play-link" readonly value="http://localhost(.*?)"', dialog)[1]
        return cls(designer.client.application, html.unescape(link))

    def report(self, kind, **fields):
        return self.client.post(self.url, json={"kind": kind, "receipt": next(_receipts)} | fields)

    def play(self, *lost, ending="unaided", moves="RRDD", health=7, seconds=30, comment=""):
        """One player loses with each of `lost`, and then ends, by default on the example."""
        reports = [("began", {}), *(("lost", {"moves": each}) for each in lost)]
        if ending:
            reports.append((ending, {"moves": moves, "tries": len(lost) + 1, "seconds": seconds}))
        if comment:
            reports.append(("comment", {"text": comment}))
        for kind, fields in reports:
            response = self.report(kind, health=health, **fields)
            assert response.status_code == 204, response.text


def words_on(client, path):
    """A page's main text, on one line."""
    response = client.get(path)
    assert response.status_code == 200, response.text
    main = response.text.partition("<main")[2].partition(">")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", main)).split())
