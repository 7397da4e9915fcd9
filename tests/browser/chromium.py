"""Find a Chromium for the browser tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ADVICE = """No Chromium was found, and the browser tests need one. Do one of these:
  python -m playwright install --with-deps chromium   (with the Python of .venv)
  sudo apt-get install chromium                       (or your system's package)
  export DUNGEON_TEST_CHROMIUM=/path/to/chrome"""

_NAMES = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"
_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-sync"


def find(playwright):
    if setting := os.environ.get("DUNGEON_TEST_CHROMIUM"):
        return shutil.which(setting) or sys.exit(f"DUNGEON_TEST_CHROMIUM: cannot run {setting}")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch(playwright):
    path = find(playwright)
    if not path:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=list(_QUIET))


def _works():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Exception as error:
            print(str(error).partition("\n")[0], file=sys.stderr)
            return False
    return True


def _installers():
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        yield [
            [*sudo, "apt-get", "update", "-qq"],
            [*sudo, "apt-get", "install", "-qqy", "chromium"],
        ]


def main():
    if _works():
        return
    for commands in _installers():
        for command in commands:
            print("Trying:", *command, flush=True)
            try:
                subprocess.run(command, check=False, timeout=900)
            except (OSError, subprocess.TimeoutExpired) as error:
                print(error, file=sys.stderr)
        if _works():
            return
    sys.exit(ADVICE)


if __name__ == "__main__":
    main()
