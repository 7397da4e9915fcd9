import gzip
import re

import brotli

from webapp.drawing.resources import STATIC

GZIP = {"Accept-Encoding": "gzip"}


def test_static_files_are_compressed_and_cached_by_content(client):
    url = re.search(r'src="(/static/v\w+/vendor/htmx.min.js)"', client.get("/").text)[1]
    response = client.get(url, headers=GZIP)
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(response.data) == client.get(url).data
    response = client.get(url, headers={"Accept-Encoding": "gzip, deflate, br"})
    assert brotli.decompress(response.data) == client.get(url).data
    other_version = client.get("/static/v0/vendor/htmx.min.js")
    assert other_version.headers["Cache-Control"] == "no-cache"


def test_nothing_outside_the_static_files_is_served(client):
    assert client.get("/static/v0/../../pyproject.toml").status_code == 404


def test_files_are_served_as_they_are_written(client):
    for name in "js/shared/errors.js", "css/shared/theme.css", "vendor/htmx-LICENSE.txt":
        assert client.get(f"/static/{name}").data == (STATIC / name).read_bytes()
