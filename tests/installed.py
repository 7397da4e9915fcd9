"""Install the package outside the checkout, from a wheel and from a git URL, and use its page."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.editor.driver import Editor
from tests.support.servers import Server

CHECKOUT = Path(__file__).resolve().parent.parent


def built_wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return next(folder.glob("*.whl"))


def check(requirement, folder, browser):
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", requirement], check=True)
    with Server(f"sqlite:///{folder}/studio.sqlite3", command=folder / "bin/dungeon") as server:
        page, failed = browser.new_page(base_url=server.url), []
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        editor = Editor(page).open("/")
        editor.expect_health(7)
        editor.type("B1", -12)
        editor.expect_health(8)
        source = {"source": editor.stored_state()["source"]}
        for name in ("png", "svg", "html", "xlsx", "tiled"):
            assert page.request.get(f"/export/{name}", params=source).ok, name
        for path in ("/library", "/s/starter", "/p/11Yt9BWwuWTcKpYFfavEkXV4V"):
            page.goto(path)
        assert failed == []
    print(f"Installed and served: {requirement}")


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch(playwright)
        check(built_wheel(folder), folder / "from-wheel", browser)
        check(f"git+{CHECKOUT.as_uri()}", folder / "from-git", browser)


if __name__ == "__main__":
    main()
