"""Time to draw a solved PNG and a link's preview, the start of the rasteriser included.

Then how long a bystander waits while eight requests for a large PNG arrive together.
"""

import json
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.measure import median_seconds, random_level, report
from tests.support.designer import Designer
from tests.support.servers import Server
from webapp.drawing.pictures import as_png, as_svg
from webapp.drawing.pictures.layouts import card
from webapp.formats.writing import write_png, write_svg


def main():
    for size in (5, 5), (20, 20), (100, 100), (1000, 1000), (1, 1000):
        level = random_level(*size)
        png = median_seconds(lambda level=level: write_png(level, True), 3)
        preview = median_seconds(lambda level=level: as_png(as_svg(card(level, solved=True))), 3)
        report("{} x {}".format(*size), f"PNG {png:.2f} s, preview {preview:.2f} s")
    level = random_level(100, 100)
    crowded = median_seconds(lambda: write_png(level, True), 3)
    as_exported = median_seconds(lambda: as_png(write_svg(level, True)), 3)
    report("100 x 100, against rendering the exported SVG", f"{crowded / as_exported:.2f}x")
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/db") as server:
        beside_eight_pictures(server, level, crowded)


def beside_eight_pictures(server, level, one_picture):
    client = server.test_client()
    link = client.post("/api/v1/levels", data=json.dumps(level.to_rows())).json["edit_url"]
    source = Designer(client).open("/l/" + link.rpartition("/")[2]).source
    waits = []
    with ThreadPoolExecutor(8) as pool:
        path = f"/export/png?source={source}"
        replies = [pool.submit(server.test_client().get, path) for _ in range(8)]
        while not all(reply.done() for reply in replies):
            waits.append(median_seconds(lambda: client.get("/"), 1))
            time.sleep(0.1)
    statuses = dict(Counter(reply.result().status_code for reply in replies))
    longest = f"{max(waits):.2f} s, {max(waits) / one_picture:.2f}x one picture"
    report("a bystander's longest wait beside eight PNGs", f"{longest}; replies {statuses}")
