import errno
import io
import logging
from pathlib import Path

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support.librarian import Librarian
from webapp.views.editor import page as editor_page


@pytest.fixture
def backend():
    return "sqlite"


def test_a_crash_shows_no_traceback_and_logs_one_without_secrets(app, caplog, monkeypatch):
    me = Librarian(app)
    designer, key = me.make("Crypt"), me.key()
    secrets = designer.address.removeprefix("/d/"), key, key.replace("-", "")

    def crash(*_, **_extras):
        raise RuntimeError(f"No luck with {secrets}")

    monkeypatch.setattr(editor_page, "render_editor", crash)
    page = me.client.get(designer.address)
    assert (page.status_code, "What was saved before is safe" in page.text) == (500, True)
    assert "RuntimeError" not in page.text and ".py" not in page.text
    assert "Exception on /d/..." in caplog.text and "RuntimeError: No luck" in caplog.text
    assert [secret for secret in secrets if secret in caplog.text] == []


@pytest.mark.usefixtures("app")
@pytest.mark.parametrize("logger", ["waitress", "gunicorn.error", "gunicorn.access"])
@pytest.mark.parametrize(
    "path", ["/d/k3xq/history", "/print?source=draft%3Ak3xq%3A4%3Ak3xq", "/library?draft=k3xq"]
)
def test_the_web_servers_logs_lose_even_part_of_an_address(caplog, logger, path):
    logging.getLogger(logger).error("Error handling request %s", path)
    assert "Error handling request /" in caplog.text and "k3xq" not in caplog.text


def test_no_page_lets_its_path_into_a_referer(designer):
    designer.type("A1", 1)
    paths = designer.address, f"{designer.address}/history", "/library/backup", "/d/nothing"
    assert {designer.client.get(path).headers["Referrer-Policy"] for path in paths} == {
        "strict-origin"
    }


@pytest.mark.parametrize("host", ["a..b", "a" * 70, "a b"])
def test_a_host_that_is_no_name_is_refused_without_a_crash(make_app, host):
    client = make_app(trusted_hosts="example.org").test_client()
    assert client.get("/", environ_overrides={"HTTP_HOST": host}).status_code == 400


class FullDisk(io.BytesIO):
    def write(self, _data):
        raise OSError(errno.ENOSPC, "No space left on device")


def no_folder(*_, **__):
    raise FileNotFoundError(errno.ENOENT, "No usable temporary directory found")


@pytest.mark.parametrize("temporary_file", [lambda *_, **__: FullDisk(), no_folder])
def test_a_full_disk_is_a_passing_fault(app, monkeypatch, temporary_file):
    me = Librarian(app)
    me.make("Crypt")
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(bytes(2**20)), "large")})
    upload = {"data": body, "content_type": f"multipart/form-data; boundary={boundary}"}
    monkeypatch.setattr("tempfile.TemporaryFile", temporary_file)
    for reply in me.client.get("/library/download"), me.client.post("/library/restore", **upload):
        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "60")
        assert "no disk space" in reply.text


def test_a_missing_file_is_still_an_error_of_the_servers_own(client, monkeypatch):
    monkeypatch.setattr(editor_page, "render_editor", lambda *_: Path("no such file").read_text())
    reply = client.get("/")
    assert (reply.status_code, "went wrong on the server" in reply.text) == (500, True)
