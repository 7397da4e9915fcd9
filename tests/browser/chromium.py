"""Find a Chromium for the browser tests. Run as a module, install one if there is none.

Its headless shell is preferred. A whole Chromium builds a toolbar for each test's window, and takes
twice the processor time.
"""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

ADVICE = """No Chromium was found, and the browser tests need one. Do one of these:
  python -m playwright install --with-deps chromium   (with the Python of .venv)
  sudo apt-get install chromium-headless-shell        (or your system's package)
  export DUNGEON_TEST_CHROMIUM=/path/to/chrome"""

_NAMES = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"
_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-sync"


def launch(playwright, *, whole=False):
    """With `whole`, a whole Chromium comes first, as users have one."""
    shells, browsers = _shells(), _browsers(playwright)
    paths = browsers + shells if whole else shells + browsers
    return _first_to_start(playwright, _chosen() or paths)


def _chosen():
    setting = os.environ.get("DUNGEON_TEST_CHROMIUM")
    if not setting:
        return []
    return [shutil.which(setting) or sys.exit(f"DUNGEON_TEST_CHROMIUM: cannot run {setting}")]


def _shells():
    """None stands for Playwright's own."""
    return [*filter(None, [shutil.which("chromium-headless-shell")]), None]


def _browsers(playwright):
    return list(filter(None, map(shutil.which, [*_NAMES, playwright.chromium.executable_path])))


def _first_to_start(playwright, paths):
    failure = None
    for path in paths:
        try:
            return playwright.chromium.launch(executable_path=path, args=list(_QUIET))
        except Error as error:
            failure = error
    raise RuntimeError(ADVICE) from failure


def _works(playwright, paths):
    try:
        _first_to_start(playwright, paths).close()
    except RuntimeError:
        return False
    return True


def _installers(may_sudo):
    yield [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
    if shutil.which("apt-get") and (may_sudo or os.geteuid() == 0):
        sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        yield [
            [*sudo, "apt-get", "update", "-qq"],
            [*sudo, "apt-get", "install", "-qqy", "chromium-headless-shell"],
        ]


def main(playwright):
    if _chosen() or _works(playwright, _shells()):
        return
    has_browser = _works(playwright, _browsers(playwright))
    for commands in _installers(may_sudo=not has_browser):
        for command in commands:
            print("Trying:", *command, flush=True)
            try:
                subprocess.run(command, check=False, timeout=900)
            except (OSError, subprocess.TimeoutExpired) as error:
                print(error, file=sys.stderr)
        if _works(playwright, _shells()):
            return
    if not has_browser:
        sys.exit(ADVICE)


if __name__ == "__main__":
    with sync_playwright() as running:
        main(running)
