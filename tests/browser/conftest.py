import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.editor.driver import Editor
from tests.support.servers import Server

PATIENCE = 20_000
NO_SEARCH_DEADLINE = "from webapp.puzzle.search import budget; budget.monotonic = lambda: 0"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared. A test that stops its server, or sets it up otherwise, starts its own."""
    url = f"sqlite:///{tmp_path_factory.mktemp('server') / 'studio.sqlite3'}"
    with Server(url, prelude=NO_SEARCH_DEADLINE) as running:
        yield running


@pytest.fixture
def new_page(chromium, server, request):
    """Each call is another person's browser. A script error or a CSP breach fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def note_error(failure):
        # A failed import has a message and no stack.
        errors.append(failure.error.stack or failure.error.message)

    def open_page(**options):
        usual = {"base_url": server.url, "viewport": {"width": 1280, "height": 800}}
        context = chromium.new_context(**usual | options)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", note_error)
        context.on("console", note_breach)
        if request.node.get_closest_marker("intercepts"):
            # Chromium lets a request slip, or hangs it, while interception is switched on or off.
            context.route("**/keeps-interception-on", lambda route: route.abort())
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def editor(page):
    return Editor(page).open("/")


@pytest.fixture
def blog(tmp_path):
    """Call with an embed snippet for a page that holds it. localhost is not 127.0.0.1's site."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)

    def post(snippet):
        head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        (tmp_path / "index.html").write_text(head + snippet, "utf-8")
        return f"http://localhost:{host.server_port}/"

    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever).start()
        yield post
        host.shutdown()
