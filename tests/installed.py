"""Install the package outside the checkout, and use its page.

Once from a git URL, and once from a wheel with every dependency at its stated floor.
"""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.editor.driver import Editor
from tests.support.servers import Server

CHECKOUT = Path(__file__).resolve().parent.parent


def built_wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return next(folder.glob("*.whl"))


def floors():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["hosting"]
    assert all(">=" in requirement for requirement in requirements)
    return [requirement.replace(">=", "==") for requirement in requirements]


def check(requirements, folder, browser):
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", *requirements], check=True)
    with Server(f"sqlite:///{folder}/studio.sqlite3", command=folder / "bin/dungeon") as server:
        page, failed = browser.new_page(base_url=server.url), []
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        editor = Editor(page).open("/")
        editor.expect_health(7)
        editor.type("B1", -12)
        editor.expect_health(8)
        source = {"source": editor.stored_state()["source"]}
        for name in ("svg", "html", "xlsx", "tiled"):
            assert page.request.get(f"/export/{name}", params=source).ok, name
        assert page.request.get("/export/png", params=source).body().startswith(b"\x89PNG")
        for grid in "4,−7".encode(), "4,–7".encode("cp1252"), "4,－7".encode("gb18030"):
            assert page.request.post("/api/v1/solve", data=grid).json()["rooms"] == [[4, -7]]
        for path in (
            "/library",
            f"{editor.path}/history",
            "/s/starter",
            "/p/11Yt9BWwuWTcKpYFfavEkXV4V",
        ):
            page.goto(path)
        page.goto("/s/starter/1?lang=zh")
        expect(page.get_by_role("button", name="提示")).to_be_visible()
        assert failed == []
    print("Installed and served:", *requirements)


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch(playwright)
        check([built_wheel(folder), *floors()], folder / "from-wheel", browser)
        check([f"git+{CHECKOUT.as_uri()}"], folder / "from-git", browser)


if __name__ == "__main__":
    main()
