import gzip
import re

from webapp.drawing.resources import STATIC

GZIP = {"Accept-Encoding": "gzip"}


def test_static_files_are_compressed_and_cached_by_content(client):
    url = re.search(r'src="(/static/v\w+/vendor/htmx.min.js)"', client.get("/").text)[1]
    response = client.get(url, headers=GZIP)
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(response.data) == client.get(url).data
    other_version = client.get("/static/v0/vendor/htmx.min.js")
    assert other_version.headers["Cache-Control"] == "no-cache"


def test_nothing_outside_the_static_files_is_served(client):
    assert client.get("/static/v0/../../pyproject.toml").status_code == 404


def test_scripts_lose_their_comments_but_no_line_and_vendored_files_stay_whole(client):
    source = (STATIC / "js/shared/errors.js").read_text("utf-8").splitlines()
    code = ["" if line.startswith(("//", "/*")) else line.lstrip() for line in source]
    assert client.get("/static/js/shared/errors.js").text.splitlines() == code
    for name in "vendor/htmx.min.js", "vendor/htmx-LICENSE.txt":
        assert client.get(f"/static/{name}").data == (STATIC / name).read_bytes()
